"""The one door to the open game: lines go in, one at a time, and snapshots come out."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from civtui.core.errors import MovedOn, Refused, Unclear, UnknownVerb
from civtui.core.report import Line, LineKind, Report, report_of
from civtui.core.words import some
from civtui.language.hints import Hinter
from civtui.play.brief import greeting
from civtui.play.open_game import Missed
from civtui.play.result import Job, Result, failed, refused, said
from civtui.play.session import Session
from civtui.play.snapshot import Snapshot, question_of
from civtui.storage.library import Library
from civtui.storage.save import Save

if TYPE_CHECKING:
    from civtui.play.start_screen import StartScreen

LAPTOP = ""
CALLED_OFF = said("Called off. Nothing has changed.")
CLOSED = "The game has been closed."

Done = Callable[[Result], None]
# Runs a job off the main thread, then calls back on it. What it returns calls the job off.
Runner = Callable[[Job, Callable[[], None]], Callable[[], None]]


class Sent(NamedTuple):
    """A line, waiting for its turn."""

    device: str
    play: Callable[[], Result]
    done: Done
    receipt: str = ""


class Seen(NamedTuple):
    """What a line's sender had in front of them."""

    steps: int
    question: str | None = None  # as `Snapshot.question` names it, if that is known
    focus: str | None = None
    tapped: bool = False  # so the line names its things as that screen did


class Running(NamedTuple):
    job: Job
    sent: Sent
    call_off: Callable[[], None]


