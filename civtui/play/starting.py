"""Beginning a game, on its own or as the next of a campaign."""

import os
import re
from collections.abc import Iterator, Sequence

from civtui.core.attempt import Attempt
from civtui.core.engine import Engine
from civtui.core.game import Entry, Game
from civtui.core.verbs import settings
from civtui.storage.records import Cover, Header, now
from civtui.storage.save import Save


def begin(
    engine: Engine,
    name: str,
    rulesets: Sequence[str] = (),
    *,
    seed: int | None = None,
    after: Save | None = None,
    carry: bool = False,
) -> Save:
    """A new game, not yet on disk. Its rule sets and variants are where undo stops."""
    setup = [*(_same_rules(after.game) if after else ()), *(f"use {each}" for each in rulesets)]
    game = Game()
    for line in setup:
        game = _play(engine, game, line)[0]
    id, started = os.urandom(8).hex(), now()
    header = Header(
        id,
        int.from_bytes(os.urandom(6)) if seed is None else seed,
        started,
        after.header.campaign if after else id,
        after.header.part + 1 if after else 1,
        tuple(setup),
    )
    campaign = (after.cover.campaign or after.cover.name) if after else None
    save = Save.begin(header, Cover(name, campaign, started, game.turn, engine.scores(game)), game)
    if after and carry and (lines := list(_survivors(engine, after.game))):
        game, entry = _play(engine, game, "carry-over " + " ; ".join(lines))
        save.add_entry(entry, game, engine.scores(game))
    return save


def sequel_name(save: Save) -> str:
    """`Halden Bridge 2`, then `Halden Bridge 3`."""
    stem = re.sub(rf" {save.header.part}$", "", save.cover.name)
    return f"{stem[:90]} {save.header.part + 1}"


def _play(engine: Engine, game: Game, line: str) -> tuple[Game, Entry]:
    return Attempt(engine, 0, line, None).play(game, engine.language.parse(line, game.in_play), 1)


def _same_rules(game: Game) -> Iterator[str]:
    for name, sheet in game.sheets.items():
        yield f"use {name}"
        for rule in settings(sheet.rules):
            if rule.changed:
                yield f"{name} rule {rule.name} {rule.value}"
    if game.dice == "mine":
        yield "dice mine"


def _survivors(engine: Engine, game: Game) -> Iterator[str]:
    for name, sheet in game.sheets.items():
        yield from (f"{name} {line}" for line in engine.shelf[name].carry_over(sheet))
