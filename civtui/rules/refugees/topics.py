"""What can be asked about Refugees."""

from civtui.core.report import Basis
from civtui.core.topics import Asked, Topics
from civtui.core.words import listed, plain, some
from civtui.rules.refugees import survey
from civtui.rules.refugees.sheet import Sheet, Truck
from civtui.rules.refugees.tables import (
    BLASTS,
    CLEAR_ON,
    HOVER,
    MOST_IN_A_TOWN,
    NEAR_HITS_ON,
    PEOPLE_PER_PIP,
    TOWN_SHELTER,
    VP_PER_HEX,
    WHEELED,
    Blast,
    Model,
    faces,
)

TOPICS = Topics("Ogre's rulebook")


def _named(asked: Asked[Sheet]) -> tuple[int, Truck | None]:
    number = int(asked.values.get("TRUCK", 0))
    return number, asked.sheet.trucks.get(number)


def _state(number: int, truck: Truck) -> str:
    if truck.destroyed:
        return f"Truck {number} is destroyed."
    aboard = some(truck.refugees, "refugee")
    return f"Truck {number}, {truck.place}: {truck.crew} crew, {aboard}; {truck.status}."


def _workers_lost(model: Model) -> str:
    return listed(model.workers_lost)


def _on(variant: bool) -> str:
    return f"It is {'on' if variant else 'off'} in this game."


# Setting up

TOPICS.tell(
    "what is the goal / what is the aim of this scenario / what am I trying to do / what is the "
    "objective / how many players does it need / who plays the refugees / which maps can we use / "
    "what is a sub-scenario / can it be added to any mission / can two of us play it / does the "
    "map need towns / what am I supposed to be doing / the point of it / which Ogre scenarios "
    "does it work with / overlay / third player / sum up the scenario / who runs the refugee side",
    "The goal is to drive as many refugees as you can from towns to the camp. Refugees overlays "
    "any Ogre scenario whose map has towns, and is best run by a third player.",
)
TOPICS.tell(
    "what counters do I need / what materials are required / what equipment is needed / which "
    "markers and components are used / what goes on the record sheet / what bits and pieces do we "
    "need to play / what can I use to mark the camp or radiation / what must I write down or keep "
    "track of / what are the checkboxes for / what should I print or prepare / note pad / "
    "caduceus",
    "You need the main scenario's pieces, a camp marker (any token or model), a counter for each "
    "truck and, for that variant, radiation markers such as bingo chips. The app is the note pad: "
    f"it tracks each truck's {WHEELED.crew} workers, its refugees and the towns.",
)
TOPICS.tell(
    "where can I put the camp / when is the camp placed / can the camp be next to a command post "
    "/ how do I set up / does the camp have to be on a road or the map edge / where does it go / "
    "where should the camp be sited / how close to a CP can the camp be / what is the best spot "
    "or location for the camp / any restrictions on camp placement / can the camp be near HQ or "
    "an objective / do I deploy before the armies / camp placement / is the camp ok in the middle "
    "of the map / can the camp go anywhere or in a corner / am I allowed to put the camp there / "
    "camp on a road / should the camp be far from the battle",
    "Place the camp after both sides set up, not on or near a command post or other military "
    "target. The map edge farthest from the fighting is best, on or by a road.",
)


@TOPICS.add(
    "how many trucks do I get / where do the trucks start / how many trucks are there at the "
    "start / do I get a replacement truck / how many vehicles or lorries are in my fleet / who is "
    "on board at the beginning / what is my starting force / number of wagons, vans or buses / "
    "how many do I control / are they empty at the start",
    Basis.ARTICLE,
)
def fleet(asked: Asked[Sheet]) -> str:
    trucks = some(asked.sheet.rules.trucks, "truck")
    return f"You have {trucks} for the whole game. Each starts at camp with only its crew aboard."


TOPICS.tell(
    "when do the trucks move / who goes first / what is the turn order / does the refugee player "
    "move last / when is my turn / do I move before or after the ogre / what is the sequence of "
    "play / when do I get to go or act / turn order / do I act between the other two players / "
    "first or last",
    "The refugee player moves last in each turn, after both sides.",
)

# Towns

