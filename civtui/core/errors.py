"""The ways a line can fail to become an entry. None of them changes the game."""


class Refused(Exception):
    """The line is nonsense, or cannot be carried out. The message says what to do instead."""


class Against(Exception):
    """The line is possible but breaks the rule in the message. A `!` overrules it."""
