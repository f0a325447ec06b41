"""How Refugees is spoken of at the table."""

from civtui.core.vocabulary import Saying, Value, Vocabulary, each_of

_TRUCKS = "truck, lorry, trk, tk, vehicle, bus, hovertruck, hover truck, van, wagon, transport, rig"
_TRUCK = each_of(f"t #, tr #, ht #, no. # truck, refugee [{_TRUCKS}] #, [{_TRUCKS}] #")
_FOLK = """people, refugee, civilian, civ, civvy, civvie, ref, passenger, pax, townspeople,
    townsfolk, folk, evacuee, survivor, resident, soul, person, local, peeps, inhabitant"""
_PEOPLE = each_of(f"# [{_FOLK}], [{_FOLK}] [= #, : #, x #]")
_CREW = """worker, crew, crewman, crewmen, crew member, crewmember, driver, navigator, emt,
    medic, staff, rescuer, wkr, rescue worker, aid worker, relief worker, civilian worker,
    civilian rescue worker, volunteer"""
_WORKERS = each_of(f"[#, # spare] [{_CREW}], [{_CREW}] [= #, : #, x #]")
_HEX = "hex, hx, hexagon, space, location, loc, position, pos"
_TOWN = "town, twn, village, city, settlement, hamlet"
_MOVING = each_of(
    """move, mv, mov, drive, reach, arrive, arr, head [to, into, back, home, over to, on, north,
    south, east, west], enter, ent, travel, advance, return, rtn, back, pull, pull in, pull up,
    roll into, roll to, roll on to, roll up to, roll back, race, rush, speed, dash, hurry,
    trundle, rumble, zoom, continue, carry on, push on, press on, make it, get to, send, bring,
    run, retreat, withdraw, fall back, flee, escape, reverse, crawl, limp, hurtle, barrel,
    going in, going into, double back, turn back"""
)
_FIRE = """attack, atk, att, fire, fired, firing, gunfire, shot, shell, shellfire, blast,
    explosion, combat, fighting, firefight, battle, strike, bombard, bombardment, bomb, barrage,
    salvo, volley, artillery, arty, target, open fire, incoming, hit"""
_FORCES = """enemy, tank, army, infantry, inf, ogre, gev, troop, soldier, military, belligerent,
    combat unit, armor, armour, attacker, defender, heavy, hvy, superheavy, light tank, lt,
    missile tank, force, howitzer, hwz, squad, platoon, patrol, marine, militia, combine,
    paneuro, paneuropean, pan european, hostile, other side, one side, their side, his side,
    her side, a side"""
_DAMAGE = """damage, dmg, loss, casualty, cas, lives lost, lose lives, loss of life, death,
    caught, under fire"""
_ABOARD = "aboard, on board, onboard, in the back, carry, hold, contain"
_WHOLE_TURN = "spend, turn, full turn, whole turn, 1 turn, 1 full turn, 1 whole turn"
_EVERYONE = "everyone, everybody, all, all of them, the lot, whole lot"
_LOADING = each_of(
    f"""pick up, pickup, pu, fill up, fill, embark, take on, collect, load up, ld, +#,
    board [truck, lorry, first, second, third, {_FOLK}], [{_FOLK}] board, all aboard,
    take everyone, take everybody, get them on, get them onto, get them into, take aboard,
    take on board, gather, gather up, grab, scoop up, evacuate, evac, top up, cram, pack,
    squeeze, get aboard, get on, get onto, get into, get in, [climb, pile, hop, jump, clamber,
    scramble] [in, into, on, onto, aboard]"""
)
_UNLOADING = each_of(
    f"""unload, drop off, dropoff, drop [at, them, load, {_EVERYONE}, {_FOLK}], disembark,
    deliver, offload, off load, let off, let out, get off, get out, unld, unl, ul, dump,
    deposit, debus, debussed, debark, detruck, dismount, discharge, set down, put down, alight,
    climb out, climb off, climb down, pile out, hop off, hop out, unload camp, hand over,
    passenger off, people off, refugee off, everyone off, everybody off, everyone out,
    everybody out, empty out, empty at, empty into, empty its, empty [truck #, t #] at"""
)
# Driving there is left to `camp`, or "1 unloads and 2 drives to camp" would unload both.
_AT_CAMP = each_of(
    f"""{_FOLK}, {_EVERYONE}, {_WHOLE_TURN}, [at, in, into, @, ->, back at, them to,
    everyone to, refugee to, passenger to, people to, civilian to, load to] [camp, refugee camp,
    base], its load, their load, full load, cargo, safe, safe and sound, safety, save, from #, # ->,
    with # [{_FOLK}]"""
)
_BESIDE = """adjacent, adj, next to, next hex, next door, beside, nearby, near miss,
    neighbouring, neighboring, neighbour, neighbor, adjoining, bordering, close to, close by,
    close call, alongside, 1 hex away, 1 hex from, 1 hex of, 1 hex over, 1 away"""
