"""The whole log, or the entries that mention something. Picking one puts it in the prompt."""

from collections.abc import Sequence

from civtui.core.game import Entry
from civtui.core.report import report_of
from civtui.core.words import some
from civtui.export.record import mentions
from civtui.play.result import Result
from civtui.ui import bars, entries
from civtui.ui.drawing import Offer, Picture, Row, Span, apart, box, fit, inked, offering, row
from civtui.ui.pages import stride, window
from civtui.ui.result import ResultBox

DETAIL = 6  # rows


class LogPage:
    def __init__(self, log: Sequence[Entry], search: str) -> None:
        self.search = search
        self.found = [entry for entry in log if mentions(entry, search)] if search else log
        self.picked = len(self.found) - 1
        self._digits = len(str(len(log)))
        self._top, self._shown = self.picked, 1

    def draw(self, width: int, height: int) -> Picture:
        title = f"Log: “{self.search}”" if self.search else "Log"
        if not self.found:
            empty = "No entry mentions that. Type log for them all." if self.search else "Empty."
            return box(title, [Span(empty, "soft")], width, height)
        detail = max(DETAIL, height // 4) * (height > 2 * DETAIL)
        self._shown = max(1, height - detail - 2)
        top = self._top = window(self._top, self.picked, len(self.found), self._shown)
        rows = [
            self._row(entry, width - 4, index == self.picked)
            for index, entry in enumerate(self.found[top : top + self._shown], top)
        ]
        count = some(len(self.found), "entry", "entries")
        picture = box(title, rows, width, height - detail, corner=count, foot="[the app's dice]")
        return picture + (_detail(self.found[self.picked]).draw(width, detail) if detail else [])

    def hint(self) -> Row:
        number = self.found[self.picked].number if self.found else 1
        return bars.keys(
            bars.key("↑ ↓", "pick"),
            bars.key("Enter", "amends"),
            *map(bars.word, (f"strike {number} ", f"insert {number} ")),
            row(bars.word("log "), Span(" TEXT searches", "soft")),
            bars.key("Esc", "back"),
        )

    def steer(self, key: str) -> Offer | bool:
        if key == "enter" and self.found:
            return entries.amendment(self.found[self.picked])
        lines = stride(key, self._shown)
        self.picked = max(0, min(len(self.found) - 1, self.picked + lines))
        return bool(lines)

    def _row(self, entry: Entry, width: int, picked: bool) -> Row:
        typed = fit(entries.typed(entry, self._digits), width * 2 // 5)
        line = apart(
            row("▸" if picked else " ", typed, " ", entries.result(entry)),
            Span(f" turn {entry.turn}", "soft"),
            width,
        )
        return offering(inked(line, "picked") if picked else line, entries.amendment(entry))


def _detail(entry: Entry) -> ResultBox:
    report = entry.report
    notes = [f"Struck: {entry.struck}"] * bool(entry.struck)
    notes += [f"Mended: {entry.mended}"] * bool(entry.mended)
    shown = report_of(*report.orders, warnings=(*notes, *report.warnings), working=report.working)
    return ResultBox(Result("ok", shown, entry=entry), pages=False)
