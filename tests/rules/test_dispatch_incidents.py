"""Rolled call-outs: standing orders, the dangers, the surprises and the choice of crew."""

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from civtui.core.answers import Answers
from civtui.core.game import Sheets
from civtui.core.table import Table
from civtui.core.thing import Thing
from civtui.play.open_game import ENGINE
from civtui.play.snapshot import Snapshot
from civtui.rules.dispatch.callout import dangers, orders, outcome
from civtui.rules.dispatch.callout.alarm import EMERGENCIES, LEVELS
from civtui.rules.dispatch.sheet import Incident, Order
from tests.player import Player, begun, script_of
from tests.rules.test_dispatch import dispatch
from tests.rules.test_dispatch_callouts import HOUSE, house, square
from tests.test_leading import lead_of
from tests.volume import examples
from tools import automatic_crew as crews


class Incidental(crews.CallOut):
    """The small house, with no turn limit and the dangers of a rolled call-out."""

    def __init__(self, *scripts, strength=20):
        game = dispatch(HOUSE.replace("dice mine; ", ""), *scripts).session.game
        sheet = game.sheets["dispatch"]
        objective = evolve(sheet.objective, last_turn=None)
        sheet = evolve(sheet, objective=objective, incident=Incident("building", strength, 0, 99))
        super().__init__("", "", 1, evolve(game, sheets=Sheets({"dispatch": sheet})))

    def then(self, *lines):
        for line in lines:
            self.enter(line)
        return ENGINE.view(self.game)["dispatch"]


def test_a_rescue_order_walks_picks_up_and_carries_out():
    player = house("set Tom status out; order Ann rescue Tom")
    assert "3 squares, 1 turn" in player.said
    assert "ann (c2) picks up tom" in player.ok("next").said
    assert player.ok("next")["dispatch.rescued"] == 1


def test_a_fight_order_goes_on_to_the_rest_of_its_room():
    player = house("fire 1 at a1; fire 1 at d1; set Tom at f2; open hall; set Ann at b2")
    player.ok("dice app", "order Ann fight 1", *["next"] * 3)
    assert player["dispatch.fires_out"] >= 2


def test_vent_shut_and_go_orders():
    player = house("set Tom at f2; set Tom status out; set room den smoke on")
    player.ok("order Ann vent den", "order Pam go c1", "next")
    assert (player["dispatch.rooms.den"]["smoke"], square(player, "pam")) == (False, "c1")
    assert player.ok("order Ann shut den", "next")["dispatch.doors"]["d1 e1"] == "shut"
    assert player["dispatch.figures.ann.order"] is None


def test_an_order_that_cannot_go_on_is_dropped_with_the_reason():
    player = house("set wall d1 e1 whole; order Ann go f1; next")
    assert "ann cannot go to f1" in player.said and player["dispatch.figures.ann.order"] is None


def test_picking_a_figure_shows_its_reach_and_a_place_its_route():
    player = house("fire 3 at d1; set Tom at f2")
    snapshot = Snapshot.of(player.session.save)
    menu = snapshot.menus.for_thing(Thing("WHO", "Ann"))
    reach = {thing.word: is_sure for thing, is_sure in menu.reach}
    assert (reach["a1"], reach["c1"], "f1" in reach) == (True, False, False)
    told, way = menu.foresee(Thing("SQUARE", "c2"))
    assert (told, way[-1].word) == ("It is 3 squares, 1 turn, past a rep 3 fire.", "c2")


def test_someone_left_in_smoke_passes_out_and_dies_by_steps():
    game = Incidental("set Tom rep 6; set room hall smoke on")
    toms = [game.then("next")["figures"]["tom"] for _ in range(6)]
    assert [tom["air"] for tom in toms] == [5, 4, 3, 2, 1, 0]
    assert [tom["status"] for tom in toms] == ["ok", "ok", "ok", "out", "out", "dead"]


def test_a_medic_alongside_gives_oxygen():
    game = Incidental("set Tom status out; set room hall smoke on; set Pam gear on; set Pam at c2")
    assert game.then("next")["figures"]["tom"]["air"] == 6


@pytest.mark.parametrize(("lines", "flashes"), [("note shut", True), ("open den !", False)])
def test_a_hot_closed_room_flashes_over_unless_it_is_opened(lines, flashes):
    game = Incidental("set Tom at a1; fire 6 at f2", lines, strength=99)
    for _ in range(2):
        game.then("ext 1 =0", "next")
    assert game.then("ext 1 =0", "next")["burning"] == (4 if flashes else 1)


