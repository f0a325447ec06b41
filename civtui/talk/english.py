"""The little that table talk knows of English. The words of the games are in their phrasebooks."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.replace("_", " ").split(":") for pair in text.split())


# Dropped before anything else, so that none can change what a line means.
FILLER = _words("""ok okay um uh er erm ah oh hmm so well right alright righto anyway yeah yep
    please pls plz just there lol btw fyi hey""")
TAGS = _words("right yeah")  # at the end of a line, these may be asking
# A template may ask for these, and may pass over them.
DETERMINERS = _words("the a an his her its their my our")
LIGHT = DETERMINERS | {"'s"}
AS_GOOD_AS_DONE = _words("""load unload pick fight hose spray try attempt roll use
    play wait wear hold stand test check treat flip breathe being show read see cover cost
    arrive""")  # so "is loading" plays
BEFORE_GERUNDS = _words("without it on upon in start begin keep try")
PARTICLES = _words("over down up out off in on dead")
SAID_OF_PLACES = PARTICLES | _words("safe fine")  # so the "there" that follows is meant
PLACINGS = PARTICLES | _words("at into inside outside beside behind under across along through")
PAST = _words("was were been")
# So "was held" may be so no longer.
LASTING = _words("held controlled occupied contested unclaimed abandoned halted hunkered")
UNCHANGING = _words("hit put cut overrun")  # when they have been done
POINTERS = _words("that it this card roll rolls die dice result check")
DONE_TO_OTHERS = _words("""killed destroyed finished attacked targeted fired detained stopped downed
    taken seized captured""")
ALSO_NAMES = _words("max win will may hope guy")  # so they need a capital to be sure
PRONOUNS = _words("it he she")
JOINERS = _words("and then plus also n + &")
LINKS = _words("is by to from when as after and with for near of")  # that are no active verb
DENIALS = _words("""not never without nobody nothing no none nearly almost fail unable
    avoid avoids avoided refuse refuses refused""")
# Whatever does one of these is done to: "truck 1 takes a hit".
UNDERGOING = _words("take get has suffer catch receive cop bite meet lose fail need fall go die")
ASKING = _words("what which who whose whom when where why how explain describe list remind tell")
AUXILIARIES = _words("is do does did can could will would may must has should shall")
POLITE = _words("can could would will")  # before "you", with a favour for the app to do
FAVOURS = _words("roll do add put mark note record flip draw set undo end")
# With none of those first, one of these still makes a question.
ASKING_PHRASES = (
    *("what happens", "what is", "what do", "what now", "now what", "where do", "who wins"),
    *("how many", "how much", "how far", "how do", "can i", "can the", "can it", "can they"),
)
NEVER_NAMES = _words("""i we you he she it they me us him them this that these those someone
    somebody everyone everybody anyone each every all both some another other one new now
    mine yours ours theirs hers if but or maybe perhaps sorry oops wait actually""") | (
    ASKING | AUXILIARIES | DENIALS
)

SPELLINGS = _pairs("""can't:can_not cant:can_not cannot:can_not won't:will_not wont:will_not
    dont:do_not didnt:did_not doesnt:does_not isnt:is_not wasnt:is_not hasnt:has_not
    whats:what_is wheres:where_is whos:who_is hows:how_is thats:that_is hes:he_is shes:she_is
    theres:there_is im:i_is ive:i_has let's:lets gonna:going_to w:with w/:with w/o:without
    n't:not 're:is 'm:is 've:has 'll:will 'd:would are:is am:is was:is were:is be:is been:is
    have:has had:has >:-> ×:x #:number =:is &:and @:at →:-> =>:-> ←:<- ":inch ”:inch ″:inch
    “:inch inches:inch ≠:is_not
    ♣:clubs ♧:clubs ♦:diamonds ♢:diamonds ♥:hearts ♡:hearts ♠:spades ♤:spades""")
# Their plain forms, where no ending shows it.
IRREGULAR = _pairs("""drew:draw drawn:draw drove:drive driven:drive took:take taken:take gave:give
    given:give went:go gone:go came:come ran:run saw:see seen:see blew:blow blown:blow
    caught:catch held:hold lost:lose bought:buy brought:bring fled:flee fell:fall fallen:fall
    made:make got:get gotten:get sent:send found:find fought:fight broke:break broken:break
    threw:throw thrown:throw kept:keep spent:spend burnt:burn shot:shoot struck:strike woke:wake
    began:begin begun:begin led:lead became:become stood:stand left:leave paid:pay said:say
    withdrew:withdraw withdrawn:withdraw dying:die men:man people:person children:child""")

NUMBERS = {
    word: number
    for number, word in enumerate(
        """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
        fifteen sixteen seventeen eighteen nineteen""".split()  # noqa: SIM905
    )
} | {"dozen": 12}
TENS = {
    word: 10 * tens
    for tens, word in enumerate(
        ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"), 2
    )
}
ORDINALS = _pairs("first:1 second:2 third:3 fourth:4 fifth:5 sixth:6 seventh:7 eighth:8 ninth:9")
# As speech recognisers write them, or as people only roughly mean them.
MAY_BE_NUMBERS = _pairs("""won:1 wan:1 to:2 too:2 tree:3 free:3 for:4 fore:4 hive:5 sex:6 sicks:6
    ate:8 nein:9 tin:10 couple:2 pair:2""")
FACES = _pairs("ones:1 twos:2 threes:3 fours:4 fives:5 sixes:6")
MULTIPLES = {"double": 2, "pair": 2, "couple": 2, "brace": 2, "triple": 3, "treble": 3}
LETTERS = _pairs("""ay:a eh:a be:b bee:b see:c sea:c dee:d ee:e ef:f eff:f gee:g aitch:h age:h eye:i
    jay:j kay:k el:l em:m""")
SIGNS = _pairs("'s:is ->:to")  # which may stand for a word
SHORT_WORDS = _words("go do ff vp pt")  # that take endings, though most so short would be nonsense
