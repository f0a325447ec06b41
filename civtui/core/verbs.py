"""Declaring verbs. Parsing, hints, help, clicks and the manual all read these declarations."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

import attrs

from civtui.core import args
from civtui.core.args import Arg
from civtui.core.report import Basis

Run = TypeVar("Run", bound=Callable[..., Any])


class Slot(NamedTuple):
    """One place in a usage: `TRUCK`, `nearest`, `[COUNT]`, `[hose]` or `[at SQUARE]`."""

    keyword: str
    name: str
    arg: Arg | None
    optional: bool


class Verb(NamedTuple):
    usage: str
    help: str
    run: Callable[..., Any]
    name: str  # the leading keywords, at most two: `load`, `set truck`
    slots: tuple[Slot, ...]
    answers: str  # the dice and replies that may follow the arguments
    aliases: tuple[str, ...]
    basis: Basis | None
    implied_by: Callable[[str], object] | None  # an answer that needs no verb before it

    @property
    def word(self) -> str:
        return self.name.partition(" ")[0]

    @property
    def corrects(self) -> bool:
        """Whether it corrects the record rather than plays, so may follow the end."""
        return self.word in ("set", "rule")

    @property
    def synopsis(self) -> str:
        return f"{self.usage} {self.answers}".strip()


class Verbs:
    """A family of verbs, and the kinds of argument that their usages name in capitals."""

    def __init__(self, basis: Basis | None = None, **kinds: Arg) -> None:
        self._basis = basis
        self._kinds: Mapping[str, Arg] = args.COMMON | kinds
        self._verbs: list[Verb] = []

    def __iter__(self) -> Iterator[Verb]:
        return iter(self._verbs)

    def add(
        self,
        usage: str,
        help: str,
        *,
        answers: str = "",
        aliases: tuple[str, ...] = (),
        basis: Basis | None = None,
        implied_by: Callable[[str], object] | None = None,
        **kinds: Arg,
    ) -> Callable[[Run], Run]:
        """Declare a verb. It is passed one value for each argument and optional keyword."""
        known = {**self._kinds, **kinds}
        first, *slots = (_slot(part, known) for part in re.findall(r"\[.*?\]|\S+", usage))
        name = first.keyword
        if name in ("set", "rule") and slots and not slots[0].arg:
            name += " " + slots.pop(0).keyword
        if self._basis and first.keyword in ("set", "rule"):
            basis = Basis.RULING

        def declare(run: Run) -> Run:
            marked = basis or self._basis
            verb = Verb(usage, help, run, name, tuple(slots), answers, aliases, marked, implied_by)
            self._verbs.append(verb)
            return run

        return declare

    def add_setters(self, **helps: str) -> None:
        """Declare `set FIELD COUNT` for plain counts on the sheet."""
        for field, help in helps.items():
            self.add(f"set {field.replace('_', '-')} COUNT", help)(_setter(field))

    def add_rules(self, rules: type) -> None:
        """Declare `rule NAME VALUE` for each field of a sheet's `rules`."""
        for field in attrs.fields(rules):
            values, kinds = field.metadata["values"], field.metadata["kinds"]
            usage = f"rule {field.name.replace('_', '-')} {values}"
            self.add(usage, field.metadata["help"], **kinds)(_rule_setter(field.name))


def variant(default: Any, values: str, help: str, **kinds: Arg) -> Any:
    """A field of a rule set's `Rules`: a variant or a reading that the players can change."""
    return attrs.field(default=default, metadata={"values": values, "help": help, "kinds": kinds})


class Setting(NamedTuple):
    name: str
    value: str
    changed: bool
    help: str


def settings(rules: Any) -> Iterator[Setting]:
    """Each of a sheet's `rules`, in the words that `rule` takes."""
    for field in attrs.fields(type(rules)):
        value = getattr(rules, field.name)
        word = ("on" if value else "off") if isinstance(value, bool) else str(value)
        name = field.name.replace("_", "-")
        yield Setting(name, word, value != field.default, field.metadata["help"])


def _slot(part: str, kinds: Mapping[str, Arg]) -> Slot:
    optional = part.startswith("[")
    *keyword, name = part.strip("[]").split()
    if name in kinds or "|" in name:
        arg = kinds.get(name) or args.choice(*name.split("|"))
        return Slot("".join(keyword), name, arg, optional)
    return Slot(name, name, None, optional)


def _setter(field: str) -> Callable[..., Any]:
    return lambda sheet, _table, value: attrs.evolve(sheet, **{field: value})


def _rule_setter(field: str) -> Callable[..., Any]:
    return lambda sheet, _table, value: attrs.evolve(
        sheet, rules=attrs.evolve(sheet.rules, **{field: value})
    )
