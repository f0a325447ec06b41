"""Why a line is not played, and what to offer in its place."""

from typing import NamedTuple

from civtui.core.errors import (
    Against,
    BadAnswer,
    Choice,
    Misfit,
    Refused,
    SpareAnswers,
    Unclear,
    UnknownVerb,
)
from civtui.core.game import Game
from civtui.core.words import listed
from civtui.talk import english
from civtui.talk.clause import Clause
from civtui.talk.listener import Listener
from civtui.talk.meanings import MARGIN, Meaning, same
from civtui.talk.tokens import tokenize

MOST_CHOICES = 4
OFFERED_WITHIN = 2.5 * MARGIN  # of the best reading's cost
LOOKED_AT = 400  # characters
UNSURE = "I am not sure what that means."
HOW_TO_GO_ON = "Click a thing for what it can do, or type help."
# An exact form that has one of these as a name was not meant as an exact form.
_SMALL_WORDS = {*english.WEAK.split(), *english.PARTICLES.split(), "to", "from", "with", "and"} - {
    "a"
}


class Unplayed(NamedTuple):
    line: str
    game: Game
    slip: Refused | Against  # of its exact form
    meanings: list[Meaning]
    is_a_slip: bool


def is_a_slip(line: str, exact: Meaning | Refused) -> bool:
    """Whether it is an exact form gone wrong, so that any other reading would be a guess."""
    if isinstance(exact, Refused):
        numbers_only = all(word.isdecimal() for word in line.rstrip(" !").split()[1:])
        return numbers_only and not isinstance(exact, Misfit | UnknownVerb)
    typed = [word for command in exact.commands for word in command.typed]
    plain = all(word.isdecimal() or word == "r" or word[0] in "=#" for word in typed)
    run_together = isinstance(exact.fault, BadAnswer) and any(len(word) > 1 for word in typed)
    words = (word for each in exact.commands for given in each.args.values() for word in given)
    tidy = all(word[-1:].isalnum() and word.casefold() not in _SMALL_WORDS for word in words)
    return plain and tidy and not run_together


def why_not(unplayed: Unplayed, listener: Listener) -> Refused:
    choices = _choices(unplayed)
    refusal = _cause(unplayed, listener, bool(choices))
    return Unclear(str(refusal), choices) if choices else refusal


def _choices(unplayed: Unplayed) -> tuple[Choice, ...]:
    meanings = unplayed.meanings
    # A slip is offered only what uses all its words, unless it has dice to spare.
    strict = unplayed.is_a_slip and not isinstance(unplayed.slip, SpareAnswers)
    offered: list[Meaning] = []
    for each in meanings:
        fit = each.cost < meanings[0].cost + OFFERED_WITHIN and not (strict and each.unsure)
        if fit and not each.fault and not any(same(each, other) for other in offered):
            offered.append(each)
    return tuple(Choice(each.line, each.does) for each in offered[:MOST_CHOICES])


def _cause(unplayed: Unplayed, listener: Listener, has_choices: bool) -> Refused:
    """The exact form's own complaint, unless the line was plainly not meant as one."""
    line, game, slip, meanings, _ = unplayed
    line, best = line[:LOOKED_AT], meanings[0] if meanings else None
    own = slip if isinstance(slip, Refused) else Refused(str(slip))
    has_no_verb = isinstance(slip, UnknownVerb)
    is_terse = not _SMALL_WORDS.intersection(line.casefold().split()) - {"in"}
    clause = Clause(line, tokenize(line))
    unknown = listener.unknown(line, game, game.in_play)
    if unplayed.is_a_slip or (is_terse and not isinstance(slip, UnknownVerb | Misfit)):
        return own
    if best and isinstance(best.fault, Refused) and not best.unsure:
        return best.fault
    if not (has_choices or has_no_verb):
        return own
    if not (game.sheets or has_choices):
        return UnknownVerb("No rule set is in play yet.", "Type help to see them, then use one.")
    if clause.doubts:
        return Refused("That denies, doubts or asks, so I have played nothing.")
    if unknown:
        words = listed((f"“{token.text[:30]}”" for token in unknown[:3]), "or")
        advice = f"Did you mean {best.line}? {best.fault}" if best and best.fault else HOW_TO_GO_ON
        return UnknownVerb(f"I do not know {words} here.", "" if has_choices else advice)
    if has_choices:
        return Refused(UNSURE)
    if verbs := [each for each in listener.verbs_named(line, game.in_play) if each.ruleset][:3]:
        forms = "; ".join(each.verb.synopsis for each in verbs)
        return Misfit("Something there is missing, or does not fit.", f"Try: {forms}")
    return UnknownVerb("I cannot tell what happens there.", HOW_TO_GO_ON)
