"""How Emergency Dispatch is spoken of at the table."""

from civtui.core.vocabulary import Saying, Value, Vocabulary
from civtui.rules.dispatch.sheet import Sheet


def _fires_by_square(sheet: Sheet) -> dict[str, str]:
    return {f.square: str(number) for number, f in sheet.fires.items() if f.square}


_FIRE = "fire #, f #, patch #, blaze #, source #, flame #, patch of fire #, source of fire #"
_REP = "rep #, r #, reputation #, strength #, level #, # rep"
_TEST = "reaction, react, nerve, morale, guts, dice, flame, heat, burning, pass"
_PASSED = {"=#": "pass #, # pass, # passed, pass # d 6", "=2": "pass both, both pass"}
_JOINING = """join, arrive, crew, team, emergency, list, create, recruit, name, call, spawn, deploy,
    scene, turn up, show up, bring in, place, put, generate, squad"""
_RESCUER = Value(role="by, with, using", assumed=True)
_FIREFIGHTERS = {
    "=veteran": "veteran, vet",
    "=commander": "commander, chief",
    "=seasoned": "seasoned",
    "=rookie": "rookie, probie",
    "=#": _REP,
}
_MEDICS = {
    "=paramedic": "paramedic",
    "=emt": "emt",
    "=physician": "physician, doctor, doc",
    "=#": _REP,
}

TALK = Vocabulary(
    allows="square, sq, grid, building, house",
    values={
        "FIRE": Value(_FIRE, known=_fires_by_square, assumed=True),
        "REP": Value(_REP),
        "AREA": Value(joined=":"),
        "ROOM": Value("room #, # room"),
        "NAME": Value(new=True),
        "WHO": Value("civilian #, firefighter #, medic #"),
        "RESCUER": _RESCUER,
        "MEDIC": _RESCUER,
    },
    verbs={
        "room": Saying(
            allows="cover, span, run, occupy, define, create, map, corner, draw, between, area",
            values={"ROOM": Value(new=True)},
            bare=True,
        ),
        "open": Saying(
            "no longer closed, no longer shut, no longer a closed room, breach, break into, unseal",
            allows="door, window, kick, force, break, smash",
            mentions=("RESCUER",),
        ),
        "close": Saying("shut, seal", allows="door, window, off, up", mentions=("RESCUER",)),
        "vent": Saying(
            "ventilate, air out, clear smoke, smoke clear, smoke gone",
            allows="smoke, out, window, roof",
            mentions=("RESCUER",),
        ),
        "fire": Saying(
            "blaze, flame, patch, ignite, source of fire, catch fire, on fire",
            allows="break out, burn, place, put, create, spawn, appear, set, light, source",
        ),
        "ext": Saying(
            """extinguish, extinguisher, fight, spray, douse, put out, hose, attack, tackle, water,
            suppress, knock down, blast, hit, battle, quench, foam, squirt, success, succ""",
            allows="accumulate, work, aim, turn, roll",
            flags={"hose": "fire hose, hoseline, hose line, hosepipe"},
            answers={"=#": "# success, # succ, success #, succ #, # hits, # suc"},
            values={"WHO": Value(role="by, with")},
            bare=True,
            will="{WHO|Someone} fights fire {FIRE}",
        ),
        "remove": Saying(
            "del, delete, take off, erase, rm, get rid of, scrap",
            allows="mistake, error, wrong, accident, oops, sorry",
        ),
        "approach": Saying(
            "near, close to, closer, get close, move up, go up to, advance on, move toward, appr",
            allows=f"{_TEST}, move, step, run, walk",
            answers=_PASSED,
            will="{WHO} tests to approach fire {FIRE}",
        ),
        "see": Saying(
            "spot, sight, seagull, flock of seagulls, fos, notice, look at, in view, in sight, los",
            allows=f"{_TEST}, panic, catch, time",
            answers=_PASSED,
            will="{WHO} tests on seeing fire {FIRE}",
        ),
        "burn": Saying(
            "scorch, singe, attacked by, too close, fire attack",
            allows="damage, heat, hit, stop, stand, next to, stay, flame, attack",
            answers={"=miss": "miss", "=stunned": "stunned", "=out": "out of the fight, oof"},
            will="Fire {FIRE} attacks {WHO}",
        ),
        "smoke": Saying(
            "inhalation, inhale, fumes, choke, cough",
            allows=f"{_TEST}, breathe, filled, room",
            answers=_PASSED,
            will="{WHO} tests against smoke",
        ),
        "firefighter": Saying(
            "ff, fireman, firewoman, fire fighter, veteran, rookie, commander, seasoned",
            allows=_JOINING,
            answers=_FIREFIGHTERS,
            will="{NAME} joins as a firefighter",
        ),
        "medic": Saying(
            "paramedic, emt, physician, doctor, doc, ambulance, ems, medical",
            allows=_JOINING,
            answers=_MEDICS,
            will="{NAME} joins as a medic",
        ),
        "civilian": Saying(
            "civ, bystander, victim, resident, occupant, civvy, onlooker",
            allows=f"{_JOINING}, trapped",
            answers={"=#": _REP},
            will="{NAME} is a civilian",
        ),
        "treat": Saying(
            """revive, first aid, heal, resuscitate, cpr, bring back, bring round, patch up, tend,
            stabilise, stabilize, work on, wake, aid, bandage, back to consciousness""",
            allows="challenge, consciousness, give, medical, up",
            answers={"=pass": "pass, succeed, success", "=fail": "fail"},
            will="{MEDIC} treats {WHO}",
        ),
        "rally": Saying("calm, calm down, reassure, talk down, steady, snap out", allows="down"),
        "carry": Saying(
            "pick up, lift, drag, haul, grab, shoulder, scoop up, hoist",
            allows="out of the fight, unconscious, body",
        ),
        "rescue": Saying(
            """safe, safety, safer place, save, evacuate, evac, escape, make it out, get out,
            out of the building, safely""",
            allows="reach, out, place, outside, lead, bring, run, walk, clear",
            mentions=("RESCUER",),
        ),
        "at": Saying(
            "move, mv, go to, run, walk, place, put, stand, step, enter, head, position, reach",
            allows="up, over, back",
            bare=True,
        ),
        "door": Saying("doorway", allows="between, connect, put, place"),
        "tests": Saying(
            "all tests, take tests, roll tests, due tests, reaction tests",
            allows="all, due, everyone, reaction",
            will="Take every test that is due",
        ),
        "callout": Saying(
            "call out, emergency, incident, alarm, shout",
            allows="random, generate, give, roll",
            sides=0,
            will="Roll a whole emergency",
        ),
        "set fire rep": Saying(bare=True),
        "set rep": Saying(bare=True),
        "set gear": Saying(
            """gear, scba, ba, mask, breathing apparatus, breathing gear, equipment, oxygen,
            air tank""",
            allows="breathing, proper, smoke, protective",
            values={
                "on|off": Value(
                    means={
                        "on": "has, have, get, give, +, wear, put on, don, equip, with, use",
                        "off": "no, without, lose, remove, take off, has no, drop, out of",
                    }
                )
            },
        ),
        "set status": Saying(
            values={
                "STATUS": Value(means={"out": "out of the fight, oof, unconscious", "ok": "fine"})
            },
            bare=True,
        ),
    },
)
