"""One go at a typed line, with whatever has been answered since it was first typed."""

from collections.abc import Mapping, Sequence

from attrs import evolve

from civtui.core.answers import Answer, Answers, Asks
from civtui.core.engine import Engine
from civtui.core.game import Entry, Game, Pending
from civtui.core.language import Command
from civtui.core.report import Report
from civtui.core.table import Table
from civtui.core.words import some

# A pending line is waiting on an entry, by its number, or on one of these.
WORKING_ODDS = 0
CONFIRMING = -1


class Waiting(Exception):
    """The line needs another answer."""

    def __init__(self, pending: Pending) -> None:
        super().__init__(pending.line)
        self.pending = pending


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
        self._so_far = dict(pending.answers) if pending else {}
        self._rolling = bool(pending and pending.rolling)

    @property
    def prefer(self) -> tuple[str, ...]:
        return (self.focus,) if self.focus else ()

    def answers(
        self, number: int, typed: Sequence[str], recorded: Mapping[str, Answer], own_dice: bool
    ) -> Answers:
        if number in self._so_far:
            # What the line itself typed is among the answers so far.
            assert self.pending
            typed = self.reply if number == self.pending.asking else ()
            recorded = {**recorded, **self._so_far[number]}
        salt = f"{self._seed}/{number}"
        return Answers(salt, typed, recorded, own_dice=own_dice, rolling=self._rolling)

    def play(
        self,
        game: Game,
        command: Command,
        number: int,
        recorded: Mapping[str, Answer] | None = None,
        context: str = "",
    ) -> tuple[Game, Entry]:
        recorded = recorded or {}
        own_dice = game.dice == "mine" and all(a.by != "app" for a in recorded.values())
        answers = self.answers(number, command.answers, recorded, own_dice)
        table = Table(answers, ruling=command.ruling)
        try:
            game, entry = self.engine.play(game, command, table, number)
        except Asks as asks:
            so_far = (context,) if context else table.so_far()
            raise self.waiting(number, answers, question(asks, so_far)) from None
        if entry.answers != recorded:
            self._so_far[number] = entry.answers
        self._rolling = answers.rolling
        return game, entry

    def confirm(self, prompt: str, preview: Report) -> bool:
        """Show what the line would do, and go by the player's y or n."""
        answers = self.answers(CONFIRMING, (), {}, own_dice=False)
        try:
            yes = Table(answers).yes("confirm", prompt)
        except Asks as asks:
            asked = evolve(preview, orders=(asks.question.prompt, *preview.orders))
            raise self.waiting(CONFIRMING, answers, asked) from None
        answers.finish()
        return yes

    def waiting(self, number: int, answers: Answers, asked: Report) -> Waiting:
        so_far = {**self._so_far, number: answers.given}
        return Waiting(Pending(self.line, self.focus, asked, number, so_far, answers.rolling))


def question(asks: Asks, so_far: tuple[str, ...] = ()) -> Report:
    asked = asks.question
    if asked.kind == "reply":
        how = f"Type {asked.expects}, or cancel."
    elif asked.kind == "card":
        how = f"Type {asked.expects}, r to let the app draw, or cancel."
    else:
        dice = some(
            asks.missing, *(("die", "dice") if asks.missing == asked.size else ("more",) * 2)
        )
        dice += " (and the next, if you like)" * (":" in asked.label)
        how = f"Type {dice}, r to let the app roll the rest, or cancel."
    return Report((asked.prompt,), working=(how, *so_far))
