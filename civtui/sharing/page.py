"""One page: the menu that it has open, and what it has yet to be told."""

import asyncio
import secrets
import time
from collections.abc import Callable
from typing import Any, Protocol

from attrs import asdict

from civtui.core.thing import Thing
from civtui.language.options import GoesOn, Menu, Option
from civtui.play.company import Seen
from civtui.play.controller import Controller
from civtui.play.result import Excerpt, Reading, Result
from civtui.play.snapshot import Snapshot
from civtui.sharing import pad
from civtui.sharing.guards import Limits, Pace
from civtui.sharing.messages import IGNORED, Outcome, Screen, Send
from civtui.web.live import Drawn
from civtui.web.rendering import live_part

WATCHER = "the television"  # the device whose view every watching page has
RECENT = 4  # entries, on a television
OUTCOMES_KEPT = 200
DONE = Outcome("ok")


class Host(Protocol):
    """The room, as a page needs it."""

    controller: Controller

    def name_of(self, device: str) -> str: ...
    def rename(self, device: str, name: str) -> bool: ...
    def drawn(self, snapshot: Snapshot, playing: bool) -> Drawn: ...
    def has_played(self, receipt: str) -> bool: ...
    def play(
        self, receipt: str, line: str, device: str, seen: Seen, done: Callable[[Result], None]
    ) -> None: ...


