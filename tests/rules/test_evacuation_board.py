from itertools import product

import pytest

from civtui.board import board
from civtui.board.evacuation import Signpost
from civtui.board.panels import Roster, Scene, Tally, panels
from civtui.drawings.signpost import draw
from civtui.language.menus import Menus
from civtui.play.open_game import ENGINE
from civtui.play.session import LANGUAGE
from civtui.rules.evacuation import RULESET
from civtui.web.rendering import render
from tests.rules.clicks import by_name
from tests.rules.test_evacuation import DEMO, Evacuation

STATES = (
    "",
    "; ".join(DEMO),
    "move 1 1",
    "move 3 1 2 6",
    "move",
    "escort 30",
    "escort 30; evac 3",
    "rule stands 1000; rule civilian-speed 99; move 789",
    "kill 9; end 0",
    "evac 9; end 0",
    "end 0",
)


def panels_of(player, full=False):
    game = player.session.game
    scene = Scene(game.turn_shown, game.verdicts.get("evacuation"), full=full)
    return list(panels(board("evacuation", player.sheet, scene)))


def text_of(player, full=False):
    return repr([grid for panel in panels_of(player, full) for grid in panel.grids()])


def drawn(player, width=46, height=6):
    picture = draw(panels_of(player)[0], width, height)
    return ["".join(patch.text for patch in row) for row in picture]


def things_of(player):
    for panel in panels_of(player):
        if isinstance(panel, Signpost):
            yield from (button.thing for _, buttons in panel.buttons for button in buttons)
        elif isinstance(panel, Tally):
            yield panel.thing
        elif isinstance(panel, Roster):
            yield from (row.thing for row in panel.rows)


def menus_of(player):
    return Menus(ENGINE, LANGUAGE, player.session.game, "evacuation")


def click(player, title, *labels):
    thing = next(thing for thing in things_of(player) if thing.title == title)
    option = menus_of(player).on(thing)
    for label in labels:
        option = by_name(option.opens())[label]
    return player.ok(option.line)


@pytest.mark.parametrize(
    ("state", "words"),
    [
        ("", "Turn 1 of 6 (30 left)"),
        ("next", "Turn 2 of 6: arrivals"),
        ("set turn 6", "Turn 6: the last"),
        ("move 11", "(19 left)"),
        ("move 2 1 6; kill", '2nd: 6" toward the human baseline'),
        ("explode g1", "exploded"),
        ("cap g2 2; cap g2 1i", "2 civilians, 1 infantry"),
        ("cap h 3i", "('Inf. taken', '3')"),
        ("lost 2 cars", "4 of 6"),
        ("lost martian 4", "broken: 4 lost"),
        ("kill; end 0", "Martians win, 1 to 0"),
    ],
)
def test_the_board_shows(state, words):
    assert words in text_of(Evacuation(state))


def test_the_best_case_is_only_on_the_full_sheet_of_a_game_in_play():
    player = Evacuation("cap h 15")
    assert "15 VP: a draw at best" in text_of(player, full=True)
    assert "at best" not in text_of(player) + text_of(player.ok("end 0"), full=True)


def test_the_board_keeps_its_shape():
    assert len({tuple(p.kind for p in panels_of(Evacuation(state))) for state in STATES}) == 1


def test_a_move_is_drawn_with_its_distance_and_where_it_goes():
    lines = [line.strip() for line in drawn(Evacuation("move 1 6"))]
    assert 'H O M E   6 "' in lines
    assert '6" toward the human baseline' in lines


def test_the_score_takes_the_place_of_the_last_stands_move_once_play_goes_on():
    player = Evacuation("set escorted 29")
    for line, word in (("move 1 6", "HOME"), ("kill 2e", "0-2")):
        before = player.sheet
        signpost, *_ = panels(board("evacuation", player.ok(line).sheet, Scene(before=before)))
        assert [sign.word for sign in signpost.signs] == [word]


def test_initials_are_explained():
    assert "H = human edge" in "".join(drawn(Evacuation("move 18" + " 6 1" * 9), height=5))


def test_last_turns_roll_is_not_left_up():
    assert "baseline" not in "".join(drawn(Evacuation("move 1 6; next")))


@pytest.mark.parametrize("state", STATES)
def test_the_signpost_fills_its_panel_and_never_runs_over_the_side(state):
    player = Evacuation(state)
    for width, height in product((30, 46, 48, 90), (2, 4, 6, 17, 31)):
        lines = drawn(player, width, height)
        assert len(lines) >= height and max(map(len, lines)) <= width


def test_one_click_moves_a_stand_or_a_few():
    player = click(Evacuation(), "I rolled a 6")
    assert player.has("moves", "to_roll") == [["home"], 29]
    assert click(player, "Roll for one stand").has("to_roll") == [28]
    assert click(player, "Roll for a few stands").has("to_roll") == [25]
    assert click(player, "Roll for all the rest").has("to_roll") == [0]


@pytest.mark.parametrize(
    ("clicks", "path", "value"),
    [
        (("Civilians", "evac STANDS", "2e"), "evacuated", 2),
        (("Civilians", "kill STANDS", "1u"), "killed", 1),
        (("Civilians", "escort N by UNIT", "3"), "escorted", 7),
        (("Gatherer g2", "cap g2 CAPTIVES", "1i"), "held.g2.infantry", 1),
        (("Gatherer g1", "transfer g1"), "harvested.civilians", 2),
        (("Harvester h", "explode h"), "tripods.h", "exploded"),
        (("Armored cars", "lost armored-car"), "armies.human.armored-car", 5),
    ],
)
def test_a_common_action_takes_three_clicks_at_most(clicks, path, value):
    assert click(Evacuation("cap g1 2; escort 4"), *clicks).has(path) == [value]


def test_every_verb_is_offered_on_something():
    player = Evacuation("cap g1 2; unit Reds infantry; escort 4; lost human; mark g1 x")
    offered = set()
    for game in (player, Evacuation("end 0")):
        options = [menus_of(game).on(thing) for thing in things_of(game)]
        while options:
            option = options.pop()
            if option.line:
                offered.add(LANGUAGE.parse(option.line, ("evacuation",)).verb)
            elif option.opens and option.label != "other…":
                menu = option.opens()
                options += menu.options[:2] if menu.buttons else menu.options
    assert offered == {verb.id for verb in RULESET.verbs if verb.family != "variant"}


@pytest.mark.parametrize(("playing", "buttons"), [(True, 9), (False, 0)])
def test_a_web_page_shows_the_move_and_has_buttons_if_it_can_play(playing, buttons):
    signpost = panels_of(Evacuation("move 1 6"))[0]
    page = render("panels/signpost.html", panel=signpost, playing=playing)
    assert "HOME 6&#34;" in page and page.count('role="button"') == buttons
