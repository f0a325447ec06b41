"""Values with the words that say what they are: "truck 2", "20 people", "from 1412 to 1315"."""

from collections.abc import Iterable, Iterator, Sequence

from civtui.talk.lexicon import Place
from civtui.talk.tokens import VALUE, Phrase, Token, ends_of, past_weak, phrases
from civtui.talk.values import Found


def with_label(label: Phrase, tokens: Sequence[Token], found: Iterable[Found]) -> Iterator[Found]:
    """Each value with that label round it. After "trucks 1", the 2 of "and 2" is a truck too."""
    at = label.index(VALUE)
    before, after = label[:at], label[at + 1 :]
    starts = _label_starts(before, tokens)
    by_start = {each.start: each for each in found if each.bare}
    for each in found:
        if tokens[each.start].ordinal and each.needs_label:
            ends_noun = ends_of(before, tokens, each.end) if before and not after else ()
            yield from (each._replace(end=end, needs_label=False) for end in ends_noun)
            continue
        start = starts.get(each.start) if before else each.start
        if start is None:
            continue
        ends = (
            end for gap in _past_adjectives(tokens, each.end) for end in ends_of(after, tokens, gap)
        )
        for end in ends if after else (each.end,):
            yield each._replace(start=start, end=end, bare=False, needs_label=False)
        following = each.end
        while before and not after and tokens[start].is_plural:
            gap = (
                1
                if tokens[following : following + 1] and tokens[following].stem in (",", "and", "&")
                else 0
            )
            if not (gap and (more := by_start.get(following + gap))):
                break
            yield more._replace(bare=False)
            following = more.end


def _label_starts(before: Phrase, tokens: Sequence[Token]) -> dict[int, int]:
    """For each place at which a value would follow the label, where the label starts."""
    return {
        value: start
        for start, token in enumerate(tokens)
        if before and token.stem == before[0]
        for end in ends_of(before, tokens, start)
        for value in past_weak(tokens, end)
    }


def _past_adjectives(tokens: Sequence[Token], start: int) -> Iterator[int]:
    yield start
    while start < len(tokens) and tokens[start].stem in ("of", "the", "more", "new", "other"):
        start += 1
        yield start


def replacing(tokens: Sequence[Token], found: Sequence[Found]) -> Iterator[Found]:
    """In "12 -> 16" and "from 1412 to 1315", only the second counts."""
    for old in found:
        between = tokens[old.end].stem if old.end < len(tokens) else ""
        is_from = bool(old.start) and tokens[old.start - 1].stem == "from"
        if between == "->" or (between == "to" and (is_from or not old.bare)):
            for new in found:
                if new.start in past_weak(tokens, old.end + 1) and new.bare == old.bare:
                    yield new._replace(start=old.start, bare=False)


def has_role(place: Place, tokens: Sequence[Token], start: int) -> bool:
    return any(start in _label_starts(role, tokens) for role in phrases(place.value.role))
