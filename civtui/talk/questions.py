"""Questions: telling one from a report, and finding which of a rule set's topics it is about."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from civtui.core.game import Game
from civtui.core.report import Basis
from civtui.core.ruleset import RuleSet
from civtui.core.topics import Asked, Topic
from civtui.talk import english
from civtui.talk.clause import Clause
from civtui.talk.hearing import Hearing
from civtui.talk.likeness import Likeness
from civtui.talk.offers import heard_words
from civtui.talk.tokens import Token

ASK = "ask"  # the verb
LEAST_LIKENESS = 0.11
BY_NEAREST = 0.25  # a topic's examples differ more among themselves than a phrasing's do
AS_LIKELY = 0.8  # of the best topic's likeness: a second that comes so close is answered too
IN_FOCUS = 1.15

ByRuleSet = Mapping[str, Sequence[Topic]]


class Reply(NamedTuple):
    text: str
    basis: Basis | None


def is_a_question(tokens: Sequence[Token]) -> bool:
    """A question mark that a roll follows, as in "hit? 2", is the notepad's."""
    words = [token.word for token in tokens]
    if not words or (words[0] == "should" and not {*words[1:2]} & {"i", "we", "my", "our"}):
        return False  # what ought to happen to a model is the players' business
    if _is_a_request(words):
        return False
    if "?" in words and any(token.number for token in tokens[words.index("?") :]):
        return words[-1] == "?"
    is_inverted = words[0] in english.AUXILIARIES and not "".join(words[1:2]).endswith("ing")
    if words[-1] == "?" or words[0] in english.ASKING or is_inverted:
        return True
    return any(f" {phrase} " in f" {' '.join(words)} " for phrase in english.ASKING_PHRASES)


def _is_a_request(words: Sequence[str]) -> bool:
    """As "could you roll one?" is, and "can you tell me how far?" is not."""
    is_polite = any(one in english.POLITE and other == "you" for one, other in pairwise(words))
    is_to_the_app = is_polite and not english.ASKING.intersection(words)
    return is_to_the_app and bool(english.FAVOURS.intersection(words) or words[-2:] == ["you", "?"])


def replies(
    hearing: Hearing,
    line: str,
    game: Game,
    topics: ByRuleSet,
    focus: str | None,
) -> list[Reply]:
    """The likeliest topic's, and a close second's. Each names its subject, in case of a miss."""
    ranked = sorted(_scored(hearing, line, game, topics, focus), key=lambda each: -each[0])
    found: list[Reply] = []
    least = LEAST_LIKENESS
    for score, topic, asked in ranked:
        if score < least or found[1:]:
            break
        # How the game stands is never added on the off chance.
        text = topic.answer(asked) if topic.basis or not found else None
        if text and not any(each.text in text for each in found):
            found.append(Reply(text, topic.basis))
            least = max(least, score * AS_LIKELY)
    return found


def _scored(
    hearing: Hearing,
    line: str,
    game: Game,
    topics: ByRuleSet,
    focus: str | None,
) -> Iterator[tuple[float, Topic, Asked[object]]]:
    for ruleset, clause in hearing.clauses(line, hearing.tidy(line, game), game):
        if ruleset and (own := tuple(topics[ruleset])):
            asked = Asked(game.sheets[ruleset], game.turn_shown, _values(clause))
            likeness = _likeness(own, hearing.engine.rulesets[ruleset])
            scores = likeness.to(heard_words(clause, likeness), BY_NEAREST)
            for topic, score in zip(own, scores, strict=True):
                yield score * (IN_FOCUS if ruleset == focus else 1), topic, asked


@cache
def _likeness(topics: tuple[Topic, ...], ruleset: RuleSet[Any]) -> Likeness:
    """What a topic answers in a new game counts among its examples."""
    answers = (topic.answer(Asked(ruleset.sheet(), 1, {})) or "" for topic in topics)
    pairs = zip(topics, answers, strict=True)
    return Likeness([(*topic.examples, *answer.split(". ")) for topic, answer in pairs])


def _values(clause: Clause) -> dict[str, str]:
    """The first of each kind that it surely names."""
    found: dict[str, str] = {}
    for kind in (*clause.book.kinds, "#", "ordinal"):
        spans = (span for at in range(len(clause.tokens)) for span in clause.starting(kind, at))
        if span := next((each for each in spans if each.is_sure), None):
            found[kind] = span.word.strip('"')
    return found
