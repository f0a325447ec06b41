"""The one place that asks whether a game is a call-out, for the article's verbs."""

from collections.abc import Callable
from typing import Any

from civtui.core.table import Table
from civtui.rules.dispatch.sheet import (
    Sheet,
)
from civtui.rules.dispatch.verbs import VERBS

Run = Callable[..., Sheet]


def in_place_of(id: str, **more: Any) -> Callable[[Run], Run]:
    """On a call-out, that verb is played by this function."""

    def declare(own: Run) -> Run:
        verb = VERBS.get(id)
        assert verb

        def run(sheet: Sheet, table: Table, *values: Any) -> Sheet:
            return (own if sheet.objective else verb.run)(sheet, table, *values)

        VERBS.replace(verb._replace(run=run, **more))
        return own

    return declare