TOPICS.tell(
    "how many refugees are in a town / what do I roll for a town / how do I work out a town's "
    "population / what happens when a truck enters a town / what is the most a town hex can hold "
    "/ when do I roll for refugees / how many people does a town roll of 4 give / how many "
    "civilians are in each town hex / how do I find out how many are there / how many inhabitants "
    "or survivors live in a village or city / I rolled a 1 for the town, is anybody home / can a "
    "town be empty / what is the formula for refugees / town roll / town population / people per "
    "town hex / how is the number of people in a town decided",
    f"When a truck first enters a town hex, roll a die, take off 1 and multiply by "
    f"{PEOPLE_PER_PIP}: 0 to {MOST_IN_A_TOWN} refugees. Each hex of a town has its own roll.",
)
TOPICS.tell(
    "does the nearest town have refugees / why is the closest town empty / is anyone in the town "
    "next to the camp / do I roll for the town nearest the camp / what if it has several hexes / "
    "are there people in the town by the camp / is the first town beside camp deserted / is the "
    "town closest to the camp populated / nearest town / closest town",
    "The town nearest the camp is empty, in all its hexes: its people have gone to the camp.",
)
TOPICS.tell(
    "do towns refill / can I roll for a town again / do more refugees appear in an evacuated town "
    "/ what happens to those left behind / can I return for the rest / what if they do not fit / "
    "can I revisit a town that I have emptied / do refugees respawn or come back / is a cleared "
    "town empty for good / can I pick up the leftovers on a second trip",
    "A town hex is rolled for once, and never refills. Those who find no seat wait there for the "
    "next truck.",
    Basis.READING,
)

# Trucks


@TOPICS.add(
    "how many refugees can a truck carry / what is a truck's capacity / how many people fit in a "
    "truck / how many does a truck hold / can I carry more refugees if crew are dead / can I "
    "overload a truck / how many seats does a lorry have / what is the maximum load / how many "
    "passengers can one truck take / can I cram or squeeze extra in when short of staff / does "
    "the crew take up space / is the limit 20 or 24 / how many souls or occupants at most / "
    "capacity / how many fit with 2 crew / seats / the most people I can put in one truck",
    Basis.ARTICLE,
)
def capacity(asked: Asked[Sheet]) -> str:
    seats, hover = asked.sheet.rules.seats, asked.sheet.rules.hover_seats
    return (
        f"A truck holds {seats} in all: {seats - WHEELED.crew} refugees with a full crew, and one "
        f"more for each missing worker. A hovertruck holds {hover}, or {hover - HOVER.crew} "
        "refugees."
    )


TOPICS.tell(
    "how many crew does a truck have / who is in the rescue team / can an EMT drive / how big is "
    "a full crew / what if the driver is killed / how many workers does it take to drive / how "
    "many rescue workers come with each truck / what is the normal crew size / who staffs or mans "
    "a truck / is a single worker enough / how many paramedics are there / the workers' jobs or "
    "roles / driver is dead / navigator / EMTs / medics / staff per vehicle / team size",
    f"A truck has {WHEELED.crew} rescue workers: a driver, a navigator and two EMTs. Any one of "
    f"them can drive it. A hovertruck has {HOVER.crew}.",
)
TOPICS.tell(
    "how long does loading take / can a truck move and load in the same turn / does unloading "
    "take a turn / can I move after picking people up / can I unload on the turn I arrive / can "
    "it drive off after dropping off / how many turns to unload / do I have to stop to load / can "
    "I load on the turn I enter the town / how do people board or get off / is embarking or "
    "disembarking free / how do I collect or deliver refugees / loading / unloading / can I pick "
    "up straight away / how many turns to empty or fill a truck",
    "Loading takes a full turn, and so does unloading. A truck may not move on that turn. "
    "Type load TRUCK or unload TRUCK.",
)


