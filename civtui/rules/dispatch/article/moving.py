"""Putting a figure down, and the tests that it then owes."""

from collections.abc import Collection

from attrs import evolve

from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold
from civtui.rules.dispatch.article.hazards import Test, daunts, named, tests_due
from civtui.rules.dispatch.plan.placing import (
    Heat,
    named_place,
    party,
    put,
    spot_in,
    taken_squares,
    whereabouts,
)
from civtui.rules.dispatch.sheet import Figure, Room, Sheet
from civtui.rules.dispatch.squares import Square
from civtui.rules.dispatch.verbs import MOVER, VERBS


@VERBS.add(
    "at WHO PLACE",
    "Put a figure, and whoever it carries, on a square or in a room",
    does="{WHO:someone} goes[ to {PLACE}]",
    moves=True,
    WHO=MOVER,
)
def at(sheet: Sheet, table: Table, name: str, where: str) -> Sheet:
    sheet = placed(sheet, table, name, named_place(sheet, where))
    remind(table, tests_due(sheet, of=with_load(sheet, name)))
    return sheet


def placed(sheet: Sheet, table: Table, name: str, place: Room | Square) -> Sheet:
    figure = sheet.figure(name)
    if figure.carrier:
        table.forbid(f"{figure.name} is being carried. Move {figure.carrier} instead.")
        figure = evolve(figure, carrier=None)
    if figure.square or figure.room:
        sheet = sheet.under_way()
    if isinstance(place, Room) and not place.area:
        table.order(f"{party(sheet, figure)} is in {place.name}.")
        return put(sheet, figure, None, fold(place.name))
    square = spot_in(sheet, figure, place) if isinstance(place, Room) else place
    return _set_down(sheet, table, figure, square)


def with_load(sheet: Sheet, name: str) -> set[str]:
    figure = sheet.figure(name)
    return {each.name for each in (figure, *sheet.carried_by(figure))}


def remind(table: Table, owing: list[Test]) -> None:
    if owing:
        table.remind(f"Due: {named(owing)}.")


def arrive(
    sheet: Sheet, figure: Figure, square: Square, back: Square | None, attackers: Collection[int]
) -> Sheet:
    heat = Heat(sheet)
    faced = set(heat.near(figure.square)) - set(figure.approaching)
    fresh = [n for n in heat.near(square) if n not in faced and daunts(sheet.fires[n], figure)]
    if back and set(heat.near(back)) & set(fresh):  # it has shuffled along without testing
        back = figure.came_from
    exposed_to = tuple(sorted(attackers))
    sheet = put(sheet, figure, square)
    for carried in sheet.carried_by(figure):
        sheet = sheet.with_figure(carried, exposed_to=exposed_to)
    return sheet.with_figure(
        sheet.figure(figure.name), came_from=back, approaching=tuple(fresh), exposed_to=exposed_to
    )


def _set_down(sheet: Sheet, table: Table, figure: Figure, square: Square) -> Sheet:
    table.order(f"{party(sheet, figure)} is at {whereabouts(sheet, square)}.")
    if other := taken_squares(sheet, figure).get(square):
        table.warn(f"{other} is on that square too.")
    if table.ruling:
        table.rests_on(Basis.RULING)
    return arrive(sheet, figure, square, figure.square, Heat(sheet).near(square))
