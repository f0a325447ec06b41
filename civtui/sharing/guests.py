"""The phones that have joined a campaign. Their names and open questions outlast a restart."""

import json
from collections.abc import Container
from contextlib import suppress
from itertools import count
from pathlib import Path

from attrs import evolve, frozen

from civtui.core.game import Pending
from civtui.core.words import fold, printable
from civtui.storage.converter import CONVERTER
from civtui.storage.disk import write_whole
from civtui.storage.records import MALFORMED

NAME_LIMIT = 20
RESERVED = ("laptop", "the laptop")


@frozen
class OpenQuestion:
    game: str
    steps: int
    entries: int
    pending: Pending
    receipts: tuple[str, ...]  # of the sends that have answered it so far, so none counts twice


@frozen
class Guest:
    name: str
    question: OpenQuestion | None = None


class Guests:
    def __init__(self, file: Path, most: int) -> None:
        self.by_device: dict[str, Guest] = {}
        self._file, self._most = file, most
        with suppress(OSError, *MALFORMED):
            self.by_device = CONVERTER.structure(json.loads(file.read_bytes()), dict[str, Guest])

    def welcome(self, device: str, present: Container[str]) -> None:
        """With too many, the first to have come that is not here now is forgotten."""
        if device not in self.by_device:
            if len(self.by_device) >= self._most:
                del self.by_device[next(each for each in self.by_device if each not in present)]
            names = (f"Phone {number}" for number in count(1))
            self._keep(device, Guest(next(name for name in names if not self._owner(name))))

    def rename(self, device: str, wanted: str) -> bool:
        """Whether the name was free."""
        name = " ".join(printable(wanted).split())[:NAME_LIMIT]
        is_free = name and self._owner(name) in (None, device) and fold(name) not in RESERVED
        if is_free:
            self._keep(device, evolve(self.by_device[device], name=name))
        return bool(is_free)

    def ask(self, device: str, question: OpenQuestion | None) -> None:
        if question != self.by_device[device].question:
            self._keep(device, evolve(self.by_device[device], question=question))

    def _owner(self, name: str) -> str | None:
        guests = self.by_device.items()
        return next((device for device, each in guests if fold(each.name) == fold(name)), None)

    def _keep(self, device: str, guest: Guest) -> None:
        self.by_device[device] = guest
        with suppress(OSError):  # play goes on without, and the save will speak of a full disk
            plain = CONVERTER.unstructure(self.by_device, dict[str, Guest])
            write_whole(self._file, [json.dumps(plain).encode()])
