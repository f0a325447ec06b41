"""What help and the manual say about Emergency Dispatch."""

from civtui.core.grid import Grid, points
from civtui.core.ruleset import Reference
from civtui.rules.dispatch.article import hazards
from civtui.rules.dispatch.article.hazards import (
    FRIGHTENS_FROM,
    HARMS_FROM,
    HITS_FROM,
    attack_rating,
)
from civtui.rules.dispatch.article.phase import CROWD, SPREAD_WORDS, TOP_REP_ALONE
from civtui.rules.dispatch.callout import dangers
from civtui.rules.dispatch.callout.careers import PROMOTIONS
from civtui.rules.dispatch.callout.outcome import BLOWS_AT, GRADES
from civtui.rules.dispatch.lists import LISTS, in_words
from civtui.rules.dispatch.plan.walls import BURNS_FROM
from civtui.rules.dispatch.sheet import AIR, FALLS_A_TURN, SMOKES_FROM, TOP_REP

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


def _results(test: str, results: hazards.Results, otherwise: str = "") -> tuple[str, ...]:
    words = [in_words(result) if result else otherwise for result in reversed(results)]
    return test, *words


REFERENCE = Reference(
    title="Emergency Dispatch",
    credit="“Emergency Dispatch” from the Fantalonia blog, for Chain Reaction 3.0 "
    "(Two Hour Wargames)",
    first_steps=(
        ("callout", "roll a whole emergency, ready to play"),
        ("fire 3 at c3", "or start your own with a rep 3 patch; the square is optional"),
        ("ext 1 r4 hose", "a rep 4 firefighter fights it; add your dice if you like"),
        ("next", "every fire that was not fought may grow or spread"),
    ),
    lookups=(
        points(
            'Within 2" of a fire',
            "To come that close, test if its rep is yours or more: approach.",
            "Stop that close, or pass through, and it attacks: burn.",
            f"A civilian tests on first sight of rep {FRIGHTENS_FROM} or more: see.",
        ),
        Grid(
            "Tests: dice passed",
            (
                _results("approach", hazards.APPROACH),
                _results("see", hazards.SIGHT, "rulebook"),
                _results("smoke", hazards.SMOKE, "overcome"),
                _results("overcome", hazards.OVERCOME),
                _results("knocked down", hazards.KNOCKED_DOWN),
            ),
            head=("", "2", "1", "0"),
        ),
        points(
            "Casualties",
            "Out of the fight: any medic may revive, to stunned.",
            "Obviously dead: a paramedic or physician may stabilise, to critical. If not, dead.",
            "Firefighters and medics rally and carry.",
        ),
        points(
            "Fighting a fire",
            "Dice: rep, +1 with a hose, -1 if no firefighter.",
            "Successes equal to its rep lower it by one.",
            f"At most {FALLS_A_TURN} levels a turn.",
        ),
        points(
            "A fire left alone",
            "Grows on a die up to its rep.",
            f'Past rep {TOP_REP_ALONE} it needs {CROWD} more patches within 2".',
            f"If not, it spreads: {SPREAD_WORDS}.",
            f"Rep {SMOKES_FROM} or more fills a closed room with smoke.",
        ),
        Grid(
            "The fire's attack",
            tuple(
                (
                    str(rep),
                    str(attack_rating(rep)),
                    f"{HITS_FROM - rep}+" if rep >= HARMS_FROM else "never",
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
        Grid("A call-out's grade", tuple(GRADES.items()), head=("Grade", "For")),
        Grid(
            "Promotions",
            tuple(
                (f"{in_words(was)}, rep {old}", str(needed), f"{in_words(role)}, rep {rep}")
                for (was, old), (needed, role, rep) in PROMOTIONS.items()
            ),
            head=("From", "Call-outs + rescues", "To"),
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
        "is closed on a fire of rep 3 or more. If you overrule that, or set the smoke off, the "
        "room stays clear until the next fire phase.",
        "Firefighters have breathing gear, and nobody else does until you set it.",
        "Medics fight fires as non-firefighters. Any medic can revive, as often as it takes. "
        "There is one try at stabilising.",
        "A figure who is hunkered down, stunned or worse cannot act, though it can still see a "
        "fire. One who is stunned or worse can be carried. Harm never improves a status.",
        'A figure on the plan is within 2" of a patch on its own square or one that touches it. '
        "Coming that close makes approach due, if the rep calls for it, and stopping there makes "
        "burn due. One who fails to approach goes back to where it came from, and is not attacked.",
        "In the fire phase, a patch that can hit attacks those whom it has just reached, or has "
        "grown beside. Standing still beside a steady fire brings no new attack.",
        "Smoke is due once a turn for a figure in smoke who has no gear and can act. See is due "
        "for a civilian who can act, once for each fire in the same room or in clear view. A "
        "closed room hides its fire from those outside, whichever rule walls is.",
        "No test is forced. One that is not taken lapses when the figure moves on or the turn "
        "ends, but see stays due while the fire is in view.",
        "Fighting a fire, treating, rallying, picking up and cutting free are actions. A second "
        "in one turn is remarked on, and allowed.",
        "The article has no victory rule, so without an objective the end names no winner. The "
        "rescued are those brought to safety and not dead; the obviously dead count as dead until "
        "stabilised.",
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
    "or dead. One left lying inside misses a game. After a call-out they all have careers: see "
    "the house rules.",
    house_rules=(
        "With rule walls stop, the walls and shut doors of mapped rooms stop fire, heat and sight. "
        "A door is open while a room that it serves is open, or once a figure on a call-out has "
        "walked through it.",
        f"A patch of rep {BURNS_FROM} or more that would spread into a wall or shut door scorches "
        "it. The second time, it burns through, and leaves a gap.",
        "A game with an objective is a call-out, and the rest of these rules apply to it alone. "
        "One of your own ends when a patch in a guarded room "
        f"reaches rep {BLOWS_AT}, or else with its last turn or once nobody is left to help. That "
        "turn has no fire phase.",
        "A figure moves 4 squares a turn (rule move), or one less when carrying, before or after "
        "its action. Sent further, it goes as far as it can, and it pauses where approach falls "
        "due. It goes round fires where it can, and through doors and other figures.",
        "Civilians stay put until one of the crew comes alongside. They are rescued on reaching "
        "the place of safety, on foot or carried.",
        "An extinguisher reaches 2 squares (rule reach), and a hose twice as far, in a clear line. "
        "When a patch goes out, each success to spare puts out a touching rep 1 patch in reach.",
        "Help is given from a touching square. A rally works if the rescuer passes a die, and a "
        "civilian tests only for the first fire seen, keeping calm on any pass. To cut someone "
        "free, a firefighter rolls for successes as against a fire.",
        "One of the crew must be in a room, or at its door, to open, close or vent it. Venting "
        "is an action. In a call-out of your own, while any fire is making smoke, it seeps each "
        "turn into one more closed room next door.",
        f"In a rolled call-out everyone has {AIR} air, and loses 1 a turn in smoke and 1 beside a "
        f"fire that can hit. At {dangers.PASSES_OUT} they pass out, and at 0 they die. A medic "
        "alongside keeps off the smoke.",
        f"Its building loses 1 a turn for every {dangers.REPS_TO_WEAKEN} reps burning. A closed "
        f"room whose reps total {dangers.HOT_FROM} for {dangers.FLASHES_AT} turns flashes over. An "
        "open room has no smoke or flashover, but its draught raises a patch each turn.",
        "The crew keeps careers. Whoever was put out of the fight misses the next game, and the "
        "dead stay on the roster. Their places go to reserves, and then to recruits. A rescue is "
        "credited to whoever last carried, or else first reached, the person saved.",
    ),
    demo=_DEMO,
    saved="rescued",
    lost="dead",
)
