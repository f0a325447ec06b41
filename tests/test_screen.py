"""The screen, driven by keys and clicks."""

import pytest
from textual import events
from textual.geometry import Offset

from civtui.play.session import Session
from civtui.rules import BLURBS
from tests.player import begun, reopened
from tests.screen import showing
from tools.examples import demo_lines
from tools.long_games import blaze, long_game

LOADED = ("use refugees", "town a 6", "load 2 a")
TRUCK_2 = "Truck 2 ─"


@pytest.fixture
def game(library):
    return begun(library, "Halden", *LOADED).session.save


def lines(screen):
    return [entry.text for entry in screen.session.log]


async def test_a_game_is_resumed_with_the_mouse_and_says_where_it_was(library, game):
    game.close()
    async with showing(library) as screen:
        await screen.click("Halden")
        assert "Last played today" in screen.text and "Last: load 2 a" in screen.text
        await screen.press(*"unload 2", "enter")
        assert screen.session.view["refugees"]["saved"] == 20


async def test_a_call_out_is_two_keys_from_the_start_screen(library):
    async with showing(library) as screen:
        await screen.press(str(len(BLURBS) + 1), "enter")
        assert screen.session.log[-1].commands[0].verb == "alarm"
        assert screen.session.view["dispatch"]["figures"]


async def test_a_scenario_is_begun_from_the_start_screen(library):
    async with showing(library) as screen:
        await screen.click("Coast Road")
        assert screen.session.view["refugees"]["camps"] == ["0106"]


async def test_the_start_screen_takes_a_scenarios_name_and_a_number_from_the_bin(library, game):
    async with showing(library, game) as screen:
        await screen.enter("games", "delete", "bin", "1")
        assert "Restored as “Halden”" in screen.text
        await screen.enter("coast road")
        assert screen.session.view["refugees"]["camps"] == ["0106"]


async def test_quitting_during_slow_work_closes_the_game(library):
    save = begun(library, "Game", "use civpop").session.save
    async with showing(library, save) as screen:
        screen.app.play("odds crossfire 10", typed=True)
        assert screen.app.controller.doing()
    assert not library.open(save.journal.path).notices


async def test_ctrl_z_undoes_after_a_question_is_dropped(library, game):
    async with showing(library, game) as screen:
        await screen.enter("near 2 2")
        await screen.press("escape", "ctrl+z")
        assert lines(screen) == list(LOADED[:-1])


async def test_a_mend_from_the_log_can_be_confirmed_ahead_of_its_question(library, game):
    async with showing(library, game) as screen:
        await screen.enter("log")
        screen.app.play("strike 3")
        screen.app.play("y")
        await screen.settle()
        assert screen.session.log[2].struck


async def test_a_half_typed_line_outlasts_a_click(library, game):
    async with showing(library, game) as screen:
        await screen.press(*"note rai")
        await screen.click(TRUCK_2)
        await screen.click("Truck 2 unloads")
        await screen.press("up")
        assert screen.prompt == "note rai"


async def test_a_row_means_its_own_file(library, game):
    game.close()
    copy = library.folder / "copy.jsonl"
    copy.write_bytes(game.journal.path.read_bytes())
    async with showing(library) as screen:
        await screen.press("down")
        second = screen.app.controller.start.picked
        await screen.press("enter")
        assert screen.session.save.journal.path == second


async def test_the_open_game_can_be_renamed_deleted_and_restored(library, game):
    async with showing(library, game) as screen:
        await screen.enter("games", "rename Bridge", "delete")
        assert "“Bridge” is in the bin" in screen.text
        await screen.enter("bin", "", "")
        assert screen.session.view["refugees"]["aboard"] == 20


async def test_escape_returns_from_the_start_screen_and_so_does_playing_on(library, game):
    async with showing(library, game) as screen:
        await screen.enter("games")
        await screen.press("escape")
        assert TRUCK_2 in screen.text
        await screen.enter("games", "unload 2")
        assert TRUCK_2 in screen.text and lines(screen)[-1] == "unload 2"


async def test_a_refused_line_is_kept_to_edit_or_type_over(library, game):
    async with showing(library, game) as screen:
        await screen.enter("unload 9")
        assert ("NOT PLAYED" in screen.text, screen.prompt) == (True, "unload 9")
        await screen.press("backspace", "8", "enter", *"next", "enter")
        assert screen.session.game.turn == 2
        await screen.enter("truck 1 gives a worker to truck 2")
        await screen.press("!", "enter")
        assert lines(screen)[-1] == "crew 1 2 1 !"


