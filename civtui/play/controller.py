"""The one door to the open game: lines go in, one at a time, and snapshots come out."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from civtui.core.checkpoints import Checkpoint, carry_on
from civtui.core.errors import Refused, Unclear, UnknownVerb
from civtui.core.game import Pending
from civtui.core.report import Line, LineKind, Report, report_of
from civtui.core.words import some
from civtui.language.hints import Hinter
from civtui.play.brief import greeting
from civtui.play.company import LAPTOP, Company, Seen
from civtui.play.jobs import Post, Worker
from civtui.play.open_game import Missed
from civtui.play.result import Job, Result, failed, refused, said
from civtui.play.session import Session
from civtui.play.snapshot import Snapshot
from civtui.storage.library import Library
from civtui.storage.save import Save

if TYPE_CHECKING:
    from civtui.play.start_screen import StartScreen

CALLED_OFF = said("Called off. Nothing has changed.")
CLOSED = "The game has been closed."
PATIENCE = 0.04  # seconds for which keys wait for lines, so that a usual burst keeps its order

Done = Callable[[Result], None]
Work = Callable[[Checkpoint], Result]


class Sent(NamedTuple):
    """A line, waiting for its turn."""

    device: str
    prepare: Callable[[], Work]  # once its turn has come
    done: Done
    receipt: str = ""


class Playing(NamedTuple):
    """The line that has the save to itself, and how things stood before it."""

    worker: Worker[tuple[Result, Snapshot | None]]
    sent: Sent
    revision: int
    questions: dict[str, Pending | None]  # by device


class Looking(NamedTuple):
    worker: Worker[object]
    sent: Sent
    job: Job


class Controller:
    """The laptop and each phone have a session of their own, on the one save.

    Every line is played in a worker. Until that ends, all else sees the game as it was.
    """

    def __init__(self, library: Library, save: Save | None, post: Post) -> None:
        self.patience = PATIENCE
        self.library = library
        self.start: StartScreen | None = None  # while the laptop shows it
        self.watchers: list[Callable[[], None]] = []  # told whenever there is a new snapshot
        self.company = Company()
        self._post = post
        self._sessions: dict[str, Session] = {}
        self._results: dict[str, Result] = {}
        self._shared: Snapshot  # of the open game, as the last line left it
        self._queue: deque[Sent] = deque()
        self._playing: Playing | None = None
        self._looking: dict[str, Looking] = {}
        self._taking = False
        self._calls_off = 0  # of the laptop's lines, even if one then got to its end
        if save:
            self._open(save, said())
        else:
            self._show_start()

    @property
    def session(self) -> Session | None:
        """The laptop's."""
        return self._sessions.get(LAPTOP)

    @property
    def result(self) -> Result:
        return self._results.get(LAPTOP, said())

    @property
    def is_playing(self) -> bool:
        return bool(self._playing)

    @property
    def hinter(self) -> Hinter:
        """For what is typed on the laptop."""
        if self.start:
            return self.start.hinter
        session = self._sessions[LAPTOP]
        prefer = (session.focus,) if session.focus else ()
        return Hinter(session.language, session.game.sheets, prefer, session.engine.rulesets)

    def session_of(self, device: str) -> Session:
        if device not in self._sessions:
            self._sessions[device] = Session(self._sessions[LAPTOP].save, self.library, device)
            self._results[device] = self._latest
        return self._sessions[device]

    def asked_of(self, device: str) -> Pending | None:
        return self._sessions[device].pending if device in self._sessions else None

    def reopen(self, device: str, pending: Pending, entries: int, is_stale: bool) -> None:
        """Put a question again that was open before a restart, when the log had so many entries."""
        session, sort = self.session_of(device), Missed.UPHEAVAL if is_stale else Missed.NOTHING
        ask = partial(session.ask_again, pending, entries, said(), sort)
        self._queue.append(Sent(device, partial(_in, session, ask), lambda _: None))
        self._take_turns()

    def snapshot(self, device: str = LAPTOP) -> Snapshot:
        return self._shared.seen_by(self.session_of(device), self._results[device])

    def doing(self, device: str = LAPTOP) -> str:
        """The slow work that the device is waiting for, if any. The laptop waits for anyone's."""
        if playing := self._playing:
            waiting = (LAPTOP, *(each.device for each in (playing.sent, *self._queue)))
            if device in waiting:
                whose = self.company.name_of(playing.sent.device)
                return f"Working out {whose}'s line" if whose else "Working it out"
        return self._looking[device].job.doing if device in self._looking else ""

    def submit(
        self,
        line: str,
        done: Done = lambda _: None,
        device: str = LAPTOP,
        seen: Seen | None = None,
        receipt: str = "",
    ) -> None:
        """`done` is called once it is saved. The receipt is saved with any step that it makes."""
        self._queue.append(Sent(device, partial(self._play, line, device, seen), done, receipt))
        self._take_turns()

    def submit_block(self, lines: Sequence[str], done: Done) -> None:
        """Pasted lines. Those that do not go through are reported together."""
        results: list[Result] = []
        calls_off = self._calls_off

        def carry_on(result: Result | None = None) -> None:
            if result:
                results.append(result)
                done(result)
            # After a bad answer, the rest of the block would all be taken for answers.
            stuck = result and result.stumbled and self.session and self.session.pending
            called_off = result is CALLED_OFF or self._calls_off > calls_off
            if len(results) < len(lines) and not (stuck or called_off):
                play = partial(self._play, lines[len(results)], LAPTOP)
                self._queue.appendleft(Sent(LAPTOP, play, carry_on))
            elif len(results) < len(lines) or any(each.stumbled for each in results):
                self._results[LAPTOP] = _block_report(lines, results)

        self._queue.append(Sent(LAPTOP, partial(self._play, lines[0], LAPTOP), carry_on))
        self._take_turns()

    def tell(self, result: Result) -> None:
        """News for the laptop that is no line's result."""
        self._results[LAPTOP] = result
        self.publish()

    def call_off(self, device: str = LAPTOP) -> None:
        """Its own line, or another's that its own is waiting behind."""
        if self._playing and self.doing(device):
            self._playing.worker.call_off()
            self._calls_off += self._playing.sent.device == LAPTOP
        self._stop_looking(device)
        self._take_turns()

    def back_to_game(self) -> None:
        if self.session:
            self.start, self._results[LAPTOP] = None, self._latest
            self.publish()

    def close(self) -> list[str]:
        """Gives anything that the players should be told of the game's file."""
        if playing := self._playing:
            playing.worker.call_off()
            playing.worker.wait()
            self._conclude(playing)
        looking, self._looking = self._looking.values(), {}
        session, self._sessions = self.session, {}
        from_phones = [sent for sent in self._queue if sent.device != LAPTOP]
        self._queue = deque(sent for sent in self._queue if sent.device == LAPTOP)
        if session:
            session.close()
        for each in looking:
            each.worker.call_off()
        for sent in (*(each.sent for each in looking), *from_phones):
            sent.done(refused(Refused(CLOSED)))
        return session.save.take_notices() if session else []

    def _take_turns(self) -> None:
        if self._taking:
            return
        self._taking, deadline = True, time.monotonic() + self.patience
        try:
            while self._queue and not self._playing:
                self._stop_looking(self._queue[0].device)
                playing = self._begin(self._queue.popleft())
                if (left := deadline - time.monotonic()) > 0 and playing.worker.wait(left):
                    self._conclude(playing)
        finally:
            self._taking = False
        self.publish()

    def _begin(self, sent: Sent) -> Playing:
        try:
            work = sent.prepare()
        except Refused as refusal:
            work = partial(_given, refused(refusal))
        save = self.session.save if self.session else None
        questions = {device: each.pending for device, each in self._sessions.items()}
        revision = save.revision if save else 0
        if save:
            save.receipt = sent.receipt
        worker = Worker(partial(self._work_on, work), partial(self._post, self._collect))
        self._playing = Playing(worker, sent, revision, questions)
        return self._playing

    def _work_on(self, work: Work, checkpoint: Checkpoint) -> tuple[Result, Snapshot | None]:
        """In the worker: the line, and then the board and what is due, which can take as long."""
        session = self.session
        summary = session and session.save.summary
        result = work(checkpoint)
        if not session or session.save.summary is summary:  # which every record replaces
            return result, None
        shared = Snapshot.of(session.save)
        with suppress(Exception):  # the screen will meet the same fault, and say so
            seen = shared.seen_by(session, result)
            _ = seen.board, seen.due
        return result, shared

    def _collect(self) -> None:
        """Take in the work that has ended, if it has not been waited for."""
        ended = [each for each in self._looking.values() if each.worker.has_ended]
        for worker, sent, job in ended:
            del self._looking[sent.device]
            self._queue.appendleft(sent._replace(prepare=partial(_after, job, worker)))
        if (playing := self._playing) and playing.worker.has_ended:
            self._conclude(playing)
        elif not ended:
            return
        self._take_turns()

    def _conclude(self, playing: Playing) -> None:
        worker, sent, revision, questions = playing
        self._playing = None
        try:
            result, shared = worker.outcome() or (CALLED_OFF, None)
        except Exception as error:
            result, shared = failed(error), None
        before = self._shared if self.session else None
        if self.session and (shared or self.session.save.revision != revision):
            self._shared = shared or Snapshot.of(self.session.save)
        if job := result.job:
            looker = Worker(job.work, partial(self._post, self._collect))
            self._looking[sent.device] = Looking(looker, sent, job)
            return
        if self.start and not self.start.playing and self.session:  # it has been deleted
            self.close()
        if result.successor:
            self._open(result.successor, result)
        elif result.request == "games":
            self._show_start()
        elif before and self.session and self.session.save.revision != revision:
            sort = self._stepped(result, before.game.turn, sent.device)
            for device, pending in questions.items():
                if pending and device != sent.device:
                    session = self._sessions[device]
                    session.missed = Missed.NOTHING
                    session.just_entered = (*session.just_entered, *filter(None, [result.entry]))
                    ask = partial(session.ask_again, pending, len(before.log), result, sort)
                    self._queue.appendleft(Sent(device, partial(_in, session, ask), lambda _: None))
        elif result.report.lines or self.start:
            self._results[sent.device] = result
        sent.done(result)

    def _stop_looking(self, device: str) -> None:
        if looking := self._looking.pop(device, None):
            looking.worker.call_off()
            self._results[device] = CALLED_OFF
            looking.sent.done(CALLED_OFF)

    def _stepped(self, result: Result, turn: int, device: str) -> Missed:
        """Everyone sees a step, but a slip is the business of its maker."""
        assert self.session
        plain = result.entry and self.session.game.turn == turn
        sort = Missed.ENTRIES if plain else Missed.UPHEAVAL
        self.company.note(device, sort, result.entry)
        self._latest = result = result._replace(is_news=True)
        for each in self._sessions:
            if each != LAPTOP or not self.start:
                self._results[each] = result
        return sort

    def _play(self, line: str, device: str, seen: Seen | None = None) -> Work:
        if device == LAPTOP and (start := self.start):
            if start.takes(line):
                return lambda _: start.play(line)
            self.back_to_game()
        if not self.session:
            raise Refused(CLOSED)
        session = self.session_of(device)
        self.company.prepare(session, seen)
        return _in(session, lambda: _redirected(session.start(line), session))

    def _open(self, save: Save, news: Result) -> None:
        save.notices[:0] = self.close()
        self.library.remember(save)
        self._shared, self._latest = Snapshot.of(save), greeting(save, news)._replace(is_news=True)
        self.start, self._results = None, {LAPTOP: greeting(save, news, save.take_notices())}
        self._sessions = {LAPTOP: Session(save, self.library)}
        self._sessions[LAPTOP].shareable = True
        self.company.begin(save.history.steps)

    def _show_start(self) -> None:
        from civtui.play.start_screen import StartScreen

        self.start, self._results[LAPTOP] = StartScreen(self.library, self.session), said()

    def publish(self) -> None:
        for watcher in self.watchers:
            watcher()


