"""Call-outs that were rolled before format 5, by a generator that is gone.

A mend or a script must give the same building, so such an entry is read as the set-up that it made.
Like any entry it is read only when it is needed, and opening a game still runs no rule.
"""

from functools import partial

from attrs import evolve

from civtui.core import engine
from civtui.core.attempt import Attempt
from civtui.core.game import Action, Entry, Game
from civtui.language.parser import Language
from civtui.rules import RULESETS
from civtui.storage.converter import CONVERTER
from civtui.storage.diff import Plain, apply
from civtui.storage.history import History, Stored
from civtui.storage.records import decode

VERB = "callout"  # today's has another id
_MARK = f'"verb":"{VERB}"'.encode()
_IN_PLAY = ("dispatch",)


class OldCallOuts:
    """Adds records to a history."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._made: dict[str, Plain] = {}  # the state that each roll led to

    def add(self, record: Plain, line: bytes) -> None:
        entry: Stored = line
        if _MARK in line and record["kind"] == "entry":
            entry = self._migrated(record, decode(line)["entry"])
        elif _MARK in line and record["kind"] == "mend":
            mend = record["mend"]
            mend["inserted"] = mend["inserted"] and self._migrated(record, mend["inserted"])
            mend["revised"] = {n: self._migrated(record, e) for n, e in mend["revised"].items()}
        self._history.add(record, entry)

    def _migrated(self, record: Plain, entry: Plain) -> Stored:
        rolls = [each for each in entry["actions"] if each["command"]["verb"] == VERB]
        if not rolls or entry.get("struck"):
            return entry
        roll = repr((rolls[-1]["command"].get("args"), rolls[-1].get("answers", {}).get("code")))
        # After a mend the sheet shows later entries too, so it serves only for a roll that is new.
        if record["kind"] == "entry" or roll not in self._made:
            self._made[roll] = apply(self._history.state, record["change"])[0]
        return partial(_as_its_set_up, entry, self._made[roll])


def _as_its_set_up(plain: Plain, state: Plain) -> Plain:
    entry, sheet = (
        CONVERTER.structure(plain, Entry),
        CONVERTER.structure(state, Game).sheets["dispatch"],
    )
    lines = ["set bare", "rule walls stop", *RULESETS["dispatch"].set_up(sheet)]
    language = Language(RULESETS, engine.VERBS)
    commands = [language.parse(line, _IN_PLAY) for line in ("use dispatch", *lines)]
    _, played = Attempt(engine.Engine(RULESETS), 0, "", None).play(Game(), commands, 1)
    actions: list[Action] = []
    for action in entry.actions:
        actions += played.actions[1:] if action.command.verb == VERB else (action,)
    migrated: Plain = CONVERTER.unstructure(
        evolve(entry, actions=tuple(actions), was=entry.was or entry.text)
    )
    return migrated
