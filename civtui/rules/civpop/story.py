"""Civpop in the battle report."""

from collections.abc import Iterator

from civtui.core import cards
from civtui.core.happenings import Happening, counted
from civtui.rules.civpop.sheet import CIVILIANS, KINDS, Harm, Kind, Sheet, title

CAUSES = {"comp": "There is a complication."}


def happenings(before: Sheet, after: Sheet) -> Iterator[Happening]:
    spent = before.cards_left - after.cards_left
    if after.rules == before.rules and spent > 0:
        yield from counted(spent, "card is played.", "cards are played.")
    if spent and (last := after.last) and last.fresh and last.arrivals:
        yield Happening(f"The {cards.in_words(last.card)} brings a complication.")
    for kind in KINDS:
        yield from _fates(before, after, kind)
    if after.all_alert and not before.all_alert:
        yield Happening("The whole population is now alert.")


def _fates(before: Sheet, after: Sheet, kind: Kind) -> Iterator[Happening]:
    was, now, counts = before.models[kind], after.models[kind], int(kind in CIVILIANS)

    def tell(
        number: int, one: str, many: str, saved: int = 0, lost: int = 0
    ) -> Iterator[Happening]:
        one, many = f"{title(kind)} {one}.", f"{title(kind, 2)} {many}."
        return counted(number, one, many, saved=saved * counts, lost=lost * counts)

    arrived, down, dead = now.in_all - was.in_all, now.down - was.down, now.dead - was.dead
    finished = max(0, min(dead, -down))  # who were down already
    if arrived < 0 and kind == "crowd":
        yield from tell(-arrived, "breaks up", "break up", saved=-1)
    else:
        arrivals = tell(arrived, "arrives", "arrive", saved=1)
        yield from (each._replace(is_notable=False) for each in arrivals)
    by = _culprit(before, after, "down", kind)
    yield from tell(max(0, down), f"is downed{by}", f"are downed{by}", saved=-1, lost=1)
    by = _culprit(before, after, "dead", kind)
    yield from tell(dead - finished, f"is killed{by}", f"are killed{by}", saved=-1, lost=1)
    yield from tell(finished, "who was down dies", "who were down die")
    risen = max(0, -down - finished)
    yield from tell(risen, "is down no longer", "are down no longer", saved=1, lost=-1)
    yield from tell(now.left - was.left, "leaves the table", "leave the table")


def _culprit(before: Sheet, after: Sheet, harm: Harm, kind: Kind) -> str:
    """If just one side's toll has risen."""
    names = [
        side.name
        for key, side in after.sides.items()
        if side.share(harm).get(kind, 0)
        > (before.sides[key].share(harm).get(kind, 0) if key in before.sides else 0)
    ]
    return f" by {names[0]}" if len(names) == 1 else ""
