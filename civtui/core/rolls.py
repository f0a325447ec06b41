"""Loose rolls, as wargamers write them: 2d6+1, d6+d4, d% and d66."""

import re
from typing import NamedTuple

from civtui.core.args import COUNT_LIMIT, POOL_LIMIT, Arg
from civtui.core.errors import Refused
from civtui.core.table import Table
from civtui.core.words import spaced

SIDES_LIMIT = 1_000
PLACES = {"66": 2, "666": 3}  # d6s that are read as tens and units, not added

_TERM = r"(?:[0-9]*d(?:[0-9]+|%)!?|[0-9]+)"
MODIFIERS = ("plus ", "minus ", "less ")  # so a label that starts with one is likely a slip


class Pool(NamedTuple):
    sign: int
    size: int
    sides: str  # as written, since a d66 is not a d066

    def __str__(self) -> str:
        return f"{self.size if self.size > 1 else ''}d{self.sides}"


class Roll(NamedTuple):
    pools: tuple[Pool, ...]
    modifier: int
    explodes: bool

    def __str__(self) -> str:
        pools = "".join(f"{'+' if pool.sign > 0 else '-'}{pool}" for pool in self.pools)
        return pools.removeprefix("+") + (f"{self.modifier:+}" if self.modifier else "")


def read(word: str) -> Roll | None:
    word = re.sub(r" ?([+-]) ?", r"\1", word.casefold().replace("−", "-"))
    if "d" not in word or not re.fullmatch(rf"{_TERM}(?:[+-]{_TERM})*", word):
        return None
    pools, modifier = [], 0
    for sign, term in re.findall(rf"([+-]?)({_TERM})", word):
        size, is_pool, sides = term.rstrip("!").partition("d")
        if is_pool:
            pools.append(Pool(int(f"{sign}1"), int(size or 1), sides.replace("%", "100")))
        else:
            modifier += int(sign + term)
    sized = all(pool.size and 2 <= int(pool.sides) <= SIDES_LIMIT for pool in pools)
    if not sized or sum(pool.size for pool in pools) > POOL_LIMIT:
        raise Refused(f"Roll 1 to {POOL_LIMIT} dice, of 2 to {SIDES_LIMIT:,} sides.")
    if abs(modifier) > COUNT_LIMIT:
        raise Refused(f"Add or take away at most {COUNT_LIMIT:,}.")
    return Roll(tuple(pools), modifier, "!" in word)


def read_label(text: str) -> str:
    if re.match(r"(?i)[-+−*×/=]|x ?[0-9]|[0-9]*d[0-9%]+(?!\w)", text):
        raise Refused(
            f"“{text}” looks like more of the roll.",
            "Join dice and numbers with + or -, as in 2d6+d4+1, and give your dice after that.",
        )
    if text.split()[-1].isdecimal():
        raise Refused(
            f"“{text}” ends in a number, which could be your die.",
            "Give your dice before the label, or put the label in quotes.",
        )
    return text


DICE = Arg("dice such as 2d6", read, lambda _: ("d6", "2d6", "d10", "d12", "d20", "d66"), span=9)
LABEL = Arg("what the roll is for", read_label, rest=True)


def throw(table: Table, roll: Roll, label: str) -> None:
    total, label = roll.modifier, label.removeprefix("for ")
    faces: list[int] = []
    for index, pool in enumerate(roll.pools):
        id = f"roll {index + 1}" if index else "roll"
        prompt = f"Roll {roll} for {label}." if label else f"Roll {roll}."
        if pool.sides in PLACES:
            dice = tuple(_by_places(table, f"{id}/{n}", prompt, pool) for n in range(pool.size))
        else:
            dice = table.dice(id, prompt, pool.size, int(pool.sides), worth=sum)
        total += pool.sign * sum(dice)
        faces += dice
    shown = f" ({spaced(faces)})" if faces != [total] else ""
    table.order(f"{label}, {roll}: {total}{shown}" if label else f"{roll}: {total}{shown}")
    if roll.explodes or (table.ruling and not label):
        table.warn("Dice do not explode here. On a top face, roll again and add it yourself.")
    table.highlight(total, label or str(roll))
    table.gist(str(total), rank=total)


def _by_places(table: Table, id: str, prompt: str, pool: Pool) -> int:
    places = PLACES[pool.sides]
    whole = table.spare_die(id, lambda roll: bool(re.fullmatch("[1-6]" * places, str(roll))))
    if whole:
        return whole
    names = ("hundreds", "tens", "units")[-places:]
    digits = ""
    for name in names:
        digits += str(table.die(f"{id} {name}", f"{prompt} The {name}?"))
        table.say(f"The {name}: {digits[-1]}.")
    return int(digits)
