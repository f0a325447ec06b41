"""What can be asked about Innocents."""

from civtui.core.report import Basis
from civtui.core.topics import Asked, Topics
from civtui.core.words import listed, look_up, some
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
MOST_NAMED = 4  # in one answer


def _few(names: list[str]) -> str:
    rest = len(names) - MOST_NAMED
    return listed([*names[:MOST_NAMED], f"{rest} more"] if rest > 0 else names) or "none"


# Setting up

TOPICS.tell(
    "what armies can we use / which army can alpha take / can bravo play dark legion / "
    "does bravo have to be human / what factions are allowed / who is alpha and who is bravo",
    "Alpha, the raider, takes any WarZone army. Bravo takes a human one, and has the civilians.",
)
TOPICS.tell(
    "what terrain do we need / how do we set up the table / how many buildings should there be / "
    "how close can a building be to a deployment zone / where do the buildings go / "
    "who lays out the battlefield / what can I use for sewer entrances",
    'Set out several buildings, none within 6" of a deployment zone, with wrecked cars, rubble '
    "and sewer entrances. It is best if a third person lays out the table.",
)
TOPICS.tell(
    "where do the civilians start / who places the civilians / how are civilians deployed / "
    "how do we deploy / how far from a building can I put a civilian / who sets up first",
    "Both armies deploy by WarZone's usual rules. Then the players take turns to place "
    'civilians, each within 6" of any building.',
)
TOPICS.tell(
    "how many civilians should we use / what is the minimum number of civilians / "
    "do civilians cost points / is there a maximum number of civilians / are civilians free / "
    "how many civilians do we need to start with / do I pay for civilians",
    f"Use {SUGGESTED_CIVILIANS} or more civilians, with no upper limit. They cost no points.",
)
TOPICS.tell(
    "can alpha teleport / are airborne troops allowed / does telepathic command help / "
    "can I use special abilities / is the scenario balanced",
    "The article bans no ability. It warns that Airborne forces and Teleportation make Alpha "
    "deadly, and that Telepathic command helps an evacuation.",
)


@TOPICS.add(
    "how many points does each side get / how big are the armies / what is the points limit / "
    "how many points should each army be / what points value do we play / "
    "what size of game is suggested / do both sides have equal points / what is the budget",
    Basis.ARTICLE,
)
def budget(asked: Question) -> str:
    return f"Each side has {asked.sheet.budget} points to spend. The article suggests 500 to 600."


# Civilians


@TOPICS.add(
    "what are a civilian's stats / what is the civilian profile / how far do civilians move / "
    "what armour does a civilian have / how many actions do civilians get / how fast are they / "
    "what is their armor value / what is their movement rate / "
    "how many wounds has a civilian / what is a civilian's leadership / what LD are civs",
    Basis.ARTICLE,
)
def stats(asked: Question) -> str:
    return f"A civilian's profile is {asked.sheet.rules.stats}."


@TOPICS.add(
    "can civilians shoot / do civilians have weapons / are the civilians armed / "
    "can civs carry sidearms / can a civilian fight back / do they get guns or pistols",
    Basis.ARTICLE,
)
def sidearms(asked: Question) -> str:
    here = "some do" if asked.sheet.rules.sidearms else "none do (rule sidearms on)"
    return f"Some civilians may carry sidearms if both players agree. In this game, {here}."


TOPICS.tell(
    "how do orders work / how do I activate civilians / what is the range for giving orders / "
    "how many civilians can a hero order / how many can a trooper activate / "
    "how close must an individual be to command them / who can give orders / "
    "does ordering a civilian cost an action / how do I get the civilians to move",
    "Civilians act normally once Bravo gives them orders. "
    f'A hero activates all within {HERO_RANGE}" (for one action, as we read it); '
    f'a trooper, one within {TROOPER_RANGE}" for each action.',
)


@TOPICS.add(
    "when do civilians panic / what happens when a civilian is killed / how does panic work / "
    "what is the range for a panic check / where do panicking civilians run / "
    "what happens if they fail the panic test / who has to test after a death / "
    "which way do they flee / what do I roll for panic",
    Basis.ARTICLE,
)
def panic(asked: Question) -> str:
    return (
        f'When a civilian is killed, each other within {CHECK_RANGE}" checks LD '
        f"{asked.sheet.rules.civilian_ld}. Any that fail panic, and run for the nearest building."
    )


