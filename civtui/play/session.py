"""Playing lines on one game."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NoReturn

from attrs import evolve

from civtui.core import engine
from civtui.core.answers import RUB_OUT, Answer, Kind
from civtui.core.attempt import CONFIRMING, Attempt, Waiting, last_answer, renumbered, rubbed_out
from civtui.core.checkpoints import Checkpoint, carry_on
from civtui.core.command import CARRY_OVER, Command
from civtui.core.errors import (
    Against,
    Choice,
    Misanswered,
    MovedOn,
    NotSaved,
    Refused,
    Unclear,
)
from civtui.core.game import Pending
from civtui.core.mend import locate
from civtui.core.report import Line, LineKind, Report, report_of
from civtui.core.words import clean, fold, some, spaced, split, unprompted
from civtui.language.parser import Language
from civtui.play.leading import SKIP, held_back, reply_to
from civtui.play.open_game import ENGINE, Missed, OpenGame
from civtui.play.result import Job, Result, failed, refused, said
from civtui.play.retyping import as_typed
from civtui.play.starting import begin
from civtui.play.verbs import VERBS
from civtui.play.verbs.declarations import AGAIN, MEANT, STAND_INS
from civtui.rules import RULESETS
from civtui.storage.save import Save
from civtui.storage.syncing import catch_up, put_away

if TYPE_CHECKING:
    from civtui.storage.library import Library

LANGUAGE = Language(RULESETS, [*engine.VERBS, *VERBS])
DROPS_A_QUESTION = ("cancel", "undo")
WHILE_ASKING = ("help", "ask", "more", "quit")
FLEETING = ("odds", "export", "next-game", "scenario save")  # their questions are not saved
# Of the verbs that make no entry. The rest touch files, other games or the laptop's screen.
ON_A_PHONE = (
    *("undo", "redo", "cancel", "amend", "insert", "strike", *STAND_INS, CARRY_OVER),
    *("odds", "help", "sheet", "brief", "log", "where", "rule", "ask", "next-game"),
)
PHONE_LANGUAGE = Language(RULESETS, [*engine.VERBS, *(LANGUAGE.common[id] for id in ON_A_PHONE)])
# Verbs whose meaning hangs on the latest steps, and how much their sender must have missed.
SPOILT_BY = dict.fromkeys(
    ("undo", "redo", "amend", "insert", "strike", MEANT, AGAIN), Missed.ENTRIES
)
ENDINGS = ("next", "end")
SPOILT_BY |= dict.fromkeys(ENDINGS, Missed.UPHEAVAL)


class Session(OpenGame):
    def __init__(self, save: Save, library: Library | None = None, device: str = "") -> None:
        super().__init__(save, LANGUAGE, library, device)
        self._held_at: int | None = None  # the revision at which an ending was last held back

    @classmethod
    def in_memory(
        cls, *rulesets: str, name: str = "Unsaved game", seed: int | None = None
    ) -> Session:
        return cls(begin(name, rulesets, seed=seed))

    @classmethod
    def demo(cls, ruleset: str) -> Session:
        session = cls.in_memory(ruleset, name="Demo", seed=1)
        for line in RULESETS[session.game.in_play[0]].reference.demo.strip().splitlines():
            session.play(line)
        return session

    @property
    def allowed(self) -> Language:
        return PHONE_LANGUAGE if self.device else LANGUAGE

    def blank(self) -> Session:
        return Session.in_memory()

    def play(self, line: str) -> Result:
        """Never raises. Unless the result is ok or asks, nothing has changed."""
        result = self.start(line)
        return job.then(job.work(carry_on)) if (job := result.job) else result

    def start(self, line: str) -> Result:
        """The same, but slow looking comes back as a job, for the caller to run."""
        return self._guarded(line, lambda: self._take(unprompted(clean(line))))

    def ask_again(self, pending: Pending, entries: int, step: Result, sort: Missed) -> Result:
        """Put a question again, after another device's step. The log had that many entries."""
        pending = renumbered(pending, entries + 1, len(self.log) + 1)
        self.previewed = self.fleeting = None
        attempt = self.resumed(pending)
        moved_on = f"The game moved on before “{pending.line}” was answered."

        def rehearse() -> Result:
            self._is_news(attempt, pending.commands)
            attempt.play(self.game, pending.commands, len(self.log) + 1)
            choice = Choice(pending.line, "Play it now")
            return refused(Unclear(f"{moved_on} It needs no answer now.", (choice,)))

        def ask() -> Result:
            if sort is Missed.UPHEAVAL and any(map(_ends_the_turn, pending.commands)):
                raise Refused(moved_on, sort.why)
            try:
                if ENGINE.makes_entry(pending.commands[0]):
                    return self._settled(attempt, pending.commands, rehearse)
                return self.run(attempt, pending.commands)
            except Refused as refusal:
                raise Refused(moved_on, refusal.cause) from None

        result = self._guarded(pending.line, ask)
        # The question covers that step's result, and nobody may undo what they have not seen.
        news = [Line(f"Meanwhile: {text}", LineKind.WARNING) for text in step.report.orders[:1]]
        return result._replace(report=evolve(result.report, lines=(*result.report.lines, *news)))

    def preview(self, line: str, checkpoint: Checkpoint) -> Iterator[tuple[str, str]]:
        """What Enter would do, in plain words, and the headline odds, if it has any."""
        from civtui.core.odds import work_out

        game, attempt = self.game, self.attempt(line)
        try:
            line = self._as_an_answer(unprompted(clean(line)))
            if line == SKIP:
                yield "Pass the question by", ""
                return
            meaning = self.understand(line, game, attempt.prefer, checkpoint)
            if meaning.fault:
                return
            yield meaning.does, ""
            command, *others = self.pinned(meaning.commands)
            if ENGINE.makes_entry(command) and ENGINE.verb(command).answers and not others:
                odds = work_out(attempt, game, command, checkpoint)
                if odds.outcomes is None or len(odds.outcomes) > 1:
                    yield meaning.does, odds.headline()
        except (Refused, Against, Waiting):
            return

    def close(self) -> None:
        if self.library:
            put_away(self.library, self.save)
        else:
            self.save.close()

    def _take(self, line: str) -> Result:
        if self.library and catch_up(self.library, self.save):
            self.previewed = self.fleeting = None
            raise NotSaved(
                f"This game has been played on elsewhere, and is now at entry {len(self.log)}.",
                "Look it over, then enter the line again if you still want it.",
            )
        if self.pending:
            return self._reply(line, self.pending)
        if (name := line.casefold()) in self.game.sheets:
            self.look_at(name)
            return said(f"{RULESETS[name].reference.title} is in focus.")
        if (line := self._as_an_answer(line)) == SKIP:
            self.passed_by = self.log[-1]
            return said()
        attempt, exact = self.attempt(line), None
        try:
            prefer = LANGUAGE.claimants(line, self.game.sheets, attempt.prefer)
            exact = LANGUAGE.commands(line, self.game.in_play, prefer)
            if not LANGUAGE.verb(exact[0]).is_loose:
                result = self.run(attempt, exact)
                if result.status != "against" or not any(each.typed for each in exact):
                    return result
        except Refused as refusal:
            if isinstance(refusal, NotSaved | MovedOn) or (
                exact and not ENGINE.makes_entry(exact[0]) and exact[0].verb != AGAIN
            ):
                raise
        meaning = self.understand(line, self.game, attempt.prefer, self.checkpoint)
        return self.run(self.attempt(meaning.line), meaning.commands)

    def _as_an_answer(self, line: str) -> str:
        """What it stands for, if it answers the follow-up. A verb is never taken for a name."""
        is_a_verb = line.casefold() in LANGUAGE.vocabulary(self.game.in_play)
        meant = reply_to(self.follow_up, line) if self.follow_up and not is_a_verb else None
        if self.missed and (meant or line == SKIP):
            raise MovedOn(self.missed.why)
        if line.casefold() == SKIP and not meant:
            raise Refused("No question is waiting to be skipped.")
        return meant or line

    def pinned(self, commands: Sequence[Command]) -> Sequence[Command]:
        first = commands[0]
        if first.ruleset:
            return commands
        if first.verb in STAND_INS:
            verb = LANGUAGE.verb(first)
            return list(verb.run(self, self.attempt(first.line), first, *verb.values(first.args)))
        if (number := first.args.get("ENTRY", ("",))[0]).startswith("-"):
            entry = self.log[locate(self.log, int(number))]
            return [evolve(first, args={**first.args, "ENTRY": (str(entry.number),)})]
        return commands

    def _reply(self, line: str, pending: Pending) -> Result:
        words = [word.text.casefold() for word in split(line)]
        verbs = (
            [each.verb.id for each in LANGUAGE.vocabulary(()).get(words[0], ())] if words else []
        )
        if len(words) == 1 and any(verb in DROPS_A_QUESTION for verb in verbs):
            self._wait(None)
            return said(f"Dropped “{pending.line}”. Nothing has changed.")
        if words == [RUB_OUT]:
            return self._rub_out(pending)
        if any(verb in WHILE_ASKING for verb in verbs):
            return self.run(self.attempt(line), [LANGUAGE.parse(line, self.game.in_play)])
        # A question from format 1 has only its line.
        prefer = (pending.focus,) if pending.focus else ()
        commands = pending.commands or LANGUAGE.commands(pending.line, self.game.in_play, prefer)

        def answer(words: Sequence[str]) -> Result:
            return self.run(self.resumed(pending, words), commands)

        try:
            return answer(words)
        except NotSaved:
            raise
        except Refused:
            from civtui.play.talking import read_reply
            from civtui.talk.questions import is_a_question

            hearing = self.hearing(prefer, self.checkpoint)
            for meant in read_reply(hearing, line, self.game):
                with suppress(Misanswered):
                    return answer(meant)
            if is_a_question(hearing.tidy(line, self.game)):
                return self.run(self.attempt(line), [LANGUAGE.parse(f"ask {line}", ())])
            raise

    def _rub_out(self, pending: Pending) -> Result:
        if not (last := to_rub_out(pending)):
            raise Refused("There is no answer to rub out.")
        return self.run(self.resumed(rubbed_out(pending, *last[:2])), pending.commands)

    def run(self, attempt: Attempt, commands: Sequence[Command]) -> Result:
        self._check(commands)
        command, *_ = commands = self.pinned(commands)
        if ENGINE.makes_entry(command):
            return self._settled(attempt, commands, lambda: self._enter(attempt, commands))
        verb = LANGUAGE.verb(command)
        values = verb.values(command.args)
        return self._settled(attempt, commands, lambda: verb.run(self, attempt, command, *values))

    def _check(self, commands: Sequence[Command]) -> None:
        for command in commands:
            if self.device and not (ENGINE.makes_entry(command) or command.verb in ON_A_PHONE):
                raise Refused(f"{command.verb} can be used only on the laptop.")
            if (
                not command.ruleset
                and command.verb in SPOILT_BY
                and self.missed >= SPOILT_BY[command.verb]
            ):
                raise MovedOn(self.missed.why)

    def _enter(self, attempt: Attempt, commands: Sequence[Command]) -> Result:
        if not self._is_news(attempt, commands):
            return said("It was not played a second time.")
        if offer := self._first_things_first(attempt, commands[0]):
            return offer
        focus = self.game.focus
        game, entry = attempt.play(self.game, commands, len(self.log) + 1)
        entry = evolve(entry, by=self.name)
        self.checkpoint()
        self.save.add_entry(entry, game, ENGINE.scores(game))
        self.passed_by = None
        if game.focus != focus or any(
            each.ruleset or each.named or each.verb == "use" for each in commands
        ):
            self.look_at(None)
        return Result("ok", entry.report, entry=entry)

    def _first_things_first(self, attempt: Attempt, command: Command) -> Result | None:
        """Only once, so the same line again goes through."""
        was_offered = attempt.pending or self._held_at == self.save.revision
        if was_offered or command.ruling or not (self.is_led and _ends_the_turn(command)):
            return None
        self._held_at = self.save.revision
        return held_back(self.game, command, attempt.line)

    def _is_news(self, attempt: Attempt, commands: Sequence[Command]) -> bool:
        """Two players may both reach for their phones when something happens."""
        twins = [
            entry for entry in self.just_entered if any(map(_are_alike, entry.commands, commands))
        ]
        if not (twins or (attempt.pending and attempt.pending.asking == CONFIRMING)):
            return True
        first = (f"{e.by or 'The laptop'}: {' '.join(e.report.orders[:1])}" for e in twins)
        prompt = "Someone has just entered that. Did it happen again?"
        is_news = attempt.confirm(prompt, report_of(*first))
        self.just_entered = ()
        return is_news

    def _settled(
        self, attempt: Attempt, commands: Sequence[Command], act: Callable[[], Result]
    ) -> Result:
        """Open a question if the line raises one, and close it once the line is over."""
        try:
            result = act()
        except Waiting as waiting:
            pending = evolve(waiting.pending, commands=tuple(commands))
            self._wait(pending, fleeting=commands[0].verb in FLEETING)
            return Result("asks", asking(pending), attempt.line, choices=self._if_yes(pending))
        except Against as rule:
            overrule = f"To overrule it, end the line with !, as in: {attempt.line} !"
            choice = Choice(f"{attempt.line} !", "Overrule it")
            report = report_of(str(rule), working=() if rule.instead else [overrule])
            result = Result("against", report, choices=rule.instead or (choice,))
        except Refused as refusal:
            if attempt.pending:
                advice = f"{refusal.advice} Or type cancel to drop “{attempt.line}”."
                refusal.advise(advice.strip())
            raise
        if job := result.job:
            return result._replace(line=attempt.line, job=self._supervised(job, attempt, commands))
        if attempt.pending and self.pending:
            self._wait(None)
        return result._replace(line=attempt.line)

    def _if_yes(self, pending: Pending) -> tuple[Choice, ...]:
        """What a line whose wording is in doubt would become, for a script to take up."""
        if not (pending.question.of_wording and ENGINE.makes_entry(pending.commands[0])):
            return ()
        with suppress(Refused, Against, Waiting):
            _, entry = self.resumed(pending, ["y"]).play(
                self.game, pending.commands, len(self.log) + 1
            )
            return (Choice("; ".join(map(as_typed, entry.actions)), "Yes"),)
        return ()

    def _supervised(self, job: Job, attempt: Attempt, commands: Sequence[Command]) -> Job:
        """The job, ending as any other line does."""

        def work(checkpoint: Checkpoint) -> Callable[[], Result]:
            try:
                return partial(job.then, job.work(checkpoint))
            except Exception as error:
                return partial(_raise, error)

        def finish(end: Callable[[], Result]) -> Result:
            return self._guarded(attempt.line, lambda: self._settled(attempt, commands, end))

        return Job(job.doing, work, finish)

    def _guarded(self, line: str, act: Callable[[], Result]) -> Result:
        try:
            result = act()
        except Refused as refusal:
            if self.device and isinstance(refusal, NotSaved):
                refusal.advise("Tell whoever has the laptop, then enter it again.")
            result = refused(refusal)
        except Exception as error:
            result = failed(error)
        if not (self.pending and self.pending.asking == CONFIRMING):
            self.previewed = None
        if not (result.job or self.device) and (notices := self.save.take_notices()):
            lines = (*result.report.lines, *(Line(text, LineKind.WARNING) for text in notices))
            result = result._replace(report=evolve(result.report, lines=lines))
        return result._replace(line=result.line or line)

    def _wait(self, pending: Pending | None, fleeting: bool = False) -> None:
        if fleeting or self.fleeting or self.device:
            self.fleeting = pending
        else:
            self.save.wait(pending)


