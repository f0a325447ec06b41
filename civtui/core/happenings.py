"""What a rule set's `story.py` makes of two of its sheets, for the battle report."""

from collections.abc import Iterator
from typing import NamedTuple

from civtui.core.words import listed


class Happening(NamedTuple):
    """A sentence. One with a count or names is added to any other that differs only in that."""

    lead: str
    number: int = 0
    one: str = ""  # what follows the number
    many: str = ""
    saved: int = 0  # what it adds to the `Score`
    lost: int = 0
    is_notable: bool = True  # so it may be a turning point
    names: tuple[str, ...] = ()  # which are said in place of their number

    @property
    def text(self) -> str:
        if not self.number:
            return self.lead
        number = str(self.number) if self.number > 0 else f"{-self.number} fewer"
        ending = self.one if abs(self.number) == 1 else self.many
        return f"{self.lead} {listed(self.names) if self.names else number} {ending}".strip()


def named(name: str, one: str, many: str, *, lead: str = "") -> Happening:
    return Happening(lead, 1, one, many, names=(name,))


def counted(
    number: int, one: str, many: str, *, lead: str = "", saved: int = 0, lost: int = 0
) -> Iterator[Happening]:
    """Nothing, if the number is. `saved` and `lost` are what each one adds to the `Score`."""
    if number:
        yield Happening(lead, number, one, many, saved * number, lost * number)
