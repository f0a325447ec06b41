"""The rule sets. Each is a package that names its `RULESET`, imported when a game first uses it."""

from functools import cache
from importlib import import_module
from typing import Any

from civtui.core.ruleset import RuleSet, RuleSets

BLURBS = {
    "refugees": "Trucks carry townspeople to a camp (Ogre)",
    "dispatch": "Firefighters against fire and smoke (Chain Reaction)",
    "civpop": "A population moved by cards (Horizon Wars: Zero Dark)",
    "innocents": "Getting civilians out of a raid (WarZone)",
    "evacuation": "Thirty stands flee the Martians (1909)",
}


@cache
def _load(name: str) -> RuleSet[Any]:
    ruleset: RuleSet[Any] = import_module(f"{__name__}.{name}").RULESET
    return ruleset


RULESETS = RuleSets(BLURBS, _load)
