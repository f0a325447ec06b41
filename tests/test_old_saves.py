"""Saves that were written by a release, which every later one must open whole.

Never regenerate saves/format-N.jsonl. A new format adds a file beside it.
"""

import json
import shutil
from pathlib import Path

import pytest

from civtui.play.session import Session
from civtui.rules import BLURBS
from civtui.storage.library import Library
from tests.player import Player
from tools.examples import SAVES

FROZEN = Path(__file__).with_name("saves")


def within(old, new):
    """A later view may have more fields."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    return old == new


@pytest.mark.parametrize("version", [1])
def test_a_frozen_save_opens_whole_and_plays_on(library, version):
    library.folder.mkdir()
    path = Path(shutil.copy(FROZEN / f"format-{version}.jsonl", library.folder))
    was = json.loads((FROZEN / f"format-{version}.json").read_text("utf-8"))
    player = Player(session=Session(library.open(path), library))
    session = player.session
    assert within(was["view"], json.loads(json.dumps(player.view)))
    assert [[entry.text, entry.struck] for entry in session.log] == was["log"]
    assert (session.save.notices, session.pending.line) == ([], was["pending"])
    player.ok("cancel", "redo")
    while player("undo") == "ok":
        pass
    assert not session.log


def test_the_example_games_open_and_include_each_rule_set_and_a_campaign(tmp_path):
    library = Library(Path(shutil.copytree(SAVES, tmp_path / "examples")))
    campaigns, unreadable = library.catalogue()
    saves = [library.look(card.path) for card in library.catalogue().files]
    assert not unreadable and not any(damage for _, damage in saves)
    assert {name for save, _ in saves for name in save.game.in_play} == set(BLURBS)
    assert 3 in [len(campaign.games) for campaign in campaigns]
