"""Models that have been given names. Each stays among those that its kind counts."""

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, look_up, nearest, quote
from civtui.rules.civpop import tolls
from civtui.rules.civpop.population import WHOSE, break_up, harmed
from civtui.rules.civpop.sheet import (
    ARMED,
    INDIVIDUALS,
    MODEL_STATES,
    Harm,
    Kind,
    Model,
    Sheet,
    State,
    title,
)
from civtui.rules.civpop.verbs import NEW_MODEL, VERBS, is_reserved

IN_WORDS: dict[State, str] = {state: state for state in MODEL_STATES} | {"left": "off the table"}


@VERBS.add(
    "model NAME KIND",
    "Name one of those standing, a calm one if there is any",
    does="name a {KIND:model}[: {NAME}]",
    basis=Basis.RULING,
    on=("POPULATION",),
    NAME=NEW_MODEL,
)
def model(sheet: Sheet, table: Table, name: str, kind: Kind) -> Sheet:
    if is_reserved(name) or fold(name) in {**sheet.named, **sheet.characters}:
        raise Refused(f"“{name}” means something else already.", "Give the model another name.")
    if not sheet.unnamed(kind, "calm", "alert"):
        raise Refused(f"No {title(kind)} is standing without a name.", f"First: deploy {kind}")
    named = Model(name, kind, "calm" if sheet.unnamed(kind, "calm") else "alert")
    table.order(f"{name} is one of the {named.state} {title(kind, 2)}.")
    return sheet.with_model(named)


@VERBS.add(
    "alert MODEL",
    "The same, by name",
    does="alert {MODEL:a named model}",
    id="alert model",
    answers="[d12]",
)
def alert(sheet: Sheet, table: Table, name: str) -> Sheet:
    model, sheet = _now(sheet, name, "calm"), evolve(sheet, calmed=False)
    if model.kind in ARMED:
        raise Refused(f"{model.name} is Red Force.", f"Type: mark {quote(model.name)} alert")
    if model.kind == "crowd":
        return break_up(sheet.without_model(model), table)
    table.order(f"{model.name} becomes alert, and will move double.")
    return _moved(sheet, model, "alert")


@VERBS.add(
    "down MODEL [by SIDE]",
    "The same, by name",
    does="down: {MODEL:a named model}[, by {SIDE}]",
    id="down model",
)
def down(sheet: Sheet, table: Table, name: str, by: str | None) -> Sheet:
    return _harmed(sheet, table, _now(sheet, name, "calm", "alert"), "down", by)


@VERBS.add(
    "dead MODEL [by SIDE]",
    "The same, by name",
    does="dead: {MODEL:a named model}[, by {SIDE}]",
    id="dead model",
    answers=WHOSE,
)
def dead(sheet: Sheet, table: Table, name: str, by: str | None) -> Sheet:
    model = _now(sheet, name, "calm", "alert", "down")
    if model.state == "down":
        sheet = tolls.after_deaths(sheet, table, 1, model.kind, by, model.harmed_by)
    return _harmed(sheet, table, model, "dead", by)


@VERBS.add(
    "leave MODEL",
    "The same, by name",
    does="off the table: {MODEL:a named model}",
    id="leave model",
    answers=WHOSE,
)
def leave(sheet: Sheet, table: Table, name: str) -> Sheet:
    model = _now(sheet, name, "calm", "alert", "down")
    table.order(f"{model.name} leaves the table.")
    if model.state == "down":
        sheet = tolls.relieve(sheet, table, 1, model.kind, model.harmed_by)
    return _moved(sheet, model, "left")


@VERBS.add(
    "revive MODEL",
    "The same, by name",
    does="up again: {MODEL:a named model}",
    id="revive model",
    basis=Basis.READING,
    answers=WHOSE,
)
def revive(sheet: Sheet, table: Table, name: str) -> Sheet:
    model = _now(sheet, name, "down")
    state: State = "alert" if model.kind in INDIVIDUALS else "calm"
    table.order(f"{model.name} stands again{', alert' if state == 'alert' else ''}.")
    return _moved(tolls.relieve(sheet, table, 1, model.kind, model.harmed_by), model, state)


@VERBS.correction(
    "set model MODEL calm|alert|down|dead|left|off",
    "Correct a named model's state, or take its name off",
    does="the state of {MODEL:a named model}[: {calm|alert|down|dead|left|off}]",
)
def set_model(sheet: Sheet, _: Table, name: str, state: str) -> Sheet:
    model = _now(sheet, name, *MODEL_STATES)
    if state not in MODEL_STATES:
        return sheet.without_model(model)
    if state == "alert" and model.kind not in INDIVIDUALS:
        raise Refused("Only Locals, Faces and VIPs are counted as alert.")
    if state == "calm" and model.kind in INDIVIDUALS:
        sheet = evolve(sheet, all_alert=False)
    return tolls.trimmed(_moved(sheet, model, state), model.kind)


def kept_in_step(before: Sheet, sheet: Sheet, table: Table) -> Sheet:
    """When a line that names nobody runs out of unnamed models, it must have meant named ones."""
    for kind in dict.fromkeys(model.kind for model in sheet.named.values()):
        for state in MODEL_STATES:
            while (excess := -sheet.unnamed(kind, state)) > 0:
                names = [each.name for each in sheet.named_among(kind, state)]
                names = names[:1] if len(names) == excess else names
                id, prompt = f"{kind} {state} {excess}", f"Which {title(kind)} is that?"
                model = sheet.named[fold(table.pick_name(id, prompt, names))]
                grown = (
                    s for s in MODEL_STATES if sheet.unnamed(kind, s) > before.unnamed(kind, s)
                )
                if fate := next(grown, None):
                    table.item(f"{model.name} is {IN_WORDS[fate]}.")
                    sheet = sheet.with_model(evolve(model, state=fate, harmed_by=None))
                else:
                    table.warn(f"{model.name} is no longer on the sheet.")
                    sheet = sheet.without_model(model)
    return sheet


def _now(sheet: Sheet, name: str, *states: State) -> Model:
    """The model, which must be in one of those states."""
    if not (model := look_up(name, sheet.named)):
        close = nearest(name, (each.name for each in sheet.named.values()))
        raise Refused(
            f"No model is called “{name}”.{close}", f"To name one: model {quote(name)} local"
        )
    if model.state not in states:
        raise Refused(
            f"{model.name} is {IN_WORDS[model.state]}.",
            f"If not, type: set model {quote(model.name)} {states[0]}",
        )
    return model


def _harmed(sheet: Sheet, table: Table, model: Model, harm: Harm, by: str | None) -> Sheet:
    sheet = harmed(_moved(sheet, model, harm), table, harm, 1, model.kind, by, model.name)
    side = tolls.side_of(sheet, by) if by else None
    return sheet.with_model(evolve(model, state=harm, harmed_by=side.name if side else None))


def _moved(sheet: Sheet, model: Model, state: State) -> Sheet:
    models = sheet.models[model.kind].adding(model.state, -1).adding(state, 1)
    sheet = evolve(sheet, models={**sheet.models, model.kind: models})
    return sheet.with_model(evolve(model, state=state, harmed_by=None))
