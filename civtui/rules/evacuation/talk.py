"""How Evacuation is spoken of at the table."""

from collections.abc import Sequence
from itertools import pairwise

from civtui.core.vocabulary import Saying, Value, Vocabulary, each_of

_FOLK = """civilian, civ, civvy, civvie, civie, refugee, townsfolk, townspeople, people,
    evacuee, villager"""
_BASES = "stand, std, base, element, group"
_CIVILIANS = each_of(
    f"""# [{_FOLK}, {_BASES}], [{_FOLK}, {_BASES}] [= #, : #, x #], [# civilian,
    # civ] [{_BASES}]"""
)
_STANDS = Value(_CIVILIANS, one_if_unsaid=True)
_FOOT = "infantry, inf, soldier, infantryman, infantrymen, doughboy, riflemen, trooper, troop"
_GATHERER = "gatherer, gatherer tripod, gath, gat, collector"
_GATHERERS = {
    f"g{n}": each_of(f"[{nth}] [{_GATHERER}], [{_GATHERER}, g] {n}")
    for n, nth in ((1, "first, 1st"), (2, "second, 2nd"))
}
_HARVESTER = "harvester, harvester tripod, harv, hv"
_TRIPODS = {**_GATHERERS, "h": _HARVESTER}
# In "the harvester harvests", the verb would pass for a second tripod.
_CAPTORS = {key: each_of(f"[{key}, {said}] [gather, harvest, ]") for key, said in _TRIPODS.items()}
_TROOPS = {
    "infantry": "inf, soldier, infantrymen, doughboy, riflemen, infantry squad, rifle squad",
    "forlorn-hope": "forlorn, fh",
    "infantry-command": "inf command, inf cmd, infantry cmd, cmd, hq, command squad",
    "machine-gun": "machinegun, hmg, mg team, machine gun team, machine gunner",
    "cavalry": "cav, horse, horsemen, cavalrymen, rough rider",
    "flivver": "fliver, model t, flivver w mg, mg flivver",
    "armored-car": "ac, acs, car, armoured car, armd car, arm car, armor car, armour car",
    "aeroplane": "aircraft, biplane, aero",
    "scout": "sct, second scout, last scout",
    "assault": "aslt, second assault, third assault, last assault",
}
_HUMANS = "human, hum, humanity, earthling, earth, american"
_MARTIANS = "martian, mars, mart, m, alien, invader"
_PRISONERS = "captive, prisoner, catch, cargo, haul"
_WEAPONS = "heat ray, heatray, ray, black smoke, black dust, green gas, gas, smoke"
_GUNS = "by fire, by gunfire, by artillery, by shell, in combat"
_BY_HUMANS = each_of(
    """by [human, infantry, cavalry, forlorn hope, machine gun, mg, armored car, armoured car,
    plane, aeroplane]"""
)
_WRECKED = """destroy, dstr, dest, dead, dies, kill, knock out, ko, kod, wreck, take out,
    eliminate, wipe out, lose, down, out of action, brew up, smash, finish off"""
_TOPPLED = """knock over, topple, topple over, fall, fall over, collapse, crash, keel over,
    bring down, shot down"""
_BLOWN_UP = "explode, expl, boom, blow up, blow, blow apart, explosion, kaboom, detonate, go bang"
_SLAIN = """kia, death, slain, slay, slaughter, massacre, perish, fry, burn, incinerate, roast,
    zap, vaporise, vaporize, disintegrate, gun down, mow down, cut down, trample, stomp, crush,
    gassed, choke, melt, toast"""
