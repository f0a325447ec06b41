"""Playing without typing: finding the way to a line through the menus, and whole games to play."""

from collections import deque

from civtui.board.panels import panels, things_in
from civtui.core.words import split
from civtui.language.drafts import MORE

ACTIONS = "actions"
_SIGNPOSTS = ("done", "that is all", "other", "Less usual", "The game as a whole", "Set-up", "More")

# Lines as the menus make them.
_GAMES = {
    "refugees": "town 1412; at 1 1412; load 1; next; near 1; unload 1; end",
    "dispatch": "fire 3 at c3; firefighter Ann; civilian Bob; ext 1 Ann; rescue Bob; next; end",
    "civpop": "deploy 3 local; flip; crossfire 2; next; end",
    "innocents": "kill 2; panic 2; evac 3; next; end",
    "evacuation": "escort 2; move 1; cap g1 1u; evac 2e; next; end",
}
GAMES = {ruleset: ["dice mine", *lines.split("; ")] for ruleset, lines in _GAMES.items()}


def answer_to(pending):
    """Which button: a 6 for any die, and otherwise the first."""
    return 5 if pending.question.kind == "die" else 0


def things_on(snapshot):
    return list(dict.fromkeys(t for panel in panels(snapshot.board) for t in things_in(panel)))


def way_to(line, snapshot, things=None):
    """The fewest picks that play the line: a thing or ACTIONS, then an option of each menu."""
    words = [word.text for word in split(line)]
    queue = deque(((thing,), snapshot.on(thing)) for thing in things or things_on(snapshot))
    queue.append(((ACTIONS,), snapshot.on_actions))
    while queue:
        way, option = queue.popleft()
        if option.line == line:
            return way
        if option.opens and len(way) < 10:
            menu = option.opens()
            if line.startswith(menu.line.partition(MORE)[0]):
                queue += (
                    ((*way, index), each)
                    for index, each in enumerate(menu.options)
                    if each.line == line or leads_on(each, menu, words)
                )
    raise AssertionError(f"There is no way to “{line}”.")


def leads_on(option, menu, words):
    if menu.repeats:
        return option.label != "rub out"
    if option.label.removesuffix(MORE) in _SIGNPOSTS:
        return True
    short = option.short.split() or [None]
    return short[0] == words[0] or (menu.buttons and short[0] in words)
