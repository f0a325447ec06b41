"""What the population costs the players' characters: care in shooting, and support tokens."""

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.leading import how_many, whether
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, look_up, nearest, quote, some, spaced
from civtui.rules.civpop.grouping import DIFFICULTY, Dice, best_groups, without
from civtui.rules.civpop.sheet import Character, Crossfire, Sheet
from civtui.rules.civpop.tolls import side_called
from civtui.rules.civpop.verbs import (
    ANY_CHARACTER,
    DISCIPLINE,
    NEW_CHARACTER,
    OWN_SIDE,
    TESTER,
    VERBS,
    is_reserved,
)


@VERBS.add(
    "crossfire DICE [nonlethal]",
    "The test to shoot past civilians, with a d12 for each point of Discipline",
    does="a [{nonlethal:nonlethal} ]crossfire test[ on {DICE}d12]",
    answers="[d12... or =pass|=fail]",
    aliases=("cf",),
    on=("DECK",),
    rarely=("nonlethal",),
)
def crossfire(sheet: Sheet, table: Table, dice: int, nonlethal: str | None) -> Sheet:
    test = Crossfire(dice, _test(sheet, table, dice), may_reroll=bool(nonlethal))
    if nonlethal:
        table.ask_next(whether("It is non-lethal. Reroll, and keep the new result?", "reroll"))
    return evolve(sheet, crossfire=test)


@VERBS.add(
    "crossfire NAME [nonlethal]",
    "The same, for a character whose Discipline is known",
    does="{NAME:a character}'s [{nonlethal:nonlethal} ]crossfire test",
    id="crossfire by",
    answers="[d12... or =pass|=fail]",
    aliases=("cf",),
    rarely=("nonlethal",),
    NAME=TESTER,
)
def crossfire_by(sheet: Sheet, table: Table, name: str, nonlethal: str | None) -> Sheet:
    character = _character(sheet, name)
    if not character.discipline:
        raise Refused(
            f"I do not know {character.name}'s Discipline.",
            f"Type: character {quote(character.name)} SIDE DISCIPLINE",
        )
    return crossfire(sheet, table, character.discipline, nonlethal)


@VERBS.add(
    "character NAME SIDE DISCIPLINE",
    "Name a character, whose tests and casualties can then go by name",
    does="add a character[: {NAME}][, of {SIDE}][, with Discipline {DISCIPLINE}]",
    basis=Basis.RULING,
    on=("SUPPORT",),
    NAME=NEW_CHARACTER,
    SIDE=OWN_SIDE,
    DISCIPLINE=DISCIPLINE,
)
def character(sheet: Sheet, table: Table, name: str, side_name: str, discipline: int) -> Sheet:
    side, known = side_called(sheet, table, side_name), look_up(name, sheet.characters)
    if not known and (is_reserved(name) or fold(name) in {**sheet.named, **sheet.sides}):
        raise Refused(f"“{name}” means something else already.", "Give the character another name.")
    character = evolve(known or Character(name), side=side.name, discipline=discipline)
    table.order(f"{character.name} is with {side.name}, and has Discipline {discipline}.")
    if character.support is None:
        question = f"How many support tokens has {character.name}?"
        table.ask_next(how_many(question, f"support {quote(character.name)}", range(7)))
    return sheet.with_side(side).with_character(character)


@VERBS.add(
    "reroll",
    "Roll a non-lethal test again, once",
    does="reroll the crossfire test",
    answers="[d12... or =pass|=fail]",
    on=("DECK",),
)
def reroll(sheet: Sheet, table: Table) -> Sheet:
    test = sheet.crossfire
    if not (test and test.may_reroll):
        table.forbid("Only a non-lethal crossfire test is rolled again: once, and straight away.")
    if not test:
        raise Refused("No test has been rolled yet.", "Type: crossfire 3 nonlethal")
    return evolve(sheet, crossfire=Crossfire(test.dice, _test(sheet, table, test.dice)))


@VERBS.add(
    "trade NAME",
    "A trader costs a character a support token",
    does="{NAME:someone} loses a token to a trader",
)
def trade(sheet: Sheet, table: Table, name: str) -> Sheet:
    character = _character(sheet, name)
    if not character.support:
        table.order(f"A trader distracts {character.name}, who has no support token to lose.")
        return sheet
    left = character.support - 1
    table.order(f"{character.name} loses a support token to a trader, leaving {left or 'none'}.")
    return _with_support(sheet, character, left, in_play=True)


