"""Whole games by mouse alone and by arrows alone, and all that the menus offer."""

import re
from collections import deque
from random import Random

import pytest

from civtui.core.patterns import gaps
from civtui.core.thing import Thing
from civtui.language.drafts import blank, short_form
from civtui.language.menus import TURN
from civtui.play.controller import Controller
from civtui.play.session import LANGUAGE, Session
from civtui.rules import BLURBS
from civtui.ui.arrows import STEPS
from civtui.ui.drawing import DrawingView
from civtui.ui.panels import RosterView
from tests.hands import ACTIONS, GAMES, answer_to, things_on, way_to
from tests.player import Player
from tests.random_play import settled
from tests.screen import showing

each_rule_set = pytest.mark.parametrize("ruleset", GAMES)


class Mouse:
    def __init__(self, screen):
        self.screen, self.app = screen, screen.app

    async def touch(self, thing):
        if thing == ACTIONS:
            return await self.screen.click("actions…")
        view = next(view for view in self.app.stage.board.views if thing in view.things())
        place = (0, 0)
        if isinstance(view, RosterView):
            place = (0, view.row_of(thing))
        elif isinstance(view, DrawingView):
            place = view.places()[thing].offset + view.drawn.margin
        for _ in range(place[1] - view.size.height + 1):
            view.scroll_down(animate=False, immediate=True)  # as the wheel would
        await self.screen.settle()
        return await self._click(view.content_region.offset + place - view.scroll_offset)

    async def press(self, buttons, index):
        place = buttons.region_of(index).translate(buttons.virtual_region.offset)
        buttons.parent.scroll_to_region(place, animate=False, immediate=True)
        await self.screen.settle()
        await self._click(buttons.content_region.offset + buttons.region_of(index).offset)

    async def _click(self, offset):
        await self.screen.click_at(offset)


class Arrows:
    def __init__(self, screen):
        self.screen, self.board = screen, screen.app.stage.board

    async def touch(self, thing):
        if thing == ACTIONS:
            while not self.screen.app.menu.menu:
                await self.screen.press("down")
        else:
            await self.screen.press(*([] if self.board.pointed else ["down"]))
            await self.screen.press(*self._keys_to(thing), "enter")

    async def press(self, buttons, index):
        back, on = ("left", "right") if buttons.menu.buttons else ("up", "down")
        steps = index - (-1 if buttons.selected is None else buttons.selected)
        await self.screen.press(*[on if steps > 0 else back] * abs(steps), "enter")

    def _keys_to(self, thing):
        def place():
            return next((view, view.pointed) for view in self.board.views if view.pointed)

        def go(view, pointed):
            self.board.point_at(None)
            view.point_at(pointed)

        start = place()
        queue, found = deque([start]), {start: ()}
        while queue[0][1] != thing:
            here = queue.popleft()
            for key in STEPS:
                go(*here)
                if self.board.move(key) and place() not in found:
                    found[place()] = (*found[here], key)
                    queue.append(place())
        go(*start)
        return found[queue[0]]


@pytest.mark.parametrize("hand", [Mouse, Arrows])
@each_rule_set
async def test_a_whole_game_from_the_start_screen_to_the_verdict(library, ruleset, hand):
    async with showing(library) as screen:
        hand, app = hand(screen), screen.app

        def things():
            return [thing for view in app.stage.board.views for thing in view.things()]

        await hand.touch(next(each for each in things() if each.title == ruleset.capitalize()))
        for line in GAMES[ruleset]:
            entries = len(screen.session.log)
            thing, *picks = way_to(line, app.controller.snapshot(), things())
            await hand.touch(thing)
            for index in picks:
                await hand.press(app.menu.buttons, index)
            if app.controller.result.offers:  # to do something else first
                await hand.press(app.result.buttons, len(app.controller.result.choices) - 1)
            while screen.session.pending:
                buttons = (app.menu if app.menu.menu else app.result).buttons
                await hand.press(buttons, answer_to(screen.session.pending))
            assert [e.commands[0].line for e in screen.session.log[entries:]] == [line], screen.text
        assert screen.session.game.over


