"""What can be asked about Emergency Dispatch."""

from civtui.core.report import Basis
from civtui.core.topics import Asked, Topics
from civtui.core.words import a_few, listed, look_up, some
from civtui.rules.dispatch.article import hazards
from civtui.rules.dispatch.article.acting import SUCCESS_ON, successes, up_to
from civtui.rules.dispatch.article.hazards import (
    FRIGHTENS_FROM,
    HARMS_FROM,
    HITS_FROM,
    attack_rating,
)
from civtui.rules.dispatch.article.phase import CROWD, SPREAD_WORDS, SPREADS, TOP_REP_ALONE
from civtui.rules.dispatch.callout.outcome import aim
from civtui.rules.dispatch.lists import LIST_DICE, LISTS, Kind, in_words
from civtui.rules.dispatch.sheet import FALLS_A_TURN, SMOKES_FROM, TOP_REP, Figure, Fire, Sheet
from civtui.rules.dispatch.squares import INCHES, spell

TOPICS = Topics("Chain Reaction's rulebook")
NEAR = f'{INCHES}"'
RATING = f"its rep - {TOP_REP - attack_rating(TOP_REP)}, at least 1"


def _figure(asked: Asked[Sheet]) -> Figure | None:
    return look_up(asked.values.get("WHO", ""), asked.sheet.figures)


def _fire(asked: Asked[Sheet]) -> tuple[int, Fire] | None:
    number = int(asked.values.get("FIRE", 0))
    return (number, asked.sheet.fires[number]) if number in asked.sheet.fires else None


def _rep(asked: Asked[Sheet]) -> int | None:
    rep = int(asked.values.get("REP", 0))
    return rep if 1 <= rep <= TOP_REP else None


def _list(kind: Kind) -> str:
    rows = (
        f"{rolls[0]}-{rolls[-1]} {'' if role == kind else in_words(role) + ' '}rep {rep}"
        for rolls, role, rep in LISTS[kind]
    )
    return f"A {kind} is rolled on {LIST_DICE[kind]}d6: {', '.join(rows)}."


def _results(results: hazards.Results, otherwise: str = "") -> str:
    words = [
        "carry on" if each == "ok" else in_words(each) if each else otherwise for each in results
    ]
    return "; ".join(f"pass {passes}, {words[passes]}" for passes in (2, 1, 0))


TOPICS.tell(
    "what base rules do I need / which system is this for / has it been playtested / "
    "what is this game about / what inspired it / is it based on a video game",
    "Emergency Dispatch adds rescue crews, fire and smoke to Chain Reaction 3.0, after the "
    "computer game Emergency 3. Its author had not tested it.",
)

# The lists.
TOPICS.tell(
    "what rep is a veteran / what is a rookie's rep / how do I roll up a firefighter / what is on "
    "the firefighter list / what do I need for a crew commander / how good is a seasoned "
    "firefighter / what types of firefighter are there / what does a 7 give on the firefighter "
    "table / what do I roll to see who is on the fire crew / how do I generate or recruit a team "
    "of firemen / I rolled 11 for my fireman, what is he / how experienced is the chief or "
    "captain / stats for a new recruit / how do I choose or pick my starting squad / are "
    "firefighters random",
    _list("firefighter"),
)
TOPICS.tell(
    "what rep is a paramedic / what is an EMT's rep / how do I roll up a medic / what is on the "
    "medic list / what do I roll for an emergency physician / what types of medic are there / "
    "what does a 4 give on the EMT table / how do I generate the ambulance crew / what are the "
    "odds of getting a doctor / stats for a rookie or seasoned EMT / I rolled 3 on the medical "
    "chart",
    _list("medic"),
)
TOPICS.tell(
    "what rep is a civilian / how do I roll up a civilian / what is the civilian list / when is a "
    "bystander rep 3 / how is a civilian's rep decided / what rep do civilians have / how do I "
    "generate victims / stats for ordinary people or the public / I rolled a 5 for a civilian",
    _list("civilian"),
)
TOPICS.tell(
    "are firefighters armed / do the crew carry weapons / can a medic have a gun / which list are "
    "the crews based on / are they unarmed / do firemen get an axe or a pistol / can my crew "
    "shoot / are the EMTs packing firearms",
    "Firefighters and medics are all unarmed. Their lists are based on the Police list.",
)


