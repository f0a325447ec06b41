"""The scripts in games/, whose comments say what the line above them should do.

#! STATUS    #= PATH VALUE    #- PATH (absent)    #@ NAME (the same view wherever it is given)
#~ TEXT (in the report)    #< N (its greatest length)    #% PATH VALUE CHANCE (of an odds line)
"""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from tests.player import begun, field, reopened

GAMES = sorted(Path(__file__).with_name("games").glob("*.game"))


def steps(path):
    found = []
    for line in path.read_text("utf-8").splitlines():
        if line[:1] == "#" and line[1:2] in tuple("!=-@~<%"):
            found[-1][1].append((line[1], line[2:].strip()))
        elif line.strip() and not line.startswith("#"):
            found.append((line, []))
    return found


def value(text):
    try:
        return json.loads(text)
    except ValueError:
        return text


@pytest.mark.parametrize("restarting", [False, True], ids=["in one sitting", "restarting"])
@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_game(path, restarting, library):
    player, marks = begun(library, "Game"), {}
    for line, checks in steps(path):
        before, status = player.view, player(line)
        assert status == dict(checks).get("!", "ok"), f"{line}: {player.said}"
        view = json.loads(json.dumps(player.view))
        assert status == "ok" or player.view == before
        for kind, text in checks:
            where, _, expected = text.partition(" ")
            if kind == "=":
                assert field(view, where) == value(expected), line
            elif kind == "-":
                parent, _, key = where.rpartition(".")
                assert key not in (field(view, parent) if parent else view), line
            elif kind == "@":
                assert marks.setdefault(text, view) == view, line
            elif kind == "~":
                page = player.result.page
                assert text.lower() in player.said + str(page and list(page.grids)).lower(), line
            elif kind == "<":
                assert len(player.said) <= int(text), line
            elif kind == "%":
                expected, _, chance = expected.rpartition(" ")
                assert chance_of(player, where, value(expected)) == Fraction(chance), line
        if restarting and not (player.session.pending and not player.session.save.pending):
            player = reopened(player)


def chance_of(player, where, expected):
    def gives(view):
        try:
            return field(view, where) == expected
        except KeyError:
            return False

    outcomes = player.result.odds.views(player.session.engine)
    assert sum(Fraction(each["chance"]) for each in outcomes) == 1
    return sum(Fraction(each["chance"]) for each in outcomes if gives(each["game"]))
