"""Random games, played and saved by civtui 1.0.0. tools.migration_trial runs this on that source.

Beside each save goes what 1.0.0 made of it: its view, its log and the view after each undo.
"""

import json
import sys
from pathlib import Path
from random import Random

from civtui.play.session import ENGINE, Session
from civtui.play.starting import begin
from civtui.rules import BLURBS
from civtui.storage.library import Library
from tests.player import Player, begun
from tests.random_play import play_randomly, random_line, random_mend

# What random lines seldom or never come to.
RARE = (
    "roll d66",
    "roll 3d10",
    "note watch out!",
    "note a ; b",
    "town Ho! 6",
    'town "a ; b" 3',
    "load 1 Ho! 5",
    "firefighter Zoë",
    "carry-over fire 3 ; fire 2 at c3",
    'carry-over firefighter "Old Tom" =4 ; medic Pam =3',
    "carry-over set truck 2 crew 1 ; hover 3",
    "carry-over deploy 3 locals",
    "set turn 6",
    "evacuation end",
    "use civpop",
    "undo",
    "undo",
    "redo",
)


def play(random, player, lines):
    for _ in play_randomly(random, player, lines):
        if player.session.pending:
            continue
        if random.random() < 0.2:
            player(random.choice(RARE))
        elif random.random() < 0.06 and player.session.log:
            random_mend(random, player)


def leave_half_done(random, player):
    player.ok("cancel")
    for _ in range(random.choice((0, 1, 3))):
        player("undo")
    if random.random() < 0.2 and player.session.log:
        player(f"strike {random.choice(player.session.log).number}")
    elif random.random() < 0.6:
        for _ in range(20):
            if player(random_line(random, player.session)) == "asks":
                break


def remembered(save):
    player = Player(session=Session(save))
    was = {"view": player.view, "log": [[entry.text, entry.struck] for entry in save.history.log]}
    was["pending"] = save.pending and save.pending.line
    player.ok("cancel")
    while player("redo") == "ok":
        pass
    was["undoing"] = [player.view]
    while player("undo") == "ok":
        was["undoing"].append(player.view)
    return was


def main(folder, games, lines):
    library, last = Library(folder), None
    for seed in range(games):
        random, name = Random(seed), f"Game {seed}"
        if last and seed % 3 == 2:
            save = library.keep(begin(ENGINE, name, seed=seed, after=last, carry=True))
            player = Player(session=Session(save, library))
        else:
            rulesets = random.sample(sorted(BLURBS), random.choice((1, 1, 1, 2, 5)))
            player = begun(library, name, rulesets=rulesets, seed=seed)
        play(random, player, random.randint(lines // 4, lines))
        if seed % 7 == 0:
            player.ok("cancel", f"rename Łódź {seed}", f"campaign War {seed}")
        leave_half_done(random, player)
        last = player.session.save
        last.close()
        was = remembered(library.look(last.journal.path)[0])
        last.journal.path.with_suffix(".json").write_text(json.dumps(was) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
