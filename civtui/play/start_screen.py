"""The start screen and its verbs: beginning, opening, renaming, deleting and restoring games."""

import re
from datetime import date
from difflib import get_close_matches
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.report import report_of
from civtui.core.ruleset import RuleSets
from civtui.core.verbs import Verbs
from civtui.core.words import QUOTES, clean, fold, split, unprompted
from civtui.language.hints import Hinter
from civtui.language.parser import Language
from civtui.play import scenarios
from civtui.play.result import Reading, Result, failed, refused, said
from civtui.play.session import LANGUAGE as GAME_LANGUAGE
from civtui.play.session import Session
from civtui.play.setting_up import set_up
from civtui.play.starting import begin
from civtui.play.verbs import looking
from civtui.play.verbs.declarations import TOPICS
from civtui.rules import BLURBS, RULESETS
from civtui.storage.catalogue import SavedGame
from civtui.storage.library import Found, Library
from civtui.storage.names import tidy
from civtui.storage.syncing import catch_up

VERBS = Verbs(
    leading=1,
    GAME=args.text(
        "a game's name",
        lambda screen: [game.summary.name for game in screen.catalogue.files],
        verbatim=True,
    ),
    NAME=args.text("a name", verbatim=True),
    RULESET=args.choice(*BLURBS),
    SETUP=args.text("a name, rule sets or both", lambda _: BLURBS, verbatim=True),
    NUMBER=args.number("a number from the list", 1),
    TOPIC=args.text("a topic"),
    SCENARIO=args.text(
        "a scenario's name or file",
        lambda screen: [each.title for each in scenarios.catalogue(screen.library.folder)],
        verbatim=True,
    ),
    EMERGENCY=args.text("a level, a kind or a code"),
)


class Beginning(NamedTuple):
    title: str
    about: str
    line: str


_BEGINNINGS = (
    *(Beginning(name.capitalize(), blurb, f"new {name}") for name, blurb in BLURBS.items()),
    Beginning("Call-out", "A whole emergency for Dispatch, rolled for you", "callout"),
)
BEGINNINGS = {str(key): each for key, each in enumerate(_BEGINNINGS, 1)}  # by what is typed


class StartScreen:
    """`playing` is the game that was open, if any: it holds its own lock."""

    def __init__(self, library: Library, playing: Session | None = None) -> None:
        self.library = library
        self.playing = playing
        self.catalogue = library.catalogue()
        self.spares: list[SavedGame] | None = None  # while looking in the bin
        self.picked: Path | None = next((game.path for game in self.listed), None)

    @property
    def listed(self) -> list[SavedGame]:
        return self.catalogue.files if self.spares is None else self.spares

    @property
    def hinter(self) -> Hinter:
        return Hinter(LANGUAGE, {}, subject=self)

    def takes(self, line: str) -> bool:
        """Whether the line is for the start screen, rather than for the game behind it."""
        if not (self.playing and (words := split(line))):
            return True
        in_game = GAME_LANGUAGE.meanings(words, self.playing.game.in_play)
        return words[0].key in (*LANGUAGE.vocabulary(()), *BEGINNINGS) or not in_game

    def play(self, line: str) -> Result:
        try:
            line = unprompted(clean(line))
            command = LANGUAGE.parse(self._with_verb(line), ())
            verb = LANGUAGE.verb(command)
            result: Result = verb.run(self, *verb.values(command.args))
        except Refused as refusal:
            result = refused(refusal)
        except Exception as error:
            result = failed(error)
        return result._replace(line=line)

    def find(self, name: str | None) -> Found:
        """The game named, or else the one picked in the list."""
        if name:
            return self.library.find(name) or self.library.need(_unquoted(name))
        if not self.picked or self.spares is not None:
            raise Refused("Pick a game first, with the Up and Down keys.")
        return Found(self.picked)

    def holder(self, path: Path) -> Session | None:
        """The open game, if the file is its."""
        journal = self.playing and self.playing.save.journal
        return self.playing if journal and journal.path == path else None

    def refresh(self, picking: Path | None = None) -> None:
        self.catalogue, self.spares = self.library.catalogue(), None
        paths = [game.path for game in self.listed]
        self.picked = picking if picking in paths else next(iter(paths), None)

    def _with_verb(self, line: str) -> str:
        """A rule set's or a scenario's name begins a game, and a game's name opens it."""
        if self.spares is not None and line.isdecimal():
            return f"restore {line}"
        if line in BEGINNINGS:
            return BEGINNINGS[line].line
        if fold(line) in BLURBS:
            return f"new {line}"
        is_verb = line.partition(" ")[0].casefold() in LANGUAGE.vocabulary(())
        if line and not is_verb and any(map(self.library.find, {line, _unquoted(line)})):
            return f"open {line}"
        titles = [each.title for each in scenarios.catalogue(self.library.folder)]
        whole = [title for title in titles if fold(title) == fold(line)]
        fitting = whole or [title for title in titles if f" {fold(line)} " in f" {fold(title)} "]
        return f"scenario {fitting[0]}" if len(fitting) == 1 and not is_verb else line


