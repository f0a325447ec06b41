"""Records to print, post and replay."""

from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from civtui.rules import BLURBS, RULESETS
from tests.command import civtui
from tests.player import begun
from tools.examples import demo_lines

NAMES = ["<script>", "a|b", "[x](y)", "*a*_b_", "&amp;", "`c`", "http://a.b", "![i](j)", "a\\|b"]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.texts = set(), set(), []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.texts.append(data.strip())


def exported(player, path, words=""):
    player.ok(f"export {words} {path}")
    text = path.read_text("utf-8")
    return Page(MarkdownIt("gfm-like").render(text) if path.suffix == ".md" else text), text


@pytest.mark.parametrize("suffix", ["html", "md"])
def test_players_text_stays_text(library, tmp_path, suffix):
    towns = (f'town "{name}" 3' for name in NAMES)
    player = begun(library, "<b>Game</b> #1", "use refugees", *towns, "note # <img src=x>")
    page, _ = exported(player, tmp_path / f"out.{suffix}")
    assert not page.tags & {"script", "a", "img", "b", "em", "code", "link"}
    assert set(page.texts) >= {*NAMES, "<b>Game</b> #1", "# <img src=x>"}


@pytest.mark.parametrize("suffix", ["html", "md"])
@pytest.mark.parametrize("ruleset", BLURBS)
def test_a_record_has_the_sheets_chart_log_and_credit_and_loads_nothing(
    library, tmp_path, ruleset, suffix
):
    reference = RULESETS[ruleset].reference
    player = begun(library, "Game", f"use {ruleset}", *demo_lines(ruleset))
    last = player.session.log[-1].text
    page, text = exported(player, tmp_path / f"out.{suffix}")
    assert {reference.title, "People saved and lost, by turn", last} <= set(page.texts)
    assert "unofficial" in text
    assert not page.attributes & {"src", "href"} and "url(" not in text


def test_the_page_has_the_fire_plan_boxes_to_tick_and_the_verdict(library, tmp_path):
    player = begun(library, "Game", "use dispatch", "fire 3 at c3", "ext 1 =2", "end")
    page, text = exported(player, tmp_path / "out.html")
    assert (page.texts.count("1:3"), page.texts.count("✕"), text.count('class="box"')) == (1, 2, 3)
    assert "Verdict: 0 rescued, 0 critical, 0 dead, 0 fires out" in page.texts


def test_a_campaign_exports_its_record_and_every_game(library, tmp_path):
    player = begun(library, "One", "use civpop", "note in the first", "next-game Two")
    page, _ = exported(player, tmp_path / "out.html", "campaign")
    assert {"Campaign record", "note in the first", "Game 2, Two: Civpop"} <= set(page.texts)


def test_the_screen_asks_before_overwriting(library, tmp_path):
    player, path = begun(library, "Game"), tmp_path / "out.md"
    path.write_text("mine")
    assert (player(f"export {path}"), player("n"), path.read_text()) == ("asks", "ok", "mine")
    assert (player(f"export {path}"), player("y")) == ("asks", "ok")
    assert path.read_text("utf-8").startswith("# Game")


def test_the_command_line_overwrites_only_by_force_and_its_script_replays(tmp_path):
    path = tmp_path / "out.txt"
    civtui("run", "-", "--game", "G", script="use dispatch\nfire 3\nnext\nnext\nnext\nmedic M")
    path.write_text("mine")
    assert "--force" in civtui("export", "G", "--to", path, status=1).err
    assert path.read_text() == "mine"
    civtui("export", "G", "--to", path, "--force")
    assert civtui("run", path, "--json").results[-1]["game"] == civtui("show", "G", "--json").json
