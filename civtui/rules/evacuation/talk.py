"""How Evacuation is spoken of at the table."""

from civtui.core.vocabulary import Saying, Value, Vocabulary

_CIVILIANS = """# stand, # civilian, # civ, # civilian stand, # civ stand, # base, # refugee,
    # civilian element, # unescorted stand, # element"""
_STANDS = Value(_CIVILIANS, one_if_unsaid=True)
_TRIPODS = {
    "g1": "gatherer 1, gatherer tripod 1, first gatherer",
    "g2": "gatherer 2, gatherer tripod 2, second gatherer",
    "h": "harvester tripod, harv",
}
_GATHERERS = {key: said for key, said in _TRIPODS.items() if key != "h"}
_KNOCKED_OUT = "destroy, dead, kill, knock out, ko, wreck, topple, fall, bring down, shot down"
_LOSS = "destroy, dead, kill, loss, knock out, ko, wreck, eliminate, wipe out, casualty, dies, -#"

TALK = Vocabulary(
    allows="element",
    values={
        "N": _STANDS,
        "STANDS": _STANDS,
        "CAPTIVES": _STANDS._replace(means={"#i": "# infantry, # inf, # soldier"}),
        "KIND": Value(means={"infantry": "inf, soldier", "unescorted": "without escort"}),
        "TRIPOD": Value(means=_TRIPODS),
        "GATHERER": Value(means=_GATHERERS),
        "UNITS": Value("# unit", one_if_unsaid=True),
        "TROOPS": Value(means={"armored-car": "ac, car, armoured car"}),
    },
    verbs={
        "move": Saying(
            "movement, mv, wander, walk",
            allows="unescorted, civilian, civ, stand, random",
            values={"N": Value(_CIVILIANS)},
            counts="N",
            will="{N|The} stands move",
        ),
        "escort": Saying(
            "guard, protect, accompany, shepherd",
            allows="infantry, cavalry, place, put, under, troop, soldier, human, join",
        ),
        "release": Saying(
            "no longer escorted, lose escort, unescort, abandon, let go, stop escorting",
            allows="infantry, escort, troop, human",
        ),
        "evac": Saying(
            """evacuate, escape, get away, get off, off, exit, save, rescue, safe, safety,
            make it, leave table""",
            allows="human, edge, baseline, move, reach, safely, home, our, side, flee",
        ),
        "kill": Saying(
            "dead, kia, dies, death, heat ray, fry, burn, vaporise, vaporize, wipe out, destroy",
            allows="-#, martian, black smoke, smoke, hit",
        ),
        "cap": Saying(
            "capture, grab, catch, collect, snatch, seize, take, scoop up, pick up, nab, +#, <-",
            allows="prisoner, captive, basket, tripod",
            bare=True,
        ),
        "transfer": Saying(
            """xfer, hand over, hand off, pass, unload, dump, deliver, drop off, offload,
            empty, captive, prisoner""",
            allows="harvester, h, tripod, captive, prisoner, basket, load, over, all, catch, cargo",
        ),
        "down": Saying(
            _KNOCKED_OUT,
            allows="""no boom, no explosion, not explode, not blow up, without exploding, intact,
            without explosion, but, tripod, free, captive, prisoner, release""",
        ),
        "explode": Saying(
            "boom, blow up, explosion, kaboom, detonate", allows=f"{_KNOCKED_OUT}, tripod, down"
        ),
        "lost troops": Saying(
            f"lose, {_LOSS}", allows="human, martian, army, tripod, side, british, stand"
        ),
        "lost": Saying(f"lose, {_LOSS}", allows="army, side"),
    },
)