# Fighting a fire.
@TOPICS.add(
    "how many dice do I roll to fight a fire / what does a hose add / how many dice does NAME "
    "roll against fire 1 / how many dice against a fire / how many dice does NAME get / can a "
    "civilian fight a fire / can a medic use an extinguisher / what is the hose bonus / what is "
    "the penalty for non-firefighters / is a hose better than an extinguisher / how many dice "
    "with a hose / what is my dice pool for spraying water / can a cop or bystander help with the "
    "extinguisher / do untrained people lose a die / who is allowed to use a hose / what do I "
    "throw to douse the flames / how many dice for a rep 4 firefighter / are medics worse at "
    "putting out fires / what modifiers apply to the extinguishing roll",
    Basis.ARTICLE,
)
def pool(asked: Asked[Sheet]) -> str:
    rule = (
        "To fight a fire with an extinguisher, roll dice equal to the figure's rep: "
        "+1 with a hose, and one less for anyone who is not a firefighter."
    )
    if not (figure := _figure(asked)):
        return rule
    size = figure.rep - (figure.kind != "firefighter")
    return f"{rule} {figure.name} rolls {size}, or {size + 1} with a hose."


@TOPICS.add(
    "what counts as a success / which dice are successes / is a 4 a success / "
    "what number do I need on each die / what do I need to roll for a success",
    Basis.PARENT,
)
def success(asked: Asked[Sheet]) -> str:
    low = asked.sheet.rules.success == "low"
    best = f"of {up_to(SUCCESS_ON)}" if low else "up to the figure's rep"
    return f"Against a fire, each die {best} is a success."


@TOPICS.add(
    "how do I put out a fire / how many successes to put out a rep 3 fire / how many more "
    "successes does fire 1 need / how do you extinguish a fire / what does it take to lower a "
    "fire's rep / how many successes to reduce a fire / when is a fire out / how many successes "
    "are banked on fire 2 / what equipment puts out a blaze / how many hits to douse it "
    "completely / total needed to take it from rep 4 down to 3 / how do I shrink or weaken the "
    "flames / how long does it take to kill a rep 6 fire / can I stamp it out with no equipment "
    "or bare hands / I got 2 successes, does it drop / how does firefighting work",
    Basis.ARTICLE,
)
def lowering(asked: Asked[Sheet]) -> str:
    rule = "With a hose or extinguisher, successes equal to a fire's rep lower it by one."
    if (found := _fire(asked)) and not _rep(asked):
        number, fire = found
        whole = max(0, sum(range(fire.rep + 1)) - fire.bank)
        return (
            f"{rule} Fire {number} is rep {fire.rep} with {fire.bank} banked: "
            f"{max(0, fire.rep - fire.bank)} more to lower it, {whole} to put it out."
        )
    steps = range(_rep(asked) or 3, 0, -1)
    each = ", then ".join(map(str, steps))
    return f"{rule} To put out rep {steps[0]} takes {each}: {successes(sum(steps))} in all."


TOPICS.tell(
    "how many levels can a fire drop in one turn / can I put out a rep 3 fire in a single turn / "
    "is there a limit on reducing a fire / what is the most a fire can go down per turn / can a "
    "fire be put out in one go / how fast can a fire be knocked down / maximum reduction each "
    "turn / can three guys gang up and kill a big fire at once / does the cap of two steps apply "
    "with more people helping / can it lose 3 rep in a round",
    f"A fire's rep can fall by at most {FALLS_A_TURN} levels in a turn, however many fight it.",
)
TOPICS.tell(
    "do successes carry over to the next turn / can two firefighters fight the same fire / "
    "are spare successes lost / do we add our successes together / do successes accumulate / "
    "do leftover successes count / what happens to extra successes / "
    "can several people team up on one fire",
    "Successes against a fire are shared by all who fight it, and keep from turn to turn. Any over "
    f"count towards the next level, until it has fallen {FALLS_A_TURN} levels that turn.",
    Basis.READING,
)


