"""The top line: the game, a tab for each rule set, the turn and the score."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from civtui.core.thing import Thing
from civtui.language.menus import TURN
from civtui.language.options import Menu, Option
from civtui.play.snapshot import Snapshot
from civtui.ui.buttons import Buttons
from civtui.ui.cells import toned

WHOLE_TABS = 2  # with more, those out of focus are cut short


class Header(Horizontal):
    def __init__(self) -> None:
        super().__init__()
        self._name_line, self._tabs = Static(id="name"), Buttons(id="tabs")

    def compose(self) -> ComposeResult:
        yield from (self._name_line, self._tabs)

    def show_title(self) -> None:
        title = Content.styled("civtui", "bold $primary")
        self._name_line.update(title + toned("  an unofficial tabletop companion", "soft"))
        self._tabs.show(None)

    def show(self, snapshot: Snapshot, phones: str) -> None:
        game, name = snapshot.game, snapshot.name
        flag = "READ-ONLY" if snapshot.read_only else "" if snapshot.saved else "NOT SAVED"
        parts = (toned(flag, "bad"), toned(phones, "good"), toned(name, "strong"))
        line = Content("  ").join(filter(None, (*parts, toned(snapshot.standing, "info"))))
        self._name_line.update(line, layout=False)
        turn = Thing(TURN, title=f"Turn {game.turn_shown}")
        tabs = [Option(_tab(snapshot, each), line=each) for each in game.in_play]
        tabs.append(Option(turn.title, opens=lambda: snapshot.menus.for_thing(turn)))
        focus = game.in_play.index(snapshot.focus) if snapshot.focus else None
        self._tabs.show(Menu("", tuple(tabs), buttons=True), focus)


def _tab(snapshot: Snapshot, name: str) -> str:
    whole = len(snapshot.game.in_play) <= WHOLE_TABS or name == snapshot.focus
    label = name.capitalize() if whole else name[:3].capitalize()
    return f"{label} ✓" if name in snapshot.game.verdicts else label
