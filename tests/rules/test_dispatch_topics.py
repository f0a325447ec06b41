"""Emergency Dispatch in plain words: its questions, and what its things are called."""

import pytest

from civtui.rules.dispatch.topics import TOPICS
from tests.player import Player


def scene(*lines):
    return Player(
        "use dispatch",
        "room kitchen a1:c3; fire 4 at b2; fire 3 at f6; fire 1",
        'firefighter Ann =4; firefighter Bob =5; medic Fay =emt; civilian "Sue Patel" =2',
        'set "Sue Patel" status out',
        *lines,
    )


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how many dice does Fay roll against a fire?", "fay rolls 3, or 4 with a hose"),
        ("what does it take to put out a rep 4 fire?", "4, then 3, then 2, then 1"),
        ("how many successes does fire 2 need?", "3 more to lower it, 6 to put it out"),
        ("how far can a fire drop in a turn?", "at most 2 levels"),
        ("which way does fire spread on a 2?", "2 east"),
        ("can a fire get to rep 5 on its own?", "2 other patches"),
        ("what is the impact of a rep 6 fire?", "4 at rep 6"),
        ("when does smoke appear?", "rep 3 or more"),
        ("can an EMT stabilise the obviously dead?", "only a paramedic or physician"),
        ("what rep is a rookie firefighter?", "rookie rep 3"),
        ("is Sue hurt?", "out of the fight"),
        ("why won't my rep 4 fire go up?", "2 other patches"),
        ("can the doc save somebody who looks dead?", "critical"),
        ("how hard does a rep 5 fire hit?", "3 at rep 5"),
        ("what base rules do I need?", "chain reaction 3.0"),
        ("how does melee work?", "chain reaction"),
    ],
)
def test_a_question_is_answered(question, answer):
    assert answer in scene(question).said


def test_an_answer_follows_the_variants():
    assert "up to the figure's rep" in scene("rule success rep", "what is a success?").said


@pytest.mark.parametrize("example", [topic.examples[0] for topic in TOPICS])
def test_each_topic_finds_a_reply(example):
    said = scene(example.replace("NAME", "Ann") + "?").said
    assert "from:" in said or "silent" in said


@pytest.mark.parametrize(
    ("words", "short"),
    [
        ("Ann hoses the rep 3 fire", "ext 2 Ann hose"),
        ("Ann fights the kitchen fire without a hose", "ext 1 Ann"),
        ("Bob hoses f6 and rolls 3 ones, 2 twos and a six", "ext 2 Bob hose 1 1 1 2 2 6"),
        ("Bob tries to put out fire 2", "ext 2 Bob"),
        ("Bob puts out fire 2", "out 2"),
        ("fire 2 is out", "out 2"),
        ("the kitchen fire is now rep 2", "set fire 1 rep 2"),
        ("the medic treats Patel", 'treat Fay "Sue Patel"'),
        ("Bob gives his mask to Fay", "set Bob gear off; set Fay gear on"),
    ],
)
def test_words_play_as_the_short_form_does(words, short):
    assert scene(words).view == scene(short).view


@pytest.mark.parametrize(
    "words", ["Ann hoses the fire", "Sue wakes up now", "Fay treats Sue and she dies"]
)
def test_what_is_in_doubt_is_not_played(words):
    player = scene()
    player(words)
    assert player.view == scene().view


def test_a_kept_hose_is_not_used_by_one_said_to_be_without_it():
    player = scene("set Ann hose on")
    assert "for the hose" in player.ok("Ann fights fire 1").said
    for line in ("Ann keeps fighting fire 1 without a hose", "Ann extinguisher fire 1"):
        assert "for the hose" not in player.ok("undo", line).said
    assert player["dispatch.figures.ann.hose"]
    assert player.ok("undo")("ext 1 Ann hose extinguisher") == "refused"


@pytest.mark.parametrize(
    "line", ["medic down", "firefighter dead", "Civilian Safe", "medic needed"]
)
def test_a_state_is_no_newcomers_name(line):
    player = scene()
    player(line)
    assert player["dispatch.figures"].keys() == scene()["dispatch.figures"].keys()


def test_a_ruling_makes_any_word_a_name():
    assert "down" in scene("medic Down !")["dispatch.figures"]


def test_a_handful_of_dice_is_read_by_the_face():
    more = "fire 1; fire 1; fire 1; set fire 1 rep 1; set fire 2 rep 1; fire 1; fire 1"
    by_faces = scene(more, "fire phase, 4 ones, 3 twos and 5 sixes")
    assert by_faces.view == scene(more, "next 1 1 1 1 2 2 2 6 6 6 6 6").view


def test_a_fire_called_out_counts_as_put_out_and_touches_no_figure():
    player = scene("out 2")
    assert list(player["dispatch.fires"]) == ["1", "3"]
    assert player["dispatch.fires_out"] == 1
    assert player["dispatch.figures"] == scene()["dispatch.figures"]
    assert player("out 2") != "ok"
