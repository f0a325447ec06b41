"""The kinds of argument in Refugees, and its variants. The other modules declare the verbs."""

from civtui.core import args
from civtui.core.errors import Misfit
from civtui.core.report import Basis
from civtui.core.roster import add_marks
from civtui.core.verbs import Verbs
from civtui.rules.refugees import hexes
from civtui.rules.refugees.sheet import Sheet
from civtui.rules.refugees.variants import MOST_TRUCKS, Rules

# Things on the board that stand for no one truck or hex.
TOWNS = "TOWNS"
MAP = "MAP"
ATTACK = "ATTACK"
SCORE = "SCORE"


A_TOWN = args.among(lambda sheet: sheet.towns)


def any_hex(suggest: args.Suggest, finds: args.Finds = A_TOWN) -> args.Arg:
    """A verb that takes one should be clarified by `hex_meant`."""
    what = "a hex number or a name"
    return args.name(what, suggest, hexes.spell, kind="HEX", digits=True, finds=finds)


def numbered_hex(suggest: args.Suggest) -> args.Arg:
    """One that can be measured from."""

    def read(word: str) -> str:
        if not hexes.is_numbered(hex := hexes.spell(word)):
            raise Misfit(
                f"“{word}” is not a hex number.", "Give its column then its row, such as 0917."
            )
        return hex

    return args.Arg("a hex number", read, suggest, "HEX", digits=True)


def a_truck(suggest: args.Suggest) -> args.Arg:
    truck = args.number("a truck", 1, MOST_TRUCKS, initial="t", suggest=suggest, kind="TRUCK")
    return truck._replace(label="truck {}".format)


def known_towns(sheet: Sheet) -> list[str]:
    """Those where people wait come first."""
    entered = sorted(sheet.towns.values(), key=lambda town: not town.waiting)
    return [town.name for town in entered] + sheet.unentered


def _truck_called(sheet: Sheet, number: int) -> str:
    sheet.record(number)
    return f"Truck {number}"


_TRUCK = a_truck(lambda sheet: map(str, sheet.running))
VERBS = Verbs(
    Basis.ARTICLE,
    TRUCK=_TRUCK,
    FROM=_TRUCK,
    TO=_TRUCK,
    HEX=any_hex(known_towns),
    HEXES=args.number("how many town hexes", 1, args.ROLL_LIMIT),
    DISTANCE=args.number("a distance in hexes", 0, suggest=lambda _: map(str, range(7))),
)
VERBS.add_rules(Rules)
add_marks(VERBS, "TRUCK", _TRUCK, _truck_called)