class Page:
    def __init__(self, host: Host, device: str, limits: Limits) -> None:
        self.device, self.playing = device, device != WATCHER
        self.stream: object = None  # that it is being told things by, while it is connected
        self.changed, self.pace, self.heard_at = asyncio.Event(), Pace(limits), time.monotonic()
        self._host, self._controller = host, host.controller
        self._menus: list[Menu] = []
        self._goes_on: GoesOn | None = None  # from the menu that was closed for a line to be typed
        self._opened_on = Screen()  # when the first of them was
        self._pad = Menu("", ())  # whose options its taps are counted in
        self._pad_number = secrets.randbelow(2**30)  # unlike any from before a restart
        self._reading: Reading | None = None
        self._waved_away: Result | None = None  # with its choices
        self._outcomes: dict[str, Outcome] = {}
        self._untold: dict[str, Outcome] = {}
        self._sent: dict[str, str] = {}

    def connect(self, stream: object) -> None:
        self.stream, self._sent, self.heard_at = stream, {}, time.monotonic()
        self.changed.set()

    def take(self, send: Send) -> None:
        if send.id in self._outcomes:
            self._confirm(send, self._outcomes[send.id])
        elif self._host.has_played(send.id):
            self._play(send, send.line)
        elif send.name:
            is_free = self._host.rename(self.device, send.name)
            self._confirm(send, DONE if is_free else Outcome(IGNORED, f"{send.name} is taken."))
        elif send.seen.game != self._screen().game:
            self._confirm(send, Outcome("refused", "It was meant for the last game."))
        elif isinstance(aim := self._aim(send), Outcome):
            self._confirm(send, aim)
        elif aim.line:
            self._play(send, aim.line)
        else:
            self._open(send, aim)

    def headline(self) -> dict[str, Any]:
        """The result, which need not wait for the board to be drawn."""
        html = live_part("result", self.playing, self._snapshot)
        if html == self._sent.get("result", html):
            return {}
        self._sent["result"] = html
        return {"parts": {"result": html}}

    def news(self) -> dict[str, Any]:
        """The parts that differ from what it was last sent."""
        self.changed.clear()
        snapshot, playing = self._snapshot, self.playing
        parts = self._host.drawn(snapshot, playing).parts | {
            name: live_part(name, playing, snapshot) for name in ("top", "result")
        }
        if playing:
            parts |= {
                "pad": self._pad_part(snapshot),
                "page": live_part("page", True, self._reading),
            }
        else:
            parts["recent"] = live_part("recent", False, snapshot.log[-RECENT:][::-1])
        fresh = {id: html for id, html in parts.items() if self._sent.get(id) != html}
        outcomes, self._untold, self._sent = self._untold, {}, parts
        return {
            "seen": asdict(self._screen()),
            "parts": fresh,
            "outcomes": {id: each._asdict() for id, each in outcomes.items()},
            "name": self._host.name_of(self.device),
        }

    @property
    def _snapshot(self) -> Snapshot:
        return self._controller.snapshot(self.device)

    def _screen(self) -> Screen:
        snapshot, company = self._snapshot, self._controller.company
        steps = company.steps - company.steps_elsewhere
        return Screen(snapshot.id, steps, snapshot.question, snapshot.focus or "", self._pad_number)

    def _aim(self, send: Send) -> Option | Outcome:
        """What a send has landed on, or why it has missed."""
        snapshot = self._snapshot
        if send.thing and snapshot.pending:
            return Outcome("refused" if send.line else IGNORED, "Answer the question first.")
        if send.line:
            goes_on, self._goes_on = self._goes_on, None
            picked = goes_on(send.line) if goes_on and not send.tapped else None
            return picked or Option("", line=send.line)
        if send.thing:
            thing = self._host.drawn(snapshot, True).things.get(send.thing)
            return self._on(thing) if thing else Outcome(IGNORED, "That is no longer there.")
        if send.option:
            options = {str(index): each for index, each in enumerate(self._pad.options)}
            if send.seen.menu != self._pad_number or send.option not in options:
                return Outcome(IGNORED, "That menu had changed. Look, and tap again.")
            option = options[send.option]
            return (
                option
                if option.line or option.opens
                else Outcome(IGNORED, "Key in the rest first.")
            )
        usual = {
            "actions": snapshot.on_actions,
            "more": Option("", opens=lambda: pad.more(snapshot)),
        }
        return usual.get(send.open, Option(""))

    def _on(self, thing: Thing) -> Option | Outcome:
        menu = self._menus[-1] if self._menus else None
        if picked := menu and menu.pick and menu.pick(thing):
            return picked
        if menu and menu.line and menu.pick:  # which would throw away what has been picked
            return Outcome(IGNORED, f"{thing.title} will not do here. Pick another, or go back.")
        self._menus = []
        return self._snapshot.on(thing)

    def _play(self, send: Send, line: str) -> None:
        steps = send.seen.steps
        if send.tapped and self._menus and not send.seen.question:
            steps = min(steps, self._opened_on.steps)
        self._menus, self._reading = [], None

        def done(result: Result) -> None:
            if isinstance(page := result.page, Excerpt):
                self._open(send, Option("", opens=lambda: pad.log(self._snapshot, *page)))
            else:
                self._reading = page
            why = " ".join(result.report.orders[:1]) if result.stumbled else ""
            self._confirm(send, Outcome(result.status, why))

        steps += self._controller.company.steps_elsewhere
        seen = Seen(steps, send.seen.question, send.seen.focus, send.tapped)
        self._host.play(send.id, line, self.device, seen, done)

    def _open(self, send: Send, option: Option) -> None:
        if option.opens:
            if not self._menus:
                self._opened_on = send.seen
            menu = pad.fitted(option.opens())
            # A number pad takes the place of its last state.
            last = self._menus[-1] if self._menus else None
            if last and last.repeats and menu.repeats:
                self._menus.pop()
            self._menus.append(menu)
        elif send.open == "back" and self._reading:
            self._reading = None
        elif send.open == "back" and self._menus:
            self._menus.pop()
        else:
            self._goes_on = self._menus[-1].goes_on if self._menus else None
            self._menus, self._reading, self._waved_away = [], None, self._snapshot.result
        self._confirm(send, DONE)
        self._pad_part(self._snapshot)  # so that a quick next tap finds the pad as it now is

    def _confirm(self, send: Send, outcome: Outcome) -> None:
        self._outcomes[send.id] = self._untold[send.id] = outcome
        if len(self._outcomes) > OUTCOMES_KEPT:
            del self._outcomes[next(iter(self._outcomes))]
        self.changed.set()

    def _pad_part(self, snapshot: Snapshot) -> str:
        opened_on = self._opened_on
        if (opened_on.game, opened_on.question) != (snapshot.id, snapshot.question):
            self._menus = []
        if self._menus:
            sort, menu = "menu", self._menus[-1]
        elif (replies := snapshot.replies) and snapshot.pending:
            sort, menu = "question", replies
        elif replies and snapshot.result is not self._waved_away:
            sort, menu = "menu", replies
        elif answers := pad.answers(snapshot, self._host.name_of(self.device)):
            sort, menu = "follow_up", answers
        else:
            sort, menu = "usual", pad.likely(snapshot)
        self._pad_number += _keys_of(menu) != _keys_of(self._pad)
        self._pad = menu
        return live_part(sort, True, menu, snapshot)


def _keys_of(menu: Menu) -> list[str]:
    """A number pad is the same pad, whatever has been keyed in."""
    return ["" if menu.repeats else menu.title, *(each.label for each in menu.options)]
