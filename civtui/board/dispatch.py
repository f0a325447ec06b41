"""Emergency Dispatch: the plan, beside how things stand, the people and the fires."""

from collections.abc import Iterator

from civtui.board.dispatch_incident import incident_people, incident_standing
from civtui.board.dispatch_plan import plan
from civtui.board.dispatch_station import station_board
from civtui.board.dispatch_things import figure_thing, fire_thing, look, room_thing
from civtui.board.panels import BUTTON, Part, RecordSheet, Roster, Row, Scene, across, down
from civtui.core.grid import Boxes, Cell, Tone, Toned
from civtui.core.thing import Thing
from civtui.core.words import fold, listed, some
from civtui.language.parser import Language
from civtui.rules import RULESETS
from civtui.rules.dispatch import notes
from civtui.rules.dispatch.article.phase import Ground, outlook
from civtui.rules.dispatch.callout import outcome, station, suggestions
from civtui.rules.dispatch.callout.tests import tests_due
from civtui.rules.dispatch.callout.walking import move_left, walkers, why_stuck
from civtui.rules.dispatch.lists import in_words
from civtui.rules.dispatch.sheet import AIR, Figure, Fire, Sheet

_LANGUAGE = Language(RULESETS, ())
TESTS_FIRST = 6  # any more follow the people, so as not to hide them
TESTS_LISTED = 24  # the rest move up as these are taken
CALLOUT = Thing("CALLOUT", title="a whole call-out")
ANOTHER = CALLOUT._replace(title="easier or harder")
PEOPLE = Thing("PEOPLE", title="somebody")
FIRES = Thing("FIRES", title="a fire or a room")


def board(sheet: Sheet, scene: Scene) -> Part:
    if scene.full:
        return down(plan(sheet, 2), *_for_the_pencil(sheet, scene))
    if station.is_waiting(sheet):
        return station_board(sheet)
    standing = _standing(sheet, scene)
    if sheet.incident:
        return across(plan(sheet, 2), down(standing, incident_people(sheet, scene, ANOTHER)))
    people, fires = _people(sheet, scene), _fires(sheet, scene)
    if not sheet.objective:
        return across(plan(sheet, 3), down(standing, people, fires, weight=2))
    # A call-out's plan is wider, and its fires are fought from there, so the people have the room.
    both = people._replace(title="People and fires", rows=people.rows + fires.rows)
    return across(plan(sheet, 7), down(standing, both, weight=3))


def _standing(sheet: Sheet, scene: Scene) -> RecordSheet:
    objective = sheet.objective
    if not objective:
        counts = [f"{count} {name.lower()}" for name, count in notes.totals(sheet) if count]
        if not counts and not (sheet.fires or sheet.rooms):
            return RecordSheet(
                "So far",
                (("", Toned(f"+ {CALLOUT.title}", "info")),),
                thing=CALLOUT._replace(line="callout"),
            )
        if sheet.fires_out == 1:
            counts[-1] = "1 fire out"
        text = ", ".join(counts) or Toned("nobody saved or lost", "soft")
        return RecordSheet("So far", (("", text),), thing=CALLOUT._replace(title="The game"))
    if sheet.incident:
        return incident_standing(sheet, scene, CALLOUT._replace(title="The call-out"))
    saved, met = len(outcome.saved(sheet)), outcome.met(sheet)
    fields: list[tuple[str, Cell]] = [
        ("", Toned(f"{saved} of {objective.save} saved", _done(saved >= objective.save)))
    ]
    if objective.douse:
        left = f"{some(len(sheet.fires), 'fire')} to put out" if sheet.fires else "every fire out"
        fields.append(("", Toned(left, _done(not sheet.fires))))
    turns = (objective.last_turn or scene.turn) - scene.turn + 1
    tone: Tone
    if scene.verdict:
        title = f"Grade {outcome.grade(sheet)}: {'met' if met else 'not met'}"
        tone = "good" if met else "bad"
    else:
        title = f"{turns} turns left" if turns > 1 else "Last turn"
        tone = "good" if met else "warn" if turns <= 2 else "plain"
    note = f"guard {sheet.rooms[objective.guard].name}" if objective.guard else ""
    return RecordSheet(title, tuple(fields), note, CALLOUT._replace(title="The call-out"), tone)


