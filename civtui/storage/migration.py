"""Reading the records of format 1, so that undo, redo and an open question all survive.

They stay in the file as they are, and later records follow them. Format 1 kept an entry's line as
text, and its report as sentences. This is the one place that reads those: their wording can no
longer change. It does so only when an entry is needed, which at 5,000 entries saves 0.2 seconds.
"""

import re
from contextlib import suppress
from functools import partial

from attrs import evolve

from civtui.core import engine
from civtui.core.command import CARRY_OVER, Command
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import COUNTS_OFFERED
from civtui.core.words import fold, split, split_at_semicolons
from civtui.language.parser import Language, Names
from civtui.rules import BLURBS, RULESETS
from civtui.storage.converter import CONVERTER
from civtui.storage.diff import Plain, apply
from civtui.storage.history import History
from civtui.storage.records import FORMAT, Summary, decode, seal

_LANGUAGE = Language(RULESETS, engine.VERBS)
_ASKING = {0: "odds", -1: "confirming"}
_LINE_KINDS = {"orders": "order", "warnings": "warning", "working": "working"}


def is_format_1(record: Plain) -> bool:
    return "n" in record


def may_overstate_turn(record: Plain, summary: Summary) -> bool:
    """Format 1 counted a seventh turn of an evacuation that ended with its sixth."""
    return is_format_1(record) and summary.over and "evacuation" in summary.scores


def header_in_format(line: bytes, version: int = FORMAT) -> bytes:
    """Today's makes an older civtui leave the game alone, once this one has written to it."""
    record = decode(line)
    del record["crc"]
    return seal(record | {"format": version})


