"""The start screen, as panels."""

from collections.abc import Iterator

from civtui.board.panels import Part, RecordSheet, Roster, Row, across, down
from civtui.core.grid import Toned
from civtui.core.thing import Thing
from civtui.core.words import printable, some
from civtui.export.wording import ago, standing
from civtui.play import scenarios
from civtui.play.start_screen import BEGINNINGS, StartScreen
from civtui.storage.catalogue import SavedGame

GAME = "GAME"  # the kind of thing that a saved game is; its word is its path

WELCOME = RecordSheet(
    "The notepad for civilians on a wargame table",
    (
        ("", "Click things, or type what happens in your own words."),
        ("", "Roll your own dice, or leave them to the app."),
        ("", "Every step is saved, and any mistake can be mended."),
    ),
    note="to look round a game, type demo",
)


def start_board(screen: StartScreen) -> Part:
    if screen.spares is not None:
        rows = tuple(_spare(screen, n, game) for n, game in enumerate(screen.spares, 1))
        return down(Roster("Bin and backups", rows, note=some(len(rows), "game")))
    games = tuple(_games(screen))
    new = tuple(
        Row((Toned(key, "soft"), Toned(title, "strong"), about), Thing("NEW", key, title, line=key))
        for key, (title, about, _) in BEGINNINGS.items()
    )
    ready = tuple(
        Row(
            (Toned(each.title, "strong"), each.about),
            Thing("SCENARIO", str(each.path), each.title, line=f"scenario {each.path}"),
        )
        for each in scenarios.catalogue(screen.library.folder)
    )
    count = some(len(screen.catalogue.files), "game")
    return down(
        Roster("Your games", games, note=count, weight=8) if games else across(WELCOME),
        Roster("Begin a new game", new, note="or type: new NAME RULESET", fits=True),
        Roster("Or a scenario, ready to play", ready, weight=5),
    )


def _games(screen: StartScreen) -> Iterator[Row]:
    labels = screen.catalogue.labels()
    for campaign in screen.catalogue.campaigns:
        linked = len(campaign.games) > 1
        if linked:
            name, games = printable(campaign.name), some(len(campaign.games), "game")
            record = Thing("CAMPAIGN", name, name, line=f"campaign {campaign.files[0].path}")
            yield Row(
                (Toned(name, "info"), Toned("campaign", "soft"), Toned(games, "soft")), record
            )
        for game in reversed(campaign.files):
            place = f"  {game.header.part}. " if linked else ""
            yield _row(game, place + labels[game.path], "open")
    yield from (Row((Toned(file.why, "warn"),)) for file in screen.catalogue.unreadable)


def _spare(screen: StartScreen, number: int, game: SavedGame) -> Row:
    kept = "bin" if screen.library.is_binned(game) else "backup"
    kept = "as last played" if screen.library.is_mirror(game) else kept
    row = _row(game, printable(game.summary.name), "restore")
    return row._replace(cells=(Toned(f"{number} {kept}", "soft"), *row.cells))


def _row(game: SavedGame, label: str, line: str) -> Row:
    summary = game.summary
    cells = (
        Toned(label, "strong"),
        Toned("ended" if summary.over else f"turn {summary.turn}", "info"),
        Toned(ago(summary.played), "soft"),
        printable(standing(summary.scores)),
    )
    return Row(cells, Thing(GAME, str(game.path), label, line=line))
