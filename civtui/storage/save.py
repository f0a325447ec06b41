"""One game and its records. Every change goes to disk first, and only then takes effect."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal

from attrs import evolve

from civtui.core.errors import NotSaved
from civtui.core.game import Entry, Game, Pending, Score, Sheets
from civtui.storage.converter import CONVERTER
from civtui.storage.diff import Plain, diff
from civtui.storage.history import game_after
from civtui.storage.reading import Contents, read
from civtui.storage.records import FORMAT, Header, Summary, checksum, decode, now, seal

if TYPE_CHECKING:
    from civtui.core.mend import Mend
    from civtui.storage.journal import Journal

Scores = Mapping[str, Score]


class Save:
    """With no journal, the game lives in memory alone."""

    def __init__(self, contents: Contents, journal: Journal | None = None) -> None:
        self.journal = journal
        self.notices: list[str] = []  # about the file, for the players to be told
        self.read_only = False
        self.receipt = ""  # of the phone's send that is being played, to be kept with its step
        self.revision = 0  # one more for each step, since it was opened
        self._is_unmirrored = False  # and the players have been told so
        self.adopt(contents)

    @classmethod
    def begin(cls, header: Header, summary: Summary, game: Game) -> Save:
        parts = {"header": header, "game": game, "cover": summary}
        line = seal({"format": FORMAT} | {k: CONVERTER.unstructure(v) for k, v in parts.items()})
        return cls(read(line, summary.name))

    def adopt(self, contents: Contents) -> None:
        self.revision += 1
        self.header = contents.header
        self.summary = contents.summary
        self.history = contents.history
        self.game = contents.game
        self._before: Game | None = None
        self.pending = contents.pending
        self.lines = contents.lines  # all of it, so that a file that goes missing can be put back

    @property
    def before(self) -> Game:
        """The game before the latest step, so that a board can lead with what that changed."""
        self._before = self._before or game_after(self.history.before, ())
        return self._before

    def take_notices(self) -> list[str]:
        notices, self.notices = self.notices, []
        return notices

    def receipts(self, most: int) -> list[str]:
        """Of the latest sends that made a step, so that none plays twice, even after a crash."""
        return [each for line in self.lines[-most:] if (each := decode(line).get("receipt"))]

    def add_entry(self, entry: Entry, game: Game, scores: Scores) -> None:
        self._step("entry", entry, game, scores)
        self.history.log.stored[-1] = entry

    def add_mend(self, mend: Mend, game: Game, scores: Scores) -> None:
        self._step("mend", mend, game, scores)

    def travel(self, kind: Literal["undo", "redo"], steps: int, game: Game, scores: Scores) -> None:
        """However many steps, it is one record, so a full disk takes all of them or none."""
        self._arrive({"kind": kind, "steps": steps}, game, scores)

    def wait(self, pending: Pending | None) -> None:
        record: Plain = {"kind": "pending" if pending else "cancel"}
        if pending:
            record["change"] = diff(self.history.waiting, CONVERTER.unstructure(pending))
        self._record(record, evolve(self.summary, played=now(self.summary.played)))
        self.pending = pending
        self._back_up()

    def relabel(self, **summary: Any) -> None:
        """It changes no play, so it is no sitting, and costs no backup."""
        self._record({"kind": "name"}, evolve(self.summary, **summary))

    def mirror(self) -> None:
        try:
            if self.journal:
                self.journal.mirror.follow(self.lines)
        except OSError as error:
            if not self._is_unmirrored:
                self.notices.append(f"This laptop could keep no second copy: {error.strerror}.")
            self._is_unmirrored = True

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
        played = now(self.summary.played)
        if self.receipt:
            record["receipt"] = self.receipt
        self._record(
            record, evolve(self.summary, played=played, turn=game.turn_shown, scores=scores)
        )
        self._before, self.game, self.pending = self.game, game, None
        self.revision += 1
        self._back_up()

    def _back_up(self) -> None:
        try:
            if self.journal:
                self.journal.back_up_once(self.lines)
        except OSError as error:
            self.notices.append(f"No backup was made for this sitting: {error.strerror}.")

    def _record(self, record: Plain, summary: Summary) -> None:
        cover = CONVERTER.unstructure(summary)
        line = seal({"after": checksum(self.lines[-1]), **record, "cover": cover})
        if self.journal:
            try:
                self.journal.append(self.lines, line)
            except OSError as error:
                raise NotSaved(
                    f"NOT SAVED, so not played: {error.strerror}.",
                    f"Put that right in {self.journal.path.parent}, then enter the line again.",
                ) from None
        self.history.add(decode(line), line)
        self.lines.append(line)
        self.summary, self.read_only = summary, False
        self.mirror()
