"""The folder of games: finding, opening, copying and binning them. No game overwrites another."""

import re
import time
import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from hashlib import blake2b
from itertools import chain, count
from pathlib import Path
from typing import Any

from civtui.core.errors import Refused
from civtui.core.words import clean, fold, nearest
from civtui.storage.cards import Campaign, Card, Listing, Unreadable, campaigns, read_card
from civtui.storage.journal import OPEN_ELSEWHERE, Journal, backups_of
from civtui.storage.reading import load, read
from civtui.storage.records import now
from civtui.storage.save import Save

NAME_LIMIT = 100


def tidy(name: str) -> str:
    """A game's or campaign's name as it will be kept."""
    name = " ".join(clean(name).split())
    if not 0 < len(name) <= NAME_LIMIT:
        raise Refused(f"Give a name of 1 to {NAME_LIMIT} characters.")
    return name


def slug(name: str) -> str:
    """What is safe of a name in any file system."""
    letters = unicodedata.normalize("NFKD", fold(name)).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", letters))[:40] or "game"


@contextmanager
def explained(doing: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        raise Refused(f"Could not {doing}: {error.strerror}{where}. Nothing is lost.") from None


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def survey(self) -> Listing:
        found = [read_card(path) for path in self.folder.glob("*.jsonl")]
        cards = [card for card in found if isinstance(card, Card)]
        return Listing(campaigns(cards), [file for file in found if isinstance(file, Unreadable)])

    def cards(self) -> list[Card]:
        return [card for campaign in self.survey().campaigns for card in campaign.cards]

    def campaign(self, save: Save) -> Campaign:
        return Campaign([c for c in self.cards() if c.header.campaign == save.header.campaign])

    def find(self, name: str) -> Path | None:
        """A file that was copied in or renamed by hand is found by the name inside it."""
        if (path := self._path(name)).exists():
            return path
        wanted = fold(tidy(name))
        return next((card.path for card in self.cards() if fold(card.cover.name) == wanted), None)

    def need(self, name: str) -> Path:
        if path := self.find(name):
            return path
        close = nearest(name, (card.cover.name for card in self.cards()))
        raise Refused(f"There is no game called “{name}” in {self.folder}.{close}")

    def free_name(self, name: str) -> str:
        """The name, or if that is taken, the name and the first number that is not."""
        taken = {fold(card.cover.name) for card in self.cards()}
        stem = name[: NAME_LIMIT - 6]
        names = chain([name], (f"{stem} {number}" for number in count(2)))
        return next(n for n in names if fold(n) not in taken and not self._path(n).exists())

    def last_played(self) -> Path | None:
        with suppress(OSError, ValueError):
            path = self.folder / Path((self.folder / ".last").read_text("utf-8")).name
            return path if path.is_file() else None
        return None

    def remember(self, save: Save) -> None:
        if save.journal and self.last_played() != save.journal.path:
            with suppress(OSError):  # without it, the next launch merely opens the library
                (self.folder / ".last").write_text(save.journal.path.name, "utf-8")

    def keep(self, save: Save, earlier: bytes = b"") -> Save:
        """Give a new game its file."""
        self.check_free(save.cover.name)
        journal = Journal(self._path(save.cover.name))
        with explained("save the game"):
            journal.create(b"\n".join([*filter(None, [earlier]), *(save.unwritten or ()), b""]))
        save.journal, save.unwritten = journal, None
        return save

    def look(self, path: Path) -> tuple[Save, str | None]:
        """A game to read, with no lock, and what is wrong if part of it is damaged."""
        with explained("read the game"):
            contents = load(path)
        save = Save(contents)
        if contents.torn:
            save.notices.append(f"The last record of {path.name} is incomplete, and left out.")
        elif contents.bad_line:
            return save, f"Line {contents.bad_line} of {path.name} is damaged."
        return save, None

    def open(self, path: Path) -> Save:
        """A game to play. It is read-only for as long as another civtui has it."""
        journal, elsewhere = Journal(path), False
        try:
            journal.claim()
        except Refused:
            elsewhere = True
        except OSError:
            pass  # a read-only folder: each step will say so, and can be retried
        try:
            with explained("open the game"):
                contents = load(path)
        except Refused:
            journal.close()
            raise
        if contents.bad_line and not contents.torn:
            journal.close()
            return self._recover(path, contents.bad_line, contents.sound, contents.cover.name)
        journal.size, journal.sound = contents.size, contents.sound
        save = Save(contents, journal)
        save.read_only = elsewhere
        if elsewhere:
            save.notices.append(OPEN_ELSEWHERE)
        elif contents.torn:
            save.notices.append("The last record was torn as it was written, and is left out.")
            with suppress(OSError, Refused):  # the next step tries again
                journal.claim()
                save.notices[-1] += f" It is set aside in {journal.set_aside()}"
        return save

    def rename(self, path: Path, name: str, playing: Save | None = None) -> None:
        name, new = tidy(name), Journal(self._path(name))
        self.check_free(name, but=path)
        with self._held(path, playing) as save, explained("rename the game"):
            assert save.journal
            if new.path != path:
                new.claim()
            save.relabel(name=name)
            if new.path != path:
                path.rename(new.path)
                with suppress(OSError):  # it has no backups, or they stay under the old name
                    backups_of(path).rename(backups_of(new.path))
                save.close()
                new.size, new.sound, new.backed_up = save.journal.size, save.journal.sound, True
                save.journal = new

    def rename_campaign(self, playing: Save, name: str) -> None:
        """A campaign is called what its latest game says. The rest are told if they can be."""
        latest, *earlier = reversed(self.campaign(playing).cards)
        with self._held(latest.path, playing) as save:
            save.relabel(campaign=tidy(name))
        for card in earlier:
            with suppress(Refused), self._held(card.path, playing) as save:
                save.relabel(campaign=tidy(name))

    def delete(self, path: Path) -> None:
        with closing(Journal(path)) as journal, explained("move the game to the bin"):
            journal.claim()
            (self.folder / "bin").mkdir(exist_ok=True)
            path.rename(self.folder / "bin" / f"{path.stem}-{time.time_ns()}.jsonl")

    def spares(self) -> list[Card]:
        """What can be restored: the bin, then the backups, each with the latest first."""
        found = []
        for pattern in ("bin/*.jsonl", "backups/*/*.jsonl"):
            cards = [c for c in map(read_card, self.folder.glob(pattern)) if isinstance(c, Card)]
            found += sorted(cards, key=lambda card: card.cover.played, reverse=True)
        return found

    def restore(self, card: Card) -> str:
        """Bring back a binned game or a backup, beside any game of the same name."""
        name = card.cover.name
        if self.find(name):
            name = self.free_name(f"{name[: NAME_LIMIT - 11]} (restored)")
        with explained("restore the game"):
            data = card.path.read_bytes()
            contents = read(data, card.path.name)
            self._copy(data[: contents.sound], name=name).close()
            if card.path.parent == self.folder / "bin" and not contents.bad_line:
                card.path.unlink()
        return name

    def _recover(self, path: Path, line: int, size: int, name: str) -> Save:
        name = f"{name[: NAME_LIMIT - 20]} (recovered)"
        with explained(f"copy what comes before the damage in line {line} of {path.name}"):
            sound, earlier = path.read_bytes()[:size], self.find(name)
            if earlier and earlier != path and earlier.read_bytes().startswith(sound.rstrip()):
                save = self.open(earlier)
            else:
                save = self._copy(sound, name=self.free_name(name), played=now())
        save.notices.append(
            f"Line {line} of {path.name} is damaged, so that file is left as it is. "
            f"Everything before the damage is open as “{save.cover.name}”."
        )
        return save

    def _copy(self, data: bytes, **cover: Any) -> Save:
        save = Save(read(data, cover["name"]))
        save.unwritten = []
        save.relabel(**cover)
        return self.keep(save, data.rstrip())

    @contextmanager
    def _held(self, path: Path, playing: Save | None) -> Iterator[Save]:
        if playing and playing.journal and playing.journal.path == path:
            yield playing
            return
        with closing(self.open(path)) as save:
            if not save.journal or save.journal.path != path:
                raise Refused(save.notices[-1])
            yield save

    def check_free(self, name: str, but: Path | None = None) -> None:
        if self.find(name) not in (None, but):
            raise Refused(f"There is already a game called “{name}”. Open it, or use another name.")

    def _path(self, name: str) -> Path:
        """The hash keeps apart names with one slug, and keeps CON and its kin off Windows."""
        mark = blake2b(fold(tidy(name)).encode(), digest_size=5).hexdigest()
        return self.folder / f"{slug(name)}-{mark}.jsonl"
