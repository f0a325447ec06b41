"""What can be asked about Innocents."""

from civtui.core.report import Basis
from civtui.core.topics import Asked, Topics
from civtui.core.words import a_few, listed, look_up, some
from civtui.rules.innocents.sheet import (
    CHECK_RANGE,
    HERO_RANGE,
    LAST_ARRIVAL,
    RATES,
    SIDES,
    SUGGESTED_CIVILIANS,
    TROOPER_RANGE,
    ZONES,
    Sheet,
    in_points,
    rate,
)
from civtui.rules.innocents.terrain import NO_ZONES
from civtui.rules.innocents.verbs import travellers

TOPICS = Topics("WarZone's rulebook")
Question = Asked[Sheet]


# Setting up

TOPICS.tell(
    "what is this scenario about / what is the background story / why attack the innocent / "
    "what is my goal or mission / which game is this for / what is each side trying to do",
    "This WarZone scenario is a terror raid on a town, by the Dark Legion or a vengeful "
    "megacorporation. Alpha scores by killing civilians, and Bravo by evacuating them.",
)
TOPICS.tell(
    "what armies can we use / which army can alpha take / can bravo play dark legion / does bravo "
    "have to be human / what factions are allowed / who is alpha and who is bravo / what forces "
    "may the attacker or defender pick / can I field Bauhaus, Imperial or the Brotherhood / what "
    "can the defending or attacking player bring / are there army restrictions / could I run "
    "Mishima, Capitol or Cybertronic as alpha",
    "Alpha, the raider, takes any WarZone army. Bravo takes a human one, and has the civilians.",
)
TOPICS.tell(
    "what terrain do we need / how do we set up the table / how many buildings should there be / "
    "how close can a building be to a deployment zone / where do the buildings go / who lays out "
    "the battlefield / what can I use for sewer entrances / what scenery goes on the board / what "
    "can I use for buildings / what makes cheap houses / how do I represent rubble or manholes / "
    "do we need cars / should a neutral friend or referee arrange the terrain / what do I use as "
    "manhole covers / what should go on the table / what is the minimum gap or distance between "
    "buildings and deployment / can someone else set the table up",
    'Set out several buildings, none within 6" of a deployment zone, with wrecked cars, rubble '
    "and sewer entrances: boxes, cans, gravel and coins will do. It is best if a third person "
    "lays out the table.",
)
TOPICS.tell(
    "where do the civilians start / who places the civilians / how are civilians deployed / how "
    "do we deploy / how far from a building can I put a civilian / who sets up first / do we "
    "alternate putting down the townsfolk / where does alpha or bravo set up its army / is "
    "deployment normal / where do the innocents begin / anything special about setting up my "
    "troops",
    "Both armies deploy by WarZone's usual rules. Then the players take turns to place "
    'civilians, each within 6" of any building.',
)
TOPICS.tell(
    "how many civilians should we use / what is the minimum number of civilians / do civilians "
    "cost points / is there a maximum number of civilians / are civilians free / how many "
    "civilians do we need to start with / do I pay for civilians / what models can stand in for "
    "civilians / which miniatures or proxies represent the crowd / are 10 civilians enough / do "
    "they come out of bravo's budget / how big should the crowd or population be",
    f"Use {SUGGESTED_CIVILIANS} or more civilians, with no upper limit. They cost no points, and "
    "any spare miniatures or toys will do.",
)
TOPICS.tell(
    "can alpha teleport / are airborne troops allowed / does telepathic command help / can I use "
    "special abilities / is the scenario balanced / has it been playtested / is anything "
    "overpowered or banned / any tips or warnings / does telepathy speed the evacuation / who "
    "wrote this",
    "Peter Bogdasarian's scenario is lightly playtested, and bans no ability. He warns that "
    "Capitol's Airborne and the Dark Legion's Teleportation may make Alpha deadly, and that "
    "Telepathic command helps an evacuation.",
)


