"""Questions about Refugees, and the table talk that leans on its sheet."""

import pytest

from civtui.rules.refugees.topics import TOPICS
from tests.player import Player

GAME = ("use refugees", "town-count 6", "town 1412 6", "load 2 1412 12", "hover 3", "next")
LOADED = ("use refugees", "town a 6", "load 1 a", "load 2 a")


@pytest.mark.parametrize(
    ("question", "wanted"),
    [
        ("how many passengers fit on one lorry?", "holds 24"),
        ("can I drive through a forest?", "woods"),
        ("can I load and then drive away?", "full turn"),
        ("how many rescue workers are lost on a 6?", "0, 0, 1, 2, 3 and 4"),
        ("can the Ogre kill my truck?", "never fire"),
        ("what happens if a nuke lands 3 hexes away?", "destroyed 2-6"),
        ("how many VP for a complete success?", "120"),
        ("what does the radiation rule do?", "off in this game"),
        ("how many more can truck 2 take?", "8 more"),
        ("how much room is left in H3?", "truck 3 can take 16"),
        ("how many are left in 1412?", "38"),
        ("how many die on a 3?", "4 for each pip"),
        ("can the enemy hijack a truck?", "commandeer"),
        ("can trucks cross rivers?", "only by road"),
        ("can two trucks stack?", "silent"),
    ],
)
def test_a_question_is_answered(question, wanted):
    assert wanted in Player(*GAME, question).said


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.examples[0])
def test_each_topic_has_a_reply(topic):
    assert "from:" in Player(*GAME, f"ask {topic.examples[0]}").said


@pytest.mark.parametrize(
    ("before", "line", "short"),
    [
        (GAME, "H3 -> 1010", "at 3 1010"),
        (GAME, "the hovertruck picks up 10 people at 1412", "load 3 1412 10"),
        (GAME, "Truck 1 enters Oakdale and rolls a 4", "town Oakdale 4; at 1 Oakdale"),
        ((*GAME, "towns 1513"), "t1 reaches the town at 1513, rolled 4", "at 1 1513 4"),
        ((*GAME, "set truck 1 crew 0"), "truck 1 gets 2 workers from truck 2", "crew 2 1 2"),
        (LOADED, "unload all except truck 2", "unload 1"),
        ((*LOADED, "load 3 a"), "unload all except truck 2", "unload 1; unload 3"),
    ],
)
def test_talk_plays_as_its_short_form(before, line, short):
    assert Player(*before, line).view == Player(*before, short).view


@pytest.mark.parametrize(
    "line", ["the tank next to truck 2 fires", "truck 1 holds here", "truck 2 unloads 5 refugees"]
)
def test_talk_that_means_something_else_is_not_played(line):
    assert Player(*GAME)(line) == "refused"
