"""A game's vocabularies, sorted so that a line's words can be looked up quickly."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from civtui.core import engine
from civtui.core.verbs import Slot, Verb
from civtui.core.vocabulary import Saying, Value, Vocabulary
from civtui.language.parser import Owned
from civtui.talk import english
from civtui.talk.tokens import VALUE, Phrase, Token, ends_of, is_split_verb, phrase, phrases

SPLIT_BY = 4  # the most words between the halves of "pick ... up"


class Phrases:
    """Some phrases, by the word that each begins with."""

    def __init__(self, patterns: Iterable[Phrase]) -> None:
        self.by_first: dict[str, list[Phrase]] = {}
        for pattern in dict.fromkeys(patterns):
            self.by_first.setdefault(pattern[0], []).append(pattern)

    def may_be_in(self, stems: set[str]) -> bool:
        return not self.by_first.keys().isdisjoint(stems)

    def spans(self, tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
        """None of them takes half of a word such as t1, unless it is a label's."""
        for start, token in enumerate(tokens):
            patterns = self.by_first.get(token.stem, []) if token.stem != VALUE else []
            if token.number:
                patterns = patterns + self.by_first.get(VALUE, [])
            for pattern in patterns:
                for end in ends_of(pattern, tokens, start):
                    if is_whole(tokens, start, end):
                        yield start, end

    def split_spans(self, tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
        """Both places of each two-word verb that has its object between them."""
        for start, token in enumerate(tokens):
            for pattern in filter(is_split_verb, self.by_first.get(token.stem, ())):
                for later in range(start + 2, min(len(tokens), start + 2 + SPLIT_BY)):
                    if tokens[later].stem == pattern[1]:
                        yield start, later


def is_whole(tokens: Sequence[Token], start: int, end: int) -> bool:
    def cuts_a_word(place: int) -> bool:
        if not 0 < place < len(tokens):
            return False
        left, right = tokens[place - 1], tokens[place]
        return left.glued and right.glued and left.end == right.start

    return not (cuts_a_word(start) or cuts_a_word(end))


@cache
def listed(*texts: str) -> Phrases:
    return Phrases(pattern for text in texts for pattern in phrases(text))


class Place(NamedTuple):
    """A slot, as it is said."""

    slot: Slot
    value: Value
    real: bool = True  # or it is another verb's, whose things may be mentioned

    @property
    def name(self) -> str:
        return self.slot.name

    @property
    def is_count(self) -> bool:
        arg = self.slot.arg
        counts = arg and arg.digits and not (arg.naming or self.value.on_map)
        return bool(counts) or self.value.one_if_unsaid


class Spoken(NamedTuple):
    """A verb, with all that is known of how it is said."""

    owned: Owned
    saying: Saying
    places: tuple[Place, ...]
    cues: Phrases
    keywords: tuple[Phrase, ...]  # which together are a cue, with a word such as "actually"
    allows: tuple[str, ...]
    small_talk: Phrases

    @property
    def allowed(self) -> Phrases:
        """Sorted only once the verb is in question."""
        return listed(*self.allows)

    @property
    def verb(self) -> Verb:
        return self.owned.verb

    @property
    def makes_entry(self) -> bool:
        return bool(self.owned.ruleset or engine.VERBS.get(self.verb.id))

    @property
    def head_counts(self) -> set[str]:
        """The slots that count people or models, one of which is meant if no number is said."""
        return {place.name for place in self.places if place.value.one_if_unsaid and not self.sets}

    @property
    def rolls(self) -> bool:
        return bool(self.saying.will and self.saying.sides and self.verb.answers)

    @property
    def sets(self) -> bool:
        return self.saying.sets or self.verb.corrects


def spoken(verbs: Sequence[Owned], vocabulary: Vocabulary) -> list[Spoken]:
    """The verbs of one rule set, or those of every game."""
    slots = {slot.name: slot for each in verbs[::-1] for slot in each.verb.slots if slot.arg}
    return [_spoken(owned, vocabulary, slots) for owned in verbs]


def _spoken(owned: Owned, vocabulary: Vocabulary, slots: Mapping[str, Slot]) -> Spoken:
    verb = owned.verb
    saying = vocabulary.verbs.get(verb.id, Saying())
    values = {"on|off": Value(means=english.SWITCH), **vocabulary.values, **saying.values}
    places = [Place(slot, values.get(slot.name, Value())) for slot in verb.slots if slot.arg]
    places += (Place(slots[name], values.get(name, Value()), False) for name in saying.mentions)
    fixed = [slot.keyword for slot in verb.slots if not (slot.arg or slot.optional)]
    keywords = tuple(map(phrase, [*verb.name.split()[1:], *fixed])) if verb.corrects else ()
    if verb.family == "variant":
        # `rule trucks 2` is named after something in play, so its name is not enough.
        numeric = any(slot.arg and slot.name.isupper() for slot in verb.slots)
        names = () if numeric else keywords
    else:
        names = () if verb.corrects else tuple(map(phrase, (verb.name, *verb.aliases)))
    allowed = [
        saying.allows,
        *fixed,
        *(verb.name.split()[1:] if verb.corrects else ()),
        *(slot.keyword for slot in verb.slots if slot.arg),
    ]
    if verb.family == "variant":
        allowed.append(english.VARIANT_TALK)
    return Spoken(
        owned,
        saying,
        tuple(places),
        Phrases((*names, *phrases(saying.words))),
        keywords,
        tuple(allowed),
        listed(vocabulary.allows),
    )


def words_of(vocabulary: Vocabulary, verbs: Iterable[Owned]) -> Iterator[str]:
    """Every phrase that could be meant by a misspelling."""
    for each in verbs:
        yield from (each.verb.usage.lower(), *each.verb.aliases)
    values = [*vocabulary.values.values()]
    for saying in vocabulary.verbs.values():
        yield from (saying.words, saying.allows, *saying.flags.values(), *saying.answers.values())
        values += saying.values.values()
    for value in values:
        yield from (value.labels, value.role, *value.means, *value.means.values())
    yield vocabulary.allows
