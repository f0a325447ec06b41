"""Fires, the fire phase and smoke. The figures are in test_dispatch_people."""

from fractions import Fraction
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.player import Player, script_of
from tests.volume import examples

SIXTH = Fraction(1, 6)


def dispatch(*scripts):
    return Player("use dispatch", *(line for each in scripts if each for line in each.split("; ")))


def fires(player, field):
    return {int(number): fire[field] for number, fire in player["dispatch.fires"].items()}


def first(player):
    """Fire 1's rep and bank. Rep 0 is out."""
    return fires(player, "rep").get(1, 0), fires(player, "bank").get(1, 0)


def fought(*places):
    """Patches from number 2 on, which will not roll this turn."""
    return "; ".join(f"fire 1 {place}; ext {n} =0" for n, place in enumerate(places, 2))


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        ("fire 3; ext 1 =2", (3, 2)),
        ("fire 3; ext 1 =3", (2, 0)),
        ("fire 3; ext 1 =4", (2, 1)),
        ("fire 3; ext 1 =2; ext 1 =2", (2, 1)),
        ("fire 3; ext 1 =3; next; ext 1 =2; next; ext 1 =1", (0, 0)),
        ("fire 3; ext 1 =6", (1, 0)),
        ("fire 3; ext 1 =3; ext 1 =2; ext 1 =1", (1, 0)),
        ("fire 6; ext 1 =14", (4, 0)),
        ("fire 6; ext 1 =11; ext 1 =2; next; ext 1 =7", (2, 0)),
        ("fire 2; ext 1 =3", (0, 0)),
        ("fire 3; ext 1 =2; next; next 1", (4, 2)),
    ],
)
def test_successes_pool_keep_and_spill_up_to_two_levels_a_turn(lines, left):
    assert first(dispatch(lines)) == left


@pytest.mark.parametrize(
    ("before", "who", "dice"),
    [
        ("", "r4", 4),
        ("", "R4 hose", 5),
        ("firefighter A =3", "a", 3),
        ("medic A =4", "a", 3),
        ("medic A =4", "a hose", 4),
        ("civilian A =2", "a", 1),
        ("civilian A =1", "a", 0),
    ],
)
def test_the_pool_is_rep_with_one_more_for_a_hose_and_one_less_untrained(before, who, dice):
    player = dispatch("fire 6; dice mine", before, f"ext f1 {who} {'3 ' * dice}")
    assert first(player) == (6, dice)


@pytest.mark.parametrize(("rule", "successes"), [("low", 2), ("rep", 3)])
def test_what_counts_as_a_success(rule, successes):
    player = dispatch(f"rule success {rule}; fire 6; ext 1 r4 1 3 4 5")
    assert (first(player), "second-hand" in player.said) == ((6, successes), True)


@pytest.mark.parametrize(("rule", "p"), [("low", 3 * SIXTH), ("rep", 4 * SIXTH)])
def test_the_odds_of_an_attempt_are_binomial(rule, p):
    odds = dispatch(f"rule success {rule}; fire 6").odds("ext 1 r4 hose", "dispatch.fires.1.bank")
    assert odds == {k: comb(5, k) * p**k * (1 - p) ** (5 - k) for k in range(6)}


def test_any_attempt_holds_a_fire_for_that_turn_only():
    player = dispatch("dice mine; fire 3; ext 1 =0; next")
    assert (fires(player, "rep"), player("next")) == ({1: 3}, "asks")


@pytest.mark.parametrize(("rep", "grows"), [(1, 1), (2, 2), (3, 3), (4, 0), (5, 0), (6, 0)])
def test_the_odds_for_a_lone_patch(rep, grows):
    player = dispatch(f"fire {rep}")
    assert player.odds("next", "dispatch.fires.1.rep").get(rep + 1, 0) == grows * SIXTH
    assert player.odds("next", "dispatch.burning")[2] == (6 - grows) * SIXTH * 4 * SIXTH


def test_the_odds_of_two_patches_that_compete_for_a_square():
    # Each spreads one given way with 1/6. a1 has two ways, c1 three, and they share b1.
    odds = dispatch("fire 6 at a1; fire 6 at c1").odds("next", "dispatch.burning")
    assert odds == {2: Fraction(12, 36), 3: Fraction(19, 36), 4: Fraction(5, 36)}


@pytest.mark.parametrize(
    ("die", "way", "square"),
    [(1, "north", "c2"), (2, "east", "d3"), (3, "south", "c4"), (4, "west", "b3")],
)
def test_a_patch_that_does_not_grow_spreads(die, way, square):
    player = dispatch(f"dice mine; fire 2 at C3; next 3 {die}")
    assert (fires(player, "square"), fires(player, "rep")) == ({1: "c3", 2: square}, {1: 2, 2: 1})
    assert f"place fire 2, rep 1, {way} of fire 1" in player.said


