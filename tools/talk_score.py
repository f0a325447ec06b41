"""How much of some sets of phrases is understood.

python -m tools.talk_score [--show] [--only RULESET] [FILE...]

In a file, `== LINE; LINE` sets a game up, and `=> SHORT FORM | ANOTHER` says what the phrases
beneath it mean. Those beneath `=> nothing` must not play. A line `# voices: A, B` says that the
phrases of each meaning are in those voices, in turn.
"""

import argparse
import json
import re
from collections import Counter, defaultdict
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from civtui.play.open_game import ENGINE
from civtui.play.session import Session

UNSEEN = sorted(Path(__file__).with_name("unseen").glob("phrases*.txt"))
NOTHING = "nothing"
UNDERSTOOD = ("right", "first", "offered")


class State(NamedTuple):
    view: str
    has_an_entry: bool
    request: object
    waiting: str  # the line that an answer will play


def scenes(path):
    """Each set-up, with its phrases, their meanings and their voices."""
    text = "\n" + path.read_text("utf-8")
    named = re.search(r"\n# voices: (.*)", text)
    for scene in text.split("\n== ")[1:]:
        setup, *lines = (line for line in scene.splitlines() if line.strip() and line[0] != "#")
        phrases = []
        for line in lines:
            if line.startswith("=> "):
                meaning, voices = line[3:], cycle(named[1].split(", ") if named else ["any"])
            else:
                phrases.append((line, meaning, next(voices)))
        yield setup, phrases


def after(session, *lines):
    """What the lines make of the game, and any choices offered. Then they are taken back."""
    entries, result = len(session.log), None
    for line in lines:
        result = session.play(line)
        assert not result.failure, result.failure
    view = json.dumps(session.view, sort_keys=True).casefold()  # names may be typed in any case
    state = State(view, len(session.log) > entries, result and result.request, waiting(session))
    session.play("cancel")
    while len(session.log) != entries:
        session.play("undo" if len(session.log) > entries else "redo")
    return state, [choice.line for choice in result.choices] if result else []


def waiting(session):
    """A mend does not count, since it shows what it will do and asks first."""
    pending = session.pending
    plays = pending and all(map(ENGINE.makes_entry, pending.commands))
    return pending.line.casefold() if plays else ""


def verdicts(setup, phrases):
    """For each phrase: its verdict, itself, its meaning, its voice, and what was offered."""
    session = Session.in_memory(seed=1)
    for line in setup.split("; "):
        session.play(line)
    before, _ = after(session)
    meant = {NOTHING: []}
    for phrase, meaning, voice in phrases:
        if meaning not in meant:
            forms = (form for way in meaning.split(" | ") for form in (way.split("; "), [way]))
            meant[meaning] = [after(session, *form)[0] for form in forms]
        state, choices = after(session, phrase)
        if state._replace(waiting="") != before:
            verdict = "right" if state in meant[meaning] else "wrong"
            history = session.save.history
            choices = [history.describe(history.undone[-1])] if state.has_an_entry else []
        elif state.waiting not in ("", phrase.casefold()) and state not in meant[meaning]:
            verdict, choices = "wrong", [state.waiting]
        elif meaning == NOTHING:
            verdict = "left alone"
        else:
            good = (after(session, each)[0] in meant[meaning] for each in choices[:4])
            verdict = "first" if next(good, False) else "offered" if any(good) else "missed"
        yield verdict, phrase, meaning, voice, choices


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--show", action="store_true", help="list what was not the first choice")
    parser.add_argument("--all", action="store_true", help="list all that was not played")
    parser.add_argument("--only", default="", metavar="RULESET")
    parser.add_argument("files", nargs="*", type=Path, default=UNSEEN)
    options = parser.parse_args()
    listed = ("wrong", "offered", "missed", "first")[
        : 4 if options.all else 3 if options.show else 1
    ]
    counts, others = defaultdict(Counter), Counter()
    for scene in (each for path in options.files for each in scenes(path)):
        for verdict, phrase, meaning, voice, choices in (
            verdicts(*scene) if f"use {options.only}" in scene[0] else ()
        ):
            for count in (others,) if meaning == NOTHING else (counts[voice], counts["all"]):
                count[verdict] += 1
            if verdict in listed:
                print(f"{verdict:8}{phrase}   => {meaning}   got {' | '.join(choices)}")
    print(
        "| Voice | Phrases | Played | By the first choice | By any | Wrong |\n" + "|---" * 6 + "|"
    )
    for voice, count in sorted(counts.items(), key=lambda each: each[0] == "all"):
        shares = (sum(count[each] for each in UNDERSTOOD[:n]) / count.total() for n in (1, 2, 3))
        cells = " | ".join(f"{share:.0%}" for share in shares)
        print(f"| {voice} | {count.total()} | {cells} | {count['wrong']} |")
    print(f"{others.total()} lines that must not play: {others['wrong']} did.")


if __name__ == "__main__":
    main()
