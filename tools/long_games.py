"""Games of any length, in which the table stays as busy as a real one."""

from itertools import count, cycle

from civtui.play.session import Session
from civtui.play.starting import begin


def _refugees(_):
    yield "town-count 40"
    for turn in count():
        truck, town = turn % 3 + 1, 1001 + turn % 40
        yield from (f"town {town}", f"set town {town} 40", f"load {truck} {town}", f"near {truck}")
        yield from (f"set truck {truck} crew 4", f"clear {truck}", "next", f"unload {truck}")


def _dispatch(session):
    yield from ("room hall a1:f6", "firefighter Ann =4", "medic Pam", "civilian Bob")
    for turn in count():
        yield from (f"fire 3 at {'ceg'[turn % 3]}{2 + turn % 5}", "next")
        while len(fires := session.game.sheets["dispatch"].fires) > 10:
            yield f"ext {min(fires)} Ann hose" if turn % 2 else f"remove {min(fires)}"
            turn += 1
        yield from (f"approach Bob {max(fires)} !", "set Bob status ok")


def _civpop(_):
    yield from ("deploy 9 locals", "deploy 3 faces", "support Vega 3")
    while True:
        yield from ("flip",) * 40
        yield from ("crossfire 3", "down local", "revive local", "trade Vega", "shuffle")


def _innocents(_):
    yield from ("buy Militia 400", "buy Hussars 100 2", "sewer Baker 12", "zone Sniper roof")
    while True:
        yield from ("panic 3", "kill", "evac 2", "spot 2", "order hero 3", "vp alpha 1")
        yield from ("set killed 1", "set evacuated 2", "next")


def _evacuation(_):
    while True:
        yield from ("move", "escort 3", "cap g1 2u", "evac 1u", "release 3", "down g1")
        yield from ("set tripod g1 standing", "set lost martian 0", "set evacuated 0", "next")


PLAYERS = {
    "refugees": _refugees,
    "dispatch": _dispatch,
    "civpop": _civpop,
    "innocents": _innocents,
    "evacuation": _evacuation,
}


def long_game(name, rulesets, entries, seed=1):
    """A session whose game is not yet on disk. Questions are answered n, and refusals skipped."""
    session = Session(begin(name, rulesets, seed=seed))
    players = cycle([(ruleset, PLAYERS[ruleset](session)) for ruleset in rulesets])
    while len(session.log) < entries:
        ruleset, lines = next(players)
        if "evacuation" in rulesets and session.game.turn > 5:
            session.play("set turn 1")  # or it would end
        line = next(lines)
        if line != "next" or ruleset == ("dispatch" if "dispatch" in rulesets else rulesets[0]):
            session.play(f"{ruleset} {line}")
        while session.pending:
            assert not session.play("n").stumbled, session.pending
    return session


def blaze(name, patches, figures=0):
    """A game of Emergency Dispatch with that many patches burning, in a block."""
    session = Session(begin(name, ["dispatch"], seed=1))
    across = min(26, int((patches * 2.4) ** 0.5)) or 1
    for index in range(patches):
        row, column = divmod(index, across)
        session.play(f"fire {index * 7 % 5 + 1} at {chr(ord('a') + column)}{row + 1}")
    for index in range(figures):
        who = f"firefighter Crew{index}" if index % 2 else f"civilian Local{index}"
        row, column = divmod(index, across)
        square = f"{chr(ord('a') + column)}{patches // across + row + 2}"
        assert session.play(f"{who} =4; at {who.split()[1]} {square}").status == "ok"
    return session


def crowded_map(name):
    """A game of Refugees with 40 towns and over 100 closed hexes."""
    session = Session(begin(name, ["refugees"], seed=1))
    towns = (f"{2 * column + 1:02}{3 * row + 1:02}" for column in range(8) for row in range(5))
    lines = ["camp at 0102", f"towns {' '.join(towns)}"]
    lines += (
        f"crater {3 * column + 6:02}{4 * row + 2:02}" for column in range(4) for row in range(4)
    )
    for line in lines:
        assert session.play(line).status == "ok", line
    return session
