"""Making a line by picking: a thing, then a verb, then its other arguments.

All of it comes from the verbs' declarations. Whether something can be done now is found by trying.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from typing import NamedTuple

from civtui.core.answers import Answers, Asks
from civtui.core.command import Command
from civtui.core.engine import Engine
from civtui.core.errors import Against, Refused
from civtui.core.game import Game
from civtui.core.ruleset import SetUpStep
from civtui.core.table import Table
from civtui.core.thing import Thing
from civtui.core.verbs import Family, Slot, settings
from civtui.language.drafts import (
    MORE,
    Draft,
    blank,
    drafts_on,
    help_for,
    label_of,
    so_far,
    takes,
    variations_of,
)
from civtui.language.parser import Language, Owned

TRIES = 40  # ways to finish a line that are tried before it is given the benefit of the doubt
KEEP_SET_UP = "scenario save"
TURN = "TURN"  # the kind of thing that the turn is


class Option(NamedTuple):
    label: str
    help: str = ""
    line: str = ""  # that it plays, or else:
    opens: Callable[[], "Menu"] | None = None
    draft: str = ""  # or else the start of a line, for the player to finish


Pick = Callable[[Thing], Option | None]


class Menu(NamedTuple):
    title: str
    options: tuple[Option, ...]
    line: str = ""  # so far, which the player may finish by typing
    buttons: bool = False  # its options are single words
    pick: Pick | None = None  # if a thing on the board would do
    repeats: bool = False  # two quick clicks on one option are both meant


class Menus:
    """`titles` are those of the things on the board, by their kinds and words."""

    def __init__(
        self,
        engine: Engine,
        language: Language,
        game: Game,
        focus: str | None,
        titles: Mapping[tuple[str, str], str] | None = None,
    ) -> None:
        self._titles = titles or {}
        self._kinds = {kind for kind, _ in self._titles}
        self._engine = engine
        self._game = game
        self._focus = focus
        self._verbs = language.verbs((focus,) if focus else ())

    def for_thing(self, thing: Thing) -> Menu:
        """What can be done to it now, with the corrections one step further in."""
        verbs = sorted(self._verbs, key=lambda owned: thing.kind == TURN and bool(owned.ruleset))
        drafts = [draft for owned in verbs for draft in drafts_on(owned, thing)]
        options = list(self._options(d for d in drafts if not d.owned.verb.corrects))
        if corrections := [draft for draft in drafts if draft.owned.verb.corrects]:
            if not options and not thing.also:
                return self._list(thing.title, corrections)
            opens = partial(self._list, f"Correct: {thing.title}", corrections)
            options.append(Option(f"correct{MORE}", "fix the sheet", opens=opens))
        options += (
            Option(f"{other.title}{MORE}", opens=partial(self.for_thing, other))
            for other in thing.also
        )
        return Menu(thing.title, tuple(options), pick=self._mover(thing, drafts))

    def _mover(self, thing: Thing, drafts: list[Draft]) -> Pick | None:
        for draft in drafts:
            verb = draft.owned.verb
            if verb.moves and verb.slots[0].name in draft.args and draft.to_ask:
                return (
                    partial(self._second_click, thing, drafts, draft)
                    if self._picker(draft)
                    else None
                )
        return None

    def _second_click(
        self, first: Thing, drafts: list[Draft], move: Draft, other: Thing
    ) -> Option | None:
        """A place moves the first there. A fire, say, lists what the first can do to it."""
        alike = other.kind == first.kind
        if other == first or (alike and not other.also):
            return None
        if takes(move.to_ask[0], other):
            return self._picked(move, other)
        playing = (draft for draft in drafts if not draft.owned.verb.corrects)
        both = [
            d.given(slot, other.word) for d in playing for slot in d.to_ask if takes(slot, other)
        ]
        places = [each for each in other.also if takes(move.to_ask[0], each)]
        there = [move.given(move.to_ask[0], each.word) for each in places[:1]]
        if not (alike or any(self._options(both))):
            return next(self._options(there), None)
        menu = self._list(f"{first.title}  →  {other.title}", both + there)
        if not menu.options:
            return None
        instead = Option(
            f"{other.title}{MORE}", "its own menu", opens=partial(self.for_thing, other)
        )
        menu = menu._replace(options=(*menu.options, instead))
        return Option(other.title, opens=lambda: menu)

    def on(self, thing: Thing) -> Option:
        """What a click on it does. A menu with only one way on is skipped."""
        if thing.line:
            return Option(thing.title, line=thing.line)
        menu = self.for_thing(thing)
        if len(menu.options) == 1 and menu.options[0].opens and not menu.pick:
            return menu.options[0]
        return Option(thing.title, opens=lambda: menu)

    def everything(self) -> Menu:
        """Every verb, whether or not it can be played now."""
        own = [owned for owned in self._verbs if owned.ruleset]
        common = [owned for owned in self._verbs if not owned.ruleset]
        groups: dict[str, tuple[str, Callable[[], Menu]]] = {
            "set-up": ("players, dice, variants", self.set_up),
            "corrections": (
                "set any value",
                partial(self._all, "Corrections", self._verbs, "correction"),
            ),
            "game": ("the game as a whole", partial(self._all, "Game", common, "play")),
        }
        return Menu(
            "Actions",
            (
                self.for_verb("next", help="end the turn"),
                *self._all("", own, "play").options,
                *(
                    Option(f"{name}{MORE}", help, opens=opens)
                    for name, (help, opens) in groups.items()
                ),
            ),
        )

    def set_up(self) -> Menu:
        """A new game's checklist, each step with its value as it stands."""
        game = self._game
        if not self._focus:
            blurbs = self._engine.rulesets.blurbs.items()
            return Menu("Rule sets", tuple(Option(n, blurb, f"use {n}") for n, blurb in blurbs))
        sheet = game.sheets[self._focus]
        steps = (
            *self._engine.rulesets[self._focus].checklist(sheet),
            SetUpStep("players", "players", ", ".join(game.players)),
            SetUpStep("dice", "dice", game.dice),
        )
        options = [*map(self._set_up_step, steps)]
        numbers: list[Option] = []
        for rule in settings(sheet.rules):
            option = self._set_up_step(SetUpStep(f"rule {rule.name}", rule.name, rule.value))
            (numbers if rule.value.isdecimal() else options).append(option)
        if numbers:
            menu = Menu("Numbers that clubs change", tuple(numbers))
            options.append(Option(f"numbers{MORE}", menu.title, opens=lambda: menu))
        if any(owned.verb.id == KEEP_SET_UP for owned in self._verbs):
            options.append(Option("keep this set-up", "as a scenario", KEEP_SET_UP))
        return Menu("Set-up", tuple(options), buttons=True)

    def _set_up_step(self, step: SetUpStep) -> Option:
        """One that has only one other value is a switch."""
        draft = self._draft(step.verb)
        label = f"{step.label}: {step.value}" if step.value else f"{step.label}{MORE}"
        values = list(islice(self._suggested(draft), 3)) if len(draft.to_ask) == 1 else []
        if len(values) == 2 and step.value in values:
            values.remove(step.value)
            draft = draft.given(draft.to_ask[0], *values)
        return self._option(draft, label, draft.owned.verb.help)

    def for_verb(self, id: str, label: str = "", help: str = "") -> Option:
        return self._option(self._draft(id), label or id, help)

    def _draft(self, id: str) -> Draft:
        return blank(next(owned for owned in self._verbs if owned.verb.id == id))

    def _all(self, title: str, verbs: Iterable[Owned], family: Family) -> Menu:
        drafts = [blank(owned) for owned in verbs if owned.verb.family == family]
        variations = (each for draft in drafts for each in (draft, *variations_of(draft)))
        return Menu(title, tuple(self._option(d, label_of(d), help_for(d)) for d in variations))

    def _list(self, title: str, drafts: list[Draft]) -> Menu:
        return Menu(title, tuple(self._options(drafts)))

    def _options(self, drafts: Iterable[Draft]) -> Iterator[Option]:
        for draft in drafts:
            usual = self._outcome(draft)
            if usual is not None and not self._is_idle(draft, usual):
                yield self._option(draft, label_of(draft), help_for(draft))
            for other in variations_of(draft):
                outcome = self._outcome(other)
                asks_more = len(other.to_ask) > len(draft.to_ask)
                if outcome is not None and (asks_more or outcome != usual):
                    yield self._option(other, label_of(other), help_for(other))

    def _is_idle(self, draft: Draft, outcome: object) -> bool:
        """Whether it is legal but would do nothing, as freeing a truck that nobody holds is."""
        whole = bool(draft.owned.ruleset) and not (draft.to_ask or draft.owned.verb.answers)
        return whole and isinstance(outcome, Game) and outcome.sheets == self._game.sheets

    def _option(self, draft: Draft, label: str, help: str = "") -> Option:
        if draft.to_ask:
            return Option(label, help, opens=partial(self._step, draft))
        return Option(label, help, draft.line)

    def _step(self, draft: Draft) -> Menu:
        """The next argument."""
        slot = draft.to_ask[0]
        assert slot.arg
        drafts = {word: draft.given(slot, word) for word in self._suggested(draft)}
        if slot.optional:
            left = {"done" if slot.name in draft.args else "leave it out": draft.skipped()}
            drafts = left | drafts if slot.repeats or len(drafts) > TRIES else drafts | left
        # If nothing can be played, offer it all, so that the refusal can say why.
        tried = list(drafts.items())
        playable = [each for each in tried[:TRIES] if self._outcome(each[1]) is not None]
        offered = playable + tried[TRIES:] or tried
        options = [self._option(after, self._called(slot, word)) for word, after in offered]
        if slot.arg.digits:
            options.append(Option(f"other{MORE}", opens=partial(self._pad, draft, "")))
        elif slot.arg.naming or slot.arg.rest:
            options.append(Option(f"type it{MORE}", draft=so_far(draft)))
        title = f"{draft.owned.verb.name}: {slot.arg.what}"
        if slot.arg.digits and len(options) == 1:
            return self._pad(draft, "")
        return Menu(title, tuple(options), so_far(draft), True, self._picker(draft))

    def _called(self, slot: Slot, word: str) -> str:
        """A thing's number alone could be taken for its rep or its load."""
        is_numbered = word.isdecimal() and len(word) < 3
        return self._titles.get((slot.kind, word), word) if is_numbered else word

    def _pad(self, draft: Draft, digits: str) -> Menu:
        slot = draft.to_ask[0]
        assert slot.arg
        options = [Option(n, opens=partial(self._pad, draft, digits + n)) for n in "1234567890"]
        if digits:
            options.append(Option("erase", opens=partial(self._pad, draft, digits[:-1])))
        if digits and slot.arg.takes(digits):
            options.append(self._option(draft.given(slot, digits), "done"))
        title = f"{draft.owned.verb.name}: {slot.arg.what}"
        line = so_far(draft)
        line = line.replace(MORE, digits + MORE, 1) if MORE in line else line + digits
        title = f"{title}: {digits}" if digits else title
        return Menu(title, tuple(options), line, True, self._picker(draft), repeats=True)

    def _picker(self, draft: Draft) -> Pick | None:
        on_board = self._kinds.intersection(draft.to_ask[0].kind.split())
        return partial(self._picked, draft) if on_board else None

    def _picked(self, draft: Draft, thing: Thing) -> Option | None:
        slot = draft.to_ask[0]
        for each in (thing, *thing.also):
            if takes(slot, each):
                return self._option(draft.given(slot, each.word), each.word)
        return None

    def _suggested(self, draft: Draft) -> Iterable[str]:
        slot, ruleset = draft.to_ask[0], draft.owned.ruleset
        assert slot.arg
        words = slot.arg.suggest(self._game.sheets[ruleset] if ruleset else self._engine.rulesets)
        return (word for word in words if word not in draft.args.get(slot.name, ()))

    def _finished(self, draft: Draft) -> Iterator[Draft]:
        if not draft.to_ask:
            yield draft
            return
        slot = draft.to_ask[0]
        assert slot.arg
        if slot.optional:
            yield from self._finished(draft.skipped())
        words = list(self._suggested(draft))
        if slot.arg.digits or slot.arg.naming or slot.arg.rest:
            # For whatever may be typed.
            words += islice(
                filter(slot.arg.takes, ("1", "0101") if slot.arg.digits else ("Someone",)), 1
            )
        for word in words:
            yield from self._finished(draft.given(slot._replace(repeats=False), word))

    def _outcome(self, draft: Draft) -> Hashable | Game | None:
        """What comes of the first way to finish the line that can be played now, if any can."""
        verb, ruleset = draft.owned
        ways = self._finished(draft)
        for way in islice(ways, TRIES):
            command = Command(verb.id, "", way.args, ruleset)
            if not self._engine.makes_entry(command):
                return way.line
            try:
                return self._engine.perform(self._game, command, Table(Answers(own_dice=True)))
            except Asks as asks:
                return asks.question.prompt
            except (Refused, Against):
                continue
        return next((way.line for way in ways), None)
