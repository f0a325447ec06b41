"""A few looks. After a change that is meant, run with --snapshot-update and look at them."""

import pytest

from civtui.rules import BLURBS
from civtui.ui.app import Civtui
from tools.scenes import scene


@pytest.mark.parametrize("ruleset", BLURBS)
def test_pane(snap_compare, library, ruleset):
    app, play = scene(library, ruleset)
    assert snap_compare(app, terminal_size=(80, 24), run_before=play)


def test_wide_and_light(snap_compare, library):
    app, play = scene(library, "refugees", "light")
    assert snap_compare(app, terminal_size=(120, 36), run_before=play)


def test_start_screen(snap_compare, library):
    assert snap_compare(Civtui(library, None), terminal_size=(80, 24))
