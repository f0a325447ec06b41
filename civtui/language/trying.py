"""Finding by trial what can be done now."""

from collections.abc import Hashable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from civtui.core.answers import Answers, Asks
from civtui.core.args import OFFERED
from civtui.core.command import Command
from civtui.core.engine import Engine
from civtui.core.errors import Against, Refused
from civtui.core.game import Game
from civtui.core.table import Table
from civtui.language.drafts import Draft, variations_of

TRIES = 40  # ways to finish a line that are tried before it is given the benefit of the doubt


class Trials(NamedTuple):
    engine: Engine
    game: Game

    def worthwhile(self, draft: Draft) -> Iterator[Draft]:
        """The draft if it can be played, and each variation of it that would do something else."""
        usual = self.outcome(draft)
        if usual is not None and not self._is_idle(draft, usual):
            yield draft
        for other in variations_of(draft):
            outcome = self.outcome(other)
            asks_more = len(other.to_ask) > len(draft.to_ask)
            if outcome is not None and (asks_more or outcome != usual):
                yield other

    def suggested(self, draft: Draft) -> Iterator[str]:
        """For its next argument."""
        slot, ruleset = draft.to_ask[0], draft.owned.ruleset
        assert slot.arg
        words = slot.arg.suggest(self.game.sheets[ruleset] if ruleset else self.engine.rulesets)
        if (reach := self.reach(draft)) is not None:
            likely = [word for word in words if word in reach]
            words = list(dict.fromkeys([*likely, *reach]))[:OFFERED]
        return (word for word in words if word not in draft.args.get(slot.name, ()))

    def reach(self, draft: Draft) -> Mapping[str, bool] | None:
        """Of a piece that has been picked to move."""
        verb, ruleset = draft.owned
        if not (verb.reach and ruleset and (piece := draft.args.get(verb.slots[0].name))):
            return None
        return verb.reach(self.game.sheets[ruleset], verb.slots[0].value(piece))

    def outcome(self, draft: Draft) -> Hashable | Game | None:
        """What comes of the first way to finish the line that can be played now, if any can."""
        verb, ruleset = draft.owned
        ways = self._completions(draft)
        for way in islice(ways, TRIES):
            command = Command(verb.id, "", way.args, ruleset)
            if not self.engine.makes_entry(command):
                return way.line
            try:
                return self.engine.perform(self.game, command, Table(Answers(own_dice=True)))
            except Asks as asks:
                return asks.question.prompt
            except (Refused, Against):
                continue
        return next((way.line for way in ways), None)

    def _is_idle(self, draft: Draft, outcome: object) -> bool:
        """Whether it is legal but would do nothing, as freeing a truck that nobody holds is."""
        whole = bool(draft.owned.ruleset) and not (draft.to_ask or draft.owned.verb.answers)
        return whole and isinstance(outcome, Game) and outcome.sheets == self.game.sheets

    def _completions(self, draft: Draft) -> Iterator[Draft]:
        if not draft.to_ask:
            yield draft
            return
        slot = draft.to_ask[0]
        assert slot.arg
        if slot.optional:
            yield from self._completions(draft.skipped())
        words = list(self.suggested(draft))
        if slot.arg.digits or slot.arg.naming or slot.arg.rest:
            # For whatever may be typed.
            words += islice(
                filter(slot.arg.takes, ("1", "0101") if slot.arg.digits else ("Someone",)), 1
            )
        for word in words:
            yield from self._completions(draft.given(slot._replace(repeats=False), word))
