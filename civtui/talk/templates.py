"""Templates, such as `{TRUCK} (load|pick up) [{N}] [at {HEX}]`, and matching one.

word         that word or any inflection of it; one that is inflected already is itself alone
word$        that word with no other ending
(a|b c)      one of them; the brackets can be left off a whole template
[a]          optional
{KIND}       a value of that kind, which fills the slot of that name
{kind:SLOT}  the same, filling another slot
{KIND}...    one, or a list with "and" before its last
{KIND}+      one or more in a row, as on a notepad
<rule>       the phrasebook's template of that name
~            a match that comes this way is in doubt, so is only offered
~(a|b)       the same, but only if one of those words is here, or has just been passed over
,            the line may pause here, as at `[and]`, between values, or where it might have ended

Any other pause puts a match in doubt: "Ann, rescue Tom" is an order, and "scout killed, cavalry"
is a list. So does filler between two values, since "3, er, 4" takes the first one back.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, Protocol

LONGEST_LIST = 16
_PART = re.compile(r"\{[^}]*\}(?:\.\.\.|\+)?|<\w[^>]*>|~?\(|[)\[\]|]|[^\s()\[\]|{]+")
_RANGE = re.compile(r"[-–—…]|\.\.")

Values = tuple[tuple[str, str], ...]  # slots and their words; one that repeats has several


class BadTemplate(Exception):
    """A fault in a phrasebook, found as it is read."""


class Span(NamedTuple):
    """Some tokens, and what they stand for."""

    start: int
    end: int
    word: str = ""
    is_sure: bool = True  # or it takes a misspelling or a homophone for something


class Match(NamedTuple):
    """As far as it has got."""

    end: int
    values: Values = ()
    is_sure: bool = True
    may_pause: bool = True
    ends_in_a_value: bool = False

    def then(self, text: "Text", span: Span, *values: tuple[str, str]) -> "Match":
        if values and self.ends_in_a_value:
            runs_on = not text.hesitates(self.end)
        else:
            runs_on = self.may_pause or not text.pauses(self.end)
        is_sure = self.is_sure and span.is_sure and runs_on
        return Match(span.end, (*self.values, *values), is_sure, False, bool(values))


class Text(Protocol):
    """What a template is matched against. Each gives the spans that could come next at a place."""

    @property
    def heard(self) -> frozenset[str]:
        """All the words that it may hold."""

    def pauses(self, at: int) -> bool: ...

    def hesitates(self, at: int) -> bool: ...

    def gap(self, at: int) -> str: ...

    def is_beside(self, words: frozenset[str], at: int) -> bool: ...

    def words(self, wanted: frozenset[str], at: int) -> Iterable[Span]: ...

    def values(self, kind: str, at: int) -> Iterable[Span]: ...


class Words(NamedTuple):
    """Any one of them."""

    words: frozenset[str]

    def match(self, text: Text, matches: list[Match]) -> list[Match]:
        return [
            each.then(text, span) for each in matches for span in text.words(self.words, each.end)
        ]


class Value(NamedTuple):
    kind: str
    slot: str
    repeats: bool
    needs_and: bool  # or "Dee, Tom is dead" would be of both

    def match(self, text: Text, matches: list[Match]) -> list[Match]:
        latest = self._once(text, matches)
        found = list(latest)
        latest = [each for each in latest if each.end]  # the last clause's subject starts no list
        for _ in range(LONGEST_LIST - 1 if self.repeats else 0):
            latest = [e._replace(is_sure=False) if _breaks_a_list(text, e) else e for e in latest]
            joined = self._once(text, _AND.match(text, latest))[:LONGEST_LIST]
            run_on = self._once(text, latest)[:LONGEST_LIST]
            found += joined + [e._replace(is_sure=False) if self.needs_and else e for e in run_on]
            latest = (joined + run_on)[:LONGEST_LIST]
        return found

    def _once(self, text: Text, matches: list[Match]) -> list[Match]:
        """Only the first value may take no words, being the last clause's subject."""
        return [
            each.then(text, span, (self.slot, span.word))
            for each in matches
            for span in text.values(self.kind, each.end)
            if span.end > each.end or not each.values
        ]


class Series(NamedTuple):
    parts: tuple["Template", ...]
    needs: frozenset[str] = frozenset()  # one of these words, so most are ruled out at a glance

    def match(self, text: Text, matches: list[Match]) -> list[Match]:
        if self.needs and self.needs.isdisjoint(text.heard):
            return []
        for part in self.parts:
            if not (matches := part.match(text, matches)):
                break
        return matches


