"""Reading a whole line. What is certain is given back to be played; the rest is offered."""

from collections.abc import Sequence
from itertools import pairwise

from civtui.core.errors import Choice, Refused, SharedVerb, Unclear
from civtui.core.game import Game
from civtui.core.words import split_at_semicolons
from civtui.talk.hearing import Hearing, Sentence
from civtui.talk.matching import Matched, Matcher
from civtui.talk.questions import ASK, is_a_question
from civtui.talk.refusing import UNSURE, refusal
from civtui.talk.rehearsal import Meaning
from civtui.talk.short_forms import near_short_forms
from civtui.talk.spelling import rejoined

MOST_PARTS = 40  # between semicolons
LONGEST_SENTENCE = 80  # words and numbers
RULING = " !"


def read(hearing: Hearing, line: str, game: Game) -> Meaning:
    """In its short form if that plays. What comes back may be against the rules."""
    so_far, parts = Meaning(game), split_at_semicolons(line)
    if not 0 < len(parts) <= MOST_PARTS:
        raise Refused(f"A line holds 1 to {MOST_PARTS} things, with ; between them.")
    exact = hearing.rehearsed(line, so_far) if parts[1:] else None
    if exact and exact.stands and not hearing.is_loose(exact):
        return exact
    if parts[1:]:
        parts = _sentences(hearing, line, parts, game)
    if not parts[1:]:
        return _read_sentence(hearing, parts[0], so_far)
    for index, part in enumerate(parts):
        try:
            so_far = so_far.then(_read_sentence(hearing, part, so_far))
        except Refused as why:
            raise _as_a_whole(hearing, why, so_far, part, parts[index + 1 :]) from None
    for command in so_far.commands:
        if not hearing.engine.makes_entry(command):
            raise Refused(f"{command.verb} goes on a line of its own. Nothing was played.")
    if so_far.line != "; ".join(parts):
        _doubt_an_echo(hearing, so_far)
    return so_far


def _doubt_an_echo(hearing: Hearing, meaning: Meaning) -> None:
    """In table talk, a later part may only say the first again, or what came of it."""
    first = meaning.commands[0].line
    if meaning.says_it_twice:
        raise Unclear(UNSURE, (Choice(first, "Just once"),))
    pairs = (pair for pair in pairwise(meaning.commands) if pair[0].ruleset == pair[1].ruleset)
    if not all(hearing.is_news(*pair) for pair in pairs):
        raise Unclear(UNSURE, (Choice(meaning.line, meaning.does), Choice(first, "Just the first")))


def _sentences(hearing: Hearing, line: str, parts: Sequence[str], game: Game) -> list[str]:
    """A note runs to the end of the line."""
    sentences: list[str] = []
    for part in parts:
        line = line[line.index(part) :]
        if hearing.takes_text(part, game):
            return [*sentences, line]
        if sentences and _goes_on(hearing, sentences[-1], part, game):
            sentences[-1] += f", {part}"
        else:
            sentences.append(part)
        line = line[len(part) :]
    return sentences


def _goes_on(hearing: Hearing, sentence: str, part: str, game: Game) -> bool:
    """Whether a part is only dice, or one template takes it together with the sentence before."""
    if hearing.is_only_dice(part):
        return True
    both = f"{sentence}, {part}"
    tokens = hearing.tidy(both, game)
    if len(tokens) > LONGEST_SENTENCE or hearing.rehearsed(part, Meaning(game)).stands:
        return False
    found = Matcher(hearing, Sentence(both, tokens, "")).matches(tokens, Meaning(game))
    return any(each.is_sure and len(each.meaning.commands) == 1 for each in found)


def _read_sentence(hearing: Hearing, text: str, so_far: Meaning) -> Meaning:
    exact = hearing.rehearsed(text, so_far)
    if exact.stands and not hearing.may_be_talk(exact, text):
        return exact
    if isinstance(exact.fault, SharedVerb):
        raise exact.fault
    line = text.removesuffix(RULING)
    sentence = Sentence(line, hearing.tidy(line, so_far.game), text[len(line) :])
    if len(sentence.tokens) > LONGEST_SENTENCE and not hearing.takes_text(line, so_far.game):
        raise Refused("That is too much table talk for one line.", "Say it in several.")
    found = Matcher(hearing, sentence).matches(sentence.tokens, so_far)
    if not exact.stands:
        found += near_short_forms(hearing, sentence, so_far)
    if any(each.is_sure and hearing.drops_a_word(sentence, each.meaning) for each in found):
        found = [each._replace(is_sure=False) for each in found]
    if sure := _the_one_meaning(found, hearing.focus(so_far)[:1], so_far.game):
        return sure
    if exact.stands and not found and hearing.names_a_thing(exact, so_far.game):
        return exact
    if is_a_question(sentence.tokens):
        return hearing.rehearsed(f"{ASK} {line}", so_far)
    if (tokens := rejoined(sentence.tokens, hearing.words(so_far.game))) != sentence.tokens:
        sentence = sentence._replace(tokens=tokens)
        matches = Matcher(hearing, sentence).matches(tokens, so_far)
        found = [each._replace(is_sure=False) for each in matches] + found
    raise refusal(hearing, sentence, so_far, exact, found)


def _the_one_meaning(
    found: Sequence[Matched], focus: Sequence[str], before: Game
) -> Meaning | None:
    """If it is sure, and rehearsal leaves no other. The rule set in focus has first claim."""
    sure = [each.meaning for each in found if each.stands]
    if any(each.commands[0].ruleset in focus for each in sure):
        sure = [each for each in sure if each.commands[0].ruleset in (None, *focus)]
    return sure[0] if sure and all(sure[0].is_same(other, before) for other in sure) else None


def _as_a_whole(
    hearing: Hearing, why: Refused, so_far: Meaning, part: str, later: Sequence[str]
) -> Refused:
    """The refusal of a part, as that of the whole line."""
    cause = f"“{part[:60]}”: {why.cause} Nothing on the line was played."
    choices = []
    for choice in why.choices if isinstance(why, Unclear) else ():
        whole = so_far
        try:
            for each in (*split_at_semicolons(choice.line), *later):
                whole = whole.then(_read_sentence(hearing, each, whole))
        except Refused:
            continue
        if not whole.fault and hearing.makes_entries(whole):
            choices.append(choice._replace(line=whole.line, does=whole.does))
    return Unclear(cause, tuple(choices)) if choices else Refused(cause, why.advice)
