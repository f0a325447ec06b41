"""The one converter between frozen values and plain data. It coerces nothing."""

from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from typing import Any, get_origin

from cattrs import Converter
from cattrs.cols import is_mapping
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from civtui.core.answers import Answer
from civtui.core.command import Command
from civtui.core.game import Action, Entry, Sheets
from civtui.core.leading import FollowUp
from civtui.core.report import Line, Report
from civtui.rules import RULESETS

CONVERTER = Converter(
    detailed_validation=False, forbid_extra_keys=True, unstruct_collection_overrides={tuple: list}
)
# The parts of an entry, whose defaults are left out. Never change one of those defaults.
_TERSE = (Entry, Action, Command, Answer, Report, Line, FollowUp)


def _exactly(value: object, kind: type) -> object:
    if type(value) is not kind:
        raise TypeError(f"{value!r} is not {kind.__name__}")
    return value


def _unstructure_terse(kind: Any) -> Callable[[Any], dict[str, Any]]:
    return make_dict_unstructure_fn(kind, CONVERTER, _cattrs_omit_if_default=True)


def _numbered(kind: Any) -> bool:
    return bool(get_origin(kind) and is_mapping(kind) and kind.__args__[0] is int)


def _structure_numbered(kind: Any) -> Callable[[Any, Any], dict[int, Any]]:
    """JSON's keys are always text."""
    inner = kind.__args__[1]
    hook = CONVERTER.get_structure_hook(inner)
    return lambda data, _: {int(key): hook(value, inner) for key, value in data.items()}


def _unstructure_numbered(kind: Any) -> Callable[[Any], dict[str, Any]]:
    hook = CONVERTER.get_unstructure_hook(kind.__args__[1])
    return lambda mapping: {str(key): hook(value) for key, value in mapping.items()}


class _StoredSheets(Mapping[str, Any]):
    """Each is built when first wanted, so a game opens without loading the rule sets out of view.

    A sheet is tagged by its rule set's name, which outlives any class name.
    """

    def __init__(self, plain: dict[str, Any], _: object) -> None:
        if unknown := plain.keys() - RULESETS.blurbs.keys():
            raise ValueError(f"there is no rule set {min(unknown)}")
        self._plain = plain
        self._built: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        if name not in self._built:
            built = CONVERTER.structure(self._plain[name], RULESETS[name].sheet)
            self._built.setdefault(name, built)
        return self._built[name]

    def __contains__(self, name: object) -> bool:
        return name in self._plain

    def __iter__(self) -> Iterator[str]:
        return iter(self._plain)

    def __len__(self) -> int:
        return len(self._plain)


def _unstructure_sheets(sheets: Sheets) -> dict[str, Any]:
    return {name: CONVERTER.unstructure(sheet) for name, sheet in sheets.items()}


for _kind in (int, str, bool):
    CONVERTER.register_structure_hook(_kind, _exactly)
CONVERTER.register_structure_hook(StrEnum, lambda value, kind: kind(value))  # not exactly a str
CONVERTER.register_unstructure_hook_factory(lambda kind: kind in _TERSE, _unstructure_terse)
CONVERTER.register_structure_hook_factory(_numbered, _structure_numbered)
CONVERTER.register_unstructure_hook_factory(_numbered, _unstructure_numbered)
CONVERTER.register_structure_hook(Sheets, _StoredSheets)
CONVERTER.register_unstructure_hook(Sheets, _unstructure_sheets)
# Formats 2 and 3 also marked a line's place in the game's story, which is now told from the sheets.
CONVERTER.register_structure_hook_factory(
    lambda kind: kind is Line,
    lambda kind: make_dict_structure_fn(kind, CONVERTER, _cattrs_forbid_extra_keys=False),
)