@TOPICS.add(
    "how far does a hose reach / what is the range of an extinguisher / "
    "how close must I be to fight a fire / can I spray from a distance / how long is the hose",
    Basis.HOUSE,
)
def reach(asked: Asked[Sheet]) -> str:
    squares = asked.sheet.rules.reach
    return (
        f"The article gives no range. On a call-out an extinguisher reaches {squares} squares "
        f"and a hose {2 * squares}, in a clear line."
    )


# A fire left alone.
TOPICS.tell(
    "how big is a patch of fire / what reps can a fire have / what is the highest rep of a fire / "
    "how do I mark a fire on the table / what size is a fire marker / what is a raging inferno / "
    "what does a fire's rep mean / what is the strongest or hottest a blaze can be / what is the "
    "weakest, smallest fire / what are the template's dimensions in inches / what is the scale of "
    "fire intensity / how do I represent flames / is there a maximum fire level / how much space "
    "or area does one fire cover or take up / what are the fire ratings or grades",
    f"A fire is marked as a {NEAR} by {NEAR} patch, with a rep from 1 (small flames) to "
    f"{TOP_REP} (a raging inferno).",
)
TOPICS.tell(
    "when does a fire grow / what do I roll to see if a fire gets bigger / how do fires get worse "
    "/ what happens to a fire that nobody fights / how does a fire increase its rep / what "
    "happens in the fire phase / will fire 1 grow / what if I leave a fire alone / can a fire "
    "grow above rep 4 / how does a fire get to rep 5 / can a lone fire reach rep 6 / how many "
    "patches nearby does it need to grow / why did the rep 4 fire not grow / what does a fire "
    "need to go past 4 / what if we ignore an unattended blaze / what is the chance it "
    "intensifies or flares up / why won't my fire go up / can it get stronger by itself / how "
    "does it escalate into an inferno / do neighbouring fires feed each other / do fires burn out "
    "on their own / nobody sprayed that one this turn, what do I roll / what is needed for a fire "
    "to hit the top rep / what is the growth check for untouched fires",
    "A fire that is not being fought rolls a die, and grows by one rep on its rep or less. "
    f"Going above rep {TOP_REP_ALONE} takes at least {CROWD} other patches within {NEAR}. "
    f"If it does not grow, it rolls to spread on {up_to(len(SPREADS))}.",
)
TOPICS.tell(
    "how does fire spread / which way does it spread / what direction is a 3 / when does a fire "
    "spread / what happens on a 5 or 6 for spread / where does the new patch go / which number is "
    "north / can a fire grow and spread in the same turn / does it jump east, west or south / "
    "what are the odds of more fires starting / what is the second die for / can the flames move "
    "or expand / how likely is a new fire to pop up",
    "A fire that is not fought and does not grow rolls a die to spread a new patch: "
    f"{SPREAD_WORDS}. On {len(SPREADS) + 1} or 6 it does not spread.",
)
TOPICS.tell(
    "does a fire grow while it is being fought / can a fire spread if I am hosing it / "
    "does a failed attempt stop it growing / how do I stop a fire spreading / "
    "what counts as being extinguished / does a fire still spread when we are fighting it",
    "Any attempt on a fire, however poor, stops it growing or spreading that turn.",
    Basis.READING,
)


@TOPICS.add(
    "what rep is a new patch / what rep does a spread fire start at / how strong is a new fire / "
    "does a new patch roll at once / can fire spread onto a burning square",
    Basis.READING,
)
def new_patch(asked: Asked[Sheet]) -> str:
    rep = "rep 1" if asked.sheet.rules.spread_rep == "one" else "its parent's rep"
    return (
        f"A patch that spreads starts at {rep}, and first rolls next turn. "
        "Fire never spreads to a burning square."
    )


