"""How dates and scores are put, wherever they are shown."""

from collections.abc import Mapping
from datetime import date, datetime

from civtui.core.game import Score


def day(moment: str) -> str:
    local = datetime.fromisoformat(moment).astimezone()
    return f"{local.day} {local:%b %Y}"


def ago(moment: str) -> str:
    local = datetime.fromisoformat(moment).astimezone()
    days = (date.today() - local.date()).days
    if days in (0, 1):
        return f"{'yesterday' if days else 'today'} {local:%H:%M}"
    return f"{days} days ago" if 0 < days < 60 else day(moment)


def standing(scores: Mapping[str, Score]) -> str:
    """Each rule set's verdict, or its score so far. Points are never added across rule sets."""
    return "; ".join(f"{name}: {score.verdict or score.text}" for name, score in scores.items())
