"""What differs between two states of a game, in the game's words."""

from collections.abc import Iterable, Iterator
from typing import Any

from civtui.core.game import Game
from civtui.core.roster import mark_facts
from civtui.core.ruleset import Fact, RuleSet, RuleSets
from civtui.core.verbs import settings
from civtui.core.words import listed


def differences(rulesets: RuleSets, before: Game, after: Game) -> list[str]:
    """Such as `VP 29 to 24` and `Fire 7 comes off the table`."""
    found = list(_compared(_general_facts(before), _general_facts(after)))
    for name, sheet in after.sheets.items():
        old = before.sheets.get(name)
        if old is not None and old != sheet:
            found += _compared(_facts(rulesets[name], old), _facts(rulesets[name], sheet))
    return found


def _general_facts(game: Game) -> Iterator[Fact]:
    yield Fact("Turn", game.turn)
    yield Fact("Dice", game.dice)
    yield Fact("Players", listed(game.players))
    yield from (Fact(f"Rule set {name}", "in play") for name in game.sheets)
    for name, verdict in game.verdicts.items():
        yield Fact(f"Verdict on {name}", verdict.headline, gone="withdrawn")


def _facts(ruleset: RuleSet[Any], sheet: Any) -> Iterator[Fact]:
    yield from (Fact(f"Rule {rule.name}", rule.value) for rule in settings(sheet.rules))
    yield from ruleset.facts(sheet)
    yield from mark_facts(sheet)


def _compared(before: Iterable[Fact], after: Iterable[Fact]) -> Iterator[str]:
    old = {fact.name: fact for fact in before}
    for name, value, piece, _ in after:
        if name not in old:
            yield f"{name} goes on the table: {value}" if piece else f"{name}: {value}"
        elif (was := old.pop(name).value) == value:
            continue
        elif not isinstance(was, int | float):
            yield f"{name}: {was} becomes {value}"
        elif any(map(str.isdigit, name)):  # or `Truck 2 4 to 3` would run together
            yield f"{name}: {was} to {value}"
        else:
            yield f"{name} {was} to {value}"
    for name, value, piece, gone in old.values():
        yield f"{name} comes off the table" if piece else f"{name}: {gone or f'no longer {value}'}"
