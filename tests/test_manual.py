"""The manual is true: its examples play, its tables are current and its links lead somewhere."""

import re
import shutil
import subprocess
import sys

import pytest

from civtui.rules import BLURBS
from tests.player import Player
from tools.manual import PAGES, ROOT, current

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
EXAMPLES = [
    pytest.param(example, id=page.name)
    for page in PAGES
    for example in re.findall(r"```console\n(> .*?)```", page.read_text("utf-8"), re.DOTALL)
]


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_gives_the_lines_that_it_shows(example):
    player = Player()
    for line in example.splitlines():
        if line.startswith("> "):
            status = player(line[2:])
            said = [each.strip() for each in player.result.report.text]
            assert status in ("ok", "asks") or said[0] in example, said
        else:
            assert line.strip() in said


@each_page
def test_generated_tables_are_current(page):
    text = page.read_text("utf-8")
    assert current(text) == text, "Run: python -m tools.manual"


@each_page
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\(([^)#:]+)[^):]*\)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target


@pytest.mark.parametrize("ruleset", BLURBS)
def test_each_rule_set_has_a_page_with_an_example_and_a_screenshot(ruleset):
    text = (ROOT / "docs" / f"{ruleset}.md").read_text("utf-8")
    assert f"> use {ruleset}" in text and f"screens/{ruleset}.svg" in text


def test_a_sixth_rule_set_takes_one_package_one_pane_and_one_line(tmp_path):
    manual = (ROOT / "docs" / "new-rule-set.md").read_text("utf-8")
    package, pane, line = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    copy = shutil.copytree(ROOT / "civtui", tmp_path / "civtui")
    (copy / "rules" / "ferry").mkdir()
    (copy / "rules" / "ferry" / "__init__.py").write_text(package, "utf-8")
    (copy / "ui" / "panes" / "ferry.py").write_text(pane, "utf-8")
    shelf = copy / "rules" / "__init__.py"
    shelf.write_text(shelf.read_text("utf-8").replace("BLURBS = {", "BLURBS = {" + line), "utf-8")
    code = """
from civtui.play.session import Session
from civtui.ui.pages.game import GamePage
session = Session.demo("ferry")
for line in ("rule fog on", "cross 2 3", "amend 2 note clear", "y"):
    session.play(line)
print(session.view["ferry"], session.play("odds cross 1").odds.charts[""]["1 land"])
print(GamePage(session).draw(80, 21)[0][2].text)
"""
    ran = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert ran.stdout.splitlines() == ["{'across': 7} 2/3", "Across"], ran.stderr
