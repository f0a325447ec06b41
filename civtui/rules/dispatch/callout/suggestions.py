"""What a call-out's crew could do from where it stands."""

from collections.abc import Iterator

from civtui.core.words import quote
from civtui.rules.dispatch.callout.reach import alongside, in_reach
from civtui.rules.dispatch.callout.walking import can_leave
from civtui.rules.dispatch.lists import STABILISERS
from civtui.rules.dispatch.sheet import FALLS_A_TURN, Figure, Sheet
from civtui.rules.dispatch.verbs import SAFETY


def actions(sheet: Sheet) -> Iterator[str]:
    """As lines: carrying people out, any help to be given, then the hottest fire in reach."""
    if not sheet.objective:
        return
    for figure in sheet.people:
        if figure.square and sheet.carried_by(figure) and can_leave(sheet, figure):
            yield f"at {quote(figure.name)} {SAFETY}"
    ready = [f for f in sheet.people if f.crew and f.square and f.status == "ok" and not f.acted]
    for helper in ready:
        for figure in sheet.people:
            if figure is not helper and alongside(sheet, helper, figure):
                for verb in _help_for(sheet, helper, figure):
                    yield f"{verb} {quote(helper.name)} {quote(figure.name)}"
    for fighter in ready:
        targets = [
            number
            for number, fire in sheet.patches
            if fire.fallen < FALLS_A_TURN and in_reach(sheet, fighter, fire)
        ]
        if targets:
            hottest = max(targets, key=lambda number: sheet.fires[number].rep)
            yield f"ext {hottest} {quote(fighter.name)}"


def _help_for(sheet: Sheet, helper: Figure, figure: Figure) -> Iterator[str]:
    if figure.pinned and helper.kind == "firefighter" and not figure.dead:
        yield "cut"
    if figure.status == "hunkered":
        yield "rally"
    if figure.status == "obviously-dead" and helper.role in STABILISERS:
        yield "treat"
    lying = not (figure.can_walk or figure.status == "dead" or figure.carrier or figure.pinned)
    if lying and not (sheet.in_safety(figure) or sheet.carried_by(helper)):
        yield "carry"
    if figure.status == "out" and helper.kind == "medic" and not (figure.safe or figure.carrier):
        yield "treat"
