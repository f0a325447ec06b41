"""How Emergency Dispatch is spoken of at the table."""

from collections.abc import Mapping, Sequence

from civtui.core.vocabulary import Saying, Value, Vocabulary
from civtui.rules.dispatch.callings import (
    REP,
    TITLES,
    called,
    doers,
    fires,
    labels,
    movers,
    places,
    ranks,
    titles,
)
from civtui.rules.dispatch.lists import LISTS


def _chosen(slot: str, *phrases: str) -> Mapping[str, Value]:
    return {slot: Value(means=dict(zip(slot.split("|"), phrases, strict=True)))}


def _is_several_fires(words: Sequence[str]) -> bool:
    return not {"fires", "patches"}.isdisjoint(words) and words[0].isdecimal()


_FIRE_RANKS = ("commander", "veteran", "seasoned", "rookie")
_MEDIC_RANKS = ("physician", "paramedic", "emt")
_FIRE = Value(
    """fire #, f #, patch #, blaze #, source #, flame #, patch of fire #, source of fire #,
    fire source #, fire patch #, inferno #, fire at #, fire on #, fire in #, blaze at #""",
    known=fires,
    assumed=True,
)
# With no article, "fire in the kitchen" may be a new one.
_OLD_FIRE = _FIRE._replace(known=lambda sheet: fires(sheet, "the "), assumed=False)
_WHO = Value(labels(*TITLES), known=lambda sheet: called(sheet.people, article=True))
_BY = "by, with, using"
_FIXING = "actually, correction, correct, fix, really, in fact, should be, should have, set, sorry"
_TEST = "reaction, react, nerve, morale, guts, courage, bravery, versus rep, against rep"
_PASSED = {
    "=#": "pass #, # pass, pass # d 6, pass # dice, pass # die, pass with # dice, # dice pass",
    "=2": "pass both, both pass, pass both dice, both dice pass",
    "=0": "pass none, pass neither, fail both, both fail, fail both dice, no pass, pass no dice",
}
_SUCCESSES = {
    "=#": "# success, # succ, success #, succ #, # hits, hits #, # suc, # sux",
    "=0": "no success, no hits, miss, no effect, no damage",
}
_WORKED = "pass, succeed, success, it works, that works"
_FAILED = "fail, failure, unsuccessful, no luck, no good, no joy"
_JOINING = """join, arrive, crew, team, emergency, list, create, recruit, name, call, spawn,
    deploy, scene, turn up, show up, bring in, place, put, generate, squad, rank, level, rated,
    role, roster, hire, meet, introduce, sign up, report for duty, on duty, character, member,
    reinforcement, set up"""
_GOING = "move, mv, step, run, walk, head, rush, dash, sprint, hurry, crawl, charge, creep, edge"
_WITHIN = 'within 2 ", within 2 inches, within 2 " of, within 2 inches of'
_CASUALTY = "out of the fight, oof, ootf, unconscious, body, casualty, injured, wounded, downed"
_GIVEN = "has, have, get, got, give, +, equip, issue, hand, receive, grab, pick up, take, yes"
_TAKEN = "no, without, lose, remove, has no, drop, no longer, take away, ditch, put down"
_STATES = {
    "ok": "is fine, is okay, recovered, back on feet, unhurt, back to normal",
    "hunkered": "hunker down, cower",
    "ducked": "duck back",
    "stunned": "dazed",
    "out": """out of the fight, oof, ootf, unconscious, knocked out, out cold, ko, pass out,
        out of action, collapse, faint, black out""",
    "critical": "critical condition, crit",
    "obviously-dead": "obviously dead, od, obv dead",
    "dead": "dies, kia, killed, deceased, perish, confirmed dead, pronounced dead, pass away",
}
_EMERGENCIES = {
    "house": "home, domestic",
    "flats": "apartment, block of flats, apartment block, tower block",
    "warehouse": "factory, depot, industrial",
    "crash": "car crash, accident, road accident, car accident, rta, pile up, collision",
}
# A name in use stands for no word, so that "Ann is in the room" adds no room called Ann.
_NEW_ROOM = Value(new=True, known=lambda sheet: dict.fromkeys(sheet.figures, ""))
_TURN = Value("turn #, # turns, by #, round #, # rounds, t #")

