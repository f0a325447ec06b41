"""The story that a battle report tells."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from civtui.export.events import steps_of
from civtui.export.story import story
from civtui.play.open_game import ENGINE
from civtui.play.session import Session
from civtui.rules import BLURBS
from tests.player import Player
from tests.random_play import random_mend, settled

CONVOY = (
    *("use refugees", "town-count 2", "town 0505 6", "at 1 0505", "next"),
    *("load 1", "load 2 0505", "note Rain.", "at 3 0707", "next", "next"),
    *("spill 2 1", "spill 2 4", "at 3 0808", "unload 1", "unload 2", "end"),
)


def told(*lines):
    return story(ENGINE, Player(*lines).session.save)


def text_of(chapter):
    return " ".join(passage.text for passage in chapter.passages)


@pytest.mark.parametrize("ruleset", BLURBS)
@given(st.integers(0, 10**6).map(Random))
def test_its_figures_add_up_to_the_scores_turn_by_turn(ruleset, random):
    player = settled(random, Player(session=Session.demo(ruleset)), 40)
    random_mend(random, player)
    saved = lost = 0
    for chapter in story(ENGINE, player.session.save).chapters:
        saved += sum(event.happening.saved for event in chapter.events)
        lost += sum(event.happening.lost for event in chapter.events)
        score = ENGINE.scores(chapter.game)[ruleset]
        assert (saved, lost) == (score.saved, score.lost), text_of(chapter)
    score = ENGINE.scores(player.session.game)[ruleset]
    assert (saved, lost) == (score.saved, score.lost)


@pytest.mark.parametrize("ruleset", BLURBS)
def test_every_change_of_score_is_told(ruleset):
    player = settled(Random(1), Player(session=Session.demo(ruleset)), 150)
    steps = steps_of(ENGINE, player.session.save)
    scores = [ENGINE.rulesets[ruleset].score(step.game.sheets[ruleset]) for step in steps]
    untold = [
        step
        for step, a, b in zip(steps[1:], scores, scores[1:], strict=False)
        if a != b and not step.events
    ]
    assert untold == []


def test_each_action_of_a_line_may_be_a_turning_point():
    tale = told("use refugees", "town a 6", "load 1 a", "load 2 a", "next", "near 1 2 4; unload 2")
    assert [(each.highlight.figure, each.highlight.label) for each in tale.turning_points] == [
        ("20", "saved"),
        ("14", "dead"),
    ]


def test_a_correction_is_no_turning_point_but_hides_none_on_its_line():
    loaded = "use refugees", "town 0505 6", "load 1 0505", "next"
    assert told(*loaded, "set saved 20").turning_points == ()
    (moment,) = told(*loaded, "set truck 2 crew 3; unload 1").turning_points
    assert "20" in moment.text


def test_it_tells_what_mattered_in_order_with_the_notes():
    tale = told(*CONVOY)
    assert [(each.when, each.highlight.figure) for each in tale.turning_points] == [
        ("Turn 4", "4"),
        ("Turn 4", "14"),
        ("Turn 4", "22"),
    ]
    assert [chapter.title for chapter in tale.chapters] == ["Turn 1", "Turn 2", "Turn 4"]
    assert tale.chapters[1].passages == [
        ("Truck 1 loads 20 refugees. Truck 2 drives to 0505. Truck 2 loads 20 refugees.", False),
        ("Rain.", True),
        ("Truck 3 drives to 0707.", False),
    ]
    assert [(turn, score.saved) for turn, score in tale.charts[0].points][-2:] == [(3, 0), (4, 22)]
    assert tale.outcomes[0].final


def test_like_events_are_added_up_and_those_that_changed_nothing_are_left_out():
    tale = told("use innocents", *["kill", "panic 2 =0"] * 9, "next")
    assert text_of(tale.chapters[0]) == "9 civilians are killed."


def test_people_who_arrive_together_are_named_in_one_sentence():
    tale = told("use dispatch", "firefighter Ann =5", "civilian Cy 3", "medic Bob =4")
    assert text_of(tale.chapters[0]) == "Ann and Bob join the crew. Cy is at the scene."


def test_a_missile_is_told_before_what_it_did():
    tale = told("use refugees", "at 3 0101", "next", "missile at 0909")
    assert text_of(tale.chapters[-1]).startswith("A cruise missile explodes in 0909. A crater")


def test_a_turn_in_which_the_fire_only_grew_has_a_chapter_and_a_map():
    chapter = told("use dispatch", "fire 2 at c3", "next 6 6", "next 1", "next 6 6").chapters[-1]
    assert (chapter.title, text_of(chapter)) == ("Turn 2", "The fire grows: rep 3 at c3.")
    assert chapter.maps[0].flames


def test_a_game_with_no_turns_has_chapters_and_a_chart():
    tale = told("use civpop", "deploy 30 locals", *["dead local"] * 24)
    assert [chapter.title for chapter in tale.chapters] == ["Part 1", "Part 2", "Part 3"]
    assert (tale.charts[0].step, tale.charts[0].title) == (
        "Part",
        "Civilians unharmed, and down or dead",
    )


def test_a_map_shows_the_turn_as_it_stood_after_any_mend():
    placed = [line.replace("town-count 2", "towns 0505 0909") for line in CONVOY[:-1]]
    mended = Player(*placed)
    assert (mended("amend 9 at 3 0606"), mended("y")) == ("asks", "ok")
    straight = Player(*(line.replace("0707", "0606") for line in placed))
    maps = [
        [each.maps for each in story(ENGINE, p.session.save).chapters] for p in (mended, straight)
    ]
    assert maps[0] == maps[1] and len(set(map(repr, maps[0]))) == 3


@pytest.mark.parametrize(
    ("lines", "parts"),
    [
        (
            "use dispatch; fire 3 at b2; firefighter Ann =5; firefighter Bob =5; at Ann c2;"
            "at Bob c2; tests 6 1 6 1",
            ["Ann is obviously dead", "Bob is obviously dead"],
        ),
        (
            "use refugees; town a 6; load 1 a; at 1 0505; at 2 0505; missile at 0505",
            ["Truck 1 is destroyed", "Truck 2 is destroyed", "crater closes 0505"],
        ),
    ],
)
def test_it_tells_of_everyone_whom_one_line_harmed(lines, parts):
    tale = told(*lines.split(";"))
    for text in (tale.turning_points[-1].text, tale.chapters[-1].passages[-1].text):
        assert all(each in text for each in parts), text