_SPILLING = """spill, spillover, spill over, splash, collateral, crossfire, cross fire,
    stray fire, stray shot, stray round, shrapnel, damage, dmg"""
_SHARING = """same hex, its hex, own hex, s hex, the hex of, the hex with, hex containing,
    share, stacked"""
_MISSILE = "cruise missile, missile, nuke, cm, cruise, msl, warhead, nuclear strike"
_BURSTING = """explode, explosion, detonate, detonation, det, land, hit, go off, blow, blow up,
    burst, strike, impact, blast, boom, come down, fall, drop, ground zero, attack"""
_HOLDING = """detain, hold, held up, block, pin, pin down, overrun, overran, trap, detention,
    roadblock, checkpoint, intercept, arrest, pull over, box in, waylay, waylaid"""
_FREEING = """free, release, let go, let off, let through, wave on, wave through, turn loose,
    permitted to proceed, liberate, unblock, undetain, unpin, hand back, give back, get back,
    set free, can move again, can go again, may move again, no longer held, no longer detained,
    no longer commandeered, no longer blocked, no longer pinned, no longer holding,
    no longer stuck, not detained any more, not detained anymore, not held any more,
    not held anymore, hold lifted, free to move, detention over, detention end, detention lifted"""
_FIXING = """set, correct, correction, fix, change, update, edit, adjust, amend, actually,
    really, in fact, should be, should have, should read, should show, ought to be,
    ought to have, override, mistake, my bad, oops, whoops, typo, miscount, recount"""
_RESTATING = f"{_FIXING}, not #, instead of #, rather than #"
_OWED = "must, has to, have to, need to"
_ON_THE_WAY = "go for, make for, set off for, set out for, start back, on way to, on road to"
_TALLY = "count, tally, number, so far, figure, sheet, record"
_VARIANT = "var, shall be using, will be using, will use, will play, we will, put, place, have"

_TENS = range(10, 60, 10)  # which no die shows, so they can only be people
_WAITERS = each_of(f"""# [{_FOLK}] [waiting, are waiting, there], [find #, discover #] [{_FOLK}]""")
_WAITING = {
    "=#": f"{_PEOPLE}, {_WAITERS}, population #, pop #",
    "=0": each_of(f"""0, empty, deserted, abandoned, nobody, no one, nobody home, no [{_FOLK}]"""),
    **{f"={n}": f"{n}, {n} waiting" for n in _TENS},
}
_PLACE = each_of(f"[{_HEX}] #")
_NUMBERED = Value(_PLACE, on_map=True)


def _total(nouns: str, allows: str = "") -> Saying:
    """The correction of a running total."""
    count = Value(each_of(f"# [{nouns}], [{nouns}] #, {_PEOPLE}"))
    return Saying(_FIXING, f"{_TALLY}, {allows}", needs=nouns, values={"COUNT": count})


