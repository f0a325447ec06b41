"""Sentences with gaps: `{WHO:someone} fights {FIRE}[ with {TOOL}]`.

A part in brackets is left out unless all its gaps have words. Any other gap that has none takes
what follows its colon. `{dice#}` is how many words that gap has.
"""

import re
from collections.abc import Mapping

_GAP = re.compile(r"\{(?P<name>#|[^}#:]+)(?P<counts>#?)(?::(?P<otherwise>[^}]*))?\}")
_OPTIONAL = re.compile(r"\[([^\]]*)\]")


def gaps(pattern: str, *, needed: bool = False) -> list[str]:
    found = _GAP.finditer(_OPTIONAL.sub("", pattern) if needed else pattern)
    return list(dict.fromkeys(gap["name"] for gap in found))


def filled(pattern: str, words: Mapping[str, str]) -> str:
    def optional(part: re.Match[str]) -> str:
        return part[1] if all(name in words for name in gaps(part[1])) else ""

    def word(gap: re.Match[str]) -> str:
        given = words.get(gap["name"], "")
        return str(len(given.split())) if gap["counts"] else given or gap["otherwise"] or ""

    return _GAP.sub(word, " ".join(_OPTIONAL.sub(optional, pattern).split())).strip()
