"""A game as one device should show it at one moment."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from attrs import evolve

from civtui.board import board
from civtui.board.entries import ENTRY
from civtui.board.panels import Part, Scene, things_in
from civtui.core.command import Command
from civtui.core.game import Entry, Game, Pending, Score
from civtui.core.leading import Due, FollowUp
from civtui.core.mend import locate
from civtui.core.report import Line, LineKind, Report
from civtui.core.thing import Thing
from civtui.core.words import spaced
from civtui.language.drafts import MORE
from civtui.language.menus import Menus
from civtui.language.options import Menu, Option
from civtui.language.parser import Language
from civtui.play.leading import Lead, lead
from civtui.play.open_game import ENGINE, follow_up_of
from civtui.play.replies import question_of, replies_to
from civtui.play.result import Result
from civtui.play.retyping import as_typed
from civtui.play.session import LANGUAGE, Session
from civtui.play.starting import is_a_scar, same_table
from civtui.play.verbs.declarations import SAME
from civtui.storage.save import Save

SET_UP_ENTRIES = 40  # a longer log is past its set-up, whatever it holds


class Snapshot(NamedTuple):
    id: str
    name: str
    game: Game
    before: Game  # the latest step
    focus: str | None
    scores: Mapping[str, Score]
    log: Sequence[Entry]
    saved: bool
    read_only: bool
    last_table: tuple[str, ...]  # of the game before it in a campaign
    boards: dict[tuple[str, bool], Part]  # of all the above, by focus and by whether one is asked
    dues: dict[str, Due | None]  # likewise, by focus
    # The rest, and the focus, are each device's own.
    pending: Pending | None = None
    result: Result = Result("ok")
    language: Language = LANGUAGE
    follow_up: FollowUp | None = None

    @classmethod
    def of(cls, save: Save) -> "Snapshot":
        """It shares nothing with the save that a later step will change."""
        game, summary = save.game, save.summary
        return cls(
            save.header.id,
            summary.name,
            game,
            save.before,
            game.focus,
            summary.scores,
            save.history.log.copy(),
            saved=bool(save.journal),
            read_only=save.read_only,
            last_table=save.header.last_table,
            boards={},
            dues={},
        )

    def seen_by(self, session: Session, result: Result) -> "Snapshot":
        focus = session.focus if session.focus in self.game.sheets else self.focus
        return self._replace(
            focus=focus,
            pending=session.pending,
            result=result,
            language=session.allowed,
            follow_up=None if session.pending else follow_up_of(self.log, session.passed_by),
        )

    @property
    def question(self) -> str:
        return question_of(self.pending)

    @property
    def board(self) -> Part | None:
        if not (name := self.focus):
            return None
        game, asking = self.game, bool(self.pending)
        if (name, asking) not in self.boards:
            before, verdict = self.before.sheets.get(name), game.verdicts.get(name)
            scene = Scene(game.turn_shown, verdict, before, self.log, asking, self.is_setting_up)
            self.boards[name, asking] = board(name, game.sheets[name], scene)
        return self.boards[name, asking]

    @property
    def due(self) -> Due | None:
        """The first thing that the rules call for."""
        if not (name := self.focus) or name in self.game.verdicts:
            return None
        if name not in self.dues:
            dues = ENGINE.rulesets[name].due(self.game.sheets[name], self.game.turn)
            self.dues[name] = next(iter(dues), None)
        return self.dues[name]

    @property
    def menus(self) -> Menus:
        things = things_in(self.board)
        titles = {each[:2]: each.title for thing in things for each in (*thing.also, thing)}
        return Menus(ENGINE, self.language, self.game, self.focus, titles)

    def on(self, thing: Thing) -> Option:
        """What a click on it does."""
        if thing.kind != ENTRY:
            return self.menus.on(thing)
        number, entry = thing.word, self.log[locate(self.log, int(thing.word))]
        line = "; ".join(as_typed(action) for action in entry.actions)
        options = (
            Option("Take it out", line=f"strike {number}"),
            Option(f"Put it right{MORE}", draft=f"amend {number} {line}"),
            Option(f"Add what came before it{MORE}", draft=f"insert {number} "),
        )
        return Option(thing.title, opens=lambda: Menu(thing.title, options))

    @property
    def on_actions(self) -> Option:
        """Everything that can be done, and the way to the other rule sets."""
        return Option(f"actions{MORE}", opens=self._actions)

    def _actions(self) -> Menu:
        menu = self.menus.everything()
        others = (name for name in self.game.in_play if name != self.focus)
        return menu._replace(
            options=(*menu.options, *(Option(f"Turn to {n.title()}", line=n) for n in others))
        )

    @property
    def standing(self) -> str:
        score = self.scores.get(self.focus or "")
        return (score.verdict or score.text) if score else ""

    @property
    def report(self) -> Report:
        """The result, or the open question with whatever was wrong with the last answer."""
        if not self.pending:
            refusal, report = self.result.refusal, self.result.report.with_marks
            if self.result.offers and refusal:  # the buttons say the rest
                report = evolve(report, lines=(Line(refusal.cause), *report.lines[1:]))
            return evolve(report, follow_up=None if self.result.choices else self.follow_up)
        slips = [self.result.refusal.cause] if self.result.refusal else self.result.report.warnings
        context = self.pending.context.lines
        said = {line.text for line in context}
        warnings = (Line(text, LineKind.WARNING) for text in slips if text not in said)
        question = self.pending.question
        so_far = (
            f" So far {spaced(question.so_far)}: {question.missing} more."
            if question.so_far
            else ""
        )
        return Report((Line(question.prompt + so_far), *warnings, *context))

    @property
    def replies(self) -> Menu | None:
        """The buttons that the result calls for."""
        if self.pending:
            return replies_to(self.pending)
        options = tuple(Option(each.does, line=each.line) for each in self.result.choices)
        title = "What now?" if self.result.status == "asks" else "Did you mean"
        return Menu(title, options) if options else None

    @property
    def lead(self) -> Lead:
        """Nothing, while the result has buttons of its own."""
        if self.pending or self.result.choices:
            return Lead()
        led = lead(self.game, self.focus, self.follow_up, self)
        is_early = self.last_table and self.is_setting_up
        same = same_table(self.last_table, self.game, self.log) if is_early else []
        if not (self.focus and same):
            return led
        line = f"{SAME} {ENGINE.rulesets[self.focus].table_is}"
        if not any(map(is_a_scar, same)):
            return led._replace(due=Option(f"{line} as last game", line=line))
        afresh = Option(f"{line}, fresh towns", line=f"{line} fresh")
        return led._replace(due=Option(f"{line}, as it was left", line=line), instead=(afresh,))

    @property
    def is_setting_up(self) -> bool:
        if not self.focus:
            return True
        if self.game.turn > 1 or len(self.log) > SET_UP_ENTRIES:
            return False
        ruleset = ENGINE.rulesets[self.focus]
        steps = ruleset.checklist(self.game.sheets[self.focus])
        verbs = {"use", "players", "dice", *ruleset.also_set_up, *(step.verb for step in steps)}
        return all(_sets_up(each, verbs) for entry in self.log for each in entry.commands)

    @property
    def checklist(self) -> Menu | None:
        """The set-up, until play has begun."""
        return self.menus.set_up() if self.is_setting_up else None


def _sets_up(command: Command, verbs: set[str]) -> bool:
    verb = LANGUAGE.known(command)
    return command.carried or command.verb in verbs or bool(verb and verb.family == "variant")