def snapshot_of(library, session):
    return Controller(library, session.save, None).snapshot()


def everything_in(option, depth=0):
    """A few options of each step, since they multiply."""
    yield option
    if option.opens and depth < 7:
        menu = option.opens()
        options = menu.options
        if menu.buttons and menu.title != "Set-up":
            options = options[-1:] if menu.repeats and len(options) > 10 else options[:2]
        for each in options:
            yield from everything_in(each, depth + 1)


@pytest.mark.parametrize("ruleset", BLURBS)
def test_every_verb_is_offered(library, ruleset):
    snapshot = snapshot_of(library, Session.demo(ruleset))
    offered = {option.short for option in everything_in(snapshot.on_actions)}
    verbs = LANGUAGE.verbs((ruleset,))
    assert [each.verb.id for each in verbs if short_form(blank(each)) not in offered] == []


@pytest.mark.parametrize("ruleset", BLURBS)
def test_a_verb_in_plain_words_drops_nothing_that_it_is_given(ruleset):
    for verb, _ in LANGUAGE.verbs((ruleset,)):
        names = {slot.name for slot in verb.slots if slot.arg or slot.optional}
        assert set(gaps(verb.does)) == names - {"LINES"}, verb.usage


@pytest.mark.parametrize("ruleset", BLURBS)
def test_no_button_speaks_in_short_forms(library, ruleset):
    snapshot = snapshot_of(library, Session.demo(ruleset))
    starts = [snapshot.on_actions, *map(snapshot.on, things_on(snapshot)[:12])]
    labels = {each.label for start in starts for each in everything_in(start, depth=4)}
    cryptic = r"\b(?!VIP)[A-Z]{3,}\b|^=|\b[0-9]+[eui]\b|leave it out|[{}|]"
    assert [label for label in labels if re.search(cryptic, label)] == []


@pytest.mark.parametrize("ruleset", BLURBS)
@pytest.mark.parametrize("random_lines", [0, 30])
def test_every_offer_parses(library, ruleset, random_lines):
    session = settled(Random(1), Player(session=Session.demo(ruleset)), random_lines).session
    snapshot = snapshot_of(library, session)
    kinds = {(thing.kind, bool(thing.also)): thing for thing in things_on(snapshot)}
    starts = [snapshot.on_actions, *map(snapshot.on, [*kinds.values(), Thing(TURN)])]
    lines = {each.line for start in starts for each in everything_in(start) if each.line}
    assert len(lines) > 30
    for line in lines:
        assert LANGUAGE.commands(line, (ruleset,))


COMMON = {
    "refugees": ("spill 2", "unload 3", "near 2", "attack 0610", "target 2", "next"),
    "dispatch": ("ext 1 Ann", "ext 2 Ann hose", "rescue Bob", "fire 2 at h3", "open kitchen"),
    "civpop": ("flip", "crossfire 3", "alert local", "trade Vega"),
    "innocents": ("kill 2", "evac 1", "panic 3", "spot 2", "surface Baker"),
    "evacuation": ("move 1", "evac 2u", "cap g1 1u", "kill 1u", "transfer g1", "escort 2"),
}


@pytest.mark.parametrize("ruleset", COMMON)
def test_a_common_action_takes_three_clicks_at_most(library, ruleset):
    snapshot = snapshot_of(library, Session.demo(ruleset))
    assert {
        line: len(way_to(line, snapshot))
        for line in COMMON[ruleset]
        if len(way_to(line, snapshot)) > 3
    } == {}


def test_a_click_on_a_firefighter_and_one_on_a_fire_offer_to_fight_it(library):
    lines = ("use dispatch", "fire 3 at c3", "firefighter Ann =4", "at Ann c4")
    snapshot = snapshot_of(library, Player(*lines).session)
    things = {thing[:2]: thing for thing in things_on(snapshot)}
    fire, ann = things["FIRE", "1"], next(each for each in things.values() if each.word == "Ann")
    offered = snapshot.on(ann).opens().pick(fire).opens().options
    assert [option.line for option in offered][:2] == ["ext 1 Ann", "ext 1 Ann hose"]
