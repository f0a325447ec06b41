"""Asking about a word that looks like a slip for a hex's number, and would be taken for a name."""

import re
import unicodedata
from functools import partial

from civtui.core.answers import AS_TYPED
from civtui.core.table import Table
from civtui.core.verbs import Args
from civtui.core.words import fold
from civtui.rules.refugees import hexes
from civtui.rules.refugees.sheet import Sheet

_LOOKALIKES = str.maketrans("oli", "011")


def hex_meant(sheet: Sheet, table: Table, typed: Args) -> Args:
    """No attack on a hex would find a truck in a place called 14:12."""
    (word,) = typed["HEX"]
    if not _is_doubtful(sheet, word):
        return typed
    guess = _guess(word)
    prompt = f"Is “{word}” hex {guess}? Type y, another hex," if guess else ""
    prompt = prompt or f"Which hex is “{word}”? Type its column then its row, such as 0917,"
    hex = table.clarify(
        f"hex {word}",
        f"{prompt} or {AS_TYPED} if it is a place's name.",
        f"a hex number, or {AS_TYPED}",
        partial(_read_reply, guess),
        ("y", AS_TYPED) if guess else (AS_TYPED,),
    )
    return typed if hex == AS_TYPED else {**typed, "HEX": (hex,)}


def town_meant(sheet: Sheet, table: Table, typed: Args) -> Args:
    """With no map, players may simply number their towns."""
    (word,) = typed["HEX"]
    if sheet.has_map or not re.fullmatch(r"[1-9][0-9]?", word):
        return hex_meant(sheet, table, typed)
    if _is_doubtful(sheet, word):
        table.warn(f"{word} is taken as the town's name. A hex has four digits, such as 0917.")
    return typed


def _is_doubtful(sheet: Sheet, word: str) -> bool:
    if hexes.is_numbered(hexes.spell(word)):
        return False
    if sum(map(str.isdigit, word)) <= sum(map(str.isalpha, word)):
        return False
    trucks = (fold(truck.hex) for truck in sheet.trucks.values() if truck.hex)
    known = {*sheet.camps, *sheet.town_hexes, *sheet.towns, *sheet.hot, *trucks}
    is_dictated = re.fullmatch(r"[0-9]{1,2}:[0-9]{2}", word)  # so it is a hex in any game
    return fold(word) not in known and bool(is_dictated or any(map(hexes.is_numbered, known)))


def _guess(word: str) -> str | None:
    """`14:12` is 1412, `9-7` is 0907 and `14l2` is 1412 again."""
    word = unicodedata.normalize("NFKC", word).casefold()
    if parts := re.fullmatch(r"([0-9]{1,2})\W([0-9]{1,2})", word):
        return parts[1].zfill(2) + parts[2].zfill(2)
    for spelling in (word.translate(_LOOKALIKES), re.sub(r"[^0-9]", "", word)):
        if hexes.is_numbered(hex := hexes.spell(spelling)):
            return hex
    return None


def _read_reply(guess: str | None, reply: str) -> str | None:
    if reply in ("y", "yes"):
        return guess
    if reply == AS_TYPED:
        return AS_TYPED
    return hexes.spell(reply) if hexes.is_numbered(hexes.spell(reply)) else None
