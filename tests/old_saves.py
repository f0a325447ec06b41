"""What must hold of a save from an earlier release."""

import json
import shutil
from pathlib import Path
from random import Random

from civtui.play.exporting import as_script
from civtui.play.open_game import ENGINE
from civtui.play.session import Session
from civtui.storage.mirrors import mirrors_folder
from civtui.storage.records import FORMAT, decode
from tests.player import Player, reopened
from tests.random_play import random_mend, settled


def within(old, new):
    """A later view may have more fields."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    return old == new


def shows(player, view):
    return within(view, json.loads(json.dumps(player.view)))


def opened_copy(original, library):
    library.folder.mkdir(exist_ok=True)
    path = Path(shutil.copy(original, library.folder))
    return Player(session=Session(library.open(path), library))


def check_whole(original, library):
    """It opens as that release left it, undoes to its start, mends, plays on and stays safe."""
    was = _remembered(original)
    player = opened_copy(original, library)
    session, path = player.session, player.session.save.journal.path
    assert shows(player, was["view"]), "the view"
    # A carry-over's lines used to have a space on both sides of the semicolon.
    # An old call-out is now the set-up that it made, and remembers how it read.
    texts = (e.was if (e.was or "").startswith("callout") else e.text for e in session.log)
    log = [
        [text.replace(" ; ", "; "), e.struck] for text, e in zip(texts, session.log, strict=True)
    ]
    assert log == [[text.replace(" ; ", "; "), struck] for text, struck in was["log"]], "the log"
    assert all(ENGINE.verb(command) for entry in session.log for command in entry.commands)
    assert (session.pending and session.pending.line) == was["pending"], "the open question"
    assert not session.save.notices and path.read_bytes() == original.read_bytes()
    assert library.catalogue().files[0].summary == session.save.summary, "the list"

    if session.pending:
        _answer(reopened(player)).session.close()
        shutil.rmtree(mirrors_folder(library.folder))  # or the answer would be brought back
        player = opened_copy(original, library)
    player.ok("cancel")
    while player("redo") == "ok":
        pass
    steps, random = len(player.session.save.history.done), Random(1)
    settled(random, player.ok("note played on"), 15)
    random_mend(random, player)
    view = player.view
    player = reopened(player)
    assert player.view == view and not player.session.save.notices, "played on"
    while len(player.session.save.history.done) > steps:
        player.ok("undo")
    for view in was.get("undoing", ()):
        assert shows(player, view), "undoing"
        player("undo")
    while player("undo") == "ok":
        pass
    assert not player.session.log
    player.session.close()
    if decode(original.read_bytes())["format"] < FORMAT:
        assert original.read_bytes() in [spare.path.read_bytes() for spare in library.spares()]


def changes_on_replay(original, library):
    """What today's rules make differently of its entries, by a mend and as an exported script."""
    view = _remembered(original)["view"]
    player = opened_copy(original, library).ok("cancel", "note last")
    before, script = player.session.game, as_script(player.session)[0]
    assert player(f"insert {player.session.log[0].number} note first") == "asks"
    found = list(player.result.report.warnings)
    if not shows(_answer(player), view):
        found += ENGINE.differences(before, player.session.game) or ["The view differs."]
    player.session.close()
    replay = Player()
    for line in script.splitlines():
        if not line.startswith("#") and replay(line) not in ("ok", "asks"):
            return [*found, f"The script stops at “{line}”: {replay.said}"]
    return found if shows(replay, view) else [*found, "The script ends with another view."]


def _remembered(original):
    return json.loads(original.with_suffix(".json").read_text("utf-8"))


def _answer(player):
    for _ in range(2000):
        if not player.session.pending:
            return player
        options = player.session.pending.question.options
        assert player(options[0] if options else "r") != "refused", player.said
    raise AssertionError("the questions never end")
