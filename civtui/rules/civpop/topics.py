"""What can be asked about Civpop."""

from collections.abc import Callable

from civtui.core import cards
from civtui.core.report import Basis
from civtui.core.topics import Asked, Topics
from civtui.core.words import listed, look_up, some
from civtui.rules.civpop.activation import ACTIONS, DEEDS, activated, headline, outlook
from civtui.rules.civpop.characters import counted_successes
from civtui.rules.civpop.complications import COMPLICATIONS, kind_brought
from civtui.rules.civpop.grouping import DIFFICULTY
from civtui.rules.civpop.population import A_CROWD
from civtui.rules.civpop.sheet import ALERT_PACE, INDIVIDUALS, KINDS, Sheet, counted, title

TOPICS = Topics("Zero Dark's rulebook")
Question = Asked[Sheet]


def _pace(sheet: Sheet) -> str:
    return f'{sheet.rules.move}" ({ALERT_PACE * sheet.rules.move}" if alert)'


def _suit(suit: str) -> Callable[[Question], str]:
    deed = DEEDS[ACTIONS[suit]]
    return lambda asked: (
        f"On {suit}, a civilian {deed.verb}: {_pace(asked.sheet)} {deed.way}. {deed.then}"
    )


for _name, _examples in {
    "clubs": "what is carry on / which way does a civilian go when it carries on"
    " / does a civilian walk into an obstacle or wall / which suit moves them straight ahead"
    " / what if someone blocks its path / do they bump into things / which card walks forward",
    "diamonds": "what is a trade card / how close must a trader get to take a token"
    " / when do I lose a support token / what happens if a civilian ends near my character"
    " / how does trading work / what is the range for losing a token"
    " / how close must a hawker, vendor or salesman be to distract me"
    " / which suit makes them sell things or hand out flyers / who does a trader go for"
    " / how do civilians steal or take support",
    "hearts": "what is a rest card / which way does a resting civilian face"
    " / what happens when a civilian reaches terrain / which suit sends them to cover"
    " / which way do they look or turn on touching a building or scenery",
    "spades": "what is a fight card / who does a civilian pick a fight with"
    " / do civilians attack each other / which suit makes them fight"
    " / does a civilian stop when it becomes engaged / can civilians shoot or attack me"
    " / which card makes them aggressive or starts a brawl / does a fighting civ stop on contact",
}.items():
    _usual = f"what does a {_name[:-1]} do / what happens on {_name} / what do {_name} mean"
    TOPICS.add(f"{_usual} / where do they move on a {_name[:-1]} / {_examples}", Basis.ARTICLE)(
        _suit(_name)
    )

