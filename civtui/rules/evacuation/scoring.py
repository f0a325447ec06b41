"""The score, what each side can still reach, and the verdict."""

from collections.abc import Iterator
from itertools import starmap
from typing import NamedTuple

from civtui.core.game import Verdict
from civtui.core.report import Basis, marked
from civtui.core.words import some
from civtui.rules.evacuation.sheet import Sheet
from civtui.rules.evacuation.troops import ARMIES, GATHERERS, SIDES, TRIPODS, Side

SAFE_PER_VP = 2
SAFE = '12" or more from every tripod'


class Outlook(NamedTuple):
    """A side's best case. It knows nothing of distances, or of the turns left."""

    most: int  # for the Martians, with no more infantry captured
    can_win: bool
    words: str


def itemised(sheet: Sheet, side: Side) -> list[tuple[str, int]]:
    if side == "human":
        items = [("for stands evacuated", sheet.evacuated)]
        if sheet.safe is not None:
            items.append((f"for {some(sheet.safe, 'safe stand')}", sheet.safe // SAFE_PER_VP))
        return items
    killed = ("for civilians killed", sheet.killed)
    return [
        ("for civilians captured", sheet.captured),
        ("for infantry captured", sheet.infantry_captured),
        (f"for {sheet.killed} killed: left out", 0) if _only_captives(sheet) else killed,
    ]


def vp(sheet: Sheet, side: Side) -> int:
    return sum(points for _, points in itemised(sheet, side))


def so_far(sheet: Sheet) -> str:
    return ", ".join(f"{ARMIES[side].name} {vp(sheet, side)}" for side in SIDES)


def tally(sheet: Sheet) -> str:
    score = so_far(sheet)
    return f"{score}, {at_stake(sheet)} to play for" if at_stake(sheet) else score


def at_stake(sheet: Sheet) -> int:
    """Each stand on the table could yet be a point to either side."""
    return sheet.on_table if sheet.safe is None else 0


def outlook(sheet: Sheet, side: Side) -> Outlook:
    if side == "human":
        best = _best_for_humans(sheet)
        most = best.evacuated + best.on_table
        # Breaking the Martians is always worth a draw.
        can_win = most > vp(best, "martian")
    else:
        most, can_win = vp(sheet, side) + sheet.on_table, not sheet.broken(side)
        if can_win and most <= sheet.evacuated:
            return Outlook(most, True, f"needs {sheet.evacuated - most + 1} more infantry")
    return Outlook(most, can_win, "can still win" if can_win else "a draw at best")


def verdict(sheet: Sheet) -> Verdict:
    human, martian = (vp(sheet, side) for side in SIDES)
    if human > martian:
        headline, winner = f"Humans win, {human} to {martian}", "human"
    elif human == martian:
        headline, winner = f"Draw, {human} all", "draw"
    elif sheet.broken("martian"):
        headline, winner = f"Draw: Martians lead {martian} to {human} but broke", "draw"
    else:
        headline, winner = f"Martians win, {martian} to {human}", "martian"
    working = list(_working(sheet))
    bases = tuple(dict.fromkeys(basis for _, basis in working))
    return Verdict(headline, tuple(starmap(marked, working)), winner, bases)


def _only_captives(sheet: Sheet) -> bool:
    return sheet.rules.human_break == "captives" and sheet.broken("human")


def _best_for_humans(sheet: Sheet) -> Sheet:
    """Every gatherer is brought down; and they break, in case that lowers the Martian score."""
    for key in GATHERERS:
        if not sheet.tripods[key].fallen:
            sheet = sheet.with_fall(key, "down")
    return sheet.with_losses("human", sheet.break_point("human"))


def _working(sheet: Sheet) -> Iterator[tuple[str, Basis]]:
    human, martian = (vp(sheet, side) for side in SIDES)
    safe = sheet.safe or 0
    pairs = f"{some(safe // SAFE_PER_VP, 'safe pair')}, from {some(safe, 'stand')} {SAFE}"
    yield f"Humans {human}: {sheet.evacuated} evacuated + {pairs}.", Basis.ARTICLE
    if safe % SAFE_PER_VP:
        yield "The odd safe stand scores nothing.", Basis.READING
    taken = f"{some(sheet.captured, 'civilian')} and {sheet.infantry_captured} infantry captured"
    if not _only_captives(sheet):
        taken += f" + {some(sheet.killed, 'civilian')} killed"
    yield f"Martians {martian}: {taken}.", Basis.ARTICLE
    for key in GATHERERS:
        tripod = sheet.tripods[key]
        if tripod.fallen == "exploded" and (tripod.civilians or tripod.infantry):
            yield f"{TRIPODS[key]} exploded. {fate_in_explosion(sheet, key)}.", Basis.READING
    losses = (f"{ARMIES[s].name} {sheet.lost(s)} (break at {sheet.break_point(s)})" for s in SIDES)
    yield f"Units lost: {', '.join(losses)}.", Basis.PARENT if sheet.any_broken else Basis.ARTICLE
    if _only_captives(sheet):
        yield "The humans broke, so only captives score for the Martians.", Basis.RULING
    elif sheet.broken("human"):
        yield "The humans broke, but the higher score still wins.", Basis.READING
    if sheet.broken("martian") and martian >= human:
        yield "The Martians broke, so they get a draw at best.", Basis.ARTICLE
    if human == martian:
        yield "Level scores are a draw.", Basis.READING


def fate_in_explosion(sheet: Sheet, key: str) -> str:
    tripod = sheet.tripods[key]
    if sheet.rules.exploded == "captured":
        return f"Still scored as captives: {tripod.load}"
    fates = []
    if tripod.civilians:
        fates.append(f"Counted as killed: {some(tripod.civilians, 'civilian stand')}")
    if tripod.infantry:
        fates.append(f"Not scored: {tripod.infantry} infantry")
    return ". ".join(fates)
