"""The kinds of argument in Civpop."""

from civtui.core import args
from civtui.core.report import Basis
from civtui.core.verbs import Verbs
from civtui.rules.civpop.sheet import KINDS, Rules, Sheet, title


def _characters(sheet: Sheet) -> list[str]:
    return [character.name for character in sheet.characters.values()] or ["Vega"]


VERBS = Verbs(
    Basis.ARTICLE,
    N=args.number("how many", 1, args.ROLL_LIMIT),
    KIND=args.choice(*KINDS, also={title(kind, 2).lower(): kind for kind in KINDS}),
    DICE=args.number("how many dice", 1, args.POOL_LIMIT, suggest=lambda _: "234"),
    NAME=args.name("a character", _characters),
    nonlethal=args.choice("nonlethal", also={"non-lethal": "nonlethal"}),
)
VERBS.add_rules(Rules)