@TOPICS.add(
    "do walls stop fire / can fire spread through a wall / does a shut door hold back the flames / "
    "can fire burn through a door / do walls block sight",
    Basis.HOUSE,
)
def walls(asked: Asked[Sheet]) -> str:
    if asked.sheet.rules.walls == "open":
        return "Fire ignores walls and doors, as the article does, until you type: rule walls stop"
    return "Walls and shut doors stop fire, heat and sight, until a fire burns through them."


# Tests.
TOPICS.tell(
    "when do I test to approach a fire / what happens if I fail the approach test / does NAME "
    "need a test to get close to fire 1 / what if I pass 1d6 going near a fire / what is the "
    "reaction test for moving close to a fire / when does a figure halt or duck back / can I walk "
    "up to a fire / do firefighters have to test to go near the flames / is my rookie brave "
    "enough to go near / do I check nerve if the fire's rep is lower than mine / what if the "
    "fire's rep equals mine / passed no dice approaching the blaze / how close before I have to "
    "test / what are the results of the fear of fire check / is there a morale or courage roll to "
    "advance on a blaze / does my veteran need to roll before closing on a rep 5 fire",
    f"To approach within {NEAR} of a fire of its own rep or higher, a figure takes a reaction "
    f"test: {_results(hazards.APPROACH)}.",
)
TOPICS.tell(
    "when do civilians take the flock of seagulls test / what happens when a civilian sees a fire "
    "/ what if a civilian passes 0d6 / do civilians panic / does a small fire scare civilians / "
    "when does a civilian hunker down / do firefighters test on seeing a fire / do civilians run "
    "away or retire / do people freak out when they spot flames / what changes in the seagulls "
    "test / what size of blaze frightens the crowd / do bystanders flee or cower / do they test "
    "every time or only at first sight / a civilian blew the test, does he leg it or bolt",
    f"A civilian takes the Flock of Seagulls test on first seeing a fire of rep {FRIGHTENS_FROM} "
    "or more. On passing 0d6 it hunkers down instead of retiring; your rulebook has the rest.",
)


@TOPICS.add(
    "what happens if I run through a fire / when does a fire attack / how much damage does fire "
    "do / what is the impact of a rep 5 fire / what is a fire's target rating / can fire hurt "
    "people / what if I end my move next to a fire / how close is too close / when do you get "
    "burned / how near can I stand and not be attacked / what is a safe distance from a fire / "
    "how hard does a rep 4 fire hit / what is the minimum damage / is it dangerous to stop beside "
    "the flames / can I cross or dash across a burning patch / how strong is the attack / does "
    "the heat injure firefighters too / do I get burnt or scorched just walking past / does a "
    "fire shoot at me / what is the danger radius or threat range around a fire / what is the "
    "impact for an inferno or small flames",
    Basis.ARTICLE,
)
def attack(asked: Asked[Sheet]) -> str:
    found = _fire(asked)
    rep = _rep(asked) or (found[1].rep if found else None)
    return (
        f"A fire makes a ranged attack on whoever passes through it or ends a move within {NEAR}. "
        f"Its target rating and impact are {RATING}"
        + (f": {attack_rating(rep)} at rep {rep}." if rep else ".")
    )


TOPICS.tell(
    "what does a fire need to hit / can a rep 1 fire hit anyone / "
    "how do I roll the fire's damage / what does a 1 on the damage die mean / "
    "how is the fire's attack resolved",
    f"A fire hits if a die plus its rep makes {HITS_FROM}, so never below rep {HARMS_FROM}. For "
    "damage, 1 is obviously dead, up to the impact is out of the fight, and more is knocked down. "
    f"Impact is {RATING}.",
    Basis.PARENT,
)
TOPICS.tell(
    "what happens when knocked down / how does the recover from knockdown test work / "
    "what are the knockdown results / how do I get up after a knock down / what is knocked down",
    f"A figure knocked down tests to recover: {_results(hazards.KNOCKED_DOWN)}. "
    "From smoke, the worst is out of the fight.",
    Basis.PARENT,
)
TOPICS.tell(
    "how does a reaction test work / what does pass 2d6 mean / how do I pass a die / "
    "do I roll high or low / what is rep / how many dice for a test",
    "A test is 2d6, and each die passes if it is no higher than the figure's rep.",
    Basis.PARENT,
)
TOPICS.tell(
    "how long does stunned last / when does a stunned figure recover / can a stunned figure act / "
    "what does hunkered down mean / how long is a figure halted / what does duck back do",
    "A stunned figure misses a turn. One that halted or ducked back recovers as the turn ends. "
    "One that is hunkered down cannot act until it is rallied.",
    Basis.PARENT,
)