def test_the_building_goes_with_all_who_are_inside():
    game = Incidental("fire 4 at f2; set Ann at a1", strength=1)
    assert (game.then("next")["dead"], game.game.over) == (2, True)


@pytest.mark.parametrize(("die", "is_there"), [(2, False), (5, True)])
def test_a_report_is_put_to_the_test_on_entering_its_room(die, is_there):
    player = dispatch("callout house code 2")
    name, figure = next((n, f) for n, f in player["dispatch.figures"].items() if f["unconfirmed"])
    medic = next(n for n, f in player["dispatch.figures"].items() if f["role"] == "emt")
    player.ok("dice mine")
    assert player(f"at {medic} {figure['room']} !") == "asks"
    assert (name in player.ok(str(die))["dispatch.figures"]) == is_there


def test_a_call_out_that_cannot_be_won_offers_to_pull_out_and_counts_those_inside():
    player = dispatch("callout house code 2")
    people = player["dispatch.figures"].items()
    one, other, *_ = (n for n, f in people if f["role"] == "civilian" and not f["unconfirmed"])
    assert (
        "no longer be won" in player.ok(f"set {one} status dead", f"set {other} status dead").said
    )
    assert "left inside" in player.ok("y").said and player.session.game.over


def test_no_call_out_needs_a_paramedic():
    player = dispatch("medic Dee =4; medic Kit =4; callout crash code 3904")
    assert player["dispatch.dead"] == 0


def test_the_verdict_leads_to_the_next_alarm_and_a_choice_of_crew(library):
    player = begun(library, "Watch", "use dispatch", "callout code 1", "next", "end")
    player = player.ok("y").successor
    player.ok(lead_of(player).due.line)
    spare = next(n for n, c in player["dispatch.careers"].items() if c["standing"] == "reserve")
    first = next(iter(player["dispatch.figures"]))
    figures = player.ok(f"send {spare} for {first}")["dispatch.figures"]
    assert (spare in figures, first in figures) == (True, False)
    player.session.close()


@examples(12)
@given(st.sampled_from(LEVELS), st.sampled_from(EMERGENCIES), st.integers(0, 999))
def test_left_alone_the_fire_wins_and_no_clock_is_needed(level, kind, code):
    game = crews.CallOut(level, kind, code)
    assert not game.play(crews.idle) and game.game.over
    assert not outcome.left_inside(game.sheet)


def test_a_whole_call_out_replays_from_its_script():
    player = dispatch("callout flats code 4")
    while not player.session.game.over and player.view["turn"] < 12:
        while (asked := player.session.follow_up) and "wait" in asked.replies:
            player.ok(next(iter(asked.replies)))
        player.ok("next")
    assert Player(*(line for line in script_of(player) if line[0] != "#")).view == player.view


def test_one_line_adds_people_to_a_room():
    player = dispatch("room bedroom a1:b2", "two civilians in the bedroom")
    assert [f["room"] for f in player["dispatch.figures"].values()] == ["bedroom"] * 2


def test_the_fire_phase_takes_a_whole_handful():
    player = dispatch("dice mine; fire 2 at c3; fire 2 at g7")
    assert (player("next"), "roll 4 dice at once" in player.said) == ("asks", True)
    assert "not needed from the handful: 6" in player.ok("1 5 2 6").said
    assert player["dispatch.burning"] == 3


def test_what_is_left_of_a_handful_goes_to_the_next_roll():
    player = dispatch("callout house code 2; next; next; next; dice mine")
    fires = list(player["dispatch.fires"])
    player.ok(*(f"remove {each}" for each in fires), "fire 3 at a1", "fire 3 at j1")
    assert player("next 1 1 5 6") == "asks"  # whether the fire hits someone
    assert player.ok("r").result.entry.actions[0].answers["events: event"].words == "5"


def test_whoever_is_out_of_doors_survives_the_building_and_is_saved():
    lines = "room shed g1:g1; set Tom status out; set Ann at c2; carry Ann Tom; set Ann at g2"
    game = Incidental(lines, "fire 4 at f2", strength=1)
    view = game.then("next")
    assert (view["dead"], view["rescued"], view["objective"]["met"]) == (0, 1, True)


def test_each_kind_of_order_is_offered_once_and_all_can_be_called_out():
    player = dispatch("callout house code 2")
    assert (len(lead_of(player).usual), player("all out")) == (1, "refused")  # none has gone in
    any_order, all_out = lead_of(player.ok("order Jo go hall")).usual
    labels = [each.label for each in any_order.opens().options]
    assert len(labels) == len(set(labels)) > 3
    crew = (
        f for f in player.ok(all_out.line)["dispatch.figures"].values() if f["role"] != "civilian"
    )
    assert {each["order"] for each in crew} == {"go safety"}