def _in(session: Session, play: Callable[[], Result]) -> Work:
    def work(checkpoint: Checkpoint) -> Result:
        session.checkpoint = checkpoint
        try:
            return play()
        finally:
            session.checkpoint = carry_on

    return work


def _given(result: Result, _: Checkpoint) -> Result:
    return result


def _after(job: Job, worker: Worker[object]) -> Work:
    return lambda _: job.then(worker.outcome())


def _block_report(lines: Sequence[str], results: list[Result]) -> Result:
    why = [f"“{each.line[:80]}”: {each.report.orders[0]}" for each in results if each.stumbled]
    why += (f"“{line[:80]}” was not reached." for line in lines[len(results) :])
    count = f"{some(len(why), 'line')} of the {len(lines)} pasted did not go through."
    return Result("refused", report_of(count, warnings=why), "Pasted lines")


def _redirected(result: Result, session: Session) -> Result:
    """A start screen's verb, typed in a game, says where it belongs."""
    if session.device or not isinstance(result.refusal, UnknownVerb | Unclear):
        return result
    from civtui.play.start_screen import LANGUAGE

    word = result.line.partition(" ")[0].casefold()
    in_game = session.language.vocabulary(session.game.in_play)
    if word in in_game or word not in LANGUAGE.vocabulary(()):
        return result
    there = Line(f"If you mean the start screen's {word}, first type: games", LineKind.WARNING)
    return result._replace(report=Report((*result.report.lines, there)))
