"""The log, as a panel whose entries can be picked and mended."""

from collections.abc import Iterable

from civtui.board.panels import Roster, Row
from civtui.core.game import Entry
from civtui.core.grid import Toned
from civtui.core.thing import Thing

ENTRY = "ENTRY"
LINE_WIDTH = 32  # that an entry's line may take, so that its result shows


def log_panel(title: str, latest_first: Iterable[Entry], note: str = "") -> Roster:
    return Roster(title, tuple(map(_row, latest_first)), note=note)


def short_log(title: str, latest_first: Iterable[Entry], note: str = "") -> Roster:
    """For a narrow panel: each entry's result goes under its line."""
    rows: list[Row] = []
    for entry in latest_first:
        (number, line, _, outcome), thing, _ = _row(entry)
        if entry.by and not entry.struck:
            outcome = f"{entry.by}: {outcome}"
        rows += (Row((number, line), thing), Row(("", outcome), thing))
    return Roster(title, tuple(rows), note=note)


def entry_thing(entry: Entry) -> Thing:
    return Thing(ENTRY, str(entry.number), f"Entry {entry.number}: {entry.text}")


def _row(entry: Entry) -> Row:
    text = entry.text if len(entry.text) <= LINE_WIDTH else f"{entry.text[: LINE_WIDTH - 1]}…"
    outcome = Toned("struck", "bad") if entry.struck else " ".join(entry.report.orders[:2])
    cells = (
        Toned(str(entry.number), "soft"),
        Toned(text, "soft" if entry.struck else "strong"),
        Toned(entry.by, "info"),
        outcome,
    )
    return Row(cells, entry_thing(entry))
