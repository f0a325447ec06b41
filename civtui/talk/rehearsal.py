"""Trying commands on a game to see what would come of them, and saying so in plain words."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from civtui.core.answers import Answers, Asks, Giver, Kind
from civtui.core.checkpoints import Checkpoint
from civtui.core.command import Command
from civtui.core.engine import Engine
from civtui.core.errors import Against, Refused
from civtui.core.game import Game
from civtui.core.table import Table
from civtui.core.verbs import Verb
from civtui.core.vocabulary import Saying
from civtui.core.words import listed


class Rehearsal(NamedTuple):
    game: Game  # afterwards, or as near as can be told
    fault: Refused | Against | None = None
    short: bool = False  # it gives some of its dice, but not all
    first_order: str = ""
    dice: tuple[str, ...] = ()  # that the player gave
    by_chance: bool = False  # there is more to roll, draw or answer


def rehearse(
    engine: Engine, game: Game, command: Command, salt: str, checkpoint: Checkpoint
) -> Rehearsal:
    if not engine.makes_entry(command):
        return Rehearsal(game)
    short = False
    for typed in (command.typed, (*command.typed, "r")):
        answers = Answers(salt, typed)
        table = Table(answers, ruling=command.ruling, checkpoint=checkpoint)
        try:
            after = engine.perform(game, command, table)
            answers.finish(engine.verb(command).synopsis)
        except Asks as asks:
            short = short or asks.question.kind is Kind.DIE
            continue
        except (Refused, Against) as fault:
            return Rehearsal(game, fault)
        given = answers.given.values()
        by_chance = any(a.by is not Giver.PLAYER and a.kind is not Kind.NUMBER for a in given)
        orders = table.report().orders
        first = orders[0] if orders else ""
        return Rehearsal(after, None, short, first, _dice(command, answers), by_chance)
    return Rehearsal(game, None, short, "", _dice(command, answers), by_chance=True)


def _dice(command: Command, answers: Answers) -> tuple[str, ...]:
    rolled = any(answer.kind is Kind.DIE for answer in answers.just_typed.values())
    return tuple(word for word in command.typed if word.isdecimal()) if rolled else ()


def in_plain_words(verb: Verb, saying: Saying, command: Command, rehearsal: Rehearsal) -> str:
    """It never gives away what the app's dice will be."""
    if rehearsal.first_order and not (rehearsal.dice or rehearsal.by_chance or saying.text):
        return rehearsal.first_order.removesuffix(".")
    said = _filled(saying.will, command) if saying.will else f"{command.line}: {verb.does}"
    if rehearsal.dice:
        return f"{said}, on your {listed(rehearsal.dice)}"
    return said


def _filled(will: str, command: Command) -> str:
    """A part in brackets is left out with its slot, and `{N|Some}` has a word to fall back on."""

    def value(found: re.Match[str]) -> str:
        name, _, otherwise = found[1].partition("|")
        return " ".join(command.args.get(name, ())) or otherwise

    def optional(found: re.Match[str]) -> str:
        names: Sequence[str] = re.findall(r"\{(.*?)\}", found[1])
        return found[1] if all(name in command.args for name in names) else ""

    return re.sub(r"\{(.*?)\}", value, re.sub(r"\[(.*?)\]", optional, will))
