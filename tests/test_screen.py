"""The screen, driven by keys and clicks."""

import pytest
from rich.cells import cell_len
from textual import events

from civtui.play.session import Session
from civtui.rules import BLURBS
from tests.player import begun, reopened
from tests.screen import showing
from tools.long_games import blaze

LOADED = ("use refugees", "town a 6", "load 2 a")


@pytest.fixture
def game(library):
    return begun(library, "Halden", *LOADED).session


async def test_a_game_is_begun_with_arrows_and_enter(library):
    async with showing(library) as screen:
        await screen.pilot.press("down", "down", "enter", *"qd 1", "enter")
        assert screen.session.view["civpop"]["standing"]["local"] == 3
    assert library.last_played().name.startswith("civpop")


async def test_a_game_is_resumed_with_the_mouse_and_briefed(library, game):
    game.save.close()
    async with showing(library) as screen:
        await screen.click("Halden")
        assert "Briefing" in screen.text and "Truck 2: 4 crew, 20 refugees" in screen.text
        await screen.pilot.press(*"unload 2", "enter")
        assert "20 SAVED" in screen.text


async def test_the_open_game_can_be_renamed_deleted_and_restored(library, game):
    async with showing(library, game) as screen:
        await screen.enter("games", "rename Bridge", "delete")
        assert "“Bridge” is in the bin" in screen.text
        await screen.enter("bin", "", "")
        assert screen.session.view["refugees"]["aboard"] == 20


async def test_escape_returns_from_the_start_screen_and_so_does_playing_on(library, game):
    async with showing(library, game) as screen:
        await screen.enter("games")
        await screen.pilot.press("escape")
        assert "Truck 2" in screen.text
        await screen.enter("games", "unload 2")
        assert "20 SAVED" in screen.text


async def test_a_refused_line_is_kept_to_edit_or_type_over(library, game):
    async with showing(library, game) as screen:
        await screen.enter("unload 9")
        assert ("NOT PLAYED" in screen.text, screen.prompt) == (True, "unload 9")
        await screen.pilot.press("backspace", "8", "enter", *"next", "enter")
        assert screen.session.game.turn == 2
        await screen.enter("crew 1 2 1")
        await screen.pilot.press("!", "enter")
        assert screen.session.log[-1].ruling


async def test_tab_completes_and_cycles_and_up_recalls(library, game):
    async with showing(library, game) as screen:
        await screen.pilot.press(*"unl", "tab", "tab", "tab")
        assert screen.prompt == "unload 2"
        await screen.pilot.press("enter", "x", "up", "up")
        assert screen.prompt == "load 2 a"
        await screen.pilot.press("down", "down")
        assert screen.prompt == "x"


async def test_the_hint_gives_the_usage_and_then_the_odds(library, game):
    async with showing(library, game) as screen:
        await screen.pilot.press(*"near")
        assert "near TRUCK [check d6] [damage d6]" in screen.text
        await screen.pilot.press(*" 2")
        await screen.until("unharmed 50%")


async def test_clicking_a_truck_offers_its_verbs_and_typing_still_lands(library, game):
    async with showing(library, game) as screen:
        await screen.click("╭ Truck 2")
        await screen.click("spill")
        await screen.pilot.press("1", "enter")
        assert screen.session.log[-1].text == "spill 2 1"


async def test_escape_drops_a_question_but_not_from_the_help_above_it(library, game):
    async with showing(library, game) as screen:
        await screen.enter("near 2 1", "help")
        await screen.pilot.press("escape")
        assert "(d6)" in screen.text
        await screen.pilot.press("escape")
        assert (screen.session.pending, len(screen.session.log)) == (None, 3)


async def test_a_half_answered_line_greets_you_on_resuming(library):
    player = begun(library, "Game", *LOADED)
    player("near 2 1")
    async with showing(library, reopened(player).session) as screen:
        assert "“near 2 1” is half answered" in screen.text
        await screen.enter("4")
        assert "16 DEAD" in screen.text


async def test_an_entry_picked_in_the_log_comes_to_the_prompt(library, game):
    async with showing(library, game) as screen:
        await screen.enter("near 2", "log")
        await screen.pilot.press("up", "enter")
        assert screen.prompt == "amend 3 load 2 a"
        await screen.enter("strike 3", "y", "log load 2")
        assert "STRUCK" in screen.text and "near" not in screen.text
        await screen.click("3 load 2 a  ")
        assert screen.prompt == "amend 3 load 2 a"


