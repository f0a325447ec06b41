"""What can be asked about Evacuation."""

from civtui.core.report import Basis
from civtui.core.topics import Asked, Topics
from civtui.core.words import listed, some
from civtui.rules.evacuation import morale, movement, scoring
from civtui.rules.evacuation.scoring import SAFE, SAFE_PER_VP
from civtui.rules.evacuation.sheet import ARRIVAL_TURN, INFANTRY_SPEED, Sheet
from civtui.rules.evacuation.tripods import roll_call
from civtui.rules.evacuation.troops import ARMIES, HARVESTER, SIDES, TRIPODS, TROOPS, Side
from civtui.rules.evacuation.ways import WAYS

TOPICS = Topics("the parent game's rulebook")

# Setting up

TOPICS.tell(
    "what is the scenario about / what is the objective / what are we trying to do / what is the "
    "story / why are they leaving Belleville / what do the Martians want / what is the human goal "
    "or mission / what is the aim for the aliens / what is the background / which town is "
    "evacuated / which direction are the civvies heading / why are the Martians attacking / "
    "objective / what am I meant to do as the Martians / what are the humans supposed to do / "
    "Belleville / what do the humans need to achieve / what is the gist",
    "Belleville is being abandoned. The humans must protect its civilians as they go east, and "
    "drive off the Martians, who want to capture all the civilians and infantry that they can.",
)
TOPICS.tell(
    "how much terrain is there / how many hills and woods / what scenery do we need / how far "
    "apart must terrain pieces be / can a wood go near the table edge / what types of terrain "
    "features are allowed / are there buildings, trees or forests / terrain / hills / woods / can "
    "a hill touch the side of the board / terrain spacing / minimum distance between two woods or "
    "hills",
    'Terrain is 8 pieces, chosen from hills, woods and wooded hills, each at least 4" from the '
    "table edge and from the others.",
)
TOPICS.tell(
    "which edges are the baselines / which way round is the table / how big is the table / do we "
    "play along the length / which is the human edge / long or short sides / do we play "
    "lengthways or across the board / which end is my home edge / baselines / table size / do we "
    "fight down the long axis or the width",
    "Play along the table's length: the short edges are the baselines, one for each side. The "
    "article gives no table size.",
)


@TOPICS.add(
    "how many stands do we start with / where do the civilians start / how big is the set-up zone "
    "/ where are the civilians deployed / how many civilians are in the scenario / how close to a "
    "baseline can civilians be set up / how wide and long is the civilians' deployment area / how "
    "many civilian bases are there in total / where do the townsfolk or refugees begin / what are "
    "the dimensions of the column in the middle / how many civs do I need / number of civilians / "
    "how long is the strip that the refugees go in / civilian deployment zone / where do I put "
    "the 30 stands",
    Basis.ARTICLE,
)
def column_set_up(asked: Asked[Sheet]) -> str:
    return (
        f'The civilians start as {some(asked.sheet.stands, "stand")} in a strip 8" by 48" in the '
        'centre of the table, at least 12" from both baselines.'
    )


TOPICS.tell(
    "who sets up first / where does the human army deploy / what is the order of deployment / how "
    "close to the civilians must my troops start / how do the humans set up / where do I place my "
    "army at the start / how far from the refugees may my soldiers be placed / which side puts "
    "its models down first / can the humans hold anything back / human deployment / where can my "
    "cavalry, cars and infantry start / which side sets up second / set-up order",
    'The humans set up first: the civilians, then all their army but aircraft within 6" of them. '
    "The Martians set up afterwards.",
)
TOPICS.tell(
    "how many tripods must start on the table / where do the Martians deploy / how do the "
    "Martians set up / where do the tripods start / can I keep tripods in reserve / must all the "
    "Martians start on the board / when do the Martian reserves arrive / where do reinforcements "
    "enter / can tripods come on from the side / when do the rest of the Martians come on / how "
    "far along the flank can they enter / when do the other tripods turn up / can the aliens "
    "outflank or ambush / can I delay some walkers off the board / can reserves come in later "
    "than turn 2 / Martian deployment / reserves / what is the minimum the Martians must put down "
    "/ flank entry",
    "The Martians set up last, with at least half their army touching their baseline. The rest "
    f"are reserves, and may enter on turn {ARRIVAL_TURN} at that baseline or along a side edge as "
    "far as halfway.",
)
TOPICS.tell(
    "when does the aeroplane arrive / where do aircraft come on / what turn does the plane enter "
    "/ which aircraft rules do we use / does the airplane start on the table / when do I get air "
    "support / which edge does the biplane fly in from / how do planes work / aircraft / plane / "
    "aeroplane",
    f"Aircraft enter at the human baseline on turn {ARRIVAL_TURN}. They use Scott W.'s aircraft "
    "rules, which the article does not print.",
)


