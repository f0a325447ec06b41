"""A simple crew that plays a call-out through the engine, by the same verbs and rules as anybody.

It never overrules, takes every test that falls due, and gives each figure one action a turn.
It does not plan: each of the crew takes the nearest job that nobody else has taken, or
failing that goes to help.
"""

from civtui.core.answers import Answers
from civtui.core.command import Command
from civtui.core.engine import Engine
from civtui.core.errors import Against, Refused
from civtui.core.game import Game
from civtui.core.table import Table
from civtui.rules import RULESETS
from civtui.rules.dispatch.callout.reach import alongside, in_reach
from civtui.rules.dispatch.callout.tests import tests_due
from civtui.rules.dispatch.lists import STABILISERS
from civtui.rules.dispatch.plan.walls import walls_of
from civtui.rules.dispatch.squares import apart, spell

ENGINE = Engine(RULESETS)
CLOSE = 2  # squares: a fire this near to somebody, or to a guarded room, is fought first


class IdleCrew:
    """It takes the tests, and does nothing else."""

    def __init__(self, level, kind, code, seed=0):
        self.game, self.played = Game(), []
        self._seed = f"{seed}/{level}/{kind}/{code}"
        self.do("use", RULESET="dispatch")
        self.do("callout", KIND=kind, N=code, **{"easy|normal|hard": level})

    @property
    def sheet(self):
        return self.game.sheets["dispatch"]

    def do(self, verb, **args):
        """Whether the rules allowed it."""
        ruleset = None if verb in ("use", "next") else "dispatch"
        command = Command(verb, "", {slot: (str(word),) for slot, word in args.items()}, ruleset)
        table = Table(Answers(f"{self._seed}/{len(self.played)}"))
        try:
            self.game = ENGINE.perform(self.game, command, table)
        except (Refused, Against):
            return False
        self.played.append((command, table.report()))
        if not self.game.over and tests_due(self.sheet):
            self.do("tests")
        return True

    def play(self):
        """To the verdict. Whether the objective was met."""
        while not self.game.over:
            self.take_turn()
            self.do("next")
        return self.game.verdicts["dispatch"].winner == "crew"

    def take_turn(self):
        pass


class AutomaticCrew(IdleCrew):
    def take_turn(self):
        self._claimed = set()
        crew = [figure for figure in self.sheet.people if figure.crew]
        for figure in sorted(crew, key=lambda each: not each.hose):
            if self.sheet.figure(figure.name).status == "ok":
                self._work(figure.name)
        for figure in crew:
            self._use_spare_action(figure.name)
        while self.do("usher"):
            pass

    def _work(self, name):
        figure = self.sheet.figure(name)
        if not self.sheet.carried_by(figure):
            fire, casualty = self._fire_for(figure), self._casualty_for(figure)
            if fire and (not casualty or self._fights_first(figure)):
                self._fight(name, fire)
            elif casualty:
                self._help(name, casualty)
        if self.sheet.carried_by(self.sheet.figure(name)):
            self._go(name, "safety")

    def _fights_first(self, figure):
        """The hose always does. Where every fire must go out, so do all the firefighters."""
        return figure.hose or (self.sheet.objective.douse and figure.kind == "firefighter")

    def _fire_for(self, figure):
        sheet, walls = self.sheet, walls_of(self.sheet)
        if sheet.objective.douse:
            return self._worst(figure, list(sheet.fires))
        precious = [each.square for each in sheet.people if each.square and not each.crew]
        if sheet.objective.guard:
            precious += [beyond for _, beyond in walls.doors_of(sheet.objective.guard)]
        threats = [
            number
            for square, number in sheet.burning_squares.items()
            if any(apart(square, each) <= CLOSE and walls.clear(square, each) for each in precious)
        ]
        return self._worst(figure, threats)

    def _worst(self, figure, numbers):
        def urgency(number):
            fire = self.sheet.fires[number]
            return (
                fire.fallen == 2,
                not (fire.room and fire.room == self.sheet.objective.guard),
                apart(figure.square, (fire.x, fire.y)) - fire.rep,
            )

        return min(numbers, key=urgency, default=None)

    def _casualty_for(self, figure):
        def order(other):
            distance = apart(figure.square, other.square or figure.square)
            return not other.dead, other.name in self._claimed, distance

        needy = [each for each in self.sheet.people if self._can_help(figure, each)]
        nearest = min(needy, key=order, default=None)
        return nearest and nearest.name

    def _can_help(self, figure, other):
        if other.status == "obviously-dead":
            return figure.role in STABILISERS
        if other.dead or other.carrier or self.sheet.in_safety(other):
            return False
        if other.crew:
            return not other.better_than("out")
        if other.pinned:
            return figure.kind == "firefighter"
        return not (other.can_act and other.rescuer)

    def _fight(self, name, number):
        fire = self.sheet.fires[number]
        self._go(name, fire.square)
        self._act(name, "ext", FIRE=number, WHO=name)

    def _help(self, name, casualty):
        self._claimed.add(casualty)
        if square := self.sheet.figure(casualty).square:
            self._go(name, spell(*square))
        other = self.sheet.figure(casualty)
        if other.dead:
            self._act(name, "treat", MEDIC=name, WHO=casualty)
        elif other.pinned:
            self._act(name, "cut", RESCUER=name, WHO=casualty)
        elif not other.can_walk:
            self._act(name, "carry", RESCUER=name, WHO=casualty)
        elif not other.can_act:
            self._act(name, "rally", RESCUER=name, WHO=casualty)

    def _use_spare_action(self, name):
        """On whatever has come within reach since it moved."""
        figure, sheet = self.sheet.figure(name), self.sheet
        if figure.acted or figure.status != "ok" or sheet.carried_by(figure):
            return
        for other in sheet.people:
            if other.square and alongside(sheet, figure, other) and self._can_help(figure, other):
                self._help(name, other.name)
        near = [number for number, fire in sheet.patches if in_reach(sheet, figure, fire)]
        if number := self._worst(figure, near):
            self._act(name, "ext", FIRE=number, WHO=name)
        if self.sheet.carried_by(figure):
            self._go(name, "safety")

    def _go(self, name, place):
        """Again and again, since a move pauses for an approach test."""
        while self.do("at", WHO=name, PLACE=place):
            pass

    def _act(self, name, verb, **args):
        figure = self.sheet.figure(name)
        if figure.status == "ok" and not figure.acted:
            self.do(verb, **args)
