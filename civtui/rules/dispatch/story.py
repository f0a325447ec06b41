"""Emergency Dispatch in the battle report."""

from collections.abc import Iterator

from civtui.core.happenings import Happening, named
from civtui.core.words import listed, some
from civtui.rules.dispatch import notes
from civtui.rules.dispatch.plan.walls import BURNS_TO_BREACH
from civtui.rules.dispatch.sheet import Figure, Fire, Sheet

CAUSES = {
    "burn": "Fire {FIRE} attacks {WHO}.",
    "smoke": "{WHO} breathes smoke.",
    "approach": "{WHO} faces fire {FIRE}.",
    "see": "{WHO} sees fire {FIRE}.",
    "tests": "Fire and smoke take their toll.",
    "treat": "{MEDIC} treats {WHO}.",
    "rally": "{RESCUER} calls to {WHO}.",
    "cut": "{RESCUER} works to free {WHO}.",
}
NAMED = 6  # patches; more are only counted


def happenings(before: Sheet, after: Sheet) -> Iterator[Happening]:
    call = after.objective and after.objective.call
    if call and call != (before.objective and before.objective.call):
        yield Happening(f"{call.title}: “{call.message}”")
    else:
        yield from _arrivals(before, after)
        yield from map(Happening, (*_fires(before, after), *_building(before, after)))
        yield from map(Happening, _moves(before, after))
    yield from _fates(before, after)


def _arrivals(before: Sheet, after: Sheet) -> Iterator[Happening]:
    for key, room in after.rooms.items():
        if key not in before.rooms or before.rooms[key].area != room.area:
            yield named(room.name, "as a room.", "as rooms.", lead="The plan shows")
    for figure in (each for key, each in after.figures.items() if key not in before.figures):
        if figure.crew:
            yield named(figure.name, "joins the crew.", "join the crew.")
        else:
            yield named(figure.name, "is at the scene.", "are at the scene.")


def _fires(before: Sheet, after: Sheet) -> Iterator[str]:
    was, now = before.fires, after.fires
    if new := {n: fire for n, fire in now.items() if n not in was}:
        spreads = any(fire.blaze == old.blaze for fire in new.values() for old in was.values())
        yield f"Fire {'spreads' if spreads and after.opening else 'breaks out'}: {_patches(new)}."
    kept = {n: fire for n, fire in now.items() if n in was}
    if grown := {n: fire for n, fire in kept.items() if fire.rep > was[n].rep}:
        yield f"The fire grows: {_patches(grown)}."
    had_acted = {figure.name for figure in before.people if figure.acted}
    fighters = [each.name for each in after.people if each.acted and each.name not in had_acted]
    by = f" by {listed(fighters)}" if fighters else ""
    if lowered := {n: fire for n, fire in kept.items() if fire.rep < was[n].rep}:
        yield f"The fire is beaten down{by}: {_patches(lowered)}."
    if gone := [n for n in was if n not in now]:
        fires = f"Fires {listed(gone)} are" if gone[1:] else f"Fire {gone[0]} is"
        yield f"{fires} {f'put out{by}' if after.fires_out > before.fires_out else 'taken off'}."
    if moved := {n: fire for n, fire in kept.items() if fire.spot != was[n].spot}:
        yield f"The fire lies elsewhere: {_patches(moved)}."


def _patches(fires: dict[int, Fire]) -> str:
    if len(fires) > NAMED:
        return some(len(fires), "patch", "patches")
    return listed(
        f"rep {fire.rep} at {fire.square}" if fire.square else f"fire {number} is rep {fire.rep}"
        for number, fire in fires.items()
    )


def _building(before: Sheet, after: Sheet) -> Iterator[str]:
    for key, room in after.rooms.items():
        was = before.rooms.get(key)
        if was and was.closed != room.closed:
            yield f"The crew {'shuts' if room.closed else 'opens'} {room.name}."
        if room.smoke != bool(was and was.smoke):
            yield f"Smoke {'fills' if room.smoke else 'clears from'} {room.name}."
    for side, section in after.sections.items():
        had = before.sections[side].burns if side in before.sections else 0
        if section.burns > had:
            harm = "burns through" if section.burns >= BURNS_TO_BREACH else "scorches"
            yield f"Fire {harm} the wall at {side}."


def _moves(before: Sheet, after: Sheet) -> Iterator[str]:
    for key, figure in after.figures.items():
        was, place = before.figures.get(key), notes.place(after, figure)
        if not was:
            continue
        if figure.carrier and figure.carrier != was.carrier:
            yield f"{figure.carrier} picks up {figure.name}."
        elif place and place != notes.place(before, was) and not figure.carrier:
            yield f"{figure.name} goes to {place}."
        if was.pinned and not figure.pinned:
            yield f"{figure.name} is cut free."


def _fates(before: Sheet, after: Sheet) -> Iterator[Happening]:
    for key, figure in (dict(before.figures) | dict(after.figures)).items():
        was, now = before.figures.get(key), after.figures.get(key)
        saved = _is_rescued(now) - _is_rescued(was)
        lost = bool(now and now.dead) - bool(was and was.dead)
        if saved > 0 and now:
            by = f" by {now.rescuer}" if now.rescuer else ""
            yield Happening(f"{now.name} is rescued{by}.", saved=saved, lost=lost)
        elif now and now.status != (was.status if was else "ok"):
            state = "recovers" if now.status == "ok" else f"is {now.state}"
            yield Happening(f"{now.name} {state}.", saved=saved, lost=lost)
        elif saved or lost:
            yield Happening(f"{figure.name} is no longer counted.", saved=saved, lost=lost)


def _is_rescued(figure: Figure | None) -> bool:
    return bool(figure and figure.safe and not figure.dead)
