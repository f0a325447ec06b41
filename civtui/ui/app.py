"""The Textual app: it shows the controller's snapshots, and sends it lines. It opens no modal."""

import asyncio
import signal
import sys
from functools import partial
from typing import ClassVar

from attrs import evolve
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.reactive import Reactive
from textual.screen import Screen
from textual.theme import Theme
from textual.widgets import Static

from civtui.board.panels import RecordSheet, down
from civtui.core.report import Line, LineKind
from civtui.core.words import LINE_LIMIT
from civtui.play.company import Seen
from civtui.play.controller import Controller
from civtui.play.leading import Lead
from civtui.play.result import Reading, Result, Share, said
from civtui.storage.library import Library
from civtui.storage.save import Save
from civtui.ui import terminal, themes
from civtui.ui.header import Header
from civtui.ui.hint import HintBar
from civtui.ui.menu import MenuPanel
from civtui.ui.messages import OptionClicked, ThingClicked, ThingDragged, ThingHovered
from civtui.ui.phones import Phones
from civtui.ui.prompt import Prompt
from civtui.ui.result import ResultPanel
from civtui.ui.stage import Stage
from civtui.ui.steering import Steering

HISTORY = 20  # lines recalled from a resumed game
PATIENCE = 0.15  # seconds that slow work may take before the screen says so


class OnlyScreen(Screen[None]):
    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # it resumes only at launch, when they have just been applied


