"""Declaring verbs. Parsing, hints, help, menus and the manual all read these declarations."""

import re
from collections.abc import Callable, Iterator, Mapping
from inspect import CO_VARARGS
from itertools import takewhile
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, TypeVar

import attrs

from civtui.core import args
from civtui.core.args import Arg
from civtui.core.patterns import filled
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import capitalised, quote

Run = TypeVar("Run", bound=Callable[..., Any])
Family = Literal["play", "correction", "variant"]
# The words that fill each slot, by its name. A keyword that stands alone takes none.
Args = Mapping[str, tuple[str, ...]]
# Takes the sheet, the table and the words typed. Asks if they are in doubt, and gives those meant.
Clarify = Callable[[Any, Table, Args], Args]
# Takes the sheet and a piece. Gives where that can go, and whether each is sure or takes a roll,
# or None if its moves are not measured.
Reach = Callable[[Any, Any], Mapping[str, bool] | None]
# Takes the sheet, a piece and a place. Gives the move in words, and the places on the way.
Foresees = Callable[[Any, Any, Any], tuple[str, list[str]]]


class Order(NamedTuple):
    """One of the ordinary commands that a verb plays in its own place, or else only a remark."""

    why: str
    verb: str = ""  # its id
    args: Args = MappingProxyType({})


class BadDeclaration(Exception):
    """A fault in the source, found as the verb is declared."""


class Slot(NamedTuple):
    """One place in a usage: `TRUCK`, `nearest`, `[COUNT]`, `[hose]`, `[at SQUARE]` or `HEX...`."""

    keyword: str
    name: str
    arg: Arg | None
    optional: bool
    repeats: bool = False

    @property
    def kind(self) -> str:
        """Of the things on the board that can fill it."""
        return (self.arg.kind or self.name) if self.arg else ""

    def value(self, words: tuple[str, ...] | None) -> Any:
        if not self.arg:
            return words is not None
        values = tuple(map(self.arg.read, words or ()))
        if self.repeats:
            return values
        return values[0] if values else None


class Verb(NamedTuple):
    id: str  # saved with every entry, as the names of its slots are: never change them
    usage: str
    help: str
    does: str  # in plain words, with a gap for each slot: see patterns.py
    run: Callable[..., Any]
    name: str  # the leading keywords: `load`, `set truck`
    slots: tuple[Slot, ...]
    family: Family
    basis: Basis | None
    answers: str = ""  # the dice and replies that may follow the arguments
    aliases: tuple[str, ...] = ()
    implied_by: Callable[[str], object] | None = None  # an answer that needs no verb before it
    on: tuple[str, ...] = ()  # kinds of thing that offer it, besides those that fill its slots
    rarely: tuple[str, ...] = ()  # optional slots that a menu does not stop to ask for
    moves: bool = False  # a click on its thing and then on a place plays it
    clarify: Clarify | None = None
    seldom: bool = False  # a thing's menu has it one step further in
    is_loose: bool = False  # almost any words fit it, so table talk has first claim on them
    reach: Reach | None = None  # of a verb that moves
    beyond: str = ""  # the id of the verb that a click out of reach plays
    foresees: Foresees | None = None  # what a move would come to
    is_direct: bool = False  # a click on its piece and then on its object plays it
    gives_orders: bool = False  # and not a sheet. The log keeps those, so they stand through a mend

    @property
    def word(self) -> str:
        return self.name.partition(" ")[0]

    @property
    def corrects(self) -> bool:
        """Whether it changes the record rather than plays, so may follow the end."""
        return self.family != "play"

    @property
    def synopsis(self) -> str:
        last = self.slots[-1].arg if self.slots else None
        if self.answers and last and last.rest:  # dice go before text
            head, _, text = self.usage.rpartition(" ")
            return f"{head} {self.answers} {text}"
        return f"{self.usage} {self.answers}".strip()

    def said(self, given: Args) -> str:
        """For a button or a preview. A slot that is given no words is told as still to be said."""
        words = {
            slot.name: ", ".join(map(slot.arg.called, given[slot.name])) if slot.arg else ""
            for slot in self.slots
            if slot.name in given
        }
        return capitalised(filled(self.does, words))

    def values(self, given: Args) -> list[Any]:
        """What `run` is passed: one value for each argument and optional keyword."""
        return [slot.value(given.get(slot.name)) for slot in self.slots if _is_passed(slot)]

    def words(self, given: Args) -> Iterator[str]:
        """Its arguments as they are typed, less any text that takes the rest of the line."""
        keywords = {slot.keyword for slot in self.slots}
        for slot in self.slots:
            if slot.keyword and (slot.name in given or not slot.optional):
                yield slot.keyword
            if slot.arg and not slot.arg.rest:
                for word in given.get(slot.name, ()):
                    if self.is_loose:  # or it might be taken for table talk
                        yield f'"{word}"'
                    elif not slot.arg.naming:
                        yield word
                    else:  # a figure called Hose is not the hose
                        yield f'"{word}"' if word.casefold() in keywords else quote(word)

    def text(self, given: Args) -> list[str]:
        return [given[s.name][0] for s in self.slots if s.name in given and s.arg and s.arg.rest]


