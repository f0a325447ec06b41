"""The start screen's verbs: beginning, opening, renaming, deleting and restoring games."""

from datetime import date
from difflib import get_close_matches
from itertools import takewhile

from civtui.core import args
from civtui.core.errors import Refused
from civtui.core.game import Game
from civtui.core.language import Language
from civtui.core.report import Report
from civtui.core.ruleset import Shelf
from civtui.core.verbs import Verbs
from civtui.core.words import QUOTES, clean, fold, split
from civtui.play.hints import Hinter
from civtui.play.result import Page, Request, Result, said
from civtui.play.session import ENGINE, Session
from civtui.play.starting import begin
from civtui.rules import BLURBS, SHELF
from civtui.storage.cards import Card
from civtui.storage.library import Library, tidy

VERBS = Verbs(
    GAME=args.text("a game's name", lambda lobby: [card.cover.name for card in lobby.cards]),
    NAME=args.text("a name"),
    RULESET=args.choice(*BLURBS),
    SETUP=args.text("a name, rule sets or both", lambda _: BLURBS),
    NUMBER=args.number("a number from the list", 1),
    TOPIC=args.text("a topic"),
)


class Lobby:
    """`playing` is the game that was open, if any: it holds its own lock."""

    def __init__(self, library: Library, playing: Session | None = None) -> None:
        self.library = library
        self.playing = playing
        self.picked: Card | None = None
        self.spares: list[Card] | None = None  # while looking in the bin
        self.listing = library.survey()
        self.hinter = Hinter(LANGUAGE, {}, subject=self)

    @property
    def cards(self) -> list[Card]:
        return [card for each in self.listing.campaigns for card in reversed(each.cards)]

    def takes(self, line: str) -> bool:
        """Whether the line is for the start screen, rather than for the game behind it."""
        if not (self.playing and (words := split(line))):
            return True
        vocabulary = ENGINE.language.vocabulary(self.playing.game.in_play)
        in_game = any(name.partition(" ")[0] == words[0].key for name in vocabulary)
        return words[0].key in LANGUAGE.vocabulary(()) or not in_game

    def play(self, line: str) -> Result:
        try:
            line = clean(line)
            if any(fold(card.cover.name) == fold(line) for card in self.cards):
                verb = line.partition(" ")[0].casefold() in LANGUAGE.vocabulary(())
                line = line if verb or fold(line) in BLURBS else f"open {line}"
            command = LANGUAGE.parse(f"new {line}" if fold(line) in BLURBS else line, ())
            result: Result = command.verb.run(self, *command.values)
        except Refused as refusal:
            result = Result("refused", Report((str(refusal),)))
        return result._replace(line=line)

    def card(self, name: str | None) -> Card:
        """The game named, or else the one picked in the list."""
        if name:
            path = self.library.find(name) or self.library.need(name.strip(QUOTES))
            if found := [card for card in self.cards if card.path == path]:
                return found[0]
            self.library.look(path)  # which says what is wrong with it
            self.refresh()
            return next(card for card in self.cards if card.path == path)
        if not self.picked or self.spares is not None:
            raise Refused("Pick a game first, with the Up and Down keys.")
        return self.picked

    def held(self, card: Card) -> Session | None:
        """The open game, if the card is its."""
        journal = self.playing and self.playing.save.journal
        return self.playing if journal and journal.path == card.path else None

    def refresh(self) -> None:
        self.listing, self.spares = self.library.survey(), None


@VERBS.add("new [SETUP]", "Begin a game: new Halden Bridge refugees", aliases=("use",))
def new(lobby: Lobby, setup: str | None) -> Result:
    words = split(setup or "")
    rulesets = [word.key for word in takewhile(lambda w: w.key in BLURBS, words[::-1])][::-1]
    name = (setup or "")[: words[-len(rulesets)].start] if rulesets else setup or ""
    last = words[-len(rulesets) - 1].key if len(words) > len(rulesets) else ""
    if close := get_close_matches(last, BLURBS, n=1, cutoff=0.8):
        raise Refused(
            f"Did you mean {close[0]}? If “{last}” is part of the name, put it in quotes."
        )
    if not name.strip():
        today = date.today()
        stem = rulesets[0].capitalize() if rulesets else "Game"
        name = lobby.library.free_name(f"{stem} {today.day} {today:%b}")
    save = lobby.library.keep(begin(ENGINE, tidy(name.strip().strip(QUOTES)), rulesets))
    return Result("ok", Report(), successor=Session(save, lobby.library))


