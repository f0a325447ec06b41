"""One go at a line, with whatever has been answered since it was first typed."""

from collections.abc import Mapping, Sequence

from attrs import evolve

from civtui.core.answers import Answer, Answers, Asks, Giver, Kind
from civtui.core.command import Command
from civtui.core.engine import Engine
from civtui.core.errors import Refused
from civtui.core.game import Action, Asked, Entry, Game, Pending
from civtui.core.report import Basis, Line, LineKind, Report, report_of
from civtui.core.table import Table

OPTIONS_KEPT = 100
# A pending line is waiting on an action of an entry, or on one of these.
WORKING_ODDS = "odds"
CONFIRMING = "confirming"

Recorded = Mapping[str, Answer]


class Waiting(Exception):
    """The line needs another answer."""

    def __init__(self, pending: Pending) -> None:
        super().__init__(pending.line)
        self.pending = pending


def action_key(entry: int, index: int) -> str:
    """What an action's answers are held under, and its dice are seeded with."""
    return f"{entry}.{index}" if index else str(entry)


def renumbered(pending: Pending, old: int, new: int) -> Pending:
    """The same half-answered line, now that the entry which it will make has another number."""

    def moved(key: str) -> str:
        entry, dot, index = key.partition(".")
        return f"{new}{dot}{index}" if entry == str(old) else key

    answers = {moved(key): given for key, given in pending.answers.items()}
    return evolve(pending, asking=moved(pending.asking), answers=answers)


class Attempt:
    def __init__(
        self,
        engine: Engine,
        seed: int,
        line: str,
        focus: str | None,
        pending: Pending | None = None,
        reply: Sequence[str] = (),
    ) -> None:
        self.engine = engine
        self.line = line
        self.focus = focus
        self.pending = pending
        self.reply = reply
        self._seed = seed
        self._confirming: Answers | None = None
        self._so_far = dict(pending.answers) if pending else {}
        self._rolling = bool(pending and pending.rolling)

    @property
    def prefer(self) -> tuple[str, ...]:
        return (self.focus,) if self.focus else ()

    def is_answering(self, entry: int) -> bool:
        return bool(self.pending and self.pending.asking.partition(".")[0] == str(entry))

    def answers(
        self, key: str, typed: Sequence[str], recorded: Recorded, own_dice: bool
    ) -> Answers:
        rolling = self._rolling
        if self.pending and key in self.pending.answers:
            # What the line itself typed is among the answers so far.
            typed = self.reply if key == self.pending.asking else ()
            recorded = {**recorded, **self.pending.answers[key]}
        elif typed:
            rolling = False  # an `r` for an earlier action does not pass over this one's dice
        return Answers(f"{self._seed}/{key}", typed, recorded, own_dice=own_dice, rolling=rolling)

    def play(
        self,
        game: Game,
        commands: Sequence[Command],
        number: int,
        records: Sequence[Recorded] = (),
        context: str = "",
    ) -> tuple[Game, Entry]:
        """Play the commands as one entry. `records` are the answers that each had before."""
        after, actions, reports = game, [], []
        for index, command in enumerate(commands):
            recorded = records[index] if index < len(records) else {}
            key = action_key(number, index)
            after, action, report = self._act(after, command, key, recorded, context)
            actions.append(action)
            reports.append(report)
        report = self._carried(game, after) if commands[0].carried else _joined(reports)
        scores = self.engine.scores(after) if after.turn != game.turn else {}
        return after, Entry(number, game.turn, tuple(actions), report, scores)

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
        asked = Asked(
            question.id,
            question.kind,
            question.prompt,
            tuple(dict.fromkeys(question.options[:OPTIONS_KEPT])),
            () if asks.so_far else question.outcomes,
            tuple(asks.so_far),
            question.size - len(asks.so_far),
        )
        so_far = {**self._so_far, key: answers.given}
        return Waiting(Pending(self.line, self.focus, asked, context, key, so_far, answers.rolling))

    def _act(
        self, game: Game, command: Command, key: str, recorded: Recorded, context: str
    ) -> tuple[Game, Action, Report]:
        app_rolled = any(a.by is Giver.APP and a.kind is not Kind.NUMBER for a in recorded.values())
        own_dice = command.carried or (game.dice == "mine" and not app_rolled)
        answers = self.answers(key, command.typed, recorded, own_dice)
        table = Table(answers, ruling=command.ruling)
        try:
            game = self.engine.perform(game, command, table)
        except Asks as asks:
            if command.carried:
                raise Refused(f"“{command.line}” is not complete.", asks.question.prompt) from None
            so_far = report_of(working=[context]) if context else table.so_far()
            raise self.waiting(key, answers, asks, so_far) from None
        answers.finish(self.engine.verb(command).synopsis)
        if answers.given != recorded:
            self._so_far[key] = answers.given
        self._rolling = answers.rolling
        unused = {id: old for id, old in answers.recorded.items() if id not in answers.given}
        played = evolve(command, typed=()) if command.typed else command
        return game, Action(played, answers.given, unused), table.report()

    def _carried(self, before: Game, after: Game) -> Report:
        changes = self.engine.differences(before, after)
        report = report_of("Carried over from the last game.", working=changes)
        return evolve(report, basis=(Basis.HOUSE,))


def _joined(reports: Sequence[Report]) -> Report:
    if len(reports) == 1:
        return reports[0]
    lines: list[Line] = []
    for report in reports:
        first = next((line for line in report.lines if line.kind is LineKind.ORDER), None)
        for line in report.lines:
            opens = line is first
            lines.append(evolve(line, opens=True, highlight=report.highlight) if opens else line)
    highlights = [report.highlight for report in reports if report.highlight]
    return Report(
        tuple(lines),
        tuple(dict.fromkeys(basis for report in reports for basis in report.basis)),
        highlights[0] if len(highlights) == 1 else None,
    )
