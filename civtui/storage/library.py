"""The folder of games: finding, opening, copying and binning them. No game overwrites another."""

import os
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple

from civtui.core.errors import NotSaved, Refused
from civtui.core.words import fold, look_up, nearest, printable
from civtui.storage.backups import keep_original
from civtui.storage.catalogue import Campaign, Catalogue, SavedGame, Unreadable, campaigns, glance
from civtui.storage.disk import explained
from civtui.storage.journal import OPEN_ELSEWHERE, Journal, stamp_of
from civtui.storage.mirrors import Mirror, mirrors_ahead, mirrors_folder, orphans
from civtui.storage.names import file_stem, qualified, tidy
from civtui.storage.reading import Contents, Damage, leads_to, load
from civtui.storage.records import FORMAT, now
from civtui.storage.save import Save

SUFFIX = ".jsonl"
OLDER_COPY = "The game's file was an older copy, so it has been brought up to date."
IN_THE_BIN = "This laptop has a copy: start civtui, type games, then bin."


class Found(NamedTuple):
    path: Path
    notices: tuple[str, ...] = ()  # that the name could have meant another


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()

    def catalogue(self) -> Catalogue:
        try:
            found = [glance(path) for path in sorted(self.folder.iterdir()) if _is_save(path)]
        except FileNotFoundError:
            found = []
        except OSError as error:
            found = [Unreadable(self.folder, f"{self.folder} cannot be read: {error.strerror}.")]
        return Catalogue(
            campaigns(game for game in found if isinstance(game, SavedGame)),
            [file for file in found if isinstance(file, Unreadable)],
        )

    def campaign(self, save: Save, path: Path | None = None) -> Campaign:
        """The game's own, wherever its file is."""
        files = {
            game.path: game
            for game in self.catalogue().files
            if game.header.campaign == save.header.campaign
        }
        if path := save.journal.path if save.journal else path:
            files[path] = SavedGame(path, save.header, save.summary)
        return campaigns(files.values() or [SavedGame(Path(), save.header, save.summary)])[0]

    def campaign_named(self, name: str) -> Campaign | None:
        return look_up(name, {fold(each.name): each for each in self.catalogue().campaigns[::-1]})

    def named(self, name: str) -> list[SavedGame]:
        """The games of just that name, the latest first."""
        games = [game for game in self.catalogue().files if fold(game.summary.name) == fold(name)]
        return sorted(games, key=lambda game: game.summary.played, reverse=True)

    def find(self, name: str) -> Found | None:
        """A game by its name, or else by its file."""
        if games := self.named(name):
            latest, *others = games
            notices = (
                printable(
                    f"Another game is called “{other.summary.name}” too, in {other.path.name}. "
                    f"This is the one played last, in {latest.path.name}."
                )
                for other in others
            )
            return Found(latest.path, tuple(notices))
        paths = [self.folder / f"{file_stem(name)}{SUFFIX}"] if name.isprintable() else []
        if paths and isinstance(glance(paths[0]), SavedGame):  # it has been renamed since
            paths = []
        if name.casefold().endswith(SUFFIX):
            paths += [Path(os.path.expanduser(name)), self.folder / name]  # noqa: PTH111
        elif name.endswith("]"):  # as the list tells two of one name apart
            paths += [path for path, label in self.catalogue().labels().items() if label == name]
        return self._first_file(*paths)

    def need(self, name: str) -> Found:
        if found := self.find(name):
            return found
        catalogue = self.catalogue()
        names = {fold(game.summary.name): game.summary.name for game in catalogue.files}
        if (accented := look_up(name, names)) and (found := self.find(accented)):
            return found
        if found := self.save_at(name):
            return found
        if unreadable := [file for file in catalogue.unreadable if file.path == self.folder]:
            raise Refused(unreadable[0].why)
        if any(mirrors_ahead(self.folder, name)):
            raise Refused(f"The file of “{name}” has gone from {self.folder}.", IN_THE_BIN)
        if name.casefold().endswith(SUFFIX):
            raise Refused(f"There is no file {name}.")
        close = nearest(name, names.values())
        raise Refused(f"There is no game called “{name}” in {self.folder}.{close}")

    def save_at(self, path: str) -> Found | None:
        """Whatever its ending, since e-mail may change that."""
        found = self._first_file(Path(os.path.expanduser(path)))  # noqa: PTH111
        return found if found and isinstance(glance(found.path), SavedGame) else None

    def check_free(self, name: str, but: Path | None = None) -> None:
        if any(game.path != but for game in self.named(name)):
            raise Refused(
                f"There is already a game called “{name}”.", "Open it, or use another name."
            )

    def free_name(self, name: str) -> str:
        """The name, or if that is taken, the name and the first number that is not."""
        taken = {fold(game.summary.name) for game in self.catalogue().files}
        names = chain([name], (qualified(name, number) for number in count(2)))
        return next(each for each in names if fold(each) not in taken)

    def last_played(self) -> Path | None:
        with suppress(OSError, ValueError):
            path = self.folder / os.fsdecode((self.folder / ".last").read_bytes())
            return path if path.is_file() else None
        return None

    def remember(self, save: Save) -> None:
        if save.journal and self.last_played() != (path := save.journal.path):
            with suppress(OSError):  # without it, the next launch merely opens the start screen
                name = path.name if path.parent == self.folder else path
                (self.folder / ".last").write_bytes(os.fsencode(name))

    def keep(self, save: Save) -> Save:
        """Give a game a new file."""
        self.check_free(name := save.summary.name)
        if any(Mirror(path).beyond(save.lines) for path in mirrors_ahead(self.folder, name)):
            save.notices.append(f"The file of an earlier “{name}” has gone. {IN_THE_BIN}")
        with explained("save the game"):
            journal = Journal(self._free_path(save.summary.name), self.folder)
            journal.rewrite(save.lines)
        save.close()
        save.journal, journal.backed_up = journal, True
        save.mirror()
        return save

    def look(self, path: Path) -> tuple[Save, str | None]:
        """A game to read, with no lock, and what is wrong if part of it is damaged."""
        with explained("read the game"):
            contents = load(path)
        save, damage = Save(contents), contents.damage
        if ours := Journal(path, self.folder).mirror.beyond(contents.lines):
            lacks = f"{path.name} lacks steps that were played on this laptop."
            save.notices.append(f"{lacks} Opening the game brings them back.")
            if leads_to(contents.lines, ours.lines) and not (damage and not damage.torn):
                save.adopt(ours)
                return save, None
        if damage and damage.torn:
            save.notices.append(f"The last record of {path.name} is incomplete, and left out.")
        elif damage:
            return save, f"Line {damage.line} of {path.name} is damaged."
        return save, None

    def open(self, path: Path) -> Save:
        """A game to play. It is read-only for as long as another civtui has it."""
        if path.parent == self.folder / "bin" or path.parent.parent == self.folder / "backups":
            raise Refused(
                f"{path.name} is in the bin or the backups, where play would not be safe.",
                "To bring it back, start civtui, type games, then bin.",
            )
        journal, elsewhere = Journal(path, self.folder), False
        try:
            journal.claim()
        except NotSaved:
            elsewhere = True
        try:
            with explained("open the game"):
                stamp, contents = stamp_of(path), load(path)
        except Refused:
            journal.close()
            raise
        damage = contents.damage
        if damage and not damage.torn:
            journal.close()
            return self._recover(path, contents, damage, journal.mirror)
        journal.has_read(stamp, contents)
        save = Save(contents, journal)
        save.read_only = elsewhere
        if elsewhere:
            save.notices.append(OPEN_ELSEWHERE)
        elif not self._bring_back(save, journal) and damage:
            save.notices.append("The last record was torn as it was written, and is left out.")
            with suppress(OSError, Refused):  # the next step writes the file without it
                save.notices[-1] += f" It is set aside in {journal.set_aside(damage.torn)}"
                journal.rewrite(save.lines)
        return save

    def rename(self, path: Path, name: str, playing: Save | None = None) -> Path:
        """The name inside the file is the one that counts. The file follows it if it can."""
        name = tidy(name)
        self.check_free(name, but=path)
        with self._held(path, playing) as save:
            assert save.journal
            save.relabel(name=name)
            if path.parent == self.folder and path.stem != file_stem(name):
                was_last = self.last_played() == path
                with suppress(OSError, NotSaved):
                    save.journal = save.journal.move_to(self._free_path(name))
                if was_last:
                    self.remember(save)
            return save.journal.path

    def rename_campaign(self, playing: Save, name: str) -> None:
        """A campaign is called what its latest game says. The rest are told if they can be."""
        latest, *earlier = reversed(self.campaign(playing).files)
        with self._held(latest.path, playing) as save:
            save.relabel(campaign=tidy(name))
        for game in earlier:
            with suppress(Refused), self._held(game.path, playing) as save:
                save.relabel(campaign=tidy(name))

    def delete(self, path: Path) -> None:
        if path.parent != self.folder:
            raise Refused(f"{path} is not among the games in {self.folder}, so it is left alone.")
        with closing(Journal(path, self.folder)) as journal, explained("move the game to the bin"):
            journal.claim()
            (self.folder / "bin").mkdir(exist_ok=True)
            binned = self.folder / "bin" / f"{path.stem[:100]}-{time.time_ns()}{SUFFIX}"
            path.rename(binned)
            with suppress(OSError):
                journal.mirror.retire(binned.read_bytes().splitlines())

    def spares(self) -> list[SavedGame]:
        """What can be restored: the bin, then the backups, each with the latest first."""
        backups = [*self.folder.glob(f"backups/*/*{SUFFIX}"), *mirrors_ahead(self.folder)]
        found = []
        for paths in (self.folder.glob(f"bin/*{SUFFIX}"), backups):
            games = [game for game in map(glance, paths) if isinstance(game, SavedGame)]
            found += sorted(games, key=lambda game: game.summary.played, reverse=True)
        return found

    def is_binned(self, game: SavedGame) -> bool:
        return game.path.parent == self.folder / "bin"

    def is_mirror(self, game: SavedGame) -> bool:
        return mirrors_folder(self.folder) in game.path.parents

    def restore(self, game: SavedGame) -> Save:
        """Bring back a binned game or a backup, beside any game of the same name."""
        name = game.summary.name
        if self.named(name):
            name = self.free_name(qualified(name, "restored"))
        with explained("restore the game"):
            contents = load(game.path)
        with closing(self.copy(contents, name=name)) as save:
            if contents.damage:
                save.notices.append(
                    f"Line {contents.damage.line} of {game.path.name} is damaged, so the game "
                    f"stops at entry {len(save.history.log)}. The whole file stays where it was."
                )
            elif self.is_binned(game):
                with suppress(OSError):  # then it is merely in the bin as well
                    assert save.journal
                    if contents.version < FORMAT:
                        keep_original(game.path, contents.version, save.journal.backups)
                    game.path.unlink()
            return save

    def _bring_back(self, save: Save, journal: Journal) -> bool:
        """Whatever was played here that the file has lost. Whether the game gains by it."""
        revision = save.revision
        lost = [Mirror(e.path) for e in orphans(self.folder) if e.header.id == save.header.id]
        for mirror in (journal.mirror, *lost):
            ours = mirror.beyond(save.lines)
            try:
                if ours and leads_to(save.lines, ours.lines):
                    save.adopt(ours)
                    save.notices.append(OLDER_COPY)
                    journal.has_read(stamp_of(journal.path))
                    journal.rewrite(save.lines)
                elif ours:
                    name = self.free_name(qualified(ours.summary.name, "this copy"))
                    self.copy(ours, name=name).close()
                    save.notices.append(
                        f"The history in the file of “{save.summary.name}” is not the one that "
                        f"was last played on this laptop. That is kept as “{name}”."
                    )
                    mirror.path.unlink()
                if mirror is not journal.mirror:
                    mirror.retire(save.lines)
            except (OSError, Refused):
                save.notices.append(f"Its file lacks steps that were played here. {IN_THE_BIN}")
        return save.revision != revision

    def _recover(self, path: Path, contents: Contents, damage: Damage, mirror: Mirror) -> Save:
        ours, what, more = mirror.beyond(contents.lines), "Everything before the damage", ""
        if ours and leads_to(contents.lines, ours.lines):
            contents, what = ours, "The game as it was last played on this laptop"
        elif ours:
            more = f" It lacks steps that were played here. {IN_THE_BIN}"
        name = qualified(contents.summary.name, "recovered")
        for earlier in self.named(name):
            if earlier.path != path and leads_to(contents.lines, self.look(earlier.path)[0].lines):
                save = self.open(earlier.path)
                break
        else:
            save = self.copy(contents, name=self.free_name(name), played=now())
        save.notices.append(
            f"Line {damage.line} of {path.name} is damaged, so that file is left as it is. "
            f"{what} is open as “{save.summary.name}”.{more}"
        )
        return save

    def copy(self, contents: Contents, **summary: Any) -> Save:
        save = Save(contents)
        save.relabel(**summary)
        return self.keep(save)

    @contextmanager
    def _held(self, path: Path, playing: Save | None) -> Iterator[Save]:
        if playing and playing.journal and playing.journal.path == path:
            yield playing
            return
        with closing(self.open(path)) as save:
            if not save.journal or save.journal.path != path:
                raise Refused(save.notices[-1])
            yield save

    def _free_path(self, name: str) -> Path:
        stem = file_stem(name)
        stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
        paths = (self.folder / f"{each}{SUFFIX}" for each in stems)
        return next(path for path in paths if not os.path.lexists(path))

    def _first_file(self, *paths: Path) -> Found | None:
        """With one spelling for each file, so that it is known for the library's own if it is."""
        for path in filter(os.path.isfile, paths):
            if path.parent == self.folder:
                return Found(path)
            real, home = path.resolve(), self.folder.resolve()
            return Found(self.folder / real.relative_to(home) if home in real.parents else real)
        return None


def _is_save(path: Path) -> bool:
    """On a shared drive, macOS keeps a file's attributes beside it in `._NAME`."""
    return path.suffix.casefold() == SUFFIX and not path.name.startswith("._")
