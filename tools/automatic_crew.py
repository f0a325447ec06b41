"""Crews that play a call-out by giving orders, as a player does, each in its own way."""

from civtui.core import engine
from civtui.core.attempt import Attempt
from civtui.core.game import Game
from civtui.language.parser import Language
from civtui.play.open_game import ENGINE
from civtui.rules import RULESETS
from civtui.rules.dispatch.callout import orders, outcome

LANGUAGE = Language(RULESETS, engine.VERBS)
LONGEST = 40  # turns, after which a game is given up


def balanced(sheet, figure, vents=True):
    """Air for whoever chokes, the hose and one more on a large fire, and the rest to the rescue."""
    jobs = [each.order.job for each in sheet.people if each.order]
    reps = sum(fire.rep for fire in sheet.fires.values())
    wants_fighters = jobs.count("fight") < (2 if reps > 5 else 1) and figure.kind == "firefighter"
    if figure.hose:
        return "fight", "rescue"
    first = ("vent",) if vents and "vent" not in jobs else ()
    return *first, *(("fight",) if wants_fighters else ()), "rescue", "fight"


def ignores_smoke(sheet, figure):
    return balanced(sheet, figure, vents=False)


def only_rescues(_sheet, _figure):
    return ("rescue",)


def only_fights(sheet, _figure):
    """Until every fire is out, for otherwise it could never win."""
    return ("fight",) if sheet.fires else ("rescue",)


def idle(_sheet, _figure):
    return ()


CREWS = (balanced, only_rescues, only_fights, ignores_smoke, idle)


class CallOut:
    def __init__(self, level, kind, code, game=None, seed=None):
        self.game, self.seed, self.entries = game or Game(), seed or code, 0
        self.orders_given = 0
        if not game:
            self.enter("use dispatch")
            self.enter(f"callout {level} {kind} code {code}")

    @property
    def sheet(self):
        return self.game.sheets["dispatch"]

    def enter(self, line):
        self.entries += 1
        command = LANGUAGE.parse(line, self.game.in_play)
        self.game, _ = Attempt(ENGINE, self.seed, line, None).play(
            self.game, [command], self.entries
        )

    def play(self, crew, until=LONGEST):
        """Whether it was won. One that cannot be is played on only by the idle."""
        while not self.game.over and self.game.turn <= until:
            if outcome.is_hopeless(self.sheet) and crew is not idle:
                break
            for name in [each.name for each in orders.idle(self.sheet)]:
                figure = self.sheet.figure(name)
                choices = list(orders.likely_orders(self.sheet, figure))
                jobs = crew(self.sheet, figure)
                if wanted := [order for job in jobs for order in choices if order.job == job]:
                    self.enter(orders.line_for(figure, wanted[0]))
                    self.orders_given += 1
            self.enter("next")
        return self.game.over and outcome.met(self.sheet)
