"""Answering a question: from a rule set's topics, or else from what the boards say of a thing."""

from civtui.board.finding import describe
from civtui.core.errors import Refused
from civtui.core.report import Line, LineKind, Report, report_of
from civtui.core.words import listed
from civtui.play.open_game import OpenGame
from civtui.play.talking import topics
from civtui.play.topics import TOPICS
from civtui.talk.hearing import Hearing
from civtui.talk.questions import replies


def answer(playing: OpenGame, hearing: Hearing, question: str) -> Report:
    game = playing.game
    own = {name: topics(name) for name in game.in_play}
    every = {name: (*each, *TOPICS) for name, each in own.items()}
    if found := replies(hearing, question, game, every, playing.focus):
        bases = tuple(dict.fromkeys(reply.basis for reply in found if reply.basis))
        source = Line(f"From: {listed(bases or ['this game'])}.", LineKind.WORKING)
        return Report((*(Line(reply.text) for reply in found), source), bases)
    named = question.rstrip("? ").partition(" ")[2]
    if lines := list(describe(game, named)):
        return report_of(*lines)
    books = listed((each.rulebook for each in own.values()), "or") if own else "the rulebook"
    raise Refused(
        "I have no answer to that.", f"If help tables and help readings lack it too, see {books}."
    )
