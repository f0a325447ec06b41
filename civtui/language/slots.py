"""Fitting the words of a line to the slots of one verb."""

from collections.abc import Sequence

from civtui.core.answers import ROLL_THE_REST
from civtui.core.errors import Misfit, Refused
from civtui.core.verbs import Slot, Verb
from civtui.core.words import QUOTE_NAMES, Word, nearest

END_OF_ARGUMENTS = ":"


class Fitting:
    """Takes words for as long as they fit. What is left over are the answers."""

    def __init__(self, verb: Verb, line: str, words: Sequence[Word]) -> None:
        self.verb = verb
        self.left = list(words)
        self.open = list(verb.slots)  # slots that later words could still fill
        self.args: dict[str, tuple[str, ...]] = {}
        self.evidence = 0  # words taken that were more than just a name
        self.fault: Refused | None = None
        self._line = line
        self._named = False  # the last word taken was a name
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

    def misfit(self) -> Refused | None:
        """Which word is wrong, if any is."""
        if self.fault:
            return self.fault
        wanted = [slot for slot in self.open if not slot.optional]
        if not wanted and (self.verb.answers or not self.left):
            return None
        advice = f"Type: {self.verb.synopsis}"
        if self._named and self.left and self.left[0].text.isalpha():
            advice = f"{QUOTE_NAMES} {advice}"
        return Misfit(self._complaint(wanted or self.open), advice)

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
            if slot.arg and slot.arg.rest:
                self._take_rest(slot)
                return False
            if used := self._fill(slot):
                del self.left[:used]
                self._named = bool(slot.arg and slot.arg.naming)
                if slot.keyword or not self._named:
                    self.evidence += used
                # Keywords may come in any order; a skipped bare argument is gone.
                again = [slot._replace(optional=True)] if slot.repeats else []
                self.open[: index + 1] = [s for s in self.open[:index] if s.keyword] + again
                return True
        return False

    def _take_rest(self, slot: Slot) -> None:
        """Where a verb has both dice and text, the dice come first."""
        assert slot.arg
        for index, word in enumerate(self.left):
            if not (self.verb.answers and (word.key.isdecimal() or word.key == ROLL_THE_REST)):
                text = self._line[word.start :].strip()
                slot.arg.read(text)
                self.args[slot.name] = (text,)
                del self.left[index:]
                self.open = []
                return

    def _fill(self, slot: Slot) -> int:
        """How many words the slot takes."""
        if slot.keyword and self.left[0].key != slot.keyword:
            return 0
        if not slot.arg:
            if slot.optional:
                self.args[slot.name] = ()
            return 1
        if not slot.keyword and (used := self._read(slot, 0)):
            return used
        # `at c3`, and `truck 2` where `2` would do.
        label = self.left[0].key  # which a quoted word lacks
        if label and label in (slot.keyword, slot.name.lower()) and (used := self._read(slot, 1)):
            return 1 + used
        if slot.keyword:
            raise Misfit(
                f"After {slot.keyword}, give {slot.arg.what}.", f"Type: {self.verb.synopsis}"
            )
        return 0

    def _read(self, slot: Slot, start: int) -> int:
        assert slot.arg
        words = self.left[start : start + slot.arg.span]
        if words and words[0].key.startswith("="):
            return 0
        for length in range(len(words), 0, -1):
            text = " ".join(word.text for word in words[:length])
            if slot.arg.read(text) is not None:
                self.args[slot.name] = (*self.args.get(slot.name, ()), text)
                return length
        return 0