class Verbs:
    """A family of verbs, and the kinds of argument that their usages name in capitals.

    `leading` is how many parameters each function takes before its verb's arguments.
    """

    def __init__(self, basis: Basis | None = None, *, leading: int = 2, **kinds: Arg) -> None:
        self._basis = basis
        self._leading = leading
        self._kinds: Mapping[str, Arg] = args.COMMON | kinds
        self._verbs: dict[str, Verb] = {}

    def __iter__(self) -> Iterator[Verb]:
        return iter(self._verbs.values())

    def get(self, id: str) -> Verb | None:
        return self._verbs.get(id)

    def add(
        self,
        usage: str,
        help: str,
        *,
        does: str = "",
        id: str = "",
        family: Family = "play",
        basis: Basis | None = None,
        answers: str = "",
        aliases: tuple[str, ...] = (),
        implied_by: Callable[[str], object] | None = None,
        on: tuple[str, ...] = (),
        rarely: tuple[str, ...] = (),
        moves: bool = False,
        clarify: Clarify | None = None,
        seldom: bool = False,
        is_loose: bool = False,
        reach: Reach | None = None,
        beyond: str = "",
        is_direct: bool = False,
        gives_orders: bool = False,
        **kinds: Arg,
    ) -> Callable[[Run], Run]:
        """Declare a verb. Unless it is given one, its id is the keywords that it needs."""
        known = {**self._kinds, **kinds}
        parts = [_slot(part, known) for part in re.findall(r"\[.*?\]|\S+", usage)]
        name = [slot.keyword for slot in takewhile(lambda slot: not _is_passed(slot), parts)]
        keywords = " ".join(slot.keyword for slot in parts if not _is_passed(slot))

        def declare(run: Run) -> Run:
            verb = Verb(
                id or keywords,
                usage,
                help,
                does or help,
                run,
                " ".join(name),
                tuple(parts[len(name) :]),
                family,
                basis or self._basis,
                answers,
                aliases,
                implied_by,
                on,
                rarely,
                moves,
                clarify,
                seldom,
                is_loose,
                reach,
                beyond,
                None,
                is_direct,
                gives_orders,
            )
            if fault := self._fault_in(verb):
                raise BadDeclaration(f"“{usage}”: {fault}.")
            self._verbs[verb.id] = verb
            return run

        return declare

    def replace(self, verb: Verb) -> None:
        """For a part of a rule set that builds on a verb of another."""
        self._verbs[verb.id] = verb

    def correction(self, usage: str, help: str, **more: Any) -> Callable[[Run], Run]:
        """Declare a verb that corrects the record. The engine reports what it has changed."""
        return self.add(usage, help, family="correction", basis=Basis.RULING, **more)

    def add_setters(self, *, on: tuple[str, ...] = (), **helps: str) -> None:
        """Declare `set FIELD COUNT` for plain counts on the sheet."""
        for field, help in helps.items():
            usage, does = f"set {field.replace('_', '-')} COUNT", help + "[: {COUNT}]"
            self.correction(usage, help, does=does, on=on)(_setter(field))

    def add_rules(self, rules: type) -> None:
        """Declare `rule NAME VALUE` for each field of a sheet's `rules`."""
        for field in attrs.fields(rules):
            usage = f"rule {field.name.replace('_', '-')} {field.metadata['values']}"
            help, more = field.metadata["help"], field.metadata["more"]
            does = f"{help}[: {{{field.metadata['values']}}}]"
            declare = self.add(usage, help, does=does, family="variant", basis=Basis.RULING, **more)
            declare(_rule_setter(field.name))

    def _fault_in(self, verb: Verb) -> str | None:
        names = [slot.name for slot in verb.slots]
        code, takes = verb.run.__code__, self._leading + sum(map(_is_passed, verb.slots))
        if not verb.name:
            return "it must start with a keyword"
        if verb.id in self._verbs:
            return f"another verb has the id “{verb.id}”, so give this one its own"
        if unknown := [slot.name for slot in verb.slots if not slot.arg and slot.name.isupper()]:
            return f"{unknown[0]} is no kind of argument"
        if len(set(names)) < len(names):
            return "two of its slots have one name"
        if any(slot.repeats or (slot.arg and slot.arg.rest) for slot in verb.slots[:-1]):
            return "only its last slot can take the rest of the line"
        if not set(verb.rarely) <= {slot.name for slot in verb.slots if slot.optional}:
            return "only an optional slot can be rare"
        if code.co_argcount != takes and not code.co_flags & CO_VARARGS:
            return f"{verb.run.__name__} should take {takes} parameters"
        return None


def variant(default: Any, values: str, help: str, **more: Any) -> Any:
    """A field of a rule set's `Rules`: a variant or a reading that the players can change."""
    return attrs.field(default=default, metadata={"values": values, "help": help, "more": more})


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


def _is_passed(slot: Slot) -> bool:
    return bool(slot.arg) or slot.optional


def _slot(part: str, kinds: Mapping[str, Arg]) -> Slot:
    optional = part.startswith("[")
    *keyword, last = part.strip("[]").split()
    name = last.removesuffix("...")
    if name in kinds or "|" in name:
        arg = kinds.get(name) or args.choice(*name.split("|"))
        return Slot("".join(keyword), name, arg, optional, repeats=name != last)
    return Slot(name, name, None, optional)


def _setter(field: str) -> Callable[..., Any]:
    return lambda sheet, _table, value: attrs.evolve(sheet, **{field: value})


def _rule_setter(field: str) -> Callable[..., Any]:
    return lambda sheet, _table, value: attrs.evolve(
        sheet, rules=attrs.evolve(sheet.rules, **{field: value})
    )
