"""How Innocents is spoken of at the table."""

from collections.abc import Sequence

from civtui.core.vocabulary import Saying, Value, Vocabulary, each_of
from civtui.rules.innocents.sheet import Sheet

_PEOPLE = """civilian, civ, civvy, civvie, civie, civi, cv, innocent, people, person, bystander,
    citizen, townsfolk, townspeople, noncombatant, non combatant, innocent civilian,
    innocent bystander, innocent people"""
_CIVILIANS = each_of(f"# [{_PEOPLE}], civilian #, civ #")
_A_TOWNFUL = ", ".join(each_of(f"{n} [civilian, civ, civvy, innocent]") for n in range(10, 61))
_VP = "vp, v.p., v p, point, pt, victory point, victory pt"
_POINTS = each_of(f"# [{_VP}], [{_VP}] #, worth #")
_LD = "ld, leadership, morale, nerve, bravery, courage, save"
_RANGE = """within # ", within # inch, within # in, # ", # inch, w/in, range, radius, near, nr,
    nearby, close, close by, next to, beside, around, adjacent"""
_SIDES = {
    "alpha": "attacker, raider, alfa, player a, side a, team a",
    "bravo": "defender, b",
}
_ARMY = "army, force, roster, list, squad, team, side, troops"
_DEAD = "dead, kill, dies, die, death, kia, slain"
_OUT = """evac, evacd, evacuate, evacuee, escape, get out, get away, get off, get clear,
    civ exit, civilian exit, have exit, exit via, exit through, exit table, exit board,
    exit map, exit bravo, cross bravo, are away, bravo save, we save, i save, are saved,
    were saved, been saved, rescue, safe, safety, extract, exfil, make it out, make it off,
    make it home, off table, off board, off map, off tbl, leave table, leave board, leave map,
    leave battlefield, left table, left board, left map, left battlefield, left safely,
    left through, left via, leave safely, leave through, leave via"""
_LEAVING = """pull out, pull off, bug out, evacuate, evac, extract, exfil,
    off table, off board, leave table, leave board, left table, left board, leave battlefield,
    left battlefield, leave field, exit table, exit board, withdrawal"""
_BUYING = "buy, purchase, hire, recruit, field, add, bring, pick, spend, pay, paid"
_GOING = """move, climb, head, run, walk, step, duck, drop, jump, slip, sneak, crawl, dash, rush,
    dive, scramble, clamber, descend, put, place, send, down, back, hide, squad, spend, 1 action,
    one action, cost"""
_SEWERS = "sewer, swr, manhole, man hole, underground, tunnel, drain, sewer system"
_AGREED = Value(
    means={"on": "yes, enable, use, with, carry, have, allow", "off": "no, disable, without, ban"}
)
_NEW = Value(new=True)
_FIGURE = Value("# squad", new=True)
# A bare number beside a unit is likelier to count its models, so these want their label.
_UNIT_VP = Value(means={"#": f"{_POINTS}, for #"}, labels=_POINTS, needs_label=True)


def _only_says_who_panics(words: Sequence[str]) -> bool:
    checks = {"check", "checks", "test", "tests", "roll", "rolls", "or", "if", "for"}
    return words[-1] in ("panic", "panics", "panicked") and checks.isdisjoint(words)


def _is_no_lost_way(sheet: Sheet, words: Sequence[str]) -> bool:
    """In the sewers, to be lost is not to be destroyed."""
    return "lost" not in words or sheet.sewers.keys().isdisjoint(words)


