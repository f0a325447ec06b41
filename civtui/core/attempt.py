"""One go at a line, with whatever has been answered since it was first typed."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from attrs import evolve

from civtui.core.answers import Answer, Answers, Asks, Giver, Kind, RolledOnce
from civtui.core.checkpoints import Checkpoint, carry_on
from civtui.core.command import Command
from civtui.core.engine import Engine
from civtui.core.errors import Refused
from civtui.core.game import Action, Asked, Entry, Game, Pending
from civtui.core.report import Basis, Report, report_of
from civtui.core.table import Table

OPTIONS_KEPT = 100
# A pending line is waiting on an action of an entry, or on one of these.
WORKING_ODDS = "odds"
CONFIRMING = "confirming"

Recorded = Mapping[str, Answer]


class Played(NamedTuple):
    game: Game  # afterwards
    action: Action
    report: Report
    ordered: tuple[Action, ...] = ()  # which the log keeps in its place


class Waiting(Exception):
    """The line needs another answer."""

    def __init__(self, pending: Pending) -> None:
        super().__init__(pending.line)
        self.pending = pending


def action_key(entry: int, index: int) -> str:
    """What an action's answers are held under, and its dice are seeded with."""
    return f"{entry}.{index}" if index else str(entry)


def key_of(entry: int, index: int, action: Action) -> str:
    return action_key(entry, index if action.first_place is None else action.first_place)


def renumbered(pending: Pending, old: int, new: int) -> Pending:
    """The same half-answered line, now that the entry which it will make has another number."""

    def moved(key: str) -> str:
        entry, dot, index = key.partition(".")
        return f"{new}{dot}{index}" if entry == str(old) else key

    answers = {moved(key): given for key, given in pending.answers.items()}
    return evolve(pending, asking=moved(pending.asking), answers=answers)


def last_answer(pending: Pending) -> tuple[str, str, Answer] | None:
    """The latest that the players gave, with its action's key and its question's id."""
    given = [
        (key, id, answer)
        for key, answers in pending.answers.items()
        for id, answer in answers.items()
        if answer.by is Giver.PLAYER
    ]
    return given[-1] if given else None


def rubbed_out(pending: Pending, key: str, id: str) -> Pending:
    """As it was before the last word of that answer was given."""
    earlier = dict(takewhile(lambda each: each[0] != key, pending.answers.items()))
    kept = dict(takewhile(lambda each: each[0] != id, pending.answers[key].items()))
    answer = pending.answers[key][id]
    if words := answer.words.rpartition(" ")[0]:
        kept[id] = evolve(answer, words=words)
    question = evolve(pending.question, kind=answer.kind)
    return Pending(
        pending.line,
        pending.focus,
        question,
        Report(),
        key,
        {**earlier, key: kept},
        False,
        pending.commands,
    )


