"""Everyone who has joined one campaign: their pages, and the sends already played."""

from collections import defaultdict, deque
from collections.abc import Callable
from pathlib import Path

from civtui.play.company import Seen
from civtui.play.controller import Controller
from civtui.play.result import Result
from civtui.play.snapshot import Snapshot
from civtui.sharing.guards import Limits
from civtui.sharing.guests import Guests, OpenQuestion
from civtui.sharing.page import WATCHER, Page
from civtui.web.live import Drawn, drawn

RECEIPTS = 2_000  # that are remembered
RECEIPTS_KEPT = 40  # of each phone's, beside its open question

Done = Callable[[Result], None]


class Room:
    def __init__(self, controller: Controller, limits: Limits, file: Path) -> None:
        assert controller.session
        self.controller, save = controller, controller.session.save
        self.pages: dict[str, Page] = {}  # by the id that each gives itself; not all are connected
        self._limits, self._guests = limits, Guests(file, limits.devices)
        self._played = dict.fromkeys(save.receipts(RECEIPTS), Result("ok"))
        self._waiting: dict[str, list[Done]] = {}
        self._receipts: dict[str, deque[str]] = defaultdict(lambda: deque(maxlen=RECEIPTS_KEPT))
        self._drawn: dict[tuple[object, ...], Drawn] = {}
        self._sign()
        for device, guest in self._guests.by_device.items():
            if guest.question:
                self._reopen(device, guest.question)

    @property
    def company(self) -> str:
        """Who is connected."""
        here = [page for page in self.pages.values() if page.stream]
        players = dict.fromkeys(self.name_of(page.device) for page in here if page.playing)
        watching = sum(not page.playing for page in here)
        names = [*players] if len(players) <= 2 else [f"{len(players)} phones"]
        names += [f"{watching} watching"] if watching else []
        return ", ".join(names) or "no phones yet"

    def name_of(self, device: str) -> str:
        return self.controller.company.name_of(device)

    def join(self, id: str, device: str) -> Page | None:
        """A page that has been cut off finds its menu as it left it. There may be no room."""
        if (known := self.pages.get(id)) and known.device == device:
            return known
        playing = device != WATCHER
        alike = [key for key, page in self.pages.items() if page.playing == playing]
        if len(alike) >= self._limits.pages:
            if not (gone := [key for key in alike if not self.pages[key].stream]):
                return None
            del self.pages[gone[0]]
        if playing:
            self._guests.welcome(device, {page.device for page in self.pages.values()})
            self._sign()
        self.pages[id] = Page(self, device, self._limits)
        return self.pages[id]

    def rename(self, device: str, name: str) -> bool:
        is_free = self._guests.rename(device, name)
        self._sign()
        self.controller.publish()
        return is_free

    def wake(self) -> None:
        for page in self.pages.values():
            page.changed.set()
        self._keep_questions()

    def drawn(self, snapshot: Snapshot, playing: bool) -> Drawn:
        """Once for each step, however many pages there are."""
        moment = self.controller.company.steps, snapshot.name
        key = (*moment, snapshot.focus, bool(snapshot.pending), playing)
        if key not in self._drawn:
            self._drawn = {old: each for old, each in self._drawn.items() if old[:2] == moment}
            self._drawn[key] = drawn(snapshot.board, playing)
        return self._drawn[key]

    def play(self, receipt: str, line: str, device: str, seen: Seen, done: Done) -> None:
        """Once, however often it is sent."""
        if receipt in self._played:
            done(self._played[receipt])
            return
        waiting = self._waiting.setdefault(receipt, [])
        waiting.append(done)

        def finish(result: Result) -> None:
            self._played[receipt] = Result(result.status, result.report)
            if len(self._played) > RECEIPTS:
                del self._played[next(iter(self._played))]
            self._receipts[device].append(receipt)
            self._keep_questions()
            for each in self._waiting.pop(receipt):
                each(result)

        if len(waiting) == 1:
            self.controller.submit(line, finish, device, seen, receipt)

    def has_played(self, receipt: str) -> bool:
        return receipt in self._played or receipt in self._waiting

    def _sign(self) -> None:
        guests = self._guests.by_device.items()
        self.controller.company.names = {device: guest.name for device, guest in guests}

    def _keep_questions(self) -> None:
        controller = self.controller
        if controller.is_playing or not (session := controller.session):
            return
        save = session.save
        for device in self._guests.by_device:
            question = None
            if pending := controller.asked_of(device):
                place = save.header.id, save.history.steps, len(session.log)
                question = OpenQuestion(*place, pending, tuple(self._receipts[device]))
            self._guests.ask(device, question)

    def _reopen(self, device: str, question: OpenQuestion) -> None:
        """Unless its line was played after all, just before the laptop stopped."""
        session = self.controller.session_of(device)
        self._receipts[device].extend(question.receipts)
        self._played |= dict.fromkeys(question.receipts, Result("asks"))
        is_over = any(each.by == self.name_of(device) for each in session.log[question.entries :])
        if question.game == session.save.header.id and not (is_over or session.pending):
            is_stale = question.steps != session.save.history.steps
            self.controller.reopen(device, question.pending, question.entries, is_stale)
