"""What help and the manual say about Civpop."""

from civtui.core.grid import Grid, points
from civtui.core.ruleset import Reference
from civtui.rules.civpop.activation import ACTIONS, DEEDS
from civtui.rules.civpop.complications import COMPLICATIONS
from civtui.rules.civpop.sheet import ALERT_PACE, MOVE, counted

_DEMO = """
sides Red Blue
deploy 5 locals
deploy vip
support Vega 2
7c
3h
jk 6
9s
crossfire 3 12 6 7
alert 2 locals
down local by Red
10h
as
4d
trade Vega
alert local
qd
"""

REFERENCE = Reference(
    title="Civpop",
    credit="“Civpop” by Precinct Omega, draft rules for Horizon Wars: Zero Dark",
    first_steps=(
        ("deploy 6 locals", "place models; also faces, vips and crowds"),
        ("f", "the app flips a card; or type your own, as qd or 10h"),
        ("crossfire 3", "the test to shoot past a civilian, on 3 dice"),
    ),
    lookups=(
        points(
            f'Suits: {MOVE}", or {ALERT_PACE * MOVE}" if alert',
            *(
                f"{suit.capitalize()}: {DEEDS[action].verb}, {DEEDS[action].way}."
                for suit, action in ACTIONS.items()
            ),
        ),
        points(
            "Who acts",
            "2 to 10: a Local. Jack, queen, king: a Face. Ace: a VIP.",
            "If there is none, the next one up. Past the VIPs, a complication.",
        ),
        Grid(
            "Complications",
            tuple((each.faces, counted(each.number, each.kind)) for each in COMPLICATIONS),
            head=("d12", "Deploy"),
        ),
        points(
            "Crossfire",
            'A line of sight within 1" of a civilian, or 2" of an alert one, needs the test first.',
            "The test takes the action, and the shot is a bonus action.",
            "With non-lethal munitions, it may be rolled again once.",
        ),
        points(
            "Engagement",
            'Characters keep 1" from civilians.',
            "One who is engaged fights until the civilian is down, dead or moves off.",
        ),
        points(
            "Crowds",
            "A 60mm base, which only ever carries on.",
            "Alerted, it becomes 3 Locals, 2 Faces and a VIP, with a complication.",
        ),
    ),
    readings=(
        "A card moves one model, and your rulebook says which. A promoted card keeps its suit, "
        "and can be promoted again.",
        "The article gives crowds no card. They take no part in promotion, and on a number card "
        "every crowd that was standing carries on as well. With rule crowds local each counts as "
        "a Local instead, so a card moves one at most, and it still only carries on.",
        "Complications 9 to 12 bring armed Red Force, who act by your rulebook. Grunts share the "
        "Locals' cards, Elites the Faces' and Bosses the VIPs', and a card is promoted only if "
        "neither is standing. A mech takes no card here. With rule red-force civpop, 9 to 11 "
        "bring Locals, Faces and a VIP.",
        "Being alert doubles a move and nothing else. Where some of a kind are alert and some "
        "calm, both distances are shown.",
        "Once every Local, Face and VIP standing is alert, the population is alert for good and "
        "later individuals arrive alert. Until then a complication's models arrive calm, even "
        "after a crowd breaks up. A crowd always arrives calm.",
        "Casualties come from the alert models first, and the unnamed before the named. A revived "
        "model is alert.",
        "A side's toll is its share of the civilians now down or dead, so one who is revived or "
        "carried off leaves it. One who dies while down stays with the side that downed them, "
        "unless you name another. Armed models are on no toll.",
        "The crossfire test must be passed, and one success allows the shot. Use rule "
        "crossfire-needs 2 if your rulebook makes a bonus action cost a second.",
        "A card typed twice is accepted, with a note, and spends a card. Nothing reshuffles by "
        "itself.",
        "The article has no victory rule, so the end asks who won. In a campaign's record the "
        "lost are the civilians down or dead, and the saved are the rest.",
    ),
    second_hand=(
        "The deck is 54 cards and a joker is a complication (rule jokers off makes it 52). The "
        "mission ends with the deck.",
        "A D(13) test rolls a d12 for each point of Discipline, and each separate group of dice "
        "that totals 13 or more is a success. Or type =pass or =fail.",
        "What makes a model alert is left to you.",
    ),
    house_rules=(
        "The variants move and mission-cards are ours, for a table of another size or a shorter "
        "game. Left alone, they change nothing.",
        "With rule who-acts app, each model that could act is as likely to be picked.",
    ),
    carries="Nothing. The campaign's record keeps the casualties.",
    demo=_DEMO,
    people="Civilians",
    saved="unharmed",
    lost="down or dead",
)
