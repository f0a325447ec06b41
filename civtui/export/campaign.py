"""A campaign's record, and the list of all the games."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from civtui.core.errors import Refused
from civtui.core.grid import Grid, points
from civtui.export.record import chart
from civtui.export.wording import ago, day, standing
from civtui.rules import RULESETS

if TYPE_CHECKING:
    from civtui.storage.catalogue import Campaign, Catalogue
    from civtui.storage.library import Library


def campaign_grids(library: Library, campaign: Campaign) -> list[Grid]:
    """Each rule set has its own totals: people add up across games, but points never do."""
    games, grids = campaign.games, []
    for name in dict.fromkeys(name for game in games for name in game.summary.scores):
        played = [
            (game, game.summary.scores[name]) for game in games if name in game.summary.scores
        ]
        rows = [
            (
                f"{game.header.part}. {game.summary.name}",
                day(game.summary.played),
                score.verdict or f"Unfinished: {score.text}",
                str(score.saved),
                str(score.lost),
            )
            for game, score in played
        ]
        saved, lost = sum(s.saved for _, s in played), sum(s.lost for _, s in played)
        rows.append(("Total", "", "", str(saved), str(lost)))
        words = RULESETS[name].reference
        head = ("Game", "Played", "Verdict", words.saved.capitalize(), words.lost.capitalize())
        grids.append(Grid(name.capitalize(), tuple(rows), head))
        bars = [(f"Game {game.header.part}", score) for game, score in played]
        grids.append(chart(f"{words.people}, by game", bars, words))
    grids += _careers(library, campaign)
    return grids or [points("No rule set is in play", "Add one with use.")]


def _careers(library: Library, campaign: Campaign) -> list[Grid]:
    """Whatever the latest game's sheets have kept of the whole campaign."""
    try:
        sheets = library.look(campaign.games[-1].path)[0].game.sheets
    except Refused:
        return []
    return [
        grid for name, sheet in sheets.items() for grid in RULESETS[name].campaign_record(sheet)
    ]


def games_list(library: Library, catalogue: Catalogue | None = None) -> Iterator[Grid]:
    catalogue = catalogue or library.catalogue()
    labels = catalogue.labels()
    rows = tuple(
        (
            labels[game.path],
            f"{campaign.name}, game {game.header.part}"
            if game.summary.campaign or campaign.games[1:]
            else "",
            "ended" if game.summary.over else str(game.summary.turn),
            ago(game.summary.played),
            standing(game.summary.scores),
        )
        for campaign in catalogue.campaigns
        for game in reversed(campaign.files)
    )
    if rows:
        yield Grid("", rows, head=("Game", "Campaign", "Turn", "Last played", "Score"))
    elif not catalogue.unreadable:
        yield points("", f"No games in {library.folder} yet. Begin one with: civtui new NAME")
    if catalogue.unreadable:
        yield points("Cannot be opened", *(file.why for file in catalogue.unreadable))
