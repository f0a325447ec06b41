"""Innocents in the battle report."""

from collections.abc import Iterator, Mapping

from civtui.core.happenings import Happening, counted
from civtui.rules.innocents.sheet import SIDES, Sheet, Unit

CAUSES: Mapping[str, str] = {}


def happenings(before: Sheet, after: Sheet) -> Iterator[Happening]:
    if after.civilians != before.civilians:
        yield Happening(f"The town has {after.civilians} civilians.")
    killed, evacuated = after.killed - before.killed, after.evacuated - before.evacuated
    yield from counted(killed, "civilian is killed.", "civilians are killed.", lost=1)
    yield from counted(evacuated, "civilian gets away.", "civilians get away.", saved=1)
    for key, unit in after.units.items():
        if news := _news_of(before.units.get(key), unit):
            yield Happening(news)
    for key, objective in after.objectives.items():
        was = before.objectives.get(key)
        if objective.holder != (was.holder if was else "nobody"):
            holds = "holds" if objective.holder == "nobody" else "takes"
            yield Happening(
                f"{objective.holder.title()} {holds} {objective.name}, worth {objective.vp} VP."
            )
    withdrawn = after.withdrawn - before.withdrawn
    yield from counted(withdrawn, "VP.", "VP.", lead="Alpha withdraws forces worth")
    for side in SIDES:
        points = after.subtotal(side) - before.subtotal(side)
        lead = f"In the fighting, {side.title()} {'scores' if points > 0 else 'loses'}"
        yield from counted(abs(points), "VP.", "VP.", lead=lead)


def _news_of(was: Unit | None, unit: Unit) -> str:
    owner = unit.side.title()
    if not was:
        return f"{owner} brings {unit.name}{f', from turn {unit.turn}' if unit.turn > 1 else ''}."
    scores = f"{unit.scorer.title()} scores {unit.vp} VP" if unit.scorer and unit.vp else ""
    if unit.fate == was.fate:
        return f"{scores} for {unit.name}." if scores and unit.vp != was.vp else ""
    does = {"lost": "loses", "withdrawn": "withdraws", "fighting": "still has"}[unit.fate]
    return f"{owner} {does} {unit.name}{f', and {scores}' if scores else ''}."
