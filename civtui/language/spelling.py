"""From a command back to its short form: the exact line that means it."""

from collections.abc import Iterable

from civtui.core.verbs import Args, Verb
from civtui.core.words import split
from civtui.language.slots import END_OF_ARGUMENTS, Fitting


def spell(verb: Verb, args: Args, answers: Iterable[str] = (), ruling: bool = False) -> str:
    words, answers = list(verb.words(args)), list(answers)
    if answers and not _stay_answers(verb, words, answers):
        words.append(END_OF_ARGUMENTS)
    line = " ".join([verb.name, *words, *answers, *verb.text(args)])
    return f"{line} !" if ruling else line


def _stay_answers(verb: Verb, words: list[str], answers: list[str]) -> bool:
    """Or would the first fill an argument that was left out?"""
    line = " ".join([*words, answers[0]])
    fitting = Fitting(verb, line, split(line))
    return bool(fitting.left) and not fitting.fault
