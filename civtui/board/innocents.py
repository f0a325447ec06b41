"""Innocents: the civilians between the two scores, both forces, and the objectives."""

from collections.abc import Iterator

from civtui.board.named import boxes
from civtui.board.panels import Count, Part, RecordSheet, Roster, Row, Scene, Tally, across, down
from civtui.core.grid import Boxes, Cell, Tone, Toned
from civtui.core.thing import Thing
from civtui.core.words import fold
from civtui.rules.innocents.sheet import SIDES, ZONES, Sheet, Side, Source, Unit, in_points

MOST_BOXES = 60  # beyond that, a number is easier to read
TONES: dict[Side, Tone] = {"alpha": "bad", "bravo": "good"}
SOURCES: dict[Side, dict[Source, str]] = {
    "alpha": {"civilians": "for kills", "objectives": "for holding", "other": "other"},
    "bravo": {"civilians": "for evacuees", "objectives": "for holding", "other": "other"},
}
COVER = Thing("COVER", title="into a building or sewer")
MUSTER = Thing("FORCES", title="a unit for either side")


def board(sheet: Sheet, scene: Scene) -> Part:
    return down(
        across(_score(sheet, scene, "alpha"), _civilians(sheet), _score(sheet, scene, "bravo")),
        across(_forces(sheet, scene), _objectives(sheet, scene)),
        _for_the_pencil(sheet) if scene.full else None,
    )


def _score(sheet: Sheet, scene: Scene, side: Side) -> Tally:
    lines = sheet.itemised(side)
    if scene.full:
        counts = tuple(Count(f"for {line.what}", line.points) for line in lines)
    else:
        counts = tuple(
            Count(label, sum(line.points for line in lines if line.source == source))
            for source, label in SOURCES[side].items()
        )
    winner, name = scene.verdict.winner if scene.verdict else None, side.title()
    title = {side: f"{name} wins", "draw": f"{name} draws"}.get(winner or "", name)
    shopping = scene.full or scene.setting_up or sheet.left(side) < 0
    return Tally(
        title,
        counts,
        Count("VP", sheet.vp(side), TONES[side]),
        note=f"{sheet.balance(side)} of {sheet.budget}" if shopping else "",
        thing=Thing(side.upper(), side, name),
        tone=TONES[side] if winner == side else "plain",
    )


def _civilians(sheet: Sheet) -> Tally:
    counts = [Count("evacuated", sheet.evacuated, "good"), Count("killed", sheet.killed, "bad")]
    if sheet.on_table:
        counts += [Count("activated", sheet.activated), Count("panicked", sheet.panicked, "warn")]
    return Tally(
        "Civilians, some armed" if sheet.rules.sidearms else "Civilians",
        tuple(counts),
        Count("on table", sheet.on_table, "info"),
        note=sheet.rules.key_stats,
        thing=Thing("CIVILIANS", title="Civilians"),
    )


def _forces(sheet: Sheet, scene: Scene) -> Roster:
    """Those that need attention come first, and those that have gone come last."""
    ranked = [_unit(sheet, scene, unit) for side in SIDES for unit in sheet.roster(side)]
    ranked += (_figure(sheet, name) for name in sheet.under_cover if fold(name) not in sheet.units)
    rows = [row for _, row in sorted(ranked, key=lambda each: each[0])]
    invitations = (MUSTER, COVER) if scene.setting_up else (COVER,)
    return Roster(
        "Forces",
        tuple(rows),
        ("Unit", "Side", "Where", "Strength", "Paid") if scene.full else (),
        "" if sheet.rules.buildings == "zones" else f"buildings: {sheet.rules.buildings}",
        () if scene.verdict else invitations,
        weight=3,
    )


def _unit(sheet: Sheet, scene: Scene, unit: Unit) -> tuple[int, Row]:
    if not unit.fighting:
        rank, state = 5, Toned(unit.outcome, "soft")
    elif sheet.place(unit.name):
        rank, state = _cover(sheet, unit.name)
    elif unit.is_due(scene.turn) and not scene.verdict:
        rank, state = 0, Toned("arrives now", "warn")
    elif unit.turn > scene.turn:
        rank, state = 3, Toned(f"due on turn {unit.turn}", "info")
    else:
        rank, state = 4, Toned("in play" if scene.full or not unit.strength else "", "soft")
    paid = f"{in_points(unit.price)} pts"
    if scene.full and in_points(unit.price) != unit.cost:
        paid += f", listed at {unit.cost}"
    if not (scene.setting_up or scene.full):
        paid = ""  # the buying is over
    ticked = boxes(unit.strength) if unit.strength and unit.fighting else ""
    cells = (
        Toned(unit.name, "strong" if unit.fighting else "soft"),
        Toned(unit.side.title(), TONES[unit.side] if unit.fighting else "soft"),
        *((state, ticked) if state.text else (ticked, "")),
        Toned(paid, "soft"),
    )
    return rank, Row(cells, Thing("UNIT", unit.name, unit.name))


def _figure(sheet: Sheet, name: str) -> tuple[int, Row]:
    """One that is on no roster, so has no side or price."""
    rank, place = _cover(sheet, name)
    return rank, Row((Toned(name, "strong"), "", place, "", ""), Thing("FIGURE", name, name))


def _cover(sheet: Sheet, name: str) -> tuple[int, Toned]:
    if traveller := sheet.sewers.get(fold(name)):
        return 1, Toned(f"sewers, LD {traveller.ld}", "warn")
    zone = sheet.indoors[fold(name)].zone
    return 2, Toned(f"{zone}, {ZONES[zone].cover} cover", "info")


def _objectives(sheet: Sheet, scene: Scene) -> Roster | None:
    invitations = (Thing("OBJECTIVES", title="an objective"),) if scene.setting_up else ()
    rows = tuple(_objective_rows(sheet))
    if not scene.full:  # where the scores list them
        rows += tuple(_other_points(sheet))
    if not (rows or invitations):
        return None
    return Roster("Objectives and VP", rows, invitations=invitations, weight=2)


def _objective_rows(sheet: Sheet) -> Iterator[Row]:
    for each in sheet.objectives.values():
        if each.holder == "nobody":
            holder = Toned("nobody", "soft")
        else:
            holder = Toned(each.holder.title(), TONES[each.holder])
        cells = (Toned(f"{each.vp:>3}", "strong"), holder, Toned(each.name, "strong"))
        yield Row(cells, Thing("OBJECTIVE", each.name, each.name))


def _other_points(sheet: Sheet) -> Iterator[Row]:
    for side in SIDES:
        for line in sheet.itemised(side):
            if line.source == "other":
                yield Row((f"{line.points:>3}", Toned(side.title(), TONES[side]), line.what))


def _for_the_pencil(sheet: Sheet) -> RecordSheet:
    fields: list[tuple[str, Cell]] = [("Profile", sheet.rules.stats)]
    if 0 < sheet.civilians <= MOST_BOXES:
        fields.append(("Off the table", Boxes(sheet.civilians - sheet.on_table, sheet.civilians)))
    return RecordSheet("The civilians' record", tuple(fields))