TOPICS.tell(
    "what do the suits mean / what does each suit do / remind me of the four suits"
    " / what actions can civilians take / what does a civilian do when activated",
    " ".join(f"{suit.title()}: {DEEDS[a].verb}, {DEEDS[a].way}." for suit, a in ACTIONS.items()),
)
TOPICS.tell(
    "who activates on an ace / which cards activate faces / who moves on a king, queen or jack / "
    "what does a number card activate / which card activates the VIP / how does activation work / "
    "what cards do locals act on / who goes on a picture or court card / who acts on a 7 / which "
    "civpop does a jack activate / how do I know whose turn it is from the card / what does the "
    "rank or value mean / who do I move on a 10 / ace / king / queen / jack / number cards / "
    "activation",
    "A number card activates a Local; a jack, queen or king a Face; and an ace a VIP. "
    "The suit says what it does.",
)
TOPICS.tell(
    "what if there are no locals to activate / what does promoted mean / how does promotion work "
    "/ what happens on an ace with no VIP / what if no face is on the table for a king / what if "
    "nobody is available for the card / what if there are none of that type left / what happens "
    "if all the locals are dead or gone when I flip a number card / I drew a queen but have no "
    "faces / is the card wasted or skipped if that type is missing / who goes instead / promotion "
    "/ no locals / no faces / no VIP / the faces are all dead and a queen comes up",
    "A card with nobody to activate is promoted: from Local to Face, and from Face to VIP. "
    "With no VIP either, it brings a complication.",
)
TOPICS.tell(
    "which local moves / do all the locals move on a card / how many models does a card activate"
    " / how do I choose which one activates / does a promoted card keep its suit",
    "A card moves one model, chosen as your rulebook chooses Red Force. "
    "A promoted card keeps its suit.",
    Basis.READING,
)
TOPICS.tell(
    "what types of civilian are there / what is a face / what is a VIP / what is a local / is a "
    "VIP the same as a boss / what do faces count as / what is the equivalent of an elite / "
    "another supplement mentions bosses or grunts, who is that here / what are the ranks, classes "
    "or kinds of civpop / types / faces / VIPs / locals",
    "Civpop has three types, which stand for Red Force in any other rule: "
    "Locals for Grunts, Faces for Elites and VIPs for Bosses.",
)
TOPICS.tell(
    "can I use civpop solo / is this for PvP only / what is civpop / does it replace the red "
    "force / which missions use these rules / does it work in co-op / can I play alone, single "
    "player / why bother with civilians instead of red force / what is the point of them / can I "
    "play solitaire or against a friend / solo / PvP / co-op / is it meant for versus games / "
    "what is civpop in a nutshell",
    "Civpop is a civilian population that replaces the Red Force in PvP missions, so that the "
    "players must deal with each other. It can be tried solo, but makes life easy for the heroes.",
)
TOPICS.tell(
    "which game or supplement is this from / what is Operation Kurgan / are these rules final or "
    "official / which rulebook do I need / how does civpop differ from red force / what game are "
    "these rules for / Horizon Wars",
    "Civpop is a draft from Operation Kurgan, for Horizon Wars: Zero Dark. Civilians deploy, "
    "activate and become alert as Red Force does, but have their own actions and complications.",
)
TOPICS.tell(
    "how do I deploy the civilians / where do new models arrive / how many locals do I start with "
    "/ where do I place a complication's models / how is the population set up / where do they go "
    "/ where do they spawn or start / is deployment the same as for red force / deployment / how "
    "do civs set up",
    "Civilians are deployed just as Red Force would be: your mission and rulebook say where, "
    "and how many.",
)
TOPICS.tell(
    "how do civilians become alert / what alerts a local / does gunfire alert them / what makes a "
    "crowd alert / when does a face get spooked / what triggers the alert / what makes them "
    "panic, notice us or get alarmed / do alert civilians behave differently / do they ever calm "
    "down / can a civilian stop being alert / when can I remove the alert markers / what happens "
    "once everyone is alert / is alert permanent / do I need to mark who is alert / do civilians "
    "stay alert / how long do they remain alert / does panic wear off / how do I keep track of "
    "who is alarmed / do we still need the alert counters or tokens / how do they get alerted / "
    "what is the effect of alert / alert markers / getting alerted / when does a civ go on alert "
    "/ can an alert local go back to normal",
    "Civilians and crowds become alert as Red Force does in Zero Dark's rulebook. An alert "
    "civilian acts as before, but moves twice as far. Mark each one; once all are alert they stay "
    "so, and the markers can come off.",
)
TOPICS.tell(
    "do new arrivals come on alert / are reinforcements alert when deployed"
    " / does a crowd start alert / do a complication's models arrive calm / are new locals alert",
    "New civilians arrive calm until the whole population is alert, and alert after that. "
    "A crowd always arrives calm; those who come out of one are alert.",
    Basis.READING,
)
TOPICS.tell(
    "when do I need a crossfire test / can I shoot past a civilian / what is the crossfire rule / "
    "how close to a civilian can my line of sight pass / what is the crossfire distance / can I "
    "fire near an alert civilian / can I shoot through a crowd / can I shoot a local / what is "
    "the crossfire range round alert civpop / how near can a shot go to civpop / does the "
    "crossfire test use my action / can I shoot after passing the test / is the shot a bonus "
    "action / can I move and then shoot past a civilian / does another interact test count / does "
    "the test carry over to my next activation / a bystander is in the way, may I fire / what if "
    "an innocent is in my line of fire or LOS / how much clearance must a shot have / does "
    "hacking or opening a door count as the test / must I test for every shot / how do I take a "
    "shot near pedestrians / crossfire / line of sight / does the safety margin grow when they "
    "are alert / shooting near civs",
    'A shot whose line of sight passes within 1" of a civilian, or 2" of an alert one, needs a '
    f"crossfire test first: interact D({DIFFICULTY}). That takes the character's action, and the "
    "shot is a bonus action in that activation. No other action or interact test will do.",
)
TOPICS.tell(
    "what happens if I fail the crossfire test / can I still shoot if I fail"
    " / does a failed test hit the civilian / what if the test fails"
    " / is there a penalty for failing",
    'After a failed crossfire test, no shot may pass within 1" of a civilian, or 2" of an alert '
    "one. Nobody is hit. Only non-lethal munitions allow a reroll.",
    Basis.READING,
)
TOPICS.tell(
    "can I reroll the crossfire test / what do non-lethal munitions do / do stun rounds help / "
    "can I keep the first roll if the reroll is worse / how many rerolls do I get / what does "
    "nonlethal ammo change / must I take the second result / is there any advantage to rubber "
    "bullets, tasers or less lethal weapons / do I get a second try / reroll / non-lethal / can I "
    "retry a failed test",
    "With non-lethal munitions the crossfire test may be rerolled once. "
    "The second result stands, even if it is worse.",
)
TOPICS.tell(
    "how close can I get to a civilian / can I charge a local / can I engage a civilian in melee "
    "/ how far must my character stay from civilians / can I move into base contact with a VIP / "
    "can I walk through a crowd / can I start a fight with a civilian / how far away do I keep "
    "from civpop / can my hero attack a civilian in close combat / what if a civilian engages my "
    "character / can I walk away from a fight / can I disengage / do I have to fight back / when "
    "does the engagement end / what happens when I am engaged / am I stuck or locked in combat "
    "with a civilian / can I break off from melee / can I punch, shove or tackle a bystander / "
    "what is the minimum gap from them / one has grabbed me, how do I get out of hand to hand / "
    "can I stand right next to a civilian / can I end my move beside a local / engaged / melee",
    'A character may not choose to engage a civilian, and must keep at least 1" from them. One '
    "that is engaged anyway must fight until the civilian is down or dead, or is activated again "
    "and moves away.",
)
TOPICS.tell(
    "what happens if I kill a civilian / is there a penalty for downing a local / do I lose "
    "points for casualties / what are the consequences if the VIP dies / does it matter if "
    "civilians get hurt / am I punished for shooting an innocent / is there a cost to collateral "
    "damage / I killed a face, what happens / I shot a local dead by accident / killing civilians "
    "/ what if a civ goes down",
    "Any consequence of a civilian being down or dead is set by your mission. "
    "Add by SIDE, and each side's toll is kept.",
)
TOPICS.tell(
    "who wins / how do I win / what are the victory conditions / how is the game scored"
    " / are there victory points",
    "Civpop has no victory rule: your mission decides who has won.",
    Basis.READING,
)
TOPICS.tell(
    "what is a crowd / how big is a crowd's base / what size base do crowds use / how do I "
    "represent a crowd / how wide is a crowd / what model do I need for a crowd / what is the "
    "diameter of a mob in mm / can I use cardboard or standees instead of miniatures / crowd base "
    "/ crowd size",
    "A crowd is a dense group of civilians on a round 60mm base; a card circle will do. "
    "It arrives calm, and only ever carries on.",
)
TOPICS.tell(
    "what happens when a crowd is alerted / what does a crowd break up into / how many models "
    "come out of a crowd / what if a crowd panics / do I remove an alert crowd / are the people "
    "from a crowd alert / what replaces a crowd that becomes alert / what happens if a crowd gets "
    "spooked or scared / does a mob scatter, split or disperse / where do I put the people from a "
    "crowd / does an alerted crowd cause a complication / alert crowd",
    f"An alerted crowd becomes {listed(counted(n, kind) for kind, n in A_CROWD.items())}, all "
    "alert and deployed from its place. Then roll a complication, and remove the crowd.",
)
TOPICS.tell(
    "when do I roll a complication / what causes a complication / what triggers complications"
    " / when does a complication happen / how are complications generated",
    "Roll a complication when a card finds no VIP to activate, when a crowd is alerted, "
    "on a joker, or whenever else your rulebook calls for one.",
)
TOPICS.tell(
    "how do grunts activate / what do the armed models do / which card moves an elite or boss"
    " / does the mech take a card / are grunts civilians / do peacekeepers shoot",
    "Armed models act by your rulebook, and are on no toll. Grunts share the Locals' cards, "
    "Elites the Faces' and Bosses the VIPs'. A mech takes no card here.",
    Basis.READING,
)
TOPICS.tell(
    "can a downed civilian get back up / is a revived local alert / can I revive a civilian"
    " / which model is the casualty, alert or calm / does a revived one still count on my toll",
    "Casualties come from the alert first. If your rulebook revives a downed civilian, "
    "it stands alert and leaves its side's toll.",
    Basis.READING,
)
TOPICS.pass_on(
    "what are a civilian's stats / what armour does a local have / how many wounds has a VIP"
    " / what is a face's fight value / how do I resolve close combat / how does damage work",
    "stats, damage and how a fight is resolved",
)
TOPICS.pass_on(
    "how does cover work / what is my weapon's range / how far can my hero move or sprint"
    " / how does shooting work / who has the initiative / do civilians block line of sight"
    " / can they climb ladders",
    "characters' moves, shooting, cover, terrain and initiative",
)
TOPICS.pass_on(
    "what are support tokens for / how do I get more support tokens / what is a bonus action"
    " / what can I spend support on / how do I earn a token back",
    "how support tokens and bonus actions are earned and used",
)


