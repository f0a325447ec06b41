"""Splitting a typed line into words, and the small grammar of the app's replies."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from fractions import Fraction
from typing import NamedTuple, TypeVar

from civtui.core.errors import Misfit, NotText

T = TypeVar("T")

LINE_LIMIT = 2_000
QUOTES = '"“”„'
QUOTE_NAMES = 'A name with spaces goes in "quotes".'

_BETWEEN_NAMES = ("and", "&", "vs", "v")
_IN_SENTENCES = (
    *("is", "are", "r", "have", "get", "take", "roll", "move", "must", "can"),
    *("the", "to", "for", "with", "on", "in"),
)
_THOUSANDS = r"(?<!,)[0-9],[0-9]{3}(?![0-9,])"  # as a phone writes a hex
_WORD = re.compile(rf"[{QUOTES}]([^{QUOTES}]*)[{QUOTES}]|=\s*[^\s,]+|{_THOUSANDS}|[^\s,]+")
_ODD_SPACE = re.compile(r"[^\S ]|[\ufeff\u200b\ufffc]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_UNDECODED = re.compile(r"[\ud800-\udfff]")
# As a word in a sentence or on a notepad is, and hardly a name: `camp.`, `@1412`, `(1412)`.
_PUNCTUATED = r"[;:?]$|[0-9]\.$|\w{3}\.$|^\W+[0-9]{3,4}\W*$|^[0-9]{3,4}[^\w!]+$|^@."
_NEEDS_QUOTES = re.compile(rf"[\s,;]|^=|!$|{_PUNCTUATED}")
# Letters whose accent is part of them, as far as Unicode knows.
_STROKES = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe"})


class Word(NamedTuple):
    text: str
    start: int
    quoted: bool

    @property
    def key(self) -> str:
        """The word as a keyword. Quoting a word stops it being one."""
        return "" if self.quoted else self.text.casefold()

    @property
    def is_punctuated(self) -> bool:
        return not self.quoted and bool(re.search(_PUNCTUATED, self.text))


def clean(line: str) -> str:
    """The line as it would have been typed with care, or a refusal if it is not text."""
    if _UNDECODED.search(line):
        raise NotText("That is not UTF-8 text. Save the file as UTF-8 and try again.")
    line = unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", line)).strip()
    if len(line) > LINE_LIMIT:
        raise NotText(f"A line holds at most {LINE_LIMIT:,} characters. Shorten it.")
    if control := _CONTROL.search(line):
        raise NotText(f"That holds a control character (U+{ord(control[0]):04X}). Type it again.")
    return line


def unprompted(line: str) -> str:
    """Without the `> ` that it has in the manual."""
    return line.removeprefix("> ").lstrip()


def is_blank(line: str) -> bool:
    """Whether a script or a pasted block skips the line: it is empty, or a comment."""
    return _ODD_SPACE.sub(" ", line).lstrip()[:1] in ("", "#")


def printable(text: str) -> str:
    """A refusal may quote anything at all."""
    return text if text.isprintable() else "".join(c if c.isprintable() else "?" for c in text)


def split(line: str) -> list[Word]:
    return [
        Word(re.sub(r"[\s,]", "", found[0]), found.start(), False)
        if found[1] is None
        else Word(" ".join(found[1].split()), found.start(), True)
        for found in _WORD.finditer(line)
    ]


def split_at_semicolons(line: str) -> list[str]:
    """The parts of a line. A semicolon inside quotes is part of a name."""
    parts = re.findall(rf"(?:(?<![^\s;])[{QUOTES}][^{QUOTES}]*[{QUOTES}]|[^;])+", line)
    return [part.strip() for part in parts if part.strip()]


def fold(name: str) -> str:
    """What two spellings of one name have in common."""
    return " ".join(name.casefold().replace("’", "'").split())


def unaccented(text: str) -> str:
    """Folded, and as it would be typed on a keyboard with no accents."""
    text = fold(text)
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFD", text.translate(_STROKES))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def look_up(name: str, named: Mapping[str, T]) -> T | None:
    """The thing of that name, in a mapping by `fold`. `zoe` finds Zoë, if only she fits."""
    if (key := fold(name)) in named:
        return named[key]
    typed = unaccented(name)
    if typed != key:
        return None
    fitting = [thing for key, thing in named.items() if unaccented(key) == typed]
    return fitting[0] if len(fitting) == 1 else None


def quote(name: str) -> str:
    """The name as it must be typed to stay one word."""
    holds_quote = any(mark in name for mark in QUOTES)  # so it was typed as one word
    return f'"{name}"' if _NEEDS_QUOTES.search(name) and not holds_quote else name


def nearest(word: str, known: Iterable[str]) -> str:
    """A sentence to append that suggests what was meant, or nothing."""
    spellings, typed = {unaccented(name): name for name in known}, unaccented(word)
    starts = [key for key in spellings if word and key.startswith(typed)]
    close = get_close_matches(typed, spellings, n=1) or starts
    return f" Did you mean {spellings[close[0]]}?" if close else ""


def some(count: int, one: str, many: str = "") -> str:
    """`1 stand`, `3 stands`."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    *others, final = [str(item) for item in items] or ["none"]
    return f"{', '.join(others)} {last} {final}" if others else final


def a_few(names: Iterable[str], most: int = 6) -> str:
    """Listed, ending as `and 3 more` if there are many."""
    every = list(names)
    return listed([*every[:most], f"{len(every) - most} more"] if every[most:] else every)


def listed_names(words: Iterable[str], *, is_replay: bool) -> tuple[str, ...]:
    """The names in `Ann and Bob`. A sentence is refused, unless it is in the log already."""
    names = tuple(word for word in words if word.casefold() not in _BETWEEN_NAMES)
    stray = next((name for name in names if name in _IN_SENTENCES), None)
    if stray and not is_replay:
        raise Misfit(f"“{stray}” is hardly a name.", "If it is one, give it a capital.")
    return names


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the rest as it is."""
    return text[:1].upper() + text[1:]


def spaced(dice: Sequence[object]) -> str:
    return " ".join(map(str, dice))


def plain(points: Fraction) -> int | float:
    """Exact points as JSON and people write them: 13 or 6.5."""
    return int(points) if points.denominator == 1 else float(points)


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that is not one."""
    rounded = round(chance * 100)
    if rounded == 0 and chance:
        return "<1%"
    return ">99%" if rounded == 100 and chance < 1 else f"{rounded}%"


def ordinal(place: int) -> str:
    """`1st`, `12th`. A bare number would read as so many."""
    if place % 100 in (11, 12, 13):
        return f"{place}th"
    ending = {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"
