"""How Refugees is spoken of at the table."""

from civtui.core.vocabulary import Saying, Value, Vocabulary

_TRUCK = "truck #, t #, lorry #, trk #, vehicle #, bus #, hovertruck #, van #"
_PEOPLE = "# people, # refugee, # civilian, # civ, # ref, # passenger, # townspeople, # folk"
_WORKERS = "# worker, # crew, # crewman, # crew member, # driver, # rescue worker, # staff"
_MOVING = "move, drive, reach, arrive, head, enter, travel, advance, return, back, pull, roll into"
_FIRE = "attack, fire, shot, shell, blast, explosion, combat, fighting, strike, bombard, barrage"
_FORCES = """enemy, tank, army, unit, infantry, ogre, gev, troop, soldier, military, belligerent,
    combat unit, armor, armour, side, attacker, defender, heavy, light, force, howitzer"""
_DAMAGE = "damage, dmg, loss, casualty, lives lost, hit, suffer, caught, catch, table, chart"
_WAITING = {"=#": f"{_PEOPLE}, # waiting"}

TALK = Vocabulary(
    allows="refugee, rescue, civilian, hex",
    values={
        "TRUCK": Value(_TRUCK, assumed=True),
        "FROM": Value(_TRUCK, role="from, off, out of"),
        "TO": Value(_TRUCK, role="to, into, onto, for, ->"),
        "HEX": Value("hex #, town #, town hex #", on_map=True, new=True),
        "N": Value(_PEOPLE),
        "HEXES": Value("# town, # town hex, # hex, town #, town hex #"),
        "CAMPS": Value("# camp, # refugee camp, camp #"),
        "DISTANCE": Value("# hex, # hex away, # away, distance #, range #"),
    },
    verbs={
        "at": Saying(
            f"{_MOVING}, mv, go to, goto, relocate, position, place, put, stop, park, proceed",
            allows="""road, town, city, village, new, forward, up, along, refugee roll, on to,
            sit, end""",
            answers=_WAITING,
            bare=True,
            will="Truck {TRUCK} enters {HEX}",
        ),
        "load": Saying(
            """pick up, pickup, fill up, fill, board, embark, take on, collect, load up, ld, +#,
            take aboard, climb aboard, get on, gather up, grab, evacuate, climb into, get into""",
            allows=f"""max, maximum, capacity, full, as many as it can, as many as possible,
            as many as fit, as many as will fit, as many as it can carry, all it can, everyone,
            everybody, all, aboard, town, waiting, spend, turn, {_MOVING}, stop, up, rest""",
        ),
        "unload": Saying(
            """drop off, dropoff, drop, disembark, deliver, offload, off load, let off, get off,
            empty, unld, dump, deposit, debus, discharge""",
            allows=f"""{_MOVING}, camp, everyone, everybody, all, people, passenger, load, safe,
            safely, save, home, spend, turn, base, cargo, out""",
        ),
        "unload all": Saying(
            "all trucks unload, unload every truck, every truck unloads, unload all trucks",
            allows="camp, truck, everyone, people, passenger",
        ),
        "camp": Saying("base, home", allows=f"{_MOVING}, safely, park, stop"),
        "camp at": Saying("camp", allows="place, put, set up, site, locate, build, second"),
        "towns": Saying("town hexes are, towns are, list towns, mark towns"),
        "town": Saying(
            "village, city, settlement, nearest, closest",
            allows=f"""check, search, scout, visit, {_MOVING}, population, people,
            find, discover, how many, waiting, evacuate, empty, no refugees, camp, nobody""",
            flags={"nearest": "closest, nearest town, closest town, next to camp, by camp"},
            answers=_WAITING,
            values={"HEX": Value("hex #", on_map=True, new=True)},
            mentions=("TRUCK",),
            then="at",
            will="See who is waiting in {HEX}",
        ),
        "town-count": Saying(
            "town, town hex, towncount, number of towns",
            allows="could contain, can contain, could hold, can hold, contain, hold, count, all",
            sets=True,
        ),
        "clear": Saying(
            "off road, offroad, cross country, open ground, rough",
            allows=f"""{_MOVING}, terrain, loaded, bog, bogged down, stuck, leave road, cross,
            ground""",
            will="Truck {TRUCK} tries a clear hex",
        ),
        "near": Saying(
            """adjacent, adj, next to, next hex, next door, beside, nearby, near miss,
            neighbouring, neighboring, close to, close by, one hex away, alongside""",
            allows=f"{_FIRE}, {_DAMAGE}, land, {_FORCES}",
            will="An attack beside truck {TRUCK}",
        ),
        "spill": Saying(
            """spillover, spill over, same hex, its hex, own hex, splash, collateral, crossfire,
            share hex, stacked with, damage, dmg""",
            allows=f"{_FIRE}, {_DAMAGE}, land, {_FORCES}",
            will="Truck {TRUCK} takes spillover damage",
        ),
        "target": Saying(
            """fired on, fired upon, fired at, fire on, fire upon, fire at, shot at, shoot,
            direct fire,
            direct hit, war crime, deliberately, intentionally, on purpose, destroy, blow up,
            wreck""",
            allows=f"{_FIRE}, {_FORCES}, kill, all, everyone, aboard, commit, direct, hit",
        ),
        "attack": Saying(
            """fire on, fire at, fire into, fired on, fired at, shell, bombard, shot at,
            combat, strike""",
            allows=f"{_FORCES}, land, hit",
            flags={"ap": "antipersonnel, anti personnel"},
            will="An attack on {HEX}",
        ),
        "missile": Saying(
            "cruise missile, nuke, shockwave, cm, blast",
            allows="explode, detonate, land, hit, go off, caught, catch, strike, away, impact",
            answers={
                "=x": "x, destroyed",
                "=d": "d, disabled",
                "=miss": "miss, no effect, unharmed",
            },
            will="A missile's blast reaches truck {TRUCK}",
        ),
        "missile at": Saying(
            "missile, cruise missile, nuke, cm",
            allows="explode, detonate, land, hit, go off, strike, impact, blast",
            will="A cruise missile lands in {HEX}",
        ),
        "crater": Saying(allows="missile, cruise missile, place, put, leave"),
        "crew": Saying(
            "worker, transfer, recrew, crewman, driver, staff",
            allows="give, move, send, lend, hand, over, swap, shift, pass, share, switch, hop",
            values={"N": Value(_WORKERS)},
            bare=True,
        ),
        "detain": Saying(
            """hold, held up, block, pin, stop, keep, prevent, overrun, halt, trap,
            detention, roadblock""",
            allows=f"{_FORCES}, from moving, in place, same hex, up, down, cannot move",
        ),
        "commandeer": Saying(
            "seize, take over, taken by, requisition, capture, hijack, confiscate, steal, impound",
            allows=_FORCES,
        ),
        "free": Saying(
            "release, let go, no longer held, no longer detained, liberate, unblock, hand back",
            allows=f"{_FORCES}, move, leave",
        ),
        "hover": Saying(
            "hovertruck, hover truck, hovercraft, gev truck",
            allows="replace, type, upgrade, convert, swap, turn, variant",
            sets=True,
        ),
        "rule radiation": Saying("rad, rads, fallout, radioactive"),
        "rule camps": Saying("camp, refugee camp"),
        "rule limited-crew": Saying("limited crew, limited workers"),
        "rule trucks": Saying(values={"TRUCKS": Value("# truck")}),
        "set truck crew": Saying(allows="left", values={"COUNT": Value(f"{_WORKERS}, crew #")}),
        "set truck refugees": Saying(
            "aboard, on board, carrying", values={"COUNT": Value(f"{_PEOPLE}, refugee #")}
        ),
        "set town": Saying(allows="waiting, left", values={"COUNT": Value(_PEOPLE)}),
    },
)
