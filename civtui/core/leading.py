"""What an umpire would say next: the steps of a turn, and the question that follows an event."""

from collections.abc import Mapping
from typing import NamedTuple

from attrs import evolve, field, frozen


class Due(NamedTuple):
    """A step that the turn still holds. It is worked out from the sheet, so it is never stale."""

    label: str
    line: str  # that takes it
    undone: str = ""  # if it should not be skipped, what ending the turn says of it
    in_one_go: str = ""  # a line for all of it, where `line` takes only a part


class Usual(NamedTuple):
    """Something that may happen at any point of a turn, and so is always one tap away."""

    label: str
    verbs: tuple[str, ...] = ()  # by id: the ways to say it, whose arguments are then picked
    line: str = ""  # or else the whole of it


@frozen
class FollowUp:
    """A question that an entry leaves. Its answer is a line, and any other line passes it by."""

    question: str
    replies: Mapping[str, str] = field(factory=dict)  # each as a button has it, and its line
    counted: str = ""  # the line that any other number goes at the end of
    declined: str = "skip"  # the reply that plays nothing
    if_yes: str = ""  # the line for a typed yes, where the buttons say more than that
    remarks: Mapping[str, str] = field(factory=dict)  # on any of the replies, to help choose

    def for_rule_set(self, name: str) -> "FollowUp":
        def its(line: str) -> str:
            return line and f"{name} {line}"

        replies = {reply: its(line) for reply, line in self.replies.items()}
        return evolve(self, replies=replies, counted=its(self.counted), if_yes=its(self.if_yes))


def how_many(question: str, line: str, likely: range, declined: str = "skip") -> FollowUp:
    return FollowUp(question, {str(count): f"{line} {count}" for count in likely}, line, declined)


def whether(question: str, line: str) -> FollowUp:
    return FollowUp(question, {"yes": line}, declined="no")
