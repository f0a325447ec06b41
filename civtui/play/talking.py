"""Where table talk finds each rule set's phrasebook and topics. It is imported when first used."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from importlib.resources import files
from importlib.util import find_spec

from civtui.core.game import Game
from civtui.core.topics import Topics
from civtui.talk.hearing import Hearing
from civtui.talk.phrasebook import Phrasebook

FILE = "talk.toml"


@cache
def phrasebook(ruleset: str | None) -> Phrasebook:
    """A rule set that has none is still understood in its short forms."""
    file = files(f"civtui.rules.{ruleset}" if ruleset else "civtui.play") / FILE
    data = tomllib.loads(file.read_text("utf-8")) if file.is_file() else {}
    return Phrasebook(data, phrasebook(None) if ruleset else None)


def topics(ruleset: str) -> Topics:
    module = f"civtui.rules.{ruleset}.topics"
    return import_module(module).TOPICS if find_spec(module) else Topics("its rulebook")


def read_reply(hearing: Hearing, line: str, game: Game) -> Sequence[Sequence[str]]:
    """Each thing that an answer in words surely comes to, such as "I rolled a four"."""
    found = {
        short
        for _, clause in hearing.clauses(line, hearing.tidy(line, game), game)
        for way in clause.book.replies
        for match in clause.matches(way)
        if match.is_sure and clause.is_over(match.end)
        for short in way.lines(match.values)
    }
    return [short.casefold().split() for short in sorted(found)]