class Civtui(App[None]):
    TITLE = "civtui"
    CSS_PATH = "civtui.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "copy_or_quit", priority=True),
        Binding("ctrl+q", "quit", priority=True),
    ]

    # From the start, so that the screen is styled once.
    theme: Reactive[str] = Reactive(lambda: themes.remembered().name)

    def __init__(self, library: Library, save: Save | None) -> None:
        super().__init__()
        terminal.tolerate_bad_bytes()
        self.controller = Controller(library, save, self.call_later)
        self.header, self.stage, self.result = Header(), Stage(), ResultPanel()
        self.menu, self.hint = MenuPanel(self.result), HintBar()
        self.phones = Phones(self.controller, self.redraw)
        self.steering = Steering(self)
        self.seen, self.lead = Seen(0), Lead()
        self.notices: list[str] = []  # to be printed once the screen has closed
        self.prompt = Prompt(self.steering)

    @property
    def available_themes(self) -> dict[str, Theme]:
        return themes.BY_NAME

    def get_default_screen(self) -> Screen[None]:
        return OnlyScreen(id="_default")

    def compose(self) -> ComposeResult:
        """The widgets are filled first, so that the screen is laid out once."""
        self.result.room = self.size
        self.controller.watchers.append(self.redraw)
        self.redraw()
        yield from (self.header, self.stage, self.result, self.menu)
        yield Horizontal(Static(">", id="sign"), self.prompt, id="prompt-line")
        yield self.hint

    def on_mount(self) -> None:
        if not self.is_headless:
            self._exit_on_signals()
        if session := self.controller.session:
            self.prompt.history = [entry.commands[0].line for entry in session.log[-HISTORY:]]

    async def on_unmount(self) -> None:
        self.controller.watchers.clear()
        await self.phones.stop()
        self.notices = self.controller.close()

    def on_resize(self, event: events.Resize) -> None:
        if event.size != self.result.room:
            self.result.room = event.size  # the app's own size lags behind
            self.redraw()

    def on_thing_clicked(self, message: ThingClicked) -> None:
        self.steering.touch(message.thing, by_key=False)

    def on_thing_dragged(self, message: ThingDragged) -> None:
        self.steering.paint(message.thing)

    def on_thing_hovered(self, message: ThingHovered) -> None:
        self.steering.show_hint(message.thing)

    def on_option_clicked(self, message: OptionClicked) -> None:
        self.steering.choose(message.option, by_key=False)

    def action_copy_or_quit(self) -> None:
        if text := self.screen.get_selected_text():
            self.copy_to_clipboard(text)
            self.screen.clear_selection()
        else:
            self.exit()

    def play(self, *lines: str, typed: bool = False, seen: Seen | None = None) -> None:
        """`seen` is the screen on which the line was begun, if that was not this one."""
        self.menu.close()
        if len(lines) > 1:
            self.controller.submit_block(lines, self._follow)
        else:
            follow = partial(self._follow, typed=lines[0] if typed else "")
            self.controller.submit(lines[0], follow, seen=seen or self.seen)

    def redraw(self) -> None:
        if not self.controller.watchers:
            return
        if self.phones.server and not self.phones.server.is_current:
            self.call_later(self._share_this_game)
        if self.controller.doing():
            self.set_timer(PATIENCE, self._show_progress)
        try:
            if self.controller.start:
                self._show_start()
            else:
                self._show_game()
        except Exception as error:  # a fault in a picture must not lock anyone out of a game
            apology = ("", f"civtui could not draw this ({error!r}). The game is safe: type log.")
            self.stage.show(down(RecordSheet("Sorry", (apology,))))
        self.steering.show_hint()
        self.prompt.call_later(self.prompt.take_keys)

    def _exit_on_signals(self) -> None:
        """So that the terminal is put back as it was."""
        if sys.platform != "win32":
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                leave = partial(self.exit, return_code=128 + number)
                asyncio.get_running_loop().add_signal_handler(number, leave)

    def _show_start(self) -> None:
        from civtui.play.start_board import start_board

        start, result = self.controller.start, self.controller.result
        assert start
        self.lead = Lead()
        self.header.show_title()
        self.stage.show(start_board(start))
        self.result.display = bool(result.report.lines) and not self.stage.page
        self.result.show(result, result.report, None)
        self.steering.point_at_picked_game()

    def _show_game(self) -> None:
        snapshot, page = self.controller.snapshot(), self.stage.page
        self.header.show(snapshot, self.phones.company)
        # A page hides any steps that are made behind it.
        self.seen = Seen(
            self.seen.steps if page else self.controller.company.steps, snapshot.question
        )
        self.result.display = not isinstance(page, Reading)
        if entry := self.stage.entry(self.stage.board.pointed):
            self.result.show_entry(entry)
        else:
            asking = snapshot.pending.line if snapshot.pending else ""
            self.lead = snapshot.lead
            buttons = snapshot.replies or self.lead.in_a_row(snapshot.checklist)
            self.result.show(snapshot.result, snapshot.report, buttons, asking, self.lead.due)
        self.stage.show_game(snapshot, self.result.room.width)

    async def _share(self, asked: Share) -> None:
        result = await self.phones.share(asked)
        self.stage.turn_to(result.page)
        self.controller.tell(result._replace(line="share"))

    async def _share_this_game(self) -> None:
        if news := await self.phones.follow():
            result = self.controller.result
            lines = (*result.report.lines, Line(news, LineKind.WARNING))
            self.controller.tell(result._replace(report=evolve(result.report, lines=lines)))

    def _show_progress(self) -> None:
        if doing := self.controller.doing():
            result = said(f"{doing}…", "Esc calls it off.")
            self.result.display = True
            self.result.show(result, result.report, None)

    def _follow(self, result: Result, typed: str = "") -> None:
        """What a result asks of the screen, besides being shown."""
        if not self.controller.watchers:  # the screen has closed
            return
        if result.request == "quit":
            self.exit()
        elif result.request in ("theme", "light", "dark"):
            other = themes.LIGHT if self.current_theme.dark else themes.DARK
            self.theme = other.name if result.request == "theme" else result.request
            themes.remember(self.theme)
        elif result.share:
            self.run_worker(self._share(result.share))
        elif result.request == "more":
            self.steering.steer("pagedown")
        else:
            self.stage.turn_to(None if result.request == "games" else result.page)
        self.steering.note_result(result)
        if result.successor:
            self.stage.board.start_afresh()
        session = self.controller.session
        asking = session and session.pending  # so the arrows must be free for its buttons
        if typed and result.stumbled and typed.isprintable() and not (self.prompt.value or asking):
            # A `!` is added to the short form, since in table talk it is only an exclamation.
            self.prompt.keep(
                (result.line if result.status == "against" else typed).strip()[:LINE_LIMIT]
            )