def _unquoted(name: str) -> str:
    """A file dropped on a terminal arrives in quotes, or with its spaces and brackets escaped."""
    if name.startswith("/"):
        return re.sub(r"\\(.)", r"\1", name)
    return name[1:-1] if name[0] == name[-1] == "'" else name.strip(QUOTES)


def dated_name(library: Library, stem: str) -> str:
    today = date.today()
    return library.free_name(f"{stem[:80]} {today.day} {today:%b}")


@VERBS.add("new [SETUP]", "Begin a game: new Halden Bridge refugees", aliases=("use",))
def new(screen: StartScreen, setup: str | None) -> Result:
    words = split(setup or "")
    rulesets = [word.key for word in takewhile(lambda w: w.key in BLURBS, words[::-1])][::-1]
    name = (setup or "")[: words[-len(rulesets)].start] if rulesets else setup or ""
    last = words[-len(rulesets) - 1].key if len(words) > len(rulesets) else ""
    if close := get_close_matches(last, BLURBS, n=1, cutoff=0.8):
        raise Refused(
            f"Did you mean {close[0]}?", f"If “{last}” is part of the name, put it in quotes."
        )
    if not name.strip():
        name = dated_name(screen.library, rulesets[0].capitalize() if rulesets else "Game")
    save = begin(tidy(name.strip().strip(QUOTES)), rulesets)
    return Result("ok", successor=screen.library.keep(save))


@VERBS.add("scenario SCENARIO", "Begin a game from a scenario")
def scenario(screen: StartScreen, name: str) -> Result:
    return _begin_from(screen, scenarios.find(screen.library.folder, name.strip(QUOTES)))


@VERBS.add("callout [EMERGENCY]", "Begin Emergency Dispatch with an emergency rolled for you")
def callout(screen: StartScreen, emergency: str | None) -> Result:
    lines = ("use dispatch", f"callout {emergency or ''}")
    result = _begin_from(screen, scenarios.Scenario("Call-out", "", lines))
    assert result.successor
    entry = result.successor.history.log[-1]
    return result._replace(report=entry.report, entry=entry)


def _begin_from(screen: StartScreen, scenario: scenarios.Scenario) -> Result:
    save = set_up(begin(tidy(dated_name(screen.library, scenario.title))), scenario)
    news = report_of(f"{scenario.title} is set up.", *filter(None, [scenario.about]))
    return Result("ok", news, successor=screen.library.keep(save))