@TOPICS.add(
    "how far can a truck move / is a loaded truck slower / what is a truck's movement allowance / "
    "how fast are trucks / do passengers reduce speed / how do empty trucks move / how many hexes "
    "can it go / what is the movement penalty / how many hexes can a full truck move / does "
    "carrying refugees slow a truck down / what is the speed of an unladen truck / how many "
    "movement points do I lose with people on board / do empty trucks follow the normal rules / "
    "truck speed / speed penalty / movement allowance / slower when loaded",
    Basis.PARENT,
)
def speed(asked: Asked[Sheet]) -> str:
    rules = asked.sheet.rules
    return (
        f"An empty truck has {rules.truck_points} points: {rules.road_cost} a hex by road, and off "
        f"it {rules.town_cost} for a town or {rules.clear_cost} for clear. With refugees aboard it "
        f"moves one hex less, and enters a clear hex only on 1-{CLEAR_ON}."
    )


@TOPICS.add(
    "how fast is a hovertruck / how far can a hovertruck move / can a hovertruck cross water / is "
    "there a road bonus / hovertruck speed",
    Basis.PARENT,
)
def hover_speed(asked: Asked[Sheet]) -> str:
    rules = asked.sheet.rules
    bonus = " Only it gains a hex for a move all by road." if rules.hover_road_bonus else ""
    return (
        f"A hovertruck has moves of {rules.hover_points} and {rules.hover_second_points} points. "
        f"Clear and water cost {rules.hover_clear_cost}, and a town off the road ends its turn."
        f"{bonus}"
    )


TOPICS.tell(
    "can trucks cross a stream or river / what about bridges / can a truck drive through water",
    "A truck crosses a stream or water only by road. A hovertruck may cross a stream as the first "
    "step of a move.",
    Basis.PARENT,
)
TOPICS.tell(
    "what do I roll to enter a clear hex / can a loaded truck go off road / what if I fail the "
    "clear terrain roll / does an empty truck roll for clear hexes / can it cross open ground / "
    "can trucks get bogged down going cross country / what do I need to roll for open terrain / "
    "what number lets me drive over a field / am I stuck if I roll a 5 for clear terrain / is "
    "there a test for driving offroad / clear hex / off road / open terrain",
    f"A loaded truck enters a clear hex only on a roll of 1-{CLEAR_ON}, made before it moves. If "
    "it fails, it cannot move that turn. An empty truck needs no roll.",
)
TOPICS.tell(
    "do I have to stop when leaving a road / can a loaded truck leave the road / how do I get on "
    "to a road / what are the rules for roads / must it stop before joining the road / what is "
    "the road transition rule / do I halt to turn off the highway / why is a road like a stream / "
    "roads / on to or off a road",
    "A loaded truck must stop before it joins or leaves a road, as a GEV does at a stream. To "
    f"enter a clear hex it also needs 1-{CLEAR_ON}.",
)
TOPICS.tell(
    "can trucks drive in woods / can a truck enter swamp / is rubble passable / what terrain is "
    "forbidden / can I go through the forest / where can trucks not go / what about marsh / which "
    "terrain is impassable or off limits / can I cut through trees, a bog or ruins / woods / "
    "swamp / rubble / forest",
    "Trucks, loaded or empty, cannot drive in woods, swamp or rubble.",
)

# Under fire

