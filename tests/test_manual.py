"""The manual is true: its examples play, its tables are current and its links lead somewhere."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.player import Player
from tools.examples import NAMES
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


@pytest.mark.parametrize("ruleset", NAMES)
def test_each_rule_set_has_a_page_with_an_example_and_a_screenshot(ruleset):
    text = (ROOT / "docs" / f"{ruleset}.md").read_text("utf-8")
    assert f"> use {ruleset}" in text and f"screens/{ruleset}.svg" in text


def add_the_ferry(source):
    """As the manual says to."""
    manual = (ROOT / "docs" / "new-rule-set.md").read_text("utf-8")
    *modules, line = re.findall(r"```(?:python|toml)\n(.*?)```", manual, re.DOTALL)
    paths = ("rules/ferry/__init__.py", "rules/ferry/talk.toml", "board/ferry.py")
    (source / "rules" / "ferry").mkdir(exist_ok=True)
    for path, code in zip(paths, modules, strict=True):
        (source / path).write_text(code, "utf-8")
    listed = source / "rules" / "__init__.py"
    text = listed.read_text("utf-8")
    listed.write_text(text.replace('",\n}', f'",\n    {line}}}', 1), "utf-8")


def test_a_sixth_rule_set_arrives_on_every_front_end(tmp_path):
    add_the_ferry(shutil.copytree(ROOT / "civtui", tmp_path / "civtui"))
    code = """
from civtui.play.controller import Controller
from civtui.play.session import Session
from civtui.storage.library import Library, Path
from civtui.web.live import drawn
from tests.hands import way_to
session = Session.demo("ferry")
for line in ("rule fog on", "two passengers sail, and I rolled a 3", "amend 2 note clear", "y"):
    session.play(line)
print(session.view["ferry"], session.play("odds cross 1").odds.charts[""]["1 land"])
snapshot = Controller(Library(Path("saves")), session.save, None).snapshot()
print(len(way_to("cross 4", snapshot)), "<b>7</b>" in drawn(snapshot.board, True).parts["lists"])
"""
    ran = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert ran.stdout.splitlines() == ["{'across': 7} 2/3", "2 True"], ran.stderr
