"""What the figures, fires and places on the sheet may be called at the table."""

from collections import Counter
from collections.abc import Iterator

from civtui.core.ruleset import Calling
from civtui.rules.dispatch.plan.walls import walls_of
from civtui.rules.dispatch.sheet import Figure, Sheet
from civtui.rules.dispatch.verbs import SAFETY

MOST_ALIKE = 4  # things that one phrase may fit, and still be worth asking between
TITLES = {
    "firefighter": "firefighter, fire fighter, fireman, firewoman, ff",
    "medic": "medic",
    "civilian": "civilian, civ, bystander, victim, resident",
    "commander": "commander, crew commander, chief, captain",
    "veteran": "veteran, vet, veteran firefighter",
    "seasoned": "seasoned firefighter",
    "rookie": "rookie, probie, rookie firefighter",
    "physician": "physician, doctor, doc",
    "paramedic": "paramedic",
    "emt": "emt",
}
FORMS_OF_ADDRESS = ("mr", "mrs", "ms", "miss", "dr", "old", "young", "little", "the")
WAYS_OUT = "safety, safe place, safer place, place of safety, safe zone, street, pavement"
USUAL_ROOMS = """attic, back room, bar, basement, bathroom, bedroom, cellar, corridor, dining room,
    garage, hall, hallway, kitchen, lab, landing, library, living room, lobby, loft, lounge, office,
    pantry, shed, shop, stairwell, store, storeroom, study, warehouse, workshop, yard"""
COLUMNS = "bceghijklmnop"  # a square with no word to lead to it; d6 may be a die, and f2 a fire


def callings(sheet: Sheet) -> Iterator[Calling]:
    found = list(dict.fromkeys((*_people(sheet), *_fires(sheet), *_places(sheet))))
    fits = Counter(each[:2] for each in found)
    return (each for each in found if fits[each[:2]] <= MOST_ALIKE)


def _people(sheet: Sheet) -> Iterator[Calling]:
    """Only a WHO carries on from the last clause: in "Fay treats Sue and she dies", Fay lives."""
    if not any(figure.hose for figure in sheet.people):  # or "takes the hose" may be a handover
        yield from (Calling("UNHELD", each, "it") for each in ("hose", "fire hose"))
    things = {"fire", *sheet.rooms}
    for figure in sheet.people:
        for phrase in _names(figure, things):
            yield Calling("WHO", phrase, figure.name)
            yield Calling("ONE", phrase, figure.name)
            yield Calling("BORNE" if figure.carrier else "LYING", phrase, figure.name)
            if figure.kind != "medic":  # who "saves" someone by treating them
                yield Calling("LAYMAN", phrase, figure.name)
            # A firefighter who steps out is not rescued, nor is one who only gets out of a wreck.
            if (figure.casualty or not figure.crew) and not figure.pinned:
                yield Calling("HELPLESS", phrase, figure.name)
        if figure.carrier:
            for way in _each("carries, carried, takes, took, drags, dragged"):
                yield Calling("LADEN", f"{figure.carrier} {way} {figure.name}", figure.carrier)


def _names(figure: Figure, things: set[str]) -> Iterator[str]:
    yield figure.name
    if (words := figure.name.split())[1:]:
        ends = (word for word in (words[0], words[-1]) if _is_a_name(word))
        yield from (word for word in ends if word.casefold() not in things)  # as Mrs Hall's is
    # With no article, "civilian" may be one who is being added.
    lead = "" if figure.crew else "the "
    for title in _each(f"{TITLES[figure.kind]}, {TITLES[figure.role]}"):
        yield lead + title


def _is_a_name(word: str) -> bool:
    return word.isalpha() and word.casefold() not in FORMS_OF_ADDRESS


def _fires(sheet: Sheet) -> Iterator[Calling]:
    for number, fire in sheet.patches:
        word = str(number)
        yield Calling("FIRE", f"fire {number}", word)
        yield Calling("RATED", str(fire.rep), word)
        if len(sheet.fires) == 1:
            yield from (
                Calling("FIRE", f"the {each}", word) for each in ("fire", "blaze", "flames")
            )
        if fire.room:
            yield Calling("ALIGHT", sheet.rooms[fire.room].name, word)
        if fire.square:
            yield Calling("BURNING", fire.square, word)
            if fire.square.startswith("f"):  # so that f2 is in doubt between that and fire 2
                yield Calling("FIRE", fire.square, word)
            if sheet.objective:
                yield Calling("GOAL", f"fire {number}", fire.square)


def _places(sheet: Sheet) -> Iterator[Calling]:
    # "There is a fire in the hall" adds one only if there is none, and so with people.
    alight, walls = {fire.room for fire in sheet.fires.values()}, walls_of(sheet)
    peopled = {walls.room_of(each) for each in sheet.people if not each.crew}
    for key, room in sheet.rooms.items():
        kinds = "ROOM", *["UNLIT"] * (key not in alight), *["VACANT"] * (key not in peopled)
        yield from (Calling(kind, room.name, room.name) for kind in kinds)
    # In capitals, so that they do not pass for names that the players gave.
    for name in _each(USUAL_ROOMS):
        kinds = "SITE", *["UNLIT"] * (name not in sheet.rooms)
        yield from (Calling(kind, name.upper(), name) for kind in kinds)
    yield from (Calling("COLUMN", letter.upper(), letter) for letter in COLUMNS)
    # On a call-out safety has to be walked to, and a figure can be sent to somebody.
    kind = "PLACE" if sheet.objective else "HAVEN"
    yield from (Calling(kind, way.upper(), SAFETY) for way in _each(WAYS_OUT))
    for figure in sheet.people if sheet.objective else ():
        yield Calling("GOAL", figure.name, figure.name)


def _each(phrases: str) -> list[str]:
    return [phrase.strip() for phrase in phrases.split(",")]
