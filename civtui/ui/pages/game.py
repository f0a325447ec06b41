"""The game: the rule set's pane and the latest result, with the log and tables if they fit."""

from functools import lru_cache

from civtui.core.chances import carry_on
from civtui.core.report import report_of
from civtui.play.brief import briefing
from civtui.play.result import Reading, Result
from civtui.play.session import Session
from civtui.rules import BLURBS, RULESETS
from civtui.ui import bars, panes
from civtui.ui.drawing import Picture, Row, Span, beside, box, fit, row, runs, wrap
from civtui.ui.entries import latest
from civtui.ui.grids import draw_grids
from civtui.ui.pages import stride
from civtui.ui.result import ResultBox

PANE_LEAST = (60, 10)
PANE_BEST = (80, 16)
PANE_WIDEST = 120
SIDE_LEAST = 36
RESULT_LEAST = 5


class GamePage:
    def __init__(self, session: Session, news: tuple[str, ...] = ()) -> None:
        self.session = session
        self.box = ResultBox(_greeting(session, news), whole=True)

    def show(self, result: Result) -> None:
        entry = result.entry
        # The working of a verdict or of a new rule set is what was asked for.
        whole = not entry or entry.commands[0].line.split()[-1].casefold() in ("end", *BLURBS)
        self.box = ResultBox(result, whole or self.session.game.over)

    def draw(self, width: int, height: int) -> Picture:
        wide = width >= PANE_BEST[0] + SIDE_LEAST
        main = min(PANE_WIDEST, max(PANE_BEST[0], width * 2 // 3)) if wide else width
        usual = min(height, max(RESULT_LEAST, min(height // 4, height - PANE_BEST[1])))
        most = max(usual, height - PANE_LEAST[1] if height >= 15 else height)
        grown = max(usual, min(most, self.box.wants(main)))
        pane = self._pane(main, height - grown)[: height - grown]
        spare = height - grown - len(pane)
        if not wide and spare >= RESULT_LEAST and self.session.log:
            pane += self._log(main, spare)
        picture = [fit(line, main) for line in pane]
        picture += self.box.draw(main, height - len(pane), grows=grown > usual)
        return beside(picture, self._side(width - main, height)) if wide else picture

    def hint(self) -> Row:
        session = self.session
        if session.pending:
            return bars.keys(Span("Type the answer", "info"), bars.key("Esc", "drops the line"))
        if session.game.over:
            return bars.keys(*map(bars.word, ("next-game ", "export ", "campaign", "games", "log")))
        words = ("help", "log", "sheet", "next", "undo", "end ", "games", "quit")
        return bars.keys(bars.key("Tab", "lists the verbs"), *map(bars.word, words))

    def steer(self, key: str) -> bool:
        if key in ("enter", "pagedown"):
            self.box.onward()
        elif key == "pageup":
            self.box.back()
        elif key == "escape":
            self.box.fold()
        elif key.startswith("wheel"):
            self.box.scroll(stride(key, 0))
        else:
            return False
        return True

    def _pane(self, width: int, height: int) -> Picture:
        game, name = self.session.game, self.session.focus
        if not name:
            lines = [
                row(Span(f"use {each:<11}", "bold info", runs(f"use {each}")), blurb)
                for each, blurb in BLURBS.items()
            ]
            return box("Choose a rule set", lines, width)
        sheet = game.sheets[name]
        if width < PANE_LEAST[0] or height < PANE_LEAST[1]:
            facts = (*RULESETS[name].unseen(sheet, game.turn), "Enlarge the window, or type sheet.")
            return [line for fact in facts for line in wrap(fact, width)]
        scene = panes.Scene(width, height, game.turn, game.verdicts.get(name), self.session.log)
        return panes.draw(name, sheet, scene)

    def _side(self, width: int, height: int) -> Picture:
        name = self.session.focus
        tables = _tables(name, width, height // 2) if name and height >= 16 else []
        return tables + self._log(width, height - len(tables))

    def _log(self, width: int, height: int) -> Picture:
        lines = latest(self.session.log, width - 4, height - 2)
        return box("Log", lines, width, height, foot=Span("all: log", "soft", runs("log")))


@lru_cache(maxsize=8)
def _tables(ruleset: str, width: int, height: int) -> Picture:
    """As many whole tables as fit."""
    lines: Picture = []
    for grid in RULESETS[ruleset].reference.lookups:
        drawn = [()] * bool(lines) + draw_grids([grid], width - 4)
        if len(lines) + len(drawn) <= height - 2:
            lines += drawn
    everything = Span("all: help tables", "soft", runs("help tables"))
    return box("", lines, width, foot=everything)


def _greeting(session: Session, news: tuple[str, ...]) -> Result:
    """First steps for a new game, and the briefing for one resumed."""
    notices, pending = session.save.take_notices(), session.pending
    if session.save.journal and (pending or len(session.log) > bool(news)):
        where, *sections = briefing(
            session.game, session.save.summary, pending, session.log[-50:], carry_on
        )
        report = report_of(*(str(cell) for (cell,) in where.rows), warnings=notices)
        rest = Reading("", sections)
        return Result("asks" if pending else "ok", report, "Briefing", page=rest)
    steps = RULESETS[session.focus].reference.first_steps if session.focus else ()
    longest = max((len(line) for line, _ in steps), default=0)
    tips = tuple(f"{line:<{longest}}  {does}" for line, does in steps)
    carried = session.log[0].report.orders if news and session.log else ()
    tips = tips or ("Type or click a line above. More rule sets can be added at any time.",)
    return Result("ok", report_of(*news, *carried, warnings=notices, working=tips), "Try typing")