async def test_tabs_follow_the_last_line_and_can_be_clicked(library, game):
    async with showing(library, game) as screen:
        await screen.enter("use dispatch")
        assert "DISPATCH" in screen.text and "Plan" in screen.text
        await screen.enter("unload 2")
        assert "REFUGEES" in screen.text
        await screen.click("dispatch")
        assert ("Plan" in screen.text, len(screen.session.log)) == (True, 5)


async def test_a_pasted_block_plays_every_line_and_names_those_that_failed(library, game):
    async with showing(library, game) as screen:
        screen.app.post_message(events.Paste("next\r\n\r\n# so\r\nlod 1\r\nunload 2"))
        await screen.until("1 line of the 3 pasted")
        assert "“lod 1”" in screen.text
        assert [entry.text for entry in screen.session.log[3:]] == ["next", "unload 2"]


async def test_a_long_list_of_orders_can_be_read_to_its_end(library):
    async with showing(library, blaze("Blaze", 60)) as screen:
        await screen.enter("next")
        report, read = screen.session.log[-1].report, screen.text
        while "Enter: more" in screen.text:
            await screen.enter("")
            read += screen.text
        assert len(report.orders) > 20
        assert all(line in read for line in report.orders + report.working[-1:])


async def test_sixty_patches_are_all_on_the_plan_at_80_by_24(library):
    async with showing(library, blaze("Blaze", 60)) as screen:
        fires = screen.session.view["dispatch"]["fires"]
        assert all(f"{number}:{fire['rep']}" in screen.text for number, fire in fires.items())


async def test_slow_odds_leave_the_prompt_free(library):
    async with showing(library, Session.in_memory("civpop")) as screen:
        await screen.enter("odds crossfire 9")
        assert "Counting" in screen.text
        await screen.enter("deploy vip", "odds crossfire 5")
        await screen.until("Odds of crossfire 5")
        assert screen.session.view["civpop"]["standing"]["vip"] == 1


async def test_the_theme_is_remembered(library):
    async with showing(library) as screen:
        dark = screen.app.export_screenshot()
        await screen.enter("theme")
    async with showing(library) as screen:
        assert "#fbf8f1" in screen.app.export_screenshot() and "#fbf8f1" not in dark


async def test_next_game_goes_on_in_the_same_window(library, game):
    async with showing(library, game) as screen:
        await screen.enter("hover 1", "town-count 1", "unload 2", "end", "next-game", "y")
        assert "Halden 2" in screen.text and "Hovertruck 1" in screen.text
    assert library.last_played().name.startswith("halden-2")


@pytest.mark.parametrize("ruleset", BLURBS)
async def test_every_page_survives_every_size(library, game, ruleset):
    async with showing(library, Session.demo(ruleset)) as screen:
        desk = screen.app.desk
        for line in ("note 北京 [b]x[/", "help", "sheet", "log", "brief", "odds next", "games"):
            await screen.enter(line)
            for width, height in ((80, 22), (120, 34), (200, 60), (60, 16), (40, 10), (9, 3)):
                rows = ["".join(span.text for span in row) for row in desk.picture(width, height)]
                assert "could not draw" not in " ".join(rows)
                if width >= 40:
                    assert len(rows) == height, (line, width, height)
                    assert max(map(cell_len, rows)) == width, (line, width, height)


async def test_a_wide_terminal_adds_the_log_and_tables(library, game):
    async with showing(library, game) as screen:
        await screen.enter("next")
        assert "Damage" not in screen.text
        await screen.pilot.resize_terminal(120, 36)
        await screen.until("Damage")
        assert "2 town a 6" in screen.text


async def test_a_fault_in_a_pane_does_not_end_the_game(library, game, monkeypatch):
    monkeypatch.setattr("civtui.ui.panes.refugees.draw", lambda *_: 1 / 0)
    async with showing(library, game) as screen:
        await screen.enter("unload 2")
        assert "could not draw" in screen.text
        await screen.enter("sheet")
        assert "Workers lost" in screen.text


async def test_a_pasted_block_stops_at_a_question_that_it_does_not_answer(library, game):
    async with showing(library, game) as screen:
        screen.app.post_message(events.Paste("near 2 1\nunload 2\n4\n"))
        await screen.until("“4” was not reached")
        assert screen.session.pending.line == "near 2 1"


async def test_a_start_screen_verb_typed_in_a_game_says_where_it_belongs(library, game):
    async with showing(library, game) as screen:
        await screen.enter("new turn")
        assert "First type: games" in screen.text


async def test_the_results_title_keeps_the_dice_in_view(library):
    async with showing(library, Session.in_memory("civpop")) as screen:
        await screen.enter("crossfire 4 12 7 6 1")
        assert "crossfire 4 12 7 6 1" in screen.text and "parent" in screen.text
