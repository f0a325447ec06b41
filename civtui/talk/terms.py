"""What each stretch of a clause could be, to one verb, and what taking it so would cost."""

from collections.abc import Iterator, Sequence
from typing import Any

from civtui.talk import english
from civtui.talk.clause import ALLOWED, BARE, SECOND_BEST, STRAINED, Clause, Role, Term
from civtui.talk.labels import has_role, replacing, with_label
from civtui.talk.lexicon import Phrases, Place, Spoken, is_whole, listed
from civtui.talk.tokens import (
    VALUE,
    phrases,
    with_number,
)
from civtui.talk.values import Found, Values


def cues(spoken: Spoken, clause: Clause) -> list[Term]:
    tokens = clause.tokens
    if not (spoken.keywords or spoken.verb.implied_by or spoken.cues.may_be_in(clause.stems)):
        return []
    needed = list(listed(spoken.saying.needs).spans(tokens))
    if spoken.saying.needs and not needed:
        return []
    found = [Term(start, end, Role.CUE) for start, end in spoken.cues.spans(tokens)]
    for start, later in spoken.cues.split_spans(tokens):
        found += (Term(start, start + 1, Role.CUE), Term(later, later + 1, Role.FILLER))
    is_variant = spoken.verb.family == "variant"
    leads = clause.choosing if is_variant else clause.correcting
    if spoken.keywords and leads:
        said = (any(Phrases([keyword]).spans(tokens)) for keyword in spoken.keywords)
        if all(said):
            found += (Term(start, end, Role.CUE) for start, end in leads)
    if spoken.verb.implied_by:
        found += (
            Term(*span, Role.CUE) for span in listed(*spoken.saying.answers.values()).spans(tokens)
        )
    words = {i for span in needed for i in range(*span) if not tokens[i].number}
    return found and [*found, *(Term(i, i + 1, Role.FILLER) for i in sorted(words))]


def terms(
    spoken: Spoken, clause: Clause, said: Sequence[Term], values: Values, sheet: Any
) -> list[Term]:
    """`said` are the cues. A word that is also a flag or an outcome can only be that."""
    others = list(_terms(spoken, clause, said, values, sheet))
    telling = [t for t in others if t.role is Role.ANSWER or (t.role is Role.VALUE and not t.words)]

    plain = {term.start for term in said} | {
        start for start, _ in clause.filler | clause.separators | clause.adding
    }
    plain |= {term.start for term in others if term.role in (Role.VALUE, Role.ANSWER, Role.DICE)}
    kinds = {term.start for term in others if term.role is Role.VALUE and not term.bare}
    plain |= {term.start for term in others if term.end in kinds}  # "3 human infantry"
    counts = {place.name for place in spoken.places if place.is_count and not spoken.sets}
    # After a noun for one of them, a number says which and not how many: "civilian 5 is killed".
    cued = {term.end for term in said} | {end for _, end in clause.filler | clause.adding}
    after_one = {
        index + 1
        for index, token in enumerate(clause.tokens)
        if token.is_word and not token.is_plural and index + 1 not in cued
    } & _noun_ends(spoken, others)
    rolled = {i + 1 for i, token in enumerate(clause.tokens) if token.text.casefold() == "rolled"}
    found = []
    for term in (*said, *others):
        following = clause.tokens[term.end : term.end + 1]
        if term in telling:
            found.append(term._replace(cues=any(_is_inside(cue, term) for cue in said)))
        elif any(_gives_way(term, each) for each in telling):
            continue
        elif term.bare and term.start and clause.tokens[term.start - 1].stem in english.TURNS:
            is_a_turn = any(p.name == term.slot and _is_for_turns(p) for p in spoken.places)
            found.append(term._replace(unsure=term.unsure or not is_a_turn))
        elif term.bare and term.slot and term.start in rolled:
            found.append(term._replace(unsure=True))  # "trucks 1 and 2, rolled 3"
        elif term.slot in spoken.head_counts and _says_which(term, clause):
            found.append(term._replace(unsure=True))
        elif term.bare and following and following[0].is_word and term.end not in plain:
            found.append(term._replace(unsure=True))  # it counts something else: "1 full turn"
        elif term.bare and term.slot in counts and term.start in after_one and term.words != ("1",):
            found.append(term._replace(unsure=True))
        elif term.bare and term.start in kinds and following and following[0].is_plural:
            found.append(term._replace(cost=term.cost + SECOND_BEST))  # "5 stands" is no die
        else:
            found.append(term)
    return found


