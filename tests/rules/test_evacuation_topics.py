"""Questions about Evacuation, and their answers."""

import pytest

from civtui.core.topics import Asked
from civtui.rules.evacuation.sheet import Sheet
from civtui.rules.evacuation.topics import TOPICS
from tests.player import Player

GAME = ("use evacuation", "cap g1 2u", "escort 4", "evac 3u", "lost 2 cavalry")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What if the Martians break?", "draw"),
        ("What does a 4 do for civilians?", "3-5 to the nearest cover"),
        ("Can the MG team escort?", "only infantry"),
        ("How near must a gatherer be to hand off prisoners?", 'within 6"'),
        ("Do the prisoners get out if I kill the gatherer?", "captives escape"),
        ("When can the aircraft turn up?", "turn 2"),
        ("How many turns does it last?", "6 turns"),
        ("How many has g1 got?", "2 civilian stands"),
        ("How many stands are still on the table?", "25 stands"),
        ("How many cavalry have I got left?", "3 left of 5"),
        ("How close are the humans to breaking?", "lost 2 units"),
        ("How do I start escorting?", "move into contact"),
        ("If the gatherer dies, do the captives die too?", "captives escape"),
        ("What range has the heat ray?", "silent"),
    ],
)
def test_a_question_is_answered(question, answer):
    assert answer in Player(*GAME, question).said


@pytest.mark.parametrize(
    ("variant", "question", "answer"),
    [
        ("rule turns 8", "how long is the game?", "8 turns"),
        ("rule civilian-speed 4", "how far do civilians move?", 'moves 4"'),
        ("rule exploded captured", "what if a gatherer explodes?", "still score"),
        ("rule human-break captives", "what if the humans break?", "only captives"),
    ],
)
def test_an_answer_follows_the_variants(variant, question, answer):
    assert answer in Player("use evacuation", variant, question).said


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.examples[0])
def test_each_topic_answers_its_first_example(topic):
    answer = topic.answer(Asked(Sheet(), 1, {"TROOPS": "cavalry"} if not topic.basis else {}))
    assert len(answer) <= 280
    assert answer.lower() in Player("use evacuation", f"{topic.examples[0]}?").said