async def test_a_rule_is_overruled_with_a_click(library, game):
    async with showing(library, game) as screen:
        await screen.enter("crew 1 2 1")
        await screen.click("Overrule")
        assert (lines(screen)[-1], screen.prompt) == ("crew 1 2 1 !", "")


@pytest.mark.parametrize("keys", [["f1"], ["1", "enter"], ["enter"]])
async def test_a_choice_is_offered_in_plain_words_and_a_key_plays_it(
    library, game, keys, monkeypatch
):
    monkeypatch.setattr("civtui.ui.steering.READING_TIME", 0)
    async with showing(library, game) as screen:
        await screen.enter("unlaod 2")
        assert "F1 Truck 2 unloads 20" in screen.text and len(lines(screen)) == 3
        await screen.press(*keys)
        assert lines(screen)[-1] == "unload 2"


async def test_a_value_that_is_asked_for_is_typed_as_itself(library, game):
    async with showing(library, game) as screen:
        await screen.enter("target 1", "a truck is detained")
        assert "Which truck?" in screen.text
        await screen.enter("3")
        assert lines(screen)[-1] == "detain 3"


async def test_an_enter_typed_before_the_choices_could_be_read_plays_none(
    library, game, monkeypatch
):
    monkeypatch.setattr("civtui.ui.steering.READING_TIME", 60)
    async with showing(library, game) as screen:
        await screen.enter("unlaod 2")
        await screen.press("enter", "escape", "enter", "enter")
        assert len(lines(screen)) == 3


async def test_tab_completes_and_cycles_and_up_recalls(library, game):
    async with showing(library, game) as screen:
        await screen.press(*"spi", "tab", "tab", "tab")
        assert screen.prompt == "spill 2"
        await screen.press("enter", "x", "up", "up")
        assert screen.prompt == "load 2 a"
        await screen.press("down", "down")
        assert screen.prompt == "x"


async def test_tab_on_an_empty_line_lists_the_verbs(library, game):
    async with showing(library, game) as screen:
        await screen.press("tab")
        assert (
            screen.prompt == ""
            and "Spillover hits a truck" in screen.text
            and "End the turn" in screen.text
        )


async def test_the_hint_gives_the_usage_then_what_enter_will_do_and_the_odds(library, game):
    async with showing(library, game) as screen:
        await screen.press(*"near")
        await screen.until("near TRUCK [check d6] [damage d6]")
        await screen.press(*" 2")
        await screen.until("unharmed 50%")
        await screen.press("ctrl+u", *"t1 fills up at a")
        await screen.until("Enter: Truck 1 loads 20")


async def test_three_clicks_play_a_line_with_your_own_die(library, game):
    async with showing(library, game) as screen:
        await screen.enter("dice mine")
        await screen.follow([f"@click {TRUCK_2}", "@click Spillover", "@click  4  "])
        assert lines(screen)[-1] == "spill 2 4" and "16 dead" in screen.text


async def test_typing_goes_on_from_a_menu(library, game):
    async with showing(library, game) as screen:
        await screen.follow([f"@click {TRUCK_2}", "@click drives"])
        await screen.press(*"0909", "enter")
        assert lines(screen)[-1] == "at 2 0909"


async def test_only_a_single_click_of_the_left_button_plays(library, game):
    async with showing(library, game) as screen:
        await screen.click(" next ", button=3)
        await screen.click(" next ", times=2)
        assert screen.session.game.turn == 2


async def test_ctrl_z_undoes(library, game):
    async with showing(library, game) as screen:
        await screen.press("ctrl+z")
        assert lines(screen) == list(LOADED[:2])


async def test_the_checklist_switches_a_variant_and_goes_once_play_begins(library):
    async with showing(
        library, begun(library, "Game", rulesets=["refugees"]).session.save
    ) as screen:
        await screen.follow(["@click variants", "@click Attacks close", "@click  yes "])
        assert lines(screen) == ["rule radiation on"] and "variants" in screen.text
        await screen.enter("town a 4")
        assert "variants" not in screen.text


