"""What a rule set must provide, and where they are all found."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from civtui.core.game import Score, Verdict
from civtui.core.grid import Grid
from civtui.core.leading import Due, Usual
from civtui.core.table import Table
from civtui.core.verbs import Verbs

S = TypeVar("S")


class Fact(NamedTuple):
    """One thing on a sheet. Undo, `set` and mends are explained by the facts that differ."""

    name: str
    value: object
    piece: bool = False  # it comes and goes with a model or marker
    gone: str = ""  # what to say once it no longer holds, if the usual words would mislead


class Calling(NamedTuple):
    """What a thing on the sheet may be called at the table: "the hovertruck" for truck 3."""

    kind: str  # of value, in the phrasebook
    phrase: str
    word: str  # that stands for it in a short form


class SetUpStep(NamedTuple):
    """A line of a new game's checklist."""

    verb: str  # the id of the verb that does it
    label: str
    value: str = ""  # as it stands, once it has been done
    others: tuple[str, ...] = ()  # more verbs, that share its button


class Reference(NamedTuple):
    """A rule set's words: everything that help and the manual say besides its verbs."""

    title: str
    credit: str
    first_steps: tuple[tuple[str, str], ...]  # a line to try, and what it does
    lookups: tuple[Grid, ...]
    readings: tuple[str, ...]
    second_hand: tuple[str, ...]
    carries: str
    demo: str
    house_rules: tuple[str, ...] = ()
    people: str = "People"  # whom its `Score` counts, and its words for their two fates
    saved: str = "saved"
    lost: str = "lost"


class RuleSet(ABC, Generic[S]):
    """The sheet is a frozen attrs class. Its defaults start a game; `rules` holds its variants."""

    sheet: type[S]
    verbs: ClassVar[Verbs]
    reference: ClassVar[Reference]
    table_is: ClassVar[str] = "forces"  # or a "map": what a next game can have the same of
    scars: ClassVar[tuple[str, ...]] = ()  # verbs of `same_again` that a fresh map leaves out
    also_set_up: ClassVar[tuple[str, ...]] = ()  # verbs off its checklist that do not begin play

    @abstractmethod
    def view(self, sheet: S, turn: int, verdict: Verdict | None) -> dict[str, Any]:
        """This rule set's part of the JSON view."""

    @abstractmethod
    def score(self, sheet: S) -> Score: ...

    @abstractmethod
    def verdict(self, sheet: S) -> Verdict: ...

    @abstractmethod
    def facts(self, sheet: S) -> Iterable[Fact]: ...

    @abstractmethod
    def unseen(self, sheet: S, turn: int) -> Iterable[str]:
        """For the briefing: what the table cannot show."""

    @abstractmethod
    def on_table(self, sheet: S) -> Iterable[str]:
        """For the briefing: what should be there, to put a disturbed table back."""

    def individuals(self, sheet: S) -> Mapping[str, Any]:
        """What is brought in once and then called by its `name`, by the fold of that.

        Through a mend, later lines follow each of these, whatever it comes to be called.
        """
        return {}

    def callings(self, sheet: S) -> Iterable[Calling]:
        """For table talk. A phrase may fit several things, and the players are then asked."""
        return ()

    def reminders(self, sheet: S, turn: int) -> Iterable[str]:
        """What to say as a turn begins, and on coming back to the game."""
        return ()

    def due(self, sheet: S, turn: int) -> Iterable[Due]:
        """What the turn still holds, the next thing first."""
        return ()

    def usual(self, sheet: S) -> Iterable[Usual]:
        """What else a turn is made of, the commonest first."""
        return ()

    def checklist(self, sheet: S) -> Iterable[SetUpStep]:
        """What may be given before play: the map or the forces."""
        return ()

    def set_up(self, sheet: S) -> Iterable[str]:
        """Lines that give a fresh sheet, with the same variants, this one's map and forces."""
        return ()

    def same_again(self, sheet: S) -> Iterable[str]:
        """Those lines for a campaign's next game, which keeps any scars on the map."""
        return self.set_up(sheet)

    def carry_over(self, sheet: S) -> Iterable[str]:
        """Lines that bring the survivors into a fresh sheet."""
        return ()

    def campaign_record(self, sheet: S) -> Iterable[Grid]:
        """What a campaign's record should show of its latest game's sheet, such as careers."""
        return ()

    def settle(self, before: S, sheet: S, table: Table) -> S:
        """Consequences that follow whichever verb changed the sheet."""
        return sheet

    def end_turn(self, sheet: S, table: Table) -> S:
        return sheet

    def ends_by_itself(self, sheet: S, turn: int) -> bool:
        """Whether the turn now ending is its last."""
        return False

    def is_played_out(self, sheet: S) -> bool:
        """Whether the players may well want to end it now."""
        return False

    def finish(self, sheet: S, table: Table) -> S:
        """Ask whatever scoring still needs."""
        return sheet


class RuleSets:
    """Every rule set by name. One is loaded only when a game uses it."""

    def __init__(self, blurbs: Mapping[str, str], load: Callable[[str], RuleSet[Any]]) -> None:
        self.blurbs = blurbs
        self._load = load

    def __getitem__(self, name: str) -> RuleSet[Any]:
        return self._load(name)
