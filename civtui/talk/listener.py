"""Every reading of one clause, by all the verbs in play, the likeliest first."""

import re
from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches
from functools import cache, partial
from itertools import islice, product

from civtui.core.game import Game
from civtui.core.verbs import Args
from civtui.core.vocabulary import Vocabulary
from civtui.core.words import unaccented
from civtui.language.parser import Language, Owned
from civtui.talk import english
from civtui.talk.clause import SECOND_BEST, Clause, Term
from civtui.talk.grammar import is_backwards, is_not_yet_done
from civtui.talk.lexicon import Spoken, spoken, words_of
from civtui.talk.readings import Item, Reading, readings
from civtui.talk.terms import cues, terms
from civtui.talk.tokens import Token, stem, tokenize
from civtui.talk.values import Values, names

LONGEST_CLAUSE = 48  # tokens
SHORTEST_SLIP = 3  # letters, in a word that may be a misspelling
MOST_SLIPS = 3  # in a clause
RESPELLINGS = 8
ALIKE = 0.74  # by difflib's measure: two letters of four may change places
_SHARED = (
    english.HEDGES,
    english.FILLER,
    english.DOUBTS,
    english.ADDING,
    english.CORRECTING,
    english.DICE_TALK,
)


class Lexicon:
    """The verbs of one rule set, or those of every game, as they are said."""

    def __init__(self, verbs: Sequence[Owned], vocabulary: Vocabulary) -> None:
        self.verbs = spoken(verbs, vocabulary)
        self.words = _words(*words_of(vocabulary, verbs))
        self.stems = {stem(word) for word in self.words}


class Listener:
    def __init__(
        self, language: Language, vocabulary_of: Callable[[str | None], Vocabulary]
    ) -> None:
        self._language, self._vocabulary_of = language, vocabulary_of
        self.lexicon = cache(self._lexicon)
        self._shared = {stem(word) for word in _words(*_SHARED, english.WEAK, english.SEPARATORS)}

    def readings(
        self, line: str, game: Game, in_play: Sequence[str], earlier: Args
    ) -> list[Reading]:
        found = self._readings(line, game, in_play, earlier)
        if all(each.passed_over for each in found):
            for respelt, sure in self._respellings(line, game, in_play):
                found += (
                    each._replace(cost=each.cost + SECOND_BEST, unsure=each.unsure or not sure)
                    for each in self._readings(respelt, game, in_play, earlier)
                )
        # To undo or quit on the strength of one word in a longer line would help nobody.
        apt = (each for each in found if each.spoken.makes_entry or not each.passed_over)
        return sorted(apt, key=lambda reading: reading.cost)

    def verbs_named(self, line: str, in_play: Sequence[str]) -> list[Owned]:
        """Those whose words are in the line, however little else fits."""
        clause = Clause(line, tokenize(line)[:LONGEST_CLAUSE])
        return [each.owned for each in self._verbs(in_play) if cues(each, clause)]

    def starts_text(self, line: str, in_play: Sequence[str]) -> bool:
        return any(self._texts(line, tokenize(line[:200]), in_play))

    def unknown(self, line: str, game: Game, in_play: Sequence[str]) -> list[Token]:
        tokens = (
            token
            for token in tokenize(line)
            if token.is_word and not (token.glued or token.is_manner or token.ordinal)
        )
        unknown = [token for token in tokens if not self._is_known(in_play, token)]
        named = {stem(word) for word in self._names(game, in_play)} if unknown else set()
        return [token for token in unknown if token.stem not in named]

    def spoken(self, owned: Owned) -> Spoken:
        return next(each for each in self.lexicon(owned.ruleset).verbs if each.owned == owned)

    def _readings(
        self, line: str, game: Game, in_play: Sequence[str], earlier: Args
    ) -> list[Reading]:
        tokens = tokenize(line)
        if texts := list(self._texts(line, tokens[:LONGEST_CLAUSE], in_play)):
            return texts
        if not 0 < len(tokens) <= LONGEST_CLAUSE:
            return []
        clause = Clause(line, tokens, game.turn)
        values = Values(
            line, tokens, partial(self._is_known, in_play), partial(self._is_slip, in_play)
        )
        doubted, uncued = _is_question(tokens), []
        words = [token.number or token.text.casefold() for token in tokens]
        found: list[Reading] = []

        def read(verb: Spoken, said: Sequence[Term]) -> Iterator[Reading]:
            sheet = game.sheets[verb.owned.ruleset] if verb.owned.ruleset else game
            every = terms(verb, clause, said, values, sheet)
            fits = not verb.saying.fits or verb.saying.fits(sheet, words)
            asks = doubted and not verb.saying.harmless
            in_doubt = asks or not fits or is_not_yet_done(verb, clause)
            in_doubt = in_doubt or is_backwards(verb, clause, every)
            known = partial(values.names, sheet=sheet)
            for reading in readings(verb, clause, every, known, earlier):
                cost = reading.cost + (0 if fits else SECOND_BEST)
                yield reading._replace(cost=cost, unsure=reading.unsure or in_doubt)

        for verb in self._verbs(in_play):
            if (said := cues(verb, clause)) or (verb.saying.bare and not verb.saying.harmless):
                found += read(verb, said)
            elif verb.saying.bare or (verb.owned.ruleset and not verb.verb.corrects):
                uncued.append(verb)
        if all(each.unsure for each in found) and len(tokens) < LONGEST_CLAUSE // 4:
            hopeful = [verb for verb in uncued if verb.saying.harmless or not found]
            found += [each for verb in hopeful for each in read(verb, ()) if not each.passed_over]
        return found

    def _texts(self, line: str, tokens: list[Token], in_play: Sequence[str]) -> Iterator[Reading]:
        """A verb such as `note`, said first, takes the rest of the line as it is."""
        for verb in self._verbs(in_play):
            spans = verb.cues.spans(tokens) if verb.saying.text else ()
            ends = [end for start, end in spans if start == 0]
            text = line[tokens[max(ends) - 1].end :].lstrip(" :,-") if ends else ""
            if text := text.rstrip(" ?") if verb.saying.harmless else text:
                yield Reading(0, verb, (Item({verb.verb.slots[-1].name: (text,)}, ()),), False)
                return

    def _respellings(
        self, line: str, game: Game, in_play: Sequence[str]
    ) -> Iterator[tuple[str, bool]]:
        """The line with its unknown words put right, and whether they were only abbreviated."""
        unknown = [t for t in self.unknown(line, game, in_play) if len(t.text) >= SHORTEST_SLIP]
        if not 0 < len(unknown) <= MOST_SLIPS:
            return
        words = sorted(self._names(game, in_play))
        words += (word for name in (*in_play, None) for word in self.lexicon(name).words)
        fixes = [_near(unaccented(token.text), words) or [token.text] for token in unknown]
        for chosen in islice(product(*fixes), RESPELLINGS):
            respelt, sure = line, len(line.split()) > 1
            for token, word in zip(unknown[::-1], chosen[::-1], strict=True):
                respelt = respelt[: token.start] + word + respelt[token.end :]
                sure = sure and (word == token.text or _abbreviates(token.text.casefold(), word))
            if respelt != line:
                yield respelt, sure

    def _names(self, game: Game, in_play: Sequence[str]) -> set[str]:
        places = {
            (id(place.slot.arg), id(place.value)): (place, game.sheets[name])
            for name in in_play
            for verb in self.lexicon(name).verbs
            for place in verb.places
        }
        return set(_words(*(said for each in places.values() for said in names(*each))))

    def _is_slip(self, in_play: Sequence[str], token: Token) -> bool:
        """Whether it is nearly a verb's own name."""
        verbs = [name.partition(" ")[0] for name in self._language.vocabulary(tuple(in_play))]
        return bool(_close(unaccented(token.text), verbs, 0.8))

    def _is_known(self, in_play: Sequence[str], token: Token) -> bool:
        lexicons = (self.lexicon(name) for name in (*in_play, None))
        return token.stem in self._shared or any(token.stem in each.stems for each in lexicons)

    def _verbs(self, in_play: Sequence[str]) -> Iterator[Spoken]:
        for name in (*in_play, None):
            yield from self.lexicon(name).verbs

    def _lexicon(self, ruleset: str | None) -> Lexicon:
        verbs = self._language.verbs((ruleset,) if ruleset else ())
        own = [each for each in verbs if each.ruleset == ruleset]
        return Lexicon(own, self._vocabulary_of(ruleset))


