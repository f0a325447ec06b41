"""Civpop: a population moved by the control deck, for Horizon Wars: Zero Dark."""

from collections.abc import Iterator
from typing import Any

from attrs import asdict, evolve

from civtui.core.game import Score, Verdict
from civtui.core.grid import Boxes, Grid
from civtui.core.ruleset import Fact, RuleSet
from civtui.core.table import Table
from civtui.core.words import listed, some
from civtui.rules.civpop import activation, cards, characters  # noqa: F401 (they declare verbs)
from civtui.rules.civpop.population import casualties, latch_alert
from civtui.rules.civpop.reference import REFERENCE
from civtui.rules.civpop.sheet import ARMED, CIVILIANS, INDIVIDUALS, KINDS, Sheet, counted, title
from civtui.rules.civpop.verbs import VERBS

STATES = ("standing", "alert", "down", "dead", "left")


class Civpop(RuleSet[Sheet]):
    sheet = Sheet
    verbs = VERBS
    reference = REFERENCE

    def settle(self, before: Sheet, sheet: Sheet, table: Table) -> Sheet:
        test = sheet.crossfire
        if test and test.may_reroll and test is before.crossfire:
            sheet = evolve(sheet, crossfire=evolve(test, may_reroll=False))
        if before.cards_left and not sheet.cards_left:
            table.order("That was the last card: TIME IS UP. Type end.")
        return latch_alert(sheet, table)

    def verdict(self, sheet: Sheet) -> Verdict:
        down, dead = (sheet.total(state, CIVILIANS) for state in ("down", "dead"))
        return Verdict(
            f"Civilians: {down} down, {dead} dead",
            (
                *(
                    f"{title(kind, 2)}: {each.standing} standing, {each.left} left the table, "
                    f"{each.down} down, {each.dead} dead."
                    for kind, each in sheet.models.items()
                    if any(asdict(each).values())
                ),
                f"{some(sheet.cards_left, 'card')} left. Your mission decides who has won.",
            ),
        )

    def score(self, sheet: Sheet) -> Score:
        standing, left, down, dead = (
            sheet.total(state, CIVILIANS) for state in ("standing", "left", "down", "dead")
        )
        text = f"{some(sheet.cards_left, 'card')} left, {casualties(sheet)}"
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
            "support": {each.name.lower(): each.support for each in sheet.characters.values()},
        }

    def facts(self, sheet: Sheet) -> Iterator[Fact]:
        for kind, models in sheet.models.items():
            yield from (Fact(f"{title(kind, 2)} {s}", getattr(models, s)) for s in STATES)
        yield Fact("Everyone alert", "yes" if sheet.all_alert else "no")
        yield Fact("Cards left", sheet.cards_left)
        if sheet.last:
            yield Fact("Last card", cards.in_words(sheet.last.card))
        if sheet.crossfire:
            yield Fact("Crossfire successes", sheet.crossfire.successes)
        yield from (Fact(f"Support for {c.name}", c.support) for c in sheet.characters.values())

    def unseen(self, sheet: Sheet, turn: int) -> Iterator[str]:
        yield f"{some(sheet.cards_left, 'card')} left in the deck. {casualties(sheet)}."
        if sheet.all_alert:
            yield "The population is alert for good."
        if tokens := [f"{each.name} {each.support}" for each in sheet.characters.values()]:
            yield f"Support tokens: {listed(tokens)}."

    def on_table(self, sheet: Sheet) -> Iterator[str]:
        for kind, each in sheet.models.items():
            if each.standing or each.down:
                alert = f", {each.alert} of them alert" * bool(each.alert)
                down = f", and {each.down} down" * bool(each.down)
                yield f"{counted(each.standing, kind)} standing{alert}{down}."

    def records(self, sheet: Sheet) -> Iterator[Grid]:
        yield Grid(
            "Population" + ": alert for good" * sheet.all_alert,
            tuple(
                (title(kind, 2), *(str(getattr(models, state)) for state in STATES))
                for kind, models in sheet.models.items()
                if kind not in ARMED or any(asdict(models).values())
            ),
            head=("", *map(str.capitalize, STATES)),
        )
        yield Grid(
            f"Cards seen ({sheet.cards_left} of {len(sheet.deck)} are still to come)",
            tuple(
                (suit, *(Boxes(int(rank + key in sheet.seen), 1) for rank in cards.RANKS))
                for key, suit in cards.SUITS.items()
            ),
            head=("", *map(str.upper, cards.RANKS)),
        )
        others = [(f"Support for {c.name}", str(c.support)) for c in sheet.characters.values()]
        jokers = ("Jokers seen", Boxes(min(2, sheet.seen.get(cards.JOKER, 0)), 2))
        yield Grid("Tallies", (*[jokers] * sheet.rules.jokers, *others))


RULESET = Civpop()