@pytest.mark.parametrize(
    ("lines", "burning"),
    [
        ("fire 1; next 2 5", 1),
        ("fire 1; next 2 6", 1),
        ("fire 1 at a1; next 2 1; next 2 4", 1),
        ("fire 1 at a1; fire 1 at b1; next 2 2 2 4", 2),
        ("fire 1 at a1; fire 1 at c1; next 2 2 2 4", 3),
        ("fire 1; next 2 2; next 2 2 2 4", 2),
        ("fire 1; next 2 2; remove 1; next 2 4", 2),
    ],
)
def test_nothing_spreads_off_the_table_or_onto_a_patch(lines, burning):
    assert dispatch(lines)["dispatch.burning"] == burning


def test_the_letters_run_on_past_z():
    assert fires(dispatch("fire 1 at z1; next 2 2"), "square")[2] == "aa1"


def test_a_new_patch_can_take_its_parents_rep():
    assert fires(dispatch("rule spread-rep parent; fire 3; next 4 1"), "rep") == {1: 3, 2: 3}


def test_patches_roll_in_number_order_and_rep_six_still_rolls_to_grow():
    player = dispatch("dice mine; fire 6; fire 2")
    for line, asked in [
        ("next", "fire 1: growth"),
        ("1", "fire 1: no growth on a 1. spread"),
        ("2", "fire 2: growth"),
    ]:
        assert (player(line), player.said.startswith(asked)) == ("asks", True)
    assert fires(player.ok("2"), "rep") == {1: 6, 2: 3, 3: 1}


@pytest.mark.parametrize("rep", [4, 5])
@pytest.mark.parametrize(
    ("rule", "square", "grows"),
    [
        ("edge", "e3", True),
        ("edge", "e4", True),
        ("edge", "b1", True),
        ("edge", "e5", False),
        ("edge", "f3", False),
        ("touching", "d4", True),
        ("touching", "e3", False),
    ],
)
def test_growing_past_four_takes_two_patches_nearby(rep, rule, square, grows):
    player = dispatch(f"rule neighbours {rule}; fire {rep} at c3", fought("at c2", f"at {square}"))
    assert first(player.ok(f"next {rep}" if grows else f"next {rep} 6")) == (rep + grows, 0)


def test_a_patch_new_in_the_phase_is_no_neighbour():
    player = dispatch("fire 1 at c2; fire 4 at c3; next 6 2 1 6")
    assert fires(player, "rep") == {1: 1, 2: 4, 3: 1}


def test_patches_that_spread_are_known_neighbours_without_a_square():
    player = dispatch("fire 4; next 6 1; next 6 2 6 6; next 4 6 6 6 6")
    assert (first(player), set(fires(player, "square").values())) == ((5, 0), {None})


@pytest.mark.parametrize(
    ("rep", "others", "answers", "after"),
    [
        (4, ("", ""), "4 y", 5),
        (5, ("at c2", ""), "5 y", 6),
        (4, ("", ""), "4 n 6", 4),
        (4, ("", ""), "5 6", 4),
        (4, ("",), "4 6", 4),
        (4, ("at h9", ""), "4 6", 4),
        (4, ("at c2", "at c4", ""), "4", 5),
        (3, ("", ""), "3", 4),
        (6, ("", ""), "1 6", 6),
    ],
)
def test_neighbours_are_asked_about_only_when_the_answer_matters(rep, others, answers, after):
    player = dispatch(f"dice mine; fire {rep} at c3", fought(*others), f"next {answers}")
    assert first(player) == (after, 0)


@pytest.mark.parametrize(
    ("lines", "room"),
    [
        ("fire 1 in hall", "hall"),
        ("fire 1 at c3 in hall", "hall"),
        ("room hall a1:d3; fire 1 at c3", "hall"),
        ("room hall a1:c3; fire 1 at c3", None),
        ("room den D1:F3; fire 1 at c3 in hall", "den"),
        ("room hall a1:c3; room den f3:d1; fire 1 at c3", "den"),
    ],
)
def test_the_room_that_a_patch_spreads_into(lines, room):
    assert fires(dispatch(lines, "next 6 2"), "room")[2] == room


@pytest.mark.parametrize(
    ("lines", "smoke"),
    [
        ("fire 2 in Hall", False),
        ("fire 3 in Hall", True),
        ("fire 2 in hall; next 1", True),
        ("fire 2 in hall; set fire 1 rep 3", True),
        ("fire 3 at b2; room hall a1:c3", True),
        ("room hall; open hall; fire 3 in hall", False),
        ("room hall; open hall; fire 3 in hall; close hall", True),
        ("fire 3 in hall; open hall", True),
        ("fire 3 in hall; remove 1; next", True),
        ("fire 3 in hall; vent hall", True),
        ("fire 3 in hall; open hall; vent hall", False),
        ("fire 3 in hall; ext 1 =3; vent hall", False),
    ],
)
def test_smoke_comes_at_once_and_stays_until_vented(lines, smoke):
    assert dispatch(lines)["dispatch.rooms.hall.smoke"] is smoke


