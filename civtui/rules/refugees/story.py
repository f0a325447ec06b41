"""Refugees in the battle report."""

from collections.abc import Iterator

from civtui.core.happenings import Happening, counted
from civtui.core.words import listed, some
from civtui.rules.refugees.sheet import Sheet, Truck

CAUSES = {
    "attack": "An attack falls on {HEX}.",
    "near": "An attack falls next to truck {TRUCK}.",
    "spill": "An attack falls on truck {TRUCK}'s hex.",
    "target": "Truck {TRUCK} is fired on, which is a war crime.",
    "missile at": "A cruise missile explodes in {HEX}.",
    "missile": "A cruise missile's blast reaches truck {TRUCK}.",
    "crater": "A cruise missile explodes in {HEX}.",
}


def happenings(before: Sheet, after: Sheet) -> Iterator[Happening]:
    yield from map(Happening, _mapped(before, after))
    trucks = [(n, before.trucks.get(n, Truck()), now) for n, now in after.trucks.items()]
    for number, was, now in trucks:
        if where := _journey(was, now):
            yield Happening(f"Truck {number} {where}.")
    yield from _found(before, after)
    some_died = after.dead + after.crew_dead > before.dead + before.crew_dead
    for number, was, now in trucks:
        loaded = max(0, now.refugees - was.refugees)
        yield from counted(loaded, "refugee.", "refugees.", lead=f"Truck {number} loads")
        if fate := _fate(was, now, some_died):
            yield Happening(f"Truck {number} {fate}.")
    yield from counted(after.dead - before.dead, "refugee dies.", "refugees die.", lost=1)
    yield from counted(after.crew_dead - before.crew_dead, "worker dies.", "workers die.")
    saved = after.rescued - before.rescued
    yield from counted(saved, "refugee is saved.", "refugees are saved.", saved=1)
    yield from map(Happening, _closures(before, after))


def _mapped(before: Sheet, after: Sheet) -> Iterator[str]:
    yield from (f"A camp is set up in {hex}." for hex in after.camps if hex not in before.camps)
    yield from (f"The camp in {hex} is gone." for hex in before.camps if hex not in after.camps)
    if after.town_hexes != before.town_hexes:
        yield f"The map has {some(len(after.town_hexes), 'town hex', 'town hexes')}."


def _journey(was: Truck, now: Truck) -> str:
    if now.at_camp:
        return "reaches camp" if not was.at_camp or was.hex not in (None, now.hex) else ""
    return f"drives to {now.hex}" if now.hex and now.hex != was.hex else ""


def _found(before: Sheet, after: Sheet) -> Iterator[Happening]:
    towns = [t.name for key, t in after.towns.items() if not (t.nearest or key in before.towns)]
    where, found = f" in {listed(towns)}" if towns else "", after.found - before.found
    yield from counted(found, f"refugee is found{where}.", f"refugees are found{where}.")
    if towns and not found:
        yield Happening(f"Nobody is found{where}.")


def _fate(was: Truck, now: Truck, some_died: bool) -> str:
    if now.destroyed != was.destroyed:
        return "is destroyed" if now.destroyed else "is back on the road"
    if now.held != was.held:
        return f"is {now.held or 'let go'}"
    has_unloaded = now.stopped == "unloading" != was.stopped
    if some_died and now.crew + now.refugees < was.crew + was.refugees and not has_unloaded:
        return "is hit" if now.crew else "is hit, and left with no crew"
    return "has a crew again" if now.crew and not was.crew else ""


def _closures(before: Sheet, after: Sheet) -> Iterator[str]:
    was, now = before.closed, after.closed
    if craters := [hex for hex in after.craters if hex not in before.craters]:
        yield f"A crater closes {listed(craters)} and the hexes around it."
    elif closed := [hex for hex in now if hex not in was]:
        yield f"Radiation closes {listed(closed)}."
    if opened := [hex for hex in was if hex not in now]:
        yield f"Trucks can use {listed(opened)} again."
    already = {town.name for town in before.cut_off}
    if cut_off := [town for town in after.cut_off if town.name not in already]:
        yield f"That cuts off {listed(f'{town.waiting} in {town.name}' for town in cut_off)}."
