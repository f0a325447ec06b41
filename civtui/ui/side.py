"""What a wide terminal has room for: the latest entries, and the tables to look things up in."""

from textual.app import ComposeResult
from textual.containers import Vertical

from civtui.board.entries import short_log
from civtui.play.result import Reading
from civtui.play.snapshot import Snapshot
from civtui.rules import RULESETS
from civtui.ui.panels import RosterView
from civtui.ui.reading import ReadingView

LATEST = 9  # entries


class Side(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self._log, self.tables = RosterView(), ReadingView()
        self._ruleset: str | None = None

    def compose(self) -> ComposeResult:
        yield from (self._log, self.tables)

    def show(self, snapshot: Snapshot) -> None:
        self._log.show(short_log("Log", snapshot.log[-LATEST:][::-1], "click to mend"))
        if (name := snapshot.focus) and name != self._ruleset:
            self._ruleset = name
            self.tables.show(Reading("Tables", RULESETS[name].reference.lookups))