@pytest.mark.parametrize(("line", "number"), [("ext 1 =1", 2), ("remove 1", 2), ("undo", 1)])
def test_only_undo_hands_a_number_back(line, number):
    assert list(fires(dispatch("fire 1", line, "fire 2"), "rep")) == [number]


@pytest.mark.parametrize("mend", ["strike 2", "insert 2 fire 5 at c3 in hall"])
def test_a_mended_game_keeps_its_numbers_when_replayed_as_a_script(mend):
    player = dispatch("fire 1; fire 2; fire 3 at a1")
    assert [player(mend), player("y")] == ["asks", "ok"]
    script = script_of(player)
    assert Player(*(line for line in script if not line.startswith("#"))).view == player.view
    assert fires(player, "rep")[2] == 2


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("fire 0", "1 to 6"),
        ("fire 7", "1 to 6"),
        ("fire 1 at a0", "from 1"),
        ("fire 1 at c3; fire 2 at c3", "burning at c3"),
        ("fire 1; fire 2 #1", "burning already"),
        ("fire 1; next 6 2 #1", "burning already"),
        ("fire 1; next 6 2; remove 1; fire 2 #1", "still burn"),
        ("fire 1; ext 1 =1; ext 1 =1", "no fire 1"),
        ("fire 1; ext 1", "say who"),
        ("fire 1; ext 1 r7", "r1 to r6"),
        ("fire 1; ext 1 r1 2 2", "nothing here needs"),
        ("fire 1; next 1 2", "nothing here needs"),
        ("fire 1; next 7", "d6"),
        ("remove 1", "no fire 1"),
        ("room hall; vent hal", "did you mean hall"),
        ("fire 1; set fire 1 rep 7", "1 to 6"),
        ("fire 1 at a1; fire 1; set fire 2 at a1", "on fire 1"),
        ("fire 1; next 6 1; set fire 1 at a1", "edge"),
    ],
)
def test_nonsense_is_refused(lines, words):
    *before, line = lines.split("; ")
    player = dispatch(*before)
    assert (player(line), words in player.said) == ("refused", True)


@pytest.mark.parametrize(
    ("lines", "path", "value"),
    [
        ("set fire 1 rep 4", "fires.1.rep", 4),
        ("set fire 1 bank 1", "fires.1.bank", 1),
        ("set fire 1 fought on", "fires.1.fought", True),
        ("set fire 1 fallen 2; ext 1 =5", "fires.1.rep", 2),
        ("next 6 2; set fire 1 at c3", "fires.2.square", "d3"),
        ("set fire 1 in den", "fires.1.room", "den"),
        ("set fire 1 outside", "fires.1.room", None),
        ("set room hall smoke on", "rooms.hall.smoke", True),
        ("set room hall closed off", "rooms.hall.closed", False),
        ("set fires-out 3", "fires_out", 3),
    ],
)
def test_anything_can_be_set(lines, path, value):
    player = dispatch("fire 2 in hall", lines)
    assert player[f"dispatch.{path}"] == value
    assert "it was that already" not in player.said


PLAYS = [
    *["next", "ext {n} ={d}", "ext {n} r5 hose"] * 3,
    *("fire {d} at {square}", "remove {n}", "set fire {n} at {square}"),
]
STEP = st.builds(
    str.format,
    st.sampled_from(PLAYS),
    n=st.integers(1, 5),
    d=st.integers(1, 6),
    square=st.sampled_from(["a1", "a2", "b1", "b2", "c3"]),
)


@examples(40)
@given(st.sampled_from(["one", "parent"]), st.lists(STEP, min_size=10, max_size=30))
def test_the_fire_stays_within_the_rules(spread, lines):
    player = dispatch(f"rule spread-rep {spread}; fire 6 at b2; fire 3 at a1; fire 4 at c2")
    at_turn_start, numbered = fires(player, "rep"), 3
    for line in lines:
        before = fires(player, "rep")
        assert player(line) in ("ok", "refused")
        reps = fires(player, "rep")
        new = sorted(reps.keys() - before.keys())
        assert new == list(range(numbered + 1, numbered + 1 + len(new)))
        numbered += len(new)
        at_turn_start = reps if line == "next" else reps | at_turn_start
        for number in () if line.startswith("remove") else before:
            assert at_turn_start[number] - reps.get(number, 0) <= 2
        assert all(0 <= bank < reps[n] <= 6 for n, bank in fires(player, "bank").items())
        assert len(set(fires(player, "square").values())) == player["dispatch.burning"]