# Smoke.
TOPICS.tell(
    "when does a room fill with smoke / what causes smoke / does a rep 2 fire make smoke / is "
    "there smoke in an open room / how big must a fire be for smoke / when does smoke appear / "
    "what does smoke do / what is the smoke test / what happens if I fail the smoke test / can "
    "smoke kill / who has to test for smoke / what happens in a smoky room without a mask / what "
    "if I pass 1d6 in smoke / what are the effects of smoke / do fires outdoors make smoke / can "
    "you choke or suffocate on the fumes / do I pass out from inhalation / how often do I roll "
    "for smoke / does the door need to be shut for smoke to build up",
    f"A closed room fills with smoke if it holds a fire of rep {SMOKES_FROM} or more. In smoke, a "
    "figure without breathing gear tests before acting: pass 2 or 1, carry on; pass 0, a recover "
    "from knockdown test, whose worst result is out of the fight.",
)
TOPICS.tell(
    "who has breathing gear / do firefighters need to test for smoke / do medics have masks / "
    "what is proper equipment / what does breathing apparatus do / are firefighters immune to "
    "smoke / does an oxygen tank or respirator protect me",
    "Breathing gear spares a figure the smoke test. Firefighters have it, and nobody else does "
    "until you give it to them.",
    Basis.READING,
)
TOPICS.tell(
    "how do I clear smoke / does smoke go away when the fire is out / how do I vent a room / "
    "does opening the door get rid of the smoke / how long does smoke last",
    "Smoke stays until the room is vented. Venting fails while the room is closed on a fire of "
    f"rep {SMOKES_FROM} or more, so open it first.",
    Basis.READING,
)

# Casualties.
TOPICS.tell(
    "who can revive someone / how do I treat a figure who is out of the fight / what can an EMT "
    "do / can a firefighter give first aid / how do I bring someone back to consciousness / what "
    "state is a revived figure in / how do I heal the injured / can an unconscious man wake up / "
    "who can stabilise / can an obviously dead figure be saved / can an EMT stabilize someone / "
    "what happens if stabilising fails / what does critical condition mean / can a critical "
    "patient get better / what can a paramedic or physician do / can a doctor bring back the dead "
    "/ can the doc save somebody who looks dead / what if the paramedic fails the challenge / can "
    "I do CPR or resuscitate a victim / how do I patch up the wounded / how do I bring round a "
    "guy who is knocked out / is there any hope for an apparent corpse / when is death confirmed "
    "/ what is the difference between an EMT and a paramedic / how does medical treatment work",
    "By a challenge, any medic (no firefighter) can wake a figure who is out of the fight, to "
    "stunned. Only a paramedic or physician can stabilise the obviously dead: success leaves them "
    "critical, with no more improvement this mission; failure confirms them dead.",
)
TOPICS.tell(
    "how does a challenge work / what do I roll for a challenge / what does a medic need to roll / "
    "what if I pass 1 on a challenge / can the medic try again",
    "A challenge succeeds on passing 2d6 and fails on 0. Passing 1 earns a second roll, which must "
    "pass 2. We allow any number of tries to revive, and one to stabilise.",
    Basis.PARENT,
)
TOPICS.tell(
    "who can carry a casualty / can a medic carry someone / can civilians carry people / how do I "
    "move an unconscious figure / who can be picked up / can NAME carry NAME / can I drag or haul "
    "the wounded to safety / who can lift or evacuate a body / can we stretcher a victim out / "
    "can I pull him out of danger, away from the flames / who can rally / how do I rally a "
    "civilian / can a medic rally people / what is the rally test / how do I get a hunkered "
    "civilian moving again / how do I calm someone down / can firemen reassure or encourage "
    "frightened people / is rallying only for the commander / can an EMT haul an out of the fight "
    "guy outside / can the ambulance crew rally",
    "All firefighters and medics can rally other figures, by your rulebook's test (on our "
    "call-outs, by passing a die). They can also carry a figure who is out of the fight to a safer "
    "place; we allow it for anyone stunned or worse.",
)
TOPICS.tell(
    "how do I free someone who is pinned / how does cutting free work / who can cut people out / "
    "what does pinned mean / how do I get a driver out of a wreck",
    "To cut a pinned figure free, a firefighter rolls for successes as against a fire, until there "
    "are as many as it is pinned by.",
    Basis.HOUSE,
)
TOPICS.tell(
    "what counts as an action / can a figure act twice / can I move and fight a fire in one turn / "
    "how many actions do I get / is picking someone up an action",
    "A figure has one action a turn, besides its move: fighting a fire, treating, rallying, "
    "picking up or cutting free. A second is remarked on, and allowed.",
    Basis.READING,
)


