"""Measure how hard the call-outs are, and what time each level should allow.

python -m tools.call_outs                    the table in docs/call-outs.md
python -m tools.call_outs --tune --first 1   the `time` that would hit each level's target
"""

import argparse
from statistics import mean

from attrs import evolve

from civtui.core.game import Sheets
from civtui.rules.dispatch.callout import outcome
from civtui.rules.dispatch.callout.alarm import EMERGENCIES, LEVELS
from civtui.rules.dispatch.callout.emergencies import extra_time
from tools.automatic_crew import AutomaticCrew, IdleCrew

TARGETS = dict(zip(LEVELS, (0.85, 0.55, 0.25), strict=True))
UNHURRIED = 14  # turns


def measure(level, kind, codes):
    crews = [AutomaticCrew(level, kind, code) for code in codes]
    limit = mean(crew.sheet.objective.last_turn for crew in crews)
    met = mean(crew.play() for crew in crews)
    idle = sum(IdleCrew(level, kind, code).play() for code in codes)
    return f"{met:.0%} | {idle} | {limit:.1f}"


def time_needed(level, kind, code):
    """The least `time` with which the crew would have met the objective, or None."""
    crew = AutomaticCrew(level, kind, code)
    extra = extra_time(crew.sheet)
    sheet = evolve(crew.sheet, objective=evolve(crew.sheet.objective, last_turn=UNHURRIED))
    crew.game = evolve(crew.game, sheets=Sheets({"dispatch": sheet}))
    while not crew.game.over:
        crew.take_turn()
        turn = crew.game.turn
        crew.do("next")
        if outcome.met(crew.sheet):
            return 10 * turn - extra
    return None


def tune(level, kind, codes):
    needed = sorted(filter(None, (time_needed(level, kind, code) for code in codes)))
    rates = {time: sum(each <= time for each in needed) / len(codes) for time in range(20, 140)}
    time = min(rates, key=lambda time: abs(rates[time] - TARGETS[level]))
    return f"{time} | {rates[time]:.0%} | {len(needed) / len(codes):.0%}"


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--first", type=int, default=5001, help="code")
    parser.add_argument("--codes", type=int, default=400, help="for each kind and level")
    parser.add_argument("--kinds", nargs="+", choices=EMERGENCIES, default=EMERGENCIES)
    parser.add_argument("--tune", action="store_true")
    options = parser.parse_args()
    codes = range(options.first, options.first + options.codes)
    if options.tune:
        print(f"| Kind | Level | Time | Met | Met within {UNHURRIED} turns |")
    else:
        print("| Kind | Level | Automatic crew wins | Idle crew wins | Mean turn limit |")
    print("| --- | --- | --- | --- | --- |")
    for kind in options.kinds:
        for level in LEVELS:
            figures = (tune if options.tune else measure)(level, kind, codes)
            print(f"| {kind} | {level} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