@TOPICS.add(
    "how many points does each side get / how big are the armies / what is the points limit / how "
    "many points should each army be / what points value do we play / what size of game is "
    "suggested / do both sides have equal points / what is the budget / how large a force should "
    "I bring / can we play a bigger battle / what is the recommended army size / do we get the "
    "same points / does the attacker get more points than the defender / is 1000 points too many "
    "or 300 too few",
    Basis.ARTICLE,
)
def budget(asked: Question) -> str:
    return f"Each side has {asked.sheet.budget} points to spend. The article suggests 500 to 600."


# Civilians


@TOPICS.add(
    "what are a civilian's stats / what is the civilian profile / how far do civilians move / "
    "what armour does a civilian have / how many actions do civilians get / how fast are they / "
    "what is their armor value / what is their movement rate / how many wounds has a civilian / "
    "what is a civilian's leadership / what LD are civs / what is a civilian's CC, MW, PW, AC, ST "
    "or MV / how good are civilians in melee or close combat / how tough or strong is a bystander "
    "/ what is their statline, speed or marksmanship / how many hit points has a civilian / does "
    "one hit kill a civilian",
    Basis.ARTICLE,
)
def stats(asked: Question) -> str:
    return f"A civilian's profile is {asked.sheet.rules.stats}."


@TOPICS.add(
    "can civilians shoot / do civilians have weapons / are the civilians armed / can civs carry "
    "sidearms / can a civilian fight back / do they get guns or pistols / are Imperial or Capitol "
    "citizens packing handguns / can the locals defend themselves",
    Basis.ARTICLE,
)
def sidearms(asked: Question) -> str:
    here = "some do" if asked.sheet.rules.sidearms else "none do (rule sidearms on)"
    return (
        "Some civilians may carry sidearms if both players agree, above all in Imperial or Capitol "
        f"territory. In this game, {here}."
    )


TOPICS.tell(
    "how do orders work / how do I activate civilians / what is the range for giving orders / how "
    "many civilians can a hero order / how many can a trooper activate / how close must an "
    "individual be to command them / who can give orders / does ordering a civilian cost an "
    "action / how do I get the civilians to move / how do I herd or shepherd the crowd / what is "
    "a leader's or character's command radius / can an ordinary soldier or grunt tell them what "
    "to do / who controls the civilians / what can they do once ordered",
    "Civilians act normally once Bravo gives them orders. "
    f'A hero activates all within {HERO_RANGE}" (for one action, as we read it); '
    f'a trooper, one within {TROOPER_RANGE}" for each action.',
)


@TOPICS.add(
    "when do civilians panic / what happens when a civilian is killed / how does panic work / "
    "what is the range for a panic check / where do panicking civilians run / what happens if "
    "they fail the panic test / who has to test after a death / which way do they flee / what do "
    "I roll for panic / someone got shot next to them, do they bolt / a neighbour dies nearby, do "
    "the others get scared / what if they witness a killing / does a death frighten the crowd / "
    "what happens when alpha moves near civilians / can civilians act without orders / when do "
    "civilians check to activate / how close must the enemy come before they react / at what "
    "distance do civilians notice or see an alpha unit / do civilians move on their own / how "
    "does spotting work / what if NAME come within 6 inches / do they run when the attackers get "
    "close / a raider approaches a bystander, what do I roll / will they do anything by "
    "themselves if nobody orders them / they failed LD after seeing a friend die, where do they "
    "go",
    Basis.ARTICLE,
)
def reacting(asked: Question) -> str:
    ld = asked.sheet.rules.civilian_ld
    return (
        f'When an Alpha unit moves within {CHECK_RANGE}" of civilians, each checks LD {ld}, and '
        "any that pass activate without orders. When a civilian is killed, those within "
        f'{CHECK_RANGE}" check too: any that fail panic, and run for the nearest building.'
    )


@TOPICS.add(
    "how does an LD check work / what die do I roll for leadership / do I roll high or low / "
    "what number does a civilian need on an LD test / what is the target for a leadership roll / "
    "what do I need to pass a check / does a 9 pass / what dice do we use / is equal a pass",
    Basis.PARENT,
)
def check(asked: Question) -> str:
    ld = asked.sheet.rules.civilian_ld
    return f"An LD check passes on a d20 at or under LD: {ld} or less for a civilian."


