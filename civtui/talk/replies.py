"""An answer to an open question, as it might be said: "I rolled a four", "yes please"."""

from civtui.core.answers import ROLL_THE_REST, Kind
from civtui.core.game import Asked
from civtui.core.vocabulary import Saying
from civtui.talk import english
from civtui.talk.lexicon import is_whole, listed
from civtui.talk.tokens import phrases, tokenize, with_number

LONGEST = 48  # tokens
_D6 = tuple("123456")
_LEAVING_IT = (
    "roll for me, you roll, roll it, roll the rest, app rolls, draw for me, you draw, auto"
)
_NONE = "none, neither, nobody, no one, nil, not one"
_YES_OR_NO = {
    "y": "yes, yeah, yep, ok, okay, sure, correct, confirm, do it, go ahead, it has, it did",
    "n": "no, nope, nah, it has not, it did not",
}


def read_reply(line: str, question: Asked, saying: Saying) -> list[str]:
    """Its exact words, or nothing unless every word is accounted for."""
    tokens = tokenize(line)
    meanings = {word: word for word in question.options if not word.isdecimal()}
    meanings |= {word: text for word, text in _YES_OR_NO.items() if word in question.options}
    if "0" in question.options and question.kind is Kind.REPLY:
        meanings["0"] = _NONE
    if question.kind is not Kind.REPLY:
        meanings |= {**saying.answers, ROLL_THE_REST: _LEAVING_IT}
    small_talk = listed(english.FILLER, english.DICE_TALK, english.SEPARATORS, saying.words)
    spans = [(start, end, "") for start, end in small_talk.spans(tokens[:LONGEST])]
    if question.kind is Kind.REPLY and "y" not in question.options:  # "six are safe"
        asked = {token.stem for token in tokenize(question.prompt) if token.is_word}
        asked -= {stem for phrase in phrases(english.DOUBTS) for stem in phrase[:1]}
        spans += ((i, i + 1, "") for i, token in enumerate(tokens) if token.stem in asked)
    for word, text in meanings.items():
        spans += ((start, end, word) for start, end in listed(text).spans(tokens[:LONGEST]))
    words, place = [], 0
    while place < len(tokens):
        token = tokens[place]
        here = [(end, word) for start, end, word in spans if start == place]
        if here:
            end, word = max(here)
            words += [with_number(word, tokens[place:end])] if word else []
        elif token.number and is_whole(tokens, place, end := place + 1):
            words += (
                token.number if question.options == _D6 and question.missing > 1 else [token.number]
            )
        elif token.is_weak or token.text == ",":
            end = place + 1
        else:
            return []
        place = end
    return list(dict.fromkeys(words)) if "y" in question.options else words
