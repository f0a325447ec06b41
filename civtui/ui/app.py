"""The Textual app: the page, the prompt and the hint. It is composed once and opens no modal."""

import gc
from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Size

from civtui.core.chances import Checkpoint
from civtui.play.session import Session
from civtui.storage.library import Library
from civtui.ui.background import Background
from civtui.ui.canvas import Canvas
from civtui.ui.desk import Desk, Effects
from civtui.ui.drawing import Offer, Span
from civtui.ui.prompt import Prompt
from civtui.ui.themes import Palette

ODDS_AFTER = 0.15  # seconds without a key


def _chances(session: Session, line: str, checkpoint: Checkpoint) -> str:
    return session.chances(line, checkpoint)


class Civtui(App[None]):
    TITLE = "civtui"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]
    CSS = """
    Screen { layout: grid; grid-size: 2 3; grid-columns: 3 1fr; grid-rows: 1fr 1 1;
             overflow: hidden; }
    #page, #hint { column-span: 2; }
    Prompt { scrollbar-size: 0 0; }
    """

    def __init__(self, library: Library, session: Session | None) -> None:
        super().__init__()
        self.palette = Palette()
        self.page, self.sign, self.hint = (
            Canvas(name, self.palette, self.clicked) for name in ("page", "sign", "hint")
        )
        self.prompt = Prompt(self.palette, self)
        self.odds = Background()
        effects = Effects(self.prompt.fill, self.redraw, self.retheme, self.exit)
        self.desk = Desk(library, session, effects)
        self.room = Size()  # the app's own size lags behind a resize

    def compose(self) -> ComposeResult:
        yield from (self.page, self.sign, self.prompt, self.hint)

    def on_mount(self) -> None:
        self.prompt.history, self.room = self.desk.recent_lines(), self.size
        self.redraw()
        gc.freeze()  # all that starting up made is here to stay, and need never be searched
        gc.enable()

    def on_unmount(self) -> None:
        self.odds.cancel()
        self.desk.close()

    def on_resize(self, event: events.Resize) -> None:
        if event.size != self.room:
            self.room = event.size
            self.redraw()

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.desk.steer("wheelup")

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.desk.steer("wheeldown")

    def redraw(self) -> None:
        self.page.show(self.desk.picture(self.room.width, self.room.height - 2))
        self.sign.show([(Span(" ? " if self.desk.asking else " > ", "strip title"),)])
        self.typed(self.prompt.value)

    def retheme(self, name: str) -> None:
        self.palette.choose(name)
        for widget in self.screen.children:
            widget.refresh()

    def clicked(self, offer: Offer) -> None:
        self.desk.click(offer)

    def typed(self, line: str) -> None:
        def show(odds: str = "") -> None:
            self.hint.show([self.desk.hint(line, self.room.width, odds)])

        self.odds.cancel()
        show()
        if line and (session := self.desk.playing):
            self.odds.start(
                lambda checkpoint: _chances(session, line, checkpoint), show, ODDS_AFTER
            )

    def submit(self, *lines: str) -> None:
        self.desk.submit(*lines)

    def steer(self, key: str) -> bool:
        return self.desk.steer(key)

    def completions(self, line: str) -> Sequence[str]:
        return self.desk.completions(line)