TOPICS.tell(
    "what happens if a truck is targeted / can the enemy shoot at a truck / what if a truck is "
    "fired on directly / what is a truck's defence / does anyone survive a direct hit / can a "
    "tank attack my trucks / what if someone shoots my truck on purpose / is shooting at trucks "
    "allowed / can a truck be blown up deliberately / do they roll to hit a truck they aim at / "
    "do I get a save / direct fire / a howitzer or GEV fires at my truck / what are the odds "
    "against a truck / targeted",
    "A truck that is targeted is destroyed with all aboard, with no roll. Doing so on purpose is "
    "a war crime, and Ogres never do.",
)
TOPICS.tell(
    "what is a war crime / is there a penalty for a war crime / do war crimes cost points / do I "
    "lose VP for dead refugees / is anyone punished for it",
    "Firing on a truck on purpose is a war crime. It costs nobody any VP, and nor do the dead.",
    Basis.READING,
)
TOPICS.tell(
    "will an ogre fire on a truck / do ogres attack trucks / can the ogre shoot refugees / are "
    "trucks safe from the ogre / may an ogre target a truck / would the cybertank go after my "
    "trucks / does the ogre leave trucks alone",
    "Ogres never fire on trucks, but their attacks on units in or next to a truck's hex can harm "
    "it.",
)
TOPICS.tell(
    "what is spillover / how does spillover fire work / what if a unit in the same hex is "
    "attacked / how many die when a truck is hit / how do I roll damage / how are casualties "
    "worked out / how many lives are lost on a damage roll of 4 / what is the damage table / what "
    "if a tank sharing my hex is shot at / how many are killed on a roll of 2 / how many people "
    "die from spillover / what do I multiply the damage die by / how many workers die from damage "
    "/ when are crew killed / which rolls kill rescue workers / do the crew count among the lives "
    "lost / who dies first / how many crew do I lose on a 5 / does a damage roll of 3 kill a "
    "worker / how many die on a 3 / how many of the dead are crew or medics / how many casualties "
    "does a 6 cause / is it dangerous to be stacked with a unit under fire / how does splash or "
    "collateral damage work / spillover / damage roll / do I lose a worker on a 2 / a tank in my "
    "hex got shot at / same hex attack / how many rescue workers are lost on a 4",
    f"Damage kills {WHEELED.dead_per_pip} for each pip of one die ({HOVER.dead_per_pip} in a "
    f"hovertruck). Workers among them, by roll: {_workers_lost(WHEELED)} (hovertruck: "
    f"{_workers_lost(HOVER)}). It is automatic from spillover, when another unit in the truck's "
    "hex is attacked.",
)
TOPICS.tell(
    "what happens when the next hex is attacked / what do I roll for an adjacent attack / does an "
    "attack that misses still hurt a truck beside it / is a truck next to a fight in danger / "
    "what is a near miss / how close does an attack have to be / what if there is combat in a "
    "neighbouring hex / does a battle nearby hurt the truck / what if a unit next to my truck is "
    "shot at / the hex next door was bombarded, is a 4 safe / what are the odds of being hurt by "
    "an adjacent shot / adjacent attack / fighting one hex over / shooting nearby / explosion "
    "beside my truck / an attack one hex away",
    f"When a hex next to a truck is attacked, hit or miss, roll a die. On 1-{NEAR_HITS_ON} roll "
    f"again for damage, which kills {WHEELED.dead_per_pip} a pip ({HOVER.dead_per_pip} in a "
    "hovertruck). Otherwise it is unharmed.",
)
TOPICS.tell(
    "what if the damage is more than the people aboard / what if everyone in a truck dies / does "
    "an empty truck take damage / is the truck destroyed when all are killed / what if there are "
    "not enough refugees to take the losses / what if casualties exceed the occupants / I rolled "
    "more deaths than I have passengers / is everybody wiped out by overkill / only 5 aboard and "
    "I rolled 8 dead / more killed than on board",
    "Damage beyond the refugees aboard falls on the crew. If it is enough for everyone, all die, "
    "but the truck stays on the map.",
    Basis.READING,
)
TOPICS.tell(
    "can a truck move with no crew / how do I transfer workers / what if all the workers are dead "
    "/ can both trucks move after a transfer / can refugees drive / how do I recover an unmanned "
    "truck / what do I do with a truck that has no driver / can one truck lend crew to another / "
    "what happens to a crewless truck / when may workers change trucks / how do I get a driver to "
    "a stranded truck / can I share or split staff between two trucks / does moving a worker "
    "across cost the turn / crew transfer / pass workers across in the same hex / stranded / "
    "driverless / can a refugee take the wheel / my last worker died / can both drive off after "
    "swapping crew / must they begin in one hex",
    "Any one worker can drive, but a truck with none cannot move. Another that starts the turn in "
    "its hex may transfer one or more workers to it, and both may then move that turn.",
)


@TOPICS.add(
    "do dead workers get replaced / can I get new crew at camp / how do I replenish the crew / "
    "what is the limited workers variant / does the camp have spare rescue workers / do I get "
    "workers back when I return to camp / is the crew topped up at the camp / can I recruit or "
    "restock medics at base / are there reinforcements for lost staff / what if the camp has no "
    "extra workers / limited civilian rescue workers / replacement crew / I came home short of "
    "workers, do I get more / fresh crew / does camp refill my crew / no spare crew variant",
    Basis.ARTICLE,
)
def replacements(asked: Asked[Sheet]) -> str:
    return (
        "A truck that returns to camp has its crew made up to full, except in the limited-crew "
        f"variant, where camps have no spare workers. {_on(asked.sheet.rules.limited_crew)}"
    )


