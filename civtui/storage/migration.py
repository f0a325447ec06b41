"""Format 1 to format 2, record for record, so that undo, redo and an open question all survive.

Format 1 kept an entry's line as text, and its report as sentences. This is the one place that reads
them: their wording can no longer change.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from attrs import evolve

from civtui.core import engine
from civtui.core.command import CARRY_OVER, Command
from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.words import split, split_at_semicolons
from civtui.language.parser import Language
from civtui.rules import BLURBS, RULESETS
from civtui.storage.converter import CONVERTER
from civtui.storage.diff import Plain, apply, diff
from civtui.storage.records import checksum, decode, seal

_LANGUAGE = Language(RULESETS, engine.VERBS)
_ASKING = {0: "odds", -1: "confirming"}
_LINE_KINDS = {"orders": "order", "warnings": "warning", "working": "working"}


def from_format_1(lines: list[bytes]) -> Iterator[bytes]:
    first = _unsealed(lines[0])
    line = seal(first | {"format": 2})
    yield line
    in_play = tuple(first["game"]["sheets"])
    old_question: Plain = {}
    new_question: Plain = {}
    carried: dict[str, list[Plain]] = {}
    for number, old in enumerate(lines[1:], 1):
        record = _unsealed(old)
        if record.pop("n") != number:
            raise ValueError("a record is missing")
        kind = record["kind"]
        if kind == "pending":
            old_question = apply(old_question, record["change"])[0]
            question = _pending(old_question)
            record["change"], new_question = diff(new_question, question), question
        elif kind != "name":
            old_question, new_question = {}, {}
        if kind == "entry":
            in_play = tuple(dict.fromkeys([*in_play, *record["change"].get("sheets", ())]))
            _upgrade_entry_record(record, in_play, carried)
        elif kind == "mend":
            _upgrade_mend(record["mend"], in_play, carried)
        line = seal({"after": checksum(line), **record})
        yield line


def _unsealed(line: bytes) -> Plain:
    record = decode(line)
    del record["crc"]
    return record


def _upgrade_entry_record(
    record: Plain, in_play: tuple[str, ...], carried: dict[str, list[Plain]]
) -> None:
    old, change, summary = record["entry"], record["change"], record["cover"]
    entry = record["entry"] = _entry(old, in_play)
    if entry["actions"][0]["command"].get("carried"):
        # Format 1 kept the numbers of fires that were carried over only in its change.
        fires = change.get("sheets", {}).get("dispatch", {}).get("fires", {})
        numbers = (number for number, edit in fires.items() if isinstance(edit, list) and edit)
        starts = (each for each in entry["actions"] if each["command"]["verb"] == "fire")
        for action, number in zip(starts, numbers, strict=False):
            action["answers"] = {
                "fire number": _answer("", {"words": f"#{number}", "by": "number"})
            }
        carried[f"{old['number']} {old['line']}"] = entry["actions"]
    over = summary["scores"] and all(score["verdict"] for score in summary["scores"].values())
    if over and entry["actions"][0]["command"]["verb"] == "next":
        change["ended_with"], summary["turn"] = [old["turn"]], old["turn"]


def _upgrade_mend(mend: Plain, in_play: tuple[str, ...], carried: dict[str, list[Plain]]) -> None:
    def upgraded(old: Plain) -> Plain:
        entry = _entry(old, in_play)
        return entry | {"actions": carried.get(f"{old['number']} {old['line']}", entry["actions"])}

    mend["inserted"] = mend["inserted"] and upgraded(mend["inserted"])
    mend["revised"] = {position: upgraded(old) for position, old in mend["revised"].items()}


def _entry(old: Plain, in_play: tuple[str, ...]) -> Plain:
    actions = [{"command": CONVERTER.unstructure(each)} for each in _commands(old, in_play)]
    for part in ("answers", "unused"):
        if old[part]:
            actions[0][part] = _answers(old[part])
    entry = {"number": old["number"], "turn": old["turn"], "actions": actions}
    entry["report"] = _report(old["report"])
    mended = old["mended"] or ""
    rest = {
        "scores": old["scores"],
        "struck": old["struck"],
        "was": mended.startswith("was “") and mended[5:-1],
        "inserted": mended == "inserted",
    }
    return entry | {key: value for key, value in rest.items() if value}


def _commands(old: Plain, in_play: tuple[str, ...]) -> list[Command]:
    line, ruleset = old["line"], old["ruleset"]
    words = split(line)
    if words[0].key in BLURBS:
        words = words[1:]
    with suppress(Refused):
        if words[0].key == CARRY_OVER:
            parts = split_at_semicolons(line[words[1].start :])
            return [evolve(_LANGUAGE.parse(part, in_play), carried=True) for part in parts]
        command = _command(line, (ruleset,) if ruleset else tuple(BLURBS))
        return [evolve(command, line=line, ruling=old["ruling"])]
    return [Command("unknown", line)]  # a mend will say that it no longer fits


def _command(line: str, in_play: tuple[str, ...]) -> Command:
    """The line has lost its ruling mark already, so any `!` left at its end is part of a name."""
    rulesets = in_play if len(in_play) == 1 or split(line)[0].key in BLURBS else ()
    command = _LANGUAGE.parse(line, rulesets)
    if command.ruling:
        command = _LANGUAGE.parse(f"{line} ,", rulesets)
    if command.verb == "roll":  # its d66 had 66 sides
        return evolve(
            command, args={"DICE": (re.sub(r"(?i)d(666?)$", r"d0\1", command.args["DICE"][0]),)}
        )
    return command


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
    working = old["question"]["working"][0 if key(old["asking"]) == "confirming" else 1 :]
    kind, options = "reply", []
    if die := re.search(r"d([0-9]{1,2})\)\?$", prompt):
        kind, options = "die", [str(face + 1) for face in range(int(die[1]))]
    elif prompt.endswith("(y/n)"):
        options = ["y", "n"]
    elif prompt == "Which card?":
        kind = "card"
    return old | {
        "question": {"id": "", "kind": kind, "prompt": prompt, "options": options},
        "context": _report(old["question"] | {"orders": orders, "working": working}),
        "asking": key(old["asking"]),
        "answers": {key(number): _answers(each) for number, each in old["answers"].items()},
    }