TALK = Vocabulary(
    allows="square, sq, grid, cell, tile, sadly, at last, meanwhile",
    values={
        "FIRE": _FIRE,
        "REP": Value(REP),
        "AREA": Value(joined=":"),
        "ROOM": Value("room #, # room"),
        "PLACE": Value(
            "room #, # room", known=places),
        "NAME": Value(new=True, known=lambda sheet: dict.fromkeys(sheet.rooms, "")),
        "WHO": _WHO,
        "RESCUER": Value(
            labels("firefighter", "medic", *_FIRE_RANKS, *_MEDIC_RANKS), _BY,
            known=doers("firefighter", "medic"), assumed=True),
        "MEDIC": Value(labels("medic", *_MEDIC_RANKS), _BY, known=doers("medic"), assumed=True),
        "ROLE": Value(means={role: TITLES[role] for role in (*_FIRE_RANKS, *_MEDIC_RANKS)}),
        "SQUARES": Value("# square, # sq, # space"),
    },
    verbs={
        "room": Saying(
            allows="""cover, span, run, occupy, define, create, map, corner, draw, between,
            area, stretch, extend, build, comprise, take up, call, name, lay out, set up, put,
            place, zone, make up""",
            values={"ROOM": _NEW_ROOM}, bare=True),
        "door": Saying(
            "doorway, entrance",
            allows="between, connect, put, place, wall, join, link, lead, create, draw"),
        "open": Saying(
            """no longer closed, no longer shut, no longer a closed room, cease to be closed,
            cease to be a closed room, breach, break into, unseal, open up, opn, unlock, reopen,
            kick in, kick down, break down, bust into, smash in, force entry, closed -> open,
            shut -> open""",
            allows=f"""closed room, true, door, window, kick, force, break, smash, bust, pry,
            prise, wide, swing, axe, {_FIXING}""", mentions=("RESCUER",)),
        "close": Saying(
            "shut, seal, slam, lock, no longer open, open -> closed, open -> shut",
            allows=f"door, window, off, up, pull, tight, {_FIXING}", unless="close to",
            mentions=("RESCUER",)),
        "vent": Saying(
            """ventilate, air out, clear smoke, smoke clear, smoke gone, smoke has cleared,
            smoke has gone, clear of smoke, clear out smoke, let smoke out, blow smoke out,
            smoke lifts, smoke disperses, smoke dissipates, get rid of smoke, desmoke""",
            allows="smoke, out, window, roof, fan", mentions=("RESCUER",)),
        "fire": Saying(
            """blaze, flame, patch, ignite, source of fire, outbreak, catch fire, on fire,
            inferno, ablaze, alight, aflame, raging inferno, small fire, small flames, big fire,
            large fire""",
            allows="""break out, burning at, burning on, burning in, place, put, create, spawn,
            appear, arise, pos, set, light, source, erupt, flare up, burst, spring up, put down,
            drop""",
            # Several fires are not one of that rep, and a room's number is no rep.
            unless="room #", fits=lambda _, words: not _is_several_fires(words)),
        # Who attacks whom is all that tells `ext` from `burn`.
        "ext": Saying(
            f"""extinguish, extinguisher, fight, spray, douse, dowse, put out, hose, hose down,
            attack, tackle, engage, water, suppress, knockdown, blast, hit, battle, quench,
            foam, squirt, soak, drench, smother, dampen, damp down, beat back, combat, exting,
            extg, firefighting, work on, have a go, has a go, had a go, has a go at, firehose,
            put water,
            take on, vs, versus, {_SUCCESSES['=#']}, no success""",
            allows="""accumulate, work, aim, turn, point, train, direct, play, toward reducing,
            toward extinguishing, man, wield, grab, shoot, continue, keep, open up, empty,
            equal to his rep, equal to her rep, obtain, achieve, jet""",
            flags={"hose": "hose, fire hose, firehose, hoseline, hose line, hosepipe, hose down"},
            answers=_SUCCESSES,
            values={
                "WHO": Value(
                    _WHO.labels, "by, with", means={"r#": "rep # firefighter, rep # ff"},
                    known=doers(*LISTS)),
                "FIRE": _FIRE._replace(role="attack, hit, attack on, attack against")},
            unless="from fire", doer="WHO", will="{WHO|The crew} fights fire {FIRE}"),
        "remove": Saying(
            """del, delete, take off, erase, rm, get rid of, off the table, off the board,
            off the map, scrap, scratch, strike out, strike off, take away, cross out, discard,
            rub out, void, bin""",
            allows="""mistake, error, wrong, accident, oops, sorry, my bad, misplaced, place,
            put, put down, whoops, typo, duplicate, mistakenly, wrongly, plan,
            spread into a wall, reason, entry error""",
            values={"FIRE": _FIRE._replace(assumed=False)}),
        "approach": Saying(
            f"""near, close to, closer, get close, move up, go up to, advance on, move toward, appr,
            close in, move close, come close, go close, close with, move in on, walk up to,
            run up to, step up to, brave, reaction vs, reaction test vs, reaction test against,
            {_WITHIN}""", allows=f"{_TEST}, {_GOING}, heat, dare, advance",
            answers=_PASSED | {"=1": "halt", "=0": f"{_PASSED['=0']}, duck back"},
            will="{WHO} tests to approach fire {FIRE}"),
        "see": Saying(
            """spot, sight, seagull, flock of seagulls, fos, notice, look at, in view, in sight,
            los, line of sight, glimpse, flock, gull, lay eyes on, set eyes on, witness""",
            allows=f"{_TEST}, panic, catch, time, fear",
            answers=_PASSED | {"=0": f"{_PASSED['=0']}, hunker, hunker down"},
            will="{WHO} tests on seeing fire {FIRE}"),
        "burn": Saying(
            """scorch, singe, sear, attack, hit, ranged attack, too close, pass through,
            run through, walk through, go through, move through, dash through, stop next to,
            stop beside, stop by, stop near, stop within, end move, finish move, shoot, engulf,
            roast""",
            allows=f"""damage, heat, stop, stand, next to, beside, stay, near, catch, to hit,
            {_WITHIN}""",
            answers={
                "=miss": "miss, unhurt, unharmed, no effect, no damage", "=stunned": "stunned",
                "=out": "out of the fight, oof, ootf, knocked out, unconscious",
                "=dead": "obviously dead, od, dead, killed"},
            values={
                "WHO": _WHO._replace(
                    role="attack, hit, attack on, attack against, hit on, shoot at"),
                "FIRE": _FIRE._replace(role="by, from")},
            will="Fire {FIRE} attacks {WHO}"),
        "smoke": Saying(
            "inhalation, inhale, fumes, choke, cough, smk",
            allows=f"""{_TEST}, breathe, filled, room, knockdown, knock down, recover, recovery, kd,
            before acting, thick, lungful, overcome""", unless="for a smoke",
            answers=_PASSED | {
                "=2": f"{_PASSED['=2']}, pass smoke test, pass smoke check",
                "=0": f"{_PASSED['=0']}, fail smoke test, fail smoke check"},
            will="{WHO} tests against smoke"),
        "tests": Saying(
            """all tests, take tests, roll tests, due tests, reaction tests, all checks, reactions,
            test everyone, everyone tests, tests due""",
            allows="""all, due, everyone, everybody, every, everything, reaction, outstanding,
            pending, remaining, run, owed""", will="Take every test that is due"),
        "firefighter": Saying(
            f"""{titles('firefighter', *_FIRE_RANKS)}, fire crew, fire brigade, fire team,
            fire list""", allows=_JOINING, answers=ranks("firefighter"),
            will="{NAME} joins as a firefighter"),
        "medic": Saying(
            f"{titles('medic', *_MEDIC_RANKS)}, ambulance, medical, emt list, emt table",
            allows=_JOINING, answers=ranks("medic"), will="{NAME} joins as a medic"),
        "civilian": Saying(
            TITLES["civilian"], allows=f"{_JOINING}, trapped, innocent", answers={"=#": REP},
            will="{NAME} is at the scene, a civilian"),
        "treat": Saying(
            """revive, cure, first aid, 1st aid, heal, resuscitate, cpr, bring back, bring round,
            patch up, tend, stabilise, stabilize, work on, wake, aid, bandage,
            back to consciousness, treatment, tx, resus, attend, see to, challenge,
            medical attention, rouse, defib, bring around, rez, look after, care for,
            mouth to mouth, kiss of life, fix up, stab""",
            allows=f"""consciousness, medical, help, up, bring, round, around, administer, render,
            emergency, {_CASUALTY}""", answers={"=pass": _WORKED, "=fail": _FAILED},
            fits=lambda _, words: tuple(words[1:]) != ("wakes", "up"),
            doer="MEDIC", will="{MEDIC} treats {WHO}"),
        "rally": Saying(
            """calm, calm down, reassure, talk down, steady, snap out, encourage, comfort, coax,
            soothe, pep talk, talk round, settle down, back on feet""",
            allows="down, hunkered, panicking, frightened, scared",
            answers={"y": f"{_WORKED}, yes", "n": _FAILED}, doer="RESCUER",
            will="{RESCUER} tries to rally {WHO}"),
        "carry": Saying(
            """pick up, pickup, p / u, lift, drag, haul, grab, shoulder, scoop up, hoist, heave,
            lug, fireman lift, fireman carry, piggyback, stretcher, in his arms, in her arms""",
            allows=f"""{_CASUALTY}, up, throw, sling, put, over, load, on his back, on her back,
            onto his back, onto her back, take hold""", unless="go to pick, go to carry",
            doer="RESCUER"),
        "cut": Saying(
            """free, cut free, cut out, cut loose, extricate, jaws of life, jaws, release, unpin,
            dig out, pry loose, prise out, cutters, cutting gear""", mentions=("ROOM",),
            allows="""work, wreck, wreckage, rubble, debris, pinned, trapped, continue, keep, loose,
            out""", answers=_SUCCESSES, doer="RESCUER", will="{RESCUER} works to cut {WHO} free"),
        "rescue": Saying(
            """safe, safety, safe place, safer place, save, evacuate, evac, escape, make it out,
            get out, out of the building, out of the house, exit the building,
            leave the building, get away safely, safely, out of danger, out of harm way,
            lead out, bring out, escort out, make it outside, get outside, evacuation""",
            allows="""reach, arrive, move, conduct, out, place, outside, lead, bring, run, walk,
            clear, building, house, carry, drag, pull, haul, escort, guide, help, sound, alive,
            flee, deliver""", unless="to rescue, to save, someone rescue",
            # On a call-out they have to walk there.
            fits=lambda sheet, words: not (sheet.objective and "to" in words),
            mentions=("RESCUER",)),
        "at": Saying(
            f"""{_GOING}, go to, place, put, stand, enter, position, reach, advance, arrive, send,
            climb, jog, race, retreat, return, relocate, shift, deploy, goto, pos, fall back,
            make his way, duck, scoot, nip, slip, make her way, wander, stumble, stagger""",
            allows="up, over, back, finish, end, forward, locate, trapped, lie, hide, wait",
            values={"WHO": _WHO._replace(known=movers)}, unless="wait by, stand by", doer="WHO",
            bare=True),
        "usher": Saying(
            """civilians walk out, civilians move, move civilians, move all civilians,
            civilians head for safety, civilians leave, civilians walk, walk civilians out,
            lead civilians out, civs move, move civs, everyone out, everybody out, shepherd""",
            allows="all, civilian, civ, everyone, people, out, safety",
            will="Every civilian who can move walks towards safety"),
        "callout": Saying(
            """call out, new emergency, random emergency, roll emergency, start emergency,
            generate emergency, generate scenario, new incident, random incident, roll incident,
            new shout, new call, new job, new mission, new alarm, random scenario, random mission,
            random call, roll a scenario, roll a mission, roll a shout, roll a call""",
            allows="""random, generate, emergency, incident, roll, roll up, fire, blaze, scenario,
            mission, play, difficulty, level, mode, set up, create, deal, whole""",
            values={
                **_chosen(
                    "easy|normal|hard", "simple, beginner, gentle", "medium, standard, average",
                    "difficult, tough"),
                "KIND": Value(means=_EMERGENCIES), "N": Value("code #, seed #")},
            sides=0, will="Roll a whole emergency[: {KIND}][, code {N}]"),
        "objective": Saying(
            "goal, mission, aim, target, victory condition, win condition, to win, obj",
            allows="""save, rescue, evacuate, bring, out, safety, safe zone, street, set, at least,
            end, need""",
            flags={
                "douse": """all fires out, every fire out, put out all fires, put out every fire,
                douse all fires"""},
            values={
                "COUNT": Value("save #, rescue #, evacuate #, # people, # civilian, # civ"),
                "TURN": _TURN, "ROOM": Value(role="guard, protect, defend", needs_role=True)}),
        "rule neighbours": Saying(
            "neighbors, adjacency", allows="fire, patch, measure, count, mean",
            values=_chosen("edge|touching", "edge to edge", "only touching, touching only")),
        "rule spread-rep": Saying(
            "spread, new patches, new fires", allows="fire, patch, rep",
            values=_chosen("one|parent", "at rep 1, at 1", "inherit, same rep")),
        "rule success": Saying(
            allows="die, dice, roll, count",
            values=_chosen("low|rep", "1 - 3, 1 to 3, 3 or less", "up to rep, rep or less")),
        "rule walls": Saying(
            allows="fire, heat, sight, spread, flame",
            values=_chosen("open|stop", "ignore, off", "block, solid, contain")),
        "rule move": Saying("movement, move rate", allows="a turn, per turn, allowance"),
        "rule reach": Saying("extinguisher reach, extinguisher range"),
        "set fires-out": Saying(
            "fires out, fires put out, fires extinguished", needs=_FIXING, allows="count, tally"),
        "set fire rep": Saying(
            """up to, down to, grow to, grown to, drop to, rise to, fall to, reduce to, increase to,
            lower to, raise to, shrink to, is rep, is now rep""",
            allows="flare, die, bump, reduce, raise, lower, increase", values={"FIRE": _OLD_FIRE},
            bare=True),
        "set fire bank": Saying(
            "bank", allows="success, hits",
            values={"COUNT": Value("# success, # hits, # bank, bank #")}),
        "set fire fought": Saying(values=_chosen("on|off", "yes, was, has been", "no, not")),
        "set fire at": Saying(
            "move, shift, relocate, belong, is at, is on, should be, actually, really",
            values={"FIRE": _OLD_FIRE}),
        "set fire in": Saying("is in, belong, should be", values={"FIRE": _OLD_FIRE}),
        "set fire outside": Saying("is outside, outdoors", values={"FIRE": _OLD_FIRE}),
        "set room smoke": Saying(
            "smoke, smoky, smokey", needs=f"full, fill, logged, on, off, no longer, {_FIXING}",
            allows="thick, up",
            values=_chosen(
                "on|off", "full, fill, has, yes, +, there is, logged",
                "no longer, no more, remove")),
        "set rep": Saying("is rep, is now rep", bare=True),
        "set role": Saying("promote, demote, is now a, is actually a, is really a, should be a"),
        "set status": Saying(values={"STATUS": Value(means=_STATES)}, bare=True),
        "set stunned": Saying("stunned", needs="turn", values={"TURNS": Value("# turn")}),
        "set gear": Saying(
            """gear, scba, ba, mask, breathing apparatus, breathing gear, equipment, oxygen,
            air tank, respirator, breather, air pack, rebreather, smoke hood""",
            allows="put, breathing, proper, smoke, protective, air, gas, face, tank",
            values=_chosen(
                "on|off", f"{_GIVEN}, wear, put on, don, with, use, strap on",
                f"{_TAKEN}, take off, out of, run out of, empty"),
            unless="from",
            mentions=("RESCUER",)),
        "set hose": Saying(
            "hose, fire hose, hoseline", values=_chosen("on|off", f"{_GIVEN}, carry, hold", _TAKEN),
            unless="from", mentions=("RESCUER",)),
        "set rescued": Saying(
            "rescued, safe", needs=_FIXING, values=_chosen("on|off", "is, was", "not, no longer")),
        "set carried off": Saying(
            """put down, set down, lay down, drop, lower, let go of, no longer carried,
            no longer being carried, no longer carrying, stop carrying""", mentions=("RESCUER",)),
        "set at": Saying(_FIXING, needs="at, in, on"),
        "set nowhere": Saying("off the plan, off the map, off the board", allows="remove"),
        "set fire fallen": Saying(allows="level"),
        "set acted": Saying(allows="yet", values=_chosen("on|off", "yes, has, did", "no, not")),
        "set moved": Saying(values={"COUNT": Value("# square")}),
        "set pinned": Saying(
            "pinned", allows="need, wreck, wreckage, rubble, debris",
            values={"COUNT": Value("# success")}),
        "set wall": Saying(
            "wall", allows="between", values={"STATE": Value(means={"breached": "burn through"})}),
        "set last-turn": Saying("turn limit, time limit, deadline", values={"TURN": _TURN}),
    },
)  # fmt: skip
