"""What a wide terminal has room for: the latest entries, and the tables to look things up in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.containers import Vertical

from civtui.board.entries import short_log
from civtui.play.result import Reading
from civtui.play.snapshot import Snapshot
from civtui.rules import RULESETS
from civtui.ui.panels import RosterView

if TYPE_CHECKING:
    from civtui.ui.reading import ReadingView

LATEST = 9  # entries
AFTER_LAUNCH = 0.15  # seconds, so that the board and the prompt never wait for it


class Side(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self._views: tuple[RosterView, ReadingView] | None = None
        self._snapshot: Snapshot | None = None
        self._ruleset: str | None = None
        self._has_waited = False

    def on_mount(self) -> None:
        self.set_timer(AFTER_LAUNCH, self._begin)

    def show(self, snapshot: Snapshot | None) -> None:
        self._snapshot, self.display = snapshot, bool(snapshot)
        if not (snapshot and self._has_waited):
            return
        if not self._views:
            from civtui.ui.reading import ReadingView

            self._views = RosterView(), ReadingView()
            self.mount(*self._views)
        log, tables = self._views
        log.show(short_log("Log", snapshot.log[-LATEST:][::-1], "click to mend"))
        if (name := snapshot.focus) and name != self._ruleset:
            self._ruleset = name
            tables.show(Reading("Tables", RULESETS[name].reference.lookups))

    def _begin(self) -> None:
        self._has_waited = True
        self.show(self._snapshot)