TOPICS.tell(
    "can I shoot at civilians / do I have to target the nearest enemy / how does targeting work / "
    "can alpha ignore closer soldiers to fire at a civilian / do civilians screen my troops / "
    "must I shoot the closest model / are civilians a separate target / what is the target "
    "priority / can I skip a nearer civilian and aim at troops / do they work as human shields",
    "Civilians are a separate class of target: troops may shoot at either the nearest civilian "
    "or the nearest enemy unit.",
)

# Terrain


@TOPICS.add(
    "what cover do buildings give / what are the building zones / how many zones are there / what "
    "are the cover modifiers / how much protection do I get inside a building / what cover does "
    "the roof give / what is the penalty to hit someone on the roof / rooftop modifier / what "
    "about on top of a building / what cover does the building edge give / what is the penalty to "
    "hit the edge zone / can I fire out of a building / who can I shoot from the edge / modifier "
    "at a window / what is the minus for shooting at a man by the outer wall / which way can I "
    "fire from the edge / what cover does the internal zone give / who can I shoot from the "
    "internal zone / can I shoot at the street from deep inside / what is the penalty to hit "
    "someone in the interior / can the middle of a building fire out / how protected am I in the "
    "core of a house / what cover does the basement give / can I be shot in the basement / is the "
    "cellar safe / who can attack someone in the basement / list the parts or areas of a building "
    "/ can the guy inside hit someone on the roof / can snipers outside hit the basement / what "
    "can hurt me in the basement / what is the cover on a roof or in a cellar",
    Basis.ARTICLE,
)
def zones(asked: Question) -> str:
    edge, internal, roof, basement = (ZONES[z] for z in ("edge", "internal", "roof", "basement"))
    return NO_ZONES.get(
        asked.sheet.rules.buildings,
        f"A building's edge zone has {edge.cover} cover and shoots {edge.shoots}; internal, "
        f"{internal.cover} cover, shooting {internal.shoots}; roof, {roof.cover} cover; "
        f"basement, {basement.cover} except against the internal zone.",
    )


TOPICS.tell(
    "who can I shoot from the roof / who can I shoot from the basement",
    f"A figure in a roof zone shoots {ZONES['roof'].shoots}; one in a basement zone, "
    f"{ZONES['basement'].shoots}.",
    Basis.READING,
)


@TOPICS.add(
    "how many actions to enter a building / what does it cost to change zones / can we go into "
    "buildings / do I need a door / can I enter from any side / does moving from the edge to the "
    "roof take an action / how do I get up to the roof / how do I leave a building / how do "
    "buildings work / what does it cost to go upstairs or down to the cellar / how long to climb "
    "between floors / can I get in the back of a house / is walking indoors free / can I go in "
    "through any wall or facing / how many actions from basement to roof",
    Basis.ARTICLE,
)
def entering(asked: Question) -> str:
    return NO_ZONES.get(
        asked.sheet.rules.buildings,
        "Entering a building, usually by any side, costs 1 action, and so does changing zone. "
        "As we read it, so does leaving.",
    )


@TOPICS.add(
    "what are the methods for buildings / which building rules are we using / can we use floor "
    "plans / what building options are there / do we have to map the rooms / what is the simplest "
    "way to handle buildings / can we make houses impassable or off limits / should we draw "
    "interiors with furniture / can we just say nobody goes inside / what are the three ways or "
    "systems of doing buildings",
    Basis.ARTICLE,
)
def methods(asked: Question) -> str:
    return (
        "Buildings may be closed to all (none, the simplest), split into zones, or given floor "
        "plans (mapped, best for a game about one building). "
        f"This game has: rule buildings {asked.sheet.rules.buildings}."
    )


