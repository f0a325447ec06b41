"""Set-ups that are kept, passed on and begun from."""

import pytest

from civtui.play import scenarios
from civtui.play.session import Session
from civtui.play.start_screen import StartScreen
from tests.command import civtui
from tests.player import Player, begun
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
