"""The two army lists, as printed."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from civtui.core.words import capitalised, some

Side = Literal["human", "martian"]

SIDES: tuple[Side, ...] = ("human", "martian")
INFANTRY_ELEMENTS = 3

# The tripods that take captives are told apart, and each has its own record.
GATHERERS = ("g1", "g2")
HARVESTER = "h"
TRIPODS = {"g1": "Gatherer g1", "g2": "Gatherer g2", HARVESTER: "Harvester h"}


class Troops(NamedTuple):
    """A line of an army list."""

    key: str  # in saves and the view
    number: int
    name: str
    plural: str
    points: int
    also: tuple[str, ...] = ()  # other spellings
    are_units: bool = True  # so that losing them counts towards breaking
    tripods: tuple[str, ...] = ()  # if they take captives

    @property
    def elements(self) -> int:
        """In a unit, unless the players say."""
        return INFANTRY_ELEMENTS if self.key == "infantry" else 1

    @property
    def can_escort(self) -> bool:
        return self.key in ("infantry", "infantry-command", "forlorn-hope")

    @property
    def title(self) -> str:
        name = self.name if self.number == 1 else self.plural
        return capitalised(name)

    @property
    def spellings(self) -> set[str]:
        names = (self.key, self.key.replace("-", " "), self.name, self.plural, *self.also)
        return {name.casefold() + ending for name in names for ending in _endings(name)}

    def counted(self, count: int) -> str:
        return some(count, self.name, self.plural)


class Army(NamedTuple):
    name: str
    troops: tuple[Troops, ...]
    breaks_at: int
    command: int


ARMIES: Mapping[Side, Army] = {
    "human": Army(
        "Humans",
        (
            Troops("infantry", 12, "infantry", "infantry", 360),
            Troops("forlorn-hope", 8, "Forlorn Hope", "Forlorn Hope", 120, are_units=False),
            Troops("infantry-command", 3, "infantry command", "infantry command", 90, ("command",)),
            Troops("machine-gun", 2, "machine gun", "machine guns", 90, ("mg",)),
            Troops("cavalry", 5, "cavalry", "cavalry", 175),
            Troops("flivver", 1, "flivver with MG", "flivvers with MG", 25),
            Troops("armored-car", 6, "armored car", "armored cars", 270, ("armoured car", "car")),
            Troops("aeroplane", 1, "aeroplane", "aeroplanes", 60, ("airplane", "plane")),
        ),
        breaks_at=15,
        command=5,
    ),
    "martian": Army(
        "Martians",
        (
            Troops("harvester", 1, "harvester tripod", "harvester tripods", 150, tripods=("h",)),
            Troops("gatherer", 2, "gatherer tripod", "gatherer tripods", 100, tripods=GATHERERS),
            Troops("assault", 3, "assault tripod", "assault tripods", 600),
            Troops("scout", 2, "scout tripod", "scout tripods", 300),
        ),
        breaks_at=4,
        command=5,
    ),
}
TROOPS = {troops.key: troops for army in ARMIES.values() for troops in army.troops}
AIRCRAFT = TROOPS["aeroplane"]


def side_of(troops: Troops) -> Side:
    return next(side for side in SIDES if troops in ARMIES[side].troops)


def _endings(name: str) -> tuple[str, ...]:
    return ("",) if name.endswith(("s", "y")) else ("", "s")