TALK = Vocabulary(
    allows="battlefield, tbl, tabletop, scenario",
    values={
        "N": Value(_CIVILIANS, one_if_unsaid=True),
        "COST": Value(
            """# point, # pt, # p, cost #, list #, # list, listed at #, price #, for #, worth #,
            at #, point #, pt #, normally #, usually #"""
        ),
        "TURN": Value("turn #, t #, trn #, round #, rd #"),
        "POINTS": Value(
            _POINTS,
            means={"-#": "lose #, minus #, deduct #, subtract #, dock #, # vp from, # point from"},
        ),
        "VP": Value(_POINTS),
        "LD": Value(role="ld, leadership", needs_role=True),
        "alpha|bravo": Value(means=_SIDES),
        "alpha|bravo|nobody": Value(
            means={
                "alpha": f"{_SIDES['alpha']}, from bravo, off bravo",
                "bravo": f"{_SIDES['bravo']}, from alpha, off alpha",
                "nobody": "no one, noone, neither, none, contested, neutral, unclaimed, unheld",
            }
        ),
        "hero|trooper": Value(
            means={
                "hero": "individual, indiv, ind, character, officer, commander, personality, "
                "captain, lieutenant, leader",
                "trooper": "trpr, tpr, troop, soldier, grunt, private, rifleman, infantryman",
            }
        ),
        "edge|internal|roof|basement|outside": Value(
            means={
                "edge": "window, outer, doorway",
                "internal": "interior, inner, int, core, middle of building, centre of building, "
                "center of building, deeper inside, further inside, "
                # Where a figure comes from is not where it is, so both are offered.
                "from roof, from edge, from window, from basement, from cellar",
                "roof": "rooftop, roof top, top of building, atop",
                "basement": "cellar, bsmt",
                "outside": "outdoors, out of building, leave building, left building, "
                "exit building, into street, onto street, in the open, into the open, "
                "table edge, board edge, edge of table, edge of board",
            }
        ),
        "fighting|lost|withdrawn": Value(
            means={"fighting": "alive, still alive, still fighting, in play"}
        ),
    },
    verbs={
        "kill": Saying(
            f"""{_DEAD}, shot dead, shoot down, gun down, mow down, mown down, cut down, slay,
            murder, slaughter, massacre, butcher, execute, eliminate, perish, fatality, blow up,
            blow away, take out, wipe out, waste, frag, bite the dust, bit the dust, ded, kld,
            casualty, we lose, i lose, bravo lose, burn to death, lose life, lose lives,
            trooper kill, squad kill""",
            allows=f"""{_DEAD}, -#, alpha, bravo, attacker, defender, enemy, crossfire,
            cross fire, friendly fire, fire, gunfire, shot, hit, down, caught, blast, grenade,
            explosion, stray, bullet, flamer, melee, close combat, collateral, damage, accident,
            unarmed, scoring for, lose, by trooper, by squad, in street, in the open""",
            # Or else it may be a unit that is killed.
            needs=each_of(f"{_PEOPLE}, [#, # more, another, another 1] [{_DEAD}], kill #, dead #"),
        ),
        "evac": Saying(
            f"{_OUT}, make it, reach bravo, reach dz, reach deployment zone",
            allows="""bravo, defender, deployment, deploy zone, zone, dz, edge, line, leave,
            move, reach, run off, run out, run to, run through, walk, flee, lead, escort, off,
            out, away, alive, sound, home, save, exit""",
            unless="to evacuate, to escape, to get out, while evacuating, while escaping",
            fits=lambda _, words: (
                tuple(words) not in (("evacuating",), ("escaping",), ("get", "out"))
            ),
        ),
        "panic": Saying(
            """saw someone die, see someone die, witness, see a death, saw it happen, pnc, fear,
            panicking, terror, or panic, if they panic, witness killing, see him die,
            see her die, see one die, morale check, morale test""",
            allows=f"""{_LD}, {_RANGE}, to see, to see if, see if, see whether,
            of killed civilian, of dead civilian, civilian killed nearby, civ killed nearby,
            of death, of kill, near death, near kill, near body, of body, after kill, after death,
            from death, for death, body, corpse, victim, see, need, avoid, other, nearest building,
            towards nearest building""",
            # "3 civilians panic" is what came of a check, and asks for none.
            unless="# of #, ld # for",
            fits=lambda _, words: not (words[1:] and _only_says_who_panics(words)),
            answers={"=#": "# fail, # failure, # panic, # run, # flee, # bolt, # of them fail"},
            counts="N",
            sides=20,
            will="A panic check for {N}",
        ),
        "spot": Saying(
            """activate, activation, act, alpha near, near alpha, nr alpha, alpha close,
            close to alpha, alpha within, see alpha, alpha nearby, notice, alpha approach,
            enemy near, enemy close, alpha come within, alpha get close, enemy nearby,
            see enemy, proximity, react, alpha move within""",
            allows=f"""{_LD}, {_RANGE}, alpha, attacker, enemy, see, sight, move, approach, squad,
            to see if, see if, see whether, need""",
            # Without a word of the check or its cause, they were more likely given orders.
            needs=f"""{_LD}, spot, check, test, roll, d 20, dice, alpha, attacker, enemy, notice,
            proximity, pass""",
            answers={"=#": "# pass, # activate, # succeed, # success, # of them pass"},
            mentions=("UNIT",),
            counts="N",
            sides=20,
            will="An activation check for {N}",
        ),
        "order": Saying(
            """command, herd, direct, shepherd, ord, activate, tell, told, instruct, shout, yell,
            bark, rally, usher, urge, get moving, wave on""",
            allows=f"""{_RANGE}, act, move, run, moving, along, forward, bravo, position, issue,
            spend, all, 1 action, what to do, where to go""",
            doer="hero|trooper",
        ),
        "civilians": Saying(
            _PEOPLE,
            allows="""place, put, deploy, set up, setup, play, tot, start, init, count,
            population, town, bravo, force, include, put out, put down, remain, still on table,
            left on table""",
            # Without these, a handful of civilians are more likely doing something.
            needs=f"""{_A_TOWNFUL}, civ #, civilian #, place, deploy, set, setup, play,
            start, begin, tot, total, count, number, there are, there is, actually, should be,
            remain, on table, in game, init, ->""",
            unless="alpha place, bravo place",
            values={"COUNT": Value(_CIVILIANS)},
            sets=True,
        ),
        "buy": Saying(
            """purchase, reinforcement, reinforce, reinf, hire, recruit, bravo +, bring in, reserve,
            call in""",
            allows=f"""{_BUYING}, {_ARMY}, bravo, b, defender, before reduction, before discount,
            arrive, arrival, arr, eta, due, come in, come on, turn up, show up, will arrive,
            will come, will turn up, will show up, will enter, delayed, until, full, base, book,
            price, deploy, some, include""",
            unless="each, get # point for",
            values={"UNIT": _FIGURE},
            bare=True,
        ),
        # It is bare so that a unit of no stated side is offered for both.
        "enlist": Saying(
            f"""{each_of(f"alpha [{_BUYING}]")}, alpha +, alpha take, alpha has, alpha roster,
            alpha army, alpha force, alpha list""",
            allows=f"{_BUYING}, {_ARMY}, alpha, attacker, deploy, some, include",
            unless="each, get # point for",
            values={"UNIT": _FIGURE},
            bare=True,
        ),
        "points": Saying(
            "budget, pt, each, apiece, point limit, army size, game size, force size",
            allows="""side, size, play, limit, army, force, battle, equal, spend, max, cap,
            alpha has, bravo has, alpha and bravo""",
            # Hundreds only: a few points are victory points.
            values={"COUNT": Value("# point, # pt", on_map=True)},
            sets=True,
        ),
        "vp": Saying(
            f"{_VP}, score, earn, gain, award, +#",
            allows="""regular, normal, standard, ordinary, usual, bonus, pick up, collect, win, won,
            claim, bag, net, grab, credit, rack up, chalk up, plus, warzone, rule, worth, penalty,
            side, team""",
            unless="has #, is on #, now on, total, up to",
            # Hundreds are more likely the budget.
            fits=lambda _, words: not any(word.isdecimal() and len(word) > 2 for word in words),
            bare=True,
        ),
        "lost": Saying(
            """destroy, dstr, wipe, wipe out, dead, kill, eliminate, elim, dies, kia, annihilate,
            obliterate, slaughter, massacre, wreck, take out, knock out, blow up, gun down, slain,
            finish off""",
            allows="""alpha, bravo, squad, all, whole, entire, last, to a man, down, lose,
            score, gain, concede, +#""",
            # "Dragoons lose a man" is no end of them, so that word is not enough.
            needs=f"""destroy, dstr, wipe, dead, kill, eliminate, elim, dies, kia, annihilate,
            obliterate, slaughter, massacre, wreck, out, blow, gun, slain, finish, {_VP}, alpha,
            bravo, is lost, are lost, was lost, were lost, been lost, lost the, lost my, unit lost,
            squad lost""",
            values={"VP": _UNIT_VP},
            victim="UNIT",
            unless="dead good",
            fits=_is_no_lost_way,
            mentions=("UNIT",),  # so that "Stalkers kill Dragoons" is no list
        ),
        "withdraw": Saying(
            _LEAVING,
            allows=f"alpha, attacker, {_ARMY}, off, edge, value, score, some, retreat, pull back",
            needs=_VP,
            values={"VP": _UNIT_VP},
        ),
        "withdraw unit": Saying(
            _LEAVING,
            allows="""alpha, attacker, squad, off, edge, score, move, run, walk, flee, retreat,
            pull back""",
            values={"VP": _UNIT_VP},
        ),
        "objective": Saying(
            "obj, nominate, designate",
            allows="name, call, set, set up, place, create, define, value",
            values={"NAME": _NEW},
        ),
        "hold": Saying(
            """capture, cap, control, take, take over, seize, claim, occupy, secure, own, grab,
            retake, retook, recapture, reclaim, overrun, overran, belong, fall to, win, won,
            hands, possession, ->, :, =""",
            allows=each_of(f"objective, obj, back, side, force, troops, for # [{_VP}]"),
        ),
        "sewer": Saying(
            _SEWERS,
            allows=f"{_GOING}, entrance, lower, disappear, vanish, escape into, below, cover",
            values={"NAME": _FIGURE},
        ),
        "surface": Saying(
            """exit, emerge, come up, leave, left, climb out, climb up, come out, get out,
            go out, out of, resurface, pop up, pop out, way out, crawl out, come back up,
            climb back up, above ground, sewer roll, sewer check, sewer test, navigate""",
            allows=f"""{_LD}, {_SEWERS}, entrance, find, way, look, search, seek, squad, to see if,
            activate, climb, back""",
            unless="find the way out, try exit #, at manhole #",
            answers={"=pass": "pass, succeed, success", "=fail": "fail, failure"},
            sides=20,
            will="Seek a way out of the sewers for {NAME}",
        ),
        "zone": Saying(
            allows=f"""{_GOING}, locate, change, switch, shift, relocate, up, building, bldg,
            house, occupy, shelter, cover, position, post, sit, stand, perch, hole up, set up,
            upstairs, downstairs, stairs, ladder, fall back, pull back, reach, retreat, area""",
            values={"NAME": _FIGURE},
            bare=True,
        ),
        "set evacuated": Saying(
            "total evacuated, evacuated total, evacuated in total, evacuated so far",
            allows="count, only, so far, tally",
            values={"COUNT": Value(_CIVILIANS)},
        ),
        "set killed": Saying(
            """total killed, killed total, killed in total, killed so far, total dead, dead total,
            dead in total, dead so far, death toll, body count""",
            allows="count, only, so far, tally",
            values={"COUNT": Value(_CIVILIANS)},
        ),
        "set on-table": Saying(
            "down to, that leaves", "only", needs=_PEOPLE, values={"COUNT": Value(_CIVILIANS)}
        ),
        "set unit cost": Saying("actually cost, really cost, cost should be, should cost"),
        "set unit turn": Saying(
            "actually, change, delay, postpone, actually arrive, should arrive, now arrive",
            allows="arrive, arrival, come in, come on, due, until, instead",
        ),
        "set unit fate": Saying("actually, in fact, really", needs="alive, fighting"),
        "set unit off": Saying(
            "refund, unbuy, from roster, off roster, from list, off list",
            allows="remove, drop, delete, cancel",
        ),
        "set objective vp": Saying("actually worth, really worth, now worth, should be worth"),
        "set objective off": Saying("remove objective, delete objective, drop objective"),
        # "Alpha has 20 VP" may be a total, of which this corrects only a part.
        "set vp": Saying("has, total, is on, now on, up to", needs=_VP, unless="has, total, on"),
        "rule buildings": Saying(
            allows="method, system, simple, inside, enter",
            needs="""rule, variant, option, play, use, method, system, no, nobody, limits, map,
            floor plan""",
            values={
                "zones|none|mapped": Value(
                    means={
                        "none": "no entering, no entry, nobody goes in, nobody enters, off limits",
                        "mapped": "map, floor plan, floorplan",
                    }
                )
            },
        ),
        "rule sidearms": Saying(
            "side arms, pistols, handguns, armed civilians",
            allows="civilian, civ, some",
            values={"on|off": _AGREED},
        ),
        "rule alpha-evacuation": Saying("alpha evac, alpha withdrawal", values={"on|off": _AGREED}),
        "rule evacuated-vp": Saying(
            """each civilian evacuated, each civ evacuated, evacuees worth, evacuees are worth,
            per evacuee, per civilian evacuated""",
            allows="worth, bravo",
            values={"COUNT": Value(_POINTS)},
            sets=True,
        ),
        "rule killed-vp": Saying(
            """each civilian killed, each civ killed, each dead civilian, per kill,
            per civilian killed""",
            allows="worth, alpha",
            values={"COUNT": Value(_POINTS)},
            sets=True,
        ),
        "rule civilian-ld": Saying(
            "civilian ld, civ ld, civilian leadership, civ leadership, civilians have ld",
            needs="set, change, rule, variant, is, have",
            values={"LD": Value()},
            sets=True,
        ),
        "rule turns": Saying(
            "turn limit, turn game, game lasts, game length, game ends after, max turns",
            allows="last, long",
            needs="limit, last, length, after, max, play, rule",
            values={"COUNT": Value("# turn, # round, turn #")},
            sets=True,
        ),
    },
)
