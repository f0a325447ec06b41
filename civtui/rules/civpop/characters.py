"""What the population costs the players' characters: care in shooting, and support tokens."""

from attrs import evolve

from civtui.core.errors import Refused
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, nearest, quote, some, spaced
from civtui.rules.civpop.grouping import DIFFICULTY, best_groups, without
from civtui.rules.civpop.sheet import Character, Crossfire, Sheet
from civtui.rules.civpop.verbs import VERBS


@VERBS.add(
    "crossfire DICE [nonlethal]",
    "The test to shoot past civilians, with a d12 for each point of Discipline",
    answers="[d12... or =pass|=fail]",
    aliases=("cf",),
)
def crossfire(sheet: Sheet, table: Table, dice: int, nonlethal: str | None) -> Sheet:
    test = Crossfire(dice, _successes(sheet, table, dice), may_reroll=bool(nonlethal))
    if nonlethal:
        table.say("Non-lethal: you may type reroll, but the new result stands.")
    return evolve(sheet, crossfire=test)


@VERBS.add("reroll", "Roll a non-lethal test again, once", answers="[d12... or =pass|=fail]")
def reroll(sheet: Sheet, table: Table) -> Sheet:
    test = sheet.crossfire
    if not (test and test.may_reroll):
        table.forbid("Only a non-lethal crossfire test is rolled again: once, and straight away.")
    if not test:
        raise Refused("No test has been rolled yet. Type: crossfire 3 nonlethal")
    return evolve(sheet, crossfire=Crossfire(test.dice, _successes(sheet, table, test.dice)))


@VERBS.add("support NAME COUNT", "Keep count of a character's support tokens", basis=Basis.PARENT)
def support(sheet: Sheet, table: Table, name: str, tokens: int) -> Sheet:
    character = sheet.characters.get(fold(name), Character(name, tokens))
    table.order(f"{character.name} has {some(tokens, 'support token')}.")
    return _with_support(sheet, character, tokens)


@VERBS.add("trade NAME", "A trader costs a character a support token")
def trade(sheet: Sheet, table: Table, name: str) -> Sheet:
    if not (character := sheet.characters.get(fold(name))):
        close = nearest(name, (each.name for each in sheet.characters.values()))
        raise Refused(f"Nobody is called “{name}”.{close} To add them: support {quote(name)} 2")
    if not character.support:
        table.order(f"{character.name} has no support token to lose.")
        return sheet
    table.order(f"{character.name} LOSES A SUPPORT TOKEN, leaving {character.support - 1}.")
    return _with_support(sheet, character, character.support - 1)


@VERBS.correction("set support NAME COUNT", "Correct a character's support tokens")
def set_support(sheet: Sheet, _: Table, name: str, tokens: int) -> Sheet:
    return _with_support(sheet, sheet.characters.get(fold(name), Character(name, tokens)), tokens)


@VERBS.correction("set crossfire COUNT", "Correct the last test's successes")
def set_crossfire(sheet: Sheet, _: Table, successes: int) -> Sheet:
    if not sheet.crossfire:
        raise Refused("No test has been rolled yet. Type: crossfire 3")
    return evolve(sheet, crossfire=evolve(sheet.crossfire, successes=successes))


def _with_support(sheet: Sheet, character: Character, tokens: int) -> Sheet:
    changed = {fold(character.name): evolve(character, support=tokens)}
    return evolve(sheet, characters={**sheet.characters, **changed})


def _successes(sheet: Sheet, table: Table, size: int) -> int:
    needs = int(sheet.rules.crossfire_needs)
    successes = table.outcome("test", {"=pass": needs, "=fail": 0})
    if successes is None:
        dice = table.dice("test", "Test?", size, 12, worth=lambda hand: len(best_groups(hand)))
        groups = best_groups(dice)
        spare = without(dice, (die for group in groups for die in group))
        sums = [f"{'+'.join(map(str, group))}={sum(group)}" for group in groups]
        sums += [f"{spaced(spare)} short of {DIFFICULTY}"] * bool(spare)
        table.say(f"Best grouping: {', '.join(sums)}.", Basis.PARENT)
        successes = len(groups)
    count, passed = some(successes, "success", "successes"), successes >= needs
    if passed:
        table.order(f"CROSSFIRE TEST PASSED, {count}: SHOOT as a bonus action.")
    else:
        table.order(
            f'CROSSFIRE TEST FAILED, {count}: NO SHOT within 1" of a civilian, 2" if alert.'
        )
    table.rests_on(Basis.READING)
    table.gist(f"{'pass' if passed else 'fail'}, {count}")
    return successes
