"""The templates and their style sheets. Everything put into a template is escaped."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from civtui.core.grid import Bar, Boxes, Toned
from civtui.core.thing import Thing
from civtui.core.words import capitalised
from civtui.web.chart import plot

_STATIC = files(__package__) / "static"
_TARGETS: ContextVar[dict[str, Thing]] = ContextVar("targets")


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


def live_part(name: str, playing: bool, *values: Any) -> Markup:
    """One of the parts of the live page."""
    html: Markup = getattr(_live_parts(playing), name)(*values)
    return html.strip()


def has_template(name: str) -> bool:
    return name in _environment().list_templates()


@cache
def static(name: str) -> str:
    return (_STATIC / name).read_text("utf-8")


@cache
def board_style() -> str:
    """The colours and the plain panels, then each drawing's own sheet."""
    drawings = sorted(each.name for each in _STATIC.iterdir() if each.name.startswith("panel-"))
    return "\n".join(map(static, ["board.css", *drawings]))


def key_of(thing: Thing) -> str:
    """How a page names a thing to the server. It outlasts changes to the thing's title."""
    return f"{thing.kind} {thing.word or thing.title}"


@contextmanager
def noting_targets() -> Iterator[dict[str, Thing]]:
    """Whatever is drawn to be tapped is noted as it is drawn, so that no target can be dead."""
    things: dict[str, Thing] = {}
    token = _TARGETS.set(things)
    try:
        yield things
    finally:
        _TARGETS.reset(token)


@pass_context
def _target(context: Context, thing: Thing | None) -> Markup:
    """The attributes that make a tap on an element count, on a page that can play."""
    if not (thing and context.get("playing")):
        return Markup()
    _TARGETS.get({})[key_of(thing)] = thing
    plays = Markup(' data-line="{}" data-says="{}"').format(thing.line, thing.title)
    return Markup(' data-thing="{}"').format(key_of(thing)) + (plays if thing.line else "")


@pass_context
def _button(context: Context, thing: Thing | None) -> Markup:
    """And those that make one a button, for the keyboard and a screen reader."""
    if not (thing and context.get("playing")):
        return Markup()
    return Markup(' role="button" tabindex="0" aria-label="{}"').format(thing.title)


@cache
def _live_parts(playing: bool) -> object:
    return (
        _environment()
        .get_template("live_parts.html")
        .make_module({"playing": playing, "live": True})
    )


def _is_a(kind: type, value: object) -> bool:
    return isinstance(value, kind)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"target": _target, "button": _button}
    environment.filters |= {"key": key_of, "sentence": capitalised}
    environment.globals |= {"static": static, "board_style": board_style}
    environment.globals |= {"plot": plot, "playing": False, "live": False}
    kinds = (Bar, Boxes, Toned)
    tests: dict[str, Any] = {kind.__name__.lower(): partial(_is_a, kind) for kind in kinds}
    environment.tests.update(tests)
    return environment
