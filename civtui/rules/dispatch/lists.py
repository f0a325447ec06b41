"""The article's lists of people, and the states that a figure can be in."""

import re
from typing import Literal, NamedTuple, get_args

Kind = Literal["firefighter", "medic", "civilian"]
Role = Literal[
    "commander", "veteran", "seasoned", "rookie", "physician", "paramedic", "emt", "civilian"
]
Status = Literal[
    "ok", "halted", "ducked", "hunkered", "stunned", "out", "critical", "obviously-dead", "dead"
]

STATUSES: tuple[Status, ...] = get_args(Status)  # from best to worst
_STATUS_WORDS = {
    "ducked": "ducked back",
    "hunkered": "hunkered down",
    "out": "out of the fight",
    "obviously-dead": "obviously dead",
}


class Rank(NamedTuple):
    rolls: range
    role: Role
    rep: int


LISTS: dict[Kind, tuple[Rank, ...]] = {
    "firefighter": (
        Rank(range(2, 4), "commander", 5),
        Rank(range(4, 6), "veteran", 5),
        Rank(range(6, 10), "seasoned", 4),
        Rank(range(10, 13), "rookie", 3),
    ),
    "medic": (
        Rank(range(2, 4), "physician", 5),
        Rank(range(4, 6), "paramedic", 5),
        Rank(range(6, 10), "emt", 4),
        Rank(range(10, 13), "emt", 3),
    ),
    "civilian": (Rank(range(1, 3), "civilian", 3), Rank(range(3, 7), "civilian", 2)),
}
LIST_DICE: dict[Kind, int] = {"firefighter": 2, "medic": 2, "civilian": 1}
KINDS = {rank.role: kind for kind, ranks in LISTS.items() for rank in ranks}
# An EMT is listed twice, and the first counts.
USUAL_REP = {role: rep for ranks in LISTS.values() for _, role, rep in reversed(ranks)}
HAS_GEAR: Kind = "firefighter"
UNNAMED = re.compile(r"r([0-9]+)", re.IGNORECASE)  # a firefighter known only by rep
STABILISERS: tuple[Role, ...] = ("physician", "paramedic")


def rank_for(kind: Kind, roll: int) -> Rank:
    return next(rank for rank in LISTS[kind] if roll in rank.rolls)


def in_words(term: Role | Status) -> str:
    return "EMT" if term == "emt" else _STATUS_WORDS.get(term, term)
