"""What help and the manual say about Emergency Dispatch."""

from civtui.core.grid import Grid, points
from civtui.core.ruleset import Reference
from civtui.rules.dispatch.reactions import HITS_FROM, attack_rating
from civtui.rules.dispatch.sheet import LISTS, TOP_REP, in_words

_DEMO = """
room kitchen a1:c3
room hall d1:f3
room store a4:f5
open hall
firefighter Ann 1 2
firefighter Rook 5 6
medic Pam 2 3
civilian Bob 2
civilian Cy 5
fire 3 at b2
fire 2 at e4
next 2 5 1
see Cy 1 3 6
next 6 2 4 4 1
smoke Bob 5 6 2 4
rally Pam Cy y
next 3 6 5 5 2 1 4 3
rescue Cy
carry Rook Bob
ext 1 Ann hose 1 2 3 4 5 6
next 2 6 1 1 5 5 1
"""

REFERENCE = Reference(
    title="Emergency Dispatch",
    credit="“Emergency Dispatch” from the Fantalonia blog, for Chain Reaction 3.0 "
    "(Two Hour Wargames)",
    first_steps=(
        ("fire 3 at c3", "a rep 3 patch; the square is optional"),
        ("ext 1 r4 hose", "a rep 4 firefighter fights it; add your dice if you like"),
        ("next", "every fire that was not fought may grow or spread"),
    ),
    lookups=(
        points(
            'Within 2" of a fire',
            "To come that close, test if its rep is yours or more: approach.",
            "Stop that close, or pass through, and it attacks: burn.",
            "A civilian tests on first sight of rep 3 or more: see.",
        ),
        Grid(
            "Tests: dice passed",
            (
                ("approach", "go on", "halt", "duck"),
                ("see", "book", "book", "hunker"),
                ("smoke", "go on", "go on", "down"),
                ("down", "stunned", "out", "dead*"),
            ),
            head=("", "2", "1", "0"),
        ),
        points(
            "Casualties",
            "*Obviously dead; in smoke, only out of the fight.",
            "Out of the fight: any medic may revive, to stunned.",
            "Obviously dead: a paramedic or physician may stabilise, to critical. If not, dead.",
            "Firefighters and medics rally and carry.",
        ),
        points(
            "Fighting a fire",
            "Dice: rep, +1 with a hose, -1 if no firefighter.",
            "Successes equal to its rep lower it by one.",
            "At most two levels a turn.",
        ),
        points(
            "A fire left alone",
            "Grows on a die up to its rep.",
            'Past rep 4 it needs two more patches within 2".',
            "If not, it spreads: 1 north, 2 east, 3 south, 4 west.",
            "Rep 3 or more fills a closed room with smoke.",
        ),
        Grid(
            "The fire's attack",
            tuple(
                (
                    str(rep),
                    str(attack_rating(rep)),
                    f"{HITS_FROM - rep}+" if HITS_FROM - rep <= 6 else "never",
                )
                for rep in range(1, TOP_REP + 1)
            ),
            head=("Rep", "Dice, impact", "Hits on"),
        ),
        Grid(
            "Crews",
            tuple(
                (f"{rolls[0]}-{rolls[-1]}", role, in_words(medic.role), str(rep))
                for (rolls, role, rep), medic in zip(
                    LISTS["firefighter"], LISTS["medic"], strict=True
                )
            ),
            head=("2d6", "Fire", "Medical", "Rep"),
        ),
        Grid(
            "Civilians",
            tuple((f"{rolls[0]}-{rolls[-1]}", str(rep)) for rolls, _, rep in LISTS["civilian"]),
            head=("d6", "Rep"),
        ),
    ),
    readings=(
        "Successes against a fire are shared by all who fight it. They keep from turn to turn, "
        "even if it grows, and any over count towards the next level. Once it has fallen two "
        "levels, the rest of that turn's successes are lost.",
        "Any attempt on a fire, however poor, stops it growing or spreading that turn.",
        "Patches roll in number order. Each rolls its growth die, even at rep 6, and one that "
        "does not or cannot grow then rolls to spread.",
        "A new patch is rep 1 (rule spread-rep parent gives it its parent's) and does not roll "
        "until the next turn. Fire never spreads to a burning square, or off the north or west "
        "edge.",
        "A new patch is in the mapped room that holds its square. Failing that, it shares its "
        "parent's room, provided that room is not mapped.",
        'Within 2" is measured between edges, which takes in the 5x5 block of squares around a '
        "patch, corners aside (rule neighbours touching makes it the 3x3). Patches new in this "
        "phase do not count. You are asked only if patches with no known place could decide it.",
        "Smoke fills a room at once, and stays until it is vented. Venting fails while the room "
        "is closed on a fire of rep 3 or more.",
        "Firefighters have breathing gear, and nobody else does until you set it.",
        "Medics fight fires as non-firefighters. Any medic can revive, as often as it takes. "
        "There is one try at stabilising.",
        "A figure who is hunkered down, stunned or worse cannot act, though it can still see a "
        "fire. One who is stunned or worse can be carried. Harm never improves a status.",
        "The article has no victory rule, so the end names no winner. The rescued are those "
        "brought to safety and not dead; the obviously dead count as dead until stabilised.",
    ),
    second_hand=(
        "A test is 2d6, and a die passes if it is no higher than the figure's rep. To give the "
        "dice passed instead, type =0, =1 or =2.",
        "A success against a fire is a 1-3 (rule success rep makes it any die up to the figure's "
        "rep). To give the successes, type ext 1 =2.",
        "The fire's attack rolls its target rating in dice, and each hits if it makes 8 with the "
        "fire's rep, as against a figure walking in the open. So rep 1 never hits. Each hit rolls "
        "for damage and the worst counts: 1 is obviously dead, up to the impact is out of the "
        "fight, and more is knocked down. Or type =miss, =stunned, =out or =dead.",
        "A figure knocked down tests: passing 2 it is stunned, passing 1 out of the fight, and "
        "passing 0 obviously dead.",
        "A stunned figure misses a turn, recovering at the second next. One that halted or ducked "
        "back recovers at the first.",
        "A challenge succeeds on passing 2 and fails on passing 0. Passing 1 earns a second roll, "
        "which must pass 2. Or type =pass or =fail.",
        "We do not know the rally test, or what passing 1 or 2 means in the Flock of Seagulls "
        "test. Look them up in your rulebook; the app changes nothing by itself.",
    ),
    carries="Firefighters and medics, fully recovered, unless they ended critical, obviously dead "
    "or dead.",
    demo=_DEMO,
)
