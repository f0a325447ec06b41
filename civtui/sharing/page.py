"""One connected page: the menu that it has open, and what it has yet to be told."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from attrs import asdict

from civtui.board.panels import BUTTON, things_in
from civtui.core.game import Entry
from civtui.core.grid import Grid
from civtui.core.thing import Thing
from civtui.export.record import outcome
from civtui.language.menus import Menu, Option
from civtui.play.controller import Controller, Seen
from civtui.play.result import Excerpt, Reading, Result
from civtui.play.snapshot import Snapshot
from civtui.sharing.messages import Screen, Send
from civtui.web.rendering import key_of, live_part

WATCHER = "the television"  # the device whose view every watching page has
RECENT = 8  # entries
LOG_PAGE = 100  # entries
BUTTONS = 2  # of the board's, which are kept under the thumb

# Plays a send's line once, and calls back with how it went.
Play = Callable[[Send, str, str, Seen, Callable[[Result], None]], None]


class Page:
    def __init__(self, controller: Controller, device: str, run: str, play: Play) -> None:
        self.device = device
        self.playing = device != WATCHER
        self.changed = asyncio.Event()
        self._controller, self._run, self._play = controller, run, play
        self._game = controller.session_of(device).save.header.id
        self._menus: list[Menu] = []
        self._menus_opened = 0
        self._menu_steps = 0  # of the game, when its first menu was made
        self._reading: Reading | None = None
        self._confirmed: dict[str, str] = {}
        self._sent: dict[str, str] = {}
        self.changed.set()

    def take(self, send: Send) -> None:
        if send.seen.game != self._game:  # it was meant for the campaign's last game
            self._confirm(send, "refused")
        elif send.line:
            self._play_line(send, send.line)
        elif not (option := self._option(send)) or not option.line:
            self._open(send, option)
            self._confirm(send, "ok")
        else:
            self._play_line(send, option.line)

    def headline(self) -> dict[str, Any]:
        """The result, which need not wait for the board to be drawn."""
        html = live_part("result", self.playing, self._controller.snapshot(self.device))
        if html == self._sent.get("result", html):
            return {}
        self._sent["result"] = html
        return {"result": html}

    def news(self, shared: Callable[[Snapshot, bool], dict[str, str]]) -> dict[str, Any]:
        """The parts that differ from what it was last sent."""
        self.changed.clear()
        snapshot = self._controller.snapshot(self.device)
        parts = shared(snapshot, self.playing) | {
            "result": live_part("result", self.playing, snapshot)
        }
        if self.playing:
            parts |= {"menu": self._menu_part(snapshot), "page": self._reading_part()}
        fresh = {id: html for id, html in parts.items() if self._sent.get(id) != html}
        confirmed, self._confirmed, self._sent = self._confirmed, {}, parts
        steps, focus = self._controller.steps, snapshot.focus or ""
        seen = Screen(self._game, self._run, steps, snapshot.question, focus, self._menus_opened)
        return {"seen": asdict(seen), "parts": fresh, "confirmed": confirmed, "name": self.device}

    def _play_line(self, send: Send, line: str) -> None:
        steps = send.seen.steps if send.seen.run == self._run else -1
        if send.tapped and self._menus:
            steps = min(steps, self._menu_steps)
        self._menus, self._reading = [], None

        def done(result: Result) -> None:
            page = result.page
            if isinstance(page, Excerpt):
                page = Reading(page.title, [_log_for_a_phone(page.entries)])
            self._reading = page
            self._confirm(send, result.status)

        seen = Seen(steps, send.seen.question, send.seen.focus, send.tapped)
        self._play(send, line, self.device, seen, done)

    def _option(self, send: Send) -> Option | None:
        """What a tap has landed on, if that is still there."""
        snapshot = self._controller.snapshot(self.device)
        current = send.seen.run == self._run and send.seen.focus == (snapshot.focus or "")
        if send.open == "actions" and not snapshot.pending:
            return snapshot.on_actions
        if send.option and current and send.seen.menu == self._menus_opened:
            menu = self._menus[-1] if self._menus else None
            with suppress(ValueError, IndexError):
                return menu.options[int(send.option)] if menu else None
        if (
            send.thing
            and current
            and not snapshot.pending
            and (thing := _find(snapshot, send.thing))
        ):
            pick = self._menus[-1].pick if self._menus else None
            if picked := pick and pick(thing):
                return picked
            self._menus = []
            return snapshot.on(thing)
        return None

    def _open(self, send: Send, option: Option | None) -> None:
        self._menus_opened += 1
        if option and option.opens:
            if not self._menus:
                self._menu_steps = min(send.seen.steps, self._controller.steps)
            menu = option.opens()
            if menu.repeats and self._menus and self._menus[-1].repeats:
                self._menus.pop()
            self._menus.append(menu)
        elif send.open == "back":
            del self._menus[-1:]
        else:
            self._menus, self._reading = [], None
        if send.focus:
            self._controller.session_of(self.device).look_at(send.focus)

    def _confirm(self, send: Send, status: str) -> None:
        self._confirmed[send.id] = status
        self.changed.set()

    def _menu_part(self, snapshot: Snapshot) -> str:
        if self._menus and not snapshot.pending:
            return live_part("menu", True, self._menus[-1], "", True)
        prompt = snapshot.report.orders[0] if snapshot.pending else ""
        return live_part("menu", True, snapshot.replies, prompt, False)

    def _reading_part(self) -> str:
        title, grids = (self._reading.title, self._reading.grids) if self._reading else ("", ())
        return live_part("page", True, title, grids)


def shared_parts(snapshot: Snapshot, playing: bool) -> dict[str, str]:
    """Those that are the same on every page that has the same rule set in focus."""
    board, controls = snapshot.board, {}
    if playing:
        buttons = [thing for thing in things_in(board) if thing.kind == BUTTON][:BUTTONS]
        controls["always"] = live_part("always", playing, snapshot, buttons)
    return controls | {
        "top": live_part("top", playing, snapshot),
        "board": live_part("board", playing, board),
        "recent": live_part("recent", playing, snapshot.log[-RECENT:][::-1]),
    }


def _find(snapshot: Snapshot, key: str) -> Thing | None:
    return next((thing for thing in things_in(snapshot.board) if key_of(thing) == key), None)


def _log_for_a_phone(entries: Sequence[Entry]) -> Grid:
    """Narrow enough to be read whole."""
    rows = (
        (
            str(entry.number),
            f"{entry.text} ({entry.by})" if entry.by else entry.text,
            outcome(entry),
        )
        for entry in entries[-LOG_PAGE:][::-1]
    )
    return Grid("", tuple(rows))