@TOPICS.add(
    "how far can a figure move / what is a firefighter's movement / does carrying slow me down / "
    "how many squares can NAME go / how fast do civilians walk / how many inches is a square",
    Basis.HOUSE,
)
def move(asked: Asked[Sheet]) -> str:
    squares = asked.sheet.rules.move
    return (
        f"On a call-out a figure moves {squares} squares of {NEAR}, or {squares - 1} when "
        f"carrying. Otherwise movement is as in {TOPICS.rulebook}."
    )


@TOPICS.add(
    "how do I win / what is the objective / when does the game end / how many turns are left / "
    "what are the victory conditions / how many must we save / is there a turn limit",
    Basis.HOUSE,
)
def objective(asked: Asked[Sheet]) -> str:
    if not (goal := asked.sheet.objective):
        return "The article has no victory rule or turn limit. For an objective, type: callout"
    if asked.sheet.incident:
        return f"You must {aim(asked.sheet)}. So far {asked.sheet.rescued} are saved."
    terms = [f"get {goal.save} to safety by turn {goal.last_turn}"]
    terms += ["put every fire out"] if goal.douse else []
    terms += [f"keep fire out of {asked.sheet.rooms[goal.guard].name}"] if goal.guard else []
    return f"You must {listed(terms)}. This is turn {asked.turn}, with {asked.sheet.rescued} saved."


# The sheet.
@TOPICS.add(
    "is NAME hurt / is NAME injured / is NAME dead / is NAME stunned / is NAME all right / "
    "how is NAME doing / what rep is NAME / where is NAME / does NAME have a mask / "
    "has NAME acted / is NAME safe / who is carrying NAME / what is NAME's status / "
    "is NAME alive"
)
def figure_now(asked: Asked[Sheet]) -> str | None:
    figure = _figure(asked)
    if not figure:
        return None
    room = asked.sheet.rooms[figure.room].name if figure.room else None
    facts = (
        "unhurt" if figure.status == "ok" else figure.state,
        f"at {spell(*figure.square)}" if figure.square else room and f"in {room}",
        figure.safe and "safe",
        figure.carrier and f"carried by {figure.carrier}",
        figure.pinned and f"pinned by {figure.pinned}",
        "has breathing gear" if figure.gear else "no breathing gear",
        figure.hose and "has a hose",
        "has acted" if figure.acted else "has not acted",
    )
    said = ", ".join(fact for fact in facts if isinstance(fact, str))
    return f"{figure.name} ({in_words(figure.role)}, rep {figure.rep}): {said}."