TOPICS.tell(
    "what cover does rubble give / does rubble slow me down / can I move through rubble / what do "
    "rubble piles do / what is the penalty to hit someone in the debris / are ruins or wreckage "
    "difficult ground / what is the modifier for hiding in rocks, gravel or broken bricks",
    "Rubble gives -4 cover, and hinders anyone moving through it. The article does not say by how "
    "much.",
)
TOPICS.tell(
    "how do I get out of the sewers / what do I roll to leave the sewer / where do I come up / "
    "what happens if I fail the sewer roll / can I move or shoot after exiting a sewer / can you "
    "get lost in the sewers / what happens when they surface / how far can I go after popping out "
    "of a manhole / am I on wait or fully activated after emerging / which exit can I use / how "
    "do sewers work / what does it cost to enter the sewers / who can use the sewers / how do I "
    "get into a sewer / does getting in the sewer take long / how many actions to go down a "
    "manhole / can civilians go in the sewers / what are the tunnels or drains for / can I travel "
    "underground / I failed my LD underground, what now",
    "Any figure may enter the sewers for 1 action. To leave, pass an LD check when activated: come "
    "up at another entrance, make up to one full move, and go on wait. On a failure, stay below "
    "and try at the next activation.",
)

# Reinforcements


@TOPICS.add(
    "how much does a unit cost if it arrives on turn 3 / what is the reinforcement discount / how "
    "much do reinforcements cost / what is the multiplier for turn 2 / what would a 150 point "
    "squad cost on turn 4 / how much cheaper are late units / what do I save by delaying a squad "
    "/ which turn is half price / what percentage do I pay for reserves / can alpha have "
    "reinforcements / who gets reinforcements / where do reinforcements come on / how do "
    "reinforcements work / where do reserves enter the table / what is the latest turn they can "
    "arrive / can I buy units during the game / can the defender hold troops back / which edge "
    "does backup show up on / can they come on turn 5 / do late units come out of my starting "
    "points / does the attacker get a second wave / are they extra points on top / what is the "
    "discount for turning up late",
    Basis.ARTICLE,
)
def discount(asked: Question) -> str:
    rates = listed(
        f"x{in_points(each)} for turn {turn}" for turn, each in RATES.items() if turn > 1
    )
    told = (
        "Only Bravo has reinforcements, bought from its starting points. They arrive through its "
        f"deployment zone on turns 2 to {LAST_ARRIVAL}, and cost {rates}."
    )
    cost, turn = int(asked.values.get("#", 0)), int(asked.values.get("TURN", 0))
    if turn not in RATES or cost == turn:
        return told
    price = in_points(asked.sheet.rules.price(cost, turn))
    return f"{told} At x{in_points(rate(turn))}, {cost} points come to {price}."


@TOPICS.add(
    "do we round the cost / are prices rounded up or down / what about fractions of a point / "
    "how is the discount rounded / do half points count",
    Basis.READING,
)
def rounding(asked: Question) -> str:
    if asked.sheet.rules.price_rounding == "up":
        return "In this game, a unit's price is rounded up as it is bought."
    return "A unit's price is kept in exact tenths. To round it up: rule price-rounding up"


# Winning


@TOPICS.add(
    "how many victory points do I get for evacuating one / what is a killed civ worth / how do I "
    "win / how does scoring work / how many points is an evacuated civilian worth / what does "
    "alpha get for a kill / how many vp for a dead civilian / what are the victory conditions / "
    "what does bravo score for each one saved / points for rescuing one / what do I get for "
    "shooting a bystander / what is the reward for each that escapes / how is the winner decided "
    "/ do normal victory points apply / how do I evacuate a civilian / where do civilians leave "
    "the table / what counts as evacuated / can civilians exit by any edge / which side do they "
    "have to get off / how do I rescue them / how do civilians get away or escape / where is the "
    "exit / how do I get people to safety / when is one counted as saved / can they go off the "
    "side of the board / what is a dead one worth / 5 got out, how much is that / which way must "
    "they run to be safe / how does bravo or alpha earn or gain points / how do I get a civilian "
    "off the map",
    Basis.ARTICLE,
)
def scoring(asked: Question) -> str:
    rules = asked.sheet.rules
    return (
        f"Bravo scores {rules.evacuated_vp} VP for each civilian evacuated, which means off the "
        f"table through Bravo's deployment zone only, and Alpha {rules.killed_vp} for each one "
        "killed. Both add objectives and WarZone's usual points, and the higher total wins."
    )