def _raise(error: Exception) -> NoReturn:
    raise error


def _are_alike(one: Command, other: Command) -> bool:
    shared = one.args.keys() & other.args.keys()
    agree = all(fold(spaced(one.args[slot])) == fold(spaced(other.args[slot])) for slot in shared)
    return agree and (one.ruleset, one.verb) == (other.ruleset, other.verb)


def _ends_the_turn(command: Command) -> bool:
    return not command.ruleset and command.verb in ENDINGS


def to_rub_out(pending: Pending) -> tuple[str, str, Answer] | None:
    """A mend's answers are mostly the record's, which only another mend can change."""
    makes_entry = pending.commands and ENGINE.makes_entry(pending.commands[0])
    return last_answer(pending) if makes_entry else None


def asking(pending: Pending) -> Report:
    """The open question, and how to type its answer."""
    question = pending.question
    if question.kind is Kind.DIE:
        dice = (
            f"{question.missing} more" if question.so_far else some(question.missing, "die", "dice")
        )
        how = f"Type {dice}, r to let the app roll the rest, or cancel."
    elif question.kind is Kind.CARD:
        how = "Type a card such as qd, r to let the app draw, or cancel."
    else:
        how = "Type the answer, or cancel."
    return Report((Line(question.prompt), *pending.context.lines, Line(how, LineKind.WORKING)))
