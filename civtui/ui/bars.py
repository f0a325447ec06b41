"""The single rows above and below the page: the header, and the hint."""

from collections.abc import Iterable

from rich.cells import cell_len

from civtui.language.hints import Hint
from civtui.play.session import Session
from civtui.ui.drawing import Offer, Part, Row, Span, apart, clip, fit, inked, row, runs, width_of

NAME_WIDTH = 14  # that a game's name keeps, however many tabs there are
TAB_WIDTH = 11


def header(session: Session | None, width: int) -> Row:
    if not session:
        line = row(Span(" civtui ", "title"), Span(" an unofficial tabletop companion", "soft"))
        return inked(fit(line, width), "strip")
    save, focus = session.save, session.focus
    crowded = len(session.game.in_play) * TAB_WIDTH > width // 2
    tabs = row(*(_tab(session, name, crowded) for name in session.game.in_play))
    state = "" if save.journal else " NOT SAVED "
    flag = Span(" READ-ONLY " if save.read_only else state, "bold bad")
    turn = Span(
        f" Turn {session.game.turn_shown} ", "bold", Offer("Turn", ("next", "end", "set turn "))
    )
    score = save.summary.scores.get(focus or "")
    points = Span(f" {score.verdict or score.text} " if score else "", "bold info")
    room = width - width_of(row(tabs, flag, turn)) - 2
    names = min(
        cell_len(save.summary.name), max(min(NAME_WIDTH, room), room - width_of(row(points)))
    )
    name = Span(f" {clip(save.summary.name, names)} ", "bold", runs("games"))
    end = fit(points, min(room - names, width_of(row(points)))) if room - names > 6 else ()
    return inked(apart(row(name, tabs, flag), row(turn, end), width), "strip")


def _tab(session: Session, name: str, crowded: bool) -> Span:
    label = name[:4] if crowded and name != session.focus else name
    label = f" {label}{'✓' * (name in session.game.verdicts)} "
    if name == session.focus:
        return Span(label.upper(), "bold mark")
    return Span(label, "soft", runs(name))


def hint(found: Hint, odds: str, width: int) -> Row:
    verb = found.verb
    choices = _choices((choice, f"{found.stem}{choice} ") for choice in found.choices[:30])
    if not verb:
        return row("  ", choices) if choices else (Span("   Type help to list the verbs.", "soft"),)
    usage = Span(f"   {verb.usage if odds else verb.synopsis}  ", "info")
    if odds:
        while " · " in odds and cell_len(usage.text + odds) > width:
            odds = odds.rpartition(" · ")[0]
        return fit(row(usage, Span(odds, "bold warn")), width)
    naming = not found.stem.strip()  # the verb itself is still being typed
    tab = () if naming or not choices else row(Span("  Tab:", "soft"), choices)
    room = max(width // 3, width - cell_len(usage.text + verb.help))
    return apart(row(usage, Span(verb.help, "soft")), fit(tab, min(room, width_of(tab))), width)


def offers(offer: Offer, width: int) -> Row:
    """In full if they fit, and otherwise by the words in which they differ."""
    title = Span(f" {offer.title}:" * bool(offer.title), "title")
    whole = row(title, _choices((line.strip(), line) for line in offer.lines))
    if width_of(whole) <= width:
        return whole
    words = [line.split() for line in offer.lines]
    shared = set.intersection(*map(set, words))
    labels = (" ".join(w for w in each if w not in shared) or each[0] for each in words)
    return row(
        fit(title, min(width // 4, cell_len(title.text))),
        _choices(zip(labels, offer.lines, strict=True)),
    )


def keys(*parts: Part) -> Row:
    """A hint for an empty prompt."""
    return row(" ", *(row("  ", part) for part in parts))


def key(name: str, does: str) -> Row:
    return row(Span(name, "bold"), Span(f" {does}", "soft"))


def word(line: str) -> Span:
    """A line to click. One that ends in a space needs more, so it goes to the prompt."""
    return Span(line.strip(), "info", Offer("", (line,), at_once=not line.endswith(" ")))


def _choices(labelled: Iterable[tuple[str, str]]) -> Row:
    return row(*(row(" ", Span(f" {a} ", "strip", Offer("", (b,)))) for a, b in labelled))
