"""A few looks. After a change that is meant, run with --snapshot-update and look at them."""

import pytest

from civtui.play.starting import begin
from civtui.ui.app import Civtui
from tests.screen import Screen
from tools.examples import NAMES, demo_lines


def demo(library, ruleset, *more):
    app = Civtui(library, library.keep(begin(NAMES[ruleset], [ruleset], seed=1)))

    async def play(pilot):
        await Screen(pilot).follow([*demo_lines(ruleset), *more])
        await Screen(pilot).until("Tables" if app.size.width > 80 else "Turn")

    return app, play


@pytest.mark.parametrize("ruleset", NAMES)
def test_board(snap_compare, library, ruleset):
    app, play = demo(library, ruleset)
    assert snap_compare(app, terminal_size=(80, 24), run_before=play)


def test_wide_and_light_with_a_question(snap_compare, library):
    app, play = demo(library, "refugees", "theme", "dice mine", "near 3")
    assert snap_compare(app, terminal_size=(120, 36), run_before=play)
