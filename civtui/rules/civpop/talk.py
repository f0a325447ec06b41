"""How Civpop is spoken of at the table."""

from civtui.core.vocabulary import Saying, Value, Vocabulary
from civtui.rules.civpop import cards

_COURT = {"j": ("j", "jack", "knave"), "q": ("q", "queen"), "k": ("k", "king"), "a": ("a", "ace")}
_PIPS = {"c": "♣♧", "d": "♦♢", "h": "♥♡", "s": "♠♤"}


def _ways_to_say(card: str) -> str:
    ranks = _COURT.get(cards.rank(card), (cards.rank(card),))
    suits = (cards.suit(card), card[-1], *_PIPS[card[-1]])
    ways = (f"{rank} {suit}" for rank in ranks for suit in suits)
    return ", ".join((card, *(way for way in ways if way != f"a {cards.suit(card)}")))


_CARDS = {card: _ways_to_say(card) for card in cards.PACK} | {cards.JOKER: "joker, jk"}
_KINDS = {"local": "loc, civilian, civ", "vip": "v.i.p.", "crowd": "mob"}
_RESULT = {"=pass": "pass, succeed, success", "=fail": "fail, failure"}
_COMPLICATION = "complication, comp, generate, cause, trigger"
_TOKENS = "# support, # token, # support token, support #, token #"

TALK = Vocabulary(
    allows="base, element",
    values={
        "N": Value("# civpop", one_if_unsaid=True),
        "KIND": Value(means=_KINDS),
        "DICE": Value("# dice, # die, # d 12"),
        "NAME": Value("hero #"),
        "SIDE": Value(role="by", new=True),
    },
    verbs={
        "flip": Saying(
            "card, draw, turn up, turn over, reveal, pull, deal, next card",
            allows=f"control, deck, top, {_COMPLICATION}",
            answers=_CARDS,
            sides=12,
            will="Flip a card",
        ),
        "comp": Saying("complication", allows=_COMPLICATION, sides=12, will="Roll a complication"),
        "discard": Saying(
            "burn, mill, throw away",
            allows="top, deck, control",
            values={"N": Value("# card", one_if_unsaid=True)},
        ),
        "shuffle": Saying("reshuffle", allows="deck, control, card, discards"),
        "deploy": Saying(
            "add, spawn, arrive, come on, place, put, appear, bring on, turn up, show up, +#, more",
            allows="down, set up, street, new",
        ),
        "alert": Saying(
            "spook, alarm, startle, panic, scare, frighten",
            allows=_COMPLICATION,
            sides=12,
        ),
        "alert all": Saying(
            "alert, spook, alarm",
            allows="individual, civilian, civ, local, face, vip",
            needs="all, everyone, everybody, every, whole",
        ),
        "down": Saying(
            "knock down, wound, injure, hurt, knock out, ko, floor, incapacitate",
            allows="but alive, not dead, but not dead, alive, shot, hit",
            flags={"calm": "unalerted, not alert, unaware"},
        ),
        "dead": Saying(
            "kill, dies, death, kia, shot dead, slain, gun down, eliminate, murder",
            allows="-#, shot, hit, outright",
            flags={"calm": "unalerted, not alert, unaware", "downed": "already down"},
        ),
        "leave": Saying(
            "left, exit, flee, run off, off the table, off table, escape, walk off, depart",
            allows="edge, off, move, away",
            flags={"calm": "unalerted, not alert, unaware"},
        ),
        "revive": Saying(
            "get up, back up, stand up, heal, recover, patch up", allows="down, medic"
        ),
        "crossfire": Saying(
            "xfire, x fire, cross fire, shoot past, shoot through, fire through, fire past",
            allows="hero, interact, d #, civilian, civ, crowd, shoot, shot, difficulty #",
            flags={"nonlethal": "non lethal, stun"},
            answers=_RESULT,
            mentions=("NAME",),
            counts="DICE",
            sides=12,
            will="A crossfire test on {DICE} dice",
        ),
        "reroll": Saying(
            "re roll, roll again",
            allows="crossfire, non lethal, nonlethal",
            answers=_RESULT,
            sides=12,
            will="Re-roll the crossfire test",
        ),
        "trade": Saying(
            """peddler, pedlar, hawker, vendor, distract, lose support, lose token, lose 1 support,
            remove 1 support, remove support, -1 support, -1 token, lose 1 token""",
            allows="support, token, complication, lose, buy, sell",
        ),
        "support": Saying(
            "token",
            allows="start, hero, give",
            values={"NAME": Value(new=True), "COUNT": Value(_TOKENS)},
            sets=True,
        ),
        "rule jokers": Saying("joker", allows="deck"),
    },
)
