"""The folder of games, as the start screen works it: names, the bin and backups."""

import pytest

from civtui.language.hints import Hinter
from civtui.play.session import Session
from civtui.play.start_screen import StartScreen
from tests.folders import closed, names, play
from tests.player import Player, begun, reopened

ODD_NAMES = [
    'A/B: "C"',
    "..",
    "../up",
    "CON",
    "nul.txt",
    "Café",
    "Cafe",
    "北",
    "南",
    "a b",
    "a-b",
    "*",
]


def test_odd_names_stay_in_the_folder_and_apart(library):
    for name in ODD_NAMES:
        closed(library, name, f"note {name}")
    assert names(library) == sorted(ODD_NAMES)
    for name in ODD_NAMES:
        path = library.need(name).path
        assert path.parent == library.folder
        assert path.stem.isascii() and path.stem.replace("-", "").isalnum()
        assert library.look(path)[0].history.log[-1].text == f"note {name}"


def test_a_name_that_differs_only_in_case_is_the_same_game(library):
    closed(library, "Halden Bridge")
    assert "already a game" in StartScreen(library).play("new HALDEN  bridge").report.orders[0]
    assert play(StartScreen(library), "halden bridge").successor.summary.name == "Halden Bridge"


@pytest.mark.parametrize(
    ("line", "name", "rulesets"),
    [
        ("new Halden Bridge refugees", "Halden Bridge", ("refugees",)),
        ('new "Old dispatch" dispatch CIVPOP', "Old dispatch", ("dispatch", "civpop")),
        ("civpop", "Civpop ", ("civpop",)),
        ("use innocents", "Innocents ", ("innocents",)),
        ("new", "Game ", ()),
    ],
)
def test_beginning_a_game_asks_nothing(library, line, name, rulesets):
    save = play(StartScreen(library), line).successor
    assert save.summary.name.startswith(name)
    assert save.game.in_play == rulesets


def test_renaming_keeps_the_game_and_overwrites_no_other(library):
    closed(library, "Other")
    player = begun(library, "Old", "use refugees", "town a 4", "rename New", "load 1 a")
    assert player("rename other") == "refused"
    assert (names(library), reopened(player)["refugees.aboard"]) == (["New", "Other"], 20)


def test_a_deleted_game_comes_back_from_the_bin_beside_its_namesake(library):
    closed(library, "Game", "town a 4")
    play(StartScreen(library), "delete game")
    assert names(library) == []
    closed(library, "Game")
    play(StartScreen(library), "bin", "restore 1")
    assert names(library) == ["Game", "Game (restored)"]
    session = Session(play(StartScreen(library), "open Game (restored)").successor)
    assert Player(session=session)["refugees.waiting"] == 30


def test_a_game_open_elsewhere_is_not_deleted(library):
    player = begun(library, "Game")
    assert StartScreen(library).play("delete Game").status == "refused"
    assert names(library) == [player.session.save.summary.name]


def test_one_damaged_file_never_hides_the_others(library):
    closed(library, "Sound")
    (library.folder / "empty.jsonl").touch()
    (library.folder / "junk.jsonl").write_bytes(b"\xff\0junk\n" * 9)
    (library.folder / "folder.jsonl").mkdir()
    assert names(library) == ["Sound"]
    assert len(library.catalogue()[1]) == 3


def test_games_are_grouped_by_campaign_with_the_latest_first(library):
    first = begun(library, "First", "use civpop")
    closed(library, "Lone")
    first.ok("next-game Second")
    assert [card.summary.name for card in StartScreen(library).listed] == [
        "Second",
        "First",
        "Lone",
    ]


def test_a_mistyped_rule_set_makes_no_game_unless_it_is_quoted(library):
    assert "evacuation?" in StartScreen(library).play("new Typo evacuaton").report.orders[0]
    play(StartScreen(library), 'new "Typo evacuaton"')
    assert names(library) == ["Typo evacuaton"]


def test_a_name_typed_without_its_accents_finds_the_game(library):
    closed(library, "Łódź")
    assert play(StartScreen(library), "open lodz").successor.summary.name == "Łódź"


def test_a_name_typed_without_its_accents_is_found_in_the_log_and_completed():
    player = Player("use dispatch", "medic Zoë", "medic Pam", "log zoe")
    assert [entry.number for entry in player.result.page.entries] == [2]
    hinter = Hinter(player.session.language, player.session.game.sheets)
    assert hinter.hint("approach zoe").choices == ("Zoë",)