def _done(done: bool) -> Tone:
    return "good" if done else "strong"


def _people(sheet: Sheet, scene: Scene) -> Roster:
    """Tests that are due come first, or else what can be done now, and then the people."""
    owing = [] if scene.verdict else tests_due(sheet)
    rows = [_button(due.line, "warn") for due in owing[:TESTS_FIRST]]
    if len(owing) > 1:
        rows.insert(0, _button("tests", "warn", f"Take all {len(owing)} tests"))
    actions = [] if scene.verdict else list(_actions(sheet))
    if not owing:
        rows += actions
    # On a call-out they keep their places, to be clicked again and again.
    was = sheet.figures if sheet.objective else (scene.before or sheet).figures

    def order(figure: Figure) -> tuple[bool, ...]:
        old = was.get(fold(figure.name))
        return bool(old and old.status == figure.status), figure.safe, figure.status == "dead"

    people = sorted(sheet.people, key=order)
    rows += (Row(_person(sheet, scene, figure), figure_thing(sheet, figure)) for figure in people)
    rows += (
        Row((career.name, Toned(career.standing, "soft")))
        for key, career in sheet.careers.items()
        if career.standing == "resting" and key not in sheet.figures
    )
    rows += (_button(due.line, "warn") for due in owing[TESTS_FIRST:TESTS_LISTED])
    if owing:  # since no test is forced
        rows += actions
    key = "rep, →move left" if sheet.objective and not scene.verdict else ""
    note = f"{some(len(owing), 'test')} due" if owing else key
    return Roster(
        "People", tuple(rows), note=note, invitations=() if sheet.objective else (PEOPLE,)
    )


def _actions(sheet: Sheet) -> Iterator[Row]:
    yield from (_button(line, "good") for line in suggestions.actions(sheet))
    if ready := walkers(sheet):
        yield _button("usher", "good", f"Walk out: {listed(each.name for each in ready)}")


def _button(line: str, tone: Tone, label: str = "") -> Row:
    label = label or _in_words(line)
    return Row((Toned(f"► {label}", tone),), Thing(BUTTON, line, label, line=line), is_button=True)


def _in_words(line: str) -> str:
    command = _LANGUAGE.parse(line, ("dispatch",))
    return _LANGUAGE.verb(command).said(command.args)


def _person(sheet: Sheet, scene: Scene, figure: Figure) -> tuple[Cell, ...]:
    _, state, tone = look(sheet, figure)
    name = Toned(figure.name, "info" if figure.crew else "strong")
    if sheet.objective and not state:
        state = "medic" if figure.kind == "medic" else "hose" if figure.hose else "ready"
    if sheet.objective and figure.square and not (scene.verdict or why_stuck(sheet, figure)):
        state = f"{state} →{move_left(sheet, figure)}"
    if sheet.objective:
        return name, str(figure.rep), Toned(state, tone)
    return (
        name,
        Toned(state or "ok", tone),
        f"{figure.rep} {in_words(figure.role)}",
        Toned(notes.place(sheet, figure), "soft"),
    )


def _fires(sheet: Sheet, scene: Scene) -> Roster:
    """The one just fought, then the hottest still to fight, then the rooms that are not mapped."""
    was = (scene.before or sheet).fires

    def order(patch: tuple[int, Fire]) -> tuple[bool, bool, int]:
        number, fire = patch
        return not (fire.fought and was.get(number) != fire), fire.fought, -fire.rep

    fires = sorted(sheet.patches, key=order)
    rows = [Row(_fire(sheet, number, fire), fire_thing(number, fire)) for number, fire in fires]
    for room in sheet.rooms.values():
        if not room.area:
            air = ", smoke" if room.smoke else ""
            text = Toned(f"{room.name}: {room.door}{air}", "warn" if room.smoke else "soft")
            rows.append(Row((text,), room_thing(room)))
    note = f"{len(fires)} burning" if fires else ""
    return Roster("Fires", tuple(rows), note=note, invitations=() if sheet.objective else (FIRES,))


