"""The example games, played by the app itself. Running this writes them to saves/ afresh.

python -m tools.examples
"""

import shutil
import tempfile
from pathlib import Path

from civtui.rules import RULESETS
from civtui.storage.library import Library
from tests.player import begun

SAVES = Path(__file__).parent.parent / "saves"
NAMES = {
    "refugees": "Halden Bridge",
    "dispatch": "Mill Street",
    "civpop": "Night Market",
    "innocents": "Luna Raid",
    "evacuation": "Dorking Road",
}
CAMPAIGN = {
    "River Road": "town-count 4; town 0807 5; load 1 0807; load 2 0807; next; near 1 2 3; unload 1;"
    "unload 2; next; town 0910 3; load 3 0910; next; spill 3 1; unload 3; end",
    "The Ford": "town-count 5; town 1104 6; load 1 1104; load 2 1104; next; target 2; near 1 6;"
    "unload 1; next; load 3 1104; town 1206 2; load 1 1206; next; spill 1 1; unload 3; end y",
    "Last Convoy": "town-count 2; town 0503 4; load 1 0503; load 3 0503; next; clear 1 2; unload 1;"
    "unload 3; next; town 0604 3; load 3 0604; next; near 3 5; unload 3; end",
}


def demo_lines(ruleset):
    return RULESETS[ruleset].reference.demo.strip().splitlines()


def write(library):
    first, *later = CAMPAIGN
    player = begun(library, first, *CAMPAIGN[first].split(";"), rulesets=["refugees"])
    for name in later:
        if player(f"next-game {name}") == "asks":
            player.ok("y")
        successor = player.successor
        player.session.save.close()
        player = successor.ok(*CAMPAIGN[name].split(";"))
    player.ok("campaign The Long Retreat").session.save.close()
    for ruleset, name in reversed(NAMES.items()):
        begun(library, name, *demo_lines(ruleset), rulesets=[ruleset]).session.save.close()


if __name__ == "__main__":
    SAVES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        write(Library(Path(folder)))
        for path in Path(folder).glob("*.jsonl"):
            shutil.copy(path, SAVES)
