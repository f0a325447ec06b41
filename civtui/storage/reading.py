"""Reading a save as far as it is sound. Nothing here writes."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.game import Game, Pending
from civtui.storage.diff import Plain
from civtui.storage.history import History
from civtui.storage.migration import Migration, header_in_format, is_format_1
from civtui.storage.old_call_outs import OldCallOuts
from civtui.storage.records import (
    FORMAT,
    MALFORMED,
    SIZE_LIMIT,
    Header,
    Summary,
    checksum,
    decode,
    is_sealed,
    read_header,
    read_summary,
    skim,
)

_SEAL_MARK, _SEAL_TAIL = b',"crc":"', len(b'00000000"}')


class Damage(NamedTuple):
    line: int  # where the file stops being sound
    torn: bytes = b""  # what is there, if it is only the last record, as a crash would leave it


class Contents(NamedTuple):
    header: Header
    summary: Summary
    history: History
    game: Game
    pending: Pending | None
    lines: list[bytes]  # the sound records, under a header of today's format
    version: int  # of the file
    damage: Damage | None


def load(path: Path) -> Contents:
    if path.stat().st_size > SIZE_LIMIT:
        raise Refused(f"{path.name} is over {SIZE_LIMIT // 10**6} MB, the limit for a save.")
    with path.open("rb") as file:
        return _read(file, path.name)


def leads_to(earlier: list[bytes], later: list[bytes]) -> bool:
    return later[: len(earlier)] == earlier


def read(data: bytes, file: str) -> Contents:
    return _read(BytesIO(data), file)


def _read(source: Iterable[bytes], file: str) -> Contents:
    raw = iter(source)
    first = next(raw, b"").removeprefix(BOM_UTF8).strip()
    version, header = read_header(first, file)
    lines, numbers, damage = _sealed(first, raw)
    try:
        if version < FORMAT:
            lines[0] = header_in_format(first)
        history, sound = _history(lines)
        if sound < len(lines):
            lines, damage = lines[:sound], Damage(numbers[sound])
        game, pending = history.game(), history.pending()
        if game.focus:
            game.sheets[game.focus]  # one that this release cannot read is refused here
        summary = evolve(read_summary(decode(lines[-1])), turn=game.turn_shown)
    except MALFORMED as error:
        raise Refused(
            f"{file} holds something that this civtui cannot read ({error}). It is untouched.",
            "To open a backup, start civtui, type games, then bin.",
        ) from None
    return Contents(header, summary, history, game, pending, lines, version, damage)


def _sealed(first: bytes, raw: Iterator[bytes]) -> tuple[list[bytes], list[int], Damage | None]:
    """The lines up to the first whose checksum is wrong, and their numbers in the file."""
    lines, numbers = [first], [1]
    for number, line in enumerate(raw, 2):
        if not (record := line.strip()):
            continue
        if not is_sealed(record):
            # A whole record may have lost only its line end.
            head, mark, tail = line.partition(_SEAL_MARK)
            if is_sealed(whole := head + mark + tail[:_SEAL_TAIL]):
                lines.append(whole)
                numbers.append(number)
                line = tail[_SEAL_TAIL:]
            is_last = not any(map(bytes.strip, raw)) and line.count(_SEAL_MARK) < 2
            return lines, numbers, Damage(number, line if is_last else b"")
        lines.append(record)
        numbers.append(number)
    return lines, numbers, None


def _history(lines: list[bytes]) -> tuple[History, int]:
    """What the lines add up to, and how many of them do."""
    history = History(decode(lines[0])["game"])
    migration, old_call_outs = Migration(history), OldCallOuts(history)
    for number, (before, line) in enumerate(pairwise(lines), 1):
        try:
            record = skim(line)
            if is_format_1(record):
                migration.add(record, line, number)
            elif record["after"] == checksum(before) or (number == 1 and _follows(before, record)):
                old_call_outs.add(record, line)
            else:  # a record is missing, or this one comes from another history
                return history, number
        except MALFORMED:
            return _history(lines[:number])  # afresh, since the bad record may be half applied
    return history, len(lines)


def _follows(header: bytes, record: Plain) -> bool:
    """The first record may quote the header as it was before its format was raised."""
    return record["after"] in (checksum(header_in_format(header, old)) for old in range(2, FORMAT))
