"""What the things on the sheet may be called at the table."""

from collections.abc import Iterator

from civtui.core.ruleset import Calling
from civtui.rules.refugees.hexes import locate
from civtui.rules.refugees.sheet import Sheet
from civtui.rules.refugees.tables import BLASTS, TOWN_SHELTER
from civtui.rules.refugees.verbs import known_towns


def callings(sheet: Sheet) -> Iterator[Calling]:
    for number, truck in sheet.running.items():
        phrases = [f"truck {number}", f"t{number}"]
        if len(sheet.running) == 1:
            phrases += ["the truck", "my truck"]
        if truck.hover:
            phrases += [f"H{number}", f"hovertruck {number}", f"hover truck {number}"]
            phrases += ["the hovertruck", "the hover truck"]
        yield from (Calling("TRUCK", phrase, str(number)) for phrase in phrases)
        cover = "SHELTERED" if truck.hex and sheet.is_town(truck.hex) else "EXPOSED"
        yield from (Calling(cover, phrase, str(number)) for phrase in phrases)
        if truck.hex and _has_company(sheet, number, truck.hex):
            yield from (Calling("CROWDED", phrase, truck.hex) for phrase in phrases)
        if truck.held:
            yield from (Calling("HELD", phrase, str(number)) for phrase in phrases)
        load = "LADEN" if truck.refugees else "UNLADEN"
        yield from (Calling(load, phrase, str(number)) for phrase in phrases)
    # A truck unloads everyone or nobody, so no other count may be said of that.
    if len(loads := {truck.refugees for truck in sheet.running.values()} - {0}) == 1:
        yield Calling("ABOARD", str(*loads), "all")
    yield from (Calling("HEX", name, name) for name in known_towns(sheet))
    for count in range(100):  # as `load` tells a count by its two digits
        sign = "+" if str(count) in sheet.towns else ""  # or it would be the town of that name
        yield Calling("HEADS", str(count), f"{sign}{count}")
    for distance in range(max(BLASTS) + 1):
        yield Calling("PLUS-TWO", str(distance), str(distance + TOWN_SHELTER))
    yield from _exceptions(sheet)


def _has_company(sheet: Sheet, number: int, hex: str) -> bool:
    """Whether an attack on its hex would catch another truck."""
    others = (truck.hex for each, truck in sheet.running.items() if each != number and truck.hex)
    return any(
        other == hex or (locate(other) and locate(hex) and sheet.layout.distance(hex, other) == 1)
        for other in others
    )


def _exceptions(sheet: Sheet) -> Iterator[Calling]:
    """For "unload all except truck 2". A calling is one word, so the phrasebook lists the pairs."""
    ready = [
        number
        for number, truck in sheet.running.items()
        if truck.refugees and (truck.at_camp or not sheet.camps)
    ]
    for number in sheet.trucks:
        if len(others := [each for each in ready if each != number]) == 1:
            yield Calling("OTHER", str(number), str(others[0]))
    if ready == [1, 2, 3]:
        for phrase in ("all", "all trucks", "every truck", "everything", "everyone"):
            yield Calling("FLEET", phrase, "fleet")
