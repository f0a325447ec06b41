"""Reading a save as far as it is sound. Nothing here writes."""

from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from civtui.core.errors import Refused
from civtui.core.game import Game, Pending
from civtui.storage.history import History
from civtui.storage.records import (
    MALFORMED,
    SEAL,
    SIZE_LIMIT,
    Cover,
    Header,
    read_cover,
    read_header,
    skim,
    unseal,
)


class Contents(NamedTuple):
    header: Header
    cover: Cover
    history: History
    game: Game
    pending: Pending | None
    records: int
    sound: int  # bytes
    size: int
    bad_line: int | None  # where it stops being sound
    torn: bool  # and whether that is only the last record


def load(path: Path) -> Contents:
    if path.stat().st_size > SIZE_LIMIT:
        raise Refused(f"{path.name} is over {SIZE_LIMIT // 10**6} MB, the limit for a save.")
    return read(path.read_bytes(), path.name)


def read(data: bytes, file: str) -> Contents:
    lines = (line.removesuffix(b"\n") for line in BytesIO(data))  # one at a time, to spare memory
    top = next(lines, b"")
    header, first = read_header(top, file)
    history, last = History(first.get("game", {})), b""
    records, sound, bad_line, torn = 0, len(top), None, False
    for number, line in enumerate(lines, 2):
        sealed, rest = line.strip(), b""
        if sealed and not sealed.endswith(b'"}') and (end := SEAL.search(sealed)):
            sealed, rest = sealed[: end.end()], sealed[end.end() :]  # it lost its line end
        if sealed:
            try:
                record = skim(sealed)
            except MALFORMED:
                bad_line = number
                torn = not any(map(bytes.strip, lines)) and len(SEAL.findall(line)) < 2
                break
            try:
                if record["n"] != records + 1:
                    raise ValueError("a record is missing")
                history.add(record)
            except MALFORMED:
                # It may be half applied, so start again without it.
                return read(data[:sound], file)._replace(size=len(data), bad_line=number)
            records, last = records + 1, sealed
        if rest:
            sound += 1 + line.index(sealed) + len(sealed)
            bad_line, torn = number, not any(map(bytes.strip, lines))
            break
        sound += 1 + len(line)
    if not bad_line:
        sound = len(data)
    try:
        cover, game = read_cover(unseal(last) if last else first), history.game()
        pending = history.pending()
    except MALFORMED as error:
        raise Refused(
            f"{file} holds something that this civtui cannot read ({error}). The file is "
            "untouched. To open a backup, start civtui, type games, then bin."
        ) from None
    return Contents(
        header, cover, history, game, pending, records, sound, len(data), bad_line, torn
    )
