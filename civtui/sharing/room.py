"""Everyone who has joined one game: their names, their pages, and the sends already played."""

import secrets
from collections.abc import Callable

from civtui.core.words import fold, printable
from civtui.play.controller import Controller, Seen
from civtui.play.result import Result
from civtui.play.snapshot import Snapshot
from civtui.sharing.guards import Limits
from civtui.sharing.messages import Send
from civtui.sharing.page import WATCHER, Page, shared_parts

RECEIPTS = 2_000  # that are remembered
NAME_LIMIT = 20

Done = Callable[[Result], None]


class Room:
    def __init__(
        self, controller: Controller, limits: Limits, on_change: Callable[[], None]
    ) -> None:
        assert controller.session
        self.controller = controller
        self.save = controller.session.save
        self.pages: list[Page] = []
        self._limits, self._on_change = limits, on_change
        self._run = secrets.token_hex(4)
        self._owners: dict[str, str] = {}  # of each name, by its fold
        self._played = dict.fromkeys(self.save.receipts(RECEIPTS), Result("ok"))
        self._waiting: dict[str, list[Done]] = {}
        self._rendered: dict[tuple[object, ...], dict[str, str]] = {}

    @property
    def company(self) -> str:
        """Who is connected."""
        players = dict.fromkeys(page.device for page in self.pages if page.playing)
        watching = sum(not page.playing for page in self.pages)
        names = [*players] if len(players) <= 2 else [f"{len(players)} phones"]
        return (
            ", ".join([*names, *([f"{watching} watching"] if watching else [])]) or "no phones yet"
        )

    def join(self, device: str | None, name: str) -> Page | None:
        """With no device, to watch. There may be no room."""
        named = self._named(device, name) if device else WATCHER
        if not named or len(self.pages) >= self._limits.pages:
            return None
        self.pages.append(Page(self.controller, named, self._run, self._play))
        self._on_change()
        return self.pages[-1]

    def leave(self, page: Page) -> None:
        self.pages.remove(page)
        self._on_change()

    def wake(self) -> None:
        for page in self.pages:
            page.changed.set()

    def parts(self, snapshot: Snapshot, playing: bool) -> dict[str, str]:
        """Rendered once for each step, however many pages there are."""
        moment = self.controller.steps, snapshot.name
        key = (*moment, snapshot.focus, bool(snapshot.pending), playing)
        if key not in self._rendered:
            self._rendered = {
                old: parts for old, parts in self._rendered.items() if old[:2] == moment
            }
            self._rendered[key] = shared_parts(snapshot, playing)
        return self._rendered[key]

    def _named(self, device: str, wanted: str) -> str | None:
        """The name that it asks for, unless that is another's."""
        wanted = " ".join(printable(wanted).split())[:NAME_LIMIT]
        numbered = (f"Phone {number}" for number in range(1, self._limits.devices + 1))
        for name in filter(None, (wanted, *numbered)):
            owner = self._owners.get(fold(name))
            free = not owner and len(self._owners) < self._limits.devices and name != WATCHER
            if owner == device or free:
                self._owners[fold(name)] = device
                return name
        return None

    def _play(self, send: Send, line: str, device: str, seen: Seen, done: Done) -> None:
        if send.id in self._played:
            done(self._played[send.id])
            return
        waiting = self._waiting.setdefault(send.id, [])
        waiting.append(done)

        def finish(result: Result) -> None:
            self._played[send.id] = Result(result.status)
            if len(self._played) > RECEIPTS:
                del self._played[next(iter(self._played))]
            for each in self._waiting.pop(send.id):
                each(result)

        if len(waiting) == 1:
            self.controller.submit(line, finish, device, seen, send.id)