@VERBS.add("open [GAME]", "Resume a game, by its name or its file")
def open_game(screen: StartScreen, name: str | None) -> Result:
    path, notices = screen.find(name)
    if session := screen.holder(path):
        session.close()  # read it afresh, since another civtui may have had it
        assert session.save.journal
        path, notices = session.save.journal.path, (*notices, *session.save.take_notices())
    save = screen.library.open(path)
    save.notices += notices
    return Result("ok", successor=save)


@VERBS.add("demo [RULESET]", "Try things on a worked game, which is never saved")
def demo(_: StartScreen, ruleset: str | None) -> Result:
    return Result("ok", successor=Session.demo(ruleset or next(iter(BLURBS))).save)


@VERBS.add("rename NAME", "Give the picked game a new name")
def rename(screen: StartScreen, name: str) -> Result:
    path, name = screen.find(None).path, tidy(name.strip(QUOTES))
    session, was = screen.holder(path), screen.catalogue.labels().get(path)
    save = session.save if session else None
    if save and save.journal:
        catch_up(screen.library, save)
        path = save.journal.path
    screen.refresh(screen.library.rename(path, name, save))
    notices = save.take_notices() if save else ()
    return Result("ok", report_of(f"“{was}” is now “{name}”.", warnings=notices))


@VERBS.add("delete [GAME]", "Move a game to the bin")
def delete(screen: StartScreen, name: str | None) -> Result:
    path, notices = screen.find(name)
    label = screen.library.catalogue().labels().get(path, path.name)
    if session := screen.holder(path):
        session.close()
        notices = (*notices, *session.save.take_notices())
    screen.library.delete(path)
    if session:
        screen.playing = None
    screen.refresh(screen.picked)
    binned = f"“{label}” is in the bin. To get it back, type bin."
    return Result("ok", report_of(binned, warnings=notices))


@VERBS.add("bin", "List the deleted games and the backups", aliases=("backups",))
def look_in_bin(screen: StartScreen) -> Result:
    screen.spares = screen.library.spares()
    screen.picked = next((game.path for game in screen.spares), None)
    return said()


@VERBS.add("restore [NUMBER]", "Bring back a game from the bin or a backup; none is overwritten")
def restore(screen: StartScreen, number: int | None) -> Result:
    if screen.spares is None:
        return look_in_bin(screen)
    if number:
        games = screen.spares[number - 1 : number]
    else:
        games = [game for game in screen.spares if game.path == screen.picked]
    if not games:
        raise Refused("Pick one from the list, with the Up and Down keys.")
    save = screen.library.restore(games[0])
    assert save.journal
    screen.refresh(save.journal.path)
    return Result("ok", report_of(f"Restored as “{save.summary.name}”.", warnings=save.notices))


@VERBS.add("games", "List the games", aliases=("list",))
def games(screen: StartScreen) -> Result:
    screen.refresh(screen.picked)
    return said()


@VERBS.add("campaign [GAME]", "The record of a game's campaign")
def campaign(screen: StartScreen, name: str | None) -> Result:
    from civtui.export.campaign import campaign_grids

    library = screen.library
    named = library.campaign_named(name) if name else None
    if not named:
        path = screen.find(name).path
        named = library.campaign(library.look(path)[0], path)
    return Result("ok", page=Reading(f"Campaign: {named.name}", campaign_grids(library, named)))


@VERBS.add("help [TOPIC]", "These verbs, or a rule set's", aliases=("?",))
def help(_: StartScreen, topic: str | None) -> Result:
    from civtui.play.help import Help, verb_grid

    if topic and fold(topic) not in LANGUAGE.vocabulary(()):
        return Result("ok", page=Help(GAME_LANGUAGE, (), None, TOPICS).on(topic))
    return Result("ok", page=Reading("Help", [verb_grid("On the start screen", VERBS)]))


VERBS.add("theme [light|dark]", "Switch between light and dark")(looking.theme)
VERBS.add("quit", "Leave", aliases=("exit",))(looking.quit)

LANGUAGE = Language(RuleSets({}, RULESETS.__getitem__), VERBS)
