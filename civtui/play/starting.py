"""Beginning a game, on its own or as the next of a campaign."""

import os
import re
from collections.abc import Iterator, Sequence

from attrs import evolve

from civtui.core import engine
from civtui.core.attempt import Attempt
from civtui.core.command import Command
from civtui.core.game import Entry, Game
from civtui.core.verbs import settings
from civtui.core.words import quote
from civtui.language.parser import Language
from civtui.play.open_game import ENGINE
from civtui.rules import RULESETS
from civtui.storage.records import Header, Summary, now
from civtui.storage.save import Save

_LANGUAGE = Language(RULESETS, engine.VERBS)


def begin(
    name: str,
    rulesets: Sequence[str] = (),
    *,
    seed: int | None = None,
    after: Save | None = None,
    carry: bool = False,
) -> Save:
    """A new game, not yet on disk. Its rule sets and variants are where undo stops."""
    setup = [*(same_rules(after.game) if after else ()), *(f"use {each}" for each in rulesets)]
    game = Game()
    for line in setup:
        game = Attempt(ENGINE, 0, line, None).play(game, [_LANGUAGE.parse(line, game.in_play)], 1)[
            0
        ]
    id, started = os.urandom(8).hex(), now()
    seed = int.from_bytes(os.urandom(6)) if seed is None else seed
    header = Header(id, seed, started, id, 1, tuple(setup))
    summary = Summary(name, None, started, game.turn, ENGINE.scores(game))
    if after:
        last = after.header
        header = evolve(header, campaign=last.campaign, part=last.part + 1, follows=last.id)
        header = evolve(header, last_table=tuple(_last_table(after.game)))
        summary = evolve(summary, campaign=after.summary.campaign or after.summary.name)
    save = Save.begin(header, summary, game)
    if after and carry and (lines := list(_survivors(after.game))):
        commands = [evolve(_LANGUAGE.parse(line, game.in_play), carried=True) for line in lines]
        game, entry = Attempt(ENGINE, seed, "", None).play(game, commands, 1)
        save.add_entry(entry, game, ENGINE.scores(game))
    return save


def sequel_name(save: Save) -> str:
    """`Halden Bridge 2`, but `Refugees 2 Jan, game 2`, where two numbers would run together."""
    part = save.header.part
    stem = re.sub(rf"(, game)? {part}( \([0-9]+\))?$", "", save.summary.name)[:85]
    return f"{stem}, game {part + 1}" if any(map(str.isdigit, stem)) else f"{stem} {part + 1}"


def same_rules(game: Game) -> Iterator[str]:
    """Lines that give a new game this one's rule sets, variants, dice and players."""
    for name, sheet in game.sheets.items():
        yield f"use {name}"
        for rule in settings(sheet.rules):
            if rule.changed:
                yield f"{name} rule {rule.name} {rule.value}"
    if game.dice == "mine":
        yield "dice mine"
    if game.players:
        yield " ".join(["players", *map(quote, game.players)])


def same_table(last_table: Sequence[str], game: Game, log: Sequence[Entry]) -> list[Command]:
    """Less what the survivors have taken the place of. Nothing, once another has been begun."""
    played = [each for entry in log if not entry.struck for each in entry.commands]
    carried = {(each.ruleset, each.verb) for each in played if each.carried}
    own = {(each.ruleset, each.verb) for each in played if not each.carried}
    commands = [_LANGUAGE.parse(line, game.in_play) for line in last_table]
    if any((each.ruleset, each.verb) in own for each in commands):
        return []
    wanted = [evolve(c, carried=True) for c in commands if (c.ruleset, c.verb) not in carried]
    return [] if all(map(is_a_scar, wanted)) else wanted


def is_a_scar(command: Command) -> bool:
    return command.verb in RULESETS[command.ruleset or ""].scars


def _last_table(game: Game) -> Iterator[str]:
    for name, sheet in game.sheets.items():
        ruleset = RULESETS[name]
        usual = set(ruleset.same_again(evolve(ruleset.sheet(), rules=sheet.rules)))
        yield from (f"{name} {line}" for line in ruleset.same_again(sheet) if line not in usual)


def _survivors(game: Game) -> Iterator[str]:
    for name, sheet in game.sheets.items():
        yield from (f"{name} {line}" for line in RULESETS[name].carry_over(sheet))
