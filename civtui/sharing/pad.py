"""What a phone's pad offers besides a thing's menu: its usual keys, the log, and the rest."""

from collections.abc import Sequence
from functools import partial

from civtui.board.entries import entry_thing
from civtui.board.panels import BUTTON, things_in
from civtui.core.game import Entry
from civtui.core.thing import Thing
from civtui.export.record import outcome
from civtui.language.drafts import MORE
from civtui.language.options import Menu, Option
from civtui.play.snapshot import Snapshot

LOG_PAGE = 50  # entries
LIKELY = UNDER_THE_BOARD = 6  # keys
END = Option("End the game, and score it", line="end")


def likely(snapshot: Snapshot) -> Menu:
    """The few things most worth doing now."""
    game = snapshot.game
    if game.over:
        options = [Option("Begin the next game", line="next-game"), Option("Sheets", line="sheet")]
        return Menu("", tuple(options))
    if not snapshot.board:
        return snapshot.menus.set_up()
    lead = snapshot.lead
    options = [lead.due, *lead.instead] if lead.due else []
    if follow_up := lead.follow_up:
        options.insert(0, Option(f"Answer that{MORE}", opens=lambda: follow_up))
    buttons = [thing for thing in things_in(snapshot.board) if thing.kind == BUTTON]
    options += (Option(each.title, line=each.line) for each in buttons if not lead.due)
    if checklist := snapshot.checklist:
        options.append(Option(f"Set-up{MORE}", opens=lambda: checklist))
    options += lead.usual
    ending = [lead.ending] if lead.ending and lead.is_last else []
    return Menu("", (*options[: LIKELY - len(ending)], *ending))


def answers(snapshot: Snapshot, name: str) -> Menu | None:
    """To the follow-up, for the phone whose entry raised it. Nothing moves on the others."""
    lead = snapshot.lead
    return lead.follow_up if lead.follow_up and snapshot.log[-1].by == name else None


def fitted(menu: Menu) -> Menu:
    """One that goes with the board may not cover it, so its last key leads to any others."""
    if menu.buttons or not (menu.pick and menu.options[UNDER_THE_BOARD:]):
        return menu
    first, rest = menu.options[: UNDER_THE_BOARD - 1], menu.options[UNDER_THE_BOARD - 1 :]
    return menu._replace(
        options=(*first, Option(f"More{MORE}", opens=partial(Menu, menu.title, rest)))
    )


def log(snapshot: Snapshot, title: str, entries: Sequence[Entry], end: int | None = None) -> Menu:
    """The latest first. Each can be mended."""
    end = len(entries) if end is None else end
    start = max(0, end - LOG_PAGE)
    options = [
        Option(
            f"{entry.number}. {entry.text}" + (f" ({entry.by})" if entry.by else ""),
            outcome(entry),
            opens=partial(_opened, snapshot, entry_thing(entry)),
        )
        for entry in entries[start:end][::-1]
    ]
    if start:
        earlier = partial(log, snapshot, title, entries, start)
        options.append(Option(f"Earlier entries{MORE}", opens=earlier))
    return Menu(f"{title}: tap an entry to mend it", tuple(options))


def more(snapshot: Snapshot) -> Menu:
    game = snapshot.game
    others = (name for name in game.in_play if name != snapshot.focus)
    options = (
        *(Option(f"Turn to {name.title()}", line=name) for name in others),
        *([] if game.over else [END]),
        Option("The record sheets", line="sheet"),
        Option("Where things stand", line="brief"),
        Option("The rules' tables", line="help tables"),
        Option("Help", line="help"),
        Option(f"Set-up and dice{MORE}", opens=snapshot.menus.set_up),
        Option("Redo what was undone", line="redo"),
    )
    return Menu("More", options)


def _opened(snapshot: Snapshot, thing: Thing) -> Menu:
    option = snapshot.on(thing)
    return option.opens() if option.opens else Menu(thing.title, (option,))
