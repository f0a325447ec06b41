"""Where the lines, ticks and labels of a chart of people saved and lost go."""

from collections.abc import Sequence
from typing import NamedTuple

from civtui.core.game import Score

WIDTH, HEIGHT = 340, 200  # so that a phone shows its type at full size
LEFT, RIGHT, TOP, BOTTOM = 44, 328, 12, 156
TICKS = 5  # at most, besides zero


class Series(NamedTuple):
    name: str
    points: str  # as SVG has them
    last: int


class Plot(NamedTuple):
    series: tuple[Series, ...]
    across: tuple[tuple[float, int], ...]
    up: tuple[tuple[float, int], ...]
    box: tuple[int, ...] = (WIDTH, HEIGHT, LEFT, RIGHT, BOTTOM)


def plot(scores: Sequence[tuple[int, Score]]) -> Plot:
    first, last = scores[0][0], scores[-1][0]
    values = {
        "saved": [(step, score.saved) for step, score in scores],
        "lost": [(step, score.lost) for step, score in scores],
    }
    most = max(value for line in values.values() for _, value in line)
    interval = _interval(most, TICKS)
    top = max(1, -(-most // interval)) * interval

    def x(step: int) -> float:
        return round(LEFT + (step - first) / (last - first) * (RIGHT - LEFT), 1)

    def y(value: int) -> float:
        return round(BOTTOM - value / top * (BOTTOM - TOP), 1)

    every = _interval(last - first, 8)
    return Plot(
        tuple(
            Series(name, " ".join(f"{x(s)},{y(v)}" for s, v in line), line[-1][1])
            for name, line in values.items()
        ),
        tuple((x(step), step) for step in range(first + 1, last + 1) if step % every == 0),
        tuple((y(value), value) for value in range(0, top + 1, interval)),
    )


def _interval(span: int, ticks: int) -> int:
    round_numbers = (int(digit * 10**power) for power in range(12) for digit in (1, 2, 5))
    return next(each for each in round_numbers if each * ticks >= span)