@TOPICS.add(
    "what happens when alpha moves near civilians / can civilians act without orders / "
    "when do civilians check to activate / how close must the enemy come before they react / "
    "at what distance do civilians notice or see an alpha unit / "
    "do civilians move on their own / how does spotting work / what if NAME come within 6 inches",
    Basis.ARTICLE,
)
def spot(asked: Question) -> str:
    return (
        f'When an Alpha unit moves within {CHECK_RANGE}" of civilians, each checks LD '
        f"{asked.sheet.rules.civilian_ld}. Any that pass activate without orders."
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
    "must I shoot the closest model / are civilians a separate target",
    "Civilians are a separate class of target: troops may shoot at either the nearest civilian "
    "or the nearest enemy unit.",
)
TOPICS.tell(
    "how do I evacuate a civilian / "
    "where do civilians leave the table / what counts as evacuated / "
    "can civilians exit by any edge / which side do they have to get off / how do I rescue them",
    "A civilian is evacuated by leaving the table through Bravo's deployment zone. No other way "
    "off counts.",
)

# Terrain


def _zone(name: str, examples: str, more: str = "") -> None:
    cover, shoots = ZONES[name]

    # The article does not say whom the roof and the basement can shoot.
    @TOPICS.add(examples, Basis.READING if name in ("roof", "basement") else Basis.ARTICLE)
    def zone(asked: Question) -> str:
        unused = NO_ZONES.get(asked.sheet.rules.buildings, "")
        told = f"The {name} zone gives {cover} cover{more}. A figure there shoots {shoots}."
        return f"{told} {unused}".strip()


_zone(
    "roof",
    "what cover does the roof give / what is the penalty to hit someone on the roof / "
    "who can I shoot from the roof / rooftop modifier / what about on top of a building",
)
_zone(
    "edge",
    "what cover does the building edge give / what is the penalty to hit the edge zone / "
    "can I fire out of a building / who can I shoot from the edge / modifier at a window",
)
_zone(
    "internal",
    "what cover does the internal zone give / who can I shoot from the internal zone / "
    "can I shoot at the street from deep inside / "
    "what is the penalty to hit someone in the interior / can the middle of a building fire out",
)
_zone(
    "basement",
    "what cover does the basement give / can I be shot in the basement / is the cellar safe / "
    "who can attack someone in the basement / who can I shoot from the basement",
    ", except against the internal zone",
)
TOPICS.tell(
    "what cover do buildings give / what are the building zones / how many zones are there / "
    "what are the cover modifiers / how much protection do I get inside a building",
    f"A building's zones give cover: {listed(f'{n} {z.cover}' for n, z in ZONES.items())}.",
)


@TOPICS.add(
    "how many actions to enter a building / what does it cost to change zones / "
    "can we go into buildings / do I need a door / can I enter from any side / "
    "does moving from the edge to the roof take an action / "
    "how do I get up to the roof / how do I leave a building / how do buildings work",
    Basis.ARTICLE,
)
def entering(asked: Question) -> str:
    return NO_ZONES.get(
        asked.sheet.rules.buildings,
        "Entering a building, usually by any side, costs 1 action, and so does changing zone. "
        "As we read it, so does leaving.",
    )


@TOPICS.add(
    "what are the methods for buildings / which building rules are we using / "
    "can we use floor plans / what building options are there / do we have to map the rooms",
    Basis.ARTICLE,
)
def methods(asked: Question) -> str:
    return (
        "Buildings may be closed to all (none), split into zones, or given floor plans (mapped). "
        f"This game has: rule buildings {asked.sheet.rules.buildings}."
    )


TOPICS.tell(
    "what cover does rubble give / does rubble slow me down / can I move through rubble / "
    "what do rubble piles do / what is the penalty to hit someone in the debris",
    "Rubble gives -4 cover, and hinders anyone moving through it. The article does not say by how "
    "much.",
)
TOPICS.tell(
    "how do sewers work / what does it cost to enter the sewers / who can use the sewers / "
    "how do I get into a sewer / does getting in the sewer take long / "
    "how many actions to go down a manhole / can civilians go in the sewers",
    "Any figure may enter the sewers for 1 action. Each time it is activated, it may check LD to "
    "come up at another entrance.",
)
TOPICS.tell(
    "how do I get out of the sewers / what do I roll to leave the sewer / where do I come up / "
    "what happens if I fail the sewer roll / can I move or shoot after exiting a sewer / "
    "can you get lost in the sewers / what happens when they surface",
    "To leave the sewers, pass an LD check when activated: come up at another entrance, make up "
    "to one full move, and go on wait. On a failure, stay below and try at the next activation.",
)

