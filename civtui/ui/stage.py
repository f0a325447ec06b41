"""The middle of the screen: the game's board, or the start screen, the log or a page over it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Horizontal

from civtui.board.entries import log_panel
from civtui.board.panels import Part, RecordSheet, Row, down
from civtui.core.game import Entry
from civtui.core.grid import Toned
from civtui.core.thing import Thing
from civtui.core.words import some
from civtui.play.result import Excerpt, Reading
from civtui.play.snapshot import Snapshot
from civtui.ui.board import BoardView
from civtui.ui.side import Side

if TYPE_CHECKING:
    from civtui.ui.reading import ReadingView

WIDE = 116  # columns, from which the log and the tables stand beside the board
EARLIER = Thing("EARLIER", title="Earlier entries")
ENTRIES_AT_ONCE = 200
NO_RULES = RecordSheet("No rule set yet", (("", "Pick one below. More can be added later."),))


class Stage(Horizontal):
    """The pages are imported and made when first turned to, to keep the launch short."""

    def __init__(self) -> None:
        super().__init__()
        self.board = BoardView()
        self.page: Reading | Excerpt | None = None
        self.reading: ReadingView | None = None
        self._side = Side()
        self._listed = ENTRIES_AT_ONCE

    def compose(self) -> ComposeResult:
        yield from (self.board, self._side)

    def turn_to(self, page: Reading | Excerpt | None) -> None:
        if page is self.page:
            return
        self.page, self._listed = page, ENTRIES_AT_ONCE
        self.board.point_at(None)
        self.board.display = not isinstance(page, Reading)
        if isinstance(page, Reading):
            self._reading().show(page)
        elif page:
            self._list(page)
            self.board.move("down")
        if self.reading:
            self.reading.display = isinstance(page, Reading)

    def show(self, board: Part) -> None:
        self._side.show(None)
        if not self.page:
            self.board.show(board)

    def show_game(self, snapshot: Snapshot, width: int) -> None:
        self._side.show(snapshot if width >= WIDE and snapshot.focus and not self.page else None)
        if not self.page:
            self.board.show(snapshot.board or down(NO_RULES))

    def list_earlier(self) -> None:
        if isinstance(self.page, Excerpt):
            first = self.page.entries[-self._listed - 1]
            self._listed += ENTRIES_AT_ONCE
            self._list(self.page)
            self.board.point_at(Thing("ENTRY", str(first.number)))

    def entry(self, thing: Thing | None) -> Entry | None:
        """The one in the log's page that the thing stands for."""
        listed = self.page.entries[-self._listed :] if isinstance(self.page, Excerpt) else ()
        return next((each for each in listed if thing and str(each.number) == thing.word), None)

    def _list(self, page: Excerpt) -> None:
        count = some(len(page.entries), "entry", "entries")
        panel = log_panel(page.title, page.entries[-self._listed :][::-1], f"{count}, latest first")
        if len(page.entries) > self._listed:
            earlier = Row((Toned(f"{EARLIER.title}…", "info"),), EARLIER)
            panel = panel._replace(rows=(*panel.rows, earlier))
        self.board.show(down(panel))

    def _reading(self) -> ReadingView:
        if not self.reading:
            from civtui.ui.reading import ReadingView

            self.reading = ReadingView()
            self.mount(self.reading, before=self.board)
        return self.reading
