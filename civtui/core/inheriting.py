"""Which command of an amended line is which of the old one's, and so keeps its dice and numbers."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from civtui.core.answers import ROLL_THE_REST, Kind
from civtui.core.command import Command
from civtui.core.engine import Engine
from civtui.core.game import Action
from civtui.core.words import fold

Pairs = dict[int, int]  # from a place in the new line to one in the old


class Heir(NamedTuple):
    action: Action  # a new command, with what it takes over
    same_as: int | None  # its place in the old line, if it says just what it said there


def inheriting(engine: Engine, old: Sequence[Action], new: Sequence[Command]) -> Iterator[Heir]:
    pairs = _paired(engine, [action.command for action in old], new)
    places = [i if each.first_place is None else each.first_place for i, each in enumerate(old)]
    unused_places = count(max(places) + 1)
    for index, command in enumerate(new):
        was = pairs.get(index)
        place = next(unused_places) if was is None else places[was]
        before = Action(command) if was is None else old[was]
        # It keeps the numbers that it was handed, and its dice unless it types some.
        types_dice = any(w.isdecimal() or w[0] == "=" or w == ROLL_THE_REST for w in command.typed)
        lasting = (Kind.NUMBER,) if types_dice else (Kind.NUMBER, Kind.DIE)
        kept = {
            id: answer
            for id, answer in {**before.unused, **before.answers}.items()
            if answer.kind in lasting or not command.typed
        }
        is_same = (before.command.verb, before.command.args) == (command.verb, command.args)
        action = Action(command, kept, first_place=None if place == index else place)
        yield Heir(action, was if is_same else None)


def _paired(engine: Engine, old: Sequence[Command], new: Sequence[Command]) -> Pairs:
    """By what they say, wherever they stand. Only what is left goes by where it stands."""

    def values(command: Command, quantities: bool) -> frozenset[tuple[str, str]]:
        return frozenset(
            (slot.name, fold(str(slot.value(command.args[slot.name]))))
            for slot in engine.verb(command).slots
            if slot.name in command.args and (quantities or (slot.arg and not slot.arg.quantity))
        )

    def deed(command: Command) -> Hashable:
        return command.ruleset, command.verb

    def subject(command: Command) -> Hashable:
        return (command.ruleset, things) if (things := values(command, False)) else None

    likenesses: tuple[Callable[[Command], Hashable], ...] = (
        lambda command: (deed(command), values(command, True)),
        lambda command: subject(command) and (deed(command), subject(command)),
        subject,
    )
    if len(old) == len(new) == 1:
        return {0: 0}
    pairs: Pairs = {}
    for likeness in likenesses:
        olds, news = [likeness(each) for each in old], [likeness(each) for each in new]
        # Twins are told apart by where they stand, if one of them has come or gone.
        for where in (_anywhere, _in_place, _in_gap):
            pairs |= _alike(olds, news, pairs, where)
        pairs |= _alike(olds, news, pairs, _anywhere, however_many=True)
    for likeness in (deed, lambda _: True):
        pairs |= _alike([*map(likeness, old)], [*map(likeness, new)], pairs, _in_gap)
    return pairs


Where = Callable[[int | None, int], Hashable]  # takes the paired place before, and how far on


def _anywhere(*_: object) -> Hashable:
    return None


def _in_gap(after: int | None, _: int) -> Hashable:
    return after


def _in_place(after: int | None, distance: int) -> Hashable:
    return after, distance


def _alike(
    olds: Sequence[Hashable],
    news: Sequence[Hashable],
    pairs: Pairs,
    where: Where,
    however_many: bool = False,
) -> Pairs:
    """Those that are not yet paired, in their order, if as many of each sort are on each side."""
    before = _sorted_out(olds, {place: place for place in pairs.values()}, where)
    found: Pairs = {}
    for sort, places in _sorted_out(news, pairs, where).items():
        if however_many or len(places) == len(before.get(sort, ())):
            found |= zip(places, before.get(sort, ()), strict=False)
    return found


def _sorted_out(
    likenesses: Sequence[Hashable], pairs: Pairs, where: Where
) -> dict[Hashable, list[int]]:
    sorts: dict[Hashable, list[int]] = {}
    after, distance = None, 0
    for index, likeness in enumerate(likenesses):
        after, distance = (pairs[index], 0) if index in pairs else (after, distance + 1)
        if likeness and index not in pairs:
            sorts.setdefault((likeness, where(after, distance)), []).append(index)
    return sorts