def _army(sheet: Sheet, side: Side) -> str:
    army = ARMIES[side]
    troops = (each.counted(sheet.fielded(each)) for each in army.troops if sheet.fielded(each))
    return f"The {army.name} start with {listed(troops)}."


@TOPICS.add(
    "what is in the human army / what is the human army list / what forces do the humans get / "
    "how many cavalry do I start with / how many armored cars and machine guns do the humans get "
    "/ how many Forlorn Hope are there / what is the human order of battle / what troops, "
    "vehicles and horsemen do the defenders have / do I get a flivver, tanks or artillery / human "
    "forces / how many MGs do the humans have / how many infantry do the humans get",
    Basis.ARTICLE,
)
def human_army(asked: Asked[Sheet]) -> str:
    return _army(asked.sheet, "human")


@TOPICS.add(
    "what is in the Martian army / what is the Martian army list / what forces do the Martians "
    "get / how many tripods are there / how many gatherers and scouts do the Martians have / how "
    "many assault tripods do the Martians start with / what is the alien roster or order of "
    "battle / how many walkers or harvesters do the invaders field / Martian forces / tripod "
    "types",
    Basis.ARTICLE,
)
def martian_army(asked: Asked[Sheet]) -> str:
    return _army(asked.sheet, "martian")


@TOPICS.add(
    "how many points is each army / what do the cavalry cost / what is the points cost of a scout "
    "/ how big are the armies in points / how much does the harvester cost / how many points is "
    "the Martian army / what is the human army's points total / are the forces balanced in points "
    "/ what is the price of the infantry / cost / what do the assault tripods cost / what does a "
    "gatherer cost",
    Basis.ARTICLE,
)
def cost(asked: Asked[Sheet]) -> str:
    key = "harvester" if asked.values.get("TRIPOD") == HARVESTER else asked.values.get("TROOPS", "")
    if troops := TROOPS.get(key):
        return f"The printed list pays {troops.points} points for {troops.counted(troops.number)}."
    totals = (f"{a.name} {sum(each.points for each in a.troops)}" for a in ARMIES.values())
    tripods = (f"{t.points} for {t.counted(t.number)}" for t in ARMIES["martian"].troops)
    return f"The printed armies' points are {listed(totals)}. The Martians pay {listed(tripods)}."


TOPICS.tell(
    "how much command does each side have / what is the command rating / how many command "
    "points do I get / what is the Martian command value / how many orders do the humans have",
    f"Command is {listed(f'{army.command} for the {army.name}' for army in ARMIES.values())}.",
)

# The civilians

TOPICS.tell(
    "how do civilians move / what is the movement table / what does a 1 mean / what happens on a "
    "roll of 6 / which way does an unescorted stand go on a 1 / what do I roll for the civilians "
    "/ what does a civilian do on a 2 / do stands in cover stay there / where does a stand go on "
    "a 3 / what if there is no Martian in sight to see / must civilians in woods move / how do "
    "the civvies decide which direction to run / when do they flee from the nearest tripod / what "
    "number sends them towards my edge / do they ever walk towards the aliens / which results "
    "make them hide / can I control the civilians / what do unattended civilians do / a civ "
    "rolled 5, now what / I got a 6 for this stand, which way / civilian move roll / d6 chart / "
    "cover / how do I decide where an unescorted stand goes / random movement",
    "An unescorted stand rolls a d6: "
    f"{'; '.join(f'{way.roll} {way.in_full}' for way in WAYS.values())}.",
)


