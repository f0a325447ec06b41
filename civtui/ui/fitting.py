"""Keeping what a widget shows in step with its size."""

from collections.abc import Callable

from textual.widget import Widget


def after_each_layout(widget: Widget, fit: Callable[[], None]) -> None:
    """Not on Resize events: a widget that is asked its size before it is first shown gets none."""
    widget.screen.screen_layout_refresh_signal.subscribe(widget, lambda _: fit())
    widget.call_after_refresh(fit)
