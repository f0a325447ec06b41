"""Filling a likely phrasing's slots from a clause that matched no template."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice, product, takewhile
from typing import NamedTuple

from civtui.talk import english
from civtui.talk.clause import Clause
from civtui.talk.likeness import NAME, Likeness, plain_words
from civtui.talk.phrasebook import Phrasing
from civtui.talk.templates import Span, Values
from civtui.talk.tokens import forms

# What a way of filling the slots loses, on the scale of likeness.
PASSED_OVER = 0.1  # for a number or a name that it has no place for
UNUSED = 0.03  # for any other word of a value
DOUBTFUL = 0.03  # for a value that is misspelt, or a homophone
NO_CAPITAL = 0.12  # for a new name that could be any word
OUT_OF_ORDER = 0.02
UNSAID = 0.06  # for a value that has to be asked for
MOST_SPANS = 7  # that are tried for a slot
MOST_WAYS = 400
COUNTS_OFFERED = ("1", "2", "3", "4")
ANYTHING = ("text", "word")  # kinds that only a template can place


class Filling(NamedTuple):
    cost: float
    values: Values
    asks: str = ""  # the slot whose value was not said, so is only one of those that it might be


def heard_words(clause: Clause, likeness: Likeness) -> list[str]:
    """For ranking: with slips put right where only one word is near, and every name alike."""
    words = []
    for at, token in enumerate(clause.tokens):
        near = clause.respellings[at]
        if token.is_quoted or _is_a_name(clause, at):
            words.append(NAME)
        elif clause.is_known(at) or likeness.knows(token.word):
            words.append(token.word)
        elif len(near) == 1:
            words.append(min(near))
        else:
            words.append(NAME if at and token.typed.istitle() and not near else token.word)
    return plain_words(clause.tokens, words)


def fillings(clause: Clause, phrasing: Phrasing) -> list[Filling]:
    """The cheapest first. None leaves out a value that was said, if it has a slot for it."""
    if any(value.kind in ANYTHING for value in phrasing.values):
        return []
    spans = {slot: _spans(clause, phrasing, slot) for slot in phrasing.slots}
    mentioned = [
        span
        for value in phrasing.values
        if value.slot not in spans
        for span in _everywhere(clause, value.kind)
    ]
    weights = _weights(clause, [span for each in spans.values() for span in each], mentioned)
    doer = _doer(clause, mentioned, [span for each in spans.values() for span in each])
    victims = clause.book.done_to(phrasing)
    found: list[Filling] = []
    for chosen in islice(_choices(phrasing, spans, phrasing.slots, ()), MOST_WAYS):
        if any(slot in victims and _acts(clause, span) for slot, span in chosen):
            continue
        used = {at for _, span in chosen for at in range(span.start, span.end)}
        empty = [slot for slot in spans if slot not in dict(chosen)]
        if any(_is_plainly_said(span, used, weights) for slot in empty for span in spans[slot]):
            continue
        cost = sum(weight for at, weight in enumerate(weights) if at not in used)
        cost += sum(DOUBTFUL for _, span in chosen if not span.is_sure)
        cost += sum(NO_CAPITAL for _, span in chosen if _is_a_stray_word(clause, span))
        cost += _disorder(clause, chosen) + PASSED_OVER * (doer in used)
        values = tuple((slot, span.word) for slot, span in chosen)
        found += _completed(clause, phrasing, Filling(cost, values), empty)
    return sorted(found, key=lambda filling: filling.cost)


def is_reversed(clause: Clause, phrasing: Phrasing) -> bool:
    """Whether the only thing named that could suffer it is what does it."""
    victims = clause.book.done_to(phrasing).intersection(phrasing.slots)
    named = [span for slot in victims for span in _spans(clause, phrasing, slot) if span.is_sure]
    return bool(named) and all(_acts(clause, span) for span in named)


def _is_a_name(clause: Clause, at: int) -> bool:
    token = clause.tokens[at]
    is_own = token.word in clause.names.own_words and token.word.isalpha()
    return is_own and len(token.word) > 1 and token.word not in clause.book.words


def _is_a_stray_word(clause: Clause, span: Span) -> bool:
    is_new = span in clause.starting("name", span.start) and not _is_a_name(clause, span.start)
    is_called = span.start > 0 and clause.tokens[span.start - 1].word in ("called", "named")
    return is_new and span.word.islower() and not is_called


def _everywhere(clause: Clause, kind: str) -> list[Span]:
    places = range(len(clause.tokens))
    return [span for at in places for span in clause.starting(kind, at)]


def _spans(clause: Clause, phrasing: Phrasing, slot: str) -> list[Span]:
    """Of any kind that a template lets fill the slot, the longest and surest first."""
    kinds = dict.fromkeys(value.kind for value in phrasing.values if value.slot == slot)
    spans = dict.fromkeys(span for kind in kinds for span in _everywhere(clause, kind))
    spans |= dict.fromkeys(_across_asides(clause, list(spans)))
    # One that only adds an article to another is no different.
    whole = [
        span for span in spans if not (_adds_nothing(clause, span, spans) or _is_torn(clause, span))
    ]
    return sorted(whole, key=lambda span: (not span.is_sure) * 1.5 + span.start - span.end)[
        :MOST_SPANS
    ]


def _across_asides(clause: Clause, spans: Sequence[Span]) -> Iterator[Span]:
    """Dice that go on after some words, as in "one, two and, typical, double six"."""
    for span in spans:
        if " " in span.word and span.word.replace(" ", "").isdecimal() and span.is_sure:
            runs = (clause.starting("faces", at) for at in range(span.end, len(clause.tokens)))
            if sure := next(filter(None, ([e for e in run if e.is_sure] for run in runs)), None):
                rest = max(sure, key=lambda each: each.end)
                yield Span(span.start, rest.end, f"{span.word} {rest.word}", is_sure=False)


def _is_torn(clause: Clause, span: Span) -> bool:
    """As the 3 of g3 would be, or the 1 of -1, or the Blue of "not Blue"."""
    before = clause.tokens[span.start - 1]
    if span.start and before.word == "not" and _is_a_name(clause, span.start):
        return True
    return clause.tokens[span.start].is_glued and len(before.word) == 1 and not before.number


def _adds_nothing(clause: Clause, span: Span, others: dict[Span, None]) -> bool:
    return clause.tokens[span.start].is_light and span._replace(start=span.start + 1) in others


def _weights(clause: Clause, spans: Sequence[Span], mentioned: Sequence[Span]) -> list[float]:
    """What it costs to leave each token out."""
    weights = [0.0] * len(clause.tokens)
    for span in spans:
        is_plain = span.is_sure or span.end - span.start > 1
        for at in range(span.start, span.end) if is_plain else ():
            weights[at] = 0 if clause.tokens[at].is_light else UNUSED
    for at, token in enumerate(clause.tokens):
        if (token.number and clause.starting("#", at)) or _is_a_name(clause, at):
            weights[at] = PASSED_OVER
        elif at and token.typed.istitle():
            weights[at] *= 1.5  # a capital marks a name, unless it starts the sentence
    for span in (each for each in mentioned if each.is_sure):
        for at in range(span.start, span.end):
            weights[at] = min(weights[at], UNUSED / 3)
    return weights


Chosen = tuple[tuple[str, Span], ...]


def _choices(
    phrasing: Phrasing, spans: dict[str, list[Span]], slots: Sequence[str], chosen: Chosen
) -> Iterator[Chosen]:
    """Each way to give the slots spans that do not overlap, or none. A list takes several."""
    if not slots:
        yield chosen
        return
    slot = slots[0]
    after = max((span.end for name, span in chosen if name == slot), default=0)
    for span in spans[slot]:
        is_free = all(span.end <= other.start or other.end <= span.start for _, other in chosen)
        if is_free and span.start >= after and (span.is_sure or not after):
            rest = slots if slot in phrasing.lists else slots[1:]
            yield from _choices(phrasing, spans, rest, (*chosen, (slot, span)))
    yield from _choices(phrasing, spans, slots[1:], chosen)


def _is_plainly_said(span: Span, used: set[int], weights: Sequence[float]) -> bool:
    """A bare number could be anything, but "the hose", "12 people" or a hex could not."""
    places = range(span.start, span.end)
    is_bare = len(places) == 1 and span.word.isdecimal() and len(span.word) < 4
    has_weight = any(weights[at] for at in places)
    return span.is_sure and has_weight and not is_bare and used.isdisjoint(places)


def _doer(clause: Clause, mentioned: Sequence[Span], spans: Sequence[Span]) -> int | None:
    """Where the grunt is, in "a grunt kills a local" and in "a local is killed by a grunt"."""
    for doer, other in product(mentioned, spans):
        before = [token.word for token in clause.tokens[: doer.start] if not token.is_light]
        between = clause.tokens[doer.end : other.start + 1]
        is_verb = [not (e.is_parted or e.word in english.LINKS) for e in between if not e.is_light]
        if other.end < doer.start and before[-1:] == ["by"]:
            return doer.end - 1
        if doer.is_sure and other.is_sure and 1 < len(is_verb) < 5 and all(is_verb):
            return doer.end - 1
    return None


def _acts(clause: Clause, span: Span) -> bool:
    """As the truck does in "shelled by truck 1", and in "truck 1 fires on the tank"."""
    before = [token.word for token in clause.tokens[: span.start] if not token.is_light]
    after = list(takewhile(lambda token: not token.is_parted, clause.tokens[span.end :]))
    if before[1:] and before[-1] == "by" and forms(before[-2]) != {before[-2]}:
        return not before[-2].endswith("s")  # "lands by" is beside it
    if not after[1:] or after[0].is_light or not after[0].word.isalpha() or after[0].number:
        return False
    verb = after[0].word
    if verb in english.LINKS | english.PLACINGS or forms(verb) & english.UNDERGOING:
        return False
    start = span.end + (2 if after[1].word in ("up", "down", "on", "at", "out") else 1)
    rest = after[start - span.end :]
    has_an_article = rest[1:] and rest[0].is_light and not rest[1].number
    return bool(has_an_article or (rest and _is_a_name(clause, start)))


def _disorder(clause: Clause, chosen: Chosen) -> float:
    """Values tend to come in their slots' order, except that whoever does it may follow "by"."""

    def place(span: Span) -> int:
        return -1 if span.start and clause.tokens[span.start - 1].word == "by" else span.start

    pairs = combinations((place(span) for _, span in chosen), 2)
    return min(2, sum(one > other for one, other in pairs)) * OUT_OF_ORDER


def _completed(
    clause: Clause, phrasing: Phrasing, filling: Filling, empty: Sequence[str]
) -> Iterator[Filling]:
    """If it lacks just one value, each that the sheet has for that."""
    if clause.is_no_total(phrasing, len(clause.tokens)):
        return
    missing = [slot for slot in empty if slot in phrasing.needed]
    if clause.lacks_a_count(phrasing, filling.values, len(clause.tokens)):
        missing = list({*missing, phrasing.counter})
    if not missing:
        yield filling
    elif len(missing) == 1:
        kinds = [value.kind for value in phrasing.values if value.slot == missing[0]]
        words = [word for kind in kinds for word in clause.names.of_kind.get(kind, ())]
        for word in dict.fromkeys(COUNTS_OFFERED if missing[0] == phrasing.counter else words):
            yield Filling(filling.cost + UNSAID, (*filling.values, (missing[0], word)), missing[0])
