"""The two sides, and which of them answers for each civilian down or dead."""

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.leading import FollowUp
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, listed, listed_names, look_up, nearest, quote
from civtui.rules.civpop.sheet import (
    CIVILIANS,
    HARMS,
    Character,
    Harm,
    Kind,
    Sheet,
    Side,
    counted,
    title,
)
from civtui.rules.civpop.verbs import ANY_KIND, NEW_SIDE, VERBS

SIDES_LIMIT = 12


@VERBS.add(
    "sides NAME...",
    "Name the sides, whose tolls down and dead keep with by",
    does="name the sides[: {NAME}]",
    on=("TOLLS",),
    NAME=NEW_SIDE,
)
def sides(sheet: Sheet, table: Table, names: tuple[str, ...]) -> Sheet:
    named: dict[str, Side] = {}
    for name in listed_names(names, is_replay=table.answers.is_replay):
        side = look_up(name, sheet.sides) or Side(name)
        named.setdefault(fold(side.name), side)
    if not named:
        raise Refused("That names no side.", "Type: sides Red Blue")
    for key, side in sheet.sides.items():
        has_a_toll = side.down or side.dead
        if key not in named and (has_a_toll or _characters_of(sheet, side)):
            table.warn(
                f"{side.name} stays, having {'a toll' if has_a_toll else 'characters'}.",
                advice=f"If not: set side {quote(side.name)} off",
            )
            named[key] = side
    _check_room(len(named))
    table.order(f"Tolls are kept for {listed(side.name for side in named.values())}.")
    return evolve(sheet, sides=named)


@VERBS.correction(
    "set toll SIDE down|dead KIND COUNT",
    "Correct how many of those down or dead are a side's doing",
    does="{SIDE:a side}'s toll[ of {KIND}][, {down|dead}][: {COUNT}]",
    KIND=ANY_KIND,
)
def set_toll(sheet: Sheet, table: Table, name: str, harm: Harm, kind: Kind, count: int) -> Sheet:
    if kind not in CIVILIANS:
        raise Refused(f"{title(kind, 2)} are armed, and a toll counts only civilians.")
    side = side_called(sheet, table, name)
    had = side.share(harm).get(kind, 0)
    if count > (most := had + sheet.uncharged(harm, (kind,))):
        raise Refused(
            f"The sheet has {counted(most, kind)} {harm} on no other side's toll, not {count}.",
            f"Lower the other toll first, or raise the count with: set {harm} {kind} COUNT",
        )
    return sheet.with_side(side.charged(harm, kind, count - had))


@VERBS.correction(
    "set side SIDE off",
    "Remove a side; its casualties stay, on no toll",
    does="remove {SIDE:a side}",
)
def set_side_off(sheet: Sheet, _: Table, name: str) -> Sheet:
    if not (side := look_up(name, sheet.sides)):
        close = nearest(name, (each.name for each in sheet.sides.values()))
        raise Refused(f"No side is called “{name}”.{close}")
    for character in _characters_of(sheet, side):
        sheet = sheet.with_character(evolve(character, side=None))
    return evolve(sheet, sides={key: each for key, each in sheet.sides.items() if each != side})


def side_of(sheet: Sheet, name: str) -> Side | None:
    """That side, or that character's."""
    character = look_up(name, sheet.characters)
    own = character.side if character else None
    return look_up(name, sheet.sides) or (look_up(own, sheet.sides) if own else None)


@VERBS.correction(
    "set winner SIDE",
    "Say which side won the mission, for the verdict",
    does="the mission's winner[: {SIDE}]",
)
def set_winner(sheet: Sheet, _: Table, name: str) -> Sheet:
    if not (side := side_of(sheet, name)):
        raise Refused(f"No side is called “{name}”.", "Name the sides first, with sides.")
    return evolve(sheet, winner=side.name)


def whose_doing(sheet: Sheet, harm: Harm, count: int, kind: Kind) -> FollowUp:
    replies = {}
    for side in sheet.sides.values():
        toll = side.share(harm).get(kind, 0) + count
        replies[side.name] = f"set toll {quote(side.name)} {harm} {kind} {toll}"
    return FollowUp("Whose doing was that?", replies, declined="neither")


def side_called(sheet: Sheet, table: Table, name: str) -> Side:
    """A side that has not been named yet joins the game. A third is probably a slip."""
    if side := side_of(sheet, name):
        return side
    _check_room(len(sheet.sides) + 1)
    known = [side.name for side in sheet.sides.values()]
    if (close := nearest(name, known)) or len(known) >= 2:
        table.warn(f"{name} is a new side, besides {listed(known)}.{close}")
    return Side(name)


def downed_by(
    sheet: Sheet, table: Table, count: int, kind: Kind, likeliest: str | None = None
) -> list[tuple[Side, int]]:
    """How many of these downed models are on each side's toll. It asks only if it cannot tell."""
    first = side_of(sheet, likeliest) if likeliest else None
    shares, others = [], sheet.models[kind].down
    for side in sorted(sheet.sides.values(), key=lambda side: side is not first):
        own = side.down.get(kind, 0)
        others -= own
        least, most = max(0, count - others), min(count, own)
        id = f"downed by {fold(side.name)}"
        if least == most or side is first:
            share = most
        elif count == 1:
            share = int(table.yes(id, f"Was this {title(kind)} downed by {side.name}?"))
        else:
            prompt = f"How many of these {title(kind, 2)} were downed by {side.name}?"
            share = table.count(id, prompt, least, most)
        if share:
            shares.append((side, share))
            count -= share
    return shares


def after_deaths(
    sheet: Sheet, table: Table, count: int, kind: Kind, by: str | None, likeliest: str | None
) -> Sheet:
    """Those who die while down stay with the side that downed them, unless another is named."""
    for side, share in downed_by(sheet, table, count, kind, likeliest):
        side = side.charged("down", kind, -share)
        sheet = sheet.with_side(side if by else side.charged("dead", kind, share))
        if by and side.name != getattr(side_of(sheet, by), "name", None):
            table.say(f"That takes it off {side.name}'s toll, who downed it.", Basis.READING)
    return sheet


def relieve(
    sheet: Sheet, table: Table, count: int, kind: Kind, likeliest: str | None = None
) -> Sheet:
    """Take models that are about to be down no longer off the tolls."""
    for side, share in downed_by(sheet, table, count, kind, likeliest):
        side = side.charged("down", kind, -share)
        sheet = sheet.with_side(side)
        table.order(f"{side.name}'s toll is {side.tally}.")
    return sheet


def trimmed(sheet: Sheet, kind: Kind) -> Sheet:
    """After a count is lowered, the tolls may not hold more than there are. The largest gives."""
    for harm in HARMS:
        while (excess := -sheet.uncharged(harm, (kind,))) > 0:
            shares = {key: side.share(harm).get(kind, 0) for key, side in sheet.sides.items()}
            key = max(shares, key=shares.__getitem__)
            sheet = sheet.with_side(sheet.sides[key].charged(harm, kind, -min(excess, shares[key])))
    return sheet


def _characters_of(sheet: Sheet, side: Side) -> list[Character]:
    return [each for each in sheet.characters.values() if each.side == side.name]


def _check_room(count: int) -> None:
    if count > SIDES_LIMIT:
        raise Refused(f"A game holds at most {SIDES_LIMIT} sides.")
