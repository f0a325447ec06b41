"""`civtui run`: playing a script, and printing each result once it is saved."""

import json
import sys
from collections.abc import Iterator
from typing import Any, TextIO

from civtui.core.errors import Refused
from civtui.core.words import LINE_LIMIT, is_blank, printable
from civtui.export.text import as_text
from civtui.play.result import Result
from civtui.play.session import Session

_READ_LIMIT = 4 * LINE_LIMIT  # room for padding; the session refuses what is still too long


def opened(file: str) -> TextIO:
    """Bytes that are not UTF-8 are let through, so that the refusal can name their line."""
    source = sys.stdin.fileno() if file == "-" else file
    try:
        return open(source, encoding="utf-8-sig", errors="surrogateescape")  # noqa: PTH123
    except OSError as error:
        raise Refused(f"Could not read {file}: {error.strerror}.") from None


def play_script(session: Session, script: TextIO, *, as_json: bool, keep_going: bool) -> int:
    stumbled = False
    for number, line in _lines(script):
        result = session.play(line)
        if result.successor:
            session.save.close()
            session = result.successor
        print(json.dumps(_json(session, result)) if as_json else _text(result, line), flush=True)
        if result.stumbled:
            stumbled = True
            quoted = printable(line.strip())[:80]
            why = result.report.orders[0]
            print(f"civtui: line {number}, “{quoted}”: {result.status}. {why}", file=sys.stderr)
        if (stumbled and not keep_going) or (result.request and result.request.action == "quit"):
            break
    if session.pending:
        question = session.pending.question.orders[0]
        print(f"civtui: “{session.pending.line}” still asks: {question}", file=sys.stderr)
    return int(stumbled or bool(session.pending))


def _lines(script: TextIO) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(lambda: script.readline(_READ_LIMIT), ""), 1):
        whole = line.endswith("\n") or len(line) < _READ_LIMIT
        if not is_blank(line):
            yield number, line if whole else line.replace(" ", "_")  # too long, however padded
        while not (whole or script.readline(_READ_LIMIT)[-1:] in ("\n", "")):
            pass


def _said(result: Result) -> list[str]:
    return [*result.report.lines, *as_text(result.page.grids() if result.page else ())]


def _json(session: Session, result: Result) -> dict[str, Any]:
    data: dict[str, Any] = {"status": result.status, "report": _said(result), "game": session.view}
    if result.entry:
        data |= {"entry": result.entry.number, "basis": result.report.basis}
    if result.odds and result.odds.outcomes is not None:
        data["odds"] = result.odds.views(session.engine)
    return data


def _text(result: Result, line: str) -> str:
    entry = result.entry
    head = f"{entry.number}> {entry.text}" if entry else f"> {printable(line.strip())[:LINE_LIMIT]}"
    marks = entry.marks if entry else "" if result.status == "ok" else result.status
    return "\n    ".join([head + f"  ({marks})" * bool(marks), *_said(result)])
