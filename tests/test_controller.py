"""Several devices on one game, with no network between them."""

from queue import SimpleQueue
from random import Random

import pytest

from civtui.export.record import outcome
from civtui.play.company import Seen
from civtui.play.controller import CALLED_OFF, Controller
from civtui.rules import BLURBS
from tests.player import PATIENT, begun
from tests.random_play import random_line

LOADED = ("use refugees", "town a 6", "town b 6", "load 1 a", "load 2 b")


class Table:
    """Work that is not waited for is taken in only once it is let finish."""

    def __init__(self, library, *lines):
        self.ended = SimpleQueue()
        save = begun(library, "Game", *lines).session.save
        self.controller = Controller(library, save, self.ended.put)

    def __call__(self, line, device="", seen=None, finish=True, slow=False):
        results = []
        self.controller.patience = 0 if slow else PATIENT
        self.controller.submit(line, results.append, device, seen)
        if finish and not slow:
            self.finish()
        assert not any(result.failure for result in results), results[0].failure
        return results[0].status if results else None

    def finish(self):
        self.controller.patience = PATIENT
        while any(map(self.controller.doing, ("", "Ann", "Bob"))):
            self.ended.get(timeout=PATIENT)()

    def seen(self, device, **more):
        return Seen(
            self.controller.company.steps, self.controller.snapshot(device).question, **more
        )

    def asked(self, device):
        pending = self.controller.snapshot(device).pending
        return pending and pending.line

    @property
    def log(self):
        return [entry.text for entry in self.controller.session.log[len(LOADED) :]]


@pytest.fixture
def table(library):
    return Table(library, *LOADED)


def test_lines_wait_their_turn_behind_a_mend(table):
    table("strike 5", slow=True)
    assert table("y", finish=False) is None and table("next", "Ann", finish=False) is None
    table.finish()
    assert table.controller.session.log[4].struck and table.log == ["next"]


def test_a_line_calls_off_its_senders_odds_but_nobody_elses(table):
    table("odds near 1", finish=False)
    table("odds near 2", "Ann", finish=False)
    assert table("next", finish=False) == "ok"
    assert (table.controller.doing(), bool(table.controller.doing("Ann"))) == ("", True)


@pytest.mark.parametrize(("asked", "other"), [("", "Ann"), ("Ann", ""), ("Ann", "Bob")])
def test_a_question_outlasts_anothers_lines_and_takes_no_answer_from_them(table, asked, other):
    assert table("near 1 2", asked) == "asks"
    assert (table("4", other), table("cancel", other), table("unload 2", other)) == (
        "refused",
        "ok",
        "ok",
    )
    assert (table.asked(asked), table.asked(other)) == ("near 1 2", None)
    assert table("3", asked) == "ok"
    assert table.log == ["unload 2", "near 1 2 3"]


@pytest.mark.parametrize("line", ["note rain", "roll d6"])
def test_a_step_that_changes_no_sheet_is_a_step_all_the_same(table, line):
    table("near 1 2", "Ann")
    seen = table.seen("Bob")
    table(line)
    assert "Meanwhile" in table.controller.snapshot("Ann").report.warnings[0]
    assert table("undo", "Bob", seen) == "refused"
    table("unload 2")
    assert (table("4", "Ann"), table.log[-1]) == ("ok", "near 1 2 4")


def test_a_line_that_needs_no_answer_any_more_is_offered_again(table):
    table("towns 0505")
    table("dice mine")
    table("at 3 0505", "Ann")
    table("town 0505 4")
    assert [each.line for each in table.controller.snapshot("Ann").result.choices] == ["at 3 0505"]


def test_a_phones_line_that_is_waiting_never_lands_in_another_game(table, library):
    begun(library, "Other", "use refugees").session.close()
    for line in ("strike 5", "y", "games", "open Other"):
        table(line, slow=True)
    table("town z 3", "Ann")
    assert [entry.text for entry in table.controller.session.log] == ["use refugees"]


