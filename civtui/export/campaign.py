"""A campaign's record, and the list of all the games."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from civtui.core.report import Grid, points
from civtui.export.record import chart
from civtui.export.wording import ago, day, standing

if TYPE_CHECKING:
    from civtui.storage.cards import Campaign
    from civtui.storage.library import Library


def campaign_grids(campaign: Campaign) -> list[Grid]:
    """Each rule set has its own totals: people add up across games, but points never do."""
    games, grids = campaign.games, []
    for name in dict.fromkeys(name for card in games for name in card.cover.scores):
        played = [(card, card.cover.scores[name]) for card in games if name in card.cover.scores]
        rows = [
            (
                f"{card.header.part}. {card.cover.name}",
                day(card.cover.played),
                score.verdict or f"Unfinished: {score.text}",
                str(score.saved),
                str(score.lost),
            )
            for card, score in played
        ]
        saved, lost = sum(s.saved for _, s in played), sum(s.lost for _, s in played)
        rows.append(("Total", "", "", str(saved), str(lost)))
        head = ("Game", "Played", "Verdict", "Saved", "Lost")
        grids.append(Grid(name.capitalize(), tuple(rows), head))
        bars = [(f"Game {card.header.part}", score) for card, score in played]
        grids.append(chart("People saved and lost, by game", bars))
    return grids or [points("No rule set is in play", "Add one with use.")]


def shelf(library: Library) -> Iterator[Grid]:
    campaigns, unreadable = library.survey()
    rows = tuple(
        (
            card.cover.name,
            f"{campaign.name}, game {card.header.part}"
            if card.cover.campaign or campaign.games[1:]
            else "",
            "ended" if card.cover.over else str(card.cover.turn),
            ago(card.cover.played),
            standing(card.cover.scores),
        )
        for campaign in campaigns
        for card in reversed(campaign.cards)
    )
    if rows:
        yield Grid("", rows, head=("Game", "Campaign", "Turn", "Last played", "Score"))
    else:
        yield points("", f"No games in {library.folder} yet. Begin one with: civtui new NAME")
    if unreadable:
        yield points("Cannot be opened", *(file.why for file in unreadable))