TOPICS.tell(
    "what does a cruise missile do to a truck / what is the missile table / how far does the "
    "blast reach / what do I roll 4 hexes from a missile / how far from a nuke is safe / does a "
    "town shelter a truck from a missile / cruise missile / nuke blast / what if a nuke lands 4 "
    "hexes away",
    f"A cruise missile destroys a truck within {min(BLASTS) - 1} hexes. "
    + " ".join(f"At {n}: D {faces(n, Blast.D)}, destroyed {faces(n, Blast.X)}." for n in BLASTS)
    + f" Further is safe. Add {TOWN_SHELTER} hexes in a town. A truck counts as a D0 unit.",
    Basis.PARENT,
)
TOPICS.tell(
    "what does a D result mean / what happens on a D / is a truck disabled by a missile / how long "
    "is it disabled / do people die on a D / what if a cruise missile gets a D on a truck",
    "A truck takes a cruise missile as a D0 unit. On a D it rolls damage, as for spillover, and "
    "is also disabled, so misses its next turn.",
    Basis.PARENT,
)
TOPICS.tell(
    "can a truck drive past a crater / what does a crater do / can I go next to a missile crater "
    "/ which hexes does a crater close / how near a crater can trucks go / can trucks enter hexes "
    "adjacent to a crater / how wide a berth must I give ground zero / can I drive by where the "
    "nuke went off / crater / is the area round a missile strike safe to drive afterwards",
    "Radiation closes a cruise missile's crater, and the six hexes next to it, to trucks.",
)
TOPICS.tell(
    "what does commandeered mean / what happens to refugees in a commandeered truck / does a "
    "seized truck score / can the army commandeer a truck / who can commandeer one / can the "
    "enemy capture a truck / how is a truck detained / can a truck move with a combat unit in its "
    "hex / what happens in an overrun / how do I get a truck released / can a tank stop a truck / "
    "what does detained mean / can soldiers hijack, steal or confiscate a truck / can I drive "
    "away when an enemy sits on my hex / can the military block or hold up my truck / overrun / "
    "detained / infantry or a tank moved into my hex, can I leave / can the attacker or defender "
    "take over my truck",
    "Either side may detain or commandeer a truck by overrunning its hex. A truck cannot move "
    "while a combat unit is in its hex. We read that a commandeered truck's passengers score "
    "nothing until it is let go.",
    Basis.READING,
)

# Scoring

TOPICS.tell(
    "when does the game end / how many turns are there / how long does the scenario last / is "
    "there a turn limit / what if the main scenario finishes first / when is it over / when do we "
    "stop playing / what ends the game / do I carry on after the main battle is decided / what if "
    "nobody is left to rescue / endgame / game length",
    "Refugees ends when the main scenario does, or when no more refugees can be rescued.",
)


@TOPICS.add(
    "how do I score / how many points is a refugee worth / what do I get victory points for / how "
    "many VP per refugee / how does scoring work / do workers score / what does each person "
    "delivered earn / when are points doubled or halved / scoring / VP per refugee",
    Basis.ARTICLE,
)
def points(asked: Asked[Sheet]) -> str:
    return (
        f"Each refugee who reaches camp scores {plain(asked.sheet.vp_each)} VP in this game. The "
        "usual 1 is doubled by the radiation variant, and halved by several camps."
    )


@TOPICS.add(
    "do refugees still in a truck count / do they have to be unloaded to score / when do they "
    "count as saved / do passengers on the way score at the end / is reaching camp enough / do "
    "people aboard trucks count when the game ends / do I get points for refugees still on the "
    "road / what happens to those in trucks when the game is over",
    Basis.READING,
)
def scoring(asked: Asked[Sheet]) -> str:
    is_on_arrival = asked.sheet.rules.scoring == "reach"
    when = "as soon as their truck is at camp" if is_on_arrival else "once unloaded at camp"
    return f"Refugees score {when}. Those in a truck that has not reached camp do not count."


