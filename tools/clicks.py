"""The fewest clicks that recorded games take on the screen, found by searching its menus."""

from collections import deque
from statistics import mean

from civtui.core.words import split
from civtui.play.result import Result
from civtui.play.snapshot import Snapshot
from tests.hands import leads_on, things_on
from tests.player import Player

# Each rule set's set-up, then a game. A follow-up's answer is a line, and so is counted.
GAMES = {
    "civpop": (
        "deploy 4 local; deploy face; character Vega Red 3",
        "flip; flip; crossfire Vega; down 1 local by Red; flip; alert 1 local; flip; next; end",
    ),
    "innocents": (
        "enlist Raiders 200; strength Raiders 3; buy Guard 150",
        "spot 2; kill; panic 3; hit Raiders 1; evac 1; next; kill; panic 1; lost Guard;"
        "worth Guard 3; evac 2; end",
    ),
    "evacuation": (
        "unit Able infantry",
        "move 1; move 1; move; escort 2 by Able; cap g1 1u; hit Able 1; next; move; transfer g1;"
        "evac 1e; lost 1 cavalry; end",
    ),
}
DEEPEST = 8


def clicks_for(line, snapshot):
    """Enter on what is due counts as one."""
    words = [word.text for word in split(line)]
    row = snapshot.lead.in_a_row(snapshot.checklist)
    firsts = [*(row.options if row else ()), *map(snapshot.on, things_on(snapshot))]
    queue = deque((1, option) for option in (*firsts, snapshot.on_actions))
    while queue:
        clicks, option = queue.popleft()
        if option.line == line:
            return clicks
        if option.opens and clicks < DEEPEST:
            menu = option.opens()
            queue += (
                (clicks + 1, each)
                for each in menu.options
                if each.line == line or leads_on(each, menu, words)
            )
    raise AssertionError(f"There is no way to “{line}”.")


def counted(ruleset):
    set_up, game = GAMES[ruleset]
    player = Player()
    player.ok(f"use {ruleset}", *set_up.split("; "))
    for line in (each.strip() for each in game.split(";")):
        snapshot = Snapshot.of(player.session.save).seen_by(player.session, Result("ok"))
        yield line, clicks_for(line, snapshot)
        player(line)
        while player.session.pending:
            player(player.session.pending.question.options[0])


def clicks(_):
    yield "Game", "Lines", "Clicks a line", "Most", "Of note"
    notable = {"civpop": ["flip"], "innocents": ["kill", "panic 3"], "evacuation": ["move 1"]}
    for ruleset, lines in notable.items():
        steps = list(counted(ruleset))
        counts = [count for _, count in steps]
        note = f"`{'; '.join(lines)}`: {sum(dict(reversed(steps))[line] for line in lines)}"
        yield ruleset, len(steps), f"{mean(counts):.1f}", max(counts), note
