"""The lines of a save: ASCII JSON, each sealed with a checksum."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Mapping
from datetime import UTC, datetime
from zlib import crc32

from attrs import frozen
from cattrs.errors import CattrsError

from civtui.core.errors import Refused
from civtui.core.game import Score
from civtui.storage.converter import CONVERTER
from civtui.storage.diff import Plain

FORMAT = 1
SIZE_LIMIT = 200_000_000
# What reading a record of the wrong shape can raise, cattrs' own errors among them.
MALFORMED = (ValueError, TypeError, LookupError, AttributeError, RecursionError, CattrsError)

SEAL = re.compile(rb',"crc":"[0-9a-f]{8}"}')
_SEAL_SIZE = len(',"crc":"00000000"}')
_ENTRY = re.compile(rb'{"n":([0-9]{1,9}),"kind":"entry","change":')
_VERSION = re.compile(rb'"format":\s*([0-9]{1,9})\b')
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


@frozen
class Cover:
    """What the library shows. Every record ends with one, so listing reads only the last."""

    name: str
    campaign: str | None  # its name, unless that is just this game's
    played: str
    turn: int
    scores: Mapping[str, Score]

    @property
    def over(self) -> bool:
        return bool(self.scores) and all(score.verdict for score in self.scores.values())


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def seal(record: Plain) -> bytes:
    body = _encode(record).encode()[:-1]
    return b'%b,"crc":"%08x"}' % (body, crc32(body))


def unseal(line: bytes) -> Plain:
    record: Plain = _decode(_checked(line))[0]
    return record


def skim(line: bytes) -> Plain:
    """The same, but an entry stays as JSON until the log is read, and its cover is dropped."""
    if not (start := _ENTRY.match(line)):
        return unseal(line)
    change, end = _decode(_checked(line), start.end())
    entry = line[end : line.rindex(b',"cover":')].removeprefix(b',"entry":')
    return {"n": int(start[1]), "kind": "entry", "change": change, "entry": entry}


def _checked(line: bytes) -> str:
    if not line.endswith(b',"crc":"%08x"}' % crc32(line[:-_SEAL_SIZE])):
        raise ValueError("the checksum does not match")
    return line.decode()


def read_header(line: bytes, file: str) -> tuple[Header, Plain]:
    """The version is read first, since a later format may seal its lines another way."""
    if (version := _VERSION.search(line[:200])) and int(version[1]) > FORMAT:
        raise Refused(
            f"{file} is in save format {int(version[1])}, from a newer civtui; this one reads "
            f"format {FORMAT}. The file is untouched. Upgrade civtui to open it."
        )
    try:
        record = unseal(line.removeprefix(BOM_UTF8).strip())
        return CONVERTER.structure(record["header"], Header), record
    except MALFORMED:
        raise Refused(
            f"Line 1 of {file} is damaged, or it is not a civtui save. The file is untouched. "
            "To open a backup, start civtui, type games, then bin."
        ) from None


def read_cover(record: Plain) -> Cover:
    cover = CONVERTER.structure(record["cover"], Cover)
    datetime.fromisoformat(cover.played)
    return cover
