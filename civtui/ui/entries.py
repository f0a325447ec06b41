"""Entries of the log as rows. Only those in view are ever read."""

from collections.abc import Sequence

from civtui.core.game import Entry
from civtui.core.words import LINE_LIMIT
from civtui.ui.drawing import Offer, Picture, Row, Span, fit, offering, row


def amendment(entry: Entry) -> Offer:
    line = f"amend {entry.number} {entry.commands[0].line}{' !' * entry.ruling}"
    return Offer("", (line[:LINE_LIMIT],))


def typed(entry: Entry, digits: int) -> Row:
    """Its number and line. The app's dice are in brackets."""
    return row(
        Span(f"{entry.number:>{digits}} ", "soft"),
        Span(entry.text, "soft struck" if entry.struck else "bold"),
    )


def result(entry: Entry) -> Row:
    if entry.struck:
        return row(Span("STRUCK ", "bad"), Span(entry.struck.removeprefix("struck "), "soft"))
    mended = ("INSERTED " if entry.mended == "inserted" else "AMENDED ") * bool(entry.mended)
    return row(Span(mended, "warn"), Span(" ".join(entry.report.orders[:4]), "soft"))


def latest(log: Sequence[Entry], width: int, height: int) -> Picture:
    """The end of the log, two rows an entry."""
    digits, picture = len(str(len(log))), []
    for entry in log[-max(1, height // 2) :]:
        lines = typed(entry, digits), row(" " * (digits + 1), result(entry))
        picture += [offering(fit(line, width), amendment(entry)) for line in lines]
    return picture or [(Span("No entries yet.", "soft"),)]
