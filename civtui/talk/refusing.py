"""What to say of a sentence that is not played, and which choices to give with that."""

from collections.abc import Sequence

from civtui.core.errors import Choice, Misanswered, NotUnderstood, Refused, Unclear, UnknownVerb
from civtui.core.game import Game
from civtui.language.spelling import spell
from civtui.talk.hearing import Hearing, Sentence
from civtui.talk.matching import Matched
from civtui.talk.ranking import Offer, offers
from civtui.talk.rehearsal import Meaning

MOST_CHOICES = 4
MOST_VALUES = 9  # that are offered when only one is in doubt
UNSURE = "I am not sure of that."


def refusal(
    hearing: Hearing, sentence: Sentence, so_far: Meaning, exact: Meaning, found: Sequence[Matched]
) -> Refused:
    """`exact` is the sentence taken as a short form, and `found` is what templates made of it."""
    if understood := _cannot_be_done(found):
        return understood
    found = sorted(found, key=lambda each: (not each.is_sure, each.meaning.is_short))
    playable = [each for each in found if not each.meaning.fault]
    slip = exact.fault if isinstance(exact.fault, Refused) else None
    is_a_bad_value = slip and not isinstance(slip, NotUnderstood) and not exact.is_wordy
    if slip and is_a_bad_value and not playable:
        return slip
    offered = [Offer(each.meaning) for each in playable if not each.is_loose]
    if not offered:
        offered = offers(hearing, sentence, so_far)
        offered += [Offer(_with_its_name_quoted(hearing, each.meaning)) for each in playable[:1]]
    if exact.stands:  # it is loose, and was passed over for what talk might make of it
        offered = [*offered[: MOST_CHOICES - 1], Offer(_with_its_name_quoted(hearing, exact))]
    if not offered:
        return _with_no_choice(slip, found, so_far.game)
    is_a_short_form = is_a_bad_value or (exact.commands and not exact.is_wordy)
    cause = slip.cause if slip and is_a_short_form else UNSURE
    return _with_choices(_distinct(offered, so_far.game), cause)


def _with_its_name_quoted(hearing: Hearing, exact: Meaning) -> Meaning:
    """If its verb is loose, or the choice would itself be taken for talk."""
    if not hearing.is_loose(exact):
        return exact
    command = exact.commands[0]
    line = spell(hearing.language.verb(command), command.args)
    return exact._replace(line=f"{command.named} {line}" if command.named else line)


def _with_no_choice(slip: Refused | None, found: Sequence[Matched], game: Game) -> Refused:
    """What was wrong with the likeliest way to take it."""
    if slip and not isinstance(slip, UnknownVerb) and not any(each.is_sure for each in found):
        return slip
    for meaning, *_ in found:
        if isinstance(why := meaning.fault, Refused):
            return Refused(f"As “{meaning.line}”, that will not do. {why.cause}", why.advice)
    if not game.sheets:
        return UnknownVerb("No rule set is in play yet.", "Type help to see them, then use one.")
    advice = "Click a thing for what it can do, or type help."
    return UnknownVerb("I cannot tell what happens there.", advice)


def _cannot_be_done(found: Sequence[Matched]) -> Refused | None:
    """Why not, if the rules refuse all that it surely means, and not just for its dice."""
    faults = [each.meaning.fault for each in found if each.is_sure]
    for fault in faults if all(faults) else ():
        if isinstance(fault, Refused) and not isinstance(fault, Misanswered):
            return fault
    return None


def _distinct(offered: Sequence[Offer], before: Game) -> list[Offer]:
    kept: list[Offer] = []
    for offer in offered:
        if not any(offer.meaning.is_same(each.meaning, before) for each in kept):
            kept.append(offer)
    return kept


def _with_choices(offered: Sequence[Offer], cause: str) -> Unclear:
    """If just one value is in doubt, that alone is asked for."""
    first = offered[0]
    verb = first.meaning.commands[0].verb
    by_value: dict[str, Choice] = {}
    for meaning, _, question, value in offered:
        if (question, meaning.commands[0].verb) == (first.question, verb):
            by_value.setdefault(value, Choice(meaning.line, meaning.does, value))
    if first.question and len(by_value) > 1:
        return Unclear(first.question, tuple(by_value.values())[:MOST_VALUES])
    choices = [Choice(each.meaning.line, each.meaning.does) for each in offered]
    return Unclear(cause, tuple(choices[:MOST_CHOICES]))
