"""Beginning a game from a scenario. It is played in memory, so no game is ever half made."""

from collections.abc import Sequence

from civtui.core.attempt import Attempt
from civtui.core.command import Command
from civtui.core.errors import Refused
from civtui.core.words import is_blank, printable
from civtui.play.open_game import ENGINE
from civtui.play.result import Result
from civtui.play.scenarios import Scenario
from civtui.play.session import Session
from civtui.storage.save import Save

PAST_SETTING_UP = ("next", "end")


class SettingUp(Session):
    def run(self, attempt: Attempt, commands: Sequence[Command]) -> Result:
        for command in commands:
            if not ENGINE.makes_entry(command) or command.verb in PAST_SETTING_UP:
                raise Refused(f"A scenario only sets a game up, so it cannot use {command.verb}.")
        return super().run(attempt, commands)


def set_up(save: Save, scenario: Scenario) -> Save:
    session = SettingUp(save)
    where = scenario.path.name if scenario.path else scenario.title
    for number, line in enumerate(scenario.lines, 1):
        if not is_blank(line) and (result := session.play(line)).stumbled:
            raise Refused(
                printable(f"{where}, line {number}, “{line.strip()[:80]}”:"),
                f"{result.report.orders[0]} No game was begun.",
            )
    if pending := session.pending:
        raise Refused(
            f"{where}: “{pending.line}” still asks: {pending.question.prompt}", "No game was begun."
        )
    if not save.game.sheets:
        raise Refused(f"{where} brings no rule set into play.", "Start it with a line: use RULESET")
    return save