TOPICS.tell(
    "what if bravo kills a civilian / does friendly fire count / who scores an accidental death / "
    "who gets the point if my own troops shoot a civilian / "
    "do civilians still on the table score at the end / what about survivors who never got out",
    "Alpha scores every dead civilian, whoever killed them. Those still on the table at the end "
    "score nothing.",
    Basis.READING,
)
TOPICS.tell(
    "what if it is a tie / what happens if the scores are level / can the game be a draw / "
    "is there a tie break / what if we have the same vp",
    "The higher total wins, and level is a draw.",
    Basis.READING,
)
TOPICS.tell(
    "how do objectives work / can we have objectives / when do objectives score / how do I "
    "nominate an objective / do I keep the points if I lose an objective / can the city hall, "
    "bank or news station be an objective / are there key locations to capture / can we add "
    "landmarks as extra targets or goals / are objectives mandatory or optional",
    "Players may nominate objectives, as WarZone's rulebook says. Each one's points count for "
    "whoever holds it now.",
    Basis.READING,
)


@TOPICS.add(
    "can alpha leave the table / does alpha score for withdrawing / can the raiders retreat / can "
    "alpha evacuate its own troops / can bravo withdraw units / what are withdrawn forces worth / "
    "can the attacker pull out or flee off the board / do my raiders earn anything for escaping / "
    "do alpha models that exit count for points / can my attackers run away and still score",
    Basis.ARTICLE,
)
def withdrawing(asked: Question) -> str:
    agreed = "it is" if asked.sheet.rules.alpha_evacuation else "it is not (rule alpha-evacuation)"
    return (
        "Only Alpha withdraws. If it is agreed, its forces that leave the table score their "
        f"ordinary VP. In this game, {agreed}."
    )


@TOPICS.add(
    "when does the game end / how many turns are there / is there a turn limit / how long does "
    "the game last / is it over when all the civilians are gone / what happens if alpha is wiped "
    "out / when do we stop or finish / how many rounds in the battle / what triggers the end",
    Basis.ARTICLE,
)
def ending(asked: Question) -> str:
    turns = asked.sheet.rules.turns
    limit = f"By house rule, turn {turns} is the last." if turns else "There is no turn limit."
    return f"The game ends when Alpha's forces are destroyed or have left the table. {limit}"


@TOPICS.add(
    "how many vp is a destroyed unit worth / what do I score for wiping out a squad / "
    "do I get points for killing soldiers / what are enemy casualties worth / are losses refunded",
    Basis.READING,
)
def unit_worth(asked: Question) -> str:
    each = asked.sheet.rules.points_per_vp
    otherwise = f"1 for each full {each} of its cost" if each else "none"
    return (
        "A destroyed unit scores the other side the VP in WarZone's rulebook. Give them with "
        f"lost UNIT VP, or it scores {otherwise}. It is not refunded."
    )


# The sheet


@TOPICS.add(
    "how many civilians are left / how many are still on the table / how many have died / "
    "how many civilians have been evacuated so far / what is the death toll / "
    "how many have been killed / how many got out / how many civs remain alive / how many are dead"
)
def head_count(asked: Question) -> str:
    sheet = asked.sheet
    return (
        f"Of {some(sheet.civilians, 'civilian')}: {sheet.on_table} on the table, "
        f"{sheet.evacuated} evacuated and {sheet.killed} killed."
    )


@TOPICS.add(
    "how many have panicked this turn / how many civilians have been activated / "
    "has anyone panicked / how many have acted this turn / how many were ordered so far"
)
def this_turn(asked: Question) -> str:
    sheet = asked.sheet
    return f"Civilians this turn: {sheet.activated} activated and {sheet.panicked} panicked."


