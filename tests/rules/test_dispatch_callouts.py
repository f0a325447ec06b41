"""Call-outs: what a code gives, the house rules that they are played by, and the verdict."""

import json
from hashlib import sha256

import pytest

from civtui.board.dispatch_plan import plan
from civtui.drawings.square_plan import draw
from civtui.rules.dispatch import notes
from civtui.rules.dispatch.callout.alarm import EMERGENCIES, LEVELS
from civtui.rules.dispatch.callout.emergencies.generator import emergency
from civtui.rules.dispatch.callout.emergencies.kinds import CIVILIAN_NAMES, CREW_NAMES, KINDS
from civtui.rules.dispatch.plan.placing import Heat
from civtui.rules.dispatch.plan.walls import walls_of
from civtui.rules.dispatch.sheet import Sheet
from tests.player import Player, script_of
from tests.rules.test_dispatch import dispatch
from tests.volume import scaled

SMALL_SCREEN = 52, 12  # inside the plan's frame at 80x24, with a result of five lines
#   a b c d e f
# 1 [ hall ][den]     The hall's door is south of a2, and the den's is between d1 and e1.
# 2 [      ][   ]
# 3 . safety  . .
HOUSE = (
    "dice mine; rule walls stop; room hall a1:d2; room den e1:f2; door a2 a3; door d1 e1; "
    "firefighter Ann =4; medic Pam =5; civilian Tom =2; "
    "set Ann at a3; set Pam at b3; set Tom at d2; objective 1 to a3:f3 by 5"
)


def house(*scripts):
    return dispatch(HOUSE, *scripts)


def square(player, name):
    return player[f"dispatch.figures.{name}.square"]


def reachable(sheet):
    walls, found = walls_of(sheet), [next(iter(sheet.objective.safety))]
    for here in found:
        found += (s for s in walls.steps(here) if s not in found and sheet.ground.holds(*s))
    return set(found)


@pytest.mark.parametrize(("first", "kind"), zip(range(0, 1_000, 250), EMERGENCIES, strict=True))
def test_a_thousand_codes_give_sound_emergencies(first, kind):
    for code in range(first, first + scaled(250)):
        sheet = emergency(Sheet(), LEVELS[code % 3], kind, code, 1)
        ground, heat = sheet.ground, Heat(sheet)
        assert (ground.width, ground.depth) == (11, 7)
        assert reachable(sheet) == set(ground), code
        assert not any(heat.near(figure.square) for figure in sheet.people), code
        things = [*(f.square for f in sheet.people), *((f.x, f.y) for f in sheet.fires.values())]
        assert len(set(things)) == len(things), code
        rooms = [each for room in sheet.rooms.values() for each in room.area]
        assert len(set(rooms)) == len(rooms), code
        assert all(fire.room == sheet.room_at(fire.spot) for fire in sheet.fires.values()), code
        lines = ["".join(p.text for p in line) for line in draw(plan(sheet, 1), *SMALL_SCREEN)]
        assert len(lines) <= SMALL_SCREEN[1] and max(map(len, lines)) <= SMALL_SCREEN[0], code
        in_walls = "".join(line for line in lines if set(line) & set("┏┣━"))
        assert [name for name in sheet.rooms if name not in in_walls] == [], code


def test_every_kind_has_every_level():
    assert {kind: tuple(each.levels) for kind, each in KINDS.items()} == dict.fromkeys(
        EMERGENCIES, LEVELS
    )


@pytest.mark.parametrize("names", [CREW_NAMES, CIVILIAN_NAMES])
def test_two_letters_tell_any_two_names_apart(names):
    assert len({name[:2] for name in names}) == len(names)


def test_codes_keep_their_emergencies():
    """Players swap codes. If this changes on purpose, measure the levels again and say so."""
    lines = [f"callout {level} {kind} code 7" for level in LEVELS for kind in EMERGENCIES]
    views = json.dumps([dispatch(line).view for line in lines])
    assert sha256(views.encode()).hexdigest()[:16] == "b6e4b1720a33fb29"


def test_a_code_depends_on_neither_the_seed_nor_how_it_was_asked_for():
    one = Player("use dispatch", "note first", "callout code 12", seed=5)
    kind = one["dispatch.objective.kind"]
    assert one.view == dispatch(f"callout normal {kind} code 12").view


def test_the_app_rolls_the_code_even_with_my_dice_and_mends_and_scripts_keep_it():
    player = dispatch("dice mine; callout")
    view = player.view
    assert (len(player.session.log), player.result.entry.dice) == (3, "app's dice")
    assert [player("insert 2 note x"), player("y"), player.view] == ["asks", "ok", view]
    script = script_of(player)
    assert Player(*(line for line in script if line[0] != "#"), seed=9).view == view
    assert player("next") == "asks"


