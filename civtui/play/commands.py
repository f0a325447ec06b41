"""The verbs that make no entry: undoing, mending, looking, and going on to another game.

Pages and exports are imported when first asked for, to keep the launch short.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import evolve

from civtui.core import args
from civtui.core.attempt import Attempt, Waiting
from civtui.core.errors import Refused
from civtui.core.language import Command
from civtui.core.mend import Edit, locate, replay
from civtui.core.report import Report
from civtui.core.verbs import Verbs, settings
from civtui.core.words import QUOTES, fold
from civtui.play.result import Page, Request, Result, said
from civtui.play.starting import begin, sequel_name
from civtui.rules import BLURBS

if TYPE_CHECKING:
    from civtui.play.session import Session
    from civtui.storage.library import Library

WHILE_ASKING = ("help", "?", "more", "quit", "exit")
TOPICS = ("verbs", "tables", "readings", "set", "rule", "typing")
FLEETING = ("odds", "export", "next-game")  # their questions are not saved

COMMANDS = Verbs(
    ENTRY=args.number("an entry's number, or -1 for the last", -999_999, 999_999, initial="#"),
    LINE=args.text("a line to play"),
    TOPIC=args.text("a topic", lambda _: (*TOPICS, *BLURBS)),
    TEXT=args.text("some text"),
    NAME=args.text("a name"),
    FILE=args.text("a file", lambda _: ("html", "md", "txt")),
)


@COMMANDS.add("undo", "Take back the last step; there is no limit", aliases=("u",))
def undo(session: Session, *_: object) -> Result:
    history = session.save.history
    if not history.done:
        raise Refused("There is nothing to undo: this is the start of the game.")
    return _travel(session, "undo", f"UNDONE: {history.describe(history.done[-1])}.", -1)


@COMMANDS.add("redo", "Play again what undo took back")
def redo(session: Session, *_: object) -> Result:
    history = session.save.history
    if not history.undone:
        raise Refused("There is nothing to redo. It follows an undo, until the next entry.")
    return _travel(session, "redo", f"REDONE: {history.describe(history.undone[-1])}.", +1)


def _travel(session: Session, kind: str, headline: str, steps: int) -> Result:
    save, before = session.save, session.game
    game = save.history.game(len(save.history.done) + steps)
    result = said(headline, *session.engine.differences(before, game))
    save.travel(kind, game, session.engine.scores(game))
    session.look_at(before.focus if steps < 0 else None)  # show where the change is
    return result


@COMMANDS.add("cancel", "Drop a line that is waiting for an answer; so does Esc")
def cancel(*_: object) -> Result:
    return said("No question is open. To take back an entry, type undo.")


@COMMANDS.add("amend ENTRY LINE", "Replace a past entry; later ones keep their dice")
def amend(session: Session, attempt: Attempt, _: Command, number: int, line: str) -> Result:
    return _mend(session, attempt, Edit("amend", locate(session.log, number), line))


@COMMANDS.add("insert ENTRY LINE", "Put a forgotten line in before a past entry")
def insert(session: Session, attempt: Attempt, _: Command, number: int, line: str) -> Result:
    return _mend(session, attempt, Edit("insert", locate(session.log, number), line))


@COMMANDS.add("strike ENTRY", "Take out a past entry")
def strike(session: Session, attempt: Attempt, _: Command, number: int) -> Result:
    return _mend(session, attempt, Edit("strike", locate(session.log, number)))


def _mend(session: Session, attempt: Attempt, edit: Edit) -> Result:
    history = session.save.history
    if session.previewed and session.previewed[0] is attempt.pending:
        mended = session.previewed[1]
    else:
        start = history.unmended(edit.position)
        mended = replay(attempt, edit, session.log, start, history.game(start), session.game)
    try:
        if not attempt.confirm("Mend the game like this?", mended.preview):
            return said("Nothing has changed.")
    except Waiting as waiting:
        session.previewed = waiting.pending, mended
        raise
    session.save.add_mend(mended.mend, mended.game, session.engine.scores(mended.game))
    session.previewed = None
    first, *changes = mended.preview.orders
    return Result("ok", evolve(mended.preview, orders=(f"MENDED. {first}", *changes)))


@COMMANDS.add("odds LINE", "The exact chances of what a line would do")
def odds(session: Session, attempt: Attempt, command: Command, line: str) -> Result:
    from civtui.core.odds import work_out

    game, engine = session.game, session.engine
    prefer = (command.named,) if command.named else attempt.prefer
    asked = engine.language.parse(line, game.in_play, prefer)
    if not engine.makes_entry(asked):
        raise Refused(f"{asked.verb.name} leaves nothing to chance. Try a line that rolls.")
    found = work_out(attempt, game, asked, session.breathe)
    return Result("ok", found.report(line), odds=found)


@COMMANDS.add("rule", "List this game's variants and readings; rule NAME VALUE changes one")
def rule(session: Session, _: Attempt, command: Command) -> Result:
    lines = [
        f"{setting.name} {setting.value}{' (changed)' * setting.changed}: {setting.help}"
        for name, sheet in session.game.sheets.items()
        if command.named in (None, name)
        for setting in settings(sheet.rules)
    ]
    return Result("ok", Report(("To change one: rule NAME VALUE",), working=tuple(lines)))


@COMMANDS.add("help [TOPIC]", "Verbs, tables and readings", aliases=("?",))
def help(session: Session, _: Attempt, command: Command, topic: str | None) -> Result:
    from civtui.play.help import help_on

    title, grids = help_on(session.engine, session.game, session.focus, topic or command.named)
    return Result("ok", Report(), page=Page(title, lambda: grids))


@COMMANDS.add("sheet", "The record sheets in full")
def sheet(session: Session, *_: object) -> Result:
    from civtui.export.record import sheets

    page = Page("Record sheets", lambda: sheets(session.engine, session.game, session.focus))
    return Result("ok", Report(), page=page)


@COMMANDS.add("brief", "Where things stand, and what should be on the table")
def brief(session: Session, *_: object) -> Result:
    from civtui.play.brief import briefing

    return Result("ok", Report(), page=Page("Briefing", lambda: briefing(session)))


@COMMANDS.add("log [TEXT]", "The log, or the entries that mention TEXT; pick one to mend it")
def log(session: Session, _: Attempt, __: Command, text: str | None) -> Result:
    from civtui.export.record import log_grid

    page = Page("Log", lambda: [log_grid(session.log, text or "")])
    return Result("ok", Report(), page=page, request=Request("log", text or ""))


@COMMANDS.add("games", "The library: begin, open, rename, delete and restore games")
def games(session: Session, *_: object) -> Result:
    from civtui.export.campaign import shelf

    page = Page("Games", lambda: shelf(session.library) if session.library else [])
    return Result("ok", Report(), page=page, request=Request("games"))


@COMMANDS.add("rename NAME", "Give this game a new name")
def rename(session: Session, _: Attempt, __: Command, name: str) -> Result:
    library, save = _library(session), session.save
    assert save.journal
    library.rename(save.journal.path, name.strip(QUOTES), save)
    library.remember(save)
    return said(f"This game is now called “{save.cover.name}”.")


@COMMANDS.add("campaign [NAME]", "The campaign's record; with a name, rename the campaign")
def campaign(session: Session, _: Attempt, __: Command, name: str | None) -> Result:
    from civtui.export.campaign import campaign_grids

    library, report, chain = _library(session), Report(), None
    if name:
        others = {fold(c.name): c for c in library.survey().campaigns if len(c.games) > 1}
        if not (chain := others.get(fold(name.strip(QUOTES)))):
            library.rename_campaign(session.save, name.strip(QUOTES))
            chain = library.campaign(session.save)
            report = Report((f"This campaign is now called “{chain.name}”.",))
    chain = chain or library.campaign(session.save)
    grids = campaign_grids(chain)
    return Result("ok", report, page=Page(f"Campaign: {chain.name}", lambda: grids))


@COMMANDS.add("next-game [NAME]", "Begin the campaign's next game, with or without the survivors")
def next_game(session: Session, attempt: Attempt, _: Command, name: str | None) -> Result:
    from civtui.storage.library import tidy

    library, engine, last = _library(session), session.engine, session.save
    name = tidy(name.strip(QUOTES)) if name else library.free_name(sequel_name(last))
    library.check_free(name)
    save = begin(engine, name, after=last, carry=True)
    if carried := save.history.log[:1]:
        warnings = () if last.game.over else ("This game has not been scored; it stays as it is.",)
        preview = Report((), warnings, (*carried[0].report.working, "Type n to start afresh."))
        if not attempt.confirm(f"Carry the survivors into “{name}”, as a house rule?", preview):
            save = begin(engine, name, after=last)
    begun = said(f"“{name}” begins: game {save.header.part} of {save.cover.campaign}.")
    return begun._replace(successor=type(session)(library.keep(save), library))


@COMMANDS.add(
    "export [campaign] [FILE]", "Write a page to print (.html), a post (.md) or a script (.txt)"
)
def export(session: Session, attempt: Attempt, _: Command, whole: bool, file: str | None) -> Result:
    from civtui.export import files

    save = session.save
    chain = _library(session).campaign(save) if whole else None
    name = f"{chain.name} campaign" if chain else save.cover.name
    path = files.target(name, file.strip(QUOTES) if file else "html")
    if path.exists() and not attempt.confirm(f"Overwrite {path}?", Report()):
        return said("Nothing was written. To choose another file: export FILE")
    if chain:
        files.write_campaign(session.engine, _library(session), chain, path)
    else:
        files.write_game(session.engine, save, path)
    return said(f"Written to {path.resolve()}")


@COMMANDS.add("theme [light|dark]", "Switch between light and dark")
def theme(_: Session, __: Attempt, ___: Command, which: str | None) -> Result:
    return Result("ok", Report(), request=Request("theme", which or ""))


@COMMANDS.add("more", "Page through a long result; so do PgDn and Enter on an empty line")
def more(*_: object) -> Result:
    return Result("ok", Report(), request=Request("more"))


@COMMANDS.add("quit", "Leave; every step is saved already", aliases=("exit",))
def quit(*_: object) -> Result:
    return Result("ok", Report(), request=Request("quit"))


def _library(session: Session) -> Library:
    if not (session.library and session.save.journal):
        raise Refused("That needs a saved game. Type games to begin one, or run with --game.")
    return session.library
