"""What help and the manual say about Innocents."""

from civtui.core.grid import Grid, points
from civtui.core.ruleset import Reference
from civtui.rules.innocents.sheet import (
    CHECK_RANGE,
    EVACUATED_VP,
    HERO_RANGE,
    KILLED_VP,
    RATES,
    TROOPER_RANGE,
    ZONES,
    Rules,
    in_points,
)

_DEMO = """
civilians 16
buy Militia 400
buy Hussars 100 2
buy Rangers 160 3
buy Walker 197 4
enlist Legionnaires 360
enlist Stalkers 240
objective Bank 3
objective "City Hall" 2
order hero 4
zone Sniper roof
next
spot 3 4 15 9
kill 2
panic 3 12 7 10
sewer Baker 12
evac 3
hold Bank alpha
next
surface Baker 14
zone Medic edge
order trooper 2
evac 2
hold "City Hall" bravo
lost Stalkers 4
kill
panic 4 17 3 9 11
"""

REFERENCE = Reference(
    title="Innocents",
    credit="“And Sometimes The Innocent Die” by Peter Bogdasarian, a scenario for WarZone",
    first_steps=(
        ("buy Hussars 100 2", "Bravo buys a unit for turn 2, at a discount"),
        ("kill", "a civilian dies; evac when one gets away"),
        ("panic 3", "three who were near check LD; add your d20s if you like"),
    ),
    lookups=(
        points(
            "Civilians: orders and checks",
            Rules().stats,
            f'A hero activates all within {HERO_RANGE}".',
            f'A trooper activates one within {TROOPER_RANGE}" for each action.',
            f'Alpha moves within {CHECK_RANGE}": pass LD to activate.',
            f'A civilian dies within {CHECK_RANGE}": fail LD and run for the nearest building.',
        ),
        points(
            "Targeting",
            "Civilians are a class of their own.",
            "Pick the nearest civilian or the nearest enemy unit.",
        ),
        Grid(
            "Reinforcements, by Bravo's zone",
            tuple((str(turn), f"x{in_points(rate)}") for turn, rate in RATES.items()),
            head=("Turn", "Price"),
        ),
        points(
            "Buildings: three methods",
            "none: no one may go inside.",
            "zones: 1 action to enter, usually by any side, or to change zone.",
            "mapped: draw each floor plan. It suits a fight for one building.",
        ),
        Grid(
            "Building zones",
            tuple((name, *zone) for name, zone in ZONES.items()),
            head=("Zone", "Cover", "Shoots"),
        ),
        points(
            "Rubble, basements and sewers",
            "Rubble: -4 cover, and slow going.",
            "A basement is open to attack from the internal zone.",
            "Going down a sewer takes 1 action.",
            "Once activated, pass LD to come up at another entrance.",
            "Then move once at most, and go on wait.",
        ),
        points(
            "Setting up",
            "Alpha takes any army, and Bravo a human one.",
            "The same points each: 500 to 600.",
            "12 or more civilians, at no cost. Sidearms only if both agree.",
            "Several buildings, with wrecks, rubble and sewer entrances.",
            'Keep buildings over 6" from the deployment zones.',
            "Name any objectives, and deploy both armies as usual.",
            'Take turns to place civilians within 6" of a building.',
        ),
        points(
            "Victory and the end",
            f"Bravo: {EVACUATED_VP} for each civilian out through Bravo's deployment zone.",
            "No other way off the table counts.",
            f"Alpha: {KILLED_VP} for each civilian dead.",
            "Both add WarZone's usual points.",
            "If agreed, Alpha scores the value of forces that leave.",
            "Play stops when Alpha is destroyed or gone.",
        ),
    ),
    readings=(
        "A reinforcement's multiplier is the price paid, kept in exact tenths (rule price-rounding "
        "up rounds each unit as it is bought). It arrives at the start of its turn.",
        "A unit ruled in for later than turn 4 pays turn 4's price.",
        "Alpha scores every dead civilian, whoever killed them. Those still on the table score "
        "nothing.",
        "An objective's points count for whoever holds it now, so they change hands with it.",
        "What a unit is worth is in your rulebook, so one that is lost or withdrawn scores the VP "
        "that you give, and otherwise none. It is not refunded.",
        "The players end the game. The higher total wins, and level is a draw.",
        "A hero, the article's individual model, spends one action to give orders to all in range.",
        "A figure on a roof can shoot at anything in sight, and one in a basement only into the "
        "internal zone.",
        "A building is entered and left by its edge, for an action, so any other zone is two "
        "actions from outside.",
    ),
    second_hand=(
        "An LD check passes on a d20 at or under LD. To use your own rulebook's result, type how "
        "many ran or activated, as in panic 3 =2 and spot 3 =1, or surface NAME =pass or =fail.",
    ),
    house_rules=(
        "With rule points-per-vp, a unit given no VP is worth its cost divided by that number, "
        "rounded down.",
        "With rule turns, the game is scored when that turn ends. The article sets no limit.",
    ),
    carries="Those evacuated are the next game's civilians.",
    demo=_DEMO,
    people="Civilians",
    saved="evacuated",
    lost="killed",
)
