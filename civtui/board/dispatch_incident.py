"""A rolled call-out's lists: how long the building and each person can last, and the orders."""

from civtui.board.dispatch_things import figure_thing, look
from civtui.board.panels import RecordSheet, Roster, Row, Scene
from civtui.core.grid import Cell, Tone, Toned
from civtui.core.thing import Thing
from civtui.rules.dispatch.callout import dangers, outcome
from civtui.rules.dispatch.lists import Role, in_words
from civtui.rules.dispatch.plan.placing import Heat
from civtui.rules.dispatch.sheet import AIR, Figure, Sheet, Standing


def incident_standing(sheet: Sheet, scene: Scene, thing: Thing) -> RecordSheet:
    incident, people = sheet.incident, outcome.civilians(sheet)
    assert incident
    spare = incident.may_lose - sum(each.dead for each in people)
    count = f"{len(outcome.saved(sheet))} of {len(people)} out"
    if scene.verdict:
        met = outcome.met(sheet)
        title = f"Grade {outcome.grade(sheet)}: {'won' if met else 'lost'}"
        return RecordSheet(title, (("", count),), "", thing, "good" if met else "bad")
    loss = dangers.strength_lost(sheet)
    title = f"{incident.structure.capitalize()} {incident.strength}" + f" -{loss}/turn" * bool(loss)
    margin = Toned(f"{count}, may lose {spare}" if spare >= 0 else f"{count}: lost", "strong")
    tone: Tone = "bad" if incident.strength <= 3 * loss else "warn" if loss else "plain"
    return RecordSheet(title, (("", margin),), "", thing, tone)


def incident_people(sheet: Sheet, scene: Scene, another: Thing) -> Roster:
    """The crew keep their places. Of the others, those in most danger come first."""
    heat = Heat(sheet)
    crew = [each for each in sheet.people if each.crew]
    others = sorted(
        outcome.civilians(sheet),
        key=lambda f: (f.safe or f.dead, -dangers.air_lost(sheet, f, heat), -f.choked),
    )
    rows = [Row(_person(sheet, each, heat), figure_thing(sheet, each)) for each in crew + others]
    if not (sheet.opening or scene.verdict):
        rows += (
            Row(
                (
                    Toned(c.name, "soft"),
                    Toned(str(c.rep), "soft"),
                    Toned(_at_the_station(c.role, c.standing), "soft"),
                ),
                Thing("RESERVE", c.name, f"{c.name}, in reserve")
                if c.standing == "reserve"
                else None,
            )
            for key, c in sheet.careers.items()
            if c.standing in ("reserve", "resting") and key not in sheet.figures
        )
        rows.append(Row((Toned(f"+ {another.title}", "info"),), another, is_button=True))
    return Roster("People", tuple(rows), note="crew's rep; ♥ air")


def _at_the_station(role: Role, standing: Standing) -> str:
    return "hurt" if standing == "resting" else f"► send {in_words(role)}"


def _person(sheet: Sheet, figure: Figure, heat: Heat) -> tuple[Cell, ...]:
    _, state, tone = look(sheet, figure)
    if figure.crew and figure.can_act:
        order = figure.order
        idle = "medic, idle" if figure.kind == "medic" else "hose, idle" if figure.hose else "idle"
        doing, rep = str(order or idle), str(figure.rep)
        return Toned(figure.name, "info"), rep, Toned(doing, "plain" if order else "warn")
    lost = dangers.air_lost(sheet, figure, heat)
    air = "" if figure.safe or figure.dead else f"♥{AIR - figure.choked}" + f"-{lost}" * bool(lost)
    name = Toned(figure.name, "info" if figure.crew else "strong")
    return name, Toned(air, "bad" if lost else "plain"), Toned(state or "walking out", tone)
