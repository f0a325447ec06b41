"""Plausible lines for any game, made up from the verbs' own declarations."""

from civtui.core.words import quote
from civtui.rules import RULESETS

WORDS = ("1", "2", "3", "1", "2", "4", "12", "Ann", "1412", "c3", "2u", "g1", '"Old Mill"', "2d6")
REPLIES = ("r", "r", "r", "y", "y", "n", "0", "1", "2", "4", "6", "qd", "cancel")


def random_line(random, session):
    if session.pending:
        return random.choice((*REPLIES, *session.pending.question.options[:2]))
    game = session.game
    owned = session.language.verbs(game.in_play)
    playing = [o for o in owned if o.ruleset and not o.verb.corrects]
    others = [o for o in owned if o.verb.corrects or o.verb.name in ("next", "roll", "note")]
    roll = random.random()
    if roll < 0.1:
        return random.choice(("next",) * 12 + ("end", "dice mine", "dice app"))
    verb, ruleset = random.choice(playing if roll < 0.85 else [o for o in others if o.verb.slots])
    words = [*filter(None, [ruleset]), verb.name]
    for slot in verb.slots:
        if not slot.optional or random.random() < 0.4:
            known = list(slot.arg.suggest(game.sheets.get(ruleset, RULESETS))) if slot.arg else []
            value = random.choice(known) if known else random.choice(WORDS)
            value = quote(value) if known and slot.arg.naming else value
            words += filter(None, (slot.keyword, slot.arg and value))
    if verb.answers and random.random() < 0.3:
        words.append(random.choice("123456"))
    return " ".join(words) + " !" * (random.random() < 0.15)


def play_randomly(random, player, lines):
    """Yields after each line. No line may fail, and one that is not ok may change nothing."""
    for _ in range(lines):
        before, line = player.session.game, random_line(random, player.session)
        if player(line) != "ok":
            assert player.session.game == before, line
        yield line


def settled(random, player, lines):
    """The player after that many random lines, with no question left open."""
    list(play_randomly(random, player, lines))
    return player.ok("cancel")


def random_mend(random, player):
    """Try a mend, answering whatever it asks. Whether it was made."""
    number = random.choice(player.session.log).number
    line = random_line(random, player.session)
    mend = random.choice((f"strike {number}", f"amend {number} {line}", f"insert {number} {line}"))
    status = player(mend)
    for _ in range(60):
        if player.session.pending:
            options = player.session.pending.question.options
            status = player("y" if "y" in options else random.choice(("r", *options[:2])))
    made = status == "ok"
    player.ok("cancel")
    return made
