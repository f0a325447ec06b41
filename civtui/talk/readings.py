"""The cheapest ways to account for every word of a clause, as one verb said once or as a list."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations, pairwise
from typing import Any, NamedTuple

from civtui.core.verbs import Args
from civtui.talk import english
from civtui.talk.clause import BARE, SECOND_BEST, STRAINED, Clause, Role, Term
from civtui.talk.grammar import misplaces_the_victim, strains
from civtui.talk.lexicon import Place, Spoken, listed
from civtui.talk.tokens import stem

UNEXPLAINED = 4.0  # the cost of a word that is passed over
UNEXPLAINED_NUMBER = 6.0
MOST_UNEXPLAINED = 3
UNCUED = 1.5  # for a verb whose values alone may mean it
LISTED = 1.0  # for each further item of a list
BEAM = 30
GUESSES = 4  # at a value that was not said

Known = Callable[[Place], Mapping[str, str]]  # what the sheet has for a slot


class Item(NamedTuple):
    """One command of a reading."""

    args: Args
    answers: tuple[str, ...]


class Reading(NamedTuple):
    cost: float
    spoken: Spoken
    items: tuple[Item, ...]
    unsure: bool  # so it may be offered, but never played
    passed_over: tuple[int, ...] = ()  # the tokens that it does not account for


class _Path(NamedTuple):
    cost: float = 0
    items: tuple[tuple[Term, ...], ...] = ((),)
    cued: bool = False
    parted: bool = False  # a separator has come since the last value
    at_cue: bool = False  # so has the verb, and what follows is its object and no list
    straddles: int = 0  # separators inside an item
    passed_over: tuple[int, ...] = ()


def readings(
    spoken: Spoken, clause: Clause, terms: Sequence[Term], known: Known, earlier: Args
) -> Iterator[Reading]:
    """`earlier` holds the things of the clause before, which this one may go on talking about."""
    starting: list[list[Term]] = [[] for _ in clause.tokens]
    for term in terms:
        starting[term.start].append(term)
    covered = {index for term in terms for index in range(term.start, term.end)}
    if len(clause.tokens) - len(covered) > MOST_UNEXPLAINED:
        return
    paths: list[dict[tuple[Any, ...], _Path]] = [{} for _ in range(len(clause.tokens) + 1)]
    paths[0][()] = _Path()
    for index, here in enumerate(starting):
        is_filler = any(term.role is Role.FILLER and term.end == index + 1 for term in here)
        surprise = UNEXPLAINED_NUMBER if clause.tokens[index].number else UNEXPLAINED
        for path in sorted(paths[index].values(), key=_cost)[:BEAM]:
            steps = [(term.end, each) for term in here for each in _taking(path, term, spoken)]
            if not is_filler and len(path.passed_over) < MOST_UNEXPLAINED:
                over = (*path.passed_over, index)
                steps.append(
                    (index + 1, path._replace(cost=path.cost + surprise, passed_over=over))
                )
            for end, each in steps:
                if each.cost < paths[end].setdefault(each[1:], each).cost:
                    paths[end][each[1:]] = each
    goes_on = any(term.cues or term.role is Role.CUE for term in starting[0])
    possible = {(term.start, term.end, term.slot) for term in terms}
    for path in sorted(paths[-1].values(), key=_cost)[:BEAM]:
        whole = _finished(path, spoken, clause, possible)
        if not whole or misplaces_the_victim(spoken, clause, path.items, terms):
            continue
        doubted = strains(spoken, clause, path.items, terms)
        for reading in _completed(whole, known, earlier, goes_on):
            yield reading._replace(cost=reading.cost + BARE, unsure=True) if doubted else reading


def _cost(path: _Path) -> float:
    return path.cost


def _taking(path: _Path, term: Term, spoken: Spoken) -> Iterator[_Path]:
    cost, item = path.cost + term.cost, path.items[-1]
    if term.cues or term.role is Role.CUE:
        path = path._replace(cued=True, at_cue=True)
    if term.role is Role.SEPARATOR:
        yield path._replace(parted=bool(item))
    elif term.role in (Role.FILLER, Role.CUE):
        yield path._replace(cost=cost)
    elif term.role is not Role.VALUE:
        if term.bare and not (path.cued or spoken.saying.bare):
            cost += SECOND_BEST  # dice follow what they were rolled for
        earlier = [each for each in item if each.role is Role.DICE]
        if not term.bare and any(each.bare or spoken.saying.counts for each in earlier):
            cost += SECOND_BEST  # the 4 of "4 dice: 1 2 3 4" is not a fifth
        items = (*path.items[:-1], (*item, term))
        yield path._replace(cost=cost, items=items, parted=False, at_cue=False)
    else:
        for each in _taking_value(path._replace(cost=cost), term, spoken):
            yield each._replace(at_cue=False)


def _taking_value(path: _Path, term: Term, spoken: Spoken) -> Iterator[_Path]:
    item = path.items[-1]
    same = [each for each in item if each.slot == term.slot]
    place = next((each for each in spoken.places if each.name == term.slot), None)
    cost = path.cost + (STRAINED if term.bare and any(e.role is Role.DICE for e in item) else 0)
    if not same or (place and place.slot.repeats):
        items, straddles = (*path.items[:-1], (*item, term)), path.straddles + int(path.parted)
        yield path._replace(cost=cost, items=items, parted=False, straddles=straddles)
    elif (
        same[0].words == term.words
        and term.start > same[0].end
        and not (term.bare or (place and place.is_count))
    ):
        yield path  # it is only said again
    may_be_a_die = term.bare and spoken.verb.answers
    begins_item = path.parted or (same and not (may_be_a_die or path.at_cue))
    if place and not place.slot.repeats and item and begins_item:
        cost += LISTED if path.parted else 2 * LISTED
        is_amount = place.is_count and not (place.value.assumed or place.value.means)
        runs_on = not path.parted and (term.new or (is_amount and len(item) == 1))
        term = term._replace(unsure=term.unsure or runs_on)  # "fire 2 rep 4" is not two fires
        yield path._replace(cost=cost, items=(*path.items, (term,)), parted=False)


def _finished(
    path: _Path,
    spoken: Spoken,
    clause: Clause,
    possible: set[tuple[int, int, str]],
) -> Reading | None:
    used = [term for item in path.items for term in item]
    cost = path.cost + sum(_disorder(item, spoken, possible) for item in path.items)
    unsure = bool(path.passed_over) or any(term.unsure for term in used)
    unsure = unsure or any(listed(spoken.saying.unless).spans(clause.tokens))
    if all(term.new for term in used):  # with nothing else to go on, a name needs its capital
        unsure = unsure or any(term.words[0].islower() for term in used)
    slots = [{term.slot for term in item if term.words and term.slot} for item in path.items]
    if not all(one & other for one, other in pairwise(slots)):
        return None  # the items of a list are alike
    if len(path.items) > 1:
        cost += SECOND_BEST * path.straddles
    if not path.cued:
        plain = [term for term in used if not term.bare and term.role is not Role.DICE]
        only_dice = not plain and all(term.role is Role.DICE and not term.bare for term in used)
        if (all(term.new for term in plain) and not (used and only_dice)) or path.passed_over:
            return None
        cost += UNCUED
        needed = sum(each.real and not each.slot.optional for each in spoken.places)
        if spoken.owned.ruleset and len([term for term in used if term.words]) < 2:
            needed = 2  # a name alone asks after it
        possesses = any(listed(english.POSSESSING).spans(clause.tokens))
        has_figures = any(token.number for token in clause.tokens)
        lower_case = any(term.new and term.words[0].islower() for term in plain)
        invents = lower_case and (len(path.items) > 1 or not has_figures)
        if only_dice or not spoken.saying.bare or len(plain) < needed or possesses or invents:
            cost, unsure = cost + SECOND_BEST, True
    items = _shared([_item(terms, spoken) for terms in path.items], spoken)
    if not items or any(
        a.args == b.args and not _counts(a, spoken) for a, b in combinations(items, 2)
    ):
        return None
    if any(term.new for term in used) and len({bool(item.answers) for item in items}) > 1:
        unsure = True  # one of these names may be no name: "Fiona. Creation roll: 5, 2"
    for place in spoken.places:
        if place.value.one_if_unsaid and any(place.name not in item.args for item in items):
            unsure = unsure or _has_bare_plural(clause, path, place)
        if place.value.new and not place.value.on_map:  # a list does not make one thing twice
            unsure = unsure or len({item.args.get(place.name) for item in items}) < len(items)
    return Reading(cost, spoken, tuple(items), unsure, path.passed_over)


def _item(terms: Sequence[Term], spoken: Spoken) -> Item:
    args: dict[str, tuple[str, ...]] = {}
    for term in terms:
        if term.role is Role.VALUE:
            args[term.slot] = args.get(term.slot, ()) + term.words
    dice = [word for term in terms if term.role is Role.DICE for word in term.words]
    others = [w for term in terms if term.role is Role.ANSWER for w in term.words]
    if dice and (count := spoken.saying.counts):
        args.setdefault(count, (str(len(dice)),))
    return Item(args, (*dict.fromkeys(others), *dice))


def _shared(items: list[Item], spoken: Spoken) -> list[Item]:
    """The items of a list share what is said only once, unless it is how many."""
    counts = {place.name for place in spoken.places if place.is_count}
    # An option that is not a thing's name belongs to its own item too.
    own = counts | {
        place.name
        for place in spoken.places
        if place.slot.optional and place.slot.arg and not place.slot.arg.naming
    }
    has_kinds = any(place.is_count and place.value.means for place in spoken.places)
    shared = []
    for index, item in enumerate(items):
        if len(items) > 1 and not item.args.keys() - counts and not has_kinds:
            return []
        args = dict(item.args)
        for other in (*items[:index][::-1], *items[index + 1 :]):
            args = {name: words for name, words in other.args.items() if name not in own} | args
        shared.append(item._replace(args=args))
    return shared


def _counts(item: Item, spoken: Spoken) -> bool:
    return any(place.is_count and place.name in item.args for place in spoken.places)


def _disorder(terms: Sequence[Term], spoken: Spoken, possible: set[tuple[int, int, str]]) -> float:
    """Two values that could change places are taken in the order of the exact form."""
    order = [place.name for place in spoken.places]
    values = [term for term in terms if term.role is Role.VALUE and term.words and not term.placed]
    return STRAINED * sum(
        order.index(a.slot) > order.index(b.slot)
        and (a.start, a.end, b.slot) in possible
        and (b.start, b.end, a.slot) in possible
        for a, b in combinations(values, 2)
    )


def _has_bare_plural(clause: Clause, path: _Path, count: Place) -> bool:
    """Whether several are spoken of, with no word of how many."""
    labels = {word for label in count.value.labels.split(",") for word in label.split()[-1:]}
    nouns = {stem(word) for word in labels}
    counted = [item for item in path.items if any(term.slot == count.name for term in item)]
    values = {t.end - 1 for item in path.items if item not in counted for t in item if t.slot}
    return any(
        token.is_plural and (index in values or (token.stem in nouns and not counted))
        for index, token in enumerate(clause.tokens)
    )


def _completed(reading: Reading, known: Known, earlier: Args, goes_on: bool) -> Iterator[Reading]:
    """With what was left out: from the clause before, from the sheet, or as guesses to offer.

    A clause that `goes_on` begins with its verb, as in "Ann goes in and picks up Sue".
    """
    for place in reading.spoken.places:
        if not place.real or all(place.name in item.args for item in reading.items):
            continue
        is_doer = goes_on and place.name == reading.spoken.saying.doer
        named = (words for words in earlier.values() if words and is_doer)
        if subject := next((words for words in named if words[0] in known(place).values()), None):
            reading = _given(reading, place, subject, 0)
        elif place.name in earlier and not (place.is_count or place.slot.optional):
            cost = SECOND_BEST if goes_on and reading.spoken.sets else BARE
            reading = _given(reading, place, earlier[place.name], cost)
        elif not place.slot.optional:
            words = [] if place.is_count or place.value.new else _words(known(place))
            if len(words) == 1 and place.value.assumed:
                reading = _given(reading, place, (words[0],), BARE)
                continue
            missing = [
                each
                for each in reading.spoken.places
                if each.real and not each.slot.optional and each.name not in reading.items[0].args
            ]
            for word in words[:GUESSES] if len(missing) == 1 and not reading.unsure else ():
                yield _given(reading, place, (word,), STRAINED)._replace(unsure=True)
            return
    yield reading


def _words(known: Mapping[str, str]) -> list[str]:
    return list(dict.fromkeys(known.values()))


def _given(reading: Reading, place: Place, words: tuple[str, ...], cost: float) -> Reading:
    items = (item._replace(args={place.name: words, **item.args}) for item in reading.items)
    return reading._replace(cost=reading.cost + cost, items=tuple(items))
