"""Help, put together from the verbs' declarations and each rule set's reference."""

from collections.abc import Iterable, Iterator, Sequence

from civtui.core.errors import Refused
from civtui.core.grid import Grid, points
from civtui.core.ruleset import Reference
from civtui.core.verbs import Verb
from civtui.core.words import fold, nearest
from civtui.language.parser import Language, Names
from civtui.play.result import Reading

UNOFFICIAL = "civtui is unofficial: no author or publisher has endorsed it."
TYPING = points(
    "Playing",
    "Type what happens, in your own words. The log shows the short form, which is listed below.",
    "Ask, too: how many more can truck 2 take? What does a diamond do?",
    "Or click a truck, fire or figure for what it can do. ↓ and Enter do the same.",
    "Give your dice with the line, or leave them out and the app rolls. To be asked: my dice.",
    "A slip just now: undo. One further back: log, and pick the entry.",
    "next ends the turn, and end scores the game. export writes the battle report.",
    "share puts the game on phones. scenario save keeps its set-up for another evening.",
    "An outcome such as =pass stands in for dice. A last ! overrules a rule.",
    "Tab completes. Up recalls lines. PgUp and PgDn scroll. Esc goes back. Ctrl+Z undoes.",
)
ON_A_PHONE = points(
    "Playing",
    "Tap a truck, fire or figure for what it can do, or say what happens in the box.",
    "Ask, too: how many more can truck 2 take? What does a diamond do?",
    "The app rolls, unless you choose your own dice under Set-up.",
    "A slip just now: Undo. One further back: Log, and tap the entry.",
)


class Help:
    def __init__(
        self,
        language: Language,
        in_play: Names,
        focus: str | None,
        topics: Sequence[str],
        basics: Grid = TYPING,
    ) -> None:
        self._language = language
        self._rulesets = language.rulesets
        self._names = sorted(in_play, key=lambda name: name != focus)
        self._topics, self._basics = topics, basics

    def on(self, topic: str | None) -> Reading:
        wanted = fold(topic or "")
        references = [self._rulesets[name].reference for name in self._names]
        if wanted in self._rulesets.blurbs:
            ruleset = self._rulesets[wanted]
            reference = ruleset.reference
            verbs = verb_grid(f"{reference.title}: verbs", ruleset.verbs)
            return Reading(reference.title, [verbs, *reference.lookups, *_readings(reference)])
        if wanted in ("", "verbs"):
            return Reading("Help", list(self._overview()))
        if wanted in ("typing", "keys"):
            return Reading("Help", [self._basics])
        if wanted == "tables" and references:
            return Reading("Tables", [grid for each in references for grid in each.lookups])
        if wanted == "readings" and references:
            return Reading("Readings", [grid for each in references for grid in _readings(each)])
        if grids := list(self._search(wanted)):
            return Reading(f"Help: {wanted}", grids)
        if " " in wanted:
            return Reading("Help", list(self._overview()))
        vocabulary = self._language.vocabulary(tuple(self._names))
        close = nearest(wanted, [*self._topics, *self._rulesets.blurbs, *vocabulary])
        raise Refused(f"There is no help on “{topic}”.{close}", "Type help for it all.")

    def _overview(self) -> Iterator[Grid]:
        yield self._basics
        for name in self._names:
            ruleset = self._rulesets[name]
            playing = (verb for verb in ruleset.verbs if not verb.corrects)
            yield verb_grid(ruleset.reference.title, playing)
        yield points(
            "More help",
            "help tables, help readings, help set, help rule, help WORD, or help RULESET for all.",
        )
        yield verb_grid("In every game", self._language.common.values())
        blurbs = self._rulesets.blurbs
        yield Grid("Rule sets", tuple((f"use {name}", blurb) for name, blurb in blurbs.items()))

    def _search(self, wanted: str) -> Iterator[Grid]:
        rulesets = [self._rulesets[name] for name in self._names or self._rulesets.blurbs]
        families = {each.reference.title: list(each.verbs) for each in rulesets}
        families["In every game"] = list(self._language.common.values())
        for title, verbs in families.items():
            if found := [v for v in verbs if wanted in (v.word, v.name, *v.aliases)]:
                yield verb_grid(title, found)
        if wanted in self._topics:
            return
        for ruleset in rulesets:
            yield from (grid for grid in ruleset.reference.lookups if wanted in fold(grid.title))
            for grid in _readings(ruleset.reference):
                if rows := tuple(row for row in grid.rows if wanted in fold(str(row[0]))):
                    yield grid._replace(rows=rows)


def verb_grid(title: str, verbs: Iterable[Verb]) -> Grid:
    return Grid(
        title,
        tuple(
            (", ".join((verb.synopsis, *verb.aliases)), verb.help)
            for verb in sorted(verbs, key=lambda verb: verb.corrects)
        ),
    )


def _readings(reference: Reference) -> Iterator[Grid]:
    yield points(f"{reference.title}: our readings", *reference.readings)
    if reference.second_hand:
        yield points("From the parent game, second-hand", *reference.second_hand)
    if reference.house_rules:
        yield points("Our house rules", *reference.house_rules)
    yield points("Carried into a campaign's next game", reference.carries)
    yield points("Credit", f"{reference.credit}.", UNOFFICIAL)
