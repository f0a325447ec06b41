"""Bring the generated parts of the manual up to date: its tables and its screenshots.

python -m tools.manual [tables]
"""

import asyncio
import re
import sys
import tempfile
from pathlib import Path

from civtui.core.verbs import settings
from civtui.export.markdown import escape, table
from civtui.play.help import UNOFFICIAL
from civtui.play.session import LANGUAGE as GAME_LANGUAGE
from civtui.play.start_screen import LANGUAGE
from civtui.rules import BLURBS, RULESETS
from civtui.storage.library import Library
from tests.browser import chromium, open_page
from tests.player import begun
from tests.sharing import sharing
from tools.examples import NAMES, demo_lines
from tools.screenshot import screenshot

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
SCREENS = ROOT / "docs" / "screens"
_PART = re.compile(r"(<!-- generated: (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)


def verbs(family, note=lambda verb: ""):
    yield from ("| Line | Does |", "| --- | --- |")
    for verb in family:
        forms = ", ".join(f"`{form}`" for form in (verb.synopsis, *verb.aliases))
        cell = forms.replace("|", "\\|")
        yield f"| {cell} | {escape(verb.help)}{note(verb)} |"


def rule_set(name):
    ruleset, reference = RULESETS[name], RULESETS[name].reference
    defaults = {f"rule {rule.name}": rule.value for rule in settings(ruleset.sheet().rules)}

    def family(word):
        return [verb for verb in ruleset.verbs if (verb.word if verb.corrects else "") == word]

    yield from ("## Verbs", "", *verbs(family("")), "")
    yield from ("## Variants", "")
    yield from (*verbs(family("rule"), lambda verb: f". Default: `{defaults[verb.name]}`"), "")
    corrections = ", ".join(f"`{verb.synopsis}`" for verb in family("set"))
    yield from ("## Corrections", "", f"{corrections}. `help set` explains each.", "")
    yield from ("## Our readings", "", *(f"- {escape(each)}" for each in reference.readings), "")
    yield from ("## Second-hand, from the parent game", "")
    yield from (*(f"- {escape(each)}" for each in reference.second_hand), "")
    if reference.house_rules:
        yield from ("## Our house rules", "")
        yield from (*(f"- {escape(each)}" for each in reference.house_rules), "")
    yield from ("## Carried into a campaign's next game", "", escape(reference.carries), "")
    yield from ("## Tables", "")
    for grid in reference.lookups:
        yield from (f"### {escape(grid.title)}", "", *table(grid), "")
    yield from ("## Credit", "", f"{escape(reference.credit)}. {UNOFFICIAL}")


def part(name):
    if name in BLURBS:
        return rule_set(name)
    return verbs({"common": GAME_LANGUAGE, "start": LANGUAGE}[name].common.values())


def current(text):
    return _PART.sub(lambda found: "\n".join([found[1], *part(found[2]), "", found[3]]), text)


def demo(ruleset, size=(80, 24), theme="dark"):
    return screenshot([f"use {ruleset}", *demo_lines(ruleset)], size, theme, NAMES[ruleset])


async def pages():
    """The page to play and the top of a report, as Chromium shows them."""
    lines = ("use refugees", "players Ann Raj", *demo_lines("refugees"))
    with tempfile.TemporaryDirectory() as folder:
        library, report = Library(Path(folder)), Path(folder, "report.html")
        save = begun(library, NAMES["refugees"], *lines[:-1]).session.save
        async with sharing(library, save=save) as shared, chromium() as browser:
            shared.controller.submit(lines[-1])
            phone = await open_page(browser, shared.play, (360, 740), "dark")
            await phone.screenshot(path=SCREENS / "phone.png")
            for line in ("end", "y", "y", f"export {report}"):
                shared.controller.submit(line)
            page = await open_page(browser, report.as_uri(), (900, 740))
            await page.screenshot(path=SCREENS / "report.png")


def main(parts):
    for page in PAGES:
        page.write_text(current(page.read_text("utf-8")), "utf-8")
    if parts == ["tables"]:
        return
    shots = {name: demo(name) for name in NAMES}
    call_out = ("use dispatch", "callout normal house code 12", "next")
    shots["wide"] = screenshot(call_out, (120, 36), "light", "Call-out")
    for name, shot in shots.items():
        (SCREENS / f"{name}.svg").write_text(asyncio.run(shot)[0], "utf-8")
    asyncio.run(pages())


if __name__ == "__main__":
    main(sys.argv[1:])
