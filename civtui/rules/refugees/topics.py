"""What can be asked about Refugees."""

from civtui.core.topics import Asked, Topics
from civtui.core.words import some
from civtui.rules.refugees.sheet import Sheet
from civtui.rules.refugees.tables import CLEAR_ON

TOPICS = Topics("Ogre's rulebook")

TOPICS.tell(
    "can a loaded truck leave the road / what do I roll to enter a clear hex / can it go off road",
    f"A loaded truck enters a clear hex only on a roll of 1-{CLEAR_ON}. If not, it stays put.",
)
TOPICS.pass_on("how do GEVs move / what is an ogre's attack strength", "combat units")


@TOPICS.add("how many more can truck 2 take / how much room is left in truck 1 / is truck 3 full")
def room(asked: Asked[Sheet]) -> str | None:
    number = int(asked.values.get("TRUCK", 0))
    if not (truck := asked.sheet.running.get(number)):
        return None
    free = some(asked.sheet.free_seats(truck), "more refugee")
    return f"Truck {number} can take {free}: it has {truck.refugees} aboard."
