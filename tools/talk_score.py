"""How much of a set of phrases is understood.

python -m tools.talk_score [--show] [FILE]

In the file, `== LINE; LINE` sets a game up, and `=> SHORT FORM | ANOTHER` says what the phrases
beneath it mean. Those beneath `=> nothing` must not play.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from civtui.play.session import Session

UNSEEN = Path(__file__).with_name("unseen-phrases.txt")
NOTHING = "nothing"


def scenes(path):
    """Each set-up, with its phrases and their meanings."""
    for scene in path.read_text("utf-8").split("\n== ")[1:]:
        setup, *lines = (line for line in scene.splitlines() if line.strip() and line[0] != "#")
        phrases, meaning = [], ""
        for line in lines:
            if line.startswith("=> "):
                meaning = line[3:]
            else:
                phrases.append((line, meaning))
        yield setup, phrases


def after(session, *lines):
    """What the lines make of the game, and any choices offered. Then they are taken back."""
    entries, result = len(session.log), None
    for line in lines:
        result = session.play(line)
    view = json.dumps(session.view, sort_keys=True).casefold()  # names may be typed in any case
    state = view, len(session.log), result and result.request
    session.play("cancel")
    while len(session.log) != entries:
        session.play("undo" if len(session.log) > entries else "redo")
    return state, result.choices if result else ()


def verdicts(setup, phrases):
    session = Session.in_memory(seed=1)
    for line in setup.split("; "):
        session.play(line)
    before, _ = after(session)
    for phrase, meaning in phrases:
        state, choices = after(session, phrase)
        if meaning == NOTHING:
            yield "left alone" if state == before else "played", phrase, meaning
            continue
        forms = (form for way in meaning.split(" | ") for form in (way.split("; "), [way]))
        meant = [after(session, *form)[0] for form in forms]
        if state != before:
            yield "right" if state in meant else "wrong", phrase, meaning
        elif any(after(session, choice.line)[0] in meant for choice in choices):
            yield "offered", phrase, meaning
        else:
            yield "missed", phrase, meaning


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--show", action="store_true", help="list all that were not understood")
    parser.add_argument("file", nargs="?", type=Path, default=UNSEEN)
    options = parser.parse_args()
    listed = ("wrong", "played", "offered", "missed") if options.show else ("wrong", "played")
    count = Counter()
    for scene in scenes(options.file):
        for verdict, phrase, meaning in verdicts(*scene):
            count[verdict] += 1
            if verdict in listed:
                print(f"{verdict:8}{phrase}   => {meaning}")
    others = count["left alone"] + count["played"]
    if total := count.total() - others:
        right, offered = count["right"] / total, (count["right"] + count["offered"]) / total
        print(f"{total} phrases: {right:.0%} right, {offered:.0%} right or offered,", end=" ")
        print(f"{count['wrong']} wrong.")
    print(f"{others} lines that must not play: {count['played']} did.")


if __name__ == "__main__":
    main()