def _fire(sheet: Sheet, number: int, fire: Fire) -> tuple[Cell, ...]:
    where = fire.square or (sheet.rooms[fire.room].name if fire.room else "")
    news: str = "fought" if fire.fought else fire.news or ""
    if fire.bank:
        news = f"{fire.bank}/{fire.rep} {'✓' if fire.fought else news}"
    rep = Toned(f"{fire.rep}▲", "bad" if fire.rep >= 3 else "warn")
    tone: Tone = "good" if fire.fought else "warn"
    if sheet.objective:  # in the people's columns
        return f"#{number}", rep, Toned(f"{where} {news}".strip(), tone if news else "plain")
    return rep, f"#{number}", where, Toned(news, tone)


def _for_the_pencil(sheet: Sheet, scene: Scene) -> Iterator[Part]:
    if objective := sheet.objective:
        fields: list[tuple[str, Cell]] = [("Objective", outcome.aim(sheet))]
        if sheet.incident and (call := objective.call):
            fields = [("Dispatcher", call.message), *fields, ("Line", call.line)]
        yield RecordSheet("The call-out", tuple(fields))
    yield _fire_sheets(sheet)
    rooms = tuple(
        Row((room.name, str(room.area or ""), room.door, Boxes(int(room.smoke), 1)))
        for _, room in sorted(sheet.rooms.items())
    )
    yield Roster("Rooms", rooms, ("Room", "Squares", "Door", "Smoke"))
    if walls := tuple(Row(each) for each in notes.sections(sheet)):
        yield Roster("Doors and walls", walls, ("Between", "Now"))
    people = tuple(
        Row(
            (
                figure.name,
                in_words(figure.role),
                str(figure.rep),
                notes.place(sheet, figure),
                *(Boxes(int(ticked), 1) for ticked in (figure.gear, figure.acted, figure.safe)),
                _remarks(figure),
            )
        )
        for figure in sheet.people
    )
    yield Roster("People", people, ("Name", "Role", "Rep", "At", "Gear", "Acted", "Safe", "Now"))
    if not scene.verdict and (owing := tests_due(sheet)):
        yield Roster("Tests due", tuple(Row((due.line,)) for due in owing))
    yield RecordSheet("So far", tuple((name, str(count)) for name, count in notes.totals(sheet)))
    if objective and not scene.verdict:
        yield Roster("Where everything goes", tuple(map(Row, notes.in_inches(sheet))))


def _fire_sheets(sheet: Sheet) -> Roster:
    ground = Ground(sheet)
    rows = tuple(
        Row(
            (
                str(number),
                str(fire.rep),
                Boxes(min(fire.bank, fire.rep), fire.rep),
                *(("-", "-") if fire.fought else outlook(ground.situation(fire))),
                sheet.where(fire).strip(),
                notes.this_turn(fire),
            )
        )
        for number, fire in sheet.patches
    )
    head = ("Fire", "Rep", "Successes", "Grow", "Spread", "Where", "This turn")
    return Roster("Fires", rows, head, f"{len(sheet.fires)} burning")


def _remarks(figure: Figure) -> str:
    remarks = [notes.condition(figure)]
    if figure.choked:
        remarks.append(f"{AIR - figure.choked} air left")
    if figure.order:
        remarks.append(f"is to {figure.order}")
    if figure.hose:
        remarks.append("has the hose")
    if figure.pinned:
        remarks.append(f"pinned, {figure.pinned} to go")
    if figure.carrier:
        remarks.append(f"carried by {figure.carrier}")
    if figure.seen:
        remarks.append(f"has seen fire {listed(figure.seen)}")
    return ", ".join(remarks)
