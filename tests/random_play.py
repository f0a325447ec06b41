"""Plausible lines for any game, made up from the verbs' own declarations."""

from civtui.core.words import quote

WORDS = ("1", "2", "3", "1", "2", "4", "12", "Ann", "1412", "c3", "2u", "g1", '"Old Mill"', "2d6")
REPLIES = ("r", "r", "r", "y", "y", "n", "0", "1", "2", "4", "6", "qd", "cancel")


def random_line(random, session):
    if session.pending:
        return random.choice(REPLIES)
    game, engine = session.game, session.engine
    owned = [o for owners in engine.language.vocabulary(game.in_play).values() for o in owners]
    playing = [o for o in owned if o.ruleset and not o.verb.corrects]
    others = [o for o in owned if o.verb.corrects or o.verb.name in ("next", "roll", "note")]
    roll = random.random()
    if roll < 0.1:
        return random.choice(("next",) * 12 + ("end", "dice mine", "dice app"))
    verb, ruleset = random.choice(playing if roll < 0.85 else [o for o in others if o.verb.slots])
    words = [*filter(None, [ruleset]), verb.name]
    for slot in verb.slots:
        if not slot.optional or random.random() < 0.4:
            known = list(slot.arg.suggest(game.sheets.get(ruleset))) if slot.arg else []
            value = quote(random.choice(known)) if known else random.choice(WORDS)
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
            asked = player.session.pending.question.orders[0]
            status = player("y" if "(y/n)" in asked else random.choice(("r", "0", "1")))
    made = status == "ok"
    player.ok("cancel")
    return made
