"""A line that is nearly a short form: it has filler in it, or a slip."""

from collections.abc import Iterator
from functools import cache
from itertools import islice, product

from civtui.core.game import Game
from civtui.core.words import split
from civtui.language.parser import Language, Names
from civtui.talk import english
from civtui.talk.hearing import Hearing, Sentence
from civtui.talk.matching import Matched
from civtui.talk.rehearsal import Meaning
from civtui.talk.spelling import misspelt

RESPELLINGS = 12  # that are tried
LONGEST = 12  # words


def near_short_forms(hearing: Hearing, sentence: Sentence, so_far: Meaning) -> Iterator[Matched]:
    words = _without_filler(sentence)
    if not 0 < len(words) <= LONGEST or all(e.word in english.FILLER for e in sentence.tokens):
        return
    known = _keywords(hearing.language, so_far.game.in_play)
    spellings = [
        [word] if word.casefold() in known else [word, *sorted(misspelt(word.casefold(), known))]
        for word in words
    ]
    # After the verb, filler may take back what went before: "spill 2, er, 3".
    is_in_doubt = sentence.tokens[-1].is_doubtful or any(
        token.follows_filler for token in sentence.tokens[2:]
    )
    for respelt in islice(product(*spellings), RESPELLINGS):
        meaning = hearing.rehearsed(" ".join(respelt) + sentence.ruling, so_far)
        if meaning.stands or (meaning.commands and not meaning.is_wordy):
            is_sure = list(respelt) == words and not is_in_doubt
            is_loose = _takes_any_word(hearing, meaning, so_far.game)
            yield Matched(meaning, is_sure and meaning.stands and not is_loose, is_loose)


@cache
def _keywords(language: Language, in_play: Names) -> frozenset[str]:
    usages = (verb.usage for verb, _ in language.verbs(in_play))
    return frozenset(" ".join(usages).replace("|", " ").split())


def _without_filler(sentence: Sentence) -> list[str]:
    kept = {token.start for token in sentence.tokens}
    line = sentence.line.lstrip("/").rjust(len(sentence.line))  # as a chat app's commands begin
    return [
        f'"{word.text}"' if word.quoted else word.text
        for word in split(line)
        if word.key.strip(".!") not in english.FILLER or word.start in kept
    ]


def _takes_any_word(hearing: Hearing, meaning: Meaning, game: Game) -> bool:
    """Whether a word of it is taken for a new name or for text, as any word at all could be."""
    for command in meaning.commands:
        sheet = game.sheets.get(command.ruleset or "")
        for slot in hearing.language.verb(command).slots:
            if (arg := slot.arg) and (arg.naming or arg.rest):
                for word in command.args.get(slot.name, ()):
                    if not (word.isdecimal() or (arg.finds and arg.finds(sheet, word))):
                        return True
    return False
