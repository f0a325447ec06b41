"""The kinds of argument in Evacuation, and the verbs that correct its sheet."""

import re
from typing import Literal, NamedTuple

from attrs import evolve

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.verbs import Verbs
from civtui.core.words import some
from civtui.rules.evacuation.sheet import ARMIES, GATHERERS, TRIPODS, Fall, Rules, Sheet, Side

ESCORTED, UNESCORTED, INFANTRY = "e", "u", "i"
ASKED = "[how many escorted]"


class Stands(NamedTuple):
    """`2e`, `2u` or `2i`; or a bare `2`, which is civilians of either kind."""

    number: int = 1
    kind: str = ""


def of_kind(stands: Stands | None, kind: str | None) -> Stands:
    """`2 escorted` is `2e` spelled out."""
    stands = stands or Stands()
    return stands._replace(kind=kind[0]) if kind else stands


_COUNT = args.number("how many stands", 1, suggest=lambda _: ("1", "2", "3"))


def _stands(what: str, *examples: str) -> args.Arg:
    def read(word: str) -> Stands | None:
        found = re.fullmatch(r"([+-]?[0-9]+)?([eui]?)", word.casefold())
        return Stands(_COUNT.read(found[1] or "1"), found[2]) if word and found else None

    return args.Arg(what, read, lambda _: examples)


def _standing(*keys: str) -> args.Arg:
    spelled_out = {"harvester": "h"} if "h" in keys else {}
    return args.choice(*keys, also=spelled_out)._replace(
        suggest=lambda sheet: [key for key in keys if not sheet.tripods[key].fallen]
    )


VERBS = Verbs(
    Basis.ARTICLE,
    N=_COUNT,
    UNITS=args.number("how many units", 1, suggest=lambda _: ("1", "2")),
    STANDS=_stands("stands: 2, or 2e if escorted, 2u if not", "1u", "1e", "2u", "2e"),
    CAPTIVES=_stands("stands: 2, 2e if escorted, 2u if not, 2i if infantry", "1u", "1e", "1i"),
    KIND=args.choice("escorted", "unescorted", "infantry"),
    TRIPOD=_standing(*TRIPODS),
    GATHERER=_standing(*GATHERERS),
)
VERBS.add_rules(Rules)
VERBS.add_setters(rolled="Correct how many stands have rolled to move this turn")


@VERBS.correction("set stands COUNT", "Correct the size of the whole column, at first 30")
def set_stands(sheet: Sheet, _: Table, count: int) -> Sheet:
    return _accounted_for(evolve(sheet, stands=count))


@VERBS.correction(
    "set on-table COUNT", "Correct the stands on the table; the column grows or shrinks"
)
def set_on_table(sheet: Sheet, table: Table, count: int) -> Sheet:
    return set_stands(sheet, table, sheet.stands + count - sheet.on_table)


@VERBS.correction("set escorted COUNT", "Correct how many of the stands on the table are escorted")
def set_escorted(sheet: Sheet, _: Table, count: int) -> Sheet:
    return evolve(sheet, escorted=available(sheet, Stands(count)))


@VERBS.correction("set evacuated COUNT", "Correct the evacuated; the table makes up the difference")
def set_evacuated(sheet: Sheet, _: Table, count: int) -> Sheet:
    return _accounted_for(evolve(sheet, evacuated=count))


@VERBS.correction("set killed COUNT", "Correct the killed; the table makes up the difference")
def set_killed(sheet: Sheet, _: Table, count: int) -> Sheet:
    if count < sheet.killed_in_explosions:
        raise Refused(
            f"{sheet.killed_in_explosions} died in an exploding gatherer. "
            "Correct that first: set tripod TRIPOD civilians COUNT"
        )
    return _accounted_for(evolve(sheet, killed_outright=count - sheet.killed_in_explosions))


@VERBS.correction("set safe COUNT", 'Correct how many stands ended 12" or more from every tripod')
def set_safe(sheet: Sheet, _: Table, count: int) -> Sheet:
    if sheet.safe is None:
        raise Refused("Safe stands are counted when the game is scored. To score it now: end")
    return evolve(sheet, safe=available(sheet, Stands(count)))


@VERBS.correction("set tripod g1|g2|h civilians|infantry COUNT", "Correct a tripod's captives")
def set_captives(sheet: Sheet, _: Table, key: str, kind: str, count: int) -> Sheet:
    if count and key in GATHERERS and sheet.tripods[key].fallen == "down":
        raise Refused(f"{TRIPODS[key]} is down, so holds nobody. If not: set tripod {key} standing")
    return _accounted_for(sheet.with_tripod(key, **{kind: count}))


@VERBS.correction(
    "set tripod g1|g2|h standing|down|exploded",
    "Correct whether a tripod has fallen",
    id="set tripod fallen",
)
def set_fallen(sheet: Sheet, table: Table, key: str, state: Fall | Literal["standing"]) -> Sheet:
    return _mustered(sheet.with_fall(key, None if state == "standing" else state), table, "martian")


@VERBS.correction("set lost human|martian COUNT", "Correct the units lost, fallen tripods included")
def set_lost(sheet: Sheet, table: Table, side: Side, count: int) -> Sheet:
    after = sheet.with_losses(side, count - sheet.lost(side))
    if after.others_lost[side] < 0:
        fallen = some(sheet.lost(side) - sheet.others_lost[side], "fallen tripod")
        raise Refused(f"The count includes {fallen}. If that is wrong: set tripod TRIPOD standing")
    return _mustered(after, table, side)


def available(sheet: Sheet, stands: Stands) -> int:
    there, which = {
        ESCORTED: (sheet.escorted, "escorted stand"),
        UNESCORTED: (sheet.unescorted, "unescorted stand"),
    }.get(stands.kind, (sheet.on_table, "stand"))
    if stands.number > there:
        raise Refused(
            f"The table has {some(there, which)}, not {stands.number}. "
            f"If my count is wrong, type: set {'escorted' if stands.kind else 'on-table'} COUNT"
        )
    return stands.number


def too_many_lost(sheet: Sheet, side: Side) -> str | None:
    army = ARMIES[side]
    if sheet.lost(side) <= army.units:
        return None
    return f"The {army.name} have {army.units} units, and that makes {sheet.lost(side)} lost."


def _mustered(sheet: Sheet, table: Table, side: Side) -> Sheet:
    if fault := too_many_lost(sheet, side):
        table.warn(fault)
    return sheet


def _accounted_for(sheet: Sheet) -> Sheet:
    """The unescorted make up any difference, and then the escorted."""
    if sheet.stands > args.ROLL_LIMIT:
        raise Refused(f"A column holds at most {args.ROLL_LIMIT:,} stands. Give fewer.")
    if sheet.on_table < 0:
        raise Refused(
            f"That has {sheet.stands - sheet.on_table} stands off the table, from a column of "
            f"{sheet.stands}. Lower another count first, or lengthen it: set stands COUNT"
        )
    return evolve(sheet, escorted=min(sheet.escorted, sheet.on_table))
