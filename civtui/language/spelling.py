"""From a command back to its short form: the exact line that means it."""

from collections.abc import Iterable, Iterator

from civtui.core.verbs import Args, Verb
from civtui.core.words import quote, split
from civtui.language.slots import END_OF_ARGUMENTS, Fitting


def spell(verb: Verb, args: Args, answers: Iterable[str] = (), ruling: bool = False) -> str:
    words, answers = list(_arguments(verb, args)), list(answers)
    if answers and not _stay_answers(verb, words, answers):
        words.append(END_OF_ARGUMENTS)
    text = [args[s.name][0] for s in verb.slots if s.name in args and s.arg and s.arg.rest]
    line = " ".join([verb.name, *words, *answers, *text])
    return f"{line} !" if ruling else line


def _arguments(verb: Verb, args: Args) -> Iterator[str]:
    keywords = {slot.keyword for slot in verb.slots}
    for slot in verb.slots:
        if slot.keyword and (slot.name in args or not slot.optional):
            yield slot.keyword
        if slot.arg and not slot.arg.rest:
            for word in args.get(slot.name, ()):
                if not slot.arg.naming:
                    yield word
                else:  # a figure called Hose is not the hose
                    yield f'"{word}"' if word.casefold() in keywords else quote(word)


def _stay_answers(verb: Verb, words: list[str], answers: list[str]) -> bool:
    """Or would the first fill an argument that was left out?"""
    line = " ".join([*words, answers[0]])
    fitting = Fitting(verb, line, split(line))
    return bool(fitting.left) and not fitting.fault
