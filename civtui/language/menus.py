"""Making a line by picking: a thing, then a verb, then its other arguments.

All of it comes from the verbs' declarations. Whether something can be done now is found by trying.
"""

from collections.abc import Callable, Iterable
from functools import partial

from civtui.core.engine import Engine
from civtui.core.errors import Refused
from civtui.core.game import Game
from civtui.core.ruleset import SetUpStep
from civtui.core.thing import Thing
from civtui.core.verbs import Family, Setting, settings
from civtui.core.words import capitalised
from civtui.language.arguments import Arguments, Titles
from civtui.language.drafts import MORE, Draft, blank, drafts_on, is_seldom, takes, variations_of
from civtui.language.options import Menu, Option
from civtui.language.parser import Language, Owned
from civtui.language.trying import Trials

KEEP_SET_UP = "scenario save"
TURN = "TURN"  # the kind of thing that the turn is
FEW = 5  # things to do, which need not be sorted into likely and seldom


class Menus:
    def __init__(
        self,
        engine: Engine,
        language: Language,
        game: Game,
        focus: str | None,
        titles: Titles | None = None,
    ) -> None:
        self._engine, self._game, self._focus = engine, game, focus
        self._trials = Trials(engine, game)
        self._arguments = Arguments(self._trials, titles or {}, self._is_whole)
        self._language = language
        self._verbs = language.verbs((focus,) if focus else ())

    def for_thing(self, thing: Thing) -> Menu:
        """What is likely to be done to it now. The rest, and corrections, are one step further."""
        verbs = sorted(self._verbs, key=lambda owned: thing.kind == TURN and bool(owned.ruleset))
        drafts = [draft for owned in verbs for draft in drafts_on(owned, thing)]
        playable = self._playable(each for each in drafts if not each.owned.verb.corrects)
        seldom = _seldom_among(playable) if playable[FEW:] else []
        options = [self._arguments.option(each) for each in playable if each not in seldom]
        if seldom:
            options.append(
                Option(f"Less usual{MORE}", opens=partial(self._list, thing.title, seldom))
            )
        if corrections := [draft for draft in drafts if draft.owned.verb.corrects]:
            opens = partial(self._tried, f"Correct: {thing.title}", corrections)
            if not options and not thing.also:
                return opens()
            options.append(Option(f"Correct the sheet{MORE}", opens=opens))
        options += (
            Option(f"{other.title}{MORE}", opens=partial(self.for_thing, other))
            for other in thing.also
        )
        menu = Menu(thing.title, tuple(options), held=(thing,))
        if move := next(filter(self._is_a_move, drafts), None):
            pick = partial(self._second_click, thing, drafts, move)
            reach, foresee = self._arguments.reach(move), partial(self._foreseen, move)
            return menu._replace(pick=pick, reach=reach, foresee=foresee)
        return menu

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
        common = [o for o in self._verbs if not (o.ruleset or o.verb.id in ("next", "end"))]
        groups: dict[str, Callable[[], Menu]] = {
            "Set-up": self.set_up,
            "Corrections": partial(self._all, "Corrections", self._verbs, "correction"),
            "The game as a whole": partial(self._all, "The game", common, "play"),
        }
        return Menu(
            "Actions",
            (
                self.for_verb("next"),
                self.for_verb("end"),
                *self._all("", own, "play").options,
                *(Option(f"{name}{MORE}", opens=opens) for name, opens in groups.items()),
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
            SetUpStep("dice", "dice", {"app": "the app's", "mine": "ours"}[game.dice]),
        )
        variants = Menu("Variants", tuple(map(self._variant, settings(sheet.rules))))
        options = [*map(self._set_up_step, steps)]
        options.append(Option(f"variants{MORE}", opens=lambda: variants))
        if any(owned.verb.id == KEEP_SET_UP for owned in self._verbs):
            options.append(Option("keep this set-up", line=KEEP_SET_UP))
        return Menu("Set-up", tuple(options), buttons=True)

    def for_verb(self, id: str) -> Option:
        return self._arguments.option(self._draft(id))

    def for_any_of(self, title: str, ids: Iterable[str]) -> Menu:
        """What those verbs can do now. The forms of one verb share their first menu."""
        drafts = [self._draft(id) for id in ids]
        drafts = [each for each in drafts if self._trials.outcome(each) is not None] or drafts
        options = [*map(self._arguments.option, drafts)]
        menus = [option.opens() for option in options if option.opens]
        is_one_verb = len({draft.owned.verb.name for draft in drafts}) == 1
        firsts = {draft.to_ask[0].name for draft in drafts if draft.to_ask}
        if not (is_one_verb and len(menus) == len(options) == len(firsts)):
            return Menu(title, tuple(options))
        picks = (
            *(o for menu in menus[:-1] for o in menu.options if not o.draft),
            *menus[-1].options,
        )
        return menus[-1]._replace(options=picks)

    def _is_whole(self, line: str) -> bool:
        try:
            self._language.parse(line, self._game.in_play, (self._focus,) if self._focus else ())
        except Refused:
            return False
        return True

    def _is_a_move(self, draft: Draft) -> bool:
        verb = draft.owned.verb
        has_its_piece = verb.moves and verb.slots[0].name in draft.args
        return bool(has_its_piece and draft.to_ask and self._arguments.picker(draft))

    def _second_click(
        self, first: Thing, drafts: list[Draft], move: Draft, other: Thing
    ) -> Option | None:
        """A place moves the first there. A fire, say, lists what the first can do to it."""
        alike = other.kind == first.kind
        if first in (other, *other.also) or (alike and not other.also):
            return None
        is_a_place = takes(move.to_ask[0], other)
        verbs = ((draft, draft.owned.verb) for draft in drafts)
        playing = (d for d, verb in verbs if verb.is_direct or not (is_a_place or verb.corrects))
        both = self._playable(
            d.given(slot, other.word) for d in playing for slot in d.to_ask if takes(slot, other)
        )
        direct = [draft for draft in both if draft.owned.verb.is_direct]
        if direct[1:]:
            return Option(other.title, opens=partial(self._list, other.title, direct))
        if direct:
            return self._arguments.option(direct[0])
        move = self._far_enough(move, other)
        if is_a_place:
            return self._arguments.picked(move, other)
        places = [each for each in other.also if takes(move.to_ask[0], each)]
        there = self._playable(move.given(move.to_ask[0], each.word) for each in places[:1])
        if not (alike or both):
            return self._arguments.option(there[0]) if there else None
        if not both + there:
            return None
        menu = self._list(f"{first.title}  →  {other.title}", both + there)
        instead = Option(f"{other.title}{MORE}", opens=partial(self.for_thing, other))
        return Option(other.title, opens=lambda: menu._replace(options=(*menu.options, instead)))

    def _foreseen(self, move: Draft, other: Thing) -> tuple[str, list[Thing]]:
        (verb, ruleset), wanted = move.owned, move.to_ask[0]
        place = next((each for each in (other, *other.also) if takes(wanted, each)), None)
        if not (verb.foresees and ruleset and place):
            return "", []
        values = verb.values(move.given(wanted, place.word).args)
        told, way = verb.foresees(self._game.sheets[ruleset], *values)
        return told, [Thing(wanted.kind.split()[0], word) for word in way]

    def _far_enough(self, move: Draft, other: Thing) -> Draft:
        reach, verb = self._trials.reach(move), move.owned.verb
        places = [each.word for each in (other, *other.also) if takes(move.to_ask[0], each)]
        if reach is None or not verb.beyond or any(place in reach for place in places):
            return move
        further = self._draft(verb.beyond)
        return further.given(further.to_ask[0], *move.args[verb.slots[0].name])

    def _set_up_step(self, step: SetUpStep) -> Option:
        draft = self._draft(step.verb)
        label = f"{step.label}: {step.value}" if step.value else step.label
        if step.others:
            drafts = [draft, *map(self._draft, step.others)]
            return Option(f"{label}{MORE}", opens=partial(self._list, capitalised(label), drafts))
        return self._arguments.option(draft, f"{label}{MORE}" if draft.to_ask else label)

    def _variant(self, rule: Setting) -> Option:
        draft = self._draft(f"rule {rule.name}")
        return self._arguments.option(draft, rule.help)._replace(help=f"now {rule.value}")

    def _draft(self, id: str) -> Draft:
        return blank(next(owned for owned in self._verbs if owned.verb.id == id))

    def _all(self, title: str, verbs: Iterable[Owned], family: Family) -> Menu:
        drafts = [blank(owned) for owned in verbs if owned.verb.family == family]
        variations = [each for draft in drafts for each in variations_of(draft)]
        return self._list(title, sorted(drafts + variations, key=is_seldom))

    def _playable(self, drafts: Iterable[Draft]) -> list[Draft]:
        return [each for draft in drafts for each in self._trials.worthwhile(draft)]

    def _tried(self, title: str, drafts: list[Draft]) -> Menu:
        return self._list(title, self._playable(drafts))

    def _list(self, title: str, drafts: list[Draft]) -> Menu:
        return Menu(title, tuple(map(self._arguments.option, drafts)))


def _seldom_among(drafts: list[Draft]) -> list[Draft]:
    """A rare form of a usual verb is not, if the verb can be played in no other."""
    verbs = [draft.owned.verb for draft in drafts]
    firsts = [drafts[verbs.index(verb)] for verb in verbs if not verb.seldom]
    return [draft for draft in drafts if is_seldom(draft) and draft not in firsts]
