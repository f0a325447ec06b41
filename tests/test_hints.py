"""What is offered while a line is being typed."""

import pytest

from civtui.language.hints import Hinter
from civtui.play.open_game import ENGINE
from civtui.play.session import LANGUAGE
from tests.player import Player

GAME = Player(
    "use dispatch", "fire 2", "medic Pam", "use refugees", 'town "Old Mill" 4'
).session.game
HINTER = Hinter(LANGUAGE, GAME.sheets, ("refugees",), ENGINE.rulesets)


@pytest.mark.parametrize(
    ("line", "lines"),
    [
        ("unl", ["unload"]),
        ("UNL", ["unload"]),
        ("load ", ["load 1", "load 2", "load 3"]),
        ("load 1 o", ['load 1 "Old Mill"']),
        ('load 1 "old m', ['load 1 "Old Mill"']),
        ("use civ", ["use civpop"]),
        ("rule rad", ["rule radiation"]),
        ("rule radiation o", ["rule radiation on", "rule radiation off"]),
        ("set pam ge", ["set pam gear"]),
        ("fire 3 in k", ["fire 3 in kitchen"]),
        ("dispatch ven", ["dispatch vent"]),
        ("odds spi", ["odds spill"]),
        ("amend 12 treat ", ["amend 12 treat Pam"]),
        ("help read", ["help readings"]),
        ("zzz", []),
    ],
)
def test_completions(line, lines):
    hint = HINTER.hint(line)
    assert [hint.stem + choice for choice in hint.choices] == lines


@pytest.mark.parametrize(
    ("line", "usage"),
    [
        ("unl", "unload TRUCK"),
        ("near 2 3", "near TRUCK"),
        ("set truck 1 refugees ", "set truck TRUCK refugees COUNT"),
        ("amend ", "amend ENTRY LINE"),
        ("amend 3", "amend ENTRY LINE"),
        ("amend 3 spill", "spill TRUCK"),
    ],
)
def test_the_usage_shown(line, usage):
    assert HINTER.hint(line).verb.usage == usage
