"""Fitting the words of a line to the slots of one verb."""

from collections.abc import Sequence
from typing import Any

from civtui.core.errors import Refused
from civtui.core.verbs import Slot, Verb
from civtui.core.words import QUOTE_NAMES, Word, nearest

END_OF_ARGUMENTS = ":"


class Binding:
    """Takes words for as long as they fit. What is left over are the answers."""

    def __init__(self, verb: Verb, line: str, words: Sequence[Word]) -> None:
        self.verb = verb
        self.left = list(words)
        self.open = list(verb.slots)  # slots that later words could still fill
        self._line = line
        self._values: dict[int, Any] = {}
        self._named = False  # the last word taken was a name
        self.fault: Refused | None = None
        try:
            while self.left and self._take():
                pass
        except Refused as fault:
            self.fault = fault

    @property
    def next_slots(self) -> list[Slot]:
        """The open slots as far as the first that cannot be skipped."""
        needed = next((i for i, slot in enumerate(self.open) if not slot.optional), len(self.open))
        return self.open[: needed + 1]

    def values(self) -> tuple[Any, ...]:
        """The verb's arguments, or a refusal that says which word is wrong."""
        if self.fault:
            raise self.fault
        wanted = [slot for slot in self.open if not slot.optional]
        if wanted or (self.left and not self.verb.answers):
            split_name = self._named and self.left and self.left[0].text.isalpha()
            complaint = self._complaint(wanted or self.open) + f" {QUOTE_NAMES}" * bool(split_name)
            raise Refused(f"{complaint} Type: {self.verb.synopsis}")
        return tuple(
            self._values.get(id(slot), None if slot.arg else False)
            for slot in self.verb.slots
            if slot.arg or slot.optional
        )

    def _complaint(self, slots: list[Slot]) -> str:
        if not slots:
            return f"“{self.left[0].text}” is more than {self.verb.name} takes."
        slot = slots[0]
        what = slot.arg.what if slot.arg and not slot.keyword else f"the word {slot.keyword}"
        if not self.left:
            return f"That needs {what}."
        word = self.left[0].text
        options = slot.name.split("|") if slot.name.islower() else ()
        return f"“{word}” is not {what}.{nearest(word, options)}"

    def _take(self) -> bool:
        if self.left[0].key == END_OF_ARGUMENTS:
            return False
        for index, slot in enumerate(self.next_slots):
            if used := self._fill(slot):
                del self.left[:used]
                self._named = bool(slot.arg and slot.arg.naming)
                # Keywords may come in any order; a skipped bare argument is gone.
                self.open[: index + 1] = [s for s in self.open[:index] if s.keyword]
                return True
        return False

    def _fill(self, slot: Slot) -> int:
        """How many words the slot takes."""
        if slot.keyword and self.left[0].key != slot.keyword:
            return 0
        if not slot.arg:
            self._values[id(slot)] = True
            return 1
        if slot.arg.rest:
            self._values[id(slot)] = self._line[self.left[0].start :].strip()
            return len(self.left)
        if not slot.keyword and self._read(slot, 0):
            return 1
        # `at c3`, and `truck 2` where `2` would do.
        if self.left[0].key in (slot.keyword, slot.name.lower()) and self._read(slot, 1):
            return 2
        if slot.keyword:
            raise Refused(f"After {slot.keyword}, give {slot.arg.what}. Type: {self.verb.synopsis}")
        return 0

    def _read(self, slot: Slot, index: int) -> bool:
        assert slot.arg
        if index >= len(self.left) or self.left[index].key.startswith("="):
            return False
        value = slot.arg.read(self.left[index].text)
        if value is not None:
            self._values[id(slot)] = value
        return value is not None
