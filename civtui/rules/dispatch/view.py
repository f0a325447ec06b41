"""This rule set's part of the JSON view."""

from typing import Any

from attrs import asdict

from civtui.core.game import Verdict
from civtui.rules.dispatch import squares
from civtui.rules.dispatch.callout import outcome
from civtui.rules.dispatch.callout.tests import tests_due
from civtui.rules.dispatch.plan.walls import walls_of
from civtui.rules.dispatch.sheet import AIR, Figure, Sheet


def view(sheet: Sheet, verdict: Verdict | None) -> dict[str, Any]:
    walls = walls_of(sheet)
    return {
        "fires": {
            str(number): {
                "rep": fire.rep,
                "bank": fire.bank,
                "square": fire.square,
                "room": _room(sheet, fire.room),
                "fought": fire.fought,
            }
            for number, fire in sheet.patches
        },
        "burning": len(sheet.fires),
        "fires_out": sheet.fires_out,
        "rooms": {
            room.name.lower(): {
                "smoke": room.smoke,
                "closed": room.closed,
                "area": str(room.area) if room.area else None,
            }
            for room in sheet.rooms.values()
        },
        "doors": {
            side: barrier
            for side in sheet.sections
            if (barrier := walls.between(*squares.read_side(side))) not in (None, "wall")
        },
        "figures": {
            figure.name.lower(): _figure(figure, _room(sheet, walls.room_of(figure)))
            for figure in sheet.people
        },
        "due": sorted(due.line.lower() for due in tests_due(sheet)),
        "rescued": sheet.rescued,
        "critical": sheet.critical,
        "dead": sheet.dead,
        "objective": _objective(sheet, verdict),
        "station": asdict(sheet.station)
        | {"kit": list(sheet.station.kit), "medals": list(sheet.station.medals)},
        "careers": {
            career.name.lower(): asdict(career, filter=lambda field, _: field.name != "name")
            for career in sheet.careers.values()
        },
    }


def _room(sheet: Sheet, key: str | None) -> str | None:
    return sheet.rooms[key].name.lower() if key else None


def _figure(figure: Figure, room: str | None) -> dict[str, Any]:
    return {
        "rep": figure.rep,
        "role": figure.role,
        "status": figure.status,
        "gear": figure.gear,
        "carrier": figure.carrier.lower() if figure.carrier else None,
        "safe": figure.safe,
        "square": squares.spell(*figure.square) if figure.square else None,
        "room": room,
        "acted": figure.acted,
        "hose": figure.hose,
        "pinned": figure.pinned,
        "air": AIR - figure.choked,
        "unconfirmed": figure.unconfirmed,
        "order": figure.order and f"{figure.order.job} {figure.order.target}".lower(),
    }


def _objective(sheet: Sheet, verdict: Verdict | None) -> dict[str, Any] | None:
    if not (objective := sheet.objective):
        return None
    call = objective.call
    return {
        "save": objective.save,
        "safety": str(objective.safety),
        "last_turn": objective.last_turn,
        "douse": objective.douse,
        "guard": _room(sheet, objective.guard),
        "strength": sheet.incident and sheet.incident.strength,
        "met": outcome.met(sheet),
        "grade": outcome.grade(sheet) if verdict else None,
        "level": call.level if call else None,
        "kind": call.kind if call else None,
        "code": call.code if call else None,
    }