class Either(NamedTuple):
    ways: tuple["Template", ...]

    def match(self, text: Text, matches: list[Match]) -> list[Match]:
        found = [each for way in self.ways for each in way.match(text, matches)]
        return list(dict.fromkeys(found)) if found[1:] else found


class Comma:
    def match(self, _: Text, matches: list[Match]) -> list[Match]:
        return [each._replace(may_pause=True) for each in matches]


class Doubt(NamedTuple):
    words: frozenset[str] = frozenset()

    def match(self, text: Text, matches: list[Match]) -> list[Match]:
        return [
            each._replace(is_sure=False)
            if not self.words or text.is_beside(self.words, each.end)
            else each
            for each in matches
        ]


class Maybe(NamedTuple):
    part: "Template"
    is_trailing: bool = False  # nothing that is needed follows it

    def match(self, text: Text, matches: list[Match]) -> list[Match]:
        if isinstance(self.part, Words) and "and" in self.part.words:
            matches = _COMMA.match(text, matches)
        before = _COMMA.match(text, matches) if self.is_trailing else matches
        return list(dict.fromkeys(self.part.match(text, before) + matches))


Template = Words | Value | Series | Either | Maybe | Comma | Doubt
_COMMA = Comma()
_SIGNS: Mapping[str, Template] = {",": _COMMA, "~": Doubt()}
_AND = Words(frozenset({"and"}))


def _breaks_a_list(text: Text, match: Match) -> bool:
    """As filler does, and the dash of a range: "trucks 1-3"."""
    return text.hesitates(match.end) or bool(_RANGE.search(text.gap(match.end)))


def parse(text: str, rules: Mapping[str, str]) -> Template:
    parts = deque(_PART.findall(text))
    template = _either(parts, rules)
    if parts:
        raise BadTemplate(f"“{text}” has a stray {parts[0]}")
    return template


def leaves(template: Template) -> Iterator[Words | Value]:
    if isinstance(template, Words | Value):
        yield template
    elif isinstance(template, Maybe):
        yield from leaves(template.part)
    elif isinstance(template, Series | Either):
        for part in template.parts if isinstance(template, Series) else template.ways:
            yield from leaves(part)


def _either(parts: deque[str], rules: Mapping[str, str]) -> Template:
    ways = [_series(parts, rules)]
    while parts and parts[0] == "|":
        parts.popleft()
        ways.append(_series(parts, rules))
    # Single words are looked up together.
    words = frozenset(word for way in ways if isinstance(way, Words) for word in way.words)
    ways = [*([Words(words)] if words else []), *(w for w in ways if not isinstance(w, Words))]
    return ways[0] if len(ways) == 1 else Either(tuple(ways))


def _series(parts: deque[str], rules: Mapping[str, str]) -> Template:
    series: list[Template] = []
    while parts and parts[0] not in ("|", ")", "]"):
        part = parts.popleft()
        if part in ("(", "[", "~("):
            series.append(_bracketed(part, parts, rules))
        elif part.startswith("{"):
            kind, _, slot = part.strip("{}.+").partition(":")
            series.append(Value(kind, slot or kind, part[-1] in ".+", part[-1] == "."))
        elif part.startswith("<") and part.endswith(">"):
            if part[1:-1] not in rules:
                raise BadTemplate(f"there is no rule {part}")
            series.append(parse(rules[part[1:-1]], rules))
        else:
            series.append(_SIGNS.get(part) or Words(frozenset({part})))
    for at, last in reversed(list(enumerate(series))):
        if not isinstance(last, Maybe):
            break
        series[at] = last._replace(is_trailing=True)
    needs = min(filter(None, map(_needs, series)), key=len, default=frozenset[str]())
    return series[0] if len(series) == 1 else Series(tuple(series), needs)


def _bracketed(opening: str, parts: deque[str], rules: Mapping[str, str]) -> Template:
    inner = _either(parts, rules)
    match opening + (parts.popleft() if parts else ""), inner:
        case "()", _:
            return inner
        case "[]", _:
            return Maybe(inner)
        case "~()", Words(words):
            return Doubt(words)
    raise BadTemplate(f"a {opening} is not closed as it should be")


def _needs(template: Template) -> frozenset[str]:
    match template:
        case Words(words) | Series(_, words):
            return words
        case Either(ways) if all(each := [_needs(way) for way in ways]):
            return frozenset[str]().union(*each)
    return frozenset()