@TOPICS.add(
    "how do I win / what are the victory levels / how many do I need for a complete success / "
    "what is a limited success / what counts as failure / what are the victory conditions / how "
    "many points do I need to win / how many must I save / what is the threshold or target for a "
    "partial win / when do I lose / how is my result graded / is it 10x or 20x the towns / "
    "victory levels / complete success / limited success / failure",
    Basis.ARTICLE,
)
def victory(asked: Asked[Sheet]) -> str:
    here = f" {survey.levels(asked.sheet)}" if asked.sheet.town_count else ""
    return (
        f"For each town hex, {VP_PER_HEX['limited']} VP is a limited success and "
        f"{VP_PER_HEX['complete']} a complete one. Less is failure.{here}"
    )


TOPICS.tell(
    "which town hexes count for victory / does the nearest town count towards the total / do "
    "unvisited towns count / how do I count the town hexes / are empty towns counted",
    "For the victory levels, count every town hex, even if it is empty or unvisited, except "
    "those of the town nearest the camp.",
    Basis.READING,
)

# Variants


@TOPICS.add(
    "what is the radiation variant / how does radiation work / when do I place a radiation marker "
    "/ do antipersonnel weapons leave radiation / can I drive through a hex that was attacked / "
    "is radiation on / what does radiation do to my points / does AP fire contaminate a hex / "
    "which weapons cause fallout / is an irradiated hex blocked / radiation / radiation markers",
    Basis.ARTICLE,
)
def radiation(asked: Asked[Sheet]) -> str:
    return (
        "In the radiation variant, a hex attacked by any but antipersonnel weapons gets a marker "
        f"and is closed to trucks, and VP are doubled. {_on(asked.sheet.rules.radiation)}"
    )


TOPICS.tell(
    "can I have more than one camp / how do multiple camps work / what does a second camp cost / "
    "can a truck go to any camp / what are refugees worth with two camps / is there a downside to "
    "extra camps on a big map / may I deliver to either camp / multiple camps / two camps / "
    "several camps",
    "A large map may have several camps. Trucks may use any of them, but VP are halved.",
)


@TOPICS.add(
    "what is a hovertruck / how many can a hovertruck carry / how are hovertrucks different / how "
    "much damage does a hover truck take / how many crew on a hovertruck / hovertruck capacity / "
    "can I swap my trucks for hovercraft / may I mix hovertrucks and normal trucks / when do a "
    "hovertruck's workers die / hovertruck / hover truck damage multiplier / hover truck crew",
    Basis.ARTICLE,
)
def hovertruck(asked: Asked[Sheet]) -> str:
    seats = asked.sheet.rules.hover_seats
    return (
        "A hovertruck may replace any of the trucks. "
        f"It holds {seats}: {HOVER.crew} workers and {seats - HOVER.crew} refugees. "
        f"Damage kills {HOVER.dead_per_pip} a pip, among them one worker on a "
        f"{HOVER.workers_lost.index(1) + 1} or more and both on a "
        f"{HOVER.workers_lost.index(2) + 1} or more."
    )


TOPICS.tell(
    "what variants are there / are there optional rules / how can I make it harder / which "
    "alternatives can we try / what options does it have",
    "The variants are radiation, several camps, limited rescue workers (which is harder) and "
    "hovertrucks in place of any of the trucks. Type rule to see them.",
)
TOPICS.pass_on(
    "how do GEVs move / what is an ogre's attack strength / what is a howitzer's range / how do "
    "combat odds work / how many treads does the ogre have / how does ramming work / how far can a "
    "heavy tank fire / what is the defence of infantry / how fast is a light tank / what is an "
    "ogre's movement",
    "how combat units move and fight",
)
TOPICS.pass_on(
    "can trucks shoot / are trucks armed / can a truck ram / can my trucks attack or defend "
    "themselves / can the camp be attacked / what if the camp is destroyed",
    "trucks that fight, and attacks on the camp",
)
TOPICS.pass_on(
    "can two trucks stack in one hex / what about ridges / can a truck cross a ridge",
    "ridges and stacking",
)

# The sheet


