"""Playing a game in memory, as the tests do."""

from fractions import Fraction

from civtui.play.exporting import as_script
from civtui.play.session import Session
from civtui.play.starting import begin

PATIENT = 60  # seconds for a controller to wait on a line, so that no test depends on its speed


class Player:
    """`Player("use refugees", "town a 4")` has played those lines, and each was ok."""

    def __init__(self, *lines, seed=1, session=None):
        self.session = session or Session.in_memory(seed=seed)
        self.result = None
        self.ok(*lines)

    def __call__(self, line):
        """Play a line, and give its status."""
        self.result = self.session.play(line)
        assert not self.result.failure, self.result.failure
        return self.result.status

    def ok(self, *lines):
        for line in lines:
            assert self(line) == "ok", f"{line}: {self.said}"
        return self

    def __getitem__(self, path):
        """A field of the view: `player["refugees.trucks.1.crew"]`."""
        return field(self.view, path)

    @property
    def view(self):
        return self.session.view

    @property
    def said(self):
        """The last report, in lower case."""
        return " ".join(self.result.report.text).lower()

    @property
    def successor(self):
        """A player at the game that the last line went on to."""
        return Player(session=Session(self.result.successor, self.session.library))

    def odds(self, line, path):
        """The exact chance of each value that the line could give a field."""
        self.ok(f"odds {line}")
        chances = {}
        for outcome in self.result.odds.views(self.session.engine):
            value = field(outcome["game"], path)
            value = tuple(value) if isinstance(value, list) else value
            chances[value] = chances.get(value, 0) + Fraction(outcome["chance"])
        return chances


def field(view, path):
    for key in path.split("."):
        view = view[key]
    return view


def begun(library, name, *lines, **options):
    """A player at a new saved game."""
    save = library.keep(begin(name, **{"seed": 1} | options))
    return Player(*lines, session=Session(save, library))


def reopened(player):
    """The same game, as after a restart."""
    library, save = player.session.library, player.session.save
    player.session.close()
    return Player(session=Session(library.open(save.journal.path), library))


def script_of(player):
    """The lines of its game's exported script, which must replay with no warning."""
    text, warnings = as_script(player.session)
    assert not warnings
    return text.splitlines()
