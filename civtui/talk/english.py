"""The words that every game shares, written as a vocabulary's phrases are."""

import re

# These may stand inside a phrase or between a label and its value: "queen of diamonds".
ARTICLES = "a an the its his her their our my"
WEAK = f"{ARTICLES} of # : = ( ) [ ] is was number no."

FILLER = """
    i, we, you, he, she, they, it, me, us, him, them, this, that, these, those, there, here, who,
    your, mine, own, itself, himself, herself, themselves, which, someone, somebody, opponent, am,
    are, r, were, be, been, being, has, have, had, having, does, do, did, in, on, at, to, into,
    onto, from, for, by, with, w, w /, upon, as, via, through, against, vs, v, versus, inside,
    within, across, along, per, under, over to, over there, so, now, just, then, also, too, again,
    already, first, for the first time, but, though, although, since, because, both, each, together,
    very, other, regular, normal, as normal, in all, in total, total, altogether, outright, at once,
    oops, ok, okay, right, alright, well, um, uh, er, oh, ah, yep, yes, yeah, lol, rip, ugh, yay,
    wow, alas, during, frm, whoops, sadly, meanwhile, at last, thru, my bad, bad luck, please, pls,
    plz, thanks, thank you, cheers, mate, dear, oh dear, i am afraid, i regret to say,
    i am pleased to say, i am sorry to say, i am glad to say, i am happy to say, i beg your pardon,
    please note that, note that, we have agreed, agreed, this evening, tonight, today, let, let's,
    let us, go, goes, gone, went, make, made, come, came, become, became, end up, manage, start,
    begin, proceed, decide, perform, carry out, happen, occur, suffer, cause, involve, show, mark,
    record, log, enter, apply, resolve, declare, register, count as, status, state, type, this turn,
    this time, this round, as well, result, resulting, action, spend an action, one of, one side,
    model, figure, mini, unit, marker, counter, token, piece, table, board, map, game, player,
    straight, poor, brave, little, plucky, old, good, -, ->, <-, @, /, ., !, &, +, *, ', [, ], {, },
    |, >, <, ~, _, —, –, hang on, hold on, righto, right then, all right, anyway, thus, therefore,
    thereby, hence, herewith, hereby, however, moreover, indeed, of course, in order to,
    takes place, take part, possess, amount to, this one, for this one, bloke, guy, chap, fellow,
    great, nice, nasty, lovely, bloody, damn, awesome, cool, hooray, woohoo, ouch, oh no, uh oh,
    all the way, value, name =, name :, role =, role :, tool =, tool :, rank =, rank :, suit =,
    suit :, grade =, grade :, kind =, kind :, class =, class :, event =, event :, patient =,
    patient :, reason =, character, somehow, simply, prior to, with a view to, so as to,
    by means of, by way of, at this point, at the moment, right now, right away, straight away,
    in the end, at long last, as usual, as expected, as planned, of the day, the following,
    as follows, namely, that is, i.e., fyi, btw, hey, hi, yo, dude, guys, folks, sweetie, buddy,
    kiddo, uh huh, yikes, darn, phew, boy, gosh, hurray, huzzah, newly, i'm afraid, we got,
    we've got, has got, going into, going in, going on, going down, present, observed, reported,
    provided, at the start, at the outset, --, my son, my daughter, my kid, my wife, my husband,
    my friend, my dad, is considered, are considered, side =, unit =, who =
"""
SEPARATORS = """
    and, n, then, &, +, plus, also, while, after that, after which, followed by, together with,
    along with, as well as, whereupon, whereas, afterwards, thereafter, furthermore, meanwhile, so,
    ., /, |
"""
POSSESSING = "has the, have the, had the, has a, have a, had a"  # so two names alone mean no move
# Only a verb that rolls can be merely tried.
TRYING = "try, tries, attempt, to see if, to see whether, must, has to, have to, needs to"
NOT_QUITE = "as good as, all but, more or less"
OWING = "must, has to, have to, had to, has got to, needs to, ought to"
# After these, a thing is not the one that the verb befalls.
ASIDE = ("by", "to", "in", "with", "from")
# With these, a count is the sum so far.
TOTALS = """
    down to #, that makes #, that leaves #, that is #, that #, so that #, in all, in total,
    altogether, is now #, # to go, so far
"""
STATE = re.compile(r"(?i)\w+ed|dead|down|out")
TURNS = ("turn", "round")
AMOUNTS = ("x", "count", "qti", "quantiti", "amount", "top", "all")  # as stems
# These have no place with a verb whose value replaces another.
ADDING = "more, another, extra, further, additional, new, add, fresh, use, get, take, give, receive"
# Any other word in -ly only says how a thing was done.
HEDGES = """
    nearly hardly barely scarcely possibly probably supposedly apparently allegedly reportedly
    presumably potentially hopefully ideally wrongly mistakenly falsely partly partially mostly
    likely eventually usually normally previously formerly shortly rarely narrowly hypothetically
    theoretically seemingly obviously only
"""
HARMLESS = ("unfortunately", "unhappily", "unluckily", "immediately", "instantly", "initially")

