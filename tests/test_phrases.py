"""The sets in phrases/, which table talk has been taught from."""

from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from civtui.talk import english
from tests.player import Player
from tests.volume import examples
from tools.talk_score import after, scenes, verdicts

SETS = sorted(Path(__file__).with_name("phrases").glob("*.txt"))
SCENES = [scene for path in SETS for scene in scenes(path)]
LEAST_BY_FIRST_CHOICE = 0.9
LEAST_BY_ANY = 0.95


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_no_phrase_is_played_wrongly_and_nearly_all_are_understood(path):
    found = [each for scene in scenes(path) for each in verdicts(*scene)]
    assert [each for each in found if each[0] == "wrong"] == []
    if path.stem == "misread":
        return  # its lines are traps, so to leave them unplayed is enough
    count = Counter(verdict for verdict, *_ in found if verdict != "left alone")
    assert count["right"] + count["first"] >= LEAST_BY_FIRST_CHOICE * count.total()
    assert count["missed"] <= (1 - LEAST_BY_ANY) * count.total()


@examples(60)
@given(st.data())
def test_filler_never_changes_a_verdict(data):
    setup, phrases = data.draw(st.sampled_from(SCENES))
    session = Player().session
    for line in setup.split("; "):
        session.play(line)
    filler = st.lists(st.sampled_from(sorted(english.FILLER - english.TAGS)), max_size=2)
    for phrase, _, _ in data.draw(st.lists(st.sampled_from(phrases), min_size=3, max_size=3)):
        comma = "," * (phrase.split()[-1].casefold() in english.SAID_OF_PLACES)  # "over there"
        padded = " ".join([*data.draw(filler), phrase + comma, *data.draw(filler)])
        assert after(session, padded)[0] == after(session, phrase)[0], padded
