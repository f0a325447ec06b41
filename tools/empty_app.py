"""The yardstick for speed: a Textual app that only echoes the last key."""

from textual.app import App
from textual.widgets import Static


class Empty(App):
    def compose(self):
        self.line = Static("ready")
        yield self.line

    def on_key(self, event):
        self.line.update(f"ready {event.character}")


Empty().run()
