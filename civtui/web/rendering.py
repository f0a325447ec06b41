"""The templates and their style sheets. Everything put into a template is escaped."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from civtui.core.thing import Thing

_STATIC = files(__package__) / "static"


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


@cache
def static(name: str) -> str:
    return (_STATIC / name).read_text("utf-8")


@cache
def board_style() -> str:
    """The colours and the plain panels, then each drawing's own sheet."""
    drawings = sorted(each.name for each in _STATIC.iterdir() if each.name.startswith("panel-"))
    return "\n".join(map(static, ["board.css", *drawings]))


@pass_context
def _tappable(context: Context, thing: Thing | None) -> Markup:
    """The attributes that make an element a button, on a page that can play."""
    if not (thing and context.get("playing")):
        return Markup()
    return Markup(' role="button" tabindex="0" aria-label="{}" data-thing="{}"').format(
        thing.title, json.dumps(thing, separators=(",", ":"))
    )


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["tappable"] = _tappable
    return environment