async def test_escape_drops_a_question_but_not_from_the_help_above_it(library, game):
    async with showing(library, game) as screen:
        await screen.enter("near 2 1", "help")
        await screen.press("escape")
        assert "(d6)" in screen.text
        await screen.press("escape")
        assert (screen.session.pending, len(screen.session.log)) == (None, 3)


async def test_a_half_answered_line_greets_you_on_resuming(library):
    player = begun(library, "Game", *LOADED)
    player("near 2 1")
    async with showing(library, reopened(player).session.save) as screen:
        assert "near 2 1" in screen.text and "roll for me" in screen.text
        await screen.enter("4")
        assert "16 dead" in screen.text


async def test_an_entry_is_picked_in_the_log_and_mended(library, game):
    async with showing(library, game) as screen:
        await screen.enter("near 2", "log")
        await screen.press("down", "enter", "down", "enter")
        assert screen.prompt == "amend 3 load 2 a"
        await screen.press("ctrl+u", "enter")
        await screen.follow(["@click Take it out", "@click  yes ", "log load 2"])
        assert "struck" in screen.text and "near" not in screen.text


async def test_a_long_log_can_be_read_to_its_start(library):
    async with showing(library, long_game("Long", ["civpop"], 250).save) as screen:
        await screen.enter("log")
        await screen.press(*["pagedown"] * 18, "enter", *["pagedown"] * 6)
        assert "deploy 9 locals" in screen.text


async def test_tabs_follow_the_last_line_and_can_be_clicked(library, game):
    async with showing(library, game) as screen:
        await screen.enter("use civpop")
        assert TRUCK_2 not in screen.text
        await screen.enter("unload 2")
        assert TRUCK_2 in screen.text
        await screen.click("Civpop")
        assert (TRUCK_2 in screen.text, len(screen.session.log)) == (False, 5)


async def test_a_pasted_block_plays_every_line_and_names_those_that_failed(library, game):
    async with showing(library, game) as screen:
        screen.app.post_message(events.Paste("next\r\n\r\n# so\r\nlod 1\r\nunload 2"))
        await screen.until("1 line of the 3 pasted")
        assert "“lod 1”" in screen.text and lines(screen)[3:] == ["next", "unload 2"]


async def test_an_example_pasted_from_the_manual_plays(library, game):
    async with showing(library, game) as screen:
        screen.app.post_message(events.Paste("> unload 2\nTruck 2 unloads.\n> next\nTurn 2.\n"))
        await screen.until("Turn 2")
        assert lines(screen)[3:] == ["unload 2", "next"]


async def test_a_pasted_block_stops_at_a_question_that_it_does_not_answer(library, game):
    async with showing(library, game) as screen:
        screen.app.post_message(events.Paste("near 2 1\nunload 2\n4\n"))
        await screen.until("“4” was not reached")
        assert screen.session.pending.line == "near 2 1"


async def test_a_long_result_can_be_read_to_its_end(library):
    async with showing(library, blaze("Blaze", 60).save) as screen:
        await screen.enter("next")
        scroller = screen.app.result.scroller
        assert scroller.max_scroll_y and screen.session.log[-1].report.orders[0] in screen.text
        await screen.press(*["pagedown"] * 12)
        assert scroller.scroll_y == scroller.max_scroll_y


async def test_slow_odds_leave_the_prompt_free(library):
    async with showing(library, Session.in_memory("civpop").save) as screen:
        screen.app.play("odds crossfire 10")
        await screen.until("Counting")
        await screen.enter("deploy vip", "odds crossfire 3")
        assert "Odds of crossfire 3" in screen.text
        assert screen.session.view["civpop"]["standing"]["vip"] == 1


async def test_the_theme_is_remembered(library):
    async with showing(library) as screen:
        await screen.enter("theme")
    async with showing(library) as screen:
        assert screen.app.theme == "light"


async def test_next_game_goes_on_in_the_same_window(library, game):
    async with showing(library, game) as screen:
        await screen.enter("hover 1", "town-count 1", "unload 2", "end", "next-game", "y")
        assert "Halden 2" in screen.text and "Hovertruck 1" in screen.text
    assert library.last_played().name.startswith("halden-2")