DICE_LABELS = """
    roll #, rolled #, die #, dice #, throw #, threw #, score #, d 6 #, 2 d 6 #, d 12 #, d 20 #,
    got #, get #, came up #, comes up #, shows #, rolling #, roll came up #, result #, on a #,
    with a #, # rolled, # on the die, # on the dice, # on the d 6, # on the d 12, # on the d 20,
    die shows #, dice show #, dice are #, rolls are #, rolled first #, die says #, die gives #,
    die is #, casualty roll #, dice say #, second roll #, first roll #, second die #, first die #,
    die reads #, dice read #
"""
SHORT_DICE_LABELS = "r #"  # which a verb's own label outranks
DICE_TALK = """
    roll, roll up, die, dice, throw, threw, test, check, d 6, 1 d 6, 2 d 6, d 12, d 20, score,
    chart, single die, 1 die, initial roll, second roll, determine
"""
COUNT_LABELS = """
    x #, # x, # of them, # times, # model, # figure, # mini, n = #, count #, qty #, quantity #,
    amount #, # lots
"""

CORRECTING = """
    set, correct, correction, fix, change, update, edit, adjust, actually, really, in fact,
    should be, should have, should read, should show, shud be, shd be, ought to be, ought to have,
    make it, make that, typo, miscount, recount, override, mistake, my bad, oops, sorry, amendment,
    i was wrong, i got that wrong, i got it wrong, i beg your pardon, record sheet
"""
CHOOSING = "rule, variant, option, house rule, play, game of, game has"
VARIANT_TALK = (
    f"{CHOOSING}, optional, adopt, establish, switch, turn, multiple, several, use, config"
)
SWITCH = {
    "on": """yes, true, enable, activate, use, using, with, w /, in effect, in play, in force,
        adopt, active, apply, going to use""",
    "off": """no, false, disable, deactivate, without, not, ignore, drop, skip, none, no longer,
        remove""",
}

# With any of these unaccounted for, nothing is played.
DOUBTS = """
    not, no, never, nobody, none, nothing, neither, nor, without, cannot, unable, fail, refuse,
    almost, nearly, if, unless, whether, maybe, perhaps, might, may, could, would, should, can,
    will, shall, going to, about to, want, plan, hope, think, guess, suppose, wonder, or, either,
    what, when, where, why, how, later, earlier, toward, towards, for now, consider, still, yet,
    next turn, last turn, instead, except, ?
"""
QUESTION_STARTS = "is was are were does did has have had am who which"

PARTICLES = "up off out on in down over away back through aboard round around behind"

NUMBERS = {
    word: number
    for number, word in enumerate(
        """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
        fifteen sixteen seventeen eighteen nineteen""".split()  # noqa: SIM905
    )
} | {"dozen": 12, "couple": 2, "pair": 2, "single": 1}
TENS = {
    word: 10 * tens
    for tens, word in enumerate(
        ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"), 2
    )
}
ORDINALS = {
    word: number
    for number, word in enumerate(
        ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"), 1
    )
}
FACES = {"ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "sixes": 6}
FACES |= {f"{face}s": face for face in FACES.values()}
MULTIPLES = {"double": 2, "dbl": 2, "triple": 3, "treble": 3}

# What a stemmer cannot know.
IRREGULAR = {
    "freed": "free", "evacd": "evac", "wore": "wear", "worn": "wear", "arose": "arise",
    "evacced": "evac", "shown": "show", "gotten": "get", "says": "say", "shud": "should",
    "trn": "turn", "tbl": "table", "told": "tell", "paid": "pay", "won": "win", "sold": "sell",
    "stole": "steal", "stolen": "steal", "ate": "eat", "fed": "feed", "lent": "lend",
    "overran": "overrun", "retook": "retake", "ppl": "people", "nxt": "next",
    "drew": "draw", "drawn": "draw", "drove": "drive", "driven": "drive", "took": "take",
    "taken": "take", "gave": "give", "given": "give", "went": "go", "gone": "go", "goes": "go",
    "came": "come", "ran": "run", "saw": "see", "seen": "see", "blew": "blow", "blown": "blow",
    "caught": "catch", "held": "hold", "lost": "lose", "bought": "buy", "brought": "bring",
    "fled": "flee", "fell": "fall", "fallen": "fall", "made": "make", "got": "get", "sent": "send",
    "found": "find", "fought": "fight", "broke": "break", "broken": "break", "threw": "throw",
    "thrown": "throw", "kept": "keep", "spent": "spend", "burnt": "burn", "shot": "shoot",
    "struck": "strike", "woke": "wake", "began": "begin", "begun": "begin", "led": "lead",
    "became": "become", "stood": "stand", "men": "man", "women": "woman", "children": "child",
    "died": "dies", "withdrew": "withdraw", "withdrawn": "withdraw",
}  # fmt: skip
# A stemmer would run these together with words that mean something else.
UNSTEMMED = {
    "going",
    "dies",
    "its",
    "his",
    "was",
    "has",
    "is",
    "us",
    "as",
    "fired",
    "being",
    "mine",
}
