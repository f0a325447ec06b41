"""The kinds of argument in Civpop."""

from civtui.core import args
from civtui.core.report import Basis
from civtui.core.verbs import Verbs
from civtui.core.words import fold
from civtui.rules.civpop.sheet import KINDS, Rules, Sheet, title

# For a game played without typing.
SIDE_NAMES = ("Red", "Blue", "Green", "Gold")
CALL_SIGNS = ("Vega", "Rigel", "Lyra", "Orion", "Mira", "Altair", "Nova", "Castor")


def _characters(sheet: Sheet) -> list[str]:
    return [character.name for character in sheet.characters.values()]


def _characters_and_call_signs(sheet: Sheet) -> list[str]:
    return _characters(sheet) + [name for name in CALL_SIGNS if fold(name) not in sheet.characters]


def _sides(sheet: Sheet) -> list[str]:
    """Two at least, since the game is played between two."""
    named = [side.name for side in sheet.sides.values()]
    spare = [name for name in SIDE_NAMES if fold(name) not in sheet.sides]
    return (named + spare)[: max(2, len(named))]


_A_CHARACTER = args.among(lambda sheet: sheet.characters)
_A_SIDE = args.among(lambda sheet: sheet.sides)
ANY_CHARACTER = args.name(
    "a character", _characters_and_call_signs, kind="CHARACTER", finds=_A_CHARACTER
)
NEW_SIDE = args.name("a side's name", lambda _: SIDE_NAMES, finds=_A_SIDE)

VERBS = Verbs(
    Basis.ARTICLE,
    N=args.number("how many", 1, args.ROLL_LIMIT, suggest=lambda _: "123456"),
    KIND=args.choice(*KINDS, also={title(kind, 2).lower(): kind for kind in KINDS})._replace(
        label=title, asks="which kind"
    ),
    DICE=args.number("how many dice", 1, args.POOL_LIMIT, suggest=lambda _: "2345"),
    NAME=args.name("a character", _characters, kind="CHARACTER", finds=_A_CHARACTER),
    SIDE=args.name("the side that did it", _sides, finds=_A_SIDE)._replace(left_out="neither side"),
    nonlethal=args.choice("nonlethal", also={"non-lethal": "nonlethal"}),
)
VERBS.add_rules(Rules)