def test_a_call_out_can_be_swapped_until_play_begins():
    player = dispatch("callout crash code 1; callout easy house code 2")
    fresh = dispatch("callout easy house code 2")
    assert player["dispatch.figures"] == fresh["dispatch.figures"]
    assert [player("next"), player("callout"), player("callout !")] == ["ok", "against", "ok"]
    assert dispatch("fire 1")("callout") == "against"


def test_the_crew_on_the_sheet_turns_out_and_is_made_up_to_strength():
    figures = dispatch("firefighter Zoë =commander; callout house code 4")["dispatch.figures"]
    assert (figures["zoë"]["role"], figures["zoë"]["square"][1:]) == ("commander", "7")
    assert sum(each["role"] != "civilian" for each in figures.values()) == 4
    assert sum(each["hose"] for each in figures.values()) == 1


def test_a_figure_goes_by_the_door_as_far_as_its_move_allows():
    player = house("at Pam f1")
    assert (square(player, "pam"), player["dispatch.doors"]["a2 a3"]) == ("c1", "open")
    assert (player["dispatch.doors"]["d1 e1"], player("at Pam f1")) == ("shut", "against")
    assert square(player.ok("next", "at Pam f1"), "pam") == "f1"


def test_a_move_that_stops_short_says_why():
    assert "squares a turn" in house("at Pam f1").said
    assert "calls for a test" in house("set Tom at f2; fire 4 at c2; set Ann at a1; at Ann d1").said


def test_the_umpire_can_put_a_figure_anywhere():
    assert square(house("at Pam f1 !"), "pam") == "f1"


@pytest.mark.parametrize(("rule", "end"), [(4, "c2"), (3, "d1")])
def test_carrying_is_slower_and_the_move_is_a_variant(rule, end):
    player = house(f"rule move {rule}; set Tom status out; set Ann at f1; carry Ann Tom !")
    player.ok("at Ann safety")
    assert square(player, "ann")[0] == square(player, "tom")[0] == end[0]


def test_a_civilian_waits_to_be_reached_and_is_rescued_in_safety():
    player = house("rule move 3")
    assert [player("at Tom safety"), player("usher")] == ["against", "refused"]
    assert "ann reaches tom" in player.ok("at Ann c1").said
    player.ok("usher")
    assert (player["dispatch.rescued"], square(player, "tom")) == (0, "a2")
    player.ok("next", "usher")
    assert (player["dispatch.rescued"], square(player, "tom")) == (1, None)


def test_a_move_pauses_where_an_approach_falls_due():
    player = house("set Tom at f2; fire 4 at c2; set Ann at a1; at Ann d1")
    assert (square(player, "ann"), player["dispatch.due"]) == ("b1", ["approach ann 1"])
    assert square(player.ok("tests =2", "at Ann d1"), "ann") == "d1"
    assert player["dispatch.due"] == ["burn ann 1"]


def test_sent_to_a_fire_a_figure_stops_in_reach_of_it():
    player = house("set Tom at f2; fire 3 at d2; at Ann d2")
    assert (square(player, "ann"), player["dispatch.due"]) == ("b2", [])


@pytest.mark.parametrize(
    ("lines", "status"),
    [
        ("fire 1 at c3; ext 1 Ann =0", "ok"),
        ("fire 1 at d3; ext 1 Ann =0", "against"),
        ("fire 1 at e3; set Ann hose on; ext 1 Ann =0", "ok"),
        ("fire 1 at f3; set Ann hose on; ext 1 Ann =0", "against"),
        ("fire 1 at c3; ext 1 Ann hose =0", "against"),
        ("fire 1 at a2; ext 1 Ann =0", "against"),
        ("fire 1 at a2; open hall; ext 1 Ann =0", "ok"),
        ("open den", "against"),
        ("rescue Tom", "against"),
        ("smoke Tom =2", "against"),
        ("set Tom status out; carry Ann Tom", "against"),
        ("set Tom status out; set Tom pinned 1; set Ann at c2; carry Ann Tom", "against"),
        ("set Tom pinned 1; set Pam at c2; cut Pam Tom =1", "against"),
        ("at Ann b3", "against"),
    ],
)
def test_the_plan_says_what_can_be_done(lines, status):
    *before, line = lines.split("; ")
    assert house(*before)(line) == status


def test_a_hose_adds_its_die_unasked():
    assert house("fire 6 at c3; set Ann hose on; ext 1 Ann 1 1 1 1 1")["dispatch.fires.1.bank"] == 5


