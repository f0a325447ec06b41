"""The sets in phrases/, which table talk has been taught from."""

from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from civtui.play.talking import phrasebook
from civtui.rules import BLURBS, RULESETS
from civtui.talk import english
from tests.player import Player
from tests.volume import examples
from tools.talk_score import after, scenes, verdicts

SETS = sorted(Path(__file__).with_name("phrases").glob("*.txt"))
SCENES = [scene for path in SETS for scene in scenes(path)]
LEAST_BY_FIRST_CHOICE = 0.9
LEAST_BY_ANY = 0.95
MAY_BE_MEANT = english.TAGS.union(
    *(phrasebook(name).not_filler(verb.word) for name in BLURBS for verb in RULESETS[name].verbs)
)


def verdict(session, *lines):
    """Whether it waits for an answer, and not the line that waits, which may be as it was typed."""
    state, _ = after(session, *lines)
    return state._replace(waiting=bool(state.waiting))


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_no_phrase_is_played_wrongly_and_nearly_all_are_understood(path):
    found = [each for scene in scenes(path) for each in verdicts(*scene)]
    assert [each for each in found if each[0] == "wrong"] == []
    if path.stem == "misread":
        return  # its lines are traps, so to leave them unplayed is enough
    count = Counter(each for each, *_ in found if each != "left alone")
    assert count["right"] + count["first"] >= LEAST_BY_FIRST_CHOICE * count.total()
    assert count["missed"] <= (1 - LEAST_BY_ANY) * count.total()


def padded_phrases(data, closers):
    """A session, and some phrases as they are and with filler round them."""
    setup, phrases = data.draw(st.sampled_from(SCENES))
    session = Player().session
    for line in setup.split("; "):
        session.play(line)
    for phrase, _, _ in data.draw(st.lists(st.sampled_from(phrases), min_size=3, max_size=3)):
        comma = "," * (phrase.split()[-1].casefold() in english.SAID_OF_PLACES)  # "over there"
        before, behind = (
            data.draw(st.lists(st.sampled_from(sorted(words)), max_size=2))
            for words in (english.FILLER - english.TAGS, closers)
        )
        yield session, phrase, " ".join([*before, phrase + comma, *behind])


@examples(60)
@given(st.data())
def test_filler_never_changes_a_verdict(data):
    for session, phrase, padded in padded_phrases(data, english.FILLER - MAY_BE_MEANT):
        assert verdict(session, padded) == verdict(session, phrase), padded


@examples(30)
@given(st.data())
def test_a_last_word_that_may_be_meant_can_only_stop_a_line_playing(data):
    for session, phrase, padded in padded_phrases(data, MAY_BE_MEANT):
        assert verdict(session, padded) in (verdict(session, phrase), verdict(session)), padded