class Attempt:
    def __init__(
        self,
        engine: Engine,
        seed: int,
        line: str,
        focus: str | None,
        pending: Pending | None = None,
        reply: Sequence[str] = (),
        checkpoint: Checkpoint = carry_on,
    ) -> None:
        self.checkpoint = checkpoint
        self.engine = engine
        self.line = line
        self.focus = focus
        self.pending = pending
        self.reply = reply
        self.rolled_once: RolledOnce = dict  # in the history that is being mended
        self._seed = seed
        self._confirming: Answers | None = None
        self._so_far = dict(pending.answers) if pending else {}
        self._rolling = bool(pending and pending.rolling)

    @property
    def prefer(self) -> tuple[str, ...]:
        return (self.focus,) if self.focus else ()

    def afresh(self) -> "Attempt":
        """With nothing answered."""
        return Attempt(self.engine, self._seed, self.line, self.focus, checkpoint=self.checkpoint)

    def is_answering(self, entry: int) -> bool:
        return bool(self.pending and self.pending.asking.partition(".")[0] == str(entry))

    def answers(
        self, key: str, typed: Sequence[str], recorded: Recorded, own_dice: bool
    ) -> Answers:
        rolling = self._rolling
        reply: Sequence[str] = ()
        if self.pending and key in self.pending.answers:
            # What the line itself typed is among the answers so far.
            is_asking = key == self.pending.asking
            reply = tuple(self.reply) if is_asking else ()
            typed = (*reply, *self.pending.untaken) if is_asking else ()
            recorded = {**recorded, **self.pending.answers[key]}
            own_dice = own_dice or (is_asking and self.pending.question.kind is Kind.DIE)
        elif typed:
            rolling = False  # an `r` for an earlier action does not pass over this one's dice
        salt = f"{self._seed}/{key}"
        answers = Answers(salt, typed, recorded, own_dice=own_dice, rolling=rolling)
        answers.is_reply = bool(reply)
        return answers

    def play(self, game: Game, commands: Sequence[Command], number: int) -> tuple[Game, Entry]:
        """Play the commands as one entry."""
        after, played = game, []
        for index, command in enumerate(commands):
            played.append(self.act(after, Action(command), action_key(number, index)))
            after = played[-1].game
        return after, self.entry(number, game, played)

    def act(self, game: Game, action: Action, key: str, replaying: int | None = None) -> Played:
        """Play one action, with any answers that it has. `replaying` is any entry it was in."""
        command, recorded = action.command, {**action.unused, **action.answers}
        app_rolled = any(a.by is Giver.APP and a.kind is not Kind.NUMBER for a in recorded.values())
        own_dice = command.carried or (game.dice == "mine" and not app_rolled)
        answers = self.answers(key, command.typed, recorded, own_dice)
        answers.is_replay, answers.rolled_once = replaying is not None, self.rolled_once
        table = Table(answers, ruling=command.ruling, checkpoint=self.checkpoint)
        verb = self.engine.verb(command)
        try:
            game = self.engine.perform(game, command, table)
        except Asks as asks:
            if command.carried:
                raise Refused(f"“{command.line}” is not complete.", asks.question.prompt) from None
            needs = report_of(working=[f"Entry {replaying}, “{command.line}”, needs this now."])
            raise self.waiting(key, answers, asks, needs if replaying else table.so_far()) from None
        answers.finish(verb.synopsis)
        if answers.is_a_handful and answers.typed:
            table.say(f"Not needed from the handful: {' '.join(answers.typed)}.")
        if answers.given != recorded:
            self._so_far[key] = answers.given
        self._rolling = answers.rolling
        given = answers.given
        unused = {id: old for id, old in answers.recorded.items() if id not in given}
        if table.meant and table.meant != command.args:  # so it will never be in doubt again
            command = command.reworded(verb, table.meant)
            given = {id: answer for id, answer in given.items() if id not in answers.doubts}
        if command.typed:
            command = evolve(command, typed=())
        action = Action(command, given, unused, action.first_place)
        ordered = (Action(each, _about(subject, given)) for subject, each in table.ordered.items())
        return Played(game, action, table.report(), tuple(ordered))

    def entry(self, number: int, before: Game, played: Sequence[Played]) -> Entry:
        after = played[-1].game
        actions = tuple(action for each in played for action in each.ordered or (each.action,))
        if actions[0].command.carried:
            report = self._carried(before, after)
        else:
            report = _joined([each.report for each in played])
        scores = self.engine.scores(after) if after.turn != before.turn else {}
        return Entry(number, before.turn, actions, report, scores)

    def confirm(self, prompt: str, preview: Report, id: str = "confirm") -> bool:
        """Show what the line would do, and go by the player's y or n."""
        answers = self._confirming = self._confirming or self.answers(CONFIRMING, (), {}, False)
        try:
            yes = Table(answers).yes(id, prompt)
        except Asks as asks:
            raise self.waiting(CONFIRMING, answers, asks, preview) from None
        if id in answers.just_typed:
            answers.finish()
        return yes

    def waiting(self, key: str, answers: Answers, asks: Asks, context: Report) -> Waiting:
        question = asks.question
        outcomes = {} if asks.so_far else dict(question.outcomes)
        asked = Asked(
            question.id,
            question.kind,
            question.prompt,
            tuple(dict.fromkeys(question.options[:OPTIONS_KEPT])),
            tuple(outcomes),
            tuple(asks.so_far),
            question.size - len(asks.so_far),
            question.id in answers.doubts,
            tuple(outcomes.values()),
        )
        so_far = {**self._so_far, key: answers.given}
        pending = Pending(self.line, self.focus, asked, context, key, so_far, answers.rolling)
        return Waiting(evolve(pending, untaken=tuple(answers.typed)))

    def _carried(self, before: Game, after: Game) -> Report:
        changes = self.engine.differences(before, after)
        report = report_of("Carried over from the last game.", working=(f"{c}." for c in changes))
        return evolve(report, basis=(Basis.HOUSE,))


def _about(subject: str, answers: Recorded) -> Recorded:
    start = f"{subject}: "
    return {id.removeprefix(start): each for id, each in answers.items() if id.startswith(start)}


def _joined(reports: Sequence[Report]) -> Report:
    if len(reports) == 1:
        return reports[0]
    highlights = [report.highlight for report in reports if report.highlight]
    return Report(
        tuple(line for report in reports for line in report.lines),
        tuple(dict.fromkeys(basis for report in reports for basis in report.basis)),
        highlights[0] if len(highlights) == 1 else None,
        reports[-1].follow_up,
    )