@TOPICS.add(
    "how far do civilians move / how fast is a stand / what is the civilians' speed / "
    "how many inches do they go / what is the move distance for refugees",
    Basis.PARENT,
)
def speed(asked: Asked[Sheet]) -> str:
    return (
        f'A stand of civilians moves {asked.sheet.rules.civilian_speed}". The article gives no '
        f"speed, and {INFANTRY_SPEED}\" is the infantry's. Type rule civilian-speed to change it."
    )


TOPICS.tell(
    "when do civilians move / which phase do I roll for them in / do civilians move twice / can "
    "escorted stands move in the second movement phase / do they roll every turn / do they get "
    "both movement phases / when do I roll for civilians / at what point in the turn do the "
    "refugees go / do they move in the Martian turn / civilian movement phase",
    "Civilians, escorted or not, move once a turn, in the humans' first movement phase. We read "
    "that the unescorted roll every turn.",
    Basis.READING,
)
TOPICS.tell(
    "which stand do I roll for first / what order do the stands move in / can I choose which "
    "stand gets which die / do I roll once for all or for each stand / who picks the order",
    "Each unescorted stand has its own die. Take them from the left, or in any order fixed "
    "beforehand, so that nobody chooses which gets which move.",
    Basis.READING,
)
TOPICS.tell(
    "how do I escort civilians / how does escorting work / when does an escort begin / what phase "
    "do infantry organise them in / do I need to be in contact to escort / can they move the same "
    "turn that they are picked up / how many stands can a unit escort / how many civilians per "
    "infantry element / who can escort / can cavalry escort civilians / can an armored car be an "
    "escort / is there a limit on escorts / can one squad escort 3 stands / can Forlorn Hope or "
    "machine guns escort / how many can each infantry stand look after / how do my soldiers take "
    "charge of, lead or herd refugees / how many can a platoon shepherd or guard / can vehicles "
    "or horsemen accompany them / how long does organising take / escorting / how do I start "
    "escorting / base contact with civilians",
    "Only infantry escort, one stand of civilians to each element. They move into contact and "
    "organise the stand in the combat phase. From the next turn it moves with them, and does not "
    "roll.",
)
TOPICS.tell(
    "do escorted stands roll / how do escorted civilians move / what does an escort do / do I "
    "still roll for a stand under escort / what is the benefit of escorting / do guarded "
    "civilians still wander at random / do they keep up with the soldiers in both moves / do I "
    "roll dice for those with soldiers",
    "An escorted stand does not roll: it moves with its infantry, in the humans' first movement "
    "phase only.",
)
TOPICS.tell(
    "can civilians start the game escorted / may I escort at set-up / can I deploy with escorts / "
    "are any stands escorted at the start / can we begin with them under escort / can I have "
    "escorts on turn 1 / can they be escorted in the first turn / can I attach civilians to "
    "infantry during deployment / are escorts allowed at deployment",
    "No stand may be escorted at set-up. Infantry can first organise them in turn 1's combat "
    "phase.",
)
TOPICS.tell(
    "can I stop escorting / what if the escort is killed / can infantry abandon their civilians "
    "/ how do I release a stand / what happens when the escorting unit dies",
    "The article does not say how an escort ends. When one does, type release and a count: "
    "those stands roll to move again.",
    Basis.READING,
)
TOPICS.tell(
    "how do civilians evacuate / which edge do they leave by / what if a stand goes off the "
    "Martian edge / do they count if they exit by a side edge / how do I get them off the table",
    "Only a stand that moves off the human baseline is evacuated, for 1 point. The article "
    "gives nothing for any other edge.",
)

# Captives

