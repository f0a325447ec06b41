"""What the figures, fires and places on the sheet may be called at the table."""

from collections.abc import Callable, Iterable

from civtui.rules.dispatch.lists import LISTS, Kind
from civtui.rules.dispatch.people import LONE_TOTALS
from civtui.rules.dispatch.sheet import Figure, Sheet
from civtui.rules.dispatch.squares import spell

TITLES = {
    "firefighter": "firefighter, ff, fireman, firewoman, fire fighter, fire man, firey",
    "medic": "medic, med, ems, ambulance man, first aider, nurse",
    "civilian": """civilian, civ, civvy, civvie, bystander, victim, resident, occupant, onlooker,
        member of the public, passer by, passerby, tenant, citizen, local, survivor, npc""",
    "commander": "commander, crew commander, chief, captain, cmdr, cdr",
    "veteran": "veteran, vet",
    "seasoned": "seasoned, experienced",
    "rookie": "rookie, probie, newbie, novice, trainee",
    "physician": "physician, emergency physician, doctor, doc, dr",
    "paramedic": "paramedic, para",
    "emt": "emt, emergency medical technician",
}
REP = "rep #, r #, reputation #, strength #, level #, lvl #, intensity #, size #, # rep"
WAYS_OUT = dict.fromkeys(("street", "pavement", "exit", "safe zone"), "safety")
_LEADS = ("to", "at", "on", "in", "->", "@", "square")
# "A 5" is a die, so the first column is known only after a word that leads to a place.
SQUARES = {f"{x}{y}": f"{x}{y}" for y in range(1, 21) for x in "bcdefghijklmnop"} | {
    f"{lead} a{y}": f"a{y}" for y in range(1, 21) for lead in _LEADS
}


def _unshared(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The phrases that can mean only one thing."""
    meant: dict[str, set[str]] = {}
    for said, word in pairs:
        meant.setdefault(said, set()).add(word)
    return {said: words.pop() for said, words in meant.items() if len(words) == 1}


def called(people: Iterable[Figure], *, article: bool) -> dict[str, str]:
    """By name, surname or role. With no article, "civilian" may be one who is being added."""
    pairs: list[tuple[str, str]] = []
    for each in people:
        leads = ("the ", "our ") if article or not each.crew else ("",)
        words = titles(each.kind, each.role).split(",")
        said = [lead + title.strip() for lead in leads for title in words]
        said += (each.name, each.name.replace(" ", ". ", 1), each.name.split()[-1])
        pairs += ((phrase.casefold(), each.name) for phrase in said)
    return _unshared(pairs)


def doers(*kinds: Kind) -> Callable[[Sheet], dict[str, str]]:
    return lambda sheet: called((f for f in sheet.people if f.kind in kinds), article=False)


def movers(sheet: Sheet) -> dict[str, str]:
    """In "Ann carries Sue to the hall", it is Ann who moves."""
    loads = [(each.carrier, each.name) for each in sheet.people if each.carrier]
    parties = {f"{by} {way} {who}": by for by, who in loads for way in ("carry", "take", "drag")}
    return doers(*LISTS)(sheet) | parties


def fires(sheet: Sheet, lead: str = "") -> dict[str, str]:
    pairs = [("the fire", str(number)) for number in sheet.fires]
    for number, fire in sheet.fires.items():
        said = [fire.square] if fire.square else []
        for blaze in ("fire", "blaze", "flame") if fire.room else ():
            said += (f"{lead}{fire.room} {blaze}", f"{lead}{blaze} in {fire.room}")
        pairs += ((each, str(number)) for each in said)
    return _unshared(pairs)


def places(sheet: Sheet) -> dict[str, str]:
    """On a call-out, a figure can be sent to somebody or to a fire, and stops short of it."""
    if not sheet.objective:
        return SQUARES
    goals = {each.name: spell(*each.square) for each in sheet.people if each.square}
    goals |= {f"fire {number}": fire.square for number, fire in sheet.patches if fire.square}
    ways = {f"{lead} {goal}": square for goal, square in goals.items() for lead in ("to", "->")}
    return SQUARES | WAYS_OUT | ways


def titles(*names: str) -> str:
    return ", ".join(TITLES[name] for name in names)


def ranks(kind: Kind) -> dict[str, str]:
    """A number too high for one die is the total of both, as it is in the exact form."""
    listed = LISTS[kind]
    totals = {f"={rank.rep}": [str(n) for n in rank.rolls if n in LONE_TOTALS] for rank in listed}
    roles = {f"={rank.role}": TITLES[rank.role] for rank in listed}
    return roles | {"=#": REP} | {word: ", ".join(said) for word, said in totals.items() if said}


def labels(*names: str) -> str:
    return titles(*names).replace(",", " #,") + " #"