@TOPICS.add(
    "how far does a civilian move / how far do alert civilians move / what does being alert do / "
    "what is a local's speed / how many inches does a VIP go / do they move faster when alert / "
    "what is the move distance / what changes when a face is alert / how far do alert civpop move "
    "/ do panicked civs run double / how fast do they walk / normal civilian movement / civ speed "
    "/ alert movement",
    Basis.ARTICLE,
)
def move(asked: Question) -> str:
    return (
        f"A civilian moves {_pace(asked.sheet)}. Being alert also widens the crossfire distance "
        'from 1" to 2".'
    )


@TOPICS.add(
    "what does the queen of diamonds do / who acts on the 7 of clubs / what is the ace of spades"
    " / what happens on the king of hearts / what would the jack of spades mean"
    " / what does the 4 of hearts do",
    Basis.ARTICLE,
)
def card(asked: Question) -> str | None:
    if (named := asked.values.get("CARD", "")) not in cards.PACK:
        return None
    activation, name = activated(asked.sheet, named), cards.in_words(named)
    if not activation.acts:
        deed = DEEDS[ACTIONS[cards.suit(named)]]
        return (
            f"The {name} finds nobody to activate now, so brings a complication. "
            f"On that suit a civilian {deed.verb}, {deed.way}."
        )
    if activation.acts[0] not in INDIVIDUALS:
        return f"On the {name} now: {headline(activation)}."
    way = DEEDS[activation.action].way
    return f"On the {name} now, a {headline(activation)}: {_pace(asked.sheet)} {way}."


