"""How Civpop is spoken of at the table."""

from itertools import permutations

from civtui.core.vocabulary import Saying, Value, Vocabulary
from civtui.rules.civpop import cards

_RANKS = {
    "2": ("2", "deuce"),
    "j": ("j", "jack", "knave"),
    "q": ("q", "queen", "qn"),
    "k": ("k", "king"),
    "a": ("ace",),  # "a club" is any club
}
_SUITS = {
    "c": "♣ ♧ cl clb",
    "d": "♦ ♢ di dia diam dmd",
    "h": "♥ ♡ ht hrt",
    "s": "♠ ♤ sp spd",
}


def _ways_to_say(card: str) -> str:
    rank, letter = cards.rank(card), card[-1]
    ranks, signs = _RANKS.get(rank, (rank,)), (letter, *_SUITS[letter].split())
    ways = [f"{each} {suit}" for each in ranks for suit in (cards.suit(card), *signs)]
    ways += (f"{suit} {each}" for each in ranks for suit in (cards.suit(card), *signs[1:3]))
    ways += (f"{rank} {sign}" for sign in (*signs, f"of {cards.suit(card)}"))
    return ", ".join((card, *ways))


_CARDS = {card: _ways_to_say(card) for card in cards.PACK} | {cards.JOKER: "joker, jk, jkr, 🃏"}
_KINDS = {
    "local": "loc, lcl, civilian, civ, civvy, civvie, civilian local, local civilian",
    "face": "fc, civilian face",
    "vip": "v.i.p., v.i.p, v i p, civilian vip, very important person",
    "crowd": "mob, throng, crowd of people, crowd of civilians, civilian crowd",
    "mech": "mek, mecha, defence mech, defense mech, def mech",
}
# Only all three together are everyone: "all the Locals" are not.
_EVERY_KIND = ", ".join(
    f"{one}{first}{two}{second}{three}"
    for one, two, three in permutations(("local", "face", "vip"))
    for first in (" ", ",", " and ", " + ", "/")
    for second in (" ", ",", " and ", ",and ", " + ", " & ", "/")
)
_RESULT = {
    "=pass": "pass, succeed, success, successful, made it, clear shot",
    "=fail": "fail, failure, unsuccessful, no success, 0 success, fluff, botch, flub",
}
_CALM = """unalerted, unalert, not alert, non alert, unaware, unsuspecting, oblivious, relaxed"""
_DOWNED = """already down, was down, were down, the wounded, a wounded, the injured, an injured,
    unconscious, prone, fallen"""
_DECK = "deck, control, ctrl, pack, pile, stack, card, top, off the top, off the deck, off control"
_COMPLICATION = "complication, comp, compl, complic, generate, trigger"
_ALERT = """alert, alrt, spook, alarm, startle, panic, scare, frighten, aware, rouse, freak out,
    take fright, rattle, nervous, jumpy, terrify"""
_TOKENS = """# support, # token, # support token, # supp, # sup, # tok, # supp token, support #,
    token #, supp #, sup #"""
_LOSING = ", ".join(
    f"{loses} {token}"
    for verb in ("lose", "remove", "drop", "give up", "forfeit", "cost", "hand over")
    for loses in (verb, f"{verb} 1")
    for token in ("support", "token", "supp", "sup")
)
_ATTACK = """shot, hit, blast, stray, bullet, round, gunfire, grenade, explosion, melee, combat,
    close combat, fight, caught, caught in crossfire, in crossfire, accident, by mistake, oops,
    sorry, fault, blame, collateral, collateral damage, casualty, unlucky, innocent, unarmed"""
_TEST = """hero, character, char, interact, interaction, d 13, difficulty 13, diff 13, civilian,
    civ, crowd, local, face, vip, alert, shoot, fire, past, near, close, next to, by the side of,
    los, line of sight, line of fire, discipline, ammo, munition, round, weapon, needing 13, vs 13,
    against 13, 1 ", 2 ", 1 inch, 2 inch"""
