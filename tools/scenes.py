"""The screens that the manual shows and the snapshots guard."""

from civtui.ui.app import Civtui
from tests.player import begun
from tools.examples import NAMES, demo_lines


def scene(library, ruleset, theme="dark"):
    """The app on an example game, and what to run on it to play the game's last line."""
    *earlier, last = demo_lines(ruleset)
    app = Civtui(library, begun(library, NAMES[ruleset], *earlier, rulesets=[ruleset]).session)
    app.palette.name = theme

    async def play(pilot):
        app.submit(last)
        await pilot.pause()

    return app, play