TOPICS.tell(
    "how do tripods capture / how close must a gatherer be to capture / what is the capture range "
    "/ who can take captives / can a scout or assault tripod capture civilians / can infantry be "
    "captured / can cavalry be collected / can scouts pick up or grab people / which tripods can "
    "collect humans / how do the aliens abduct, snatch or harvest people / can my soldiers be "
    "taken prisoner / what if the assault is more than 6 inches from a gatherer / does shooting "
    "capture anyone / capturing / what is a gatherer for / can assault tripods or scouts carry "
    "captives / how near must the harvester be to take prisoners / can my infantry get harvested",
    'Infantry or civilian elements taken by assault within 6" of a gatherer or the harvester '
    "become that tripod's captives. A gatherer holds them alive; the harvester kills them. No "
    "other tripod holds any.",
)
TOPICS.tell(
    "how many captives can a gatherer hold / is there a limit on captives / what is a gatherer's "
    "capacity / can the harvester get full / how many stands can a tripod carry / what is the "
    "maximum that a gatherer carries / is there a max load",
    "Only gatherers and the harvester take captives, and the article sets no limit on how many.",
)
TOPICS.tell(
    "how does a transfer work / how close to the harvester to transfer / when can a gatherer hand "
    "over its captives / what is the range for unloading / why transfer prisoners / can a "
    "gatherer give its captives to the harvester / in which phase are prisoners passed to the "
    "harvester / can a gatherer empty, dump or offload its cage / transfer / when can I move "
    "captives between tripods / gatherer to harvester",
    'A gatherer within 6" of the harvester may transfer its captives in the combat phase. They '
    "are then dead, and cannot be freed.",
)
TOPICS.tell(
    "what happens to people the harvester takes / what if the harvester is destroyed / can I "
    "rescue captives from the harvester / are the harvested dead / do transferred captives score "
    "twice / what does the harvester do / what happens to civilians captured by the harvester / "
    "how does a harvester differ from a gatherer / are its victims alive or gone for good",
    "Those that the harvester takes are dead at once. Each scores once for the Martians, and "
    "nobody escapes if it falls.",
    Basis.READING,
)
TOPICS.tell(
    "what happens when a gatherer is destroyed / can captives be rescued / how do I free the "
    "prisoners / where do escaped captives go / what if a gatherer dies with no explosion / where "
    "do I place the freed stands / what happens to the captives if I kill a gatherer / do I get "
    "my people back if I knock out or topple the tripod carrying them / can I liberate the "
    "captives / gatherer shot down / rescue captives / if the gatherer dies, do its captives die "
    "too / where do I put escaped prisoners",
    "If a gatherer is destroyed without exploding, its captives escape: place them in contact "
    "with the wreck. Nobody escapes an explosion, or the harvester.",
)
TOPICS.tell(
    "do freed captives still score / are rescued stands escorted / when do freed civilians "
    "move / do the Martians keep the points if captives escape / do escaped prisoners roll",
    "Freed captives are placed in contact with the fallen gatherer, unescorted, and the Martians "
    "lose their points. If that turn's moves are over, they first roll in the next.",
    Basis.READING,
)


@TOPICS.add(
    "what happens if a gatherer explodes / do captives die in an explosion / who scores when it "
    "blows up with prisoners inside / do captives survive if the tripod explodes / do exploded "
    "captives count / gatherer blew up / explosion",
    Basis.READING,
)
def explosion(asked: Asked[Sheet]) -> str:
    if asked.sheet.rules.exploded == "captured":
        return (
            "Captives escape a destroyed gatherer unless it explodes. In this game they then "
            "still score as captives."
        )
    return (
        "Captives escape a destroyed gatherer unless it explodes. Then they die: civilians count "
        "as killed, and infantry score nothing. With rule exploded captured, both score as "
        "captives."
    )


# The end

