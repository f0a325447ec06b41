"""What is in the library: each game from its first and last lines alone, and its campaign."""

from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from civtui.core.errors import Refused
from civtui.core.words import fold, printable
from civtui.storage.disk import LINE_GUESS, last_line
from civtui.storage.migration import may_overstate_turn
from civtui.storage.names import file_stem
from civtui.storage.reading import load
from civtui.storage.records import (
    MALFORMED,
    Header,
    Summary,
    decode,
    is_sealed,
    read_header,
    read_summary,
)

_MARK_LENGTH = 16


class SavedGame(NamedTuple):
    path: Path
    header: Header
    summary: Summary


class Unreadable(NamedTuple):
    path: Path
    why: str


class Campaign(NamedTuple):
    files: list[SavedGame]  # in the order played, copies and other branches included

    @property
    def name(self) -> str:
        named = [game.summary.campaign for game in self.files if game.summary.campaign]
        return named[-1] if named else self.files[0].summary.name

    @property
    def played(self) -> str:
        return max(game.summary.played for game in self.files)

    @property
    def games(self) -> list[SavedGame]:
        """Those that count: one for each part, along the branch that was played last."""
        latest_first = sorted(self.files, key=lambda game: game.summary.played, reverse=True)
        by_id = {game.header.id: game for game in reversed(latest_first)}
        branch: dict[int, SavedGame] = {}
        for game in latest_first:
            line = list(_lineage(game, by_id, branch))
            if all(_fits(each, branch) for each in line):
                for each in line:
                    branch.setdefault(each.header.part, each)
        return [game for _, game in sorted(branch.items())]

    def after(self, header: Header) -> SavedGame | None:
        """The game that follows that one: the latest, if there are several."""
        nexts = [
            game
            for game in self.files
            if game.header.part == header.part + 1 and game.header.follows in (None, header.id)
        ]
        return max(nexts, key=lambda game: game.summary.played, default=None)


class Catalogue(NamedTuple):
    campaigns: list[Campaign]  # the most recently played first
    unreadable: list[Unreadable]

    @property
    def files(self) -> list[SavedGame]:
        return [game for campaign in self.campaigns for game in reversed(campaign.files)]

    def labels(self) -> dict[Path, str]:
        """Each game's name, and where another has that name, enough to tell the files apart."""
        labels = {game.path: game.summary.name for game in self.files}
        for mark in (_file_mark, _file_ending, lambda game: game.path.name):
            uses = Counter(map(fold, labels.values()))
            for game in self.files:
                if uses[fold(labels[game.path])] > 1:
                    labels[game.path] = f"{game.summary.name} [{mark(game)}]"
        return {path: printable(label) for path, label in labels.items()}


def glance(path: Path) -> SavedGame | Unreadable:
    try:
        with suppress(*MALFORMED), path.open("rb") as file:
            first = file.readline(LINE_GUESS).removeprefix(BOM_UTF8).strip()
            header = read_header(first, path.name)[1]
            if is_sealed(last := last_line(path)):
                summary = read_summary(record := decode(last))
                if not may_overstate_turn(record, summary):
                    return SavedGame(path, header, summary)
        contents = load(path)
        return SavedGame(path, contents.header, contents.summary)
    except Refused as refusal:
        return Unreadable(path, printable(str(refusal)))
    except OSError as error:
        return Unreadable(path, printable(f"{path.name} cannot be read: {error.strerror}."))


def campaigns(games: Iterable[SavedGame]) -> list[Campaign]:
    grouped: dict[str, list[SavedGame]] = {}
    for game in sorted(games, key=lambda g: (g.header.part, g.header.started, g.summary.played)):
        grouped.setdefault(game.header.campaign, []).append(game)
    return sorted(map(Campaign, grouped.values()), key=lambda each: each.played, reverse=True)


def _file_mark(game: SavedGame) -> str:
    """What a sync client or a friend has added to the file's name, short enough for a list."""
    added = game.path.stem.removeprefix(file_stem(game.summary.name))
    return added.strip(" .-_()")[:_MARK_LENGTH].rstrip() or "usual file"


def _file_ending(game: SavedGame) -> str:
    """Two conflicted copies may differ only in their dates."""
    return "…" + game.path.stem.rstrip(" )")[-_MARK_LENGTH:]


def _lineage(
    game: SavedGame, by_id: dict[str, SavedGame], branch: dict[int, SavedGame]
) -> Iterator[SavedGame]:
    """The game and those that led to it, as far as they are known, or back to the branch."""
    while True:
        yield game
        earlier = by_id.get(game.header.follows or "")
        if not earlier or earlier.header.part >= game.header.part or game.header.part in branch:
            return
        game = earlier


def _fits(game: SavedGame, branch: dict[int, SavedGame]) -> bool:
    """Whether nothing says that the game belongs to another branch."""
    part, id = game.header.part, game.header.id
    earlier, later = branch.get(part - 1), branch.get(part + 1)
    return (
        branch.get(part, game).header.id == id
        and (not earlier or game.header.follows in (None, earlier.header.id))
        and (not later or later.header.follows in (None, id))
    )