class Migration:
    """Adds format 1's records to a history."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._added = 0
        self._question: Plain = {}

    def add(self, record: Plain, line: bytes, number: int) -> None:
        self._added += 1
        if not record["n"] == number == self._added:
            raise ValueError("a record is missing, or comes from another history")
        history, kind = self._history, record["kind"]
        if kind == "pending":
            self._question = apply(self._question if history.waiting else {}, record["change"])[0]
            history.waiting = _pending(self._question)
            return
        in_play = tuple(history.state["sheets"])
        if kind in ("entry", "mend"):
            _note_the_end(record, history.state)
        if kind == "mend":
            mend = record["mend"]
            in_play += tuple(record["change"].get("sheets", ()))
            mend["inserted"] = mend["inserted"] and partial(_entry, mend["inserted"], in_play)
            mend["revised"] = {
                position: partial(_entry, old, in_play) for position, old in mend["revised"].items()
            }
        history.add(record, partial(_entry_in, line, in_play))


def _note_the_end(record: Plain, state: Plain) -> None:
    """Only a `next` both scored a game and moved its turn on."""
    change, had_ended = record["change"], state.get("ended_with")
    scored = "verdicts" in change and change["verdicts"].keys() - state["verdicts"].keys()
    if "turn" in change and (scored or (had_ended and record["kind"] == "mend")):
        change["ended_with"] = [change["turn"][0] - 1]
    elif had_ended and (scored or "turn" in change):
        change["ended_with"] = [None]


def _entry_in(line: bytes, in_play: Names) -> Plain:
    return _entry(decode(line)["entry"], in_play)


def _entry(old: Plain, in_play: Names) -> Plain:
    mended = old["mended"] or ""
    return {
        "number": old["number"],
        "turn": old["turn"],
        "actions": _actions(old, in_play),
        "report": _report(old["report"]),
        "scores": old["scores"],
        "struck": old["struck"],
        "was": mended[5:-1] if mended.startswith("was “") else None,
        "inserted": mended == "inserted",
    }


def _actions(old: Plain, in_play: Names) -> list[Plain]:
    line, words = old["line"], split(old["line"])
    named = words.pop(0).key if words[0].key in BLURBS else None
    command = Command("unknown", line)  # a mend will say that it no longer fits
    with suppress(Refused):
        if words[0].key == CARRY_OVER:
            return _carried(line[words[1].start :], old["report"], in_play)
        command = _command(line, old["ruleset"] or named)
    if (command.ruleset, command.verb) == ("evacuation", "move") and _rolled_again(old):
        command = evolve(command, args={"N": (str(len(old["answers"])),)})
    command = evolve(command, line=line, ruling=old["ruling"])
    answers = {part: _answers(old[part]) for part in ("answers", "unused")}
    return [{"command": CONVERTER.unstructure(command), **answers}]


def _command(line: str, ruleset: str | None) -> Command:
    """The line has lost its ruling mark already, so any `!` left at its end is part of a name."""
    in_play = (ruleset,) if ruleset in BLURBS else ()
    command = _LANGUAGE.parse(line, in_play)
    if command.ruling:
        command = _LANGUAGE.parse(f"{line} ,", in_play)
    if command.verb == "roll" and not command.ruleset:  # its d66 had 66 sides
        dice = re.sub(r"(?i)d(666?)$", r"d0\1", command.args["DICE"][0])
        return evolve(command, args={"DICE": (dice,)})
    if command.ruleset == "refugees" and command.verb == "at" and _names_camp(command):
        return evolve(command, verb="set truck at")  # which was a place like any other
    return command


def _names_camp(command: Command) -> bool:
    return fold(command.args["HEX"][0]) in ("camp", "the camp")


def _rolled_again(old: Plain) -> bool:
    """A bare `move` used to roll for every stand, where now it leaves out those that have."""
    return any("rolled already this turn" in warning for warning in old["report"]["warnings"])


def _carried(lines: str, report: Plain, in_play: Names) -> list[Plain]:
    """Its answers were never taken out of the line, and only its report numbers its fires."""
    fires = re.findall(r"(?m)^Fire ([0-9]+) goes on the table", "\n".join(report["working"]))
    actions = []
    for line in split_at_semicolons(lines):
        command = evolve(_LANGUAGE.parse(line, in_play, in_play), carried=True)
        answers = {}
        if command.typed:  # for the log and for scripts: a mend will type them again
            answers["as typed"] = {"words": " ".join(command.typed), "by": "reply"}
        if command.verb == "fire" and fires:
            answers["fire number"] = {"words": f"#{fires.pop(0)}", "by": "number"}
        actions.append({"command": CONVERTER.unstructure(command), "answers": _answers(answers)})
    return actions


def _answers(old: Plain) -> Plain:
    return {id: _answer(id, answer) for id, answer in old.items()}


def _answer(id: str, old: Plain) -> Plain:
    words, by = old["words"], old["by"]
    if by in ("app", "both"):
        return {"words": words, "kind": "card" if id == "card" else "die", "by": by}
    return {"words": words, "kind": by, "by": "app" if by == "number" else "player"}


def _report(old: Plain) -> Plain:
    lines = [_line(text, kind) for part, kind in _LINE_KINDS.items() for text in old[part]]
    return {"lines": lines, "basis": old["basis"]}


def _line(text: str, kind: str) -> Plain:
    for basis in Basis if kind == "working" else ():
        if text.endswith(f" ({basis})"):
            return {"text": text.removesuffix(f" ({basis})"), "kind": kind, "basis": basis.value}
    return {"text": text, "kind": kind}


def _pending(old: Plain) -> Plain:
    def key(number: int | str) -> str:
        return _ASKING.get(int(number), str(number))

    prompt, *orders = old["question"]["orders"]
    how, working = "", old["question"]["working"]
    if key(old["asking"]) != "confirming":
        how, *working = working
    kind, options = "reply", []
    if die := re.search(r"d([0-9]{1,2})\)\?$", prompt):
        kind, options = "die", [str(face + 1) for face in range(int(die[1]))]
    elif prompt.endswith("(y/n)"):
        options = ["y", "n"]
    elif prompt == "Which card?":
        kind = "card"
    elif count := re.match(r"Type a number from ([0-9]+) to ([0-9]+)", how):
        options = list(map(str, range(int(count[1]), int(count[2]) + 1)[:COUNTS_OFFERED]))
    return old | {
        "question": {"id": "", "kind": kind, "prompt": prompt, "options": options},
        "context": _report(old["question"] | {"orders": orders, "working": working}),
        "asking": key(old["asking"]),
        "answers": {key(number): _answers(each) for number, each in old["answers"].items()},
    }
