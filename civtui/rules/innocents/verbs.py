"""The kinds of argument in Innocents, and finding what they name."""

import re
from collections.abc import Iterable, Mapping

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.roster import add_marks
from civtui.core.verbs import Verbs
from civtui.core.words import fold, look_up, nearest, quote
from civtui.rules.innocents.sheet import (
    LEADERSHIP,
    RATES,
    SIDES,
    TENTHS,
    Objective,
    Rules,
    Sheet,
    Unit,
)

USUAL_VP = (0, 1, 2, 3, 4, 5, 10)
FEW = 8  # civilians, offered as buttons

# For a game played without typing.
DEFENDERS = ("Militia", "Infantry", "Rangers", "Hussars", "Captain", "Sniper", "Medic", "Walker")
RAIDERS = ("Raiders", "Stalkers", "Gunners", "Brutes", "Warlord", "Scouts", "Beast", "Flyer")
FIGURES = ("Civilian", "Civilians", "Hero", "Trooper", "Squad")
PLACES = ("Bank", "City Hall", "News Station", "Hospital", "Depot", "Bridge")


def _unused(names: Iterable[str], taken: Mapping[str, object]) -> list[str]:
    return [name for name in names if fold(name) not in taken]


def few(sheet: Sheet) -> range:
    return range(1, min(sheet.on_table, FEW) + 1)


def near(asks: str) -> args.Arg:
    return _CIVILIANS._replace(asks=asks)


def _units(sheet: Sheet) -> list[str]:
    return [unit.name for unit in sheet.units.values()]


def _objectives(sheet: Sheet) -> list[str]:
    return [objective.name for objective in sheet.objectives.values()]


def travellers(sheet: Sheet) -> list[str]:
    return [traveller.name for traveller in sheet.sewers.values()]


def _figures(sheet: Sheet) -> list[str]:
    fighting = (unit.name for unit in sheet.units.values() if unit.fighting)
    return list(dict.fromkeys((*sheet.under_cover, *fighting, *FIGURES)))


def _read_tenths(word: str) -> int | None:
    found = re.fullmatch(r"([0-9]{1,5})(?:\.([0-9]))?", word)
    return int(found[1]) * TENTHS + int(found[2] or 0) if found else None


def _usual_vp(_sheet: Sheet) -> Iterable[str]:
    return map(str, USUAL_VP[1:])


def _usual_costs(_sheet: Sheet) -> Iterable[str]:
    return map(str, range(50, 301, 50))


_CIVILIANS = args.number("how many civilians", 1, suggest=lambda sheet: map(str, few(sheet)))
_A_UNIT = args.among(lambda sheet: sheet.units)
VICTORY_POINTS = args.number("victory points", 0, suggest=_usual_vp)._replace(left_out="not known")
NEW_DEFENDER = args.name("the unit's name", lambda s: _unused(DEFENDERS, s.units), kind="NEW")
NEW_RAIDER = args.name("the unit's name", lambda s: _unused(RAIDERS, s.units), kind="NEW")
NEW_OBJECTIVE = args.name("its name", lambda s: _unused(PLACES, s.objectives), kind="NEW")
_FIGURE = args.name("a name for the figure or squad", _figures, kind="FIGURE UNIT", finds=_A_UNIT)
TRAVELLER = args.name("a figure in the sewers", travellers, kind="FIGURE UNIT", finds=_A_UNIT)

VERBS = Verbs(
    Basis.ARTICLE,
    leading=2,
    N=_CIVILIANS,
    NAME=_FIGURE,
    UNIT=args.name("a unit on either roster", _units, finds=_A_UNIT)._replace(asks="which unit"),
    OBJECTIVE=args.name(
        "an objective", _objectives, finds=args.among(lambda sheet: sheet.objectives)
    ),
    COST=args.number("its cost in the army list", 0, suggest=_usual_costs),
    PRICE=args.Arg("a price such as 39.4", _read_tenths, _usual_costs, digits=True),
    TURN=args.number(
        "the turn it arrives", 1, suggest=lambda _: map(str, RATES), kind="ARRIVAL"
    )._replace(label="turn {}".format),
    LD=LEADERSHIP._replace(left_out="a civilian's"),
    VP=VICTORY_POINTS,
    POINTS=args.number("points, plus or minus", -args.COUNT_LIMIT, suggest=_usual_vp),
    **{
        "alpha|bravo": args.choice(*SIDES, kind="ALPHA BRAVO")._replace(label=str.title),
        "alpha|bravo|nobody": args.choice(*SIDES, "nobody", kind="ALPHA BRAVO")._replace(
            label=str.title
        ),
    },
)
VERBS.add_rules(Rules)
add_marks(VERBS, "NAME", _FIGURE)


def unit_called(sheet: Sheet, name: str) -> Unit:
    if unit := look_up(name, sheet.units):
        return unit
    raise Refused(
        f"Neither side has a unit called “{name}”.{nearest(name, _units(sheet))}",
        f"Add it with buy {quote(name)} COST for Bravo, or enlist for Alpha.",
    )


def objective_called(sheet: Sheet, name: str) -> Objective:
    if objective := look_up(name, sheet.objectives):
        return objective
    raise Refused(
        f"No objective is called “{name}”.{nearest(name, _objectives(sheet))}",
        f"To nominate it: objective {quote(name)} VP",
    )
