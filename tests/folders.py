"""A folder of games, and what other programs do to it."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from civtui.play.session import Session
from tests.player import Player, begun


def names(library):
    return sorted(game.summary.name for game in library.catalogue().files)


def closed(library, name, *lines):
    """The file of a game of Refugees that has been played and put away."""
    session = begun(library, name, "use refugees", *lines).session
    session.close()
    return session.save.journal.path


def opened(library, path):
    return Player(session=Session(library.open(path), library))


def logged(library, path):
    save, damage = library.look(path)
    assert not damage
    return [entry.text for entry in save.history.log]


def play(screen, *lines):
    for line in lines:
        result = screen.play(line)
        assert result.status == "ok", result.failure or result.report
    return result


@contextmanager
def held(path):
    """While another program has a file open, Windows lets nobody move, replace or delete it."""

    def refusing(act):
        def refuse(*paths, **options):
            if path in map(Path, paths):
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return act(*paths, **options)

        return refuse

    with path.open("rb"), pytest.MonkeyPatch.context() as patch:
        if os.name != "nt":
            for name in ("unlink", "rename", "replace"):
                patch.setattr(os, name, refusing(getattr(os, name)))
        yield