def test_calling_off_a_pasted_mend_stops_the_rest_of_the_block(table):
    table.controller.patience = 0
    table.controller.submit_block(["strike 5", "next"], lambda _: None)
    table.controller.call_off()
    table.finish()
    assert table.log == []


def test_a_question_that_no_longer_applies_says_so(table):
    table("near 1 2", "Ann")
    seen = table.seen("Ann")
    table("target 1")
    assert "moved on" in table.controller.snapshot("Ann").report.orders[0]
    assert (table("4", "Ann", seen), table.log) == ("refused", ["target 1"])


def test_a_mend_of_the_last_entry_keeps_to_that_entry(table):
    table("strike -1", "Ann")
    table("unload 1")
    assert table("y", "Ann", table.seen("Ann")) == "ok"
    assert [bool(entry.struck) for entry in table.controller.session.log[4:]] == [True, False]


@pytest.mark.parametrize("line", ["undo", "oops", "undo 2", "strike -1", "again", "meant 3 not 1"])
def test_nothing_takes_back_or_repeats_a_step_that_its_sender_has_not_seen(table, line):
    seen = table.seen("Ann")
    table("unload 1", "Bob")
    assert (table(line, "Ann", seen), table.log) == ("refused", ["unload 1"])


def test_your_own_steps_count_as_seen(table):
    seen = table.seen("Ann")
    assert (table("unload 1", "Ann", seen), table("undo", "Ann", seen)) == ("ok", "ok")


def test_two_who_end_the_turn_together_end_it_once(table):
    seen = table.seen("Ann")
    assert (table("next", "Ann", seen), table("end turn", "Bob", seen)) == ("ok", "refused")


def test_a_tap_survives_an_entry_but_not_an_undo(table):
    seen = table.seen("Ann", tapped=True)
    table("note x")
    assert table("unload 1", "Ann", seen) == "ok"
    table("undo")
    assert table("unload 2", "Ann", seen) == "refused"


def test_a_tap_goes_to_the_rule_set_that_was_on_its_screen(library):
    table = Table(library, "use evacuation", "use innocents")
    seen = table.seen("Ann", focus="innocents", tapped=True)
    table("evacuation escort 1")
    table("kill 2", "Ann", seen)
    assert table.controller.session.view["innocents"]["killed"] == 2


def test_the_log_says_which_device_entered_what(table):
    table("unload 1", "Ann")
    table("amend 6 unload 2")
    table("y")
    table("insert 2 note x")
    table("y")
    assert table.controller.session.log[-1].marks.endswith("Ann")


@pytest.mark.parametrize(
    "line",
    [
        *("export x.html", "export", "print", "scenario save Mine", "games", "rename Mine"),
        *("campaign Mine", "quit", "bye", "share new", "theme", "next; export"),
        *("amend 2 export", "odds quit", "carry-over export"),
    ],
)
def test_a_phone_can_only_play(table, tmp_path, line):
    before = sorted(tmp_path.rglob("*"))
    assert (table(line, "Ann"), sorted(tmp_path.rglob("*"))) == ("refused", before)


@pytest.mark.parametrize("seed", range(4))
def test_any_lines_from_any_devices_leave_a_save_that_reopens_as_it_was(library, seed):
    random, table = Random(seed), Table(library, *(f"use {name}" for name in BLURBS))
    for _ in range(250):
        device = random.choice(("", "Ann", "Bob"))
        other = random.choice(("undo", "strike -1", "y", "odds next", "again", "redo"))
        line = random_line(random, table.controller.session_of(device))
        table(other if random.random() < 0.15 and len(table.log) > 9 else line, device)
    save = table.controller.session.save
    assert library.look(save.journal.path)[0].game == save.game


