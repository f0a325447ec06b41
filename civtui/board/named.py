"""What any rule set's board says of a named model: its boxes, and its marks."""

from collections.abc import Iterator

from civtui.board.panels import Group, Part, RecordSheet, Roster, Row, down
from civtui.core.grid import Boxes, Cell, Toned
from civtui.core.roster import MARKED, Marked, Marks, Strength
from civtui.core.thing import Thing
from civtui.core.words import fold

MOST_BOXES = 6  # beyond that, a number is easier to read
FEW = 2  # rows, which need not scroll


def boxes(strength: Strength) -> Cell:
    if strength.full <= MOST_BOXES:
        return Boxes(strength.lost, strength.full)
    return Toned(f"{strength.left} of {strength.full}", "warn" if strength.lost else "plain")


def boxes_in_text(strength: Strength) -> str:
    if strength.full <= MOST_BOXES:
        return "✗" * strength.lost + "□" * strength.left
    return f"{strength.left} of {strength.full}"


def with_marks(board: Part, marks: Marks) -> Part:
    """Each goes under its thing. Those of things that have no line are listed beneath the board."""
    if not marks:
        return board
    unplaced = dict(marks)
    board = _marked(board, unplaced)
    rows = tuple(
        Row((each.name, _in_words(each)), Thing(MARKED, each.name, each.name))
        for each in unplaced.values()
    )
    others = Roster("Marks", rows, fits=len(rows) <= FEW)
    return down(down(board, weight=3), others) if rows else board


def _marked(part: Part, unplaced: dict[str, Marked]) -> Part:
    if isinstance(part, Group):
        return part._replace(parts=tuple(_marked(each, unplaced) for each in part.parts))
    if isinstance(part, Roster):
        return part._replace(rows=tuple(_rows(part, unplaced)))
    if isinstance(part, RecordSheet) and (marked := _take(part.thing, unplaced)):
        return part._replace(fields=(*part.fields, ("", _in_words(marked))))
    return part


def _rows(roster: Roster, unplaced: dict[str, Marked]) -> Iterator[Row]:
    for row in roster.rows:
        yield row
        if marked := _take(row.thing, unplaced):
            yield Row((Toned(f"  └ {marked}", "warn"),), row.thing)


def _take(thing: Thing | None, unplaced: dict[str, Marked]) -> Marked | None:
    if not thing or thing.line:
        return None
    return unplaced.pop(fold(thing.word), None) or unplaced.pop(
        fold(f"{thing.kind} {thing.word}"), None
    )


def _in_words(marked: Marked) -> Toned:
    return Toned(str(marked), "warn")
