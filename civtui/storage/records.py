"""The lines of a save: ASCII JSON, each sealed with a checksum."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from zlib import crc32

from attrs import frozen
from cattrs.errors import CattrsError

from civtui.core.errors import Refused
from civtui.core.game import Score
from civtui.storage.converter import CONVERTER
from civtui.storage.diff import Plain

FORMAT = 5
SIZE_LIMIT = 200_000_000
# What reading a record of the wrong shape can raise, cattrs' own errors among them.
MALFORMED = (ValueError, TypeError, LookupError, AttributeError, RecursionError, CattrsError)

_SEAL = b',"crc":"%08x"}'
_SEAL_SIZE = len(_SEAL % 0)
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_decode = json.JSONDecoder().raw_decode


@frozen
class Header:
    """What never changes about a game."""

    id: str
    seed: int
    started: str
    campaign: str  # the id of its first game
    part: int
    setup: tuple[str, ...]  # the lines that lead to its opening state
    follows: str | None = None  # the id of the game before it, where that is known
    last_table: tuple[str, ...] = ()  # lines that bring back that game's map or forces


@frozen
class Summary:
    """What the library shows. Every record ends with one, so listing reads only the last."""

    name: str
    campaign: str | None  # its name, unless that is just this game's
    played: str
    turn: int
    scores: Mapping[str, Score]

    @property
    def over(self) -> bool:
        return bool(self.scores) and all(score.verdict for score in self.scores.values())


def now(after: str | None = None) -> str:
    """Later than the step before, even if that was played by a clock that is hours ahead."""
    moment = datetime.now(UTC)
    if after and moment <= (last := datetime.fromisoformat(after)) < moment + timedelta(days=1):
        moment = last + timedelta(microseconds=1)
    return moment.isoformat(timespec="microseconds")


def seal(record: Plain) -> bytes:
    body = _encode(record).encode()[:-1]
    return body + _SEAL % crc32(body)


def is_sealed(line: bytes) -> bool:
    return line.endswith(_SEAL % crc32(line[:-_SEAL_SIZE]))


def checksum(line: bytes) -> str:
    """Of a sealed line. The next record quotes it, so two histories can never be spliced."""
    return line[-10:-2].decode()


def decode(line: bytes) -> Plain:
    record: Plain = _decode(line.decode())[0]
    return record


def skim(line: bytes) -> Plain:
    """The same as far as its entry, if it has one. That opens a long game a third sooner."""
    try:
        return decode(line[: line.index(b',"entry":')] + b"}")
    except ValueError:  # it has none, or something in the game is called "entry"
        return decode(line)


def read_header(line: bytes, file: str) -> tuple[int, Header]:
    """The version is read first, since a later format may seal its lines another way."""
    try:
        record = decode(line)
        if record["format"] > FORMAT:
            raise Refused(
                f"{file} is in save format {record['format']}, from a newer civtui; this one reads "
                f"format {FORMAT}. The file is untouched.",
                "Upgrade civtui to open it.",
            )
        if is_sealed(line):
            return record["format"], CONVERTER.structure(record["header"], Header)
    except MALFORMED:
        pass
    raise Refused(
        f"Line 1 of {file} is damaged, or it is not a civtui save. The file is untouched.",
        "To open a backup, start civtui, type games, then bin.",
    )


def read_summary(record: Plain) -> Summary:
    summary = CONVERTER.structure(record["cover"], Summary)
    if not datetime.fromisoformat(summary.played).tzinfo:
        raise ValueError("the time has no zone")
    return summary
