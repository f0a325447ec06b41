"""Reading a save as far as it is sound. Nothing here writes."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from civtui.core.errors import Refused
from civtui.core.game import Game, Pending
from civtui.storage.history import History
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
    lines: list[bytes]  # the sound records, in today's format
    version: int  # of the file
    damage: Damage | None


def load(path: Path) -> Contents:
    if path.stat().st_size > SIZE_LIMIT:
        raise Refused(f"{path.name} is over {SIZE_LIMIT // 10**6} MB, the limit for a save.")
    with path.open("rb") as file:
        return _read(file, path.name)


def read(data: bytes, file: str) -> Contents:
    return _read(BytesIO(data), file)


def _read(source: Iterable[bytes], file: str) -> Contents:
    raw = iter(source)
    first = next(raw, b"").removeprefix(BOM_UTF8).strip()
    version, header = read_header(first, file)
    found, numbers, damage = _sealed(first, raw)
    lines: list[bytes] = []
    try:
        history = History(decode(first)["game"])
        try:
            for line in _chained(_in_todays_format(found, version), history):
                lines.append(line)
        except MALFORMED:
            damage = Damage(numbers[len(lines)])
            history = History(decode(first)["game"])  # the bad record may be half applied
            lines = list(_chained(lines, history))
        summary = read_summary(decode(lines[-1]))
        game, pending = history.game(), history.pending()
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


def _in_todays_format(lines: list[bytes], version: int) -> Iterable[bytes]:
    if version == FORMAT:
        return lines
    from civtui.storage.migration import from_format_1

    return from_format_1(lines)


def _chained(lines: Iterable[bytes], history: History) -> Iterator[bytes]:
    """Each line, once its record is in the history."""
    lines = iter(lines)
    before = next(lines)
    yield before
    for line in lines:
        record = decode(line)
        if record["after"] != checksum(before):
            raise ValueError("a record is missing, or comes from another history")
        history.add(record, line)
        yield line
        before = line