@TOPICS.add(
    "how many more can truck 2 take / how much room is left in truck 1 / is truck 3 full / how "
    "many free seats has truck 2 / is there space on truck 1 / how many more fit in t2"
)
def room(asked: Asked[Sheet]) -> str | None:
    number, truck = _named(asked)
    if not truck or truck.destroyed:
        return state(asked)
    free = asked.sheet.free_seats(truck)
    return f"Truck {number} can take {free} more: it has {truck.refugees} aboard."


@TOPICS.add(
    "how many are on truck 2 / how many refugees is truck 1 carrying / how many crew has truck 3 "
    "got left / who is aboard truck 1 / is truck 2 empty / can truck 1 move / is truck 3 detained "
    "/ is truck 2 destroyed / is truck 1 at camp / how many people are in truck 3 / how many "
    "passengers does truck 2 have / how many workers are left in truck 1"
)
def state(asked: Asked[Sheet]) -> str | None:
    number, truck = _named(asked)
    return _state(number, truck) if truck else None


@TOPICS.add(
    "which trucks are left / where are my trucks / which of them are loaded / how many trucks "
    "have been destroyed / what is the status of the convoy"
)
def convoy(asked: Asked[Sheet]) -> str:
    return " ".join(_state(number, truck) for number, truck in asked.sheet.trucks.items())


@TOPICS.add(
    "how many are left / how many are still waiting / how many are waiting in 1412 / is anyone "
    "left in 0909 / which towns still have people / how many remain to be rescued / which towns "
    "have I not visited yet / how many are in NAME"
)
def waiting(asked: Asked[Sheet]) -> str:
    sheet, hex = asked.sheet, asked.values.get("HEX", "")
    if hex.isdecimal() and not sheet.town(hex):
        return f"No truck has found anyone in {hex} yet."
    towns = [f"{town.waiting} in {town.name}" for town in sheet.towns.values() if town.waiting]
    # A town called "a" is named by most questions, so the total is given too.
    if town := sheet.town(hex):
        return f"Waiting: {town.waiting} in {town.name}, and {sheet.waiting} in all."
    where = listed(towns) if len(towns) < 7 else f"{sheet.waiting} in {len(towns)} hexes"
    unrolled = f" Town hexes not yet entered: {sheet.unrolled}." if sheet.unrolled else ""
    return f"Waiting: {where}.{unrolled}"


@TOPICS.add(
    "how many have I saved / how many refugees have been rescued so far / how many points do I "
    "have / how many are in the camp / what is my score / am I winning / how many VP have I got so "
    "far"
)
def saved(asked: Asked[Sheet]) -> str:
    sheet = asked.sheet
    return f"{sheet.rescued} saved so far, for {plain(sheet.vp)} VP. {sheet.on_the_way} on the way."


@TOPICS.add(
    "how many have died / what is the death toll / how many are dead so far / how many workers "
    "have we lost / how many war crimes have there been / how many refugees have been killed / how "
    "many casualties have we had / what are my losses so far"
)
def dead(asked: Asked[Sheet]) -> str:
    sheet = asked.sheet
    return (
        f"Dead so far: {some(sheet.dead, 'refugee')} and {some(sheet.crew_dead, 'worker')}. "
        f"War crimes: {sheet.war_crimes}."
    )


@TOPICS.add(
    "which hexes are closed / is 1412 radioactive / is hex 0909 open / where are the craters / "
    "is anyone cut off / what happens to people in a closed hex"
)
def closed(asked: Asked[Sheet]) -> str:
    sheet, hex = asked.sheet, asked.values.get("HEX", "")
    if hex.isdecimal():
        return f"Radiation {'closes' if sheet.is_closed(hex) else 'does not close'} {hex}."
    hexes = listed(sheet.closed) if len(sheet.closed) < 15 else f"{len(sheet.closed)}, on the map"
    return f"Closed hexes: {hexes}. People waiting in one are cut off, but stay alive."


@TOPICS.add(
    "how many town hexes are there / how many towns are on the map / what is the town count / "
    "where is the camp / which hex is the camp in / how many camps are there"
)
def the_map(asked: Asked[Sheet]) -> str:
    sheet = asked.sheet
    camps = f"Camp: {listed(sheet.camps)}." if sheet.camps else "No camp is placed."
    return f"{camps} Town hexes that count: {sheet.town_count or 'not yet given'}."