_LOSS = f"{_WRECKED}, {_SLAIN}, die, loss, casualty, remove, cross off, write off, rout, -#"
_KILLING = f"kill, dead, die, dies, destroy, wipe out, eliminate, casualty, {_SLAIN}"
_MACHINES = "scout, scout tripod, assault tripod, car, flivver, plane, aeroplane"
_KILLERS = f"{_MACHINES}, gatherer, harvester, infantry, inf, cavalry, cav, mg, gun, hope"
_HUNTERS = "tripod, scout, scout tripod, assault tripod, gatherer, harvester"
_MOVERS = f"{_FOLK}, {_BASES}, unescorted, all, rest, everyone, remaining, other"
_MOVING = "movement, mv, mov, wander, walk, scatter, mill about"
_LEAVING = each_of(
    """evac, evacuate, escape, get away, get off, get out, off, exit, save, rescue, safety,
    make it, are out, safe off, safely off, [leave, left] [table, board, map, field,
    battlefield], [reach, cross, over, leave by, leave via, left by] [human baseline,
    human edge, our baseline, our edge]"""
)
_RELEASING = each_of(
    """release, [no longer, no longer being, stop, cease, cease to be, lose, drop, end, break,
    leave, left, remove, out of] [escort, guard], no longer under escort, no longer have escort,
    no longer in escort, escort [lose, end, break, withdraw], not escorted [anymore, any more],
    without escort, abandon, let go, detach, cut loose, turn loose, on their own, left behind,
    leave behind"""
)
_FIXING = """set, correct, correction, fix, update, edit, adjust, amend, should be, should read,
    ought to be, override, miscount, recount"""
_UNDONE = "try, attempt, must, has to, have to, need to"
_TALLY = "count, tally, number, so far, sheet, record"
_VARIANT = "var, shall be using, will be using, will use, will play, we will"


def _counted(cues: str) -> str:
    """Stands or a number must come with a cue, or "we made it" would evacuate one."""
    counts = each_of(f"""[#, # u, # e, # more, # are, # got] [{cues}], [{cues}] [#, # u, # e]""")
    kind = "# escorted, # unescorted, # more escorted, # more unescorted"
    kinds = each_of(f"[{kind}] [{cues}], [{cues}] [{kind}]")
    return f"{_FOLK}, {_BASES}, {counts}, {kinds}"


def _names_no_escort(_: object, words: Sequence[str]) -> bool:
    """The escort is the infantry, and not the civilians who are under escort."""
    nouns = ("escort", "escorts", "escorting")
    return all(a in ("under", "with", "without", "no") for a, b in pairwise(words) if b in nouns)


def _total(nouns: str) -> Saying:
    """The correction of a running total."""
    return Saying(_FIXING, _TALLY, needs=nouns, values={"COUNT": Value(_CIVILIANS)})


def _break_point(side: str) -> Saying:
    return Saying(
        "break point, breakpoint, break number, break value, break at, break after, break on",
        needs=side,
        allows=f"{_VARIANT}, army, set, loss, lose",
        values={"UNITS": Value("# unit, # loss")},
    )


