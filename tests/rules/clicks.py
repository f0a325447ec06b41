"""Reading a rule set's board, and clicking on it, with no screen."""

from civtui.board import board
from civtui.board.panels import Scene, panels, things_in
from civtui.export.text import as_text
from civtui.language.menus import Menus


def shown(player, full=False, setting_up=False):
    """The panels of the rule set in focus, by title."""
    game = player.session.game
    scene = Scene(game.turn, game.verdicts.get(game.focus), setting_up=setting_up, full=full)
    return {each.title: each for each in panels(board(game.focus, game.sheets[game.focus], scene))}


def written(player, full=False):
    grids = [grid for panel in shown(player, full).values() for grid in panel.grids()]
    return " ".join(" ".join(as_text(grids)).split())


def things(player):
    return list(things_in(tuple(shown(player, setting_up=True).values())))


def menus(player):
    session = player.session
    return Menus(session.engine, session.language, session.game, session.game.focus)


def by_name(menu):
    """A menu's options, the less usual among them, by their short forms or else their words."""
    options = {each.short or each.label: each for each in menu.options}
    less_usual = options.pop("Less usual…", None)
    return options | (by_name(less_usual.opens()) if less_usual else {})


def clicked(player, title, *labels):
    """The line made by a click on a thing, and then on each option in turn."""
    option = menus(player).on(next(thing for thing in things(player) if thing.title == title))
    for label in labels:
        options = by_name(option.opens())
        assert label in options, list(options)
        option = options[label]
    return option.line


def verbs_out_of_reach(player, ruleset):
    """Those that no thing on the board would ever offer. Variants are in the set-up."""
    kinds = {thing.kind for thing in things(player)}
    return [
        verb.id
        for verb in ruleset.verbs
        if verb.family != "variant"
        and not kinds & {*verb.on, *(kind for slot in verb.slots for kind in slot.kind.split())}
    ]
