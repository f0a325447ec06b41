"""A line that is being made by picking, and what to call it in a menu."""

from collections.abc import Iterator
from typing import NamedTuple

from civtui.core.thing import Thing
from civtui.core.verbs import Args, Slot
from civtui.language.parser import Owned
from civtui.language.spelling import spell

MORE = "…"


class Draft(NamedTuple):
    owned: Owned
    args: Args
    to_ask: tuple[Slot, ...]

    def given(self, slot: Slot, *words: str) -> "Draft":
        args = {**self.args, slot.name: (*self.args.get(slot.name, ()), *words)}
        again = (slot._replace(optional=True),) if slot.repeats else ()
        others = tuple(each for each in self.to_ask if each.name != slot.name)
        return Draft(self.owned, args, (*again, *others))

    def without(self, slot: Slot, word: str) -> "Draft":
        """One of a list, taken back."""
        kept = tuple(each for each in self.args[slot.name] if each != word)
        others = {name: words for name, words in self.args.items() if name != slot.name}
        args = {**others, slot.name: kept} if kept else others
        return Draft(self.owned, args, (slot._replace(optional=bool(kept)), *self.to_ask[1:]))

    def skipped(self) -> "Draft":
        return self._replace(to_ask=self.to_ask[1:])

    @property
    def line(self) -> str:
        return spell(self.owned.verb, self.args)


def blank(owned: Owned) -> Draft:
    verb = owned.verb
    return Draft(owned, {}, tuple(s for s in verb.slots if s.arg and s.name not in verb.rarely))


def takes(slot: Slot, thing: Thing) -> bool:
    return bool(thing.word) and thing.kind in slot.kind.split()


def drafts_on(owned: Owned, thing: Thing) -> Iterator[Draft]:
    if thing.kind in owned.verb.on:
        yield blank(owned)
        return
    for slot in owned.verb.slots:
        if takes(slot, thing):
            yield blank(owned).given(slot, thing.word)


def variations_of(draft: Draft) -> Iterator[Draft]:
    """The same with one flag, or with one rare argument."""
    verb = draft.owned.verb
    for slot in verb.slots:
        if slot.optional and slot.name not in draft.args:
            if not slot.arg:
                yield draft.given(slot)
            elif slot.name in verb.rarely and slot.arg.offered:
                yield draft._replace(to_ask=(*draft.to_ask, slot._replace(optional=False)))


def label_of(draft: Draft) -> str:
    """In plain words, naming any rare argument that it will ask for."""
    verb = draft.owned.verb
    rare = {slot.name: () for slot in draft.to_ask if slot.name in verb.rarely}
    return verb.said({**rare, **draft.args}) + (MORE if draft.to_ask else "")


def short_form(draft: Draft) -> str:
    """The line, naming each argument still to be picked."""
    to_ask = (slot.name for slot in draft.to_ask if slot.name not in draft.args)
    gaps = {name: (MORE if "|" in name else name,) for name in to_ask}
    return spell(draft.owned.verb, {**draft.args, **gaps})


def is_seldom(draft: Draft) -> bool:
    verb = draft.owned.verb
    return verb.seldom or any(slot.name in verb.rarely for slot in draft.to_ask)


def so_far(draft: Draft) -> str:
    """The line as far as the argument wanted, unless that would leave out one already given."""
    verb, wanted = draft.owned.verb, draft.to_ask[0]
    line = spell(verb, {**draft.args, wanted.name: (*draft.args.get(wanted.name, ()), MORE)})
    return line.removesuffix(MORE) if line.endswith(MORE) else line