TALK = Vocabulary(
    allows="element, ' s, combat phase, during, movement phase",
    values={
        "N": _STANDS,
        "STANDS": _STANDS._replace(means={"#e": "# escorted", "#u": "# unescorted"}),
        "CAPTIVES": Value(
            f"{_CIVILIANS}, # captive, # prisoner",
            means={
                "#i": each_of(
                    f"""[#, # human, # of, # more, # stand of, # element of] [{_FOOT}],
                    [{_FOOT}] [= #, x #], # lots of [{_FOOT}]"""
                )
            },
            one_if_unsaid=True,
        ),
        "KIND": Value(
            means={
                "infantry": _FOOT,
                "escorted": "esc, with escort, under escort, guarded, accompanied",
                "unescorted": """unesc, un escorted, non escorted, without escort, no escort,
                not escorted, unguarded, unaccompanied, loose, lone, stray, on their own""",
            }
        ),
        "TRIPOD": Value(means=_TRIPODS),
        "GATHERER": Value(means=_GATHERERS),
        "g1|g2|h": Value(means=_TRIPODS),
        "UNITS": Value("# unit", one_if_unsaid=True),
        "TROOPS": Value(means=_TROOPS),
        "human|martian": Value(means={"human": _HUMANS, "martian": _MARTIANS}),
    },
    verbs={
        "move": Saying(
            each_of(
                f"""move, {_MOVING}, roll for, roll [{_FOLK}, other, stand, unescorted], [{_FOLK},
                stand, unescorted] roll"""
            ),
            # "Your move" is chat, and a roll alone could be for anything.
            needs=each_of(
                f"""{_MOVING}, move #, # move, to move, for move, move for, roll move,
                move roll, their move, [move, roll for, roll, roll for #] [{_MOVERS}],
                [{_MOVERS}] [move, roll]"""
            ),
            allows="""see where, to see where, unescorted, unesc, loose, random, direction,
            next, phase, all, rest, remaining, everyone""",
            values={"N": Value(each_of(f"{_CIVILIANS}, # unescorted [{_BASES}]"))},
            counts="N",
            will="Roll to move {N|the rest} of the stands",
        ),
        "escort": Saying(
            """esc, guard, protect, accompany, shepherd, chaperone, organise, organize,
            round up, herd, take charge of, look after""",
            allows=f"""{_FOOT}, squad, place, put, human, join, attach, assign, contact,
            move into contact, pick up, protection""",
            unless=f"{_UNDONE}, already, have # escorted",
        ),
        "release": Saying(
            f"{_RELEASING}, unescort, unesc, -#, behind",
            needs=each_of(
                f"""{_RELEASING}, escort, stand behind, civilian behind, civ behind, [now,
                become, go, left, leave, ->, back to] [unescort, unesc], [unescort, unesc] [#,
                now, stand #]"""
            ),
            allows=f"{_FOOT}, human, squad, leave, left, walk off, move off, move away",
        ),
        "evac": Saying(
            _LEAVING,
            needs=_counted(_LEAVING),
            unless=_UNDONE,
            allows="""human, hum, edge, baseline, base line, move, reach, home, side, flee,
            march, pass, walk, run, lead, east, eastern, friendly, safe, out, alive, away""",
            sides=0,
            will="Evacuate {STANDS|1} of the stands",
        ),
        "kill": Saying(
            each_of(f"{_KILLING}, to [{_WEAPONS}]"),
            needs=_counted(_KILLING),
            fits=_names_no_escort,
            unless=_UNDONE,
            allows=each_of(f"""-#, martian, {_WEAPONS}, by [{_HUNTERS}], hit, shoot, fire, lose"""),
            sides=0,
            will="Kill {STANDS|1} of the stands",
        ),
        "cap": Saying(
            """capture, capt, grab, catch, collect, snatch, seize, take, scoop, scoop up,
            pick up, carry off, haul off, snatch up, fall to, nab, bag, snag, net, pluck, hoover up,
            abduct, gather up, round up, eat, ate, devour, gobble, gobble up, swallow, +#, <-""",
            allows="""prisoner, captive, basket, cage, tentacle, tripod, human, martian,
            by assault, through assault, in assault, on assault, melee, close combat,
            assault and, within 6 inches, within 6 ", within 6 in""",
            unless=f"""{_UNDONE}, go for, go to, come for, at harvester, get a #, has #,
            their infantry""",
            fits=_names_no_escort,
            values={"TRIPOD": Value(means=_CAPTORS)},
            doer="TRIPOD",
            bare=True,
            sides=0,
            will="Tripod {TRIPOD} captures {CAPTIVES|1} of the stands",
        ),
        "transfer": Saying(
            each_of(
                f"""xfer, hand, hand over, hand off, handover, handoff, unload, dump, deliver,
                drop off, offload, deposit, feed, fed, empty into, empty its, [->, >,
                captive to, prisoner to, catch to, captive into, prisoner into] [harvester,
                harv, h], pass to, pass over, pass everyone, give everyone, [move, send, shift,
                pass, give, drop, receive] [{_PRISONERS}, load, civilian, civ], [{_PRISONERS},
                load, civilian, civ] [move, go, pass]"""
            ),
            allows=f"""{_HARVESTER}, h, tripod, {_PRISONERS}, {_FOLK}, human, stand, basket,
            cage, load, over, all, everyone, everybody, everything, hold, carry, drop, empty,
            tip, lot, within 6 inches, within 6 ", within 6 in""",
            unless="to gatherer, to g #, from harvester",
        ),
        "down": Saying(
            f"{_WRECKED}, {_TOPPLED}",
            victim="TRIPOD",
            allows=each_of(
                f"""[no, not, without, without it, no --] [{_BLOWN_UP}], no blast, no bang, intact,
                in one piece, tripod, martian, {_GUNS}, {_BY_HUMANS}, [free,
                release] [{_PRISONERS}, civilian, civ], [{_PRISONERS}, civilian, civ] [escape,
                free, freed, go free, are free, release, are released, are rescued, rescued,
                saved, get away, get out]"""
            ),
        ),
        "explode": Saying(
            f"{_BLOWN_UP}, go up in flames, fireball",
            victim="TRIPOD",
            allows=each_of(
                f"""{_WRECKED}, {_TOPPLED}, tripod, martian, {_GUNS}, {_BY_HUMANS}, to bits,
                to pieces, sky high, with [{_PRISONERS}], nobody escapes, no survivors,
                kill [{_PRISONERS}, everyone, everybody, all], [{_PRISONERS}, everyone,
                everybody, all] [aboard, inside, on board, dies, dead, killed]"""
            ),
        ),
        "lost troops": Saying(
            each_of(
                f"""{_LOSS}, {_TOPPLED}, blow up, explode, [{_WEAPONS}] [kill, destroy, fry,
                wipe out]"""
            ),
            # The tripods that take captives have a verb of their own for exploding.
            needs=each_of(
                f"""lost, {_LOSS}, {_TOPPLED}, blow up [{_MACHINES}, #, armored car],
                [{_MACHINES}] [explode, blow up]"""
            ),
            allows=each_of(
                f"""{_HUMANS}, {_MARTIANS}, army, tripod, side, stand, base, squad, team,
                not captured, rather than captured, [by, to] [{_WEAPONS}], {_GUNS},
                {_BY_HUMANS}, by [{_HUNTERS}]"""
            ),
            # A number may tell tripods apart, and troops who are named may be the killers.
            unless=each_of(
                f"""{_UNDONE}, gatherer #, gatherer tripod #, first gatherer, [scout, assault,
                tripod] # [is, was, has, goes, {_WRECKED}, {_TOPPLED}, blow, explode],
                [{_KILLERS}] [kill, destroy, knock out, take out, wipe out, wreck, bring down,
                shot down, fry] [#, it, them], by #, get down"""
            ),
            values={
                "UNITS": Value("# unit, # stand, # element, # squad", "by", one_if_unsaid=True)
            },
            fits=lambda _, words: list(words[-2:]) != ["the", "assault"],
            victim="TROOPS",
            mentions=("TROOPS",),  # so that "the scout kills the cavalry" is no list
            sides=0,
            will="Cross off {UNITS|1} {TROOPS}",
        ),
        "lost": Saying(
            each_of("lose, loss, casualty, -#, unit [destroy, dead, kill, wipe out, knock out]"),
            allows="army, side",
        ),
        "army": Saying(
            "start with, begin with, army list, roster, field, order of battle",
            allows="human, martian, side, list, only, tripod",
            sets=True,
        ),
        "rule stands": Saying(
            "start with, begin with, play with, starting",
            needs=f"{_FOLK}, stand",
            allows=f"{_VARIANT}, only, column",
            values={"STANDS": Value(_CIVILIANS)},
        ),
        "rule turns": Saying(
            "turn limit, game length, game last, turn game, turns long, max turns, number of turns",
            allows=f"{_VARIANT}, set, last, long",
            values={"TURNS": Value("# turn, # round")},
        ),
        "rule civilian-speed": Saying(
            "speed, move rate, movement rate, move distance, movement allowance",
            allows=f"{_VARIANT}, {_FOLK}, set, move",
            values={"INCHES": Value('# inch, # in, # "')},
        ),
        "rule human-break-point": _break_point("human"),
        "rule martian-break-point": _break_point("martian"),
        "set killed": _total("killed, dead, death, kia"),
        "set evacuated": _total("evacuated, evac, escaped, saved, rescued"),
        "set escorted": _total("escorted"),
        "set on-table": _total("on table, on board, left on table, still on table"),
        "set tripod": Saying(
            f"{_FIXING}, actually, really, should have, oops, has",
            needs="has, have, is holding, hold #, is carrying, carry #, captive, prisoner, tripod",
            allows=f"only, hold, carry, stand, {_TALLY}",
            fits=lambda _, words: list(words[2:3]) != ["has"],  # which may be a capture
            values={"civilians|infantry": Value(means={"civilians": _FOLK, "infantry": _FOOT})},
        ),
    },
)