class Controller:
    """The laptop and each phone have a session of their own, on the one save."""

    def __init__(self, library: Library, save: Save | None, run: Runner) -> None:
        self.library = library
        self.start: StartScreen | None = None  # while the laptop shows it
        self.watchers: list[Callable[[], None]] = []  # told whenever there is a new snapshot
        self.steps = 0  # how often the game has changed
        self._latest_steps: dict[tuple[str | None, Missed], int] = {}  # by device and sort
        self._run = run
        self._sessions: dict[str, Session] = {}
        self._results: dict[str, Result] = {}
        self._queue: deque[Sent] = deque()
        self._running: dict[str, Running] = {}
        self._taking = False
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

    def snapshot(self, device: str = LAPTOP) -> Snapshot:
        session = self.session_of(device)
        save = session.save
        return Snapshot(
            save.summary.name,
            save.game,
            self._before,
            session.focus,
            save.summary.scores,
            session.log,
            session.pending,
            self._results[device],
            saved=bool(save.journal),
            read_only=save.read_only,
            on_phone=bool(device),
        )

    def doing(self, device: str = LAPTOP) -> str:
        """The slow work that the device is waiting for, if any."""
        return self._running[device].job.doing if device in self._running else ""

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

        def carry_on(result: Result | None = None) -> None:
            if result:
                results.append(result)
                done(result)
            # After a bad answer, the rest of the block would all be taken for answers.
            stuck = result and result.stumbled and self.session and self.session.pending
            if len(results) < len(lines) and not stuck and result is not CALLED_OFF:
                play = partial(self._play, lines[len(results)], LAPTOP)
                self._queue.appendleft(Sent(LAPTOP, play, carry_on))
            elif any(each.stumbled for each in results):
                self._results[LAPTOP] = _block_report(lines, results)

        self._queue.append(Sent(LAPTOP, partial(self._play, lines[0], LAPTOP), carry_on))
        self._take_turns()

    def tell(self, result: Result) -> None:
        """News for the laptop that is no line's result."""
        self._results[LAPTOP] = result
        self._publish()

    def call_off(self, device: str = LAPTOP) -> None:
        if running := self._running.pop(device, None):
            running.call_off()
            self._results[device] = CALLED_OFF
            running.sent.done(CALLED_OFF)
            self._take_turns()

    def back_to_game(self) -> None:
        if self.session:
            self.start, self._results[LAPTOP] = None, self._latest
            self._publish()

    def close(self) -> list[str]:
        """Gives anything that the players should be told of the game's file."""
        running, self._running = self._running.values(), {}
        session, self._sessions = self.session, {}
        from_phones = [sent for sent in self._queue if sent.device != LAPTOP]
        self._queue = deque(sent for sent in self._queue if sent.device == LAPTOP)
        if session:
            session.close()
        for each in running:
            each.call_off()
        for sent in (*(each.sent for each in running), *from_phones):
            sent.done(refused(Refused(CLOSED)))
        return session.save.take_notices() if session else []

    def _take_turns(self) -> None:
        if self._taking:
            return
        self._taking = True
        try:
            while self._queue and not any(each.job.holds_play for each in self._running.values()):
                sent = self._queue.popleft()
                self.call_off(sent.device)
                self._take(sent)
        finally:
            self._taking = False
        self._publish()

    def _take(self, sent: Sent) -> None:
        save = self.session.save if self.session else None
        game, entries = (save.game, len(save.history.log)) if save else (None, 0)
        revision = save.revision if save else 0
        questions = {device: each.pending for device, each in self._sessions.items()}
        if save:
            save.receipt = sent.receipt
        try:
            result = sent.play()
        except Refused as refusal:
            result = refused(refusal)
        except Exception as error:
            result = failed(error)
        if job := result.job:
            call_off = self._run(job, partial(self._finish, job, sent))
            self._running[sent.device] = Running(job, sent, call_off)
            return
        if result.successor:
            self._open(result.successor, result)
        elif result.request == "games":
            self._show_start()
        elif save and game and save.revision != revision:
            sort = self._stepped(result, game.turn, sent.device)
            self._before = game
            for device, pending in questions.items():
                if pending and device != sent.device:
                    ask = partial(self._sessions[device].ask_again, pending, entries, result, sort)
                    self._sessions[device].missed = Missed.NOTHING
                    self._queue.appendleft(Sent(device, ask, lambda _: None))
        elif result.report.lines or self.start:
            self._results[sent.device] = result
        sent.done(result)

    def _finish(self, job: Job, sent: Sent) -> None:
        running = self._running.get(sent.device)
        if running and running.job is job:
            del self._running[sent.device]
            self._queue.appendleft(sent._replace(play=job.result))
            self._take_turns()

    def _stepped(self, result: Result, turn: int, device: str) -> Missed:
        """Everyone sees a step, but a slip is the business of its maker."""
        assert self.session
        self.steps += 1
        plain = result.entry and self.session.game.turn == turn
        sort = Missed.ENTRIES if plain else Missed.UPHEAVAL
        self._latest_steps[device, sort] = self.steps
        self._latest = result
        for each in self._sessions:
            if each != LAPTOP or not self.start:
                self._results[each] = result
        return sort

    def _missed(self, device: str, seen: Seen) -> Missed:
        steps = self._latest_steps.items()
        sorts = (sort for (by, sort), step in steps if by != device and step > seen.steps)
        return max(sorts, default=Missed.NOTHING)

    def _play(self, line: str, device: str, seen: Seen | None = None) -> Result:
        if device == LAPTOP and (start := self.start):
            if start.takes(line):
                result = start.play(line)
                if not start.playing:
                    self.close()
                return result
            self.back_to_game()
        if not self.session:
            raise Refused(CLOSED)
        session = self.session_of(device)
        session.missed = self._missed(device, seen) if seen else Missed.NOTHING
        # The laptop's own lines may run ahead of its screen, so only another's step can spoil them.
        may_be_stale = device != LAPTOP or session.missed
        if seen and may_be_stale and seen.question not in (None, question_of(session.pending)):
            raise MovedOn
        if seen and seen.tapped and not session.pending and session.missed is Missed.UPHEAVAL:
            raise MovedOn
        if session.pending:
            session.missed = Missed.NOTHING  # its question has been put afresh after each step
        if seen and seen.focus:
            session.look_at(seen.focus)
        result = session.start(line)
        return _redirected(result, session) if device == LAPTOP else result

    def _open(self, save: Save, news: Result) -> None:
        save.notices[:0] = self.close()
        self.library.remember(save)
        self._before, self._latest = save.game, greeting(save, news)
        self.start, self._results = None, {LAPTOP: self._latest}
        self._sessions = {LAPTOP: Session(save, self.library)}
        self._sessions[LAPTOP].shareable = True
        self.steps += 1
        self._latest_steps = {(None, Missed.UPHEAVAL): self.steps}

    def _show_start(self) -> None:
        from civtui.play.start_screen import StartScreen

        self.start, self._results[LAPTOP] = StartScreen(self.library, self.session), said()

    def _publish(self) -> None:
        for watcher in self.watchers:
            watcher()


def _block_report(lines: Sequence[str], results: list[Result]) -> Result:
    why = [f"“{each.line[:80]}”: {each.report.orders[0]}" for each in results if each.stumbled]
    why += (f"“{line[:80]}” was not reached." for line in lines[len(results) :])
    count = f"{some(len(why), 'line')} of the {len(lines)} pasted did not go through."
    return Result("refused", report_of(count, warnings=why), "Pasted lines")


def _redirected(result: Result, session: Session) -> Result:
    """A start screen's verb, typed in a game, says where it belongs."""
    if not isinstance(result.refusal, UnknownVerb | Unclear):
        return result
    from civtui.play.start_screen import LANGUAGE

    word = result.line.partition(" ")[0].casefold()
    in_game = session.language.vocabulary(session.game.in_play)
    if word in in_game or word not in LANGUAGE.vocabulary(()):
        return result
    there = Line(f"If you mean the start screen's {word}, first type: games", LineKind.WARNING)
    return result._replace(report=Report((*result.report.lines, there)))
