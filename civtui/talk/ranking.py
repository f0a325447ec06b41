"""What to offer for a line that matched no template: the likeliest phrasings that can be played."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from civtui.talk import english
from civtui.talk.clause import Clause
from civtui.talk.hearing import Hearing, Sentence
from civtui.talk.likeness import Likeness
from civtui.talk.matching import Matcher
from civtui.talk.offers import Filling, fillings, heard_words, is_reversed
from civtui.talk.phrasebook import Phrasebook, Phrasing
from civtui.talk.rehearsal import Meaning
from civtui.talk.tokens import Token

LEAST_LIKENESS = 0.13
LEAST_SCORE = 0.05  # its likeness, less what filling its slots has cost
BEHIND = 0.2  # the best, beyond which nothing is worth offering
SHORT_OF_DICE = 0.06
TWO_THINGS = 0.04  # lost by taking a line for two; but gained if a template takes one of them
ASIDE = 0.1
MATCHED = 0.6  # the score of a clause that a template takes
PHRASINGS_TRIED = 8
REHEARSED = 30
CUTS_TRIED = 4
SUBJECTS_TRIED = 4


class Offer(NamedTuple):
    meaning: Meaning
    score: float = 1
    question: str = ""  # such as "Which truck?", if this is one of the values that might be meant
    value: str = ""


class Candidate(NamedTuple):
    score: float
    ruleset: str | None
    clause: Clause
    phrasing: Phrasing
    filling: Filling


def offers(hearing: Hearing, sentence: Sentence, so_far: Meaning) -> list[Offer]:
    """The best first. A sentence may be two things, with "and" or a comma between."""
    line, tokens, ruling = sentence
    if all(token.number for token in tokens):  # which are as like one verb as another
        return []
    found = list(_for_clause(hearing, sentence, so_far))
    for end, start in _cuts(tokens):
        first = _best(hearing, Sentence(line, tokens[:end], ruling), so_far)
        if first and hearing.makes_entries(first.meaning):
            rest = Sentence(line, tokens[start:], ruling)
            second = _best(hearing, rest, so_far.then(first.meaning))
            if second and _are_two(hearing, first.meaning, second.meaning):
                found.append(Offer(first.meaning.then(second.meaning), _together(first, second)))
    if not found:
        for part in _without_an_aside(tokens, hearing.own_words(so_far.game.in_play, so_far.game)):
            found += _for_clause(hearing, Sentence(line, part, ruling), so_far)
    found.sort(key=lambda offer: -offer.score)
    useful = [offer for offer in found if not _corrects_nothing(hearing, so_far, offer.meaning)]
    if found[:1] != useful[:1] and not found[0].question:  # it says only what the sheets say
        return []
    return [offer for offer in useful if offer.score > found[0].score - BEHIND]


def _best(hearing: Hearing, clause: Sentence, so_far: Meaning) -> Offer | None:
    for each in Matcher(hearing, clause).matches(clause.tokens, so_far):
        if not each.meaning.fault:
            return Offer(each.meaning, MATCHED)
    named = {word for each in so_far.commands[-1:] for word in chain(*each.args.values())}
    for offer in islice(_for_clause(hearing, clause, so_far), SUBJECTS_TRIED):
        if not offer.question or offer.value in named:  # it goes on about the same thing
            return offer._replace(question="")
    return None


def likeliest(
    clauses: Sequence[tuple[str | None, Clause]],
) -> list[tuple[float, str | None, Clause, Phrasing]]:
    """None if the line is more like mere chat than like any of them."""
    books = tuple(dict.fromkeys(clause.book for _, clause in clauses))
    likeness, ranked, chat = _likeness(books), [], 0.0
    scored = cache(likeness.to)  # most phrasebooks hear the same words
    for ruleset, clause in clauses:
        *scores, chatty = scored(tuple(heard_words(clause, likeness)))
        chat = max(chat, chatty)
        for (book, phrasing), score in zip(_exemplified(books), scores, strict=True):
            if book is clause.book and score >= LEAST_LIKENESS:
                ranked.append((score, ruleset, clause, phrasing))
    ranked.sort(key=lambda each: -each[0])
    return ranked if ranked and ranked[0][0] > chat else []


@cache
def _exemplified(books: tuple[Phrasebook, ...]) -> list[tuple[Phrasebook, Phrasing]]:
    return [(book, each) for book in books for each in book.phrasings if each.examples]


@cache
def _likeness(books: tuple[Phrasebook, ...]) -> Likeness:
    chat = [sentence for book in books for sentence in book.chat]
    return Likeness([*(phrasing.examples for _, phrasing in _exemplified(books)), chat])


def _for_clause(hearing: Hearing, sentence: Sentence, so_far: Meaning) -> Iterator[Offer]:
    """The best first, or nearly: one that is short of dice comes after any that are not."""
    line, tokens, ruling = sentence
    ranked = likeliest(list(hearing.clauses(line, tokens, so_far.game)))
    candidates = sorted(_candidates(ranked), key=lambda each: -each.score)
    best_costs: dict[Phrasing, float] = {}
    short_of_dice: list[Offer] = []
    casts: set[tuple[object, ...]] = set()
    for score, ruleset, clause, phrasing, filling in candidates[:REHEARSED]:
        if score < LEAST_SCORE:
            break
        if filling.cost > best_costs.get(phrasing, filling.cost) + SHORT_OF_DICE:
            continue  # it would drop something that another way of filling it keeps
        short = "; ".join(each + ruling for each in phrasing.lines(filling.values))
        names = sorted(word for _, word in filling.values if not word.isdecimal())
        cast = phrasing, *names
        if names[1:] and cast in casts and not filling.asks:
            continue  # it has the same things as a likelier one, in each other's places
        casts.add(cast)
        if (meaning := hearing.rehearsed(short, so_far, ruleset)).fault:
            continue
        best_costs.setdefault(phrasing, filling.cost)
        question = clause.book.asks.get(filling.asks, "Which?") if filling.asks else ""
        offer = Offer(meaning, score, question, dict(filling.values).get(filling.asks, ""))
        if meaning.is_short:
            short_of_dice.append(offer._replace(score=score - SHORT_OF_DICE))
        else:
            yield offer
    yield from short_of_dice


def _corrects_nothing(hearing: Hearing, so_far: Meaning, meaning: Meaning) -> bool:
    corrects = all(hearing.language.verb(command).corrects for command in meaning.commands)
    return corrects and meaning.game == so_far.game


def _candidates(
    ranked: Sequence[tuple[float, str | None, Clause, Phrasing]],
) -> Iterator[Candidate]:
    if ranked and is_reversed(*ranked[0][2:]):
        return
    sides: dict[str, str] = {}  # of each group of opposites, the one that the line is most like
    for likeness, ruleset, clause, phrasing in ranked[:PHRASINGS_TRIED]:
        group, _, side = phrasing.side.partition(":")
        if sides.setdefault(group, side) == side:
            for filling in fillings(clause, phrasing):
                yield Candidate(likeness - filling.cost, ruleset, clause, phrasing, filling)


def _cuts(tokens: Sequence[Token]) -> list[tuple[int, int]]:
    """Where one clause could end and the next start, those nearest the middle first."""
    cuts = [
        (at, at + (token.word in english.JOINERS))
        for at, token in enumerate(tokens[:-1])
        if at > 1 and (token.word in english.JOINERS or token.is_parted)
    ]
    return sorted(cuts, key=lambda cut: abs(2 * cut[0] - len(tokens)))[:CUTS_TRIED]


def _without_an_aside(tokens: Sequence[Token], names: set[str]) -> Iterator[Sequence[Token]]:
    """Less an opening remark with no number or name in it. A closing one may take all back."""
    for end, start in _cuts(tokens):
        if not any(token.number or token.word in names for token in tokens[:end]):
            yield tokens[start:]


def _together(first: Offer, second: Offer) -> float:
    """A clause that names nothing may well be an aside."""
    worse, better = sorted((first, second), key=lambda each: each.score)
    if worse.score < MATCHED and not worse.meaning.commands[0].args:
        return worse.score - ASIDE
    return worse.score + (2 * TWO_THINGS if better.score == MATCHED else -TWO_THINGS)


def _are_two(hearing: Hearing, first: Meaning, second: Meaning) -> bool:
    is_repeat = first.commands[-1].line == second.commands[0].line
    return hearing.makes_entries(second) and not is_repeat
