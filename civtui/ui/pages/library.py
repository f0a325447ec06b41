"""The start screen: every game by campaign, a row for each way to begin one, and the bin."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.cells import cell_len

from civtui.core.words import printable, some
from civtui.export.wording import ago, standing
from civtui.play.result import Result
from civtui.play.session import Session
from civtui.play.start_screen import StartScreen as Lobby
from civtui.rules import BLURBS
from civtui.storage.catalogue import Campaign
from civtui.storage.catalogue import SavedGame as Card
from civtui.storage.library import Library
from civtui.ui import bars
from civtui.ui.drawing import (
    Offer,
    Picture,
    Row,
    Span,
    apart,
    box,
    centred,
    clip,
    fit,
    inked,
    offering,
    row,
    runs,
    wrap,
)
from civtui.ui.pages import stride, window

LOGO = (
    "      ▀        ▄          ▀",
    "█▀▀▀ ▀█  █  █ ▀█▀▀ █  █ ▀█ ",
    "█     █  █ █   █   █  █  █ ",
    "▀▀▀▀ ▀▀▀  ▀    ▀▀▀ ▀▀▀▀ ▀▀▀",
)
WELCOME = (
    "The notepad for civilians on a wargame table.",
    "Every step is saved, and any mistake can be mended.",
)


class Choice(NamedTuple):
    line: str  # that Enter or a click plays
    card: Card | None = None


class LibraryPage:
    def __init__(self, library: Library, playing: Session | None) -> None:
        self.lobby = Lobby(library, playing)
        self.result: Result | None = None
        self._top, self._shown = 0, 1
        self._list()

    def play(self, line: str) -> Result:
        lobby = self.lobby
        before, self.result = (lobby.catalogue, lobby.spares), None
        result = lobby.play(line)
        if before[0] is not lobby.catalogue or before[1] is not lobby.spares:
            self._list()
        return result

    def show(self, result: Result) -> None:
        self.result = result

    def draw(self, width: int, height: int) -> Picture:
        notes = self._notes(width)[: height // 3]
        if self.lobby.spares is not None:
            return self._games("Bin and backups", width, height - len(notes)) + notes
        begin = self._begin(width) if height >= 14 or not self._rows else []
        rest = height - len(begin) - len(notes)
        top = self._games("Your games", width, rest) if self._rows else _welcome(width, rest)
        return top + begin + notes

    def hint(self) -> Row:
        move = bars.key("↑ ↓", "pick")
        if self.lobby.spares is not None:
            return bars.keys(move, bars.key("Enter", "restores"), bars.key("Esc", "back"))
        back = [bars.key("Esc", "back")] * bool(self.lobby.playing)
        if self.lobby.picked:
            words = ("rename ", "delete ", "campaign", "bin", "help", "quit")
            return bars.keys(move, bars.key("Enter", "opens"), *back, *map(bars.word, words))
        demo = self._choices[self._picked].line.replace("new", "demo", 1)
        others = (demo, "bin", "theme", "help", "quit")
        return bars.keys(move, bars.key("Enter", "begins"), *back, *map(bars.word, others))

    def steer(self, key: str) -> Offer | bool:
        count = len(self._choices)
        if key == "escape" and self.lobby.spares is not None:
            return bool(self.play("games"))
        if key == "enter" and count:
            return runs(self._choices[self._picked].line)
        lines = stride(key, self._shown)
        if lines and count:
            wanted = self._picked + lines
            self._pick(wanted % count if abs(lines) == 1 else max(0, min(count - 1, wanted)))
        return bool(lines)

    def _list(self) -> None:
        """`_rows` are the list as drawn: a campaign's heading, or the number of a choice."""
        lobby = self.lobby
        self._rows: list[Campaign | int] = []
        self._choices: list[Choice] = []
        if lobby.spares is not None:
            self._choices = [Choice(f"restore {n}", c) for n, c in enumerate(lobby.spares, 1)]
            self._rows += range(len(self._choices))
        else:
            for campaign in lobby.catalogue.campaigns:
                self._rows += [campaign] * (len(campaign.games) > 1)
                for card in reversed(campaign.files):
                    self._rows.append(len(self._choices))
                    self._choices.append(Choice(f"open {card.path}", card))
            self._choices += [Choice(f"new {name}") for name in BLURBS]
        labels = map(self._label, range(len(self._choices)))
        self._longest = max(map(cell_len, labels), default=0)
        was = lobby.picked
        same = (i for i, c in enumerate(self._choices) if c.card and c.card.path == was)
        self._pick(next(same, 0) if lobby.spares is None else 0)

    def _pick(self, index: int) -> None:
        self._picked = index
        card = self._choices[index].card if self._choices else None
        self.lobby.picked = card.path if card else None

    def _games(self, title: str, width: int, height: int) -> Picture:
        shown = self._shown = max(1, height - 2)
        if self.lobby.picked:
            at = self._rows.index(self._picked)
            self._top = window(min(self._top, max(0, at - 1)), at, len(self._rows), shown)
        rows = [
            self._game(each, width - 4) if isinstance(each, int) else _heading(each)
            for each in self._rows[self._top : self._top + shown]
        ]
        below = len(self._rows) - self._top - shown
        return box(
            title,
            rows or [Span("Nothing is here.", "soft")],
            width,
            height,
            corner=some(sum(bool(choice.card) for choice in self._choices), "game"),
            foot=f"{below} more below" * (below > 0),
        )

    def _game(self, index: int, width: int) -> Row:
        card = self._choices[index].card
        assert card
        cover = card.summary
        name = Span(clip(self._label(index), min(self._longest, width * 2 // 5)), "bold")
        turn = Span(" ended    " if cover.over else f" turn {cover.turn:<4}", "info")
        when = Span(f" {ago(cover.played)}", "soft")
        score = printable(standing(cover.scores))
        return self._choice(index, apart(row(name, turn, score), when, width - 2), width)

    def _label(self, index: int) -> str:
        if not (card := self._choices[index].card):
            return ""
        place = f"{card.header.part}. " * bool(card.summary.campaign)
        if self.lobby.spares is not None:
            place = f"{index + 1:>2} {'bin' if card.path.parent.name == 'bin' else 'backup':<7}"
        return place + printable(card.summary.name)

    def _begin(self, width: int) -> Picture:
        first = len(self._choices) - len(BLURBS)
        rows = [
            self._choice(index, row(Span(f"{name.capitalize():<12}", "bold"), blurb), width - 4)
            for index, (name, blurb) in enumerate(BLURBS.items(), first)
        ]
        return box("Begin a new game", rows, width, foot="or type: new NAME RULESET")

    def _choice(self, index: int, line: Row, width: int) -> Row:
        picked = index == self._picked
        line = fit(row(Span("▸ " if picked else "  ", "title"), line), width)
        return offering(inked(line, "picked") if picked else line, runs(self._choices[index].line))

    def _notes(self, width: int) -> Picture:
        def lines() -> Iterator[tuple[str, str]]:
            if result := self.result:
                ink = "bold bad" if result.stumbled else "bold good"
                yield from ((text, ink) for text in result.report.text)
            yield from ((file.why, "warn") for file in self.lobby.catalogue.unreadable)

        return [
            row(" ", line)
            for text, ink in lines()
            for line in wrap(printable(text), width - 2, ink)
        ]


def _heading(campaign: Campaign) -> Row:
    games = some(len(campaign.games), "game")
    line = row(Span(printable(campaign.name), "title"), Span(f"  a campaign of {games}", "soft"))
    return offering(line, runs(f"campaign {campaign.files[0].summary.name}"))


def _welcome(width: int, height: int) -> Picture:
    lines = [*(Span(line, "title") for line in LOGO), Span(""), *map(Span, WELCOME)]
    picture = [()] * ((height - len(lines)) // 2) + [centred(line, width) for line in lines]
    return [*picture, *[()] * height][: max(0, height)]
