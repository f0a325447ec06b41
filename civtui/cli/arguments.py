"""The commands, and what each takes."""

import argparse

from civtui import __version__
from civtui.rules import BLURBS


def parser() -> argparse.ArgumentParser:
    saves = argparse.ArgumentParser(add_help=False)
    saves.add_argument(
        "--saves",
        metavar="DIR",
        default=argparse.SUPPRESS,
        help="the folder of games (default: $CIVTUI_SAVES, or your user data folder)",
    )
    whole = argparse.ArgumentParser(
        "civtui",
        description="An unofficial tabletop companion for five sets of civilian wargame rules. "
        "With no command, it resumes your last game or shows the start screen.",
        parents=[saves],
    )
    whole.add_argument("--version", action="version", version=f"civtui {__version__}")
    commands = whole.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, help: str, *arguments: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=help, description=help, parents=[saves])
        if "name" in arguments:
            added.add_argument("name", metavar="NAME", help="a game's name, or its file")
        if "json" in arguments:
            added.add_argument("--json", action="store_true", help="print JSON")
        if "after" in arguments:
            added.add_argument("--after", metavar="GAME", help="follow GAME in its campaign")
            added.add_argument("--carry", action="store_true", help="and bring its survivors")
        return added

    new = command("new", "begin a game", "name", "after")
    new.add_argument("rulesets", metavar="RULESET", nargs="*", default=(), help=", ".join(BLURBS))
    new.add_argument("--scenario", metavar="NAME_OR_FILE", help="set it up from a scenario")
    command("open", "resume a game", "name")
    command("games", "show the start screen")
    run = command("run", "play a script, one line at a time", "json", "after")
    run.add_argument("file", metavar="FILE", help="the script, or - for standard input")
    run.add_argument("--game", metavar="NAME", help="the save to create or continue")
    run.add_argument("--seed", metavar="N", type=int, help="fix a new game's dice")
    run.add_argument("--keep-going", action="store_true", help="play on past a line that fails")
    command("show", "print a game's record sheets", "name", "json")
    command("list", "list the games", "json")
    export = command("export", "write a game out", "name")
    export.add_argument("--to", metavar="FILE", required=True, help="ending .html, .md or .txt")
    export.add_argument("--campaign", action="store_true", help="the game's whole campaign")
    export.add_argument("--plan", action="store_true", help="its floor plan, at table scale")
    export.add_argument("--force", action="store_true", help="overwrite FILE if it exists")
    serve = command("serve", "put a game on the phones in the room, with no screen here", "name")
    serve.add_argument("--host", help="the address to listen on (default: every one)")
    serve.add_argument("--port", type=int, help="the port (default: the one it had last time)")
    demo = command("demo", "try a worked game, which is never saved")
    demo.add_argument(
        "ruleset", metavar="RULESET", nargs="?", default="refugees", help=", ".join(BLURBS)
    )
    return whole
