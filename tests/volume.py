"""How many seeded trials a test makes. `--hypothesis-profile full` makes them all, as CI does."""

from hypothesis import settings

QUICK, FULL = 10, 40  # examples, for a property that asks for no other number


def scaled(trials):
    return -(-trials * settings.default.max_examples // FULL)


def examples(trials):
    return settings(max_examples=scaled(trials))
