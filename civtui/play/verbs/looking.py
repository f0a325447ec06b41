"""Looking things up. None of it changes the game."""

from civtui.core.attempt import Attempt
from civtui.core.checkpoints import Checkpoint
from civtui.core.command import Command
from civtui.core.errors import Refused
from civtui.core.game import Entry
from civtui.core.report import report_of
from civtui.core.verbs import settings
from civtui.core.words import QUOTES
from civtui.play.open_game import ENGINE, OpenGame
from civtui.play.result import Excerpt, Job, Reading, Result, said
from civtui.play.verbs.declarations import TOPICS, VERBS


@VERBS.add(
    "odds LINE", "The exact chances of what a line would do", does="the chances of {LINE:a line}"
)
def odds(playing: OpenGame, attempt: Attempt, command: Command, line: str) -> Result:
    from civtui.core.odds import work_out

    game = playing.game
    asked, *others = playing.read_within(
        "odds", line, game, (command.named,) if command.named else attempt.prefer
    )
    if asked.verb == "ask":
        return ask(playing, attempt, command, f"what is the chance of {line}")
    if others:
        raise Refused("Odds are for one thing at a time.")
    if not ENGINE.makes_entry(asked):
        raise Refused(f"{asked.verb} leaves nothing to chance.", "Try a line that rolls.")
    job = Job(
        "Counting every outcome",
        lambda checkpoint: work_out(attempt, game, asked, checkpoint),
        lambda found: Result("ok", found.report(line), odds=found),
    )
    return Result("ok", job=job)


@VERBS.add(
    "rule",
    "List this game's variants and readings; rule NAME VALUE changes one",
    does="list the variants",
)
def rule(playing: OpenGame, _: Attempt, command: Command) -> Result:
    lines = [
        f"{setting.name} {setting.value}{' (changed)' if setting.changed else ''}: {setting.help}"
        for name, sheet in playing.game.sheets.items()
        if command.named in (None, name)
        for setting in settings(sheet.rules)
    ]
    return Result("ok", report_of("To change one: rule NAME VALUE", working=lines))


@VERBS.add("help [TOPIC]", "Verbs, tables and readings", does="help[ on {TOPIC}]", aliases=("?",))
def help(playing: OpenGame, _: Attempt, command: Command, topic: str | None) -> Result:
    from civtui.play.help import ON_A_PHONE, TYPING, Help

    guide = Help(
        playing.allowed,
        playing.game.in_play,
        playing.focus,
        TOPICS,
        ON_A_PHONE if playing.device else TYPING,
    )
    return Result("ok", page=guide.on(topic or command.named))


@VERBS.add(
    "ask TEXT",
    "A question about the rules or the game; or just type it",
    does="answer a question[: {TEXT}]",
)
def ask(playing: OpenGame, attempt: Attempt, _: Command, question: str) -> Result:
    from civtui.play.answering import answer

    return Result(
        "ok", answer(playing, playing.hearing(attempt.prefer, attempt.checkpoint), question)
    )


@VERBS.add(
    "where THING",
    "What the sheets say of one truck, figure or place",
    does="look up {THING:one thing}",
)
def where(playing: OpenGame, attempt: Attempt, command: Command, name: str) -> Result:
    from civtui.board.finding import describe
    from civtui.talk.english import AUXILIARIES

    if lines := list(describe(playing.game, name.strip(QUOTES + "?"))):
        return said(*lines)
    if name.partition(" ")[0].casefold() in (*AUXILIARIES, "am", "are"):
        return ask(playing, attempt, command, f"where {name}")
    raise Refused(f"Nothing on the sheets is called “{name}”.", "Type sheet to see them all.")


@VERBS.add("sheet", "The record sheets in full", does="the sheets in full")
def sheet(playing: OpenGame, *_: object) -> Result:
    from civtui.export.record import sheets

    grids = list(sheets(playing.game, playing.focus))
    return Result("ok", page=Reading("Record sheets", grids))


@VERBS.add(
    "brief", "Where things stand, and what should be on the table", does="where things stand"
)
def brief(playing: OpenGame, *_: object) -> Result:
    from civtui.play.brief import briefing

    game, summary, pending, log = (
        playing.game,
        playing.save.summary,
        playing.pending,
        playing.log.copy(),
    )
    job = Job(
        "Reading the log",
        lambda checkpoint: briefing(game, summary, pending, log, checkpoint),
        lambda grids: Result("ok", page=Reading("Briefing", grids)),
    )
    return Result("ok", job=job)


@VERBS.add(
    "log [TEXT]",
    "The log, or the entries that mention TEXT; pick one to mend it",
    does="the log[, searched for {TEXT:some text}]",
    rarely=("TEXT",),
)
def log(playing: OpenGame, _: Attempt, __: Command, text: str | None) -> Result:
    from civtui.export.record import mentions

    entries = playing.log.copy()
    if not text:
        return Result("ok", page=Excerpt("Log", entries))

    def search(checkpoint: Checkpoint) -> list[Entry]:
        found = []
        for entry in entries:
            checkpoint()
            if mentions(entry, text):
                found.append(entry)
        return found

    job = Job(
        "Searching", search, lambda found: Result("ok", page=Excerpt(f"Log: “{text}”", found))
    )
    return Result("ok", job=job)


@VERBS.add(
    "theme [light|dark]",
    "Switch between light and dark",
    does="switch the theme[ to {light|dark:light or dark}]",
    rarely=("light|dark",),
)
def theme(*parameters: object) -> Result:
    which = parameters[-1]
    return Result("ok", request="light" if which == "light" else "dark" if which else "theme")


@VERBS.add("more", "Page through a long result; so does PgDn", does="page through the result")
def more(*_: object) -> Result:
    return Result("ok", request="more")


@VERBS.add(
    "quit", "Leave; every step is saved already", does="leave; all is saved", aliases=("exit",)
)
def quit(*_: object) -> Result:
    return Result("ok", request="quit")