@TOPICS.add(
    "how do crowds move / which card activates a crowd / when does a crowd move / does a crowd "
    "trade, rest or fight / how far does a crowd go / do crowds count as locals / what does a "
    "crowd do when activated / can crowds do anything but carry on / does the suit matter for a "
    "crowd / what does a crowd do on a heart, diamond or spade / can a mob attack me / crowd "
    "movement / a crowd is activated by a spade",
    Basis.READING,
)
def crowds(asked: Question) -> str:
    rules = asked.sheet.rules
    when = "Each does so on every number card" if rules.crowds == "drift" else "It acts as a Local"
    return f'A crowd only ever carries on, as for clubs: {rules.move}" straight ahead. {when}.'


@TOPICS.add(
    "what is the complication table / what does a 9 on the complication table bring / what die do "
    "I roll for a complication / what is complication 12 / what do I need for a mech / which roll "
    "brings a crowd / what is peace keeping or peace enforcement / what is a crime scene / what "
    "is shutdown / how many grunts arrive on a complication / what do I get on a complication "
    "roll of 6 / when does the defence mech turn up / how do crowds appear or come into play / "
    "what is the most likely complication / I rolled an 11, what shows up / how do more locals, "
    "faces or a VIP arrive / when do the police, elites or a boss come / how many elites for "
    "peace enforcement / what is on the random event chart / complication roll 3 / complication 5 "
    "/ I rolled 2 for the complication / shutdown / crime scene / peacekeeping / d12 table",
    Basis.ARTICLE,
)
def complications(asked: Question) -> str:
    rows = (
        f"{each.faces}: {counted(each.number, kind_brought(asked.sheet, each))}"
        + (f" ({each.name})" if each.name else "")
        for each in COMPLICATIONS
    )
    return f"A complication is a d12. {'; '.join(rows)}."


@TOPICS.add(
    "how many dice do I roll for crossfire / what is the difficulty of the crossfire test"
    " / what does D13 mean / how many successes do I need / what do I need to roll to pass"
    " / how do I group the dice / what stat does the test use / what is the target number",
    Basis.PARENT,
)
def test(asked: Question) -> str:
    needs = counted_successes(int(asked.sheet.rules.crossfire_needs))
    return (
        f"The crossfire test is D({DIFFICULTY}): roll a d12 for each point of Discipline. Each "
        f"separate group that totals {DIFFICULTY} or more is a success, and it takes {needs}."
    )