TOPICS.tell(
    "how do the Martians score / what is a captive worth / how many points for a killed civilian "
    "/ do dead infantry score / is capturing worth more than killing / do captured infantry give "
    "points / how does scoring work / do the Martians get anything for killing infantry / what do "
    "the Martians get points for / how do the aliens earn VP / is a prisoner worth the same as a "
    "corpse / do I gain by shooting civilians / Martian scoring / points for captives / points "
    "for kills",
    "The Martians score 1 for each civilian or infantry element captured, and 1 for each "
    "civilian stand killed. Other kills score nothing.",
)
TOPICS.tell(
    "how do the humans score / what is an evacuated stand worth / how many points for getting a "
    "stand off / do I get points for destroying tripods / how does scoring work / what do I get "
    "for civilians who leave the table / what do the humans get points for / how do the defenders "
    "earn VP / what is the reward for each refugee saved / human scoring / what is a civ that "
    "exits worth",
    f"The humans score 1 for each stand moved off their baseline, and 1 for every {SAFE_PER_VP} "
    f"left on the table {SAFE}. Kills score nothing.",
)
TOPICS.tell(
    "what counts as safe / do stands still on the table at the end score / how far from a tripod "
    "must they be / does an odd stand round up / what are the survivors worth at the end / what "
    "is the 12 inch rule / what about civilians who have not left when the game ends / do "
    "stragglers who never made it off the board count / do civilians near a tripod score at the "
    "end / points for stands left on the board / do civilians left on the table count",
    f"At the end, every {SAFE_PER_VP} stands on the table {SAFE} score 1 for the humans. We "
    "round down.",
    Basis.READING,
)
TOPICS.tell(
    "how do I win / what are the victory conditions / what if the scores are tied / how is the "
    "winner decided / can it be a draw / what is victory based on / what decides who won / "
    "victory / tie",
    "The higher score wins and level is a draw, but broken Martians get a draw at best. Martians "
    "score for captives and dead civilians, humans for civilians evacuated or safe.",
    Basis.READING,
)


@TOPICS.add(
    "how long is the game / how many turns do we play / when does the game end / how many turns "
    "are left / is this the last turn / do we finish the turn when an army breaks / what is the "
    "turn limit / what is the game length or duration / how many rounds are there / can it end "
    "early / does play stop immediately on a break",
    Basis.ARTICLE,
)
def duration(asked: Asked[Sheet]) -> str:
    return (
        f"The game lasts {some(asked.sheet.rules.turns, 'turn')}, or to the end of the turn in "
        f"which an army breaks. This is turn {asked.turn}."
    )


@TOPICS.add(
    "what is the break point / when does an army break / how many losses break the humans / how "
    "many tripods must I kill to break the Martians / do civilians count towards breaking / do "
    "Forlorn Hope count as units / what is the human break number / what is the Martian break "
    "value / what does break 15 mean / how many casualties before my army routs or quits / break "
    "point / break value",
    Basis.PARENT,
)
def break_points(asked: Asked[Sheet]) -> str:
    human, martian = map(asked.sheet.break_point, SIDES)
    return (
        f"The Humans break on losing {some(human, 'unit')}, and the Martians on losing {martian}. "
        "Civilians and Forlorn Hope are not units."
    )


TOPICS.tell(
    "what happens if the Martians break / can broken Martians still win / what if the Martians "
    "break while ahead on points / what if the Martian army is broken / do I win if they rout / "
    "the aliens ran away with more points, who won / can the aliens win after breaking",
    "If the Martians break, the turn is played out and the game is scored. If they have more "
    "points, it is only a draw.",
)


@TOPICS.add(
    "what happens if the humans break / can broken humans still win / what if the human army "
    "is broken / do the humans lose if they break / who wins when the humans rout",
    Basis.READING,
)
def humans_break(asked: Asked[Sheet]) -> str:
    only = asked.sheet.rules.human_break == "captives"
    return "If the humans break, the turn is played out and the higher score still wins." + (
        " In this game, only captives then score for the Martians." if only else ""
    )


# The sheet


@TOPICS.add(
    "how many stands are left / how many civilians are still on the table / how many are escorted "
    "/ how many unescorted stands are there / how many are left / how many remain / how many "
    "stands are under escort now"
)
def on_table(asked: Asked[Sheet]) -> str:
    sheet = asked.sheet
    return (
        f"The table has {some(sheet.on_table, 'stand')} of civilians: {sheet.escorted} escorted "
        f"and {sheet.unescorted} unescorted."
    )


