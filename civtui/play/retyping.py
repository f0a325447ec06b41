"""A past action, as a line that would play it again."""

from civtui.core.answers import Giver, Kind
from civtui.core.game import Action
from civtui.language.spelling import spell
from civtui.play.open_game import ENGINE


def as_typed(action: Action) -> str:
    """The app's dice are left out, so that they are kept."""
    command = action.command
    given = [answer for answer in action.answers.values() if answer.kind is not Kind.NUMBER]
    is_own = all(answer.by is Giver.PLAYER for answer in given)
    words = [answer.words for answer in given] if is_own else []
    return spell(ENGINE.verb(command), command.args, words, command.ruling)
