"""Chains of games, and the briefing on coming back to one."""

from pathlib import Path

import pytest
from attrs import evolve

from civtui.export.text import as_text
from civtui.play.start_screen import StartScreen
from civtui.storage.catalogue import Campaign, SavedGame
from tests.command import civtui
from tests.folders import names, play
from tests.player import begun, field, reopened

# A game's lines, a field, and that field at the start of the next: with --carry, then without.
CAMPAIGNS = {
    "refugees": (
        "rule limited-crew on\nset truck 2 crew 1\ntarget 3 !\ntown-count 1\nend",
        "trucks.2.crew",
        1,
        4,
    ),
    "dispatch": (
        "firefighter {0} =3\nset {0} status stunned\nend",
        "figures.one.status",
        "ok",
        None,
    ),
    "civpop": ("deploy 3 locals\ndead local\nend", "dead", 0, 0),
    "innocents": ("evac 3\nend", "on_table", 3, 12),
    "evacuation": ("evac 4\nend 0", "evacuated", 0, 0),
}


def page(player, line):
    return "\n".join(as_text(player.ok(line).result.page.grids))


@pytest.mark.parametrize("carry", [["--carry"], []], ids=["carrying", "afresh"])
@pytest.mark.parametrize("ruleset", CAMPAIGNS)
def test_a_campaign_of_three_games(ruleset, carry, library):
    script, path, carried, fresh = CAMPAIGNS[ruleset]
    civtui("run", "-", "--game", "One", script=f"use {ruleset}\n{script.format('One')}")
    for last, name in (("One", "Two"), ("Two", "Three")):
        civtui("new", name, "--after", last, *carry)
        view = civtui("show", name, "--json").json[ruleset]
        if (expected := carried if carry else fresh) is None:
            assert view["figures"] == {}
        else:
            assert field(view, path) == expected
        civtui("run", "-", "--game", name, script=script.format(name).replace("target 3 !\n", ""))
    games = civtui("list", "--json").json
    assert [(game["name"], game["campaign"], game["over"]) for game in games] == [
        (name, "One", True) for name in ("Three", "Two", "One")
    ]


@pytest.fixture
def first(library):
    lines = ("use refugees", "rule radiation on", "dice mine", "hover 1", "town a 3", "load 2 a")
    return begun(
        library, "Halden", *lines, "spill 2 3", "target 3", "camp 2", "town-count 1", "end"
    )


def following(player, answer):
    assert player("next-game") == "asks"
    return player.ok(answer).successor


def test_the_next_game_keeps_the_variants_and_previews_the_survivors(first):
    assert first("next-game") == "asks"
    assert "truck 3 comes off the table" in first.said
    second = first.ok("y").successor
    assert second.session.save.summary.name == "Halden 2"
    assert (second["refugees.trucks.1.hover"], second["refugees.trucks.3.destroyed"]) == (True,) * 2
    assert (second["refugees.trucks.2.refugees"], second["refugees.dead"]) == (0, 0)
    assert second.ok("undo")["refugees.trucks.3.destroyed"] is False
    assert (second("undo"), second("town a")) == ("refused", "asks")
    assert second.session.game.sheets["refugees"].rules.radiation


def test_mending_or_deleting_an_earlier_game_leaves_the_later_ones_whole(first, library):
    second = following(first, "y")
    view = second.view
    assert (first("strike 8"), first("y")) == ("asks", "ok")
    assert StartScreen(library, first.session).play("delete Halden").status == "ok"
    second = reopened(second)
    assert second.view == view
    assert "2. Halden 2" in page(second, "campaign")


def test_the_record_totals_people_and_can_be_renamed(first):
    second = following(first, "n").ok("town b =5", "load 1 b", "unload 1")
    record = page(second, "campaign The Long Road")
    assert "Limited success, 18 VP" in record.replace("LIMITED SUCCESS", "Limited success")
    assert [line.split()[1:] for line in record.splitlines() if "Total" in line] == [["14", "11"]]
    assert second.ok("campaign").result.page.title == "Campaign: The Long Road"


def test_the_briefing_puts_what_the_table_cannot_show_before_what_it_can(library):
    lines = ("use dispatch", "rule success rep", "fire 3 at c3", "ext 1 =2", "fire 2 at h8")
    player = begun(library, "Game", *lines, "use innocents", "sewer Baker", "buy Tank 100 2")
    briefing = page(reopened(player), "brief")
    facts = ["today", "Baker", "2 of 3 on fire 1", "rule success rep", "8 buy", "rep 3 at c3"]
    places = [briefing.index(fact) for fact in facts]
    assert places == sorted(places)


def test_next_game_offers_the_one_that_has_been_begun(first, library):
    second = following(first, "y").ok("note played")
    second.session.close()
    assert following(first, "y").session.log[-1].text == "note played"
    assert names(library) == ["Halden", "Halden 2"]


def test_a_forked_campaign_counts_the_branch_that_was_played_last(library):
    def counted():
        return [game.summary.name for game in library.catalogue().campaigns[0].games]

    civtui("new", "One", "refugees")
    civtui("new", "Two", "--after", "One")
    assert "“Two” follows" in civtui("new", "Other", "--after", "One").err
    assert counted() == ["One", "Other"]
    civtui("new", "Three", "--after", "Two")
    assert counted() == ["One", "Two", "Three"]
    civtui("run", "-", "--game", "One", script="note a correction")
    assert counted() == ["One", "Two", "Three"]
    civtui("run", "-", "--game", "Other", script="note back to this")
    assert counted() == ["One", "Other"]


@pytest.mark.parametrize(
    ("name", "second", "third"),
    [
        ("Halden", "Halden 2", "Halden 3"),
        ("Refugees 2 Jan", "Refugees 2 Jan, game 2", "Refugees 2 Jan, game 3"),
        ("Hill 60", "Hill 60, game 2", "Hill 60, game 3"),
    ],
)
def test_the_name_of_a_later_game_runs_no_numbers_together(library, name, second, third):
    begun(library, name, "use civpop", "next-game").successor.ok("next-game")
    assert names(library) == [name, second, third]


def test_a_second_game_of_one_day_is_numbered_in_brackets(library):
    first, second = (play(StartScreen(library), "refugees").successor for _ in range(2))
    assert second.summary.name == f"{first.summary.name} (2)"


def test_a_game_that_ended_with_its_sixth_turn_is_never_headed_turn_7(library):
    player = begun(library, "Game", "use evacuation", *["next"] * 5, "next 0", "note afterwards")
    assert (player("insert 2 note before"), player("y"), player["turn"]) == ("asks", "ok", 7)
    assert "Turn 6" in page(player, "brief")
    assert "Turn 7" not in page(player, "brief")
    assert "turn 6" in civtui("show", "Game").out.splitlines()[0]
    assert civtui("list", "--json").json[0]["turn"] == 6
    assert player.ok("set turn 9").session.save.summary.turn == 9


def test_a_campaign_may_be_of_any_length(library):
    first = begun(library, "First", "use civpop").session.save
    games = [
        SavedGame(
            Path(f"{part}"),
            evolve(first.header, id=str(part), part=part, follows=str(part - 1)),
            evolve(first.summary, played=f"{part:05}"),
        )
        for part in range(1, 3001)
    ]
    assert Campaign(games).games == games