@pytest.mark.parametrize("ruleset", BLURBS)
async def test_every_page_survives_every_size(library, ruleset):
    async with showing(library, Session.demo(ruleset).save) as screen:
        for line, size in zip(
            ("note 北京 [b]x[/", "help", "sheet", "log", "brief", "odds next", "games", "next"),
            ((200, 50), (9, 3), (40, 10), (60, 16), (120, 36), (30, 5), (44, 12), (9, 3)),
            strict=True,
        ):
            await screen.pilot.resize_terminal(*size)
            await screen.enter(line)
            await screen.press("down", "right", "escape")
        await screen.pilot.resize_terminal(80, 24)
        await screen.enter("note [b]x[/")
        assert "[b]x[/" in screen.text and "could not draw" not in screen.text


@pytest.mark.parametrize("name", ["[b]x[/", "[@click=app.quit]q", "$bad\\"])
async def test_players_text_is_never_markup(library, name):
    save = begun(
        library, name, "use dispatch", f"civilian {name} =3", f"room {name} a1:f3"
    ).session.save
    async with showing(library, save, (160, 40)) as screen:
        await screen.enter(f"note {name}")
        assert screen.text.count(name) >= 5
        screen.app.steering.touch(screen.app.stage.board.views[-1].things()[0], by_key=True)
        await screen.follow(["sheet", "log", "games"])
        assert name in screen.text


async def test_the_result_can_be_selected_and_copied(library, game):
    async with showing(library, game) as screen:
        await screen.enter("note copy me")
        start = screen.app.result.scroller.region.offset
        await screen.pilot.mouse_down(offset=start)
        await screen.pilot.hover(offset=start + Offset(20, 0))
        await screen.pilot.mouse_up(offset=start + Offset(20, 0))
        await screen.press("ctrl+c")
        assert screen.app.clipboard == "copy me" and screen.app.is_running


async def test_a_wide_terminal_adds_the_log_and_tables(library, game):
    async with showing(library, game) as screen:
        await screen.enter("next")
        assert "Tables" not in screen.text
        await screen.pilot.resize_terminal(120, 36)
        await screen.until("Tables")
        assert "town a 6" in screen.text


async def test_a_fault_in_a_board_does_not_end_the_game(library, game, monkeypatch):
    monkeypatch.setattr("civtui.board.refugees.board", lambda *_: 1 / 0)
    async with showing(library, game) as screen:
        await screen.enter("unload 2")
        assert "could not draw" in screen.text
        await screen.enter("log")
        assert "unload 2" in screen.text


async def test_a_start_screen_verb_typed_in_a_game_says_where_it_belongs(library, game):
    async with showing(library, game) as screen:
        await screen.enter("demo civpop")
        assert "first type: games" in screen.text


async def test_the_basis_is_given_once_and_the_dice_stay_in_view(library):
    async with showing(library, Session.in_memory("civpop").save) as screen:
        await screen.enter("crossfire 4 12 7 6 1")
        assert "crossfire 4 12 7 6 1" in screen.text and screen.text.count("second-hand") == 1


@pytest.mark.parametrize("ruleset", BLURBS)
async def test_painting_only_what_changed_leaves_nothing_stale(library, ruleset):
    save = begun(library, "Demo", rulesets=[ruleset]).session.save
    async with showing(library, save, (100, 36)) as screen:
        for line in demo_lines(ruleset):
            await screen.follow([line])
            painted = screen.text
            for widget in screen.app.query("*"):
                widget.refresh()
            assert screen.text == painted, line


async def test_macos_terminal_is_not_promised_that_it_can_copy(library, game, monkeypatch):
    monkeypatch.setenv("TERM_PROGRAM", "Apple_Terminal")
    async with showing(library, game) as screen:
        await screen.enter("sheet")
        assert "PgDn scroll" in screen.text and "copy" not in screen.text


async def test_a_page_of_any_length_can_be_read_to_its_end(library):
    async with showing(library, blaze("Blaze", 200).save, (100, 60)) as screen:
        await screen.enter("sheet")
        await screen.press(*["pagedown"] * 8)
        assert "Fires out" in screen.text


async def test_a_trucks_menu_leaves_the_map_to_be_clicked(library):
    setup = ("camp at 0106", "towns 0101 0206 0608 1411", "at 1 0608 4")
    save = begun(library, "Map", *setup, rulesets=["refugees"]).session.save
    async with showing(library, save) as screen:
        await screen.click("T1")
        row = next(y for y, text in enumerate(screen.text.splitlines()) if "10 /" in text[:8])
        await screen.pilot.click(offset=(screen.text.splitlines()[2].index("05"), row))
        await screen.settle()
        assert lines(screen)[-1] == "at 1 0510"
