"""Trucks that cannot move, for want of a crew or because a side holds them."""

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.leading import whether
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, some
from civtui.rules.refugees.sheet import Sheet
from civtui.rules.refugees.tables import WHEELED
from civtui.rules.refugees.verbs import VERBS


@VERBS.add(
    "crew FROM TO N",
    "Move workers to a crewless truck in the same hex",
    does="[{N} ]crew move from {FROM:a truck} to {TO:another}",
    N=args.number("how many", 1, suggest=lambda _: map(str, range(1, WHEELED.crew + 1))),
)
def crew(sheet: Sheet, table: Table, source: int, target: int, count: int) -> Sheet:
    giver, taker = sheet.truck(source), sheet.truck(target)
    if source == target:
        raise Refused("Name two different trucks: crew FROM TO N")
    if not giver.crew:
        raise Refused(
            f"Truck {source} has no crew.", "Name first the truck that the workers leave."
        )
    if count > giver.crew:
        raise Refused(f"Truck {source} has only {some(giver.crew, 'worker')}.", "Move fewer.")
    if taker.crew:
        table.forbid(f"Workers move only to a truck with none, and truck {target} has a crew.")
    elif count > (room := min(sheet.free_seats(taker), taker.model.crew)):
        table.forbid(f"Truck {target} has room for {some(room, 'worker')}.")
    if giver.hex and taker.hex and fold(giver.hex) != fold(taker.hex):
        object_to = table.forbid if sheet.ground.is_described else table.warn
        object_to(f"They must start the turn in one hex; I have {giver.hex} and {taker.hex}.")
    table.order(
        f"{some(count, 'worker moves', 'workers move')} from truck {source} to truck {target}."
    )
    if count == giver.crew:
        table.order(f"Truck {source} now has no crew, and cannot move.")
    else:
        table.order("Changing over costs neither truck its move.")
    sheet = sheet.with_truck(source, crew=giver.crew - count, lent=giver.lent + count)
    return sheet.with_workers(target, count)


@VERBS.add(
    "detain TRUCK",
    "A combat unit holds a truck in its hex",
    does="{TRUCK:a truck} is detained",
    seldom=True,
)
def detain(sheet: Sheet, table: Table, number: int) -> Sheet:
    sheet.truck(number)
    table.order(f"Truck {number} is detained.")
    table.order("It cannot move until it is let go.", advice=f"For that: free {number}")
    hex = sheet.trucks[number].hex
    others = [n for n, t in sheet.running.items() if t.hex == hex and not t.held and n != number]
    if hex and others:
        question = f"Truck {others[0]} is in that hex too. Is it held?"
        table.ask_next(whether(question, f"detain {others[0]}"))
    return sheet.with_truck(number, held="detained")


@VERBS.add(
    "commandeer TRUCK",
    "A side takes a truck: it cannot move and scores nothing",
    does="{TRUCK:a truck} is commandeered",
    seldom=True,
)
def commandeer(sheet: Sheet, table: Table, number: int) -> Sheet:
    refugees = sheet.truck(number).refugees
    table.order(f"Truck {number} is commandeered.")
    table.order("It cannot move until it is let go.", advice=f"For that: free {number}")
    if refugees:
        table.order("Its passengers score nothing meanwhile.", Basis.READING)
        table.highlight(refugees, "held", "bad")
    return sheet.with_truck(number, held="commandeered")


@VERBS.add(
    "free TRUCK", "A detained or commandeered truck is let go", does="{TRUCK:a truck} is let go"
)
def free(sheet: Sheet, table: Table, number: int) -> Sheet:
    held = sheet.truck(number).held
    table.order(f"Truck {number} is let go." if held else f"Truck {number} was not being held.")
    return sheet.with_truck(number, held=None)
