"""What the boards say of one thing."""

from collections.abc import Iterator

from civtui.board import board
from civtui.board.panels import RecordSheet, Roster, Scene, panels
from civtui.core.game import Game
from civtui.core.grid import Bar, Boxes, Cell, Toned
from civtui.core.thing import Thing
from civtui.core.words import unaccented


def described(game: Game) -> Iterator[tuple[Thing, str]]:
    """Each thing that has a record sheet or a row, with all that it says."""
    for name, sheet in game.sheets.items():
        for panel in panels(board(name, sheet, Scene(game.turn_shown, game.verdicts.get(name)))):
            if isinstance(panel, RecordSheet) and panel.thing:
                fields = (f"{label.lower()} {_said(cell)}".strip() for label, cell in panel.fields)
                yield (
                    panel.thing,
                    f"{panel.title}: {', '.join(filter(None, (panel.note, *fields)))}.",
                )
            for row in panel.rows if isinstance(panel, Roster) else ():
                if row.thing and not row.thing.line:
                    yield (
                        row.thing,
                        f"{panel.title}: {', '.join(filter(None, map(_said, row.cells)))}.",
                    )


def describe(game: Game, name: str) -> Iterator[str]:
    wanted = unaccented(name).removeprefix("is ").removeprefix("are ").removeprefix("the ")
    for thing, text in described(game):
        if wanted in map(unaccented, (thing.word, thing.title, f"{thing.kind} {thing.word}")):
            yield text


def _said(cell: Cell) -> str:
    match cell:
        case Boxes(ticked, total):
            return f"{total - ticked} of {total}"
        case Bar(value):
            return str(value)
        case Toned(text):
            return text
    return cell