TALK = Vocabulary(
    allows="refugee, rescue, civilian, frm, ' s",
    values={
        "TRUCK": Value(_TRUCK, assumed=True),
        "FROM": Value(_TRUCK, role="from, frm, off, out of, of"),
        "TO": Value(
            each_of(f"""{_TRUCK}, [unmanned, crewless, uncrewed, stranded, driverless] truck #"""),
            role="to, into, onto, for, ->, >, join, board, aboard",
        ),
        "HEX": Value(f"{_PLACE}, town #, town hex #", on_map=True, new=True),
        "N": Value(f"{_PEOPLE}, # villager"),
        "HEXES": Value(each_of(f"# [{_TOWN}] hex, # [{_TOWN}], [{_TOWN}] [#, hex #], # hex")),
        "CAMPS": Value("# camp, # refugee camp, camp #"),
        "SEATS": Value(f"# seat, seat #, capacity #, # occupant, # place, {_PEOPLE}"),
        "DISTANCE": Value(
            "# hex, # hx, # hex away, # away, # out, # hex out, # hex off, distance #, dist #, "
            "range #, rng #, range # hex, distance # hex"
        ),
    },
    verbs={
        "at": Saying(
            f"""{_MOVING}, go to, goto, relocate, reposition, position, place, put, stop, halt,
            park, proceed, shift""",
            allows=f"""{_TOWN}, road, highway, bridge, cross, follow, as far as, all the way,
            # hex to, forward, ahead, up, down, on to, sit, end, finish, way, refugee roll,
            movement, north, south, east, west, from camp, leave camp, out of camp, camp ->,
            set off, set out, leave for, leave # for, drive off, head off, head out, find,
            discover, currently""",
            values={"TRUCK": Value(f"{_TRUCK}, empty truck #, loaded truck #", assumed=True)},
            # A town is rolled for, by `town`.
            unless=f"{_OWED}, {_ON_THE_WAY}, {_TOWN}, come from",
            # Other people who are counted may be its passengers.
            answers={"=#": _WAITERS} | {f"={n}": f"{n} waiting, find {n}" for n in _TENS},
            bare=True,
            will="Truck {TRUCK} enters {HEX}",
        ),
        "load": Saying(
            f"{_LOADING}, take, put, rescue",
            unless=_OWED,
            # A truck also takes roads and damage, so the vaguer words need a count of people.
            needs=each_of(
                f"""load, pick, {_LOADING}, [take #, put #, rescue #] [{_FOLK}], take [#,
                them] [aboard, on], take as many, put as many"""
            ),
            allows=each_of(
                f"""max, maximum, capacity, cap, full, brim, as many, as much, as possible, [as,
                all, everyone, everybody] [it, we, i, they, he, she] [can, could], [as, that,
                who] [will, can] fit, can [fit, carry, hold, take], fit, carry, hold,
                {_EVERYONE}, aboard, {_TOWN}, waiting [{_FOLK}, everyone, those], [{_FOLK},
                everyone, those] waiting, only, until full, till full, up to, {_WHOLE_TURN},
                stop, stay, up, rest, remaining, remainder, last, put"""
            ),
        ),
        "unload": Saying(
            _UNLOADING, allows=f"{_AT_CAMP}, out, off, stop, all #, empty", unless=_OWED
        ),
        "unload all": Saying(
            _UNLOADING,
            needs=each_of(
                f"""[all, every, each, both, all of, all 3] [{_TRUCKS}], convoy, unload [all,
                everything]"""
            ),
            allows=_AT_CAMP,
        ),
        "camp": Saying(
            "base, home, safety, rtb",
            unless=f"{_OWED}, {_ON_THE_WAY}, from camp, from base, camp come, camp go, camp move",
            fits=lambda _, words: not {"camps", "returning"}.intersection(words),
            allows=each_of(
                f"""{_MOVING}, {_HEX}, {_FOLK}, {_EVERYONE}, {_ABOARD}, park, stop, safe,
                from #, # ->, with # [{_FOLK}], with # aboard, with # on board,
                will unload next turn, unload next turn, loaded truck, fully loaded, but loaded,
                full, [still, stay, remain] [loaded, full, inside, {_ABOARD}], keep, [not, no,
                not yet, without, yet to, may not, cannot, nobody, nobody has] [unload, unld,
                offload, drop off, disembark, get off, get out] [yet, ]"""
            ),
        ),
        "camp at": Saying(
            "camp, base camp, caduceus",
            allows="""place, put, set, set up, setup, site, locate, situate, build, pitch,
            establish, sit, second, 2nd, third, 3rd, down, up""",
            values={"HEX": _NUMBERED},
            sides=0,
            will="A camp is placed in {HEX}",
        ),
        "towns": Saying(
            each_of(f"{_TOWN}, [{_TOWN}] hex"),
            allows="list, place, put, set, set up, setup, locate, lie, following",
            values={"HEX": _NUMBERED},
            sides=0,
            will="Town hexes are placed in {HEX}",
        ),
        "town": Saying(
            f"{_TOWN}, nearest, closest, population, pop, refugee roll, roll for, {_WAITERS}",
            allows=f"""set, survey, search, scout, visit, explore, reveal, {_MOVING}, {_FOLK}, find,
            discover, how many, see how many, see who, hold, contain, turn out, first time,
            already evacuated, evacuated to camp, to camp, camp, lie, unvisited, unexplored""",
            flags={"nearest": "closest, closest one, nearest one, nrst, next to camp"},
            answers=_WAITING,
            values={"HEX": Value(_PLACE, on_map=True, new=True)},
            # `towns` with a mistyped hex must not roll for every other.
            fits=lambda _, words: words[0] != "towns" or not all(map(str.isdecimal, words[1:])),
            mentions=("TRUCK",),
            then="at",
            will="See who is waiting in {HEX}",
        ),
        "town-count": Saying(
            each_of(f"{_TOWN}, [{_TOWN}] hex, towncount, number of towns"),
            allows=each_of(
                f"""contain, hold, have, [could, can, might] [contain, hold, have], count, all,
                {_FOLK}, victory, vp, level, determine, point, win, score, purpose, toward, towards,
                eligible, populated, in play, scenario"""
            ),
            unless="to go",
            sets=True,
        ),
        "clear": Saying(
            """off road, offroad, off the road, cross country, open ground, open terrain,
            open country, rough, leave road, bog check, bog roll, bog test, terrain check,
            terrain roll, terrain test, field""",
            allows=f"""{_MOVING}, {_HEX}, {_ABOARD}, {_FOLK}, terrain, loaded truck, laden,
            while loaded, (loaded), full, entering, getting, venture, cross, ground, open,
            movement, entry""",
            unless="is in the clear, is clear, get clear",
            will="Truck {TRUCK} tries a clear hex",
        ),
        "near": Saying(
            _BESIDE,
            # To stand beside a tank is not to be shelled.
            needs=f"""{_FIRE}, {_DAMAGE}, roll, die, dice, d 6, check, adj, near miss, near #,
            near t #, adjacent #, adjacent truck #, adjacent t #, nearby #""",
            allows=f"land, go off, second die, {_HEX}, {_FORCES}",
            unless="damage # check, damage #,check",  # its dice are taken in the other order
            fits=lambda _, words: not (words[0].isdecimal() and "attacks" in words),
            will="An attack beside truck {TRUCK}",
        ),
        "spill": Saying(
            f"{_SPILLING}, {_SHARING}",
            needs=f"{_SPILLING}, {_FIRE}",
            allows=f"{_DAMAGE}, land, {_HEX}, {_FORCES}",
            will="Truck {TRUCK} takes spillover damage",
        ),
        "target": Saying(
            each_of(
                """[fire, fired, open fire] [on, upon, at], shot at, shoot, shoot up, gun down,
                direct fire, direct hit, direct attack, direct shot, attack directly,
                directly attack, directly, war crime, warcrime, tgt, deliberately attack,
                intentionally attack, attack on purpose, attack deliberately, destroy, blow up,
                blow away, wreck, obliterate, annihilate, take out, wipe out"""
            ),
            allows=f"""{_FIRE}, {_FORCES}, kill, dead, dies, {_EVERYONE}, all hands, aboard,
            on board, commit, direct, on purpose, deliberate, intentional, intentionally,
            loss of all life, no survivors""",
            unless="by truck, by t #, is a target, with truck, with t #, tank #, gev #",
            doer=_FORCES,
        ),
        "attack": Saying(
            """atk, att, fire, fired, shell, bombard, bombardment, bomb, shoot, combat, strike,
            barrage, fighting, firefight, artillery, arty, target, open fire, under fire, salvo,
            hit""",
            allows=f"{_FORCES}, {_DAMAGE}, land, weapon, gun, main battery, secondary, battery",
            # Those are the firer's hex, the combat odds and the firer's own die.
            unless=each_of(
                """from #, from hex, [tank, ogre, gev, howitzer, infantry, enemy] [in #, at #,
                roll], and roll, # to 1, # : 1, # - 1 attack"""
            ),
            flags={"ap": "antipersonnel, anti personnel, a.p."},
            will="An attack on {HEX}",
        ),
        "missile": Saying(
            f"{_MISSILE}, shockwave, shock wave, blast wave, blast",
            allows=f"{_BURSTING}, {_DAMAGE}, away, effect, radius, zone, d 0",
            fits=lambda _, words: "missiles" not in words,
            answers={
                "=x": "x, destroyed",
                "=d": "d, disabled",
                "=miss": "miss, no effect, ne, unharmed, unhurt, unscathed, unaffected",
            },
            will="A missile's blast reaches truck {TRUCK}[, at range {DISTANCE}]",
        ),
        "missile at": Saying(
            _MISSILE, allows=f"{_BURSTING}, {_DAMAGE}", will="A cruise missile lands in {HEX}"
        ),
        "crater": Saying(
            allows=f"""{_MISSILE}, contain, place, put, leave, left, form, create, dig, blast,
            impact, big, huge"""
        ),
        "crew": Saying(
            f"{_CREW}, transfer, xfer, recrew, reassign",
            # Words such as "borrow" are left out, since they name the taker first.
            allows="""move, mv, send, lend, lent, loan, hand, over, swap, shift, pass, detach,
            share, switch, hop, jump, climb, walk, cross, change, put, spare, donate""",
            unless="t # crew # ->, truck # crew # ->",
            values={"N": Value(_WORKERS)},
            bare=True,
        ),
        "detain": Saying(
            f"{_HOLDING}, stop, halt, keep, prevent, stuck, cannot move, not move, may not move",
            # A truck may stop of its own accord.
            needs=f"{_HOLDING}, {_FORCES}",
            allows=f"""from moving, in place, up, down, {_SHARING}, hex, sit, roll in,
            roll into, move in, move into, drive in, drive into, from going, anywhere, park""",
            unless="on hold, for now",
            fits=lambda _, words: words[-1] != "holds",
            doer=_FORCES,
        ),
        "commandeer": Saying(
            each_of(
                """seize, take over, takeover, taken by, take control, requisition, capture,
                hijack, confiscate, steal, stole, stolen, impound, appropriate, nick, pinch,
                nab, they grab, swipe, snatch, help itself to, help himself to, help themselves to,
                for himself, for herself, for itself, for themselves, [army, combine,
                paneuropean, enemy, military, soldier, troop] [take, player take, has taken,
                grab]"""
            ),
            allows=f"{_FORCES}, overrun, away, grab",
            doer=_FORCES,
        ),
        "free": Saying(
            f"{_FREEING}, let",
            needs=f"{_FREEING}, # go, t # go, truck go, may move again, back",
            allows=f"""{_FORCES}, move, leave, left, hex, drive, off, away, withdraw, pull out,
            can move, can go, at last, detained ->, held ->, commandeered ->, may move,
            on its way, clear off, free to go""",
            doer=_FORCES,
        ),
        "hover": Saying(
            "hovertruck, hover truck, hovercraft, gev truck",
            allows="replace, upgrade, convert, swap, switch, turn, variant, going to be, will be",
            fits=lambda _, words: not {"hovertrucks", "trucks"}.intersection(words[1:]),
            sets=True,
        ),
        "rule radiation": Saying("rad, rads, fallout, radioactive, radioactivity", allows=_VARIANT),
        "rule camps": Saying("camp, refugee camp, number of camps", allows=_VARIANT),
        "rule limited-crew": Saying(
            each_of(f"[limited, finite] [{_CREW}]") + ", limited replacements",
            allows=_VARIANT,
        ),
        "rule scoring": Saying(
            "score on, score when, score upon, score only, only score, score after, score once",
            allows=f"{_VARIANT}, only, when, once, after, camp, point, vp",
            values={"reach|unload": Value(means={"reach": "arrive, arrival"})},
        ),
        "rule trucks": Saying(
            "play with, start with, number of trucks, truck count, fleet, this game, set trucks",
            needs=_TRUCKS,
            fits=lambda _, words: not {"hover", "hovertruck"}.intersection(words),
            allows=_VARIANT,
            values={"TRUCKS": Value(each_of("[#, # refugee] [truck, lorry]"))},
        ),
        "rule seats": Saying("truck capacity, seats per truck", allows="truck, each, hold"),
        "rule hover-seats": Saying(
            "hovertruck capacity, hover capacity, hovertruck seats, seats per hovertruck",
            allows="each, hold",
        ),
        "set saved": _total("saved, rescued, delivered", "camp"),
        "set dead": _total("dead, killed, death, death toll, casualty, fatality, dies"),
        "set crew-dead": _total(
            each_of(f"""dead [{_CREW}], [{_CREW}] [dead, killed, lost, death, loss, casualty]""")
        ),
        "set war-crimes": _total("war crime, warcrime"),
        "set truck crew": Saying(
            f"{_RESTATING}, left, down to",
            needs=_CREW,
            allows=f"left, remaining, down to, only, {_ABOARD}, {_TALLY}",
            values={"COUNT": Value(f"{_WORKERS}, crew #, worker #")},
        ),
        "set truck refugees": Saying(
            _RESTATING,
            needs=f"{_FOLK}, {_ABOARD}",
            allows=f"left, only, {_TALLY}",
            values={"COUNT": Value(f"{_PEOPLE}, refugee #, passenger #")},
        ),
        "set town": Saying(
            _RESTATING,
            needs=f"{_TOWN}, {_FOLK}, waiting, left, remaining",
            allows=f"only, population, {_TALLY}",
            values={"COUNT": Value(f"{_PEOPLE}, population #")},
        ),
    },
)