@VERBS.add(
    "spend NAME [N]",
    "A character spends support tokens",
    does="{NAME:someone} spends support[: {N:several}]",
    basis=Basis.PARENT,
    rarely=("N",),
)
def spend(sheet: Sheet, table: Table, name: str, count: int | None) -> Sheet:
    character, count = _character(sheet, name), count or 1
    if count > (tokens := character.support or 0):
        raise Refused(
            f"{character.name} has {some(tokens, 'support token')}, not {count}.",
            f"If the table has more: support {quote(character.name)} {count}",
        )
    left = tokens - count
    table.order(
        f"{character.name} spends {some(count, 'support token')}, leaving {left or 'none'}."
    )
    return _with_support(sheet, character, left, in_play=True)


@VERBS.add(
    "support NAME COUNT",
    "Keep count of a character's support tokens",
    does="count {NAME:someone}'s support tokens[: {COUNT}]",
    basis=Basis.RULING,
    NAME=ANY_CHARACTER,
)
def support(sheet: Sheet, table: Table, name: str, tokens: int) -> Sheet:
    character = look_up(name, sheet.characters) or Character(name, tokens)
    table.order(f"{character.name} has {some(tokens, 'support token')}.")
    return _with_support(sheet, character, tokens, sheet.under_way)


@VERBS.correction(
    "set support NAME COUNT",
    "Correct a character's support tokens",
    does="{NAME:someone}'s support tokens[: {COUNT}]",
    NAME=ANY_CHARACTER,
)
def set_support(sheet: Sheet, _: Table, name: str, tokens: int) -> Sheet:
    character = look_up(name, sheet.characters) or Character(name, tokens)
    return _with_support(sheet, character, tokens, sheet.under_way)


@VERBS.correction("set character NAME off", "Remove a character", does="remove {NAME:a character}")
def set_character_off(sheet: Sheet, _: Table, name: str) -> Sheet:
    gone = fold(_character(sheet, name).name)
    return evolve(sheet, characters={k: c for k, c in sheet.characters.items() if k != gone})


@VERBS.correction(
    "set crossfire COUNT",
    "Correct the last test's successes",
    does="the last test's successes[: {COUNT}]",
    on=("DECK",),
)
def set_crossfire(sheet: Sheet, _: Table, successes: int) -> Sheet:
    if not sheet.crossfire:
        raise Refused("No test has been rolled yet.", "Type: crossfire 3")
    return evolve(sheet, crossfire=evolve(sheet.crossfire, successes=successes))


def counted_successes(successes: int) -> str:
    return some(successes, "success", "successes")


def _character(sheet: Sheet, name: str) -> Character:
    if character := look_up(name, sheet.characters):
        return character
    close = nearest(name, (each.name for each in sheet.characters.values()))
    raise Refused(f"Nobody is called “{name}”.{close}", f"To add them: support {quote(name)} 2")


def _with_support(sheet: Sheet, character: Character, tokens: int, in_play: bool) -> Sheet:
    at_start = character.starting_support if in_play else None
    return sheet.with_character(evolve(character, support=tokens, at_start=at_start))


def _test(sheet: Sheet, table: Table, size: int) -> int:
    """Its successes."""
    needs = int(sheet.rules.crossfire_needs)
    successes = table.outcome("test", {"=pass": needs, "=fail": 0})
    if successes is None:
        groups = "A group of dice" if needs == 1 else f"Each of {needs} groups"
        prompt = f"Is there a clear shot? {groups} must total {DIFFICULTY} or more."
        dice = table.dice("test", prompt, size, 12, worth=lambda hand: len(best_groups(hand)))
        successes = len(best_groups(dice))
        table.say(_working(dice), Basis.PARENT)
    count, passed = counted_successes(successes), successes >= needs
    if passed:
        table.order(f"The crossfire test is passed, with {count}.")
        table.order("Shoot as a bonus action.")
        table.highlight(successes, "success" if successes == 1 else "successes")
    else:
        short = f"{count} of the {needs} needed" if successes else "no success"
        table.order(f"The crossfire test is failed, with {short}.")
        table.order('No shot may pass within 1" of a civilian, or 2" if alert.')
    table.say(f"It takes {counted_successes(needs)}.", Basis.READING)
    table.gist(f"{'pass' if passed else 'fail'}, {count}", successes)
    return successes


def _working(dice: Dice) -> str:
    groups = best_groups(dice)
    if not groups:
        return f"Rolled {spaced(dice)}: {sum(dice)} in all, and a success takes {DIFFICULTY}."
    sums = ", ".join(f"{'+'.join(map(str, group))}={sum(group)}" for group in groups)
    if spare := without(dice, (die for group in groups for die in group)):
        return f"Best grouping: {sums}. Left over: {spaced(spare)}."
    return f"Best grouping: {sums}."
