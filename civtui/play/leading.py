"""Leading the players: the question that the last entry left, and what the turn still holds."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple, Protocol

from civtui.core.command import Command
from civtui.core.errors import Choice, Refused
from civtui.core.game import Game
from civtui.core.leading import Due, FollowUp, Usual
from civtui.core.report import report_of
from civtui.core.words import capitalised, fold, listed, look_up
from civtui.language.drafts import MORE
from civtui.language.menus import Menus
from civtui.language.options import Menu, Option
from civtui.play.open_game import ENGINE
from civtui.play.result import Result

SKIP = "skip"
MOST_FIRST = 3  # things to do first, that are offered
_YES = ("y", "yes", "yeah", "yep")
_NO = (SKIP, "n", "no", "nope", "none", "nobody", "0")


class Lead(NamedTuple):
    """What a front end should put before the players now."""

    follow_up: Menu | None = None  # its title is the question
    due: Option | None = None  # which Enter plays
    usual: tuple[Option, ...] = ()
    ending: Option | None = None  # of the turn or the game, once nothing is due
    is_last: bool = False  # that ending is the game's
    instead: tuple[Option, ...] = ()  # of what is due

    def in_a_row(self, checklist: Menu | None) -> Menu | None:
        """For a screen with room for one row of buttons."""
        due, ending = filter(None, [self.due, *self.instead]), filter(None, [self.ending])
        if self.follow_up:
            options = (*self.follow_up.options, *due)
        elif checklist:
            play = Option(f"play{MORE}", opens=partial(Menu, "What happens?", self.usual))
            options = (*due, *checklist.options, *([play] if self.usual else []))
        else:
            options = (*due, *self.usual, *ending)
        return Menu("", options, buttons=True) if options else None


class Shown(Protocol):
    @property
    def due(self) -> Due | None: ...

    @property
    def menus(self) -> Menus: ...


def lead(game: Game, focus: str | None, follow_up: FollowUp | None, shown: Shown) -> Lead:
    asked = _replies(follow_up) if follow_up else None
    if not focus or focus in game.verdicts:
        return Lead(asked)
    ruleset, sheet = ENGINE.rulesets[focus], game.sheets[focus]
    usual = tuple(_usual(each, shown) for each in ruleset.usual(sheet))
    if due := shown.due:
        return Lead(asked, Option(due.label, line=due.line), usual)
    if last := _last_step(game):
        return Lead(asked, None, usual, last, is_last=True)
    return Lead(asked, None, usual, Option(f"end turn {game.turn}", line="next"))


def reply_to(follow_up: FollowUp, line: str) -> str | None:
    """The line that an answer stands for, or `SKIP`. Anything else is no answer."""
    from civtui.talk.english import NUMBERS

    word = fold(line).rstrip(".")
    word = "yes" if word in _YES else str(NUMBERS.get(word, word))
    if meant := look_up(word, {fold(reply): its for reply, its in follow_up.replies.items()}):
        return meant
    if word in (*_NO, fold(follow_up.declined)):
        return SKIP
    if word == "yes" and follow_up.if_yes:
        return follow_up.if_yes
    if word.isdecimal() and follow_up.counted:
        return f"{follow_up.counted} {word}"
    if word.isdecimal() or word == "yes":
        fitting = ["a number"] if follow_up.counted else follow_up.replies
        raise Refused(
            f"“{line}” does not answer that.",
            f"Give {listed([*fitting, follow_up.declined], 'or')}.",
        )
    return None


def held_back(game: Game, ending: Command, line: str) -> Result | None:
    """In place of ending a turn or a game with something undone, the offer to do that first."""
    undone = list(_undone(game, ending.named if ending.verb == "end" else None))
    if not undone:
        return None
    choices = [Choice(due.line, f"First, {due.undone}") for due in undone]
    anyway = "End the turn anyway" if ending.verb == "next" else "Score the game anyway"
    report = report_of(*(f"Still to do: {due.undone}." for due in undone))
    return Result("asks", report, line, choices=(*choices[:MOST_FIRST], Choice(line, anyway)))


def _undone(game: Game, only: str | None) -> Iterator[Due]:
    for name, sheet in game.sheets.items():
        if name not in game.verdicts and only in (None, name):
            prefix = f"{name} " if game.in_play[1:] else ""
            for due in ENGINE.rulesets[name].due(sheet, game.turn):
                if due.undone:
                    yield due._replace(line=prefix + (due.in_one_go or due.line))


def _replies(follow_up: FollowUp) -> Menu:
    remarks = follow_up.remarks
    options = [Option(r, remarks.get(r, ""), line=line) for r, line in follow_up.replies.items()]
    if follow_up.counted:
        options.append(Option(f"other{MORE}", draft=f"{follow_up.counted} "))
    options.append(Option(follow_up.declined, line=SKIP, role="cancel"))
    return Menu(follow_up.question, tuple(options), buttons=True)


def _usual(usual: Usual, shown: Shown) -> Option:
    if usual.line:
        return Option(usual.label, line=usual.line)
    return Option(usual.label + MORE, opens=partial(_ways_to_say, usual, shown))


def _ways_to_say(usual: Usual, shown: Shown) -> Menu:
    return shown.menus.for_any_of(capitalised(usual.label), usual.verbs)


def _last_step(game: Game) -> Option | None:
    playing = [(ENGINE.rulesets[n], s) for n, s in game.sheets.items() if n not in game.verdicts]
    if all(ruleset.is_played_out(sheet) for ruleset, sheet in playing):
        return Option("score the game", line="end")
    if all(ruleset.ends_by_itself(sheet, game.turn) for ruleset, sheet in playing):
        return Option("end and score", line="next")
    return None