def test_an_order_never_spends_the_last_of_a_move_to_stop_beside_a_fire():
    player = house("set Tom at f2; fire 3 at c1; set Ann at b3; rule move 3; order Ann go f1")
    player.ok("dice app", "next")
    assert square(player, "ann") in ("a1", "a2")


def test_each_order_offered_says_how_far_off_it_is():
    player = dispatch("callout normal house code 3")
    replies = [each for each in lead_of(player).follow_up.options if each.help]
    assert len(replies) > 2
    for reply in replies:
        turns = reply.help.split()[0].lstrip("→")
        assert f", {turns} turn" in player.ok(reply.line).said
        player.ok("undo")


def test_a_turn_tells_of_the_crew_and_then_of_the_fire():
    player = dispatch("callout hard warehouse code 3")
    name = next(iter(player["dispatch.figures"]))
    crew, fire, *_ = player.ok(f"order {name} go bay", "next").result.report.orders
    assert "goes to" in crew and "goes to" not in fire and "Hotter" not in crew


def test_a_hidden_seat_breaks_out_once_the_first_fire_is_held():
    game = crews.CallOut("normal", "warehouse", 3)
    hidden = game.sheet.incident.hidden
    for number in list(game.sheet.fires):
        game.enter(f"out {number}")
    for _ in range(4):
        game.enter("next")
    assert game.sheet.incident.hidden == hidden - 1 and game.sheet.fires


def test_the_draught_fans_a_fire_out_of_doors():
    sheet = crews.CallOut("normal", "crash", 3).sheet
    reps = [fire.rep for fire in dangers.fanned(sheet, set()).fires.values()]
    assert sum(reps) == sum(fire.rep for fire in sheet.fires.values()) + 1


def test_when_someone_goes_down_and_all_are_busy_it_asks_who_is_to_go():
    game = Incidental("set Tom at f2; fire 1 at f1; set room den smoke on")
    sheet = game.sheet.with_figure(game.sheet.figure("Tom"), choked=3)
    for figure in orders.idle(sheet):
        sheet = sheet.with_figure(figure, order=Order("fight", "1", sheet.fires[1].room))
    table = Table(Answers())
    orders.ask_who_goes(sheet, dangers.choked(sheet), table)
    assert "order Ann rescue Tom" in table.follow_up.replies.values()


def test_an_order_lapses_once_its_person_is_dead_or_in_other_hands():
    game = crews.CallOut("normal", "house", 3)
    one, other, *_ = orders.idle(game.sheet)
    victim = orders.in_need(game.sheet)[0]
    sheet = game.sheet.with_figure(one, order=Order("rescue", victim.name))
    for load in (evolve(victim, carrier=other.name), evolve(victim.now("dead"), carrier=one.name)):
        assert not orders.lapsed(sheet.with_figure(load)).figure(one.name).order


def test_an_order_to_fight_a_small_fire_goes_on_to_the_other_small_ones():
    player = house("fire 4 at d1; fire 1 at a1; fire 1 at b1; set Tom at f2; set Ann at a2")
    assert "fight small fires" in player.ok("order Ann fight 2").said
    player.ok("out 2", "dice app", "next")
    fires = player["dispatch.fires"]
    assert fires["1"]["bank"] == 0 and player["dispatch.fires_out"] == 2


def test_the_busy_are_asked_who_will_vent_a_room_that_is_heating():
    game = Incidental("set Tom at a1; set Tom status out; set Tom pinned 30; fire 6 at f1")
    game.then("order Ann rescue Tom", "order Pam rescue Tom")
    before, table = game.sheet, Table(Answers())
    game.then("next")
    orders.ask_who_goes(before, game.sheet, table)
    assert table.report().follow_up.replies == {
        "Ann": "order Ann vent den",
        "Pam": "order Pam vent den",
    }


@pytest.mark.parametrize(("strength", "is_warned"), [(3, True), (4, False)])
def test_near_collapse_the_crew_is_told_how_far_out_is_and_can_be_called_out(strength, is_warned):
    game = Incidental("fire 4 at b1; set Ann at f1; rule move 2", strength=strength)
    table = Table(Answers())
    orders.ask_for_an_order(game.sheet, table)
    assert ("all out" in table.report().follow_up.replies.values()) == is_warned
    assert list(orders.retreat(game.sheet)) == ["Ann would need 3 turns to get out."] * is_warned
