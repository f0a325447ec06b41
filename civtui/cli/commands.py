"""What each command does. Textual is imported only to open the screen."""

import gc
import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path

from civtui.core.errors import Refused
from civtui.core.words import fold, nearest
from civtui.play.session import ENGINE, Session
from civtui.play.starting import begin
from civtui.rules import BLURBS
from civtui.storage.converter import CONVERTER
from civtui.storage.library import Library, tidy
from civtui.storage.save import Save


def civtui_resume(options: Namespace) -> int:
    library = _library(options)
    _need_terminal()
    last = library.last_played()
    try:
        session = Session(library.open(last), library) if last else None
    except Refused:
        session = None  # the start screen says what is wrong with it
    return _screen(library, session)


def civtui_games(options: Namespace) -> int:
    _need_terminal()
    return _screen(_library(options), None)


def civtui_new(options: Namespace) -> int:
    library = _library(options)
    named = [fold(options.name)] * (fold(options.name) in BLURBS and not options.after)
    if unknown := [each for each in options.rulesets if fold(each) not in BLURBS]:
        advice = nearest(unknown[0], BLURBS) or " Put quotes round a name with spaces."
        raise Refused(f"There is no rule set “{unknown[0]}”.{advice}")
    save = _begin(library, options.name, options.rulesets or named, options)
    if _in_terminal():
        return _screen(library, Session(save, library))
    library.remember(save)
    print(f"Began “{save.cover.name}”. Play it with civtui open, or civtui run FILE --game.")
    return 0


def civtui_open(options: Namespace) -> int:
    library = _library(options)
    path = library.need(options.name)
    _need_terminal()
    return _screen(library, Session(library.open(path), library))


def civtui_demo(options: Namespace) -> int:
    session = Session.demo(options.ruleset)
    _need_terminal()
    return _screen(_library(options), session)


def civtui_run(options: Namespace) -> int:
    from civtui.cli.scripts import opened, play_script

    library = _library(options)
    with opened(options.file) as script:
        if options.game is None:
            if options.after or options.carry:
                raise Refused("--after and --carry begin a saved game. Name it with --game NAME.")
            session = Session.in_memory(seed=options.seed)
        else:
            session = Session(_continued(library, options), library)
        gc.freeze()
        gc.enable()
        return play_script(session, script, as_json=options.json, keep_going=options.keep_going)


def civtui_show(options: Namespace) -> int:
    from civtui.export.record import sheets
    from civtui.export.text import as_text
    from civtui.export.wording import standing

    library = _library(options)
    save, status = _look(library, library.need(options.name))
    if options.json:
        print(json.dumps(ENGINE.view(save.game)))
        return status
    print(f"{save.cover.name}, turn {save.game.turn}. {standing(save.cover.scores)}\n")
    _print(as_text(sheets(ENGINE, save.game)))
    if save.pending:
        print(f"\n“{save.pending.line}” is half answered. {save.pending.question.orders[0]}")
    return status


def civtui_list(options: Namespace) -> int:
    from civtui.export.campaign import shelf
    from civtui.export.text import as_text

    library = _library(options)
    if not options.json:
        _print(as_text(shelf(library)))
        return 0
    campaigns, unreadable = library.survey()
    games = [
        CONVERTER.unstructure(card.cover)
        | {"campaign": campaign.name, "part": card.header.part, "rulesets": list(card.cover.scores)}
        | {"over": card.cover.over, "file": card.path.name}
        for campaign in campaigns
        for card in reversed(campaign.cards)
    ]
    print(json.dumps(games))
    _warn(file.why for file in unreadable)
    return 0


def civtui_export(options: Namespace) -> int:
    from civtui.export import files

    library, whole = _library(options), options.campaign
    named = (
        {} if library.find(options.name) else {fold(c.name): c for c in library.survey().campaigns}
    )
    campaign = named.get(fold(options.name))
    save, status = _look(
        library, campaign.cards[0].path if campaign else library.need(options.name)
    )
    path = files.target(save.cover.name, options.to)
    if path.exists() and not options.force:
        raise Refused(
            f"{path} exists already. Choose another file, or add --force to overwrite it."
        )
    if whole or campaign:
        files.write_campaign(ENGINE, library, library.campaign(save), path)
    else:
        files.write_game(ENGINE, save, path)
    print(f"Written to {path}")
    return status


def _library(options: Namespace) -> Library:
    from platformdirs import user_data_path

    folder = getattr(options, "saves", None) or os.environ.get("CIVTUI_SAVES")
    path = Path(folder).expanduser() if folder else user_data_path("civtui", appauthor=False)
    if path.exists() and not path.is_dir():
        raise Refused(f"{path} is not a folder, so games cannot be kept in it.")
    return Library(path)


def _begin(library: Library, name: str, rulesets: Sequence[str], options: Namespace) -> Save:
    if options.carry and not options.after:
        raise Refused("--carry needs --after GAME, the game whose survivors it brings.")
    after = None
    if options.after:
        after, damaged = _look(library, library.need(options.after))
        if damaged:
            raise Refused("Open that game first, which recovers a copy to follow.")
    seed = getattr(options, "seed", None)
    save = begin(ENGINE, tidy(name), rulesets, seed=seed, after=after, carry=options.carry)
    library.keep(save)
    for carried in save.history.log:
        _warn([f"Carried over, until you undo it: {'; '.join(carried.report.working)}"])
    return save


def _continued(library: Library, options: Namespace) -> Save:
    path = library.find(options.game)
    if not path or options.after or options.carry:
        save = _begin(library, options.game, (), options)
    else:
        save = library.open(path)
        if save.read_only or (save.journal and save.journal.path != path):
            raise Refused(" ".join(save.notices))
        _warn(save.notices)
        _warn(["That game has its seed already, so --seed is unused."] * (options.seed is not None))
    library.remember(save)
    return save


def _look(library: Library, path: Path) -> tuple[Save, int]:
    """A game to read, and the exit status that its condition calls for."""
    save, damage = library.look(path)
    _warn(save.notices + [f"{damage} This is the part before it."] * bool(damage))
    return save, int(bool(damage))


def _screen(library: Library, session: Session | None) -> int:
    from civtui.ui.app import Civtui

    app = Civtui(library, session)
    app.run()
    return app.return_code or 0


def _in_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _need_terminal() -> None:
    if not _in_terminal():
        raise Refused("The screen needs a terminal. In a script, use civtui run or civtui show.")


def _print(lines: Iterable[str]) -> None:
    sys.stdout.writelines(f"{line}\n" for line in lines)


def _warn(lines: Iterable[str]) -> None:
    sys.stderr.writelines(f"civtui: {line}\n" for line in lines)
