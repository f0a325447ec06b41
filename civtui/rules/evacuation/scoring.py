"""The score, what each side can still reach, and the verdict."""

from collections.abc import Iterator
from typing import NamedTuple

from civtui.core.game import Verdict
from civtui.core.words import some
from civtui.rules.evacuation.sheet import ARMIES, GATHERERS, SIDES, Sheet, Side

SAFE_PER_VP = 2


class Outlook(NamedTuple):
    """A side's best case. It knows nothing of distances, or of the turns left."""

    most: int  # for the Martians, with no more infantry captured
    can_win: bool
    words: str


def itemised(sheet: Sheet, side: Side) -> list[tuple[str, int]]:
    if side == "human":
        safe = (
            "for safe pairs so far"
            if sheet.safe is None
            else f"for {some(sheet.safe, 'safe stand')}"
        )
        return [("for stands evacuated", sheet.evacuated), (safe, (sheet.safe or 0) // SAFE_PER_VP)]
    killed = ("for civilians killed", sheet.killed)
    return [
        ("for civilians captured", sheet.captured),
        ("for infantry captured", sheet.infantry_captured),
        (f"for {sheet.killed} killed: left out", 0) if _only_captives(sheet) else killed,
    ]


def vp(sheet: Sheet, side: Side) -> int:
    return sum(points for _, points in itemised(sheet, side))


def tally(sheet: Sheet) -> str:
    return ", ".join(f"{ARMIES[side].name} {vp(sheet, side)}" for side in SIDES)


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
    working = tuple(_working(sheet))
    if human > martian:
        return Verdict(f"Humans win, {human} to {martian}", working, "human")
    if human == martian:
        level = "Level scores are a draw (our reading)."
        return Verdict(f"Draw, {human} all", (*working, level), "draw")
    if sheet.broken("martian"):
        return Verdict(f"Draw: Martians lead {martian} to {human} but broke", working, "draw")
    return Verdict(f"Martians win, {martian} to {human}", working, "martian")


def _only_captives(sheet: Sheet) -> bool:
    return sheet.rules.human_break == "captives" and sheet.broken("human")


def _best_for_humans(sheet: Sheet) -> Sheet:
    """Every gatherer is brought down; and they break, in case that lowers the Martian score."""
    for key in GATHERERS:
        if not sheet.tripods[key].fallen:
            sheet = sheet.with_fall(key, "down")
    return sheet.with_losses("human", ARMIES["human"].breaks_at)


def _working(sheet: Sheet) -> Iterator[str]:
    safe = sheet.safe or 0
    yield (
        f"Humans {vp(sheet, 'human')}: {sheet.evacuated} evacuated + "
        f"{some(safe // SAFE_PER_VP, 'safe pair')}, from {some(safe, 'stand')} "
        '12" or more from every tripod.'
    )
    if safe % SAFE_PER_VP:
        yield "The odd safe stand scores nothing (our reading)."
    yield (
        f"Martians {vp(sheet, 'martian')}: {some(sheet.captured, 'civilian')} and "
        f"{sheet.infantry_captured} infantry captured"
        + f" + {some(sheet.killed, 'civilian')} killed" * (not _only_captives(sheet))
        + "."
    )
    yield from _explosions(sheet)
    losses = (f"{ARMIES[s].name} {sheet.lost(s)} (break at {ARMIES[s].breaks_at})" for s in SIDES)
    yield f"Units lost: {', '.join(losses)}."
    if _only_captives(sheet):
        yield f"The humans broke, so the {sheet.killed} killed are left out (rule human-break)."
    elif sheet.broken("human"):
        yield "The humans broke, but the higher score still wins (our reading)."
    if sheet.broken("martian") and vp(sheet, "martian") >= vp(sheet, "human"):
        yield "The Martians broke, so they get a draw at best."


def _explosions(sheet: Sheet) -> Iterator[str]:
    for key in GATHERERS:
        tripod = sheet.tripods[key]
        if tripod.fallen == "exploded" and (tripod.civilians or tripod.infantry):
            yield f"{key} exploded. {fate_in_explosion(sheet, key)} (our reading)."


def fate_in_explosion(sheet: Sheet, key: str) -> str:
    tripod = sheet.tripods[key]
    civilians, infantry = some(tripod.civilians, "civilian"), f"{tripod.infantry} infantry"
    if sheet.rules.exploded == "captured":
        return f"Still scored as captives: {civilians}, {infantry}"
    return f"Counted as killed: {civilians}. Not scored: {infantry}"
