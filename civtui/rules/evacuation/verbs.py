"""The kinds of argument in Evacuation, and the checks that its verbs share."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from attrs import evolve

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.roster import add_marks
from civtui.core.verbs import Verbs
from civtui.core.words import fold, look_up, nearest, quote, some
from civtui.rules.evacuation.sheet import Rules, Sheet, Unit
from civtui.rules.evacuation.troops import (
    ARMIES,
    GATHERERS,
    HARVESTER,
    SIDES,
    TRIPODS,
    TROOPS,
    Side,
    Troops,
)

ESCORTED, UNESCORTED, INFANTRY = "e", "u", "i"
OTHER_INFANTRY = "others"  # whatever escorts have no name
ASKED = "[how many escorted]"
COLUMN = "COLUMN"  # the kind of thing that all the stands together are
OFFERED = 4  # counts of each kind of stand, in a menu


class Stands(NamedTuple):
    """`2e`, `2u` or `2i`; or a bare `2`, which is civilians of either kind."""

    number: int = 1
    kind: str = ""


def of_kind(stands: Stands | None, kind: str | None) -> Stands:
    """`2 escorted` is `2e` spelled out."""
    stands = stands or Stands()
    return stands._replace(kind=kind[0]) if kind else stands


def up_to(what: str, most: Callable[[Sheet], int]) -> args.Arg:
    """A count, with the first few that are possible as its suggestions."""
    return args.number(
        what, 1, suggest=lambda sheet: map(str, range(1, min(most(sheet), args.OFFERED) + 1))
    )


_COUNT = args.number("how many stands", 1)


def _in_words(stands: Stands) -> str:
    kinds = {ESCORTED: "escorted", UNESCORTED: "unescorted", INFANTRY: "infantry"}
    return f"{stands.number} {kinds.get(stands.kind, '')}".strip()


def _stands(what: str, *kinds: str) -> args.Arg:
    def read(word: str) -> Stands | None:
        found = re.fullmatch(r"([+-]?[0-9]+)?([eui]?)", word.casefold())
        return Stands(_COUNT.read(found[1] or "1"), found[2]) if word and found else None

    def suggest(sheet: Sheet) -> Iterator[str]:
        there = {UNESCORTED: sheet.unescorted, ESCORTED: sheet.escorted, INFANTRY: OFFERED}
        for kind in kinds:
            yield from (f"{count}{kind}" for count in range(1, min(there[kind], OFFERED) + 1))

    return args.Arg(what, read, suggest, digits=True, label=_in_words, asks="how many")


def _standing(*keys: str, kind: str) -> args.Arg:
    return args.choice(
        *keys,
        also={"harvester": HARVESTER} if HARVESTER in keys else {},
        suggest=lambda sheet: [key for key in keys if not sheet.tripods[key].fallen],
        kind=kind,
    )._replace(label=TRIPODS.__getitem__, asks="which tripod")


_SPELLINGS = {spelling: troops for troops in TROOPS.values() for spelling in troops.spellings}


def troops_arg(offered: Callable[[Sheet, Troops], bool]) -> args.Arg:
    return args.Arg(
        "a kind of troops, such as cavalry or scout",
        lambda words: _SPELLINGS.get(words.casefold()),
        lambda sheet: [key for key, troops in TROOPS.items() if offered(sheet, troops)],
        span=max(len(spelling.split()) for spelling in _SPELLINGS),
        label=lambda troops: troops.name,
        asks="which troops",
    )


def is_reserved(name: str) -> bool:
    """Whether a line would take it for something else."""
    return fold(name) in (*_SPELLINGS, *TRIPODS, *SIDES, OTHER_INFANTRY) or name.isdecimal()


def _units(sheet: Sheet) -> list[str]:
    return [unit.name for unit in sheet.units_named.values() if unit.left]


def _markable(sheet: Sheet, word: str) -> args.Named | None:
    key = fold(word)
    if troops := _SPELLINGS.get(key):
        key = troops.tripods[0] if len(troops.tripods) == 1 else troops.key
    return args.Named(str, key) if key in (*TRIPODS, *TROOPS) else _A_UNIT(sheet, word)


_A_UNIT = args.among(lambda sheet: sheet.units_named)
_UNIT = args.name("a named unit", _units, finds=_A_UNIT)._replace(asks="which unit")
_MARKABLE = args.name(
    "a unit or a tripod",
    lambda sheet: [*_units(sheet), *TRIPODS],
    kind="UNIT GATHERER HARVESTER",
    finds=_markable,
)
_KINDS = {
    "UNIT": _UNIT._replace(
        read=lambda word: None if is_reserved(word) else _UNIT.read(word), left_out="other infantry"
    ),
    "UNITS": args.number("how many units", 1, suggest=lambda _: ("1", "2", "3", "4")),
    "STANDS": _stands("stands (u unescorted, e escorted)", UNESCORTED, ESCORTED),
    "CAPTIVES": _stands(
        "stands (u unescorted, e escorted, i infantry)", UNESCORTED, ESCORTED, INFANTRY
    ),
    "KIND": args.choice("escorted", "unescorted", "infantry")._replace(
        what="their kind spelled out", offered=False
    ),
    "TRIPOD": _standing(*TRIPODS, kind="GATHERER HARVESTER"),
    "GATHERER": _standing(*GATHERERS, kind="GATHERER"),
    "TROOPS": troops_arg(lambda _, troops: not troops.tripods),
    "g1|g2|h": args.choice(*TRIPODS, kind="GATHERER HARVESTER")._replace(label=TRIPODS.__getitem__),
    "human|martian": args.choice(
        *SIDES, also={"humans": "human", "martians": "martian"}, kind="ARMY"
    ),
}
VERBS = Verbs(Basis.ARTICLE, leading=2, **_KINDS)
VERBS.add_rules(Rules)
add_marks(VERBS, "NAME", _MARKABLE)


def unit_called(sheet: Sheet, name: str) -> Unit:
    if unit := look_up(name, sheet.units_named):
        return unit
    close = nearest(name, (each.name for each in sheet.units_named.values()))
    raise Refused(f"No unit is called “{name}”.{close}", f"To name one: unit {quote(name)} TROOPS")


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
    if sheet.lost(side) <= sheet.units(side):
        return None
    units = some(sheet.units(side), "unit")
    return f"The {ARMIES[side].name} have {units}, and that makes {sheet.lost(side)} lost."


def accounted_for(sheet: Sheet) -> Sheet:
    """The unescorted make up any difference, and then the escorted."""
    if sheet.stands > args.ROLL_LIMIT:
        raise Refused(f"A column holds at most {args.ROLL_LIMIT:,} stands. Give fewer.")
    if sheet.on_table < 0:
        raise Refused(
            f"That has {sheet.stands - sheet.on_table} stands off the table, from a column of "
            f"{sheet.stands}. Lower another count first, or lengthen it: set stands COUNT"
        )
    sheet = evolve(sheet, escorted=min(sheet.escorted, sheet.on_table))
    for unit in reversed(sheet.escorts):  # the unnamed have given up theirs first
        if (excess := -sheet.with_unnamed_escorts) > 0:
            sheet = sheet.with_unit(evolve(unit, escorting=max(0, unit.escorting - excess)))
    return sheet