@TOPICS.add(
    "how many vp does alpha have / what is bravo's score / who is ahead / am I winning / "
    "how many points has bravo scored / "
    "how many victory points have I got so far / who is in the lead"
)
def score(asked: Question) -> str:
    return f"The VP so far are {asked.sheet.tally}."


@TOPICS.add(
    "how many points does bravo have left / how much has alpha spent / what can I still afford / "
    "how much is left to spend / am I over budget / how much of the budget remains"
)
def balance(asked: Question) -> str:
    sheet = asked.sheet
    each = (
        f"{s.title()} has spent {in_points(sheet.spent(s))} ({sheet.balance(s)})" for s in SIDES
    )
    return f"Of {sheet.budget} points each, {listed(each)}."


@TOPICS.add(
    "when do NAME arrive / where is NAME / is NAME still alive / what did NAME cost / "
    "what cover does NAME have / what zone is NAME in / is NAME in the sewers / whose are NAME"
)
def figure(asked: Question) -> str | None:
    name, sheet = asked.values.get("WHO", ""), asked.sheet
    place = sheet.place(name)
    if not (unit := look_up(name, sheet.units)):
        return f"{name}: {place}." if place else None
    state = f"due on turn {unit.turn}" if unit.turn > asked.turn else place or "on the table"
    paid = f"{unit.side.title()} paid {in_points(unit.price)}"
    return f"{name}: {state if unit.fighting else unit.outcome}. {paid}."


@TOPICS.add(
    "what arrives this turn / who is still to come / when are my reinforcements due / "
    "is anything arriving next turn / which units are still in reserve"
)
def arrivals(asked: Question) -> str:
    units = [u for u in asked.sheet.roster("bravo") if u.fighting and u.turn >= max(2, asked.turn)]
    return f"Reinforcements due: {a_few([f'{u.name} on turn {u.turn}' for u in units])}."


@TOPICS.add(
    "what units does alpha have left / "
    "what is on bravo's roster / which units are still fighting / "
    "what have I bought / how many squads remain"
)
def rosters(asked: Question) -> str:
    fighting = {side: [u.name for u in asked.sheet.roster(side) if u.fighting] for side in SIDES}
    return " ".join(f"{side.title()}'s units: {a_few(own)}." for side, own in fighting.items())


@TOPICS.add(
    "who is in the sewers / is anyone still underground / who is on the roof / "
    "who is down in the sewer now / "
    "who is inside the buildings / which figures are under cover / who is in the basement"
)
def under_cover(asked: Question) -> str:
    indoors = [f"{each.name} ({each.zone})" for each in asked.sheet.indoors.values()]
    return f"In the sewers: {a_few(travellers(asked.sheet))}. In buildings: {a_few(indoors)}."


@TOPICS.add(
    "who holds NAME / what is NAME worth / who controls the objectives / "
    "which objectives does alpha hold / what are the objectives / who has NAME"
)
def objectives(asked: Question) -> str:
    known = asked.sheet.objectives
    named = look_up(asked.values.get("OBJECTIVE", ""), known)
    told = [f"{e.name} ({e.vp} VP, {e.held})" for e in ([named] if named else known.values())]
    if not told:
        return "Objectives: none. Players may nominate some, as WarZone's rulebook says."
    return f"{'Objective' if named else 'Objectives'}: {a_few(told)}."


TOPICS.pass_on(
    "how does shooting work / what do I need to hit / how does close combat work / "
    "what is the range of a rifle / how do armour saves work / how much damage does a grenade do",
    "shooting, close combat and damage",
)
TOPICS.pass_on(
    "who goes first / how does initiative work / what is the turn sequence / what does wait do / "
    "how far can a trooper move / how many actions does a soldier get",
    "initiative, and how troops move and act",
)
TOPICS.pass_on(
    "how long does panic last / can a panicked civilian be rallied / do my soldiers take morale "
    "tests / how do they recover from panic / can a squad rout",
    "rallying, and the troops' morale",
)
TOPICS.pass_on(
    "what cover does a car give / how does line of sight work / can I blow up a building / "
    "how big is the deployment zone / what size is the table",
    "other cover, line of sight, demolition, and the size of the table and its zones",
)
