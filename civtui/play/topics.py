"""What can be asked of the app itself, in any game."""

from civtui.core.topics import Topics

TOPICS = Topics("the manual")

TOPICS.add(
    "how do I undo / how do I fix a wrong roll / can I take that back / I made a mistake, how do I "
    "correct it / how do I change an earlier entry / can I delete a line / how do I mend a slip"
)(lambda _: "undo takes back the last step. To mend an earlier one, type log and pick it.")
TOPICS.add(
    "can I use my own dice / will the app roll for me / how do I type in my roll / who rolls, me "
    "or the app"
)(lambda _: "Type your dice after a line, or the app rolls. After dice mine, it asks for each.")
TOPICS.add(
    "how do I save the game / is this saved / how do I quit the app / can I resume it later / how "
    "do I open another game"
)(lambda _: "Every step is saved as it is played. The start screen has the other games.")
