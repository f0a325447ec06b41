"""Evacuation: the stands' moves, everyone accounted for, and both armies' rosters."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from civtui.board.named import boxes_in_text
from civtui.board.panels import (
    Count,
    Part,
    RecordSheet,
    Roster,
    Row,
    Scene,
    Tally,
    across,
    down,
    titled,
)
from civtui.core.grid import Boxes, Cell, Grid, Tone, Toned
from civtui.core.thing import Thing
from civtui.core.words import ordinal, some
from civtui.rules.evacuation import scoring
from civtui.rules.evacuation.movement import A_FEW
from civtui.rules.evacuation.sheet import ARRIVAL_TURN, Sheet, Unit
from civtui.rules.evacuation.troops import ARMIES, HARVESTER, SIDES, TRIPODS, Side, Troops
from civtui.rules.evacuation.verbs import COLUMN
from civtui.rules.evacuation.ways import WAYS, Move

MARTIAN_ROWS = 6  # beyond which their list scrolls, to leave the stands' moves their room
SIGNS: dict[Move, tuple[str, Tone]] = {
    "martians": ("MARTIANS", "bad"),
    "away": ("AWAY", "warn"),
    "cover": ("COVER", "info"),
    "home": ("HOME", "good"),
}
RESULTS: dict[str, tuple[str, str, Tone]] = {
    "human": ("HUMANS", "WIN", "good"),
    "martian": ("MARTIANS", "WIN", "bad"),
    "draw": ("DRAW", "", "info"),
}


class Sign(NamedTuple):
    """A word on a band of colour, and what it means."""

    word: str
    caption: str
    briefly: str
    tone: Tone
    figure: str = ""  # set beside or under the word, where there is room
    place: str = ""  # in a roll for several stands


class Button(NamedTuple):
    label: str
    thing: Thing


class Signpost(NamedTuple):
    """Where the latest stands go, under the buttons that roll for the next."""

    title: str
    note: str
    signs: tuple[Sign, ...]
    buttons: tuple[tuple[str, tuple[Button, ...]], ...] = ()  # in labelled groups
    weight: int = 1

    @property
    def kind(self) -> str:
        return "signpost"

    def grids(self) -> Iterator[Grid]:
        rows = ((f"{sign.place} {sign.caption}".strip(),) for sign in self.signs)
        yield Grid(titled(self), tuple(rows))


def board(sheet: Sheet, scene: Scene) -> Part:
    # A full record gives the verdict itself.
    signpost = None if scene.full and scene.verdict else _signpost(sheet, scene)
    in_play = across(
        down(signpost, _roster(sheet, "martian", scene), weight=3),
        down(_column(sheet), _roster(sheet, "human", scene), weight=2),
    )
    if scene.full:
        return down(in_play, across(*(_points(sheet, side, scene) for side in SIDES)))
    return in_play


def _signpost(sheet: Sheet, scene: Scene) -> Signpost:
    if verdict := scene.verdict:
        word, figure, tone = RESULTS[verdict.winner or "draw"]
        sign = Sign(word, verdict.headline, verdict.headline, tone, figure)
        return Signpost("The result", "", (sign,))
    if sheet.to_roll:
        note = f"{sheet.to_roll} left"
    else:
        note = "all have rolled" if sheet.unescorted else ""
    return Signpost(_turn(sheet, scene.turn), note, tuple(_signs(sheet, scene)), _buttons(sheet))


def _turn(sheet: Sheet, turn: int) -> str:
    if sheet.any_broken or turn >= sheet.rules.turns:
        return f"Turn {turn}: the last"
    title = f"Turn {turn} of {sheet.rules.turns}"
    return f"{title}: arrivals" if turn == ARRIVAL_TURN else title


def _signs(sheet: Sheet, scene: Scene) -> Iterator[Sign]:
    inches = f'{sheet.rules.civilian_speed}"'
    if _roll_is_wanted(sheet, scene.before) and not scene.asking:
        for place, move in enumerate(sheet.moves, 1):
            (word, tone), way = SIGNS[move], WAYS[move]
            label = f"{ordinal(place)}:" if len(sheet.moves) > 1 else ""
            yield Sign(word, f"{inches} {way.in_full}", way.briefly, tone, inches, label)
    elif sheet.moves_due:
        caption = f"{some(sheet.to_roll, 'unescorted stand')} to roll for, {inches} each"
        yield Sign(f"{sheet.to_roll} TO ROLL", caption, f"{sheet.to_roll} to roll for", "plain")
    else:
        points = [scoring.vp(sheet, side) for side in SIDES]
        score = "-".join(map(str, points)) if any(points) else ""
        yield Sign(score, scoring.tally(sheet), scoring.so_far(sheet), "plain")


def _roll_is_wanted(sheet: Sheet, before: Sheet | None) -> bool:
    """A long roll stays up all turn, as other things happen before its stands have all moved."""
    if not (sheet.rolled and sheet.moves):
        return False
    is_old = before and (before.rolled, before.moves) == (sheet.rolled, sheet.moves)
    return bool(sheet.to_roll) or len(sheet.moves) > A_FEW or not is_old


def _buttons(sheet: Sheet) -> tuple[tuple[str, tuple[Button, ...]], ...]:
    """They keep their places to the last stand, so that the mouse need not move."""
    if not sheet.to_roll:
        return ()
    few = min(A_FEW, sheet.to_roll)
    rolls = (
        _button("one", "1", "Roll for one stand", "move 1"),
        _button("few", str(few), "Roll for a few stands", f"move {few}"),
        _button("all", "all", "Roll for all the rest", "move"),
    )
    faces = (die for way in WAYS.values() for die in way.dice)
    dice = tuple(_button(str(die), str(die), f"I rolled a {die}", f"move 1 {die}") for die in faces)
    return (("Roll", rolls), ("My die", dice))


def _button(word: str, label: str, title: str, line: str) -> Button:
    return Button(label, Thing("MOVE", word, title, line=line))


def _column(sheet: Sheet) -> Tally:
    return Tally(
        f"{some(sheet.on_table, 'stand')} on table",
        (
            Count("Evacuated", sheet.evacuated, "good"),
            Count("Captured", sheet.captured, "warn"),
            Count("Killed", sheet.killed, "bad"),
            Count("Inf. taken", sheet.infantry_captured, "warn"),
        ),
        decides=_decides(sheet),
        note=f"{sheet.escorted} escorted" if sheet.safe is None else f"{sheet.safe} safe",
        thing=Thing(COLUMN, title="Civilians"),
    )


def _decides(sheet: Sheet) -> Count | None:
    """Nobody leads while the stands on the table could still go either way."""
    if at_stake := scoring.at_stake(sheet):
        return Count("to play for", at_stake, "info")
    lead = scoring.vp(sheet, "human") - scoring.vp(sheet, "martian")
    if lead > 0:
        return Count("Humans lead", lead, "good")
    return Count("Martians lead", -lead, "bad") if lead else None


def _roster(sheet: Sheet, side: Side, scene: Scene) -> Roster:
    army = Thing("ARMY", side, f"The {side.title()} army")
    rows: list[Row] = []
    for troops in sorted(ARMIES[side].troops, key=partial(_rank, sheet)):
        if troops.tripods:
            rows += (_tripod(sheet, key, army) for key in troops.tripods)
        elif sheet.fielded(troops):
            rows.append(_troops(sheet, troops, army, scene))
            rows += (_unit(unit) for unit in sheet.named(troops) if unit.left or scene.full)
    if unnamed := sheet.others_lost[side]:
        rows.append(Row(("Not named", Toned(f"{unnamed} lost", "warn")), army))
    lost, point = sheet.lost(side), sheet.break_point(side)
    return Roster(
        f"{ARMIES[side].name} {scoring.vp(sheet, side)} VP",
        tuple(rows),
        note=f"broken: {lost} lost" if sheet.broken(side) else f"{lost} lost, break at {point}",
        fits=side == "martian" and len(rows) <= MARTIAN_ROWS,
    )


def _rank(sheet: Sheet, troops: Troops) -> tuple[bool, int]:
    """Captors first, then the most numerous. Losses move no row, so a row can be found again."""
    return not troops.tripods, -sheet.fielded(troops)


def _tripod(sheet: Sheet, key: str, army: Thing) -> Row:
    tripod, name = sheet.captives(key), TRIPODS[key]
    thing = Thing("HARVESTER" if key == HARVESTER else "GATHERER", key, name, (army,))
    held = [some(tripod.civilians, "civilian")] if tripod.civilians else []
    if tripod.infantry:
        held.append(f"{tripod.infantry} infantry")
    if tripod.fallen:
        return Row((Toned(name, "soft"), Toned(", ".join([tripod.fallen, *held]), "bad")), thing)
    return Row((name, Toned(", ".join(held), "warn") if held else Toned("empty", "soft")), thing)


def _troops(sheet: Sheet, troops: Troops, army: Thing, scene: Scene) -> Row:
    left, fielded = sheet.left(troops), sheet.fielded(troops)
    thing = Thing("TROOPS", troops.key, troops.title, (army,))
    if not left:
        return Row((Toned(troops.title, "soft"), Toned("all lost", "bad")), thing)
    if scene.before and scene.before.left(troops) != left:
        tone: Tone = "strong"
    else:
        tone = "warn" if left < fielded else "plain"
    return Row((troops.title, Toned(f"{left} of {fielded}", tone)), thing)


def _unit(unit: Unit) -> Row:
    """In one cell, since the list is narrow."""
    escorting = f" escorts {unit.escorting}" if unit.escorting else ""
    text = f" {unit.name} {boxes_in_text(unit.strength)}{escorting}"
    return Row((Toned(text, "info"),), Thing("UNIT", unit.name, unit.name))


def _points(sheet: Sheet, side: Side, scene: Scene) -> RecordSheet:
    fields: list[tuple[str, Cell]] = [
        (what.capitalize(), str(points)) for what, points in scoring.itemised(sheet, side)
    ]
    point = sheet.break_point(side)
    fields.append(("Losses to break", Boxes(min(sheet.lost(side), point), point)))
    if not scene.verdict:
        outlook = scoring.outlook(sheet, side)
        fields.append(("Best case", f"{outlook.most} VP: {outlook.words}"))
    return RecordSheet(f"{side.title()} points", tuple(fields))
