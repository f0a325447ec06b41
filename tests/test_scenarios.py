"""Set-ups that are kept, passed on and begun from."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from civtui.play import scenarios
from civtui.play.session import Session
from civtui.play.start_screen import StartScreen
from tests.command import civtui
from tests.player import Player, begun
from tests.volume import examples
from tools.examples import NAMES

SHIPPED = sorted(scenarios.SHIPPED.glob("*.txt"))


def begin_from(library, name):
    result = StartScreen(library).play(f"scenario {name}")
    assert result.status == "ok", result.report.text
    return Player(session=Session(result.successor, library))


def test_each_rule_set_has_one_ready_to_play(library):
    in_play = [begin_from(library, path).session.game.in_play for path in SHIPPED]
    assert {name for names in in_play for name in names} >= set(NAMES)


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_set_up_is_kept_as_it_was_before_play(library, path):
    player = begin_from(library, path).ok('players Ann "Old Bob"', "dice mine")
    start = player.view
    player.ok("note it begins", "scenario save Club Night")
    again = begin_from(library, "club night")
    assert (again.view, again.session.game.players) == (start, ("Ann", "Old Bob"))
    assert again.session.game.dice == "mine"


def test_it_is_not_replaced_unasked_and_its_name_stays_in_the_folder(library):
    player = begun(library, "Game", "use refugees", "scenario save ../../Mine", "rule radiation on")
    assert (player("scenario save ../../mine"), player("n")) == ("asks", "ok")
    (kept,) = library.folder.parent.rglob("*.txt")
    assert kept.parent == library.folder / "scenarios" and "radiation" not in kept.read_text(
        "utf-8"
    )


def test_the_command_line_takes_a_name_or_a_file_as_people_save_it(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_bytes("\ufeff# Mine\r\n\r\n USE Refugees \r\nTruck 3 is a hovertruck\r\n".encode())
    civtui("new", "One", "--scenario", path)
    civtui("new", "Two", "--scenario", "coast road")
    assert [
        civtui("show", n, "--json").json["refugees"]["trucks"]["3"]["hover"] for n in ("One", "Two")
    ] == [True] * 2


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("export out.html", "line 3"),
        ("print", "cannot use export"),
        ("scenario save Other", "cannot use"),
        ("share", "cannot use"),
        ("undo", "cannot use"),
        ("hover 2; next", "cannot use next"),
        ("load 9", "line 3, “load 9”"),
        ("near 1 2", "still asks"),
        ("note " + "x" * 200_000, "too long"),
        ("note \udcff", "UTF-8"),
    ],
    ids=lambda text: ascii(text[:16]),
)
def test_a_bad_line_is_named_and_nothing_is_made(tmp_path, line, why):
    path = tmp_path / "bad.txt"
    path.write_text(f"use refugees\nhover 1\n{line}\n", "utf-8", errors="surrogateescape")
    assert why in civtui("new", "Game", "--scenario", path, status=1).err
    assert [each for each in tmp_path.rglob("*") if each.is_file()] == [path]


def test_an_unknown_name_is_refused_with_the_nearest():
    assert "Coast Road" in civtui("new", "Game", "--scenario", "cost road", status=1).err


def test_a_copy_is_found_by_its_own_file_whatever_the_case_of_its_ending(library):
    folder = library.folder / "scenarios"
    folder.mkdir(parents=True)
    (folder / "club.txt").write_text("# Club\nuse refugees\n")
    (folder / "Mine.TXT").write_text("# Club\nuse civpop\n")
    played = [begin_from(library, name).session.game.in_play for name in ("club", "mine")]
    assert played == [("refugees",), ("civpop",)]
    assert len({each.about for each in scenarios.catalogue(library.folder)[:2]}) == 2


@pytest.mark.parametrize(
    "lines",
    [
        "camp at 0101 / towns 0602 0501 0406 / town 0502 4",
        "camp at 0505 / towns 0501 0509 : 0509",
        "towns 0501 0509 0101 / camp at 0505 0509 / camp at 0301 0101 / town 0510 nearest",
        "town 06 nearest / towns 0501 0509 / camp at 0101 / town-count 7",
    ],
)
def test_a_map_is_kept_as_it_stands(library, lines):
    player = begun(library, "Game", "use refugees", *lines.split(" / "), "scenario save S")
    assert the_map(begin_from(library, "s")) == the_map(player)


def the_map(player):
    return [player[f"refugees.{key}"] for key in ("town_count", "nearest", "camps", "town_hexes")]


_HEXES = st.builds("{:02}{:02}".format, st.integers(0, 5), st.integers(0, 5))
_MAPPING = (
    "camp at {}",
    "towns {}",
    "towns {}",
    "town {} 3",
    "town {} nearest",
    "set hex {} clear",
)


@examples(60)
@given(st.lists(st.builds(str.format, st.sampled_from(_MAPPING), _HEXES), max_size=12))
def test_any_map_is_kept_as_it_stands(lines):
    player = Player("use refugees", "towns 0303")
    for line in lines:
        player(line)
        while pending := player.session.pending:
            player(pending.question.options[-1])
    again = Player(*scenarios.set_up(player.session.game))
    assert the_map(again)[1:] == the_map(player)[1:]
    assert the_map(again)[0] == the_map(player)[0] or not the_map(player)[0]


def test_it_says_what_it_leaves_out(library):
    player = begun(library, "Game", "use refugees", "towns 0505", "scenario save One")
    assert "nothing is left out" in player.said
    assert "waiting in 0505: 30" in player.ok("town 0505 4", "scenario save Two").said


def test_one_that_would_not_start_is_not_written(library, monkeypatch):
    monkeypatch.setattr(scenarios, "set_up", lambda _: ["use refugees", "unload 9"])
    player = begun(library, "Game", "use refugees")
    assert (player("scenario save S"), list(library.folder.rglob("*.txt"))) == ("refused", [])


def test_fires_keep_their_numbers(library):
    begun(library, "Game", "use dispatch", "fire 2; fire 3", "remove 1", "scenario save S")
    assert list(begin_from(library, "s")["dispatch.fires"]) == ["2"]
