"""`civtui run`: playing a script, and printing each result once it is saved."""

import json
from collections.abc import Iterator
from typing import Any, TextIO

from civtui.cli.streams import print_lines, warn
from civtui.core.errors import Refused
from civtui.core.words import LINE_LIMIT, is_blank
from civtui.export.record import log_grid
from civtui.export.text import as_text
from civtui.play.result import Excerpt, Result
from civtui.play.session import Session

_READ_LIMIT = 4 * LINE_LIMIT  # room for padding; the session refuses what is still too long


def opened(file: str) -> TextIO:
    """Bytes that are not UTF-8 are let through, so that the refusal can name their line."""
    source, name = (0, "standard input") if file == "-" else (file, file)
    try:
        return open(source, encoding="utf-8-sig", errors="surrogateescape")  # noqa: PTH123
    except OSError as error:
        raise Refused(f"Could not read {name}: {error.strerror}.") from None


def play_script(session: Session, script: TextIO, *, as_json: bool, keep_going: bool) -> int:
    stumbled = False
    try:
        for number, line in _lines(script):
            result = session.play(line)
            if result.successor:
                session.close()
                warn(session.save.take_notices())
                session = Session(result.successor, session.library)
                if session.library:
                    session.library.remember(session.save)
            print_lines([json.dumps(_json(session, result))] if as_json else _text(result, line))
            if result.stumbled:
                stumbled = True
                why = result.report.orders[0]
                warn([f"line {number}, “{line.strip()[:80]}”: {result.status}. {why}"])
            if (stumbled and not keep_going) or result.request == "quit":
                break
    finally:
        session.close()
    warn(session.save.take_notices())
    if pending := session.pending:
        warn([f"“{pending.line}” still asks: {pending.question.prompt}"])
    return 1 if stumbled or pending else 0


def _lines(script: TextIO) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(lambda: script.readline(_READ_LIMIT), ""), 1):
        whole = line.endswith("\n") or len(line) < _READ_LIMIT
        if not is_blank(line):
            yield number, line if whole else line.replace(" ", "_")  # too long, however padded
        while not (whole or script.readline(_READ_LIMIT)[-1:] in ("\n", "")):
            pass


def _said(result: Result) -> list[str]:
    page = result.page
    if not page:
        return list(result.report.text)
    grids = [log_grid(page.entries)] if isinstance(page, Excerpt) else page.grids
    return [*result.report.text, *as_text(grids)]


def _json(session: Session, result: Result) -> dict[str, Any]:
    data: dict[str, Any] = {"status": result.status, "report": _said(result), "game": session.view}
    if result.entry:
        data |= {"entry": result.entry.number, "basis": result.report.basis}
    if result.odds and result.odds.outcomes is not None:
        data["odds"] = result.odds.views(session.engine)
    if result.choices and result.status != "against":
        data["choices"] = [choice.line for choice in result.choices]
    if result.status == "asks" and session.pending:
        question = session.pending.question
        data["question"] = {"id": question.id, "kind": question.kind, "answers": question.options}
    return data


def _text(result: Result, line: str) -> list[str]:
    if entry := result.entry:
        head, marks = f"{entry.number}> {entry.text}", entry.marks
    else:
        head = f"> {line.strip()[:LINE_LIMIT]}"
        marks = "" if result.status == "ok" else result.status
    body = [*_said(result), *(f"{choice.line}: {choice.does}" for choice in result.choices)]
    return [f"{head}  ({marks})" if marks else head, *(f"    {each}" for each in body)]