@TOPICS.add(
    "what does a joker do / are there jokers in the deck / what happens on a joker"
    " / do we use the jokers / how many jokers are there",
    Basis.PARENT,
)
def jokers(asked: Question) -> str:
    held = len(cards.JOKERS) if asked.sheet.rules.jokers else "none"
    return f"A joker brings a complication. This game's deck has {held}."


@TOPICS.add(
    "when does the game end / what happens when the deck runs out / do I reshuffle"
    " / how long is the mission / how big is the control deck / when do I flip a card",
    Basis.PARENT,
)
def clock(asked: Question) -> str:
    return (
        "Flip a card after each activation. The deck is the clock, and is not reshuffled: "
        f"the mission ends after {some(asked.sheet.mission_cards, 'card')}."
    )


@TOPICS.add(
    "how many cards are left / how much time is left / how many cards have we used"
    " / what is left in the deck / how many flips to go / how many cards remain"
)
def cards_left(asked: Question) -> str:
    return (
        f"The deck has {some(asked.sheet.cards_left, 'card')} left, of {asked.sheet.mission_cards}."
    )


@TOPICS.add(
    "what was the last card / what did we just flip / who activated last"
    " / which card came up / what was the previous card drawn"
)
def last_card(asked: Question) -> str:
    if not (last := asked.sheet.last):
        return "No card has been flipped yet."
    return f"The last card was the {cards.in_words(last.card)}: {headline(last)}."


@TOPICS.add(
    "who is likely to act next / what could the next card be / will the next card be a complication"
    " / what are the chances for the next flip / who is next"
)
def next_card(asked: Question) -> str:
    chances = [f"{who} {float(chance):.0%}" for who, chance in outlook(asked.sheet).items()]
    return f"The next card: {listed(chances)}." if chances else "No card is left."


@TOPICS.add(
    "how many locals are left / how many civilians are on the table / how many faces are standing"
    " / is the VIP still alive / how many crowds are there / who is on the board"
    " / how many are left / are there any grunts in play"
    " / how many locals are still up on their feet"
)
def standing(asked: Question) -> str:
    models = asked.sheet.models
    shown = (k for k in KINDS if models[k].standing or k == asked.values.get("KIND"))
    return f"Standing: {listed(counted(models[k].standing, k) for k in shown) or 'nobody'}."


@TOPICS.add(
    "how many locals are alert / is everyone alert yet / is the VIP alert / who is alert"
    " / how many are still calm / is anyone alerted"
)
def alert(asked: Question) -> str:
    models = asked.sheet.models
    counts = [
        f"{models[kind].alert} of {counted(models[kind].standing, kind)}"
        for kind in INDIVIDUALS
        if models[kind].standing
    ]
    return f"Alert: {listed(counts) or 'nobody'}."


@TOPICS.add(
    "how many civilians are dead / how many locals are down / what is the body count"
    " / how many casualties so far / is the VIP dead / how many have died / has anyone been killed"
)
def casualties(asked: Question) -> str:
    each = (
        f" {title(kind, 2)}: {models.down} down, {models.dead} dead."
        for kind, models in asked.sheet.models.items()
        if (models.down or models.dead) and asked.values.get("MODEL", kind) in (kind, "local")
    )
    return f"Civilians: {asked.sheet.civilian_toll}.{''.join(each)}"


@TOPICS.add(
    "what is NAME's toll / how many has NAME killed / which side has killed more"
    " / who has hurt the most civilians / what are the tolls / how many locals did NAME down"
)
def tolls(asked: Question) -> str:
    each = (f"{side.name}'s toll: {side.tally}." for side in asked.sheet.sides.values())
    return " ".join(each) or "No side has a toll. Add by SIDE to down or dead, and it is kept."


@TOPICS.add(
    "how many support tokens does NAME have / has NAME any tokens left / what is NAME's support"
    " / who has support tokens / how much support is left / how many tokens has NAME got"
)
def support(asked: Question) -> str:
    everyone = asked.sheet.characters
    named = look_up(asked.values.get("WHO", ""), everyone)
    counts = [f"{each.name} {each.support}" for each in ([named] if named else everyone.values())]
    return f"Support tokens: {listed(counts) or 'nobody has any counted'}."


@TOPICS.add(
    "did I pass the test / how many successes did I get / what was the last crossfire result"
    " / did NAME pass / how did that test go"
)
def last_test(asked: Question) -> str:
    if not (last := asked.sheet.crossfire):
        return "No crossfire test has been rolled yet."
    result = "passed" if asked.sheet.test_passed else "failed"
    return f"The last crossfire test was {result}, with {counted_successes(last.successes)}."
