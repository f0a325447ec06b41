"""How the verbs of every game are said, and where each rule set's words are found."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from itertools import pairwise

from civtui.board.finding import names
from civtui.core.game import Game
from civtui.core.vocabulary import Saying, Value, Vocabulary
from civtui.language.parser import Language
from civtui.rules import BLURBS
from civtui.talk.listener import Listener

_TURNS = ("turn", "round", "trn")
_ENDINGS = ("end", "over", "done", "finish", "complet", "conclu", "eot")
_RESTATING = "that was, it was, roll was, die was, make that, should have been"
_SHOWING = (
    "show, see, view, display, list, open, give, tell, print, look, check, what, current, all"
)


def _is_this_turns_end(game: Game, words: Sequence[str]) -> bool:
    """A turn that is numbered must be the one that ends, or the one that begins."""
    if words == ["n"]:  # which may have been meant for a question
        return False
    said = {int(n[:9]) for word, n in pairwise(words) if word in _TURNS and n.isdecimal()}
    if not any(word.startswith(_ENDINGS) for word in words):
        return said <= {game.turn + 1}
    return said in (set(), {game.turn}, {game.turn, game.turn + 1})


TALK = Vocabulary(
    values={
        "ENTRY": Value("entry #, line #, step #, item #"),
        "RULESET": Value(known=lambda _: {name: name for name in BLURBS}),
        "TURN": Value("turn #, round #"),
    },
    verbs={
        "next": Saying(
            """eot, n, nt, end turn, end round, turn end, round end, new turn, new round,
            next turn, next round, turn over, round over, turn done, round done, turn finished,
            finish turn, finish that turn, conclude turn, finish round, turn complete,
            complete turn, advance turn, advance round, turn # over, turn # done, turn # end,
            turn # finished, turn # complete, end turn #, end round #, round # over,
            round # done, pass turn, start turn #, begin turn #, on to turn #, onto turn #,
            advance to turn #, go to turn #, endturn, nextturn, that it for this turn,
            done with turn, turn has ended, turn +#, advance, next go, end go, done,
            end this turn, end this round, finish this turn, this turn over, this turn done,
            turn concluded, turn to an end, everything for this turn, all for this turn,
            turn closed, turn terminated, turn -> end, turn + +, turn -> next, done and dusted,
            that is it for this turn""",
            allows="""turn, turn #, round, end, over, finish, conclude, complete, all, everyone,
            both, side, activate, act, move, phase, refugee, civilian, following, on, that it,
            wrap up, time, bring""",
            unless="well done, nicely done, i next, you next, next player",
            fits=_is_this_turns_end,
            sides=0,
            will="End the turn",
        ),
        "end": Saying(
            """game over, end game, finish game, game end, game finished, game done, final score,
            score game, wrap up game, call it a day, battle over, end battle, end scenario,
            scenario over, who won, gg, endgame, verdict, game has ended""",
            needs="game, battle, scenario, mission, score, day, won, gg, endgame, verdict, the end",
            allows="over, finish, score, tally, up, all, done",
            unless="turn, round",
            sides=0,
            will="Score the game",
        ),
        "use": Saying("load, add, play, switch to, bring in, start", allows="rule, set, scenario"),
        "dice": Saying(
            "roll, rolling, roller",
            allows="physical, real, all, everything, always, will, want, from now on, mode, do",
            values={
                "app|mine": Value(
                    means={
                        "mine": "my dice, my own, our dice, own dice, manual, physical, real dice, "
                        "myself, ourselves, i will, we will, by hand",
                        "app": "your dice, auto, automatic, computer, for me, for us, you",
                    }
                )
            },
            bare=True,
        ),
        "roll": Saying("throw", allows="die, dice", sides=0, will="Roll {DICE}"),
        "note": Saying(
            "nb, memo, remember that, make a note, write down, comment, n.b.",
            text=True,
            will="Put a note in the log",
        ),
        "set turn": Saying("it is turn #, we are on turn #", sets=True),
        "again": Saying(
            "repeat, same again, once more, ditto, same, do that again",
            allows="last, action",
            unless="thanks again, come again, we go again",
        ),
        "undo": Saying(
            """oops, whoops, go back, take back, take that back, scratch that, revert, rewind,
            cancel that, never mind, my mistake, undo that, strike that, delete that,
            delete last, ctrl z""",
            allows="last, step, entry, move, action, thing, line, sorry, wait, no, previous",
            unless="never mind, this turn",
            values={
                "N": Value("# step, # entry, # move, # line, # action, last #", needs_label=True)
            },
        ),
        "redo": Saying(
            "put it back, unundo",
            allows="last, step, entry",
            values={"N": Value("# step", needs_label=True)},
        ),
        "strike": Saying("delete, del, remove, erase, cross out, scrap, rm", allows="out, log"),
        "meant": Saying(
            f"{_RESTATING}, sorry, oops, whoops, actually, correction",
            needs=f"{_RESTATING}, not, instead of, rather than",
            allows="sorry, oops, no, wait, roll, die, actually, correction",
            values={
                "OLD": Value(role="not, instead of, rather than", anything=True, needs_role=True),
                "NEW": Value(anything=True),
            },
            unless="that was great, that was close, that was good",
            previews=True,
        ),
        "amend": Saying("mend, fix mistake, correct mistake, fix entry, change entry"),
        "scenario save": Saying(
            "save setup, save set up, keep setup, keep set up, save scenario, save as scenario",
            allows="next week, next time, later, another",
        ),
        "share": Saying("phones, qr code, sharing"),
        "brief": Saying(
            """status, score, summary, situation, sitrep, recap, state, overview, standings, totals,
            how are we doing, where are we, where were we, who is winning, what is going on,
            what turn, what is due, what now, progress, how many are left, how many left""",
            allows=f"{_SHOWING}, how, far",
            harmless=True,
        ),
        "sheet": Saying("record sheet, roster, details", allows=_SHOWING, harmless=True),
        "log": Saying("history, entries, what happened", allows=_SHOWING, harmless=True),
        "rule": Saying("variants, options, settings", allows=_SHOWING, harmless=True),
        "where": Saying(
            "find, locate, status, show, look up, info, how is, what about, who is, tell me about",
            allows=f"{_SHOWING}, how, doing",
            values={"THING": Value(known=names)},
            bare=True,
            harmless=True,
        ),
        "help": Saying(
            """how do i, how do we, how do you, how can i, how to, how does, explain, what does,
            help with, what can i do, what do i do, verbs, instructions""",
            allows=_SHOWING,
            text=True,
            harmless=True,
        ),
        "odds": Saying(
            """odds of, odds on, odds that, chance of, chance that, chance, probability of,
            probability, what are the odds, what are the odds of, what are the odds that,
            what are the chances of, what are the chances that, what is the chance of,
            what is the chance that, how likely is, what if""",
            text=True,
            harmless=True,
        ),
        "next-game": Saying("another game, continue campaign, next scenario, next battle, sequel"),
        "games": Saying("list games, start screen, main menu, menu, home, new game, load game"),
        "export": Saying("battle report, print, report, aar, write up"),
        "theme": Saying("mode, colours, colors", allows="switch"),
        "quit": Saying("bye, goodbye, close app, q, save and quit, save and exit"),
    },
)


@cache
def listener(language: Language) -> Listener:
    return Listener(language, vocabulary_of)


def vocabulary_of(ruleset: str | None) -> Vocabulary:
    """A rule set with no `talk` module is still understood by its verbs' own names."""
    if not ruleset:
        return TALK
    module = f"civtui.rules.{ruleset}.talk"
    vocabulary: Vocabulary = import_module(module).TALK if find_spec(module) else Vocabulary()
    return vocabulary
