"""What is on the screen, and what each line, key and click does to it. No Textual here."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from civtui.core.errors import UnknownVerb
from civtui.core.report import report_of
from civtui.core.words import LINE_LIMIT, some
from civtui.language.hints import Hinter
from civtui.play.result import Excerpt, Result, failed
from civtui.play.session import Session
from civtui.play.start_screen import LANGUAGE
from civtui.storage.library import Library
from civtui.ui import bars
from civtui.ui.background import Background, Interrupted, within
from civtui.ui.drawing import Offer, Picture, Row, wrap
from civtui.ui.pages import Page
from civtui.ui.pages.game import GamePage

if TYPE_CHECKING:
    from civtui.ui.pages.library import LibraryPage

PATIENCE = 0.03  # seconds that odds may take before they move to the background
HISTORY = 20  # lines recalled from a resumed game


class Effects(NamedTuple):
    """What only the app can do."""

    fill: Callable[[str, bool], None]
    redraw: Callable[[], None]
    retheme: Callable[[str], None]
    exit: Callable[[], None]


class Desk:
    """A page of help or the log lies on top of the start screen, which lies on top of the game."""

    def __init__(self, library: Library, session: Session | None, effects: Effects) -> None:
        self.library = library
        self.game: GamePage | None = None
        self.start: LibraryPage | None = None
        self.top: Page | None = None
        self.offer: Offer | None = None  # what the last click offers
        self.slow = Background()
        self._effects = effects
        if session:
            self._resume(session)
        else:
            self._open_library()

    @property
    def page(self) -> Page:
        page = self.top or self.start or self.game
        assert page
        return page

    @property
    def playing(self) -> Session | None:
        """The game that typed lines go to."""
        return self.game.session if self.game and not self.start else None

    @property
    def asking(self) -> bool:
        return bool(self.playing and self.playing.pending)

    def picture(self, width: int, height: int) -> Picture:
        try:
            return [bars.header(self.playing, width), *self.page.draw(width, height - 1)]
        except Exception as error:  # a fault in a picture must not lock anyone out of a game
            apology = f"civtui could not draw this ({error!r}). The game is safe: type sheet."
            return wrap(apology, width, "bad")

    def hint(self, line: str, width: int, odds: str = "") -> Row:
        if not line.strip():
            return bars.offers(self.offer, width) if self.offer else self.page.hint()
        if self.asking:
            return self.page.hint()
        self.offer = None
        return bars.hint(self._hinter.hint(line), odds, width)

    def completions(self, line: str) -> list[str]:
        if self.offer and not line:
            return [each.rstrip() for each in self.offer.lines]
        hint = self._hinter.hint(line)
        return [] if self.asking else [hint.stem + choice for choice in hint.choices]

    def recent_lines(self) -> list[str]:
        return (
            [entry.commands[0].line for entry in self.playing.log[-HISTORY:]]
            if self.playing
            else []
        )

    def submit(self, *lines: str) -> None:
        """With no line it is a bare Enter, which the page may have a use for."""
        self.offer = None
        if not lines:
            self.steer("enter")
            return
        results: list[Result] = []
        for line in lines:
            results.append(self._play(line))
            if results[-1].stumbled and self.asking:
                break  # the rest of a block would all be taken for answers
        if len(lines) > 1 and any(result.stumbled for result in results):
            self._tell(_paste_report(lines, results))
        elif results[-1].stumbled and results[-1].line.isprintable():
            self._effects.fill(lines[-1].strip()[:LINE_LIMIT], True)
        self._effects.redraw()

    def steer(self, key: str) -> bool:
        """Whether the key had a use here."""
        used: Offer | bool = True
        if key in ("escape", "clear"):
            self._back(typing=key == "clear")
        elif not (used := self.page.steer(key)) and key == "enter":
            self.top = None
        if isinstance(used, Offer):
            self.click(used)
        else:
            self._effects.redraw()
        return bool(used)

    def click(self, offer: Offer) -> None:
        if offer.at_once:
            self._play(offer.lines[0])
        elif len(offer.lines) == 1:
            self._effects.fill(offer.lines[0], False)
        else:
            self._effects.fill("", False)
            self.offer = offer
        self._effects.redraw()

    def close(self) -> None:
        self.slow.cancel()
        if self.game:
            self.game.session.close()

    @property
    def _hinter(self) -> Hinter:
        if self.start:
            return Hinter(LANGUAGE, {}, subject=self.start.lobby)
        assert self.playing
        engine, focus = self.playing.engine, self.playing.focus
        return Hinter(
            self.playing.language, self.playing.game.sheets, (focus or "",), engine.rulesets
        )

    def _back(self, typing: bool) -> None:
        """Esc takes away one thing at a time, the uppermost first."""
        if self.page is self.game and self.asking:
            self._play("cancel")
        elif typing:
            return
        elif self.slow.busy and self.game:
            self.slow.cancel()
            self.game.show(Result("ok", report_of("Called off.")))
        elif self.offer or self.top:
            self.offer = self.top = None
        elif not self.page.steer("escape") and self.game:
            self.start = None

    def _play(self, line: str) -> Result:
        self.slow.cancel()
        try:
            if self.start and self.start.lobby.takes(line):
                result = self.start.play(line)
                self.game = self.game if self.start.lobby.playing else None
            else:
                self.start, result = None, self._play_in_game(line)
            self._follow(result)
        except Exception as error:  # in making a page, or on the start screen
            result, self.top = failed(error), None
            self._tell(result)
        return result

    def _tell(self, result: Result) -> None:
        if page := self.start or self.game:
            page.show(result)

    def _play_in_game(self, line: str) -> Result:
        assert self.game
        page = self.game
        result = page.session.start(line)
        if not (job := result.job):
            return _redirected(result)
        try:
            job.run(within(3600 if job.holds_play else PATIENCE))
            return job.result()
        except Interrupted:
            pass

        def done(_: None) -> None:
            self._follow(job.result())
            self._effects.redraw()

        self.slow.start(job.run, done)
        return Result("ok", report_of(f"{job.doing}…"), line)

    def _follow(self, result: Result) -> None:
        """Other pages are imported when first turned to, to keep the launch short."""
        action = result.request
        if action == "quit":
            self._effects.exit()
        elif action in ("theme", "light", "dark"):
            self._effects.retheme("" if action == "theme" else action)
        elif action == "more":
            self.page.steer("enter" if self.page is self.game else "pagedown")
        elif action == "games":
            self._open_library()
        elif isinstance(result.page, Excerpt):
            from civtui.ui.pages.log import LogPage

            self.top = LogPage(result.page.entries, "")
        elif result.page:
            from civtui.ui.pages.reading import ReadingPage

            self.top = ReadingPage(result.page.title, list(result.page.grids))
        elif result.successor:
            self._resume(Session(result.successor, self.library), result.report.orders)
        else:
            self.top = None
            self._tell(result)

    def _open_library(self) -> None:
        from civtui.ui.pages.library import LibraryPage

        self.top = None
        self.start = LibraryPage(self.library, self.game.session if self.game else None)

    def _resume(self, session: Session, news: tuple[str, ...] = ()) -> None:
        self.close()
        self.library.remember(session.save)
        self.game, self.start, self.top = GamePage(session, news), None, None


def _paste_report(lines: Sequence[str], results: list[Result]) -> Result:
    why = [f"“{each.line[:80]}”: {each.report.orders[0]}" for each in results if each.stumbled]
    why += (f"“{line[:80]}” was not reached." for line in lines[len(results) :])
    count = f"{some(len(why), 'line')} of the {len(lines)} pasted did not go through."
    return Result("refused", report_of(count, warnings=why), "Pasted lines")


def _redirected(result: Result) -> Result:
    """A start screen's verb, typed in a game, says where it belongs."""
    if not isinstance(result.refusal, UnknownVerb):
        return result

    word = result.line.partition(" ")[0].casefold()
    if word not in LANGUAGE.vocabulary(()):
        return result
    return result._replace(report=report_of(f"{word} is on the start screen. First type: games"))
