"""The game as it stood at earlier moments."""

from collections.abc import Collection

from civtui.core.attempt import Attempt
from civtui.core.engine import Engine
from civtui.core.game import Game
from civtui.core.mend import retrace
from civtui.core.timeline import Timeline
from civtui.storage.history import games_before
from civtui.storage.save import Save


def games_at(engine: Engine, save: Save, lengths: Collection[int]) -> dict[int, Game]:
    """For each of those lengths of the log. Only from a mend onwards need any rule be run."""
    history = save.history
    log, first_mended = history.log, history.unmended(len(history.log))
    wanted = {length for length in lengths if length <= first_mended} | {first_mended}
    games = games_before(history, wanted)
    then = Timeline(engine, games[first_mended])
    attempt = Attempt(engine, save.header.seed, "", None)
    for position in range(first_mended, max(lengths, default=0)):
        then = retrace(attempt, then, log[position]).after
        games[position + 1] = then.game
    return games | {len(log): save.game}
