"""How well `auto` drives: against the best that can be done, and against the obvious way.

python -m tools.drivers [FIRST_SEED]
"""

import sys
from functools import cache
from random import Random

from attrs import evolve

from civtui.play.session import Session
from civtui.rules.refugees import movement
from civtui.rules.refugees.sheet import Truck
from tools.random_maps import LAYOUT, random_map

UNTUNED = 10_000  # `auto` was tuned on seeds under 200
SMALL_MAPS, LARGE_MAPS = 100, 40
SEATS = 20
ENDINGS = range(8, 17)  # of a game on a small map


class Table:
    def __init__(self, seed, lines):
        self.session = Session.in_memory("refugees", seed=seed)
        self.play(*lines)

    @property
    def sheet(self):
        return self.session.game.sheets["refugees"]

    def play(self, *lines):
        for line in lines:
            result = self.session.play(line)
            assert result.status == "ok", (line, result.report.text)


def auto(table):
    table.play("auto")


def nearest_town(table):
    """Each truck makes for the nearest town that may have people, and home with any load."""
    for number in table.sheet.running:
        sheet = table.sheet
        truck, waiting = sheet.trucks[number], [t.name for t in sheet.towns.values() if t.waiting]
        goals = sheet.camps if truck.refugees else (*waiting, *sheet.unentered)
        if not truck.can_move:
            continue
        if truck.hex in goals:
            table.play(f"{'unload' if truck.refugees else 'load'} {number}")
        elif route := movement.route_to(sheet, truck, *goals):
            table.play(f"drive {number} {route[-1].hex}")


def exhaustive_best(sheet, endings):
    """The most that one plan saves, summed over the turns on which the game may end.

    It passes every roll.
    """
    turns = max(endings)
    (camp,), towns = sheet.camps, [town.name for town in sheet.towns.values() if town.waiting]

    @cache
    def drives(start, is_loaded):
        """Turn by turn, with none of the route finder's short cuts."""
        truck, taken, edge = Truck(refugees=int(is_loaded)), {start: 0}, [start]
        for turn in range(1, turns + 1):
            reached = {h for hex in edge for h in movement.reach(sheet, evolve(truck, hex=hex))}
            edge = reached - taken.keys()
            taken |= dict.fromkeys(edge, turn)
        return lambda hex: taken.get(hex, turns + 1)

    @cache
    def best(trucks, waiting):
        """Each truck is the turns that it has used, its hex and its load."""
        if not trucks:
            return 0
        (used, hex, load), *others = trucks
        saved = [best(tuple(others), waiting)]
        if load and (home := used + drives(hex, True)(camp)) <= turns:
            in_time = sum(home <= last for last in endings)
            saved.append(
                load * in_time + best(tuple(sorted([*others, (home + 1, camp, 0)])), waiting)
            )
        for index, town in enumerate(towns):
            loaded = used + drives(hex, bool(load))(town) + 1
            if loaded + drives(town, True)(camp) <= turns:
                for count in range(10, min(SEATS - load, waiting[index]) + 1, 10):
                    left = (*waiting[:index], waiting[index] - count, *waiting[index + 1 :])
                    saved.append(best(tuple(sorted([*others, (loaded, town, load + count)])), left))
        return max(saved)

    return best(((0, camp, 0),) * len(sheet.trucks), tuple(sheet.towns[t].waiting for t in towns))


def played(driver, seed, lines, turns, under_fire=False):
    """The same seed gives each driver the same towns and the same battle."""
    table, random = Table(seed, lines), Random(seed)
    people = {hex: random.randint(1, 6) for hex in table.sheet.unentered}
    front = random.choice(table.sheet.town_hexes)
    for _ in range(turns):
        front = random.choice([h for h in LAYOUT.neighbours(front) if table.sheet.ground.holds(h)])
        for hex in random.sample(LAYOUT.neighbours(front), 2) if under_fire else ():
            table.play(f"attack {hex}")
        driver(table)
        for hex in people.keys() & table.sheet.towns.keys():
            table.play(f"set town {hex} {10 * (people.pop(hex) - 1)}")
        table.play("next")
    return table.sheet


def against_the_best(first):
    told, untold, told_best, untold_best, hindsight = 0, 0, 0, 0, 0
    for seed in range(first, first + SMALL_MAPS):
        random, lines = Random(seed), random_map(seed, 10, 10, 5, off_road=0)
        hexes = Table(seed, lines).sheet.unentered
        table = Table(seed, lines := [*lines, *(f"town {h} {random.randint(2, 6)}" for h in hexes)])
        last = random.choice(ENDINGS)
        told += played(auto, seed, [*lines, f"rule last-turn {last}"], last).rescued
        told_best += exhaustive_best(table.sheet, [last])
        untold_best += exhaustive_best(table.sheet, ENDINGS)
        for turn in range(1, max(ENDINGS) + 1):
            table.play("auto", "next")
            untold += table.sheet.rescued if turn in ENDINGS else 0
            hindsight += table.sheet.rescued if turn == last else 0
    yield "Who knows the last turn", "`auto` saves, of the best"
    yield "both", f"{told / told_best:.1%}"
    yield "neither", f"{untold / untold_best:.1%}"
    yield "only the search", f"{hindsight / told_best:.1%}"


def against_the_nearest(first):
    yield "Maps", "Enemy fire", "`auto` saves (dead)", "Nearest town saves (dead)", "Gain"
    for columns, rows, towns, turns in ((15, 22, 9, 20), (30, 44, 24, 30)):
        for under_fire in (False, True):
            saved, dead = {}, {}
            for driver in (auto, nearest_town):
                sheets = [
                    played(driver, seed, random_map(seed, columns, rows, towns), turns, under_fire)
                    for seed in range(first, first + LARGE_MAPS)
                ]
                saved[driver] = sum(sheet.rescued for sheet in sheets) / LARGE_MAPS
                dead[driver] = sum(sheet.dead + sheet.crew_dead for sheet in sheets) / LARGE_MAPS
            yield (
                f"{LARGE_MAPS}, {columns} by {rows}, {turns} turns",
                "yes" if under_fire else "no",
                *(f"{saved[each]:.0f} ({dead[each]:.0f})" for each in saved),
                f"{saved[auto] / saved[nearest_town] - 1:+.0%}",
            )


if __name__ == "__main__":
    for part in (against_the_best, against_the_nearest):
        for row in part(int(sys.argv[1]) if sys.argv[1:] else UNTUNED):
            print(f"| {' | '.join(map(str, row))} |", flush=True)
