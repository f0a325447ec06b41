"""Which command of an amended line is which of the old one's, and so keeps its dice and numbers."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import count

from civtui.core.answers import Kind
from civtui.core.command import Command
from civtui.core.engine import Engine
from civtui.core.game import Action
from civtui.core.words import fold

Pairs = dict[int, int]  # from a place in the new line to one in the old


def inheriting(engine: Engine, old: Sequence[Action], new: Sequence[Command]) -> Iterator[Action]:
    """The new commands, each with what it takes over."""
    pairs = _paired(engine, [action.command for action in old], new)
    places = [i if each.first_place is None else each.first_place for i, each in enumerate(old)]
    unused_places = count(max(places) + 1)
    for index, command in enumerate(new):
        place = places[pairs[index]] if index in pairs else next(unused_places)
        before = old[pairs[index]] if index in pairs else Action(command)
        # One that types dice of its own keeps only the numbers that it was handed.
        kept = {
            id: answer
            for id, answer in {**before.unused, **before.answers}.items()
            if answer.kind is Kind.NUMBER or not command.typed
        }
        yield Action(command, kept, first_place=None if place == index else place)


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
        free = {i: likeness(each) for i, each in enumerate(old) if i not in pairs.values()}
        for index, command in enumerate(new):
            wanted = None if index in pairs else likeness(command)
            if wanted and (alike := [i for i in free if free[i] == wanted]):
                pairs[index] = alike[0]
                del free[alike[0]]
    for likeness in (deed, lambda _: None):
        olds = _in_gaps([likeness(each) for each in old], {i: i for i in pairs.values()})
        for gap, news in _in_gaps([likeness(each) for each in new], pairs).items():
            if len(news) == len(olds.get(gap, ())):
                pairs |= zip(news, olds[gap], strict=True)
    return pairs


def _in_gaps(likenesses: Sequence[Hashable], pairs: Pairs) -> dict[Hashable, list[int]]:
    """The places that are not yet paired, by their likeness and the paired one that they follow."""
    gaps: dict[Hashable, list[int]] = {}
    last = None
    for index, likeness in enumerate(likenesses):
        if index in pairs:
            last = pairs[index]
        else:
            gaps.setdefault((last, likeness), []).append(index)
    return gaps
