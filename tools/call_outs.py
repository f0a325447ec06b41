"""Measure how hard the call-outs are, and whether each way of playing matters.

python -m tools.call_outs [--first CODE] [--codes COUNT]    the tables in docs/call-outs.md
"""

import argparse
from multiprocessing import Pool
from statistics import mean

from civtui.rules.dispatch.callout import outcome
from civtui.rules.dispatch.callout.alarm import EMERGENCIES
from tools import automatic_crew as crews
from tools.automatic_crew import CallOut

EARLY = 3  # turns
PLAYED_ON = 10  # times, with fresh dice. If all end alike, the game had been decided


def wins(level, kind, codes, crew=crews.balanced):
    return mean(CallOut(level, kind, code).play(crew) for code in codes)


def idle_deaths(kind, codes):
    games = [CallOut("normal", kind, code) for code in codes]
    for game in games:
        game.play(crews.idle)
    people = [each for game in games for each in outcome.civilians(game.sheet)]
    return mean(each.dead for each in people)


def decided_early(kind, codes):
    def is_decided(code):
        start = CallOut("normal", kind, code)
        start.play(crews.balanced, until=EARLY)
        games = (CallOut("", "", code, start.game, f"{code}/{n}") for n in range(PLAYED_ON))
        first = next(games).play(crews.balanced)
        return all(game.play(crews.balanced) == first for game in games)

    return mean(map(is_decided, codes))


def pace(kind, codes):
    games = [CallOut("normal", kind, code) for code in codes]
    won = [game for game in games if game.play(crews.balanced)] or games
    turns = sum(game.game.turn_shown for game in won)
    return turns / len(won), sum(game.orders_given for game in won) / turns


def row(kind, codes):
    levels = [wins(level, kind, codes) for level in ("easy", "normal", "hard")]
    others = [wins("normal", kind, codes, crew) for crew in crews.CREWS[1:4]]
    few = codes[: len(codes) // 2]
    shares = (*levels, *others, idle_deaths(kind, few), decided_early(kind, few))
    cells = (kind, *(f"{each:.0%}" for each in shares), *(f"{n:.1f}" for n in pace(kind, few)))
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=5_001)
    parser.add_argument("--codes", type=int, default=100)
    options = parser.parse_args()
    codes = range(options.first, options.first + options.codes)
    with Pool() as pool:
        print(*pool.starmap(row, [(kind, codes) for kind in EMERGENCIES]), sep="\n")
