"""What each key and click means. The prompt keeps the focus, and steers the other widgets."""

import os
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from civtui.board.entries import ENTRY
from civtui.core.thing import Thing
from civtui.core.words import fold
from civtui.language.drafts import MORE
from civtui.language.options import GoesOn, Menu, Option
from civtui.play.company import Seen
from civtui.play.controller import Controller
from civtui.play.leading import Lead
from civtui.play.result import Excerpt, Reading, Result
from civtui.ui.arrows import STEPS
from civtui.ui.hint import HintBar
from civtui.ui.menu import MenuPanel
from civtui.ui.messages import BACK
from civtui.ui.prompt import CHOICE_KEYS, Prompt
from civtui.ui.result import ResultPanel
from civtui.ui.stage import EARLIER, Stage

READING_TIME = 0.6  # seconds
KEY_REPEAT = 0.1  # seconds, within which a key is being held down
SAVED_GAME = "GAME"


class Steered(Protocol):
    controller: Controller
    stage: Stage
    result: ResultPanel
    menu: MenuPanel
    hint: HintBar
    prompt: Prompt
    seen: Seen
    lead: Lead

    def play(self, *lines: str, typed: bool = False, seen: Seen | None = None) -> None: ...
    def redraw(self) -> None: ...


class Steering:
    """A key goes to the uppermost of: a menu, a page, the result's buttons, the board."""

    def __init__(self, app: Steered) -> None:
        self._app = app
        self._controller, self._board = app.controller, app.stage.board
        self._readable_at = 0.0
        self._is_following = False  # the last line was an Enter on what was due
        self._picking = False  # the arrows have left a menu, to pick its answer on the board
        self._begun_on: Seen | None = None  # a phone may play while a line is typed or picked
        self._goes_on: GoesOn | None = None  # from the half-picked line that is in the prompt

    def submit(self, *lines: str) -> None:
        goes_on, self._goes_on = self._goes_on, None
        if goes_on and not lines[1:] and (option := goes_on(lines[0])):
            self.choose(option, by_key=True)
            return
        choices = self._controller.result.choices
        # Where one value is asked for, 2 is truck 2 and not the second choice.
        by_word = {fold(each.value or str(key)): each.line for key, each in enumerate(choices, 1)}
        if len(lines) == 1 and not self._asking:
            lines = (by_word.get(fold(lines[0]), lines[0]),)
        if lines[0].strip().casefold() == BACK.label and not lines[1:]:
            self._back()
        else:
            seen, self._begun_on = self._begun_on, None
            self._app.play(*lines, typed=True, seen=seen)

    def undo(self) -> None:
        self._app.play("undo")

    def note_result(self, result: Result) -> None:
        """An Enter before it could be read is a stray, unless Enter is what played it."""
        if result.offers or not self._is_following:
            self._readable_at = time.monotonic() + READING_TIME
        self._is_following = False

    def is_busy(self) -> bool:
        return self._controller.is_playing

    def begin_typing(self) -> None:
        """Typing goes on from a menu's line so far, or else puts the menu away."""
        menu = self._app.menu.menu
        self._begun_on = self._begun_on if menu and menu.line else self._app.seen
        self._goes_on = menu.goes_on if menu else None
        self._app.menu.close()
        if menu and menu.line:
            self._app.prompt.fill(menu.line, MORE)
        if not (self._controller.start or self._app.stage.page):
            self._board.point_at(None)

    def typed(self, line: str) -> None:
        self.show_hint()

    def completions(self, line: str) -> Sequence[str]:
        hint = self._controller.hinter.hint(line)
        return [] if self._asking else [hint.stem + choice for choice in hint.choices]

    def steer(self, key: str) -> bool:
        """Whether the key had a use."""
        app = self._app
        if app.prompt.is_idle and not app.menu.menu:
            self._begun_on = app.seen  # for a line that is recalled, or sent again
        if key == "escape":
            self._back()
        elif key == "tab":
            self.choose(self._actions, by_key=True)
        elif app.menu.menu:
            self._steer_menu(key, app.menu.menu)
        elif isinstance(app.stage.page, Reading):
            self._steer_reading(key)
        elif key in ("pageup", "pagedown") and not (self._controller.start or app.stage.page):
            scrolls = app.result.scroller if app.result.scroller.max_scroll_y else self._board
            (scrolls.scroll_page_up if key == "pageup" else scrolls.scroll_page_down)(animate=False)
        elif not (app.prompt.is_idle and self._steer_play(key)):
            return False
        self.show_hint()
        return True

    def touch(self, thing: Thing, by_key: bool) -> None:
        """A click on a thing, or Enter on the one pointed at."""
        app, menu = self._app, self._app.menu.menu
        if thing == EARLIER:
            app.stage.list_earlier()
        elif self._controller.start:
            self._pick_game(thing)
            app.play(thing.line)
        elif menu and menu.pick and (option := menu.pick(thing)):
            self.choose(option, by_key)
        elif not self._asking:
            app.menu.close()
            if thing.kind != ENTRY or app.stage.page:
                self._board.point_at(thing if by_key or app.stage.page or not thing.line else None)
            snapshot = self._controller.snapshot()
            self.choose(snapshot.on(thing), by_key)

    def paint(self, thing: Thing) -> None:
        """Unlike a click, it never takes a thing off the list."""
        menu = self._app.menu.menu
        if (
            menu
            and menu.paints
            and {e[:2] for e in (thing, *thing.also)}.isdisjoint(held[:2] for held in menu.held)
        ):
            self.touch(thing, by_key=False)

    def choose(self, option: Option, by_key: bool) -> None:
        app, self._picking = self._app, False
        if not app.menu.menu:
            self._begun_on = app.seen
        menu = option.opens() if option.opens else None
        if menu and len(menu.options) == 1 and menu.options[0].draft:
            option, menu = menu.options[0], None  # there is nothing to pick
        if menu:
            app.prompt.set_aside()
            app.menu.open(menu, by_key)
        elif option.draft:
            app.menu.close()
            app.prompt.fill(option.draft, MORE)
            self._goes_on = option.goes_on
        elif option.line:
            app.prompt.set_aside()
            if not (by_key or self._controller.start):
                self._board.point_at(None)
            seen, self._begun_on = self._begun_on or app.seen, None
            app.play(option.line, seen=seen._replace(tapped=True))
        elif option == BACK:
            self._back()
        self.show_hint()

    def point_at_picked_game(self) -> None:
        """On the start screen, something is always pointed at."""
        start = self._controller.start
        if start and not self._app.stage.page:
            if start.picked:
                self._board.point_at(Thing(SAVED_GAME, str(start.picked)))
            if not self._board.pointed:
                self._board.move("down")

    def show_hint(self, hovered: Thing | None = None) -> None:
        app, menu = self._app, self._app.menu.menu
        place = hovered or (self._board.pointed if self._picking else None)
        foreseen, way = menu.foresee(place) if menu and menu.foresee and place else ("", [])
        self._board.show_picking(menu, way)
        app.result.give_up_enter(to_the_board=bool(self._board.pointed))
        app.prompt.placeholder = (menu.line if menu else "") or self._invitation
        if not app.prompt.is_idle and not self._asking:
            app.hint.explain(self._controller, app.prompt.value)
        elif menu:
            option = app.menu.buttons.option
            short = (
                f"Or type: {option.short}" if option and option.short and not menu.buttons else ""
            )
            app.hint.offer(
                BACK, keys=foreseen or short or "Click one, or use the arrows and Enter."
            )
        else:
            keys, options = self._offers()
            app.hint.offer(*options, keys=keys)

    @property
    def _asking(self) -> bool:
        session = self._controller.session
        return bool(session and session.pending and not self._controller.start)

    @property
    def _invitation(self) -> str:
        if self._controller.start:
            return "Pick a row, or type its number or name"
        if self._asking:
            return "Type the answer, or click it"
        lead, is_in_view = self._app.lead, not self._app.stage.page
        is_marked = is_in_view and lead.due and self._app.result.buttons.option == lead.due
        enter = f"Enter: {lead.due.label}. " if lead.due and is_marked else ""
        if lead.follow_up and is_in_view:
            return f"{enter}Type or click the answer, or skip it by playing on"
        if enter:
            return f"{enter}Or skip it, and say or click what else happens"
        return "Say what happens, click a thing, or press ↓ or Tab"

    @property
    def _actions(self) -> Option:
        if self._controller.start:
            return Option("help", line="help")
        if self._asking:
            return Option("")
        return self._controller.snapshot().on_actions

    def _offers(self) -> tuple[str, list[Option]]:
        start, session, page = (
            self._controller.start,
            self._controller.session,
            self._app.stage.page,
        )
        if isinstance(page, Excerpt):
            return "↑↓ pick, Enter mends.", [Option(f"search{MORE}", draft="log "), BACK]
        if page:
            # macOS Terminal ignores a program's request to copy.
            can_copy = os.environ.get("TERM_PROGRAM") != "Apple_Terminal"
            copying = " Drag to select, Ctrl+C to copy." if can_copy else ""
            return f"↑↓ PgUp PgDn scroll.{copying}", [BACK]
        if start and start.spares is not None:
            return "↑↓ pick, Enter restores.", [BACK]
        if start:
            picked = [Option(f"rename{MORE}", draft="rename "), *_lines("delete", "campaign")]
            others = [*_lines("bin", "theme", "help", "quit"), *([BACK] if session else [])]
            return "↑↓ Enter", [*(picked if start.picked else _lines("demo")), *others]
        if self._asking:
            return "Type several at once if you like. ←→ and Enter pick; Esc drops the line.", []
        if self._controller.result.offers:
            return "Enter plays the marked one. Or pick another, or type on.", [BACK]
        if self._controller.result.choices:
            return "Click one, press its F key, or edit your line.", [BACK]
        over = session and session.game.over
        first = _lines("next-game", "export") if over else _lines("next")
        return "", [
            *first,
            *_lines("undo"),
            self._actions,
            *_lines("log", "sheet", "help", "games"),
        ]

    def _back(self) -> None:
        """Esc takes away one thing at a time, the uppermost first."""
        app, start = self._app, self._controller.start
        if app.menu.menu:
            app.menu.back()
        elif self._controller.doing():
            self._controller.call_off()
        elif app.stage.page:
            app.stage.turn_to(None)
            app.redraw()
        elif start and start.spares is not None:
            app.play("games")
        elif start:
            if self._controller.session:
                self._board.point_at(None)
                self._controller.back_to_game()
        elif self._asking:
            app.play("cancel")
        elif (result := self._controller.result).choices:
            self._controller.tell(result._replace(choices=()))
        elif not app.result.fold():
            self._board.point_at(None)
        self._picking = False

    def _steer_menu(self, key: str, menu: Menu) -> None:
        buttons = self._app.menu.buttons
        if self._picking:
            if key == "enter" and (thing := self._board.pointed):
                self.touch(thing, by_key=True)
            elif not self._board.move(key) and key == "down":
                self._picking = not buttons.move(key)
        elif key == "enter" and buttons.option:
            self.choose(buttons.option, by_key=True)
        elif key in STEPS and not buttons.move(key):
            if key == "left":
                self._app.menu.back()
            elif key == "up" and menu.pick:
                self._picking = bool(self._board.pointed) or self._board.move(key)
                buttons.show(menu)

    def _steer_reading(self, key: str) -> None:
        reading = self._app.stage.reading
        assert reading
        page = max(1, reading.size.height - 1)
        if rows := {"up": -1, "down": 1, "pageup": -page, "pagedown": page}.get(key):
            reading.scroll_relative(y=rows, animate=False, immediate=True)
        elif key in ("enter", "left"):
            self._back()

    def _steer_play(self, key: str) -> bool:
        return self._steer_replies(key) or self._steer_lead(key) or self._steer_board(key)

    def _steer_lead(self, key: str) -> bool:
        app, buttons = self._app, self._app.result.buttons
        if app.prompt.value or app.stage.page or self._controller.start or self._board.pointed:
            return False
        if key in ("left", "right") and buttons.menu.options:
            buttons.move(key)
            self._readable_at = 0
        elif key != "enter":
            return False
        elif self._is_too_soon():
            pass
        elif buttons.option:
            self._is_following = buttons.option == app.lead.due
            self.choose(buttons.option, by_key=True)
        else:
            self.choose(self._actions, by_key=False)  # so that another Enter plays nothing
        return True

    def _is_too_soon(self) -> bool:
        now = time.monotonic()
        if now < self._readable_at or self.is_busy():
            self._readable_at = max(self._readable_at, now + KEY_REPEAT)
            return True
        return False

    def _steer_replies(self, key: str) -> bool:
        buttons, choices = self._app.result.buttons, self._controller.result.choices
        if self._app.stage.page or not (self._asking or choices):
            return False
        if key in CHOICE_KEYS[: len(choices)] and not self._asking:
            self.choose(buttons.menu.options[CHOICE_KEYS.index(key)], by_key=True)
        elif key == "enter" and buttons.option:
            if not self._is_too_soon():
                self.choose(buttons.option, by_key=True)
        elif key in STEPS and (key != "up" or buttons.selected):
            buttons.move(key)
            self._readable_at = 0
        else:
            return key == "enter" and self._asking
        return True

    def _steer_board(self, key: str) -> bool:
        pointed = self._board.pointed
        if self._app.prompt.value or key in CHOICE_KEYS or (key == "up" and not pointed):
            return False
        if key == "enter" and pointed:
            self.touch(pointed, by_key=True)
        elif self._board.move(key):
            self._pick_game(self._board.pointed)
            if self._app.stage.page:
                self._app.redraw()
        elif key == "left" and self._app.stage.page:
            self._back()
        elif key in ("up", "down") and not (self._controller.start or self._app.stage.page):
            self._board.point_at(None)
            if key == "down":
                self.choose(self._actions, by_key=True)
        return True

    def _pick_game(self, thing: Thing | None) -> None:
        if start := self._controller.start:
            start.picked = Path(thing.word) if thing and thing.kind == SAVED_GAME else None


def _lines(*lines: str) -> list[Option]:
    return [Option(line, line=line) for line in lines]
