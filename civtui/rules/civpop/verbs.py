"""The kinds of argument in Civpop."""

from civtui.core import args
from civtui.core.report import Basis
from civtui.core.roster import add_marks
from civtui.core.verbs import Verbs
from civtui.core.words import fold
from civtui.rules.civpop.sheet import KINDS, Rules, Sheet, title

# For a game played without typing.
SIDE_NAMES = ("Red", "Blue", "Green", "Gold")
CALL_SIGNS = ("Vega", "Rigel", "Lyra", "Orion", "Mira", "Altair", "Nova", "Castor")
STREET_NAMES = ("Hawker", "Courier", "Busker", "Porter", "Tourist", "Clerk", "Broker", "Mayor")


def _characters(sheet: Sheet) -> list[str]:
    return [character.name for character in sheet.characters.values()]


def _testers(sheet: Sheet) -> list[str]:
    return [character.name for character in sheet.characters.values() if character.discipline]


def _call_signs(sheet: Sheet) -> list[str]:
    return [name for name in CALL_SIGNS if fold(name) not in sheet.characters]


def _characters_and_call_signs(sheet: Sheet) -> list[str]:
    return _characters(sheet) + _call_signs(sheet)


def _street_names(sheet: Sheet) -> list[str]:
    return [name for name in STREET_NAMES if fold(name) not in sheet.named]


def _sides(sheet: Sheet) -> list[str]:
    """Two at least, since the game is played between two."""
    named = [side.name for side in sheet.sides.values()]
    spare = [name for name in SIDE_NAMES if fold(name) not in sheet.sides]
    return (named + spare)[: max(2, len(named))]


def _models(sheet: Sheet) -> list[str]:
    return [each.name for each in sheet.named.values() if each.state not in ("dead", "left")]


def _kinds_in_play(sheet: Sheet) -> list[str]:
    """Those with somebody who has no name to be picked by."""
    return [kind for kind in KINDS if sheet.unnamed(kind, "calm", "alert", "down")] or [*KINDS]


def is_reserved(name: str) -> bool:
    """Whether a line would take it for something else."""
    words = ("all", "calm", "downed", "nonlethal", "non-lethal", "by")
    return name.isdecimal() or fold(name) in words or ANY_KIND.takes(name)


def _unreserved(arg: args.Arg) -> args.Arg:
    return arg._replace(read=lambda word: None if is_reserved(word) else arg.read(word))


ANY_KIND = args.choice(*KINDS, also={title(kind, 2).lower(): kind for kind in KINDS})._replace(
    label=title, asks="which kind"
)
_A_MODEL = args.among(lambda sheet: sheet.named)
_A_CHARACTER = args.among(lambda sheet: sheet.characters)
_A_SIDE = args.among(lambda sheet: sheet.sides)
ANY_CHARACTER = args.name(
    "a character", _characters_and_call_signs, kind="CHARACTER", finds=_A_CHARACTER
)
TESTER = _unreserved(
    args.name("a character", _testers, kind="CHARACTER", finds=_A_CHARACTER)
)._replace(asks="who")
NEW_CHARACTER = args.name("the character's name", _call_signs, kind="NEW", finds=_A_CHARACTER)
NEW_MODEL = args.name("the model's name", _street_names, kind="NEW")
OWN_SIDE = args.name("the character's side", _sides, finds=_A_SIDE)
DISCIPLINE = args.number("their Discipline", 1, args.POOL_LIMIT, suggest=lambda _: "2345")
NEW_SIDE = args.name("a side's name", lambda _: SIDE_NAMES, finds=_A_SIDE)

VERBS = Verbs(
    Basis.ARTICLE,
    N=args.number("how many", 1, args.ROLL_LIMIT, suggest=lambda _: "123456"),
    KIND=ANY_KIND._replace(suggest=_kinds_in_play),
    MODEL=_unreserved(args.name("a named model", _models, finds=_A_MODEL))._replace(asks="which"),
    DICE=args.number("how many dice", 1, args.POOL_LIMIT, suggest=lambda _: "2345")._replace(
        asks="who shoots, or with what Discipline"
    ),
    NAME=args.name("a character", _characters, kind="CHARACTER", finds=_A_CHARACTER),
    SIDE=args.name("the side that did it", _sides, finds=_A_SIDE)._replace(
        left_out="neither side", asks="whose doing"
    ),
    nonlethal=args.choice("nonlethal", also={"non-lethal": "nonlethal"}),
)
VERBS.add_rules(Rules)
add_marks(
    VERBS,
    "NAME",
    args.name(
        "a model or a character",
        lambda sheet: _models(sheet) + _characters(sheet),
        kind="MODEL CHARACTER",
        finds=lambda sheet, word: _A_MODEL(sheet, word) or _A_CHARACTER(sheet, word),
    ),
)
