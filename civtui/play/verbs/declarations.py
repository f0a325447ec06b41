"""The kinds of argument that the verbs with no entry take."""

from civtui.core import args
from civtui.core.command import CARRY_OVER
from civtui.core.verbs import Verbs
from civtui.rules import BLURBS

AGAIN, MEANT, SAME = "again", "meant", "same"
STAND_INS = (AGAIN, MEANT, SAME)  # each gives the commands that it stands for, and not a result
TOPICS = ("verbs", "tables", "readings", "set", "rule", "typing")

VERBS = Verbs(
    leading=3,
    ENTRY=args.number(
        "an entry's number, or -1 for the last",
        -999_999,
        999_999,
        initial="#",
        suggest=lambda _: ("-1",),
    )._replace(digits=True),
    LINE=args.line("a line to play"),
    LINES=args.text("lines, with ; between them", verbatim=True),
    TOPIC=args.text("a topic", lambda _: (*TOPICS, *BLURBS), verbatim=True)._replace(
        left_out="everything"
    ),
    TEXT=args.text("some text", verbatim=True),
    THING=args.text("a thing's name"),
    OLD=args.name("the word or number that was wrong"),
    NEW=args.name("what it should have been"),
    NAME=args.text("a name", verbatim=True),
    FILE=args.text("a file", lambda _: ("html", "md", "txt"), verbatim=True),
)


@VERBS.add(
    f"{CARRY_OVER} LINES",
    "Set-up lines as one entry; a campaign's next game starts so",
    does="set-up as one entry",
)
def carry_over(*_: object) -> None:
    raise AssertionError("The parser turns it into the commands that it holds.")
