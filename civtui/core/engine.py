"""Carrying out a command on a game, and the verbs that every game has."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from attrs import evolve

from civtui.core import args, rolls
from civtui.core.command import Command
from civtui.core.differences import differences
from civtui.core.errors import NEXT_GAME, UNDO, Refused
from civtui.core.game import Game, Score, Sheets
from civtui.core.report import Basis
from civtui.core.roster import marks_on
from civtui.core.ruleset import RuleSets
from civtui.core.table import Table
from civtui.core.verbs import Order, Verb, Verbs
from civtui.core.words import QUOTES, listed, listed_names, nearest

PLAYERS_LIMIT = 12
ROUNDS = 4  # of orders, in one go

VERBS = Verbs(
    leading=4,
    RULESET=args.name("a rule set", lambda rulesets: rulesets.blurbs),
    TURN=args.number("a turn", 1),
    DICE=rolls.DICE,
    LABEL=rolls.LABEL,
    NAME=args.name("a player's name"),
    TEXT=args.text("some text", verbatim=True),
)


class Engine:
    def __init__(self, rulesets: RuleSets) -> None:
        self.rulesets = rulesets

    def verb(self, command: Command) -> Verb:
        verbs = self.rulesets[command.ruleset].verbs if command.ruleset else VERBS
        if verb := verbs.get(command.verb):
            return verb
        raise Refused(f"{command.verb} makes no entry, so it has no place in the log.")

    def makes_entry(self, command: Command) -> bool:
        return bool(command.ruleset or VERBS.get(command.verb))

    def perform(self, game: Game, command: Command, table: Table) -> Game:
        table.checkpoint()
        verb, name = self.verb(command), command.ruleset
        if (needed := name or command.named) and needed not in game.sheets:
            raise Refused(f"{needed} is not in play.")
        if name and verb.clarify:
            table.meant = verb.clarify(game.sheets[name], table, command.args)
        values = verb.values(table.meant or command.args)
        table.turn, table.issued = game.turn, game.issued
        if verb.basis is Basis.RULING:  # the players need not be told what is their own doing
            table.rests_on(verb.basis)
        elif verb.basis:
            table.all_rests_on(verb.basis)
        after: Game
        if name:
            if name in game.verdicts and not verb.corrects:
                ways_on = (NEXT_GAME, UNDO) if game.over else (UNDO,)
                table.forbid(f"The {name} game has ended. It can still be corrected.", ways_on)
            if verb.gives_orders:
                return self._obeyed(game, command, name, table)
            after = self._with_sheet(game, name, verb.run(game.sheets[name], table, *values), table)
            if table.follow_up and game.in_play[1:]:
                table.ask_next(table.follow_up.for_rule_set(name))
        else:
            focus = evolve(game, focus=command.named) if command.named else game
            after = verb.run(self, focus, table, command, *values)
        if verb.corrects:
            for change in self.differences(game, after) or ["It was that already."]:
                table.order(change)
        if table.issued is not game.issued or (name and name != after.focus):
            return evolve(after, issued=table.issued, focus=name or after.focus)
        return after

    def view(self, game: Game) -> dict[str, Any]:
        view: dict[str, Any] = {"turn": game.turn}
        for name, sheet in game.sheets.items():
            marks = {each.name.lower(): list(each.marks) for each in marks_on(sheet).values()}
            own = self.rulesets[name].view(sheet, game.turn, game.verdicts.get(name))
            view[name] = own | {"marks": marks} if marks else own
        return view

    def scores(self, game: Game) -> dict[str, Score]:
        scores = {name: self.rulesets[name].score(sheet) for name, sheet in game.sheets.items()}
        for name, verdict in game.verdicts.items():
            scores[name] = evolve(scores[name], verdict=verdict.headline)
        return scores

    def reminders(self, game: Game) -> Iterator[str]:
        for name, sheet in game.sheets.items():
            if name not in game.verdicts:
                yield from self.rulesets[name].reminders(sheet, game.turn)

    def differences(self, before: Game, after: Game) -> list[str]:
        return differences(self.rulesets, before, after)

    def _obeyed(self, game: Game, command: Command, name: str, table: Table) -> Game:
        """The verb is asked again once its orders are played, as the dice may call for more."""
        for round in range(ROUNDS):
            orders = self.verb(command).run(game.sheets[name], table)
            orders = [each for each in orders if each.verb or not round]
            # It is in the log only if it found nothing to do, and a mend does not change that.
            if table.answers.is_replay and any(order.verb for order in orders):
                orders = [Order("There was nothing to do.")]
            for _, order in table.each(enumerate(orders), partial(_order_id, round)):
                if not order.verb:
                    table.order(order.why)
                    continue
                ordered = evolve(command, verb=order.verb, typed=())
                ordered = ordered.reworded(self.verb(ordered), order.args)
                with table.in_brief(ordered, order.why):
                    game = self.perform(game, ordered, table)
            if not any(order.verb for order in orders):
                break
        return game

    def _with_sheet(self, game: Game, name: str, sheet: Any, table: Table) -> Game:
        ruleset, verdicts = self.rulesets[name], game.verdicts
        sheet = ruleset.settle(game.sheets[name], sheet, table)
        if name in verdicts:
            verdicts = {**verdicts, name: ruleset.verdict(sheet)}
        return evolve(game, sheets=Sheets({**game.sheets, name: sheet}), verdicts=verdicts)

    def _scored(self, game: Game, name: str, table: Table) -> Game:
        ruleset = self.rulesets[name]
        table.turn_page()
        sheet = ruleset.finish(game.sheets[name], table)
        verdict = ruleset.verdict(sheet)
        whose = f"{ruleset.reference.title} is over. " if len(game.sheets) > 1 else ""
        table.order(whose + verdict.headline)
        table.gist(verdict.headline)
        if len(game.sheets) > 1:
            table.say(f"{ruleset.reference.title}:")
        for line in verdict.working:
            table.say(line)
        for basis in verdict.basis:
            table.rests_on(basis)
        sheets = Sheets({**game.sheets, name: sheet})
        return evolve(game, sheets=sheets, verdicts={**game.verdicts, name: verdict})

    @VERBS.add(
        "next",
        "End the turn for every rule set, and hear what is due",
        does="end the turn",
        answers="[answers]",
        on=("TURN",),
    )
    def next(self, game: Game, table: Table, _: Command) -> Game:
        if game.over:
            table.forbid("The game has ended.", (NEXT_GAME, UNDO))
        undone: list[str] = []
        for name in game.in_play:
            if name not in game.verdicts:
                ruleset = self.rulesets[name]
                undone += (due.undone for due in ruleset.due(game.sheets[name], game.turn))
                sheet = ruleset.end_turn(game.sheets[name], table)
                game = self._with_sheet(game, name, sheet, table)
                if ruleset.ends_by_itself(sheet, game.turn):
                    game = self._scored(game, name, table)
        game = evolve(game, turn=game.turn + 1, ended_with=game.turn if game.over else None)
        if not game.over:
            table.order(f"Turn {game.turn}.")
        if any(undone):
            table.remind(f"Left undone in turn {game.turn - 1}: {'; '.join(filter(None, undone))}.")
        for line in self.reminders(game):
            table.remind(line)
        return game

    @VERBS.add(
        "end",
        "Score the game; name a rule set first to end it alone",
        does="score the game",
        answers="[answers]",
        on=("TURN",),
    )
    def end(self, game: Game, table: Table, command: Command) -> Game:
        names = [command.named] if command.named else game.in_play
        if not names:
            raise Refused("There is nothing to score yet.", "Add a rule set with use.")
        unscored = [name for name in names if name not in game.verdicts]
        if unscored:
            game = evolve(game, ended_with=None)
        else:
            table.forbid("It has been scored already.", (NEXT_GAME, UNDO))
        for name in unscored or names:
            game = self._scored(game, name, table)
        return game

    @VERBS.add(
        "use RULESET",
        "Add a rule set to the game, or bring it into focus",
        does="add a rule set[: {RULESET}]",
    )
    def use(self, game: Game, table: Table, _: Command, typed: str) -> Game:
        name, known = typed.casefold(), self.rulesets.blurbs
        if name not in known:
            raise Refused(
                f"There is no rule set “{typed}”.{nearest(name, known)}",
                f"Choose {listed(known, 'or')}.",
            )
        ruleset = self.rulesets[name]
        if name in game.sheets:
            table.order(f"{ruleset.reference.title} is in focus.")
            return evolve(game, focus=name)
        table.order(f"{ruleset.reference.title} is in play.")
        for line, does in ruleset.reference.first_steps:
            table.item("", advice=f"{line}: {does}")
        return evolve(game, focus=name, sheets=Sheets({**game.sheets, name: ruleset.sheet()}))

    @VERBS.add(
        "dice app|mine",
        "Who rolls when you type no dice: the app, or you when asked",
        does="who rolls the dice[: {app|mine}]",
    )
    def dice(self, game: Game, table: Table, _: Command, who: Any) -> Game:
        if who == "mine":
            table.order("Your dice: the app asks for any that you leave out.")
        else:
            table.order("The app rolls whenever you give no dice.")
        return evolve(game, dice=who)

    @VERBS.add("players NAME...", "Who is playing, for the record", does="who is playing[: {NAME}]")
    def players(self, game: Game, table: Table, _: Command, names: tuple[str, ...]) -> Game:
        names = listed_names(names, is_replay=table.answers.is_replay)
        if not 0 < len(names) <= PLAYERS_LIMIT:
            raise Refused(f"Name 1 to {PLAYERS_LIMIT} players.")
        table.order(f"Playing: {listed(names)}.")
        return evolve(game, players=names)

    @VERBS.add(
        "roll DICE [LABEL]",
        "A loose roll, such as 2d6+1, d% or d66; your dice go before the label",
        does="roll {DICE:some dice}[ for {LABEL:something}]",
        answers="[dice]",
        rarely=("LABEL",),
    )
    def roll(
        self, game: Game, table: Table, _: Command, roll: rolls.Roll, label: str | None
    ) -> Game:
        if (label or "").casefold().startswith(rolls.MODIFIERS) and not table.answers.is_replay:
            raise Refused(f"“{label}” would be only a label.", "Write it as in 2d6+1, or quote it.")
        rolls.throw(table, roll, (label or "").strip(QUOTES))
        return game

    @VERBS.add("note TEXT", "A line for the log", does="put a note in the log[: {TEXT}]")
    def note(self, game: Game, table: Table, _: Command, text: str) -> Game:
        table.order(text)
        return game

    @VERBS.correction("set turn TURN", "Correct the turn", does="the turn[: {TURN}]", on=("TURN",))
    def set_turn(self, game: Game, _table: Table, _: Command, turn: int) -> Game:
        return evolve(game, turn=turn, ended_with=None)


def _order_id(round: int, numbered: tuple[int, Order]) -> str:
    return f"order {round}.{numbered[0]}"
