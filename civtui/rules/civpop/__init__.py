"""Civpop: a population moved by the control deck, for Horizon Wars: Zero Dark."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve

from civtui.core import cards
from civtui.core.args import ROLL_LIMIT
from civtui.core.game import Score, Verdict
from civtui.core.leading import Due, FollowUp, Usual
from civtui.core.report import Basis
from civtui.core.ruleset import Calling, Fact, RuleSet, SetUpStep
from civtui.core.table import Table
from civtui.core.words import listed, look_up, quote, some
from civtui.rules.civpop import activation, characters, named  # noqa: F401 (they declare verbs)
from civtui.rules.civpop.population import latch_alert
from civtui.rules.civpop.reference import REFERENCE
from civtui.rules.civpop.sheet import (
    CIVILIANS,
    HARMS,
    INDIVIDUALS,
    KINDS,
    MODEL_STATES,
    STATES,
    Character,
    Kind,
    Models,
    Sheet,
    casualties,
    counted,
    title,
)
from civtui.rules.civpop.verbs import SIDE_NAMES, VERBS


class Civpop(RuleSet[Sheet]):
    sheet = Sheet
    verbs = VERBS
    reference = REFERENCE
    also_set_up = ("support",)

    def is_played_out(self, sheet: Sheet) -> bool:
        return not sheet.cards_left

    def settle(self, before: Sheet, sheet: Sheet, table: Table) -> Sheet:
        test, last = sheet.crossfire, sheet.last
        if test and test.may_reroll and test is before.crossfire:
            sheet = evolve(sheet, crossfire=evolve(test, may_reroll=False))
        if last and last.fresh and last is before.last:
            sheet = evolve(sheet, last=evolve(last, fresh=False))
        if before.cards_left and not sheet.cards_left:
            table.remind("That was the last card, so time is up.")
        return latch_alert(named.kept_in_step(before, sheet, table), table)

    def due(self, sheet: Sheet, turn: int) -> Iterator[Due]:
        if sheet.cards_left and (sheet.under_way or sheet.total("standing")):
            yield Due("flip a card", "flip")

    def usual(self, sheet: Sheet) -> Iterator[Usual]:
        yield Usual("crossfire", ("crossfire by", "crossfire"))
        if sheet.total("calm", CIVILIANS):
            yield Usual("alert", ("alert model", "alert"))
        if sheet.total("standing"):
            yield Usual("down", ("down model", "down"))
            yield Usual("dead", ("dead model", "dead"))

    def finish(self, sheet: Sheet, table: Table) -> Sheet:
        if sides := [side.name for side in sheet.sides.values()]:
            replies = {name: f"civpop set winner {quote(name)}" for name in sides}
            table.ask_next(FollowUp("Who won the mission?", replies))
        return sheet

    def verdict(self, sheet: Sheet) -> Verdict:
        harmed = [f"{m.name} is {m.state}" for m in sheet.named.values() if m.state in HARMS]
        working = (
            *_tolls(sheet),
            *([f"{listed(harmed)}."] if harmed else []),
            *_support(sheet),
            *(_fates(kind, each) for kind, each in sheet.models.items() if each.in_all),
            f"{some(sheet.cards_left, 'card')} left. Your mission decides who has won.",
        )
        basis = (Basis.ARTICLE, Basis.READING) if sheet.sides else (Basis.ARTICLE,)
        won = f"Won by {sheet.winner}. " if sheet.winner else ""
        return Verdict(f"{won}Civilians: {sheet.civilian_toll}", working, basis=basis)

    def score(self, sheet: Sheet) -> Score:
        standing, left, down, dead = (
            sheet.total(state, CIVILIANS) for state in ("standing", "left", "down", "dead")
        )
        text = f"{some(sheet.cards_left, 'card')} left, {sheet.civilian_toll}"
        return Score(text, standing + left, down + dead)

    def view(self, sheet: Sheet, turn: int, verdict: Verdict | None) -> dict[str, Any]:
        last = sheet.last
        return {
            "standing": {kind: sheet.models[kind].standing for kind in KINDS},
            "alert": {kind: sheet.models[kind].alert for kind in INDIVIDUALS},
            "all_alert": sheet.all_alert,
            "down": sheet.total("down"),
            "dead": sheet.total("dead"),
            "left": sheet.total("left"),
            "civilians": {harm: sheet.total(harm, CIVILIANS) for harm in HARMS},
            "tolls": {
                side.name.lower(): {harm: side.toll(harm) for harm in HARMS}
                for side in sheet.sides.values()
            },
            "cards_left": sheet.cards_left,
            "last": last
            and {
                "card": last.card,
                "acts": list(last.acts),
                "action": last.action,
                "inches": list(last.inches),
                "crowd": last.crowd,
            },
            "crossfire": sheet.crossfire and sheet.crossfire.successes,
            "support": {
                each.name.lower(): each.support
                for each in sheet.characters.values()
                if each.support is not None
            },
            "characters": {
                each.name.lower(): {
                    "side": each.side and each.side.lower(),
                    "discipline": each.discipline,
                }
                for each in sheet.characters.values()
            },
            "models": {
                each.name.lower(): {"kind": each.kind, "state": each.state}
                for each in sheet.named.values()
            },
        }

    def facts(self, sheet: Sheet) -> Iterator[Fact]:
        if sheet.winner:
            yield Fact("Winner", sheet.winner)
        for kind, models in sheet.models.items():
            yield from (Fact(f"{title(kind, 2)} {s}", getattr(models, s)) for s in STATES)
        yield Fact("Everyone alert", "yes" if sheet.all_alert else "no")
        yield Fact("Cards left", sheet.cards_left)
        if sheet.last:
            yield Fact("Last card", cards.in_words(sheet.last.card), gone="none flipped")
        if sheet.crossfire:
            yield Fact("Crossfire successes", sheet.crossfire.successes, gone="no test rolled")
        for each in sheet.characters.values():
            if each.support is not None:
                yield Fact(f"Support for {each.name}", each.support, gone="no longer counted")
            if each.discipline:
                yield Fact(f"Character {each.name}", _profile(each), gone="removed")
        for model in sheet.named.values():
            yield Fact(f"{title(model.kind)} {model.name}", model.state, gone="no longer named")
        for side in sheet.sides.values():
            yield Fact(f"{side.name}'s toll", side.tally, gone="no longer kept")

    def unseen(self, sheet: Sheet, turn: int) -> Iterator[str]:
        yield f"{some(sheet.cards_left, 'card')} left. Civilians: {sheet.civilian_toll}."
        if sheet.all_alert:
            yield "The population is alert for good."
        yield from _tolls(sheet)
        yield from _support(sheet)

    def on_table(self, sheet: Sheet) -> Iterator[str]:
        for kind, each in sheet.models.items():
            if each.standing or each.down:
                alert = f" ({each.alert} alert)" if each.alert else ""
                down = f", and {each.down} down" if each.down else ""
                yield f"{counted(each.standing, kind)} standing{alert}{down}."
        there = (m for m in sheet.named.values() if m.is_standing or m.state == "down")
        yield from (f"{m.name} is one of the {title(m.kind, 2)}: {m.state}." for m in there)

    def callings(self, sheet: Sheet) -> Iterator[Calling]:
        yield from (Calling("WHO", each.name, each.name) for each in sheet.characters.values())
        yield from (Calling("NAMED", each.name, each.name) for each in sheet.named.values())
        for each in sheet.characters.values():
            yield Calling("CALLED" if each.side else "LONER", each.name, each.name)
            if each.discipline:
                yield Calling("TESTER", each.name, each.name)
        if test := sheet.crossfire:  # which does not say whose it was
            fits = [e.name for e in sheet.characters.values() if e.discipline in (None, test.dice)]
            yield from (Calling("LAST", name, name) for name in fits if len(fits) == 1)
        for kind, models in sheet.models.items():
            if not models.in_all:  # or "the VIP walks in" is only a move
                yield Calling("ABSENT", kind.upper(), kind)
            if not models.alert:  # or "4 locals are now alert" may be the total
                yield from (Calling("QUIET", title(kind, n), kind) for n in (1, 2))
        sides = [side.name for side in sheet.sides.values()]
        # Until both are named, a colour may be one of them.
        spare = [
            name for name in SIDE_NAMES if not look_up(name, {**sheet.sides, **sheet.characters})
        ]
        yield from (Calling("CALLED", name, name) for name in sides + spare * (len(sides) < 2))

    def checklist(self, sheet: Sheet) -> Iterator[SetUpStep]:
        models = [counted(m.at_start, kind) for kind, m in sheet.models.items() if m.at_start]
        yield SetUpStep("sides", "sides", ", ".join(side.name for side in sheet.sides.values()))
        yield SetUpStep("deploy", "population", ", ".join(models))
        cast = ", ".join(each.name for each in sheet.characters.values())
        yield SetUpStep("character", "characters", cast)
        if models:
            yield SetUpStep("model", "named models", str(len(sheet.named) or ""))

    def set_up(self, sheet: Sheet) -> Iterator[str]:
        if sheet.sides:
            yield f"sides {' '.join(quote(side.name) for side in sheet.sides.values())}"
        for kind, models in sheet.models.items():
            for placed in range(0, models.at_start, ROLL_LIMIT):  # the most that a line takes
                yield f"deploy {counted(min(models.at_start - placed, ROLL_LIMIT), kind).lower()}"
        for kind, models in sheet.models.items():
            for model in sheet.named_among(kind, *MODEL_STATES)[: models.at_start]:
                yield f"model {quote(model.name)} {kind}"
        for each in sheet.characters.values():
            if each.side and each.discipline:
                yield f"character {quote(each.name)} {quote(each.side)} {each.discipline}"
            if each.starting_support is not None:
                yield f"support {quote(each.name)} {each.starting_support}"


def _tolls(sheet: Sheet) -> Iterator[str]:
    for side in sheet.sides.values():
        yield f"{side.name}'s toll: {side.tally}."
    uncharged = [sheet.uncharged(harm) for harm in HARMS]
    if sheet.sides and any(uncharged):
        yield f"On no side's toll: {casualties(*uncharged)}."


def _fates(kind: Kind, models: Models) -> str:
    """`Locals: 6 standing, 1 dead.`"""
    counts = {
        "standing": models.standing,
        "left the table": models.left,
        "down": models.down,
        "dead": models.dead,
    }
    return f"{title(kind, 2)}: {', '.join(f'{n} {fate}' for fate, n in counts.items() if n)}."


def _profile(character: Character) -> str:
    return f"{character.side or 'no side'}, Discipline {character.discipline}"


def _support(sheet: Sheet) -> Iterator[str]:
    counted_for = (each for each in sheet.characters.values() if each.support is not None)
    if tokens := [f"{each.name} {each.support}" for each in counted_for]:
        yield f"Support tokens: {listed(tokens)}."


RULESET = Civpop()
