"""Who is who, through a mend.

A unit or a figure is identified by the action that brought it in. A mend plays the old history
beside the new one, so it can tell what each later line was about, and what that is called now.
Nothing is stored for this, so it holds for games of any age.
"""

from collections.abc import Mapping
from typing import Any

from attrs import evolve, field, frozen

from civtui.core.answers import Answer
from civtui.core.args import Finds, Named
from civtui.core.attempt import Played
from civtui.core.engine import Engine
from civtui.core.errors import Refused
from civtui.core.game import Action, Game
from civtui.core.table import renamed_in
from civtui.core.words import fold

Origin = tuple[str, str]  # an action's key, and a name if it brought in several


@frozen
class Timeline:
    engine: Engine = field(eq=False)
    game: Game
    # By rule set and folded name. Whoever came before the replay began has none.
    origins: Mapping[tuple[str, str], Origin] = field(factory=dict)

    def after(self, played: Played, key: str) -> "Timeline":
        later, ruleset = (
            Timeline(self.engine, played.game, self.origins),
            played.action.command.ruleset,
        )
        if not ruleset:
            return later
        arrivals = later._individuals(ruleset).keys() - self._individuals(ruleset).keys()
        if not arrivals:
            return later
        origins = {(ruleset, name): (key, name if len(arrivals) > 1 else "") for name in arrivals}
        return evolve(later, origins={**self.origins, **origins})

    def follow(self, then: "Timeline", action: Action) -> Action:
        """The action, reworded if need be to mean here what it meant in the other timeline."""
        command = action.command
        if (ruleset := command.ruleset) not in self.game.sheets or ruleset not in then.game.sheets:
            return action
        assert ruleset
        verb, args = self.engine.verb(command), dict(command.args)
        for slot in verb.slots:
            if slot.arg and (finds := slot.arg.finds) and slot.name in args:
                words = args[slot.name]
                args[slot.name] = tuple(self._word_for(then, ruleset, finds, w) for w in words)
        answers, unused = action.answers, action.unused
        if (answers or unused) and then.origins != self.origins:
            renames = self._renames(then, ruleset)
            answers, unused = _rekeyed(answers, renames), _rekeyed(unused, renames)
        return Action(command.reworded(verb, args), answers, unused, action.first_place)

    def _word_for(self, then: "Timeline", ruleset: str, finds: Finds, word: str) -> str:
        sheet, meant = self.game.sheets[ruleset], finds(then.game.sheets[ruleset], word)
        if not meant:
            return word
        individual = then._individuals(ruleset).get(fold(meant.word))
        if isinstance(individual, meant.kind):
            name = self._name_now(then, ruleset, fold(meant.word))
            meant = Named(meant.kind, name) if name else None
        for spelling in (word, meant.word) if meant else ():
            if _same(finds(sheet, spelling), meant):
                return spelling
        if finds(sheet, word):
            raise Refused(f"“{word}” would now mean something that it did not mean then.")
        return word  # so the verb can say what is missing

    def _name_now(self, then: "Timeline", ruleset: str, key: str) -> str | None:
        """Of the individual who had that name, unless it is not in this timeline."""
        origin, individuals = then.origins.get((ruleset, key)), self._individuals(ruleset)
        for each in (key, *individuals) if origin else (key,):
            if each in individuals and self.origins.get((ruleset, each)) == origin:
                return str(individuals[each].name)
        return None

    def _renames(self, then: "Timeline", ruleset: str) -> dict[str, str]:
        before = then._individuals(ruleset).items()
        names = {each.name: self._name_now(then, ruleset, key) for key, each in before}
        return {old: new for old, new in names.items() if new and new != old}

    def _individuals(self, ruleset: str) -> Mapping[str, Any]:
        return self.engine.rulesets[ruleset].individuals(self.game.sheets[ruleset])


def _same(one: Named | None, other: Named | None) -> bool:
    return bool(one and other and (one.kind, fold(one.word)) == (other.kind, fold(other.word)))


def _rekeyed(answers: Mapping[str, Answer], renames: Mapping[str, str]) -> Mapping[str, Answer]:
    return {renamed_in(id, renames): each for id, each in answers.items()} if renames else answers
