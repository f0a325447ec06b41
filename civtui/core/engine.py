"""Carrying out a command on a game, and the verbs that every game has."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from attrs import evolve

from civtui.core import args
from civtui.core.answers import Answers, Asks
from civtui.core.errors import Refused
from civtui.core.game import Entry, Game, Score, Sheets
from civtui.core.language import Command, Language
from civtui.core.report import Basis
from civtui.core.ruleset import Fact, Shelf
from civtui.core.table import Table
from civtui.core.verbs import Verb, Verbs, settings
from civtui.core.words import listed, nearest, quote, spaced, split

SIDES_LIMIT = 1_000


def _read_dice(word: str) -> tuple[int, int] | None:
    if not (found := re.fullmatch(r"([0-9]*)d([0-9]+)", word.casefold())):
        return None
    size, sides = int(found[1] or 1), int(found[2])
    if not (1 <= size <= args.POOL_LIMIT and 2 <= sides <= SIDES_LIMIT):
        raise Refused(f"Roll 1 to {args.POOL_LIMIT} dice, of 2 to {SIDES_LIMIT:,} sides.")
    return size, sides


VERBS = Verbs(
    RULESET=args.name("a rule set", lambda shelf: shelf.blurbs),
    TURN=args.number("a turn", 1),
    DICE=args.Arg("dice such as 2d6", _read_dice),
    TEXT=args.text("some text"),
    LINES=args.text("lines, with ; between them"),
)


class Engine:
    """`others` are verbs that the language knows but that make no entry, such as `undo`."""

    def __init__(self, shelf: Shelf, others: Iterable[Verb] = ()) -> None:
        self.shelf = shelf
        self.language = Language(shelf, [*VERBS, *others])
        self._own = {verb.run for verb in VERBS}

    def makes_entry(self, command: Command) -> bool:
        return bool(command.ruleset) or command.verb.run in self._own

    def play(self, game: Game, command: Command, table: Table, number: int) -> tuple[Game, Entry]:
        after = self.perform(game, command, table)
        answers = table.answers
        answers.finish(command.verb.synopsis)
        return after, Entry(
            number,
            game.turn,
            command.line,
            command.ruleset,
            command.ruling,
            answers.given,
            table.report(),
            self.scores(after) if after.turn != game.turn else {},
            {label: old for label, old in answers.recorded.items() if label not in answers.given},
        )

    def perform(self, game: Game, command: Command, table: Table) -> Game:
        verb, name = command.verb, command.ruleset
        table.turn, table.issued = game.turn, game.issued
        if verb.basis:
            table.rests_on(verb.basis)
        after: Game
        if name:
            if name in game.verdicts and not verb.corrects:
                table.forbid(f"The {name} game has ended. Type undo, or correct it: see help set.")
            sheet = verb.run(game.sheets[name], table, *command.values)
            after = self._with_sheet(game, name, sheet, table)
        else:
            focus = evolve(game, focus=command.named) if command.named else game
            after = verb.run(self, focus, table, command, *command.values)
        if verb.corrects:
            for change in self.differences(game, after) or ["It was that already."]:
                table.order(change)
        if table.issued is not game.issued or (name and name != after.focus):
            return evolve(after, issued=table.issued, focus=name or after.focus)
        return after

    def view(self, game: Game) -> dict[str, Any]:
        return {"turn": game.turn} | {
            name: self.shelf[name].view(sheet, game.turn, game.verdicts.get(name))
            for name, sheet in game.sheets.items()
        }

    def scores(self, game: Game) -> dict[str, Score]:
        scores = {name: self.shelf[name].score(sheet) for name, sheet in game.sheets.items()}
        for name, verdict in game.verdicts.items():
            scores[name] = evolve(scores[name], verdict=verdict.headline)
        return scores

    def due(self, game: Game) -> Iterator[str]:
        for name, sheet in game.sheets.items():
            if name not in game.verdicts:
                yield from self.shelf[name].due(sheet, game.turn)

    def differences(self, before: Game, after: Game) -> list[str]:
        """What differs, in the game's words: `VP 29 to 24`, `Fire 7 comes off the table`."""
        found = list(_differences(_general_facts(before), _general_facts(after)))
        for name, sheet in after.sheets.items():
            old = before.sheets.get(name)
            if old is not None and old != sheet:
                found += _differences(self._facts(name, old), self._facts(name, sheet))
        return found

    def _facts(self, name: str, sheet: Any) -> Iterator[Fact]:
        yield from (Fact(f"Rule {rule.name}", rule.value) for rule in settings(sheet.rules))
        yield from self.shelf[name].facts(sheet)

    def _with_sheet(self, game: Game, name: str, sheet: Any, table: Table) -> Game:
        ruleset, verdicts = self.shelf[name], game.verdicts
        sheet = ruleset.settle(game.sheets[name], sheet, table)
        if name in verdicts:
            verdicts = {**verdicts, name: ruleset.verdict(sheet)}
        return evolve(game, sheets=Sheets({**game.sheets, name: sheet}), verdicts=verdicts)

    def _scored(self, game: Game, name: str, table: Table) -> Game:
        ruleset = self.shelf[name]
        table.turn_page()
        sheet = ruleset.finish(game.sheets[name], table)
        verdict = ruleset.verdict(sheet)
        table.rests_on(Basis.ARTICLE)
        table.order(f"{ruleset.reference.title.upper()}: {verdict.headline}")
        table.gist(verdict.headline)
        for line in (f"{ruleset.reference.title}:",) * (len(game.sheets) > 1) + verdict.working:
            table.say(line)
        for basis in Basis:
            if any(f"({basis})" in line for line in verdict.working):
                table.rests_on(basis)
        sheets = Sheets({**game.sheets, name: sheet})
        return evolve(game, sheets=sheets, verdicts={**game.verdicts, name: verdict})

    @VERBS.add("next", "End the turn for every rule set, and hear what is due", answers="[answers]")
    def next(self, game: Game, table: Table, _: Command) -> Game:
        if game.over:
            table.forbid("The game has ended. Type next-game to go on to another, or undo.")
        for name in game.in_play:
            if name not in game.verdicts:
                ruleset = self.shelf[name]
                sheet = ruleset.end_turn(game.sheets[name], table)
                game = self._with_sheet(game, name, sheet, table)
                if ruleset.ends_by_itself(sheet, game.turn):
                    game = self._scored(game, name, table)
        game = evolve(game, turn=game.turn + 1)
        if not game.over:
            table.order(f"Turn {game.turn}.")
        for line in self.due(game):
            table.order(line)
        return game

    @VERBS.add("end", "Score the game; name a rule set first to end it alone", answers="[answers]")
    def end(self, game: Game, table: Table, command: Command) -> Game:
        names = [command.named] if command.named else game.in_play
        if not names:
            raise Refused("There is nothing to score yet. Add a rule set with use.")
        unscored = [name for name in names if name not in game.verdicts]
        if not unscored:
            table.forbid("It has been scored already. Type next-game to go on, or undo.")
        for name in unscored or names:
            game = self._scored(game, name, table)
        return game

    @VERBS.add("use RULESET", "Add a rule set to the game, or bring it into focus")
    def use(self, game: Game, table: Table, _: Command, typed: str) -> Game:
        name, known = typed.casefold(), self.shelf.blurbs
        if name not in known:
            raise Refused(
                f"There is no rule set “{typed}”.{nearest(name, known)} "
                f"Choose {listed(known, 'or')}."
            )
        ruleset = self.shelf[name]
        if name in game.sheets:
            table.order(f"{ruleset.reference.title} is in focus.")
            return evolve(game, focus=name)
        table.order(f"{ruleset.reference.title} is in play.")
        for line, does in ruleset.reference.first_steps:
            table.say(f"{line}: {does}")
        return evolve(game, focus=name, sheets=Sheets({**game.sheets, name: ruleset.sheet()}))

    @VERBS.add("dice app|mine", "Who rolls when you type no dice: the app, or you when asked")
    def dice(self, game: Game, table: Table, _: Command, who: Any) -> Game:
        if who == "mine":
            table.order("Your dice: the app asks for any that you leave out.")
        else:
            table.order("The app rolls whenever you type no dice.")
        return evolve(game, dice=who)

    @VERBS.add("roll DICE", "A loose roll, such as 2d6", answers="[dice]")
    def roll(self, game: Game, table: Table, _: Command, pool: tuple[int, int]) -> Game:
        size, sides = pool
        dice = table.dice("roll", size, sides, worth=sum)
        table.order(f"{size}d{sides}: {sum(dice)}" + f" ({spaced(dice)})" * (size > 1))
        table.gist(str(sum(dice)))
        return game

    @VERBS.add("note TEXT", "A line for the log")
    def note(self, game: Game, table: Table, _: Command, text: str) -> Game:
        table.order(text)
        return game

    @VERBS.add("set turn TURN", "Correct the turn", basis=Basis.RULING)
    def set_turn(self, game: Game, _table: Table, _: Command, turn: int) -> Game:
        return evolve(game, turn=turn)

    @VERBS.add("carry-over LINES", "Set-up lines as one entry; a campaign's next game starts so")
    def carry_over(self, game: Game, table: Table, _: Command, lines: str) -> Game:
        start = game
        for between, words in groupby(split(lines), lambda word: word.key == ";"):
            if not between:
                game = self._set_up(
                    game, " ".join(quote(w.text) if w.quoted else w.text for w in words)
                )
        table.rests_on(Basis.RULING)
        table.order("Carried over from the last game, as a house rule.")
        for change in self.differences(start, game):
            table.say(change)
        table.issued = game.issued
        return game

    def _set_up(self, game: Game, line: str) -> Game:
        command = self.language.parse(line, game.in_play)
        if not command.ruleset:
            raise Refused(f"“{line}” cannot be carried over. Type it on a line of its own.")
        table = Table(Answers(typed=command.answers, own_dice=True), ruling=command.ruling)
        try:
            return self.play(game, command, table, 0)[0]
        except Asks as asks:
            raise Refused(f"“{line}” is not complete. {asks.question.prompt}") from None


def _general_facts(game: Game) -> Iterator[Fact]:
    yield Fact("Turn", game.turn)
    yield Fact("Dice", game.dice)
    yield from (Fact(f"Rule set {name}", "in play") for name in game.sheets)
    yield from (Fact(f"Verdict on {name}", v.headline) for name, v in game.verdicts.items())


def _differences(before: Iterable[Fact], after: Iterable[Fact]) -> Iterator[str]:
    old = {fact.name: fact for fact in before}
    for name, value, piece in after:
        if name not in old:
            yield f"{name} goes on the table: {value}" if piece else f"{name}: {value}"
        elif (was := old.pop(name).value) != value:
            counts = isinstance(was, int | float)
            colon = ":" * (not counts or any(map(str.isdigit, name)))
            yield f"{name}{colon} {was} {'to' if counts else 'becomes'} {value}"
    for name, value, piece in old.values():
        yield f"{name} comes off the table" if piece else f"{name}: no longer {value}"