@TOPICS.add(
    "how many have been evacuated / how many civilians have been killed / how many have we saved "
    "so far / how many got away / how many are dead / how many stands have escaped / how many "
    "have been captured / how many civilians have we got off the table / how many civilians have "
    "died"
)
def gone(asked: Asked[Sheet]) -> str:
    sheet = asked.sheet
    return (
        f"Stands of civilians so far: {sheet.evacuated} evacuated, {sheet.killed} killed and "
        f"{sheet.captured} captured, with {sheet.infantry_captured} infantry captured besides."
    )


@TOPICS.add(
    "how many stands are left to roll / who still has to move / have all the civilians moved / "
    "how many dice do I roll / have I rolled for everyone / how many have not rolled yet"
)
def to_roll(asked: Asked[Sheet]) -> str:
    return f"Civilians' moves: {movement.progress(asked.sheet).lower()}"


@TOPICS.add(
    "who is being held captive / what is g1 holding / how many captives does gatherer 2 have / "
    "how many has the harvester got / is g2 carrying anyone / who is in the first gatherer / is "
    "g1 empty"
)
def held(asked: Asked[Sheet]) -> str:
    named = asked.values.get("TRIPOD", "")
    keys = [named] if named in TRIPODS else TRIPODS
    return " ".join(f"{TRIPODS[key]} has {asked.sheet.captives(key).load}." for key in keys)


@TOPICS.add(
    "is g1 still standing / which tripods are down / is the harvester alive / "
    "has gatherer 2 been destroyed / are both gatherers still up"
)
def standing(asked: Asked[Sheet]) -> str:
    return roll_call(asked.sheet)


@TOPICS.add(
    "how many cavalry are left / how many armored cars do I still have / how many scouts "
    "remain / is the flivver still alive / how many infantry have I lost / "
    "how many assault tripods are left"
)
def troops_left(asked: Asked[Sheet]) -> str | None:
    if not (troops := TROOPS.get(asked.values.get("TROOPS", ""))):
        return None
    sheet = asked.sheet
    return f"{troops.title}: {sheet.left(troops)} left of {sheet.fielded(troops)}."


@TOPICS.add(
    "how many units have the humans lost / how close are the Martians to breaking / are we "
    "broken yet / how many more losses can I take / what are the casualties / "
    "how many tripods are left"
)
def losses(asked: Asked[Sheet]) -> str:
    sheet = asked.sheet
    left = listed(f"{ARMIES[s].name} {sheet.units(s) - sheet.lost(s)}" for s in SIDES)
    return f"{' '.join(morale.losses(sheet, side) for side in SIDES)} Units left: {left}."


@TOPICS.add(
    "who is ahead / how many points do the Martians have / what is my score so far / "
    "can the humans still catch up / how many VP have we got / can I still win"
)
def score(asked: Asked[Sheet]) -> str:
    sheet = asked.sheet
    hopes = (f" {ARMIES[s].name}: {scoring.outlook(sheet, s).words}." for s in SIDES)
    return f"The score is {scoring.tally(sheet)}.{''.join(hopes) if sheet.safe is None else ''}"


TOPICS.pass_on(
    "what is the range of a heat ray / what do I need to hit / what is a tripod's armour / how "
    "does an assault work / can tripods shoot at civilians / what is a civilian's defence / can "
    "escorting infantry fire / what does cover do against shooting / what is the range of a "
    "machine gun / can civilians fight or shoot back / what are the weapon stats",
    "shooting, assaults and defence values",
)
TOPICS.pass_on(
    "how far does a tripod move / how fast are cavalry / what is an armored car's speed / do "
    "woods slow movement / how far can the harvester walk / do hills block line of sight / how "
    "far do infantry move",
    "the armies' speeds and the effects of terrain",
)
TOPICS.pass_on(
    "who goes first / how does initiative work / what is the turn sequence / "
    "how do morale tests work / what are the phases of a turn",
    "initiative, the turn sequence and morale tests",
)
TOPICS.pass_on(
    "how do I know whether a tripod explodes / what is the tripod damage table / how big is "
    "the blast radius / what do I roll for damage / how many hits does a tripod take",
    "damage to tripods, and when they explode",
)