def _is_for_turns(place: Place) -> bool:
    return ("turn", VALUE) in phrases(place.value.labels)


def _says_which(count: Term, clause: Clause) -> bool:
    """As "number 3", "#3" and "civ 7" do, where "civs 7" and "civ x7" say how many."""
    said = clause.tokens[max(0, count.start - 1) if count.bare else count.start : count.end]
    if len(said) < 2 or not said[-1].number or count.words == ("1",):
        return False
    before = said[-2]
    is_one_noun = not count.bare and before.is_word and not (before.is_plural or before.glued)
    return before.stem in ("#", "number") or (is_one_noun and before.stem not in english.AMOUNTS)


def _noun_ends(spoken: Spoken, terms: Sequence[Term]) -> set[int]:
    """Where a kind ends that the verb counts, or a word that is only a label."""
    kinds = {
        p.name
        for p in spoken.places
        if p.slot.arg and not p.slot.arg.naming and not p.slot.arg.kind
    }
    return {
        term.end
        for term in terms
        if term.label or (term.slot in kinds and term.end - term.start == 1 and not term.bare)
    }


def _is_inside(term: Term, whole: Term) -> bool:
    return whole.start <= term.start and term.end <= whole.end


def _gives_way(term: Term, telling: Term) -> bool:
    if term.role is Role.DICE:
        return telling.start < term.end <= telling.end
    return not term.words and _is_inside(term, telling) and term.start == telling.start


def _terms(
    spoken: Spoken, clause: Clause, said: Sequence[Term], values: Values, sheet: Any
) -> Iterator[Term]:
    tokens, saying = clause.tokens, spoken.saying
    yield from (Term(*span, Role.FILLER) for span in clause.filler)
    yield from (Term(*span, Role.SEPARATOR) for span in clause.separators)
    yield from (Term(*span, Role.FILLER) for span in spoken.small_talk.spans(tokens))
    yield from (Term(*span, Role.FILLER, ALLOWED) for span in spoken.allowed.spans(tokens))
    for halves in spoken.allowed.split_spans(tokens):
        yield from (Term(place, place + 1, Role.FILLER, ALLOWED / 2) for place in halves)
    if spoken.sets:
        yield from (Term(*span, Role.FILLER) for span in clause.correcting)
    else:
        yield from (Term(*span, Role.FILLER) for span in clause.adding)
    if spoken.owned.ruleset and not any(map(_is_for_turns, spoken.places)):
        yield from (Term(*span, Role.FILLER) for span in clause.this_turn)
    if saying.previews:
        doubted = {start for start, _ in clause.doubts}
        yield from (
            Term(i, i + 1, Role.FILLER, ALLOWED) for i in values.known_words() if i not in doubted
        )
    if spoken.rolls and not spoken.verb.moves:
        yield from (Term(*span, Role.FILLER) for span in listed(english.TRYING).spans(tokens))
    for keyword in (slot.name for slot in spoken.verb.slots if slot.optional and not slot.arg):
        # Its own keyword is taken only as it is spelled, since `downed` is not "down".
        spelled = ((i, i + 1) for i, token in enumerate(tokens) if token.text.casefold() == keyword)
        for span in {*spelled, *listed(saying.flags.get(keyword, "")).spans(tokens)}:
            yield Term(*span, Role.VALUE, 0, (), keyword)
    for place in spoken.places:
        for term in _value_terms(spoken, place, clause, values.of(place, sheet)):
            is_mention = not (place.real or saying.then) and term.words
            if not is_mention or _is_subject(term, clause, said):
                yield term
    if spoken.verb.answers:
        yield from _answer_terms(spoken, clause)


def _is_subject(term: Term, clause: Clause, cues: Sequence[Term]) -> bool:
    """Whether it comes after "by", or before the verb and not as one of a list."""
    before = [token.stem for token in clause.tokens[: term.start] if not token.is_weak]
    if before[-1:] == ["by"]:
        return True
    verb = min((cue.start for cue in cues), default=0)
    return term.end <= verb and not any(term.end <= each < verb for each, _ in clause.separators)


