"""Playing a script back before it is written, so that nothing is promised that was not tried."""

from collections.abc import Iterable
from typing import NamedTuple

from civtui.core.answers import AS_TYPED, Giver, Kind
from civtui.core.game import Entry, Game
from civtui.core.words import is_blank
from civtui.play.open_game import ENGINE, OpenGame

DIFFERENCES_NAMED = 8


class Playback(NamedTuple):
    lines: list[str]  # with an answer wherever one's wording is asked about
    game: Game
    faults: list[str]  # why it may not play the same way again


def play_back(playing: OpenGame, script: Iterable[str]) -> Playback:
    """In a blank game of its own."""
    blank, lines, faults, stopped = playing.blank(), [], [], False
    blank.checkpoint = playing.checkpoint
    for line in script:
        playing.checkpoint()
        lines.append(line)
        if stopped or is_blank(line):
            continue
        result = blank.play(line)
        if blank.pending and blank.pending.question.of_wording:
            lines.append(AS_TYPED)
            result = blank.play(AS_TYPED)
        if stopped := result.stumbled:
            faults.append(f"It stops at “{line[:80]}”. {result.report.orders[0]}")
        elif result.entry and _app_rolled(result.entry):
            faults.append(f"It rolls afresh for “{line[:80]}”.")
    if blank.pending and not stopped:
        faults.append(f"It ends by asking: {blank.pending.question.prompt}")
    return Playback(lines, blank.game, faults)


def differences(one: Game, other: Game) -> list[str]:
    """The first few, or none if their views are the same."""
    if ENGINE.view(one) == ENGINE.view(other):
        return []
    found = ENGINE.differences(one, other) or ["Details that only the view shows"]
    if (more := len(found) - DIFFERENCES_NAMED) > 0:
        return [*found[:DIFFERENCES_NAMED], f"and {more} more"]
    return found


def _app_rolled(entry: Entry) -> bool:
    answers = (answer for action in entry.actions for answer in action.answers.values())
    return any(each.by is not Giver.PLAYER and each.kind is not Kind.NUMBER for each in answers)