def _is_question(tokens: Sequence[Token]) -> bool:
    """A question mark that a roll follows, as in "hit? 2", is the notepad's."""
    marks = [index for index, token in enumerate(tokens) if token.text == "?"]
    unanswered = bool(marks) and not any(token.number for token in tokens[marks[-1] :])
    asks = [token.stem for token in tokens[:2]] in (["do", "i"], ["do", "we"], ["do", "you"])
    return unanswered or asks or tokens[0].text.casefold() in english.QUESTION_STARTS.split()


def _near(word: str, words: Sequence[str]) -> list[str]:
    found = sorted((each for each in words if _abbreviates(word, each)), key=len)
    found += _close(word, words, ALIKE)
    found += (each for each in words if each.startswith(word))
    return list({stem(each): each for each in found[::-1]}.values())[::-1][:4]


def _close(word: str, words: Sequence[str], cutoff: float) -> list[str]:
    """A slip seldom loses a word's first letter, or more than two of the others."""
    likely = [each for each in words if word[0] in each[:2] and abs(len(each) - len(word)) < 3]
    return get_close_matches(word, likely, n=6, cutoff=cutoff)


def _abbreviates(short: str, word: str) -> bool:
    """As "twn" does "town", and "rlsd" "released". With no vowel, it can be no other word."""
    if re.search("[aeiouy]", short[1:]) or short[0] != word[0]:
        return False
    bare = short[:-1] if short[-1] in "sd" and len(short) > SHORTEST_SLIP else short
    letters = iter(word)
    return len(word) <= 3 * len(bare) and all(letter in letters for letter in bare)


def _words(*texts: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"[^\W\d_]+", unaccented(" ".join(texts)))))
