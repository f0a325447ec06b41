"""Civpop in words: its questions, its cards and its support tokens."""

import pytest

from civtui.rules.civpop.topics import TOPICS
from tests.player import Player

STREET = ("use civpop", "sides Red Blue", "deploy 6 locals", "deploy vip", "support Ash 3")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what does a diamond do", "nearest character"),
        ("who moves on a queen?", "king a face"),
        ("what does the king of hearts do?", "a vip rests"),
        ("how far does an alert local move?", '4" (8" if alert)'),
        ("how near to a civilian can I shoot?", '2" of an alert one'),
        ("do rubber bullets give a reroll?", "second result stands"),
        ("what size is a crowd?", "60mm"),
        ("what's a 10 on the complications table?", "10: 2 elites"),
        ("how many tokens does Ash have left?", "ash 3"),
        ("how many cards to go?", "54 cards left"),
        ("how many has Red killed?", "red's toll: 0 down, 1 dead"),
        ("which game are these rules from?", "operation kurgan"),
        ("can I stand right next to a civilian?", 'at least 1"'),
        ("what's a local's armour?", "silent"),
    ],
)
def test_a_question_is_answered(question, answer):
    assert answer in Player(*STREET, "rule move 4", "dead local by Red", question).said


@pytest.mark.parametrize("question", [topic.examples[0] for topic in TOPICS])
def test_each_topic_has_a_reply(question):
    assert "from: " in Player(*STREET, question.replace("NAME", "Ash") + "?").said


def test_a_card_in_words_answers_the_question():
    player = Player(*STREET, "dice mine")
    assert player("flip") == "asks"
    assert player.ok("I drew the ten of hearts")["civpop.last.card"] == "10h"


@pytest.mark.parametrize(
    "line",
    ["oops that was the 7 of spades", "sorry, I drew the seven of spades", "7 of spades not clubs"],
)
def test_a_correction_mends_the_card_and_flips_no_other(line):
    player = Player(*STREET, "7c")
    assert player(line) == "asks"
    player.ok("y")
    assert (player["civpop.last.card"], player["civpop.cards_left"]) == ("7s", 53)


def test_a_doubtful_correction_is_offered_before_a_flip():
    player = Player(*STREET, "7c")
    assert player("the last card was the 7 of spades") == "refused"
    assert player.result.choices[0].line == "meant 7s"


def test_a_token_is_spent_with_no_trader():
    player = Player(*STREET, "Ash spends a support token")
    assert player["civpop.support.ash"] == 2
    assert "trader" not in player.said
    assert player("spend Ash 3") == "refused"
    assert player.ok("spend Ash 2")["civpop.support.ash"] == 0


def test_an_offer_keeps_who_did_it():
    player = Player(*STREET)
    assert player("Red guns down a local in cold blood") == "refused"
    assert player.result.choices[0].line == "dead local by Red"


@pytest.mark.parametrize("line", ["this leaves 4 locals", "now 2 locals dead", "3 locals left"])
def test_a_running_total_does_not_play(line):
    assert Player(*STREET)(line) == "refused"
