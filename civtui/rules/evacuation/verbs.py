"""The kinds of argument in Evacuation, and the verbs that correct its sheet."""

import re
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from attrs import evolve

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.verbs import Verbs
from civtui.core.words import listed, some
from civtui.rules.evacuation.sheet import Fall, Rules, Sheet
from civtui.rules.evacuation.troops import (
    ARMIES,
    GATHERERS,
    HARVESTER,
    SIDES,
    TRIPODS,
    TROOPS,
    Side,
    Troops,
    side_of,
)

ESCORTED, UNESCORTED, INFANTRY = "e", "u", "i"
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


_KINDS = {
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
VERBS.add_setters(on=(COLUMN,), rolled="Correct how many stands have rolled to move this turn")


@VERBS.correction(
    "set stands COUNT",
    "Correct the size of the whole column, wherever its stands are",
    does="stands in the whole column[: {COUNT}]",
    on=(COLUMN,),
)
def set_stands(sheet: Sheet, _: Table, count: int) -> Sheet:
    return accounted_for(evolve(sheet, stands=count))


@VERBS.correction(
    "set on-table COUNT",
    "Correct the stands on the table; the column grows or shrinks",
    does="stands on the table[: {COUNT}]",
    on=(COLUMN,),
)
def set_on_table(sheet: Sheet, table: Table, count: int) -> Sheet:
    return set_stands(sheet, table, sheet.stands + count - sheet.on_table)


@VERBS.correction(
    "set escorted COUNT",
    "Correct how many of the stands on the table are escorted",
    does="stands under escort[: {COUNT}]",
    on=(COLUMN,),
)
def set_escorted(sheet: Sheet, _: Table, count: int) -> Sheet:
    return evolve(sheet, escorted=available(sheet, Stands(count)))


@VERBS.correction(
    "set evacuated COUNT",
    "Correct the evacuated; the table makes up the difference",
    does="stands evacuated[: {COUNT}]",
    on=(COLUMN,),
)
def set_evacuated(sheet: Sheet, _: Table, count: int) -> Sheet:
    return accounted_for(evolve(sheet, evacuated=count))


@VERBS.correction(
    "set killed COUNT",
    "Correct the killed; the table makes up the difference",
    does="stands killed[: {COUNT}]",
    on=(COLUMN,),
)
def set_killed(sheet: Sheet, _: Table, count: int) -> Sheet:
    if count < sheet.killed_in_explosions:
        raise Refused(
            f"{sheet.killed_in_explosions} died in an exploding gatherer. "
            "Correct that first: set tripod TRIPOD civilians COUNT"
        )
    return accounted_for(evolve(sheet, killed_outright=count - sheet.killed_in_explosions))


@VERBS.correction(
    "set safe COUNT",
    'Correct how many stands ended 12" or more from every tripod',
    does="stands safe[: {COUNT}]",
    on=(COLUMN,),
)
def set_safe(sheet: Sheet, _: Table, count: int) -> Sheet:
    if sheet.safe is None:
        raise Refused("Safe stands are counted when the game is scored. To score it now: end")
    return evolve(sheet, safe=available(sheet, Stands(count)))


@VERBS.correction(
    "set tripod g1|g2|h civilians|infantry COUNT",
    "Correct a tripod's captives",
    does="the captives of {g1|g2|h:a tripod}[, {civilians|infantry}][: {COUNT}]",
)
def set_captives(sheet: Sheet, _: Table, key: str, kind: str, count: int) -> Sheet:
    if count and key in GATHERERS and sheet.tripods[key].fallen == "down":
        raise Refused(f"{TRIPODS[key]} is down, so holds nobody. If not: set tripod {key} standing")
    return accounted_for(sheet.with_tripod(key, **{kind: count}))


@VERBS.correction(
    "set tripod g1|g2|h standing|down|exploded",
    "Correct whether a tripod has fallen",
    does="whether {g1|g2|h:a tripod} stands[: {standing|down|exploded}]",
    id="set tripod fallen",
)
def set_fallen(sheet: Sheet, table: Table, key: str, state: Fall | Literal["standing"]) -> Sheet:
    return _mustered(sheet.with_fall(key, None if state == "standing" else state), table, "martian")


@VERBS.correction(
    "set lost human|martian COUNT",
    "Correct the units lost, fallen tripods included",
    does="all {human|martian:one army's} units lost[: {COUNT}]",
)
def set_lost(sheet: Sheet, table: Table, side: Side, count: int) -> Sheet:
    after = sheet.with_losses(side, count - sheet.lost(side))
    if after.others_lost[side] < 0:
        named = (
            troops.counted(sheet.casualties(troops))
            for troops in ARMIES[side].troops
            if troops.are_units and sheet.casualties(troops)
        )
        raise Refused(
            f"The count includes {listed(named)}.",
            "Correct those first: set lost TROOPS COUNT, or set tripod TRIPOD standing",
        )
    return _mustered(after, table, side)


@VERBS.correction(
    "set lost TROOPS COUNT",
    "Correct the losses of one kind of troops",
    does="losses of {TROOPS:some troops}[: {COUNT}]",
    id="set lost troops",
)
def set_troops_lost(sheet: Sheet, table: Table, troops: Troops, count: int) -> Sheet:
    if troops.tripods:
        raise Refused(
            f"Each {troops.name} has its own record.",
            f"Type: set tripod {troops.tripods[0]} standing, down or exploded",
        )
    if count > sheet.fielded(troops):
        raise Refused(
            f"The army began with {troops.counted(sheet.fielded(troops))}, not {count}.",
            f"If it had more, type: army {troops.key} COUNT",
        )
    return _mustered(sheet.with_troops_lost(troops, count), table, side_of(troops))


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


def _mustered(sheet: Sheet, table: Table, side: Side) -> Sheet:
    if fault := too_many_lost(sheet, side):
        table.warn(fault)
    return sheet


def accounted_for(sheet: Sheet) -> Sheet:
    """The unescorted make up any difference, and then the escorted."""
    if sheet.stands > args.ROLL_LIMIT:
        raise Refused(f"A column holds at most {args.ROLL_LIMIT:,} stands. Give fewer.")
    if sheet.on_table < 0:
        raise Refused(
            f"That has {sheet.stands - sheet.on_table} stands off the table, from a column of "
            f"{sheet.stands}. Lower another count first, or lengthen it: set stands COUNT"
        )
    return evolve(sheet, escorted=min(sheet.escorted, sheet.on_table))