# Reinforcements

TOPICS.tell(
    "can alpha have reinforcements / who gets reinforcements / where do reinforcements come on / "
    "how do reinforcements work / where do reserves enter the table / "
    "what is the latest turn they can arrive / can I buy units during the game",
    "Only Bravo has reinforcements. They are bought at a discount from the starting points, and "
    f"arrive through Bravo's deployment zone on turns 2 to {LAST_ARRIVAL}.",
)


@TOPICS.add(
    "how much does a unit cost if it arrives on turn 3 / what is the reinforcement discount / "
    "how much do reinforcements cost / what is the multiplier for turn 2 / "
    "what would a 150 point squad cost on turn 4 / how much cheaper are late units",
    Basis.ARTICLE,
)
def discount(asked: Question) -> str:
    rates = listed(
        f"x{in_points(each)} for turn {turn}" for turn, each in RATES.items() if turn > 1
    )
    told = f"A reinforcement's cost is {rates}."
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
    "how many victory points do I get for evacuating one / what is a killed civ worth / "
    "how do I win / how does scoring work / how many points is an evacuated civilian worth / "
    "what does alpha get for a kill / how many vp for a dead civilian / "
    "what are the victory conditions / what does bravo score for each one saved",
    Basis.ARTICLE,
)
def scoring(asked: Question) -> str:
    rules = asked.sheet.rules
    return (
        f"Bravo scores {rules.evacuated_vp} VP for each civilian evacuated, and Alpha "
        f"{rules.killed_vp} for each one killed. Both add objectives and WarZone's usual points, "
        "and the higher total wins."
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
    "how do objectives work / can we have objectives / when do objectives score / "
    "how do I nominate an objective / do I keep the points if I lose an objective",
    "Players may nominate objectives, as WarZone's rulebook says. Each one's points count for "
    "whoever holds it now.",
    Basis.READING,
)


@TOPICS.add(
    "can alpha leave the table / does alpha score for withdrawing / can the raiders retreat / "
    "can alpha evacuate its own troops / "
    "can bravo withdraw units / what are withdrawn forces worth",
    Basis.ARTICLE,
)
def withdrawing(asked: Question) -> str:
    agreed = "it is" if asked.sheet.rules.alpha_evacuation else "it is not (rule alpha-evacuation)"
    return (
        "Only Alpha withdraws. If it is agreed, its forces that leave the table score their "
        f"ordinary VP. In this game, {agreed}."
    )


@TOPICS.add(
    "when does the game end / how many turns are there / is there a turn limit / "
    "how long does the game last / is it over when all the civilians are gone / "
    "what happens if alpha is wiped out",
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
    return f"Reinforcements due: {_few([f'{u.name} on turn {u.turn}' for u in units])}."


@TOPICS.add(
    "what units does alpha have left / "
    "what is on bravo's roster / which units are still fighting / "
    "what have I bought / how many squads remain"
)
def rosters(asked: Question) -> str:
    fighting = {side: [u.name for u in asked.sheet.roster(side) if u.fighting] for side in SIDES}
    return " ".join(f"{side.title()}'s units: {_few(own)}." for side, own in fighting.items())


@TOPICS.add(
    "who is in the sewers / is anyone still underground / who is on the roof / "
    "who is down in the sewer now / "
    "who is inside the buildings / which figures are under cover / who is in the basement"
)
def under_cover(asked: Question) -> str:
    indoors = [f"{each.name} ({each.zone})" for each in asked.sheet.indoors.values()]
    return f"In the sewers: {_few(travellers(asked.sheet))}. In buildings: {_few(indoors)}."


@TOPICS.add(
    "who holds NAME / what is NAME worth / who controls the objectives / "
    "which objectives does alpha hold / what are the objectives / who has NAME"
)
def objectives(asked: Question) -> str:
    known = asked.sheet.objectives
    named = look_up(asked.values.get("OBJECTIVE", ""), known)
    told = [f"{e.name} ({e.vp} VP, {e.held})" for e in ([named] if named else known.values())]
    return f"{'Objective' if named else 'Objectives'}: {_few(told)}."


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
