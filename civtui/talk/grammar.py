"""The little grammar that is needed to doubt a reading whose words all fit."""

from collections.abc import Sequence
from itertools import pairwise

from civtui.talk import english
from civtui.talk.clause import Clause, Role, Term
from civtui.talk.lexicon import Spoken, listed
from civtui.talk.tokens import past_weak

Items = Sequence[Sequence[Term]]  # the terms that a reading uses, for each command of its list


def is_backwards(spoken: Spoken, clause: Clause, every: Sequence[Term]) -> bool:
    """Whether the doer is the verb's object, as the tank is in "truck 3 detains a tank"."""
    doer, tokens = spoken.saying.doer, clause.tokens
    values = [term for term in every if term.role is Role.VALUE and term.words]
    if any(place.name == doer for place in spoken.places):
        doers = {term.start for term in values if term.slot == doer}
    else:
        doers = {start for start, _ in listed(doer).spans(tokens)}
    for cue in _cues(every):
        objects = {place for place in past_weak(tokens, cue.end) if place in doers}
        between = [token.stem for token in tokens[cue.end : max(objects, default=0)]]
        is_past = tokens[cue.start].text.endswith("ed") and not between  # "2 civs captured g1"
        is_passive = is_past or tokens[cue.end - 1].stem == "by"
        has_subject = any(term.end <= cue.start and not term.bare for term in values)
        if objects and has_subject and min(doers) > cue.start and not is_passive:
            return set(between) <= set(english.ARTICLES.split())
    return False


def is_not_yet_done(spoken: Spoken, clause: Clause) -> bool:
    """A test may be owed or tried, and is then rolled. "The VIP must die" kills nobody."""
    tokens = clause.tokens
    if any(listed(english.NOT_QUITE).spans(tokens)):
        return True
    if not spoken.makes_entry or spoken.verb.family != "play":
        return False
    if any(listed(english.OWING).spans(tokens)):
        return not (spoken.rolls and any(listed(english.DICE_TALK).spans(tokens)))
    return tokens[-1].stem == "first" or tokens[0].stem == "actual"


def misplaces_the_victim(
    spoken: Spoken, clause: Clause, items: Items, every: Sequence[Term]
) -> bool:
    """As the scout would be in "lost to the scout", and the grunt in "a grunt kills one of Red"."""
    if not spoken.saying.victim:
        return False
    tokens, cues = clause.tokens, _cues(every)
    spoken_for = {i for cue in cues for i in range(cue.start, cue.end)}
    for item in items:
        own = {i for term in item for i in range(term.start, term.end)}
        for victim in (term for term in item if term.slot == spoken.saying.victim):
            leads = (i for i in range(victim.start)[::-1] if i not in own and not tokens[i].is_weak)
            lead = next(leads, None)
            if lead is not None and lead not in spoken_for and tokens[lead].stem in english.ASIDE:
                return True
            if any(_does_it_to_another(victim, cue, item, clause) for cue in cues):
                return True
    return False


def strains(spoken: Spoken, clause: Clause, items: Items, every: Sequence[Term]) -> bool:
    """Whether it takes a number for what it is not, or makes a list of what is none."""
    used = [term for item in items for term in item]
    counts = spoken.head_counts
    counted = [term for term in used if term.slot in counts]
    return (
        any(_counts_another(term, used, every) for term in counted)
        or (bool(counted) and _is_a_total(clause, every))
        or any(_is_no_die(term, clause, used) for term in used if term.role is Role.DICE)
        or any(_run_together(*pair, clause, every) for pair in pairwise(items))
    )


def _cues(every: Sequence[Term]) -> list[Term]:
    return [term for term in every if term.role is Role.CUE]


def _does_it_to_another(subject: Term, cue: Term, item: Sequence[Term], clause: Clause) -> bool:
    is_active = subject.end <= cue.start and clause.tokens[cue.start].is_plural
    after = [term for term in item if term.start >= cue.end and term.words and term.slot]
    return is_active and any(not (term.bare or term.placed) for term in after)


def _counts_another(count: Term, used: Sequence[Term], every: Sequence[Term]) -> bool:
    """The 2 of "2 cars destroy a scout" is not how many scouts."""

    def follows(term: Term) -> bool:
        return term.start == count.end and term.role is Role.VALUE and not term.bare

    return count.bare and any(map(follows, every)) and not any(map(follows, used))


def _is_a_total(clause: Clause, every: Sequence[Term]) -> bool:
    """As "that makes 3 dead" and "3 dead now" are: the sum so far, and not 3 more."""
    tokens = clause.tokens
    if any(listed(english.TOTALS).spans(tokens)):
        return True
    states = [cue for cue in _cues(every) if english.STATE.fullmatch(tokens[cue.end - 1].text)]
    return bool(states) and "now" in (tokens[0].stem, tokens[-1].stem) and not clause.adding


def _is_no_die(die: Term, clause: Clause, used: Sequence[Term]) -> bool:
    """As in "4 damage", "2 complications" and "moves 3 to 0506"."""
    following = clause.tokens[die.end : die.end + 1]
    if following and following[0].text.casefold() == "dice":
        return True
    if not (die.bare and following and following[0].is_word):
        return False
    if any(term.start == die.end for term in used):
        return following[0].is_plural
    parts = {start for start, _ in clause.separators | clause.filler}
    return die.end not in parts or following[0].stem == "to"


def _run_together(
    one: Sequence[Term], other: Sequence[Term], clause: Clause, every: Sequence[Term]
) -> bool:
    """With no comma between two things, only their verb may come there: not "sorry" or "to"."""
    gap = range(one[-1].end, other[0].start)
    if any(start in gap for start, _ in clause.separators):
        return False
    verb = {i for cue in _cues(every) for i in range(cue.start, cue.end)}
    return any(clause.tokens[i].is_word and not clause.tokens[i].is_weak for i in set(gap) - verb)
