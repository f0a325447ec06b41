"""Keeping an open game in step with its file, which a synced or shared folder may change.

Two histories are never mixed, and neither is lost.
"""

from contextlib import suppress
from pathlib import Path

from civtui.core.errors import Refused
from civtui.storage.disk import explained
from civtui.storage.journal import Journal, stamp_of
from civtui.storage.library import OLDER_COPY, Library
from civtui.storage.names import qualified
from civtui.storage.reading import Contents, leads_to, load, read
from civtui.storage.records import skim
from civtui.storage.save import Save


def catch_up(library: Library, save: Save) -> bool:
    """Whether the game has moved on, because it was played elsewhere. Other news is a notice."""
    try:
        with explained("keep the game's file up to date"):
            return _catch_up(library, save)
    except Refused as refusal:  # steps will be refused, but the game can be read and exported
        save.notices.append(refusal.cause)
        return False


def put_away(library: Library, save: Save) -> None:
    """Close the game. Its file may have been replaced since its last step."""
    if save.journal and save.journal.claimed:
        catch_up(library, save)
    save.close()


def _catch_up(library: Library, save: Save) -> bool:
    journal = save.journal
    if not journal or journal.is_untouched() or journal.still_holds(save.lines):
        return False
    stamp = stamp_of(journal.path)
    if not stamp and (renamed := _renamed(library, save)):
        journal.close()
        journal = save.journal = Journal(renamed, library.folder)
        library.remember(save)
        stamp = stamp_of(renamed)
    theirs = _readable(journal.path) if stamp and stamp.size else None
    if theirs and leads_to(save.lines, theirs.lines):
        added = theirs.lines[len(save.lines) :]
        save.adopt(theirs)
        journal.has_read(stamp, theirs)
        return any(skim(line)["kind"] != "name" for line in added)
    journal.claim()
    if not (stamp and stamp.size):
        _put_back(save, "The game's file had gone, so it has been written back.")
    elif theirs and leads_to(theirs.lines, save.lines):
        _put_back(save, OLDER_COPY)
    else:
        _part_ways(library, save)
    return False


def _renamed(library: Library, save: Save) -> Path | None:
    """The game's new file, if another civtui has given it another name."""
    for game in library.catalogue().files:
        if game.header.id == save.header.id and game.summary.name != save.summary.name:
            theirs = _readable(game.path)
            if theirs and leads_to(save.lines, theirs.lines):
                return game.path
    return None


def _readable(path: Path) -> Contents | None:
    """What the file holds, if no part of it would be lost by writing over it."""
    with suppress(Refused):
        contents = load(path)
        return None if contents.damage and not contents.damage.torn else contents
    return None


def _put_back(save: Save, notice: str) -> None:
    assert save.journal
    save.journal.has_read(stamp_of(save.journal.path))
    save.journal.rewrite(save.lines)
    save.notices.append(notice)


def _part_ways(library: Library, save: Save) -> None:
    theirs, name = save.journal, save.summary.name
    assert theirs
    ours = read(b"\n".join(save.lines), name)
    copy = library.copy(ours, name=library.free_name(qualified(name, "this copy")))
    with suppress(OSError):
        theirs.mirror.retire(copy.lines)
    theirs.close()
    save.adopt(ours._replace(summary=copy.summary))
    save.journal = copy.journal
    library.remember(save)
    save.notices.append(
        f"The file of “{name}” was replaced by a different history, which is left as it is. "
        f"Yours goes on as “{save.summary.name}”."
    )