@pytest.mark.parametrize(("scored", "left"), [(1, ["2", "3", "4"]), (2, ["3", "4"]), (6, ["4"])])
def test_spare_successes_sweep_on_to_small_patches(scored, left):
    fires = "fire 1 at c3; fire 1 at d3; fire 1 at e3; fire 1 at f3; set Ann hose on"
    assert list(house(fires, f"ext 1 Ann ={scored}")["dispatch.fires"]) == left


def test_cutting_free_takes_successes_over_several_turns():
    player = house("set Tom pinned 3; set Ann at c2; cut Ann Tom 1 3 4 6")
    assert (player["dispatch.figures.tom.pinned"], player("at Tom b1")) == (1, "against")
    assert square(player.ok("next", "cut Ann Tom =2", "at Tom b1"), "tom") == "b1"


@pytest.mark.parametrize(("dice", "status"), [("4 6", "ok"), ("5 6", "hunkered")])
def test_a_rally_is_rolled(dice, status):
    player = house("set Tom status hunkered; set Ann at c2", f"rally Ann Tom {dice}")
    assert player["dispatch.figures.tom.status"] == status


def test_smoke_seeps_next_door_and_venting_is_an_action():
    player = house("fire 3 at f2; next 6 6")
    assert player["dispatch.rooms.hall.smoke"] is True
    player.ok("vent hall")
    assert (player["dispatch.rooms.hall.smoke"], player["dispatch.figures.ann.acted"]) == (
        False,
        True,
    )


def test_fire_stays_on_a_call_outs_table():
    assert house("fire 1 at f3; next 6 2; next 6 3")["dispatch.burning"] == 1


@pytest.mark.parametrize(
    ("lines", "met", "grade"),
    [
        ("rescue Tom !", True, "A"),
        ("rescue Tom !; set Ann status out", True, "B"),
        ("rescue Tom !; civilian Sue =2", True, "B"),
        ("rescue Tom !; set Ann status out; set Ann at a1", True, "C"),
        ("rescue Tom !; set Pam status dead", True, "C"),
        ("rescue Tom !; fire 1; objective 1 to a3:f3 by 5 douse", False, "D"),
        ("rescue Tom !; fire 2 at f1; objective 1 to a3:f3 by 5 guard den", False, "D"),
        ("rescue Tom !; set Tom status dead", False, "F"),
        ("", False, "F"),
    ],
)
def test_the_grade(lines, met, grade):
    objective = house(lines, "end")["dispatch.objective"]
    assert (objective["met"], objective["grade"]) == (met, grade)


def test_the_verdict_names_everyone():
    lines = (
        "civilian Sue =2; civilian Vic =2; rescue Tom !; set Sue status dead; set Pam status out"
    )
    said = house(lines, "end").said
    for words in ("rescued: tom", "hurt: pam", "dead: sue", "not brought out: vic", "grade c"):
        assert words in said


@pytest.mark.parametrize(
    ("lines", "over"),
    [
        ("next", False),
        ("set turn 5; next", True),
        ("rescue Tom !; next", True),
        ("rescue Tom !; set Ann status out; set Ann at a1; next", False),
        ("set Tom status obviously-dead; next", False),
        ("objective 1 to a3:f3 by 5 guard den; fire 1 at f1; next 6 6", False),
        ("objective 1 to a3:f3 by 5 guard den; fire 1 at f1; next 1", True),
    ],
)
def test_when_a_call_out_ends_by_itself(lines, over):
    assert house(lines).session.game.over is over


def test_one_usher_takes_everyone_through_the_one_door():
    people = "civilian Sue =2; civilian Vic =2; set Tom at a2; set Sue at b2; set Vic at a1"
    assert house(people, "set Ann at b1; usher")["dispatch.rescued"] == 3


def test_nobody_stops_in_a_fire_on_the_way_to_somewhere_else():
    player = house(
        "set Tom at f2; fire 1 at d1; fire 1 at d2; set Ann at a3; rule move 4; at Ann f1"
    )
    assert square(player, "ann") not in ("a3", "d1", "d2")


def test_a_call_out_that_replaces_another_is_the_same_as_a_first():
    swapped = dispatch("callout hard flats code 23; callout hard crash code 5; fire 2 at a1")
    assert swapped.view == dispatch("callout hard crash code 5; fire 2 at a1").view
    script = script_of(swapped)
    assert Player(*(line for line in script if line[0] != "#")).view == swapped.view


def test_a_fire_fought_by_nobody_in_particular_is_remarked_on():
    player = dispatch("callout hard warehouse code 9; ext 1 r5 hose 1 1 1 1 1 1")
    assert player.result.report.warnings


def test_the_sheet_tells_open_doors_from_shut_ones():
    doors = dict(notes.sections(house("at Ann a1").session.game.sheets["dispatch"]))
    assert (doors["a2 a3"], doors["d1 e1"]) == ("an open door", "a shut door")
