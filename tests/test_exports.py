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
    page, text = exported(player, tmp_path / f"out.{suffix}")
    assert "<b>Game" not in text
    assert not page.tags & {"script", "a", "img", "em", "code", "link"}
    assert set(page.texts) >= {*NAMES, "<b>Game</b> #1", "# <img src=x>"}


@pytest.mark.parametrize("suffix", ["html", "md"])
@pytest.mark.parametrize("ruleset", BLURBS)
def test_a_report_has_the_turns_sheets_log_and_credit_and_loads_nothing(
    library, tmp_path, ruleset, suffix
):
    reference = RULESETS[ruleset].reference
    player = begun(library, "Game", f"use {ruleset}", "players Ann Raj", *demo_lines(ruleset))
    last = player.session.log[-1].text
    heading = "Turn by turn" if player.session.game.turn > 1 else "What happened"
    page, text = exported(player, tmp_path / f"out.{suffix}")
    assert {heading, f"{reference.title}: record sheets", last} <= set(page.texts)
    assert "unofficial" in text and "Played by Ann and Raj" in text
    assert (
        not page.attributes & {"src", "href"} and "url(" not in text and "script" not in page.tags
    )


def test_the_page_has_the_plan_for_each_turn_and_boxes_to_tick(library, tmp_path):
    lines = ("room hall a1:d4", "fire 3 at c3", "next 6 6", "ext 1 =2", "end")
    page, text = exported(begun(library, "Game", "use dispatch", *lines), tmp_path / "out.html")
    assert text.count('<svg class="square-plan"') >= 2 and 'aria-label="2 of 3 ticked"' in text
    assert "hall" in " ".join(page.texts)


def test_the_floor_plan_prints_at_table_scale(library, tmp_path):
    player = begun(library, "Game", "use refugees")
    assert player("export plan") == "refused"
    _, text = exported(player.ok("use dispatch", "callout code 1"), tmp_path / "plan.html", "plan")
    assert 'in"' in text and "<svg" in text


@pytest.mark.parametrize("suffix", ["html", "md"])
def test_a_campaign_links_its_games_and_shows_the_careers(library, tmp_path, suffix):
    player = begun(library, "One", "use dispatch", "callout code 1", "note in the first", "end")
    crew = next(
        name for name, each in player["dispatch.figures"].items() if each["role"] != "civilian"
    )
    assert (player("next-game Two"), player("y")) == ("asks", "ok")
    page, text = exported(player.successor, tmp_path / f"out.{suffix}", "campaign")
    assert {"in the first", "Game 2"} <= set(page.texts) and "#game-2" in text
    assert crew in text[: text.index("in the first")].lower().partition("careers")[2]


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


def test_a_plan_in_plain_text_has_its_walls_doors_smoke_and_crowds(library, tmp_path):
    lines = "room den a1:b2; door b1 c1; set room den smoke on; fire 3 at a2; civilian Tom =2"
    player = begun(library, "Plan", *lines.split(";"), rulesets=["dispatch"])
    player.ok("civilian Z``` =2", "set Tom at b2", "set Z``` at b2")
    page, text = exported(player, tmp_path / "plan.md")
    assert "┏den━━━━━━┓\n1┃ ░    ░  ║ ·" in text and "2┃ 3▲  Tom+┃ ·" in text
    assert "pre" in page.tags and text.count("\n```\n") == 2


def test_a_save_by_any_other_name_is_played_on_and_never_exported_over(library, tmp_path):
    sent = begun(library, "Sent", "use refugees").session
    sent.close()
    path = sent.save.journal.path.rename(tmp_path / "sent.txt")
    saves = ("--saves", str(library.folder))
    played = civtui(*saves, "run", "-", "--game", str(path), "--json", script="next").results
    assert played[0]["entry"] == 2
    assert begun(library, "Other")(f"export {path}") == "refused"


def test_a_script_says_where_todays_rules_would_play_it_differently(library, tmp_path, monkeypatch):
    player = begun(library, "Game", "use refugees", "town a 6")
    monkeypatch.setattr("civtui.rules.refugees.townspeople.PEOPLE_PER_PIP", 9)
    assert "waiting in a 50 to 45" in player.ok("export game.txt").said
    assert "# Its replay differs" in (tmp_path / "game.txt").read_text("utf-8")


def test_towns_at_the_ends_of_a_vast_map_make_a_small_report(library, tmp_path):
    player = begun(library, "Game", "use refugees", "towns 0505 9999", *["next"] * 10)
    player.ok("export game.html")
    page = (tmp_path / "game.html").read_text("utf-8")
    assert len(page) < 100_000 and ">9999<" in page