def _value_terms(
    spoken: Spoken, place: Place, clause: Clause, found: list[Found]
) -> Iterator[Term]:
    tokens = clause.tokens
    labels = phrases(place.value.labels) + (phrases(english.COUNT_LABELS) if place.is_count else ())
    if place.slot.keyword:
        labels += ((place.slot.keyword, VALUE),)
    said = list(found)
    if spoken.sets or spoken.verb.moves:
        last = [each for each in spoken.places if each.real][-1:]
        said += replacing(tokens, found) if [place] == last else ()
    labelled = [each for label in labels for each in with_label(label, tokens, said)]
    for each in (*said, *labelled):
        lacks_label = each.needs_label or (each.bare and place.value.needs_label)
        is_last = each.bare and each.end == len(tokens) and bool(spoken.owned.ruleset)
        if (lacks_label and not is_last) or not is_whole(tokens, each.start, each.end):
            continue
        cost = each.cost + (BARE if each.bare else 0)
        counts = each.bare and any(token.is_plural for token in tokens[each.end : each.end + 1])
        if counts and not place.is_count:
            cost += SECOND_BEST  # the 2 of "2 camps" is no truck
        term = Term(each.start, each.end, Role.VALUE, cost, (each.word,), place.name, each.bare)
        term = term._replace(unsure=each.unsure or lacks_label, new=each.new)
        if not place.real:
            if not (each.bare or each.unsure):
                role = Role.VALUE if spoken.saying.then else Role.FILLER
                yield term._replace(role=role, cost=cost + ALLOWED)
            continue
        is_origin = each.start and tokens[each.start - 1].stem == "from" and each in found
        if spoken.verb.moves and is_origin:
            term = term._replace(unsure=True)
        roles = [other for other in spoken.places if has_role(other, tokens, each.start)]
        if place in roles:
            yield term._replace(cost=each.cost, placed=True)
        elif not place.value.needs_role:
            yield term._replace(cost=cost + STRAINED) if roles else term
    yield from (Term(*s, Role.FILLER) for s in listed(place.value.role).spans(tokens))
    # A label may stand alone, but hardly beside a number that it could be labelling.
    taken = {index for each in labelled for index in range(each.start, each.end)}
    alone = Phrases(filter(None, (tuple(w for w in label if w != VALUE) for label in labels)))
    for start, end in alone.spans(tokens):
        # The "civilian" of "civilian and 2 infantry" is another captive, and no label.
        is_listed = (
            place.value.one_if_unsaid
            and place.value.means
            and any(
                (end, each.start) in clause.separators
                for each in found
                if not each.word.isdecimal()
            )
        )
        if len(tokens[start].text) > 1 and not is_listed:
            yield Term(start, end, Role.FILLER, STRAINED if start in taken else ALLOWED, label=True)


def _answer_terms(spoken: Spoken, clause: Clause) -> Iterator[Term]:
    tokens = clause.tokens
    for word, text in spoken.saying.answers.items():
        for start, end in listed(text).spans(tokens):
            yield Term(start, end, Role.ANSWER, 0, (with_number(word, tokens[start:end]),))
    for index, token in enumerate(tokens[:-1]):
        is_a_field = (index - 1, index + 1) in clause.filler  # "role = medic"
        if token.text == "=" and tokens[index + 1].is_word and not is_a_field:
            yield Term(index, index + 2, Role.ANSWER, ALLOWED, (f"={tokens[index + 1].text}",))
    if spoken.saying.sides:
        # The d6 of "goes to d6" is a place.
        places = {end for _, end in listed("to, at, into").spans(tokens)}
        for start, end in listed(english.DICE_TALK).spans(tokens):
            if not (start in places and tokens[start].glued):
                yield Term(start, end, Role.FILLER, ALLOWED)
        for term in clause.dice:
            if spoken.saying.sides != 6:
                yield term
            elif all(set(word) <= set("123456") for word in term.words):
                may_be_a_total = term.words in (("11",), ("12",))
                yield term._replace(words=tuple("".join(term.words)), unsure=may_be_a_total)
