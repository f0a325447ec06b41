"""The templates and their style sheets. Everything put into a template is escaped."""

from functools import cache, partial
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from civtui.board.panels import Group
from civtui.core.grid import Bar, Boxes, Toned
from civtui.core.thing import Thing
from civtui.web.chart import plot

_STATIC = files(__package__) / "static"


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
    return f"{thing.kind} {thing.word or thing.title} {thing.line}".strip()


@pass_context
def _tappable(context: Context, thing: Thing | None) -> Markup:
    """The attributes that make an element a button, on a page that can play."""
    if not (thing and context.get("playing")):
        return Markup()
    return Markup(' role="button" tabindex="0" aria-label="{}" data-thing="{}"').format(
        thing.title, key_of(thing)
    )


@cache
def _live_parts(playing: bool) -> object:
    return _environment().get_template("live_parts.html").make_module({"playing": playing})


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
    environment.globals |= {"tappable": _tappable, "static": static, "board_style": board_style}
    environment.globals |= {"plot": plot, "playing": False}
    kinds = (Bar, Boxes, Toned, Group)
    tests: dict[str, Any] = {kind.__name__.lower(): partial(_is_a, kind) for kind in kinds}
    environment.tests.update(tests)
    return environment
