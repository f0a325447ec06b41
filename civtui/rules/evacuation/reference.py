"""What help and the manual say about Evacuation."""

from civtui.core.grid import Grid, points
from civtui.core.ruleset import Reference
from civtui.rules.evacuation.sheet import INFANTRY_SPEED, STANDS, TURNS
from civtui.rules.evacuation.troops import ARMIES, Army
from civtui.rules.evacuation.ways import WAYS

_DEMO = """
escort 9
next
cap g1 2u
cap g1 1i
kill 1u
lost 2 infantry
lost machine gun
escort 3
next
cap g2 3u
cap h 1u
transfer g1
lost scout
evac 3e
lost 2 armored cars
lost 3 forlorn hope
lost 2 cavalry
next
cap g1 2u
down g2
evac 3e
next
move 5 3 6 1 4 2
move 1 6
"""


def _army_list(army: Army) -> Grid:
    total = sum(troops.points for troops in army.troops)
    return Grid(
        f"{army.name}: army list",
        (
            *((troops.counted(troops.number), str(troops.points)) for troops in army.troops),
            ("Total", str(total)),
            ("Break", str(army.breaks_at)),
            ("Command", str(army.command)),
        ),
        head=("Troops", "Points"),
    )


REFERENCE = Reference(
    title="Evacuation",
    credit="“1909: Evacuation”, an unsigned fan scenario that appears to be written for "
    "All Quiet on the Martian Front",
    first_steps=(
        ("move 1", "roll for a stand"),
        ("cap g1 2", "g1 captures two"),
        ("evac 3", "three get away"),
        ("lost 2 cavalry", "two units are lost"),
    ),
    lookups=(
        Grid(
            "Unescorted stands move",
            tuple((way.roll, way.title) for way in WAYS.values()),
            head=("d6", "First human movement phase"),
        ),
        points(
            "Escorting",
            "One stand to an infantry element.",
            "Make contact, then organise it in the combat phase.",
            "From the next turn it goes with the infantry, and does not roll.",
            "It moves in the first movement phase only.",
        ),
        points(
            "Capture and transfer",
            'Taken by assault within 6" of a gatherer or harvester: its captive.',
            'A gatherer within 6" of the harvester can transfer, in the combat phase.',
            "The harvested are dead at once.",
            "A gatherer falls without exploding: put its captives in contact with it.",
        ),
        points(
            "Victory and the end",
            "Martians: 1 for each civilian or infantry stand captured.",
            "Martians: 1 for each civilian stand killed.",
            "Humans: 1 for each stand off their baseline.",
            'Humans: 1 for every 2 left at 12" or more from every tripod.',
            f"{TURNS} turns, or to the end of the turn in which an army breaks.",
            "Broken Martians draw at best.",
        ),
        points(
            "Setting up",
            "The short edges are the baselines.",
            "8 hills, woods or wooded hills.",
            'Keep each 4" from the edges and from the others.',
            f'{STANDS} stands in a central strip 8" by 48", 12" or more from both baselines.',
            'Then the human army, within 6" of them. No escorts or aircraft yet.',
            "Then half or more of the Martians, touching their baseline.",
        ),
        points(
            "Arrivals on turn 2",
            "Aircraft, at the human baseline. The article uses Scott W.'s rules for them.",
            "Other Martians may come on at their baseline, or a side edge as far as halfway.",
        ),
        *map(_army_list, ARMIES.values()),
    ),
    readings=(
        "Unescorted civilians roll every turn. Take the stands from the left, or in any order "
        "fixed beforehand, "
        "so that nobody chooses which gets which move.",
        "A harvested element scores once, and nobody escapes a fallen harvester.",
        "Captives who escape score nothing, and come back unescorted. If that turn's moves are "
        "over, they first roll in the next.",
        "Captives in an exploding gatherer die: civilians count as killed, and infantry score "
        "nothing (rule exploded captured scores both as captives).",
        "Safe stands count in pairs, rounded down.",
        "A named unit loses first the elements that escort nobody. Freed ones rejoin it.",
        "The higher score wins and level is a draw, also when the humans break (rule human-break "
        "captives then leaves killed civilians out of the Martian score). Broken Martians get a "
        "draw at best.",
        "What a side can still reach is its best case, whatever the distances and the turns left. "
        "The Martians' figure leaves out any infantry that they may yet capture.",
    ),
    second_hand=(
        f"The article gives civilians no speed: {INFANTRY_SPEED}\" is the infantry's. "
        "To change it, type rule civilian-speed 4.",
        "An infantry unit has three elements.",
        "An army breaks on losing as many units as its break number. Civilians and Forlorn Hope "
        "are not units. To use your own rulebook's count, type set lost human 15, or end.",
    ),
    carries="The stands evacuated or still on the table are the next game's column. Both armies "
    "return at full strength.",
    demo=_DEMO,
    people="Stands",
    saved="evacuated or safe",
    lost="captured or killed",
    house_rules=(
        "Any army list or break point other than the printed ones is the players' own, and so are "
        "those of the scenario Last Train from Belleville.",
    ),
)
