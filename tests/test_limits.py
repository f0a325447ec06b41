"""Each stated limit, at it and past it, in a process whose memory and processor time are capped."""

import json
import subprocess
import sys

import pytest

from tests.terminal import CIVTUI

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's caps")

BLOCK = [f"fire 1 at {chr(97 + index % 25)}{1 + index // 25}" for index in range(2000)]


def capped(*lines):
    def cap():
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (600 * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (120,) * 2)

    command = [*CIVTUI, "run", "-", "--keep-going", "--seed", "1", "--json"]
    script = "\n".join(lines).encode()
    done = subprocess.run(command, input=script, capture_output=True, preexec_fn=cap)
    assert done.returncode in (0, 1) and b"civtui failed" not in done.stdout, done.stderr[-500:]
    return [json.loads(line) for line in done.stdout.splitlines()[-2:]]


@pytest.mark.parametrize(
    ("setup", "at", "past"),
    [
        ([], "note " + "x" * 1995, "note " + "x" * 1996),
        ([], "roll 100d1000", "roll 101d6"),
        (["use civpop"], "crossfire 100", "crossfire 101"),
        (["use civpop"], "odds crossfire 6", "odds crossfire 11"),
        (
            ["use civpop", "deploy 1000 crowds", "deploy crowd"],
            "alert 1000 crowds",
            "alert 1001 crowds",
        ),
        (["use innocents", "civilians 2000"], "panic 1000", "panic 1001"),
        (["use innocents", "civilians 2000"], "odds panic 200", "odds panic 1001"),
        (["use evacuation", "set stands 1000"], "move 1000", "move 1001"),
        (["use refugees"], "town " + "x" * 60, "town " + "x" * 61),
        (["use refugees"], "town-count 1000", "town-count " + "9" * 1900),
    ],
    ids=lambda each: each[:20] if isinstance(each, str) else "",
)
def test_the_limit_is_played_and_one_more_is_refused(setup, at, past):
    assert [result["status"] for result in capped(*setup, at, past)] == ["ok", "refused"]


def test_spread_stops_at_two_thousand_patches_and_says_so():
    batches = (" ; ".join(BLOCK[start : start + 100]) for start in range(0, len(BLOCK), 100))
    phase, another = capped("use dispatch", *(f"carry-over {b}" for b in batches), "next", "fire 1")
    assert phase["game"]["dispatch"]["burning"] == 2000
    assert "Spread stops at 2,000 patches" in " ".join(phase["report"])
    assert another["status"] == "refused"
