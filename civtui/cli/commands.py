"""What each command does. Textual is imported only to open the screen."""

import json
import os
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from civtui.cli.streams import in_terminal, print_lines, warn
from civtui.core.errors import Refused
from civtui.core.words import fold, nearest
from civtui.play.open_game import ENGINE
from civtui.play.session import Session
from civtui.play.starting import begin
from civtui.rules import BLURBS
from civtui.storage.converter import CONVERTER
from civtui.storage.library import SUFFIX, Found, Library
from civtui.storage.names import tidy
from civtui.storage.save import Save


def civtui_resume(options: Namespace) -> int:
    library = _library(options)
    _need_terminal()
    last = library.last_played()
    try:
        save = library.open(last) if last else None
    except Refused:
        save = None  # the start screen says what is wrong with it
    return _screen(library, save)


def civtui_games(options: Namespace) -> int:
    _need_terminal()
    return _screen(_library(options), None)


def civtui_new(options: Namespace) -> int:
    library, rulesets = _library(options), options.rulesets
    if unknown := [each for each in rulesets if fold(each) not in BLURBS]:
        advice = nearest(unknown[0], BLURBS) or " Put quotes round a name with spaces."
        raise Refused(f"There is no rule set “{unknown[0]}”.{advice}")
    if fold(options.name) in BLURBS and not (rulesets or options.after or options.scenario):
        rulesets = [fold(options.name)]
    save = _begin(library, options.name, rulesets, options)
    if in_terminal():
        return _screen(library, save)
    library.remember(save)
    print_lines([f"Began “{save.summary.name}”. Play it with civtui open, or civtui run --game."])
    return 0


def civtui_open(options: Namespace) -> int:
    library = _library(options)
    found = library.need(options.name)
    _need_terminal()
    save = library.open(found.path)
    save.notices += found.notices
    return _screen(library, save)


def civtui_demo(options: Namespace) -> int:
    save = Session.demo(options.ruleset).save
    _need_terminal()
    return _screen(_library(options), save)


def civtui_run(options: Namespace) -> int:
    from civtui.cli.scripts import opened, play_script

    library = _library(options)
    with opened(options.file) as script:
        if options.game is None:
            if options.after or options.carry:
                raise Refused(
                    "--after and --carry begin a saved game.", "Name it with --game NAME."
                )
            session = Session.in_memory(seed=options.seed)
        else:
            session = Session(_continued(library, options), library)
        return play_script(session, script, as_json=options.json, keep_going=options.keep_going)


def civtui_show(options: Namespace) -> int:
    from civtui.export.record import sheets
    from civtui.export.text import as_text
    from civtui.export.wording import standing

    library = _library(options)
    save, status = _look(library, library.need(options.name))
    if options.json:
        print_lines([json.dumps(ENGINE.view(save.game))])
        return status
    heading = f"{save.summary.name}, turn {save.game.turn_shown}. {standing(save.summary.scores)}"
    print_lines([heading, "", *as_text(sheets(save.game))])
    if pending := save.pending:
        print_lines(["", f"“{pending.line}” is half answered. {pending.question.prompt}"])
    return status


def civtui_list(options: Namespace) -> int:
    from civtui.export.campaign import games_list
    from civtui.export.text import as_text

    library = _library(options)
    catalogue = library.catalogue()
    for file in catalogue.unreadable:
        if file.path == library.folder:
            raise Refused(file.why)
    if not options.json:
        print_lines(as_text(games_list(library, catalogue)))
        return 0
    games = [
        CONVERTER.unstructure(game.summary)
        | {"campaign": campaign.name, "part": game.header.part}
        | {"rulesets": list(game.summary.scores), "over": game.summary.over, "file": game.path.name}
        for campaign in catalogue.campaigns
        for game in reversed(campaign.files)
    ]
    print_lines([json.dumps(games)])
    warn(file.why for file in catalogue.unreadable)
    return 0


def civtui_export(options: Namespace) -> int:
    from civtui.export import files
    from civtui.play.exporting import write_game

    library = _library(options)
    try:
        found, campaign = library.need(options.name), None
    except Refused:
        if not (campaign := library.campaign_named(options.name)):
            raise
        found = Found(campaign.files[0].path)
    save, status = _look(library, found)
    path = files.target(save.summary.name, options.to)
    if path.exists() and not options.force:
        raise Refused(
            f"{path} exists already.", "Choose another file, or add --force to overwrite it."
        )
    if options.plan:
        files.write_plan(save, path)
    elif options.campaign or campaign:
        files.write_campaign(ENGINE, library, library.campaign(save, found.path), path)
    else:
        warn(write_game(Session(save), path))
    print_lines([f"Written to {path}"])
    return status


def civtui_serve(options: Namespace) -> int:
    from civtui.cli.serving import serve

    library = _library(options)
    if options.port is not None and not 0 <= options.port < 2**16:
        raise Refused(f"There is no port {options.port}.", "Give one up to 65535.")
    found = library.need(options.name)
    save = library.open(found.path)
    if save.read_only:
        raise Refused(" ".join(save.notices))
    warn([*found.notices, *save.take_notices()])
    return serve(library, save, options.host, options.port)


def _library(options: Namespace) -> Library:
    from platformdirs import user_data_path

    folder = getattr(options, "saves", None) or os.environ.get("CIVTUI_SAVES")
    folder = folder or user_data_path("civtui", appauthor=False)
    path = Path(os.path.expanduser(folder))  # noqa: PTH111 (Path's raises on an unknown ~user)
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
        if begun := library.campaign(after).after(after.header):
            other = f"“{begun.summary.name}” follows that game already."
            warn([f"{other} The campaign counts whichever was played last."])
    seed = getattr(options, "seed", None)
    save = begin(tidy(name), rulesets, seed=seed, after=after, carry=options.carry)
    survivors = list(save.history.log)
    if scenario := getattr(options, "scenario", None):
        from civtui.play import scenarios
        from civtui.play.setting_up import set_up

        set_up(save, scenarios.find(library.folder, scenario))
    library.keep(save)
    for carried in survivors:
        warn([f"Carried over, until you undo it: {'; '.join(carried.report.working)}"])
    return save


def _continued(library: Library, options: Namespace) -> Save:
    name = options.game
    is_file = name.casefold().endswith(SUFFIX)  # so a slip in it begins no game
    found = library.need(name) if is_file else library.find(name) or library.save_at(name)
    if not found or options.after or options.carry:
        save = _begin(library, name, (), options)
    else:
        save = library.open(found.path)
        if save.read_only or (save.journal and save.journal.path != found.path):
            raise Refused(" ".join(save.notices))
        warn([*found.notices, *save.take_notices()])
        if options.seed is not None:
            warn(["That game has its seed already, so --seed is unused."])
    library.remember(save)
    return save


def _look(library: Library, found: Found) -> tuple[Save, int]:
    """A game to read, and the exit status that its condition calls for."""
    save, damage = library.look(found.path)
    warn([*found.notices, *save.notices])
    if damage:
        warn([f"{damage} This is the part before it."])
    return save, 1 if damage else 0


def _screen(library: Library, save: Save | None) -> int:
    # A change of layout takes Textual two or three frames. Idle, it draws none.
    os.environ.setdefault("TEXTUAL_FPS", "500")
    from civtui.cli.serving import event_loop
    from civtui.ui.app import Civtui

    app = Civtui(library, save)
    app.run(loop=event_loop())
    warn(app.notices)
    return app.return_code or 0


def _need_terminal() -> None:
    if not in_terminal():
        raise Refused("The screen needs a terminal.", "In a script, use civtui run or civtui show.")