@pytest.mark.parametrize("first", ["", "Ann"])
def test_two_who_are_rolling_to_end_the_turn_end_it_once(library, first):
    table = Table(library, "use dispatch", "dice mine", "fire 3 at c3")
    assert (table("next", first), table("next", "Bob"), table("r", "Bob")) == ("asks", "asks", "ok")
    assert not table.asked(first) and table("r", first) == "refused"
    assert table.controller.session.game.turn == 2


def test_an_open_meant_keeps_to_the_entry_that_it_was_about(table):
    table("spill 1 2", "Ann")
    table("meant 4 not 2", "Ann")
    table("spill 2 2", "Bob")
    assert table("y", "Ann", table.seen("Ann")) == "ok"
    assert table.log == ["spill 1 4", "spill 2 2"]


@pytest.fixture
def stalled(table, monkeypatch):
    """Every command now takes until it is called off."""

    def stall(_engine, _game, _command, table):
        while True:
            table.checkpoint()

    monkeypatch.setattr(type(table.controller.session.engine), "perform", stall)
    return table


@pytest.mark.parametrize("line", ["next; next", "strike 4", "truck 1 unloads", "export txt"])
@pytest.mark.parametrize("device", ["", "Ann"])
def test_any_slow_line_is_called_off_from_the_laptop_and_changes_nothing(stalled, line, device):
    saved = list(stalled.controller.session.save.lines)
    stalled(line, device, slow=True)
    stalled.controller.call_off()
    stalled.finish()
    assert stalled.controller.session.save.lines == saved


def test_a_slow_line_does_not_keep_the_game_from_closing(stalled):
    results = []
    stalled.controller.patience = 0
    stalled.controller.submit("next", results.append, "Ann")
    stalled.controller.close()
    assert results == [CALLED_OFF]


@pytest.mark.parametrize(
    ("reply", "log"), [("n", ["spill 1 4"]), ("y", ["spill 1 4", "spill 1 2"])]
)
def test_the_second_of_two_who_enter_one_event_is_asked(table, reply, log):
    assert (table("spill 1 4", "Ann"), table("truck 1 takes spillover, 2", "Bob")) == ("ok", "asks")
    assert (table(reply, "Bob"), table.log) == ("ok", log)


def test_so_is_one_who_is_still_rolling_for_it(table):
    assert (table("near 1 2", "Bob"), table("near 1 5", "Ann")) == ("asks", "ok")
    assert table.controller.snapshot("Bob").pending.question.options == ("y", "n")
    assert (table("y", "Bob"), table("3", "Bob"), table.log[-1]) == ("asks", "ok", "near 1 2 3")


def test_nobody_is_asked_about_their_own_entry_or_an_old_one(table, monkeypatch):
    assert [table("spill 1 1", "Ann") for _ in range(2)] == ["ok", "ok"]
    monkeypatch.setattr("civtui.play.company.MOMENTS", 0)
    assert table("spill 1 1", "Bob", table.seen("Bob")) == "ok"


@pytest.mark.parametrize(
    ("lines", "told", "logged"),
    [
        (["undo"], "Undone by Bob: Ann's entry 6", None),
        (["strike 6", "y"], "Mended by Bob.", "struck by Bob"),
        (["amend 6 unload 2", "y"], "Mended by Bob.", "until Bob changed it"),
        (["insert 6 note x", "y"], "Mended by Bob.", "inserted by Bob"),
    ],
)
def test_an_undo_or_a_mend_names_who_made_it(table, lines, told, logged):
    table("unload 1", "Ann")
    for line in lines:
        table(line, "Bob")
    assert table.controller.snapshot("Ann").report.orders[0].startswith(told)
    assert not logged or logged in outcome(table.controller.session.log[5])


def test_quick_taps_on_one_pad_all_count_but_not_on_the_next(library):
    table = Table(library, "use dispatch", "dice mine", "fire 1 at c3", "fire 1 at f6")
    table("next", "Ann")
    seen = table.seen("Ann", tapped=True)
    assert [table("6", "Ann", seen) for _ in range(5)] == [*["asks"] * 3, "ok", "refused"]
