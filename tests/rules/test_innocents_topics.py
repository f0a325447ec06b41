import pytest

from civtui.rules.innocents.topics import TOPICS
from tests.player import Player

GAME = (
    "use innocents",
    "buy Hussars 100 3",
    "enlist Nepharite 200",
    "objective Bank 10",
    "hold Bank alpha",
    "sewer Baker 12",
    "kill 2",
    "evac 3",
)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what's the cover on the roof?", "-2 cover"),
        ("how much cover is rubble?", "-4 cover"),
        ("what does a 120 point unit cost on turn 3?", "come to 60"),
        ("how far can a trooper give orders?", 'within 3"'),
        ("where do civilians run when they panic?", "nearest building"),
        ("what is each evacuated civilian worth?", "2 vp"),
        ("someone got shot next to them, do they bolt?", "nearest building"),
        ("what can hurt me in the basement?", "except against the internal zone"),
        ("can I use lego men for the civilians?", "toys"),
        ("how do civilians get away?", "bravo's deployment zone"),
        ("how many civilians are left?", "7 on the table"),
        ("when do the Hussars arrive?", "turn 3"),
        ("is Baker still in the sewers?", "baker: in the sewers, ld 12"),
        ("who holds the Bank?", "held by alpha"),
        ("when is the game over?", "no turn limit"),
        ("how does close combat work?", "warzone's rulebook"),
    ],
)
def test_a_question_is_answered(question, answer):
    assert answer in Player(*GAME, question).said


def test_an_answer_follows_the_variants():
    assert "ld 7" in Player(*GAME, "rule civilian-ld 7", "when do civilians panic?").said


@pytest.mark.parametrize("example", [topic.examples[0] for topic in TOPICS])
def test_each_topics_first_example_finds_a_reply(example):
    player = Player(*GAME, f"{example.replace('NAME', 'Hussars')}?")
    assert 0 < len(player.result.report.text[0]) < 220


@pytest.mark.parametrize(
    ("line", "short"),
    [
        ("nepharite kills a civilian", "kill 1"),
        ("the nepharite moves within 6 of three civilians, 3 12 9", "spot 3 3 12 9"),
        ("the Nepharite is killed by Baker", "lost Nepharite"),
    ],
)
def test_a_unit_is_known_as_killer_mover_or_victim(line, short):
    assert Player(*GAME, line).view == Player(*GAME, short).view
