"""The bottom line: what can be done now, or what the line being typed will do."""

from collections.abc import Callable
from functools import partial

from textual.content import Content
from textual.timer import Timer

from civtui.language.hints import Hint
from civtui.language.options import Menu, Option
from civtui.play.controller import Controller
from civtui.play.jobs import Worker
from civtui.ui.buttons import Buttons
from civtui.ui.cells import toned

COMPLETIONS = 20
PAUSE = 0.04  # seconds after a key, so that its echo never waits for the hint


class HintBar(Buttons):
    def __init__(self) -> None:
        super().__init__()
        self._timer: Timer | None = None
        self._worker: Worker[None] | None = None
        self._line = ""

    def offer(self, *options: Option, keys: str = "") -> None:
        self._forget()
        menu = Menu("", options, buttons=True)
        self.show(menu, lead=toned(f"{keys}  ", "soft") if keys else None)

    def explain(self, controller: Controller, line: str) -> None:
        self._forget()
        self._line = line
        self._timer = self.set_timer(PAUSE, partial(self._explain, controller, line))

    def _forget(self) -> None:
        self._line = ""
        if self._worker:
            self._worker.call_off()
        if self._timer:
            self._timer.stop()

    def _explain(self, controller: Controller, line: str) -> None:
        """The usage at once. Reading the line and counting its odds are left to a worker."""
        if line != self._line:
            return
        hint, session = controller.hinter.hint(line), controller.session
        if controller.start or not session:
            self._say(line, hint)
            return

        def work(checkpoint: Callable[[], None]) -> None:
            previews = session.preview(line, checkpoint)
            self.call_later(self._say, line, hint, *next(previews, ()))
            for preview, odds in previews:
                self.call_later(self._say, line, hint, preview, odds)

        if self._worker and not self._worker.has_ended:  # two would hold up the keys
            self.explain(controller, line)
        else:
            self._worker = Worker(work, lambda: None)

    def _say(self, line: str, hint: Hint, preview: str = "", odds: str = "") -> None:
        if line != self._line:
            return
        choices = hint.choices[:COMPLETIONS]
        completions = tuple(Option(each, draft=f"{hint.stem}{each} ") for each in choices)
        if preview:
            lead = toned("Enter: ", "soft") + toned(f"{preview}  ", "good") + toned(odds, "warn")
            completions = completions if line.endswith(" ") and not odds else ()
        elif hint.verb:
            lead = toned(f"{hint.verb.synopsis}  ", "info")
            if not (completions and hint.stem.strip()):
                lead, completions = lead + toned(hint.verb.help, "soft"), ()
        else:
            lead = Content() if completions else toned("Go on, in your own words.", "soft")
        self.show(Menu("", completions, buttons=True), lead=lead)
