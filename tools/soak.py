"""Kill civtui at random moments, and check that no step it showed is ever lost.

python -m tools.soak [KILLS]
"""

import sys
import tempfile
from pathlib import Path
from random import Random

from tests.kills import killed_at_random


def main(kills=1000):
    lost = steps = 0
    for seed in range(kills):
        with tempfile.TemporaryDirectory() as folder:
            shown, kept = killed_at_random(Random(seed), Path(folder))
        steps += len(shown)
        lost += kept[: len(shown)] != shown
    print(f"{kills} kills, {steps} steps shown, {lost} games lost a step.")
    return int(bool(lost))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