@VERBS.add("open [GAME]", "Resume a game")
def open_game(lobby: Lobby, name: str | None) -> Result:
    card = lobby.card(name)
    if session := lobby.held(card):
        session.save.close()  # read it afresh, since another civtui may have had it
    save = lobby.library.open(card.path)
    return Result("ok", Report(), successor=Session(save, lobby.library))


@VERBS.add("demo [RULESET]", "Try things on a worked game, which is never saved")
def demo(_: Lobby, ruleset: str | None) -> Result:
    return Result("ok", Report(), successor=Session.demo(ruleset or next(iter(BLURBS))))


@VERBS.add("rename NAME", "Give the picked game a new name")
def rename(lobby: Lobby, name: str) -> Result:
    card, name = lobby.card(None), tidy(name.strip(QUOTES))
    session = lobby.held(card)
    lobby.library.rename(card.path, name, session.save if session else None)
    lobby.refresh()
    return said(f"“{card.cover.name}” is now “{name}”.")


@VERBS.add("delete [GAME]", "Move a game to the bin")
def delete(lobby: Lobby, name: str | None) -> Result:
    card = lobby.card(name)
    if session := lobby.held(card):
        session.save.close()
    lobby.library.delete(card.path)
    lobby.playing = None if session else lobby.playing
    lobby.refresh()
    return said(f"“{card.cover.name}” is in the bin. To get it back, type bin.")


@VERBS.add("bin", "List the deleted games and the backups", aliases=("backups",))
def look_in_bin(lobby: Lobby) -> Result:
    lobby.spares = lobby.library.spares()
    return said()


@VERBS.add("restore [NUMBER]", "Bring back a game from the bin or a backup; none is overwritten")
def restore(lobby: Lobby, number: int | None) -> Result:
    if lobby.spares is None:
        return look_in_bin(lobby)
    card = dict(enumerate(lobby.spares, 1)).get(number) if number else lobby.picked
    if not card:
        raise Refused("Pick one from the list, with the Up and Down keys.")
    name = lobby.library.restore(card)
    lobby.refresh()
    return said(f"Restored as “{name}”.")


@VERBS.add("games", "List the games", aliases=("list",))
def games(lobby: Lobby) -> Result:
    lobby.refresh()
    return said()


@VERBS.add("campaign [GAME]", "The record of a game's campaign")
def campaign(lobby: Lobby, name: str | None) -> Result:
    from civtui.export.campaign import campaign_grids

    named = [each for each in lobby.listing.campaigns if fold(each.name) == fold(name or "")]
    card = named[0].cards[0] if named else lobby.card(name)
    chain = next(each for each in lobby.listing.campaigns if card in each.cards)
    page = Page(f"Campaign: {chain.name}", lambda: campaign_grids(chain))
    return Result("ok", Report(), page=page)


@VERBS.add("help [TOPIC]", "These verbs, or a rule set's", aliases=("?",))
def help(_: Lobby, topic: str | None) -> Result:
    from civtui.play.help import help_on, verb_grid

    if topic and fold(topic) not in LANGUAGE.vocabulary(()):
        title, grids = help_on(ENGINE, Game(), None, topic)
    else:
        title, grids = "Help", [verb_grid("On the start screen", LANGUAGE.common)]
    return Result("ok", Report(), page=Page(title, lambda: grids))


@VERBS.add("theme [light|dark]", "Switch between light and dark")
def theme(_: Lobby, which: str | None) -> Result:
    return Result("ok", Report(), request=Request("theme", which or ""))


@VERBS.add("quit", "Leave", aliases=("exit",))
def quit(_: Lobby) -> Result:
    return Result("ok", Report(), request=Request("quit"))


LANGUAGE = Language(Shelf({}, SHELF.__getitem__), VERBS)