@TOPICS.add(
    "what rep is fire 1 / where is fire 2 / how bad is the NAME fire / has fire 1 been fought / "
    "is fire 3 still burning / how big is fire 2 now"
)
def fire_now(asked: Asked[Sheet]) -> str | None:
    if not (found := _fire(asked)):
        return f"No fire {asked.values['FIRE']} is burning." if "FIRE" in asked.values else None
    number, fire = found
    return (
        f"Fire {number}{asked.sheet.where(fire)} is rep {fire.rep}, with {fire.bank} banked. "
        f"It has {'' if fire.fought else 'not '}been fought this turn."
    )


@TOPICS.add(
    "how many fires are left / how many are left burning / which fires are still burning / "
    "how many fires have we put out / which is the worst fire / are all the fires out / "
    "where are the fires"
)
def fires_now(asked: Asked[Sheet]) -> str:
    sheet = asked.sheet
    worst = sorted(sheet.patches, key=lambda each: -each[1].rep)
    each = f": {a_few(f'fire {n} (rep {fire.rep})' for n, fire in worst)}" if worst else ""
    return f"{some(len(worst), 'fire is', 'fires are')} burning{each}. Put out: {sheet.fires_out}."


@TOPICS.add(
    "how many have we rescued / who is still inside / how many civilians are left / "
    "how many are dead / who is safe / who still needs rescuing / has anyone died / who is dead / "
    "how many people have been saved / how many are left"
)
def people_now(asked: Asked[Sheet]) -> str:
    sheet = asked.sheet
    left = [each.name for each in sheet.people if not (each.crew or each.safe or each.dead)]
    dead = f" ({a_few(each.name for each in sheet.people if each.dead)})" if sheet.dead else ""
    return f"{sheet.rescued} rescued, {sheet.dead} dead{dead}. Civilians to save: {a_few(left)}."


@TOPICS.add(
    "who is hurt / is anyone injured / who needs treatment / who is down / any casualties / "
    "who is stunned"
)
def hurt_now(asked: Asked[Sheet]) -> str:
    hurt = (f"{each.name} ({each.state})" for each in asked.sheet.people if not each.can_act)
    return f"Hurt or unable to act: {a_few(hurt)}."


@TOPICS.add(
    "who has not acted yet / who can still act / who is left to go / who is in the crew / "
    "how many firefighters do we have"
)
def crew_now(asked: Asked[Sheet]) -> str:
    crew = [each for each in asked.sheet.people if each.crew]
    waiting = a_few(each.name for each in crew if each.can_act and not each.acted)
    return f"The crew: {a_few(each.name for each in crew)}. Yet to act: {waiting}."


@TOPICS.add(
    "which rooms have smoke / is there smoke in the NAME / is the NAME open / is the NAME smoky / "
    "which doors are shut / is the NAME closed"
)
def rooms_now(asked: Asked[Sheet]) -> str | None:
    if room := look_up(asked.values.get("ROOM", ""), asked.sheet.rooms):
        return f"{room.name} is {room.door}, and {'full' if room.smoke else 'clear'} of smoke."
    if _figure(asked):
        return None  # one name is as like as another to the examples
    shut = a_few(room.name for room in asked.sheet.rooms.values() if room.closed)
    return (
        f"Rooms with smoke: {a_few(asked.sheet.smoky)}. Closed: {shut}. "
        f"It takes a closed room and a fire of rep {SMOKES_FROM} or more."
    )


TOPICS.pass_on(
    "who goes first / how does activation work / what is the turn sequence / "
    "how do I roll initiative / can I fast move",
    "activation and fast movement",
)
TOPICS.pass_on(
    "how does shooting work / how do I fight in melee / what do the police do / "
    "how does cover work / what is the in sight test / can I arrest someone",
    "police, cover and combat",
)
TOPICS.pass_on(
    "how do vehicles move / can I drive the fire engine / how do ladders work / "
    "can a building collapse / can the hose run out of water / does wind matter / "
    "what about stairs and upper floors / do things explode",
    "vehicles, ladders, water supply, wind, upper floors, explosions and collapse",
)
