"""One game and its records. Every change goes to disk first, and only then takes effect."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.game import Entry, Game, Pending, Score, Sheets
from civtui.core.mend import Mend
from civtui.storage.converter import CONVERTER
from civtui.storage.diff import Plain, diff
from civtui.storage.reading import Contents, read
from civtui.storage.records import FORMAT, Cover, Header, now, seal, skim

if TYPE_CHECKING:
    from civtui.storage.journal import Journal

Scores = Mapping[str, Score]


class Save:
    """With no journal, the game lives in memory alone."""

    def __init__(self, contents: Contents, journal: Journal | None = None) -> None:
        self.header = contents.header
        self.cover = contents.cover
        self.history = contents.history
        self.game = contents.game
        self.pending = contents.pending
        self.journal = journal
        self.notices: list[str] = []  # what opening it found
        self.read_only = False
        self.records = contents.records
        self.unwritten: list[bytes] | None = None  # while a new game is being set up

    @classmethod
    def begin(cls, header: Header, cover: Cover, game: Game) -> Save:
        parts = {"header": header, "game": game, "cover": cover}
        line = seal({"format": FORMAT} | {k: CONVERTER.unstructure(v) for k, v in parts.items()})
        save = cls(read(line, cover.name))
        save.unwritten = [line]
        return save

    def add_entry(self, entry: Entry, game: Game, scores: Scores) -> None:
        self._step("entry", entry, game, scores)

    def add_mend(self, mend: Mend, game: Game, scores: Scores) -> None:
        self._step("mend", mend, game, scores)

    def travel(self, kind: str, game: Game, scores: Scores) -> None:
        """Undo or redo, arriving at `game`."""
        self._arrive({"kind": kind}, game, scores)

    def wait(self, pending: Pending | None) -> None:
        record: Plain = {"kind": "pending" if pending else "cancel"}
        if pending:
            record["change"] = diff(self.history.waiting, CONVERTER.unstructure(pending))
        self._record(record, evolve(self.cover, played=now()))
        self.pending = pending

    def relabel(self, **cover: Any) -> None:
        self._record({"kind": "name"}, evolve(self.cover, **cover))

    def close(self) -> None:
        if self.journal:
            self.journal.close()

    def _step(self, kind: str, detail: Entry | Mend, game: Game, scores: Scores) -> None:
        change = diff(self.history.state, self._plain(game))
        record = {"kind": kind, "change": change, kind: CONVERTER.unstructure(detail)}
        self._arrive(record, game, scores)

    def _plain(self, game: Game) -> Plain:
        """A sheet that the step left alone is neither converted nor compared."""
        changed = {
            n: sheet for n, sheet in game.sheets.items() if sheet is not self.game.sheets.get(n)
        }
        plain: Plain = CONVERTER.unstructure(evolve(game, sheets=Sheets(changed)))
        sheets = self.history.state["sheets"] | plain["sheets"]
        return plain | {"sheets": {name: sheets[name] for name in game.sheets}}

    def _arrive(self, record: Plain, game: Game, scores: Scores) -> None:
        self._record(record, evolve(self.cover, played=now(), turn=game.turn, scores=scores))
        self.game, self.pending = game, None

    def _record(self, record: Plain, cover: Cover) -> None:
        line = seal({"n": self.records + 1, **record, "cover": CONVERTER.unstructure(cover)})
        if self.journal:
            try:
                self.journal.append(line)
            except OSError as error:
                raise Refused(
                    f"NOT SAVED, so not played: {error.strerror}. Put that right in "
                    f"{self.journal.path.parent}, then enter the line again."
                ) from None
        elif self.unwritten is not None:
            self.unwritten.append(line)
        self.history.add(skim(line))
        self.records, self.cover, self.read_only = self.records + 1, cover, False
