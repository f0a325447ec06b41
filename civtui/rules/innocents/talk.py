"""How Innocents is spoken of at the table."""

from civtui.core.vocabulary import Saying, Value, Vocabulary

_CIVILIANS = "# civilian, # civ, # innocent, # people, # person, # civvy, # bystander"
_POINTS = "# vp, # point, # pt, # victory point, vp #, point #, worth #"
_LD = "ld, leadership, ld check, morale"
_FAILED = {"=#": "# fail, # failure"}
_SIDES = {"alpha": "attacker, raider", "bravo": "defender"}
_NEW = Value(new=True)

TALK = Vocabulary(
    allows="battlefield",
    values={
        "N": Value(_CIVILIANS, one_if_unsaid=True),
        "COST": Value("# point, # pt, cost #, list #, listed at #, price #, for #, worth #"),
        "TURN": Value("turn #, t #, round #"),
        "POINTS": Value(_POINTS),
        "VP": Value(_POINTS),
        "LD": Value("ld #, leadership #"),
        "alpha|bravo": Value(means=_SIDES),
        "alpha|bravo|nobody": Value(means=_SIDES | {"nobody": "no one, neither, contested"}),
        "hero|trooper": Value(
            means={"hero": "individual, indiv, character, officer", "trooper": "squad, soldier"}
        ),
        "edge|internal|roof|basement|outside": Value(
            means={
                "edge": "window, outer",
                "internal": "interior, inner, middle, centre, center",
                "roof": "rooftop",
                "basement": "cellar",
                "outside": "street, outdoors",
            }
        ),
    },
    verbs={
        "kill": Saying(
            "dead, dies, death, kia, shot, shoot, gun down, slain, casualty, murder",
            allows="-#, alpha, bravo, crossfire, hit, down",
        ),
        "evac": Saying(
            """evacuate, escape, get out, get away, off table, off the table, off board, exit,
            save, rescue, safe, safety, make it out, make it off, get off""",
            allows="bravo, deployment, zone, dz, edge, leave, move, reach, run, lead, safely",
        ),
        "panic": Saying(
            "saw someone die, see someone die, witness, see a death",
            allows=f"{_LD}, or, civilian killed, killed nearby, nearby, death, see, near",
            answers=_FAILED,
            counts="N",
            sides=20,
            will="Panic tests for {N}",
        ),
        "spot": Saying(
            "activate, activation, alpha near, alpha close, alpha within, see alpha, alpha nearby",
            allows=f"""{_LD}, alpha, near, close, close by, nearby, within # ", within # inch,
            # ", enemy, see, sight""",
            answers={"=#": "# pass, # succeed"},
            counts="N",
            sides=20,
            will="Activation tests for {N}",
        ),
        "order": Saying(
            "command, herd, direct, shepherd", allows="act, activate, give, move, bravo"
        ),
        "civilians": Saying("civ, innocent", allows="place, put, deploy, set up", sets=True),
        "buy": Saying(
            "purchase, reinforcement, reinforce, hire, recruit, bravo +, bring in",
            allows="bravo, before reduction, before discount, arrive, come in, list, full",
            values={"UNIT": _NEW},
            bare=True,
        ),
        "enlist": Saying(
            "alpha buy, alpha +, alpha field, alpha take, alpha has",
            allows="alpha, list, roster, force",
            values={"UNIT": _NEW},
        ),
        "points": Saying("budget, point limit, pt game", allows="side, each, size", sets=True),
        "vp": Saying(
            "victory point, point, pt, score, earn, gain",
            allows="regular, normal, standard, ordinary, award, give",
            bare=True,
        ),
        "lost": Saying(
            "destroy, wipe out, dead, kill, eliminate, dies",
            allows="alpha, bravo, squad",
        ),
        "withdraw": Saying("retreat, pull out, pull back", allows="alpha, bravo, off, squad, edge"),
        "withdraw unit": Saying("retreat, pull out, pull back", allows="alpha, bravo, off, edge"),
        "objective": Saying("obj, nominate", values={"NAME": _NEW}),
        "hold": Saying(
            "capture, control, take, seize, claim, occupy, secure, own", allows="objective, obj"
        ),
        "sewer": Saying(
            "manhole, underground, tunnel, drain",
            allows="climb, spend, action, move, down, drop, duck, entrance, descend, put, head",
            values={"NAME": _NEW},
        ),
        "surface": Saying(
            "exit, emerge, come up, leave, climb out, come out, get out, resurface, out of",
            allows=f"{_LD}, sewer, entrance, manhole, find, way",
            answers={"=pass": "pass, succeed", "=fail": "fail"},
            sides=20,
            will="{NAME} tries to leave the sewers",
        ),
        "zone": Saying(
            allows="change, move, put, up, down, climb, building, place, head",
            values={"NAME": _NEW},
            bare=True,
        ),
    },
)