_NON_LETHAL = "non lethal, nl, less lethal, stun, rubber bullet, baton round"
# The alert fall first anyway, so to say so adds nothing.
_CASUALTY = {"KIND": Value("alert #", means=_KINDS)}
_CHOSEN = "rule, variant, option, house rule, play, treat, count as, set"

TALK = Vocabulary(
    allows="base, element, civpop, civ pop, mission, tbl, tabletop, street",
    values={
        "N": Value("# civpop", one_if_unsaid=True),
        "KIND": Value(means=_KINDS),
        "DICE": Value("# dice, # die, # d, # d 12, # discipline, discipline #, disc #, pool #"),
        "NAME": Value("hero #, character #"),
        # A new side takes the exact form, or else any word that we lack would become one.
        "SIDE": Value("# side, # team, # player, side #, team #, # toll", role="by"),
        "standing|alert|down|dead|left": Value(
            means={"standing": "on their feet, upright", "dead": "killed, kia"}
        ),
        "down|dead": Value(means={"dead": "killed, kia"}),
    },
    verbs={
        "flip": Saying(
            """draw, turn up card, turn over card, turn over top card, control card, reveal,
            pull, deal card, deal me, next card, new card, another card, turn card, flip one,
            draw one, flip one card, draw one card""",
            unless="a draw, you joker, already, has gone, is gone, is next",
            allows=f"""{_DECK}, {_COMPLICATION}, next, next one, after activation, turn, up,
            over, out, activation, activate, play, deal, local activate, face activate,
            vip activate, carry on, fight card, trade card, activate local, activate face,
            activate vip""",
            answers=_CARDS,
            sides=12,
            will="Flip a card",
        ),
        "comp": Saying(
            "complication, compl, complic, cmp, cmpl, random event",
            allows=f"{_COMPLICATION}, time, up, arise, consult",
            sides=12,
            will="Roll a complication",
        ),
        "discard": Saying(
            """burn, mill, throw away, throw out, bin, disc, dump, ditch, trash, get rid of, chuck,
            lose, remove, spend, skip, toss top, chuck top""",
            needs="discard, mill, card, crd, deck, top, control, pile, burn #, bin #, disc #",
            allows=f"{_DECK}, -#, unseen, face down, blind, next, away, toss, chuck",
            values={"N": Value("# card, # unseen, top #, # off the top", one_if_unsaid=True)},
        ),
        "shuffle": Saying(
            """reshuffle, re shuffle, shuf, shuff, new deck, fresh deck, reset deck, new pack,
            fresh pack, restart deck, new control deck, fresh control deck, reset control deck""",
            allows=f"{_DECK}, discards, back, all, whole, up, everything",
        ),
        "deploy": Saying(
            """add, spawn, arrive, come on, come in, place, put, appear, bring on, bring in,
            dep, depl, turn up, show up, rock up, pop up, set up, set out, lay out, +#, more,
            another, new, put down, put out, enter, walk on, walk in, wander on, wander in,
            form, gather, reinforcement, drop in, summon, setup, to start, come onto,
            come into play, here comes, stick, plonk, pop, drop on, drop onto, start with,
            begin with""",
            allows="""place down, setup, edge, point, deployment, spawn point,
            scene, area, play, red force, fresh, initial, peace keeping, peace enforcement,
            crime scene, shutdown""",
        ),
        "alert": Saying(
            f"{_ALERT}, break up, scatter, disperse, split up",
            allows=f"""{_COMPLICATION}, notice, hear, see, spot, gunfire, shot, shooting, noise,
            commotion, put, what is going on, what going on, turn, flip to, normal way, usual way,
            for red force, calm ->, on alert""",
            sides=12,
            mentions=("KIND",),
            will="Alert the {KIND}[ ×{N}]",
        ),
        "alert all": Saying(
            _ALERT,
            allows=f"""{_EVERY_KIND}, individual, indiv, civilian, civ, civvy, people, population,
            pop, member, remaining, every one, every single, apart from crowd, except crowd,
            except for crowd, but not crowd, for good, hear, gunfire, shot""",
            needs="""all, everyone, everybody, every, whole, entire, general, global, full,
            everything, everywhere, each of""",
        ),
        "down": Saying(
            """knock down, wound, injure, hurt, knock out, ko, k.o., floor, incapacitate, dn,
            dwn, knock over, unconscious, stun, tase, taser, subdue, out cold, knock flat,
            knock to ground, knock to floor, out of action""",
            unless="calm down, sit down, lie down, look down, slow down",
            doer="SIDE",
            victim="KIND",
            allows=f"""{_ATTACK}, alive, still alive, still breathing, not dead, not killed,
            without killing, put, fall, drop, non lethal, nonlethal, only wounded, survive,
            but live, not fatally, only down, standing ->, knock""",
            mentions=("KIND",),  # so that "a grunt wounds a Local" is no list
            values=_CASUALTY,
            flags={"calm": _CALM},
        ),
        "dead": Saying(
            """kill, dies, die, death, kia, shot dead, slain, slay, gun down, mow down,
            eliminate, murder, destroy, finish off, bleed out, bled out, perish, execute,
            fatality, deceased, blow up, blow away, bite the dust, bit the dust, ded, waste,
            wreck, take out, buy it, buy the farm, scratch""",
            allows=f"{_ATTACK}, -#, standing ->, drop, stone, of wounds, from wounds",
            fits=lambda _, words: words[-1] not in ("him", "her"),  # who may be down already
            doer="SIDE",
            victim="KIND",
            values=_CASUALTY,
            flags={"calm": _CALM, "downed": f"{_DOWNED}, finish off, bleed out, bled out"},
            sides=0,
            will="Mark the {KIND}[ ×{N}] dead[, on the toll of {SIDE}]",
        ),
        "leave": Saying(
            """left table, left board, left map, left area, has left, have left, exit,
            quit table, flee, escape, depart, run off, walk off, wander off, get away, go off,
            stroll off, drift off, carry off, drag off, step off, off table, off board, off map,
            off tbl, off edge, offboard, offtable, evacuate, evac, despawn""",
            allows="""edge, off, move, away, walk, wander, run, stroll, drift, carry on, remove,
            activation, area, play, scene, -#""",
            fits=lambda _, words: words[0] != "leaves",
            values=_CASUALTY,
            flags={"calm": _CALM, "downed": f"{_DOWNED}, wounded, injured, stretcher"},
            sides=0,
            will="Take the {KIND}[ ×{N}] off the table",
        ),
        "revive": Saying(
            """get up, back up, stand up, heal, recover, patch up, on feet, to feet, up again,
            stand again, wake, come round, come around, resuscitate, rez, res, help up, pick up,
            first aid, down -> standing, down -> up, no longer down, regain consciousness,
            regain feet, rev""",
            allows=f"{_DOWNED}, wounded, injured, down, knock down, medic, back, up, stand",
            mentions=("NAME",),
            will="Stand the {KIND}[ ×{N}] up again",
        ),
        "crossfire": Saying(
            """xfire, xf, x fire, cross fire, shoot past, shoot through, fire through, fire past,
            shot near, fire near, interact, d 13""",
            allows=_TEST,
            unless="# = #",  # that is their sum
            values={"nonlethal": Value(means={"nonlethal": _NON_LETHAL})},
            answers=_RESULT,
            mentions=("NAME",),
            counts="DICE",
            sides=12,
            will="A crossfire test on {DICE}d12[, {nonlethal}]",
        ),
        "reroll": Saying(
            """re roll, roll again, rr, retry, try again, second try, second attempt, second test,
            roll it again, roll them again, retest, test again, retake""",
            allows=f"{_TEST}, crossfire, cross fire, xfire, cf, non lethal, nonlethal, nl",
            answers=_RESULT,
            mentions=("NAME",),
            sides=12,
            will="Reroll the crossfire test",
        ),
        "trade": Saying(
            f"""{_LOSING}, trader, peddler, pedlar, hawker, vendor, seller, salesman, merchant,
            distract, sell, sold, hassle, pester, accost, flyer, leaflet, -1 support, -1 token,
            -1 supp, -1 sup, support -1, token -1, minus 1 support, minus 1 token,
            use 1 support, use 1 token, spend token, spend 1 token, spend support,
            support off, token off, support from, token from""",
            allows="""support, supp, token, 1 support, 1 token, lose, buy, something, stuff, wares,
            junk, tat, some, guy, bloke, local, face, vip, civilian, civ, trade card, diamond,
            card, finish, end, stop, reach, approach, walk up, move, near, next to, corner, hand,
            catch, bother, trying to, 2 ", 2 inch""",
            doer="trader, peddler, pedlar, hawker, vendor, seller, salesman, merchant",
        ),
        "support": Saying(
            "token, supp, sup, tok",
            allows="""start, start off, kick off, deploy, hero, character, char, add hero,
            add character, new hero, new character, called, named, carry, hold, left, remaining,
            down to, initial, only""",
            values={
                "NAME": Value("hero #, character #", new=True),
                "COUNT": Value(means={"#": _TOKENS}),
            },
            sets=True,
        ),
        "sides": Saying(
            "teams, factions, players are, players :",
            allows="name, call, 2 sides, 2 teams",
            values={"NAME": Value(new=True)},
        ),
        "set": Saying(
            "set, correct, fix, actually, in fact, should be, should have",
            allows="only, count, tally",
            unless="set #, set down",  # "set 2 Locals down" changes two of them
        ),
        "set cards-left": Saying(
            """cards left, cards remain, cards to go, deck has, deck down to, left in deck,
            deck count, deck size""",
            allows=f"{_DECK}, only, left, remain, down to",
            values={"COUNT": Value("# card")},
        ),
        "set crossfire": Saying(
            allows="test, last", values={"COUNT": Value("# success, success #")}
        ),
        "set character off": Saying("remove character, remove hero, stop tracking, delete hero"),
        "set side off": Saying("remove side, delete side, drop side, remove team"),
        "rule jokers": Saying(
            allows="deck, pack, control",
            values={
                "on|off": Value(
                    means={
                        "on": "enable, using, play with, include, keep, leave in, put back",
                        "off": """no, disable, without, not using, ignore, drop, skip, none,
                        remove, out, exclude""",
                    }
                )
            },
        ),
        "rule crowds": Saying(
            allows="treat, each, every, all, activate, act, like, number card",
            needs=f"{_CHOSEN}, as, like",
        ),
        "rule red-force": Saying(
            "complications bring, armed complications, civilian complications",
            allows="complication, bring, only",
            needs=f"{_CHOSEN}, complication, no red force",
            values={"armed|civpop": Value(means={"civpop": "civilian, civ, unarmed"})},
        ),
        "rule crossfire-needs": Saying(
            "crossfire needs, crossfire requires, crossfire takes",
            allows="success, pass, test",
            needs="success, rule, variant",
        ),
        "rule move": Saying(
            "move distance, movement, move rate, speed, base move",
            allows="civilian, civ, calm, set, change",
            needs="rule, variant, set, change, distance, rate, speed, base",
            values={"INCHES": Value('# ", # inch, # in')},
            sets=True,
        ),
        "rule mission-cards": Saying(
            "mission lasts, game lasts, mission length, game length, card mission, card game",
            allows="short, shorter, only, long",
            values={"CARDS": Value("# card")},
            sets=True,
        ),
    },
)
