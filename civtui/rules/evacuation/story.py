"""Evacuation in the battle report."""

from collections.abc import Iterator, Mapping

from civtui.core.happenings import Happening, counted
from civtui.core.words import listed
from civtui.rules.evacuation.sheet import Sheet
from civtui.rules.evacuation.troops import ARMIES, SIDES, TRIPODS

CAUSES: Mapping[str, str] = {
    "down": "Tripod {TRIPOD} is brought down.",
    "explode": "Tripod {TRIPOD} explodes.",
}


def happenings(before: Sheet, after: Sheet) -> Iterator[Happening]:
    yield from _losses(before, after)
    yield from _captives(before, after)
    killed = after.killed_outright - before.killed_outright
    yield from counted(killed, "stand is killed.", "stands are killed.", lost=1)
    evacuated = after.evacuated - before.evacuated
    yield from counted(evacuated, "stand gets away.", "stands get away.", saved=1)
    safe = (after.safe or 0) - (before.safe or 0)
    yield from counted(
        safe, "stand ends clear of the tripods.", "stands end clear of the tripods.", saved=1
    )
    for side in SIDES:
        if after.broken(side) and not before.broken(side):
            yield Happening(f"The {ARMIES[side].name} break.")


def _losses(before: Sheet, after: Sheet) -> Iterator[Happening]:
    for side, army in ARMIES.items():
        lead = f"The {army.name} lose"
        for troops in army.troops:
            lost = after.casualties(troops) - before.casualties(troops)
            yield from counted(lost, f"{troops.name}.", f"{troops.plural}.", lead=lead)
        others = after.others_lost[side] - before.others_lost[side]
        yield from counted(others, "unit.", "units.", lead=lead)


def _captives(before: Sheet, after: Sheet) -> Iterator[Happening]:
    def held(sheet: Sheet, key: str) -> int:
        return sheet.tripods[key].civilians + sheet.tripods[key].infantry

    takers = [name for key, name in TRIPODS.items() if held(after, key) > held(before, key)]
    lead = f"{listed(takers)} {'take' if takers[1:] else 'takes'}"
    blown_up = after.killed_in_explosions - before.killed_in_explosions
    civilians = after.captured - before.captured + blown_up
    infantry = after.infantry_captured - before.infantry_captured
    if civilians > 0:
        yield from counted(
            civilians, "stand of civilians.", "stands of civilians.", lead=lead, lost=1
        )
    else:
        yield from counted(-civilians, "stand is freed.", "stands are freed.", lost=-1)
    if infantry > 0:
        yield from counted(infantry, "infantry element.", "infantry elements.", lead=lead)
    else:
        yield from counted(-infantry, "infantry captive is gone.", "infantry captives are gone.")
    yield from counted(blown_up, "captive stand dies in it.", "captive stands die in it.")
    if takers and not (civilians or infantry):
        yield Happening(f"{lead} over a gatherer's captives.")
