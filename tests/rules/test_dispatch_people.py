from fractions import Fraction

import pytest

from civtui.rules.dispatch import RULESET
from tests.rules.test_dispatch import SIXTH, dispatch

STATUS = "dispatch.figures.bob.status"
CAST = "dice mine; civilian Bob =3; firefighter Ann =4; medic Eve =4; medic Pam =5; fire 4"


def scene(*scripts):
    return dispatch(CAST, *scripts)


def passing(rep):
    """The chances of passing 0, 1 and 2 dice."""
    p = rep * SIXTH
    return (1 - p) ** 2, 2 * p * (1 - p), p**2


@pytest.mark.parametrize(
    ("kind", "rolls", "role", "rep"),
    [
        ("firefighter", ["1 1", "1 2", "=commander"], "commander", 5),
        ("firefighter", ["2 2", "1 4", "=5"], "veteran", 5),
        ("firefighter", ["3 3", "7", "9", "=4"], "seasoned", 4),
        ("firefighter", ["4 6", "12", "=3"], "rookie", 3),
        ("medic", ["1 1", "2 1", "=physician"], "physician", 5),
        ("medic", ["1 3", "2 3", "=5"], "paramedic", 5),
        ("medic", ["5 1", "9", "=4", "=emt"], "emt", 4),
        ("medic", ["10", "6 6", "=3"], "emt", 3),
        ("civilian", ["1", "2", "=3"], "civilian", 3),
        ("civilian", ["3", "6", "=2"], "civilian", 2),
    ],
)
def test_the_lists(kind, rolls, role, rep):
    for roll in rolls:
        figure = dispatch(f"{kind} Al {roll}")["dispatch.figures.al"]
        assert (figure["role"], figure["rep"], figure["status"]) == (role, rep, "ok")
        assert figure["gear"] is (kind == "firefighter")


def test_a_lone_six_is_one_die_of_two():
    player = dispatch()
    assert [player("medic Al 6"), player("7"), player("4")] == ["asks", "refused", "ok"]
    assert "10-12" in player.said


@pytest.mark.parametrize(
    ("kind", "ways"),
    [
        ("firefighter", {5: 10, 4: 20, 3: 6}),
        ("medic", {5: 10, 4: 20, 3: 6}),
        ("civilian", {3: 12, 2: 24}),
    ],
)
def test_the_odds_of_the_lists(kind, ways):
    odds = dispatch().odds(f"{kind} Al", "dispatch.figures.al.rep")
    assert odds == {rep: Fraction(count, 36) for rep, count in ways.items()}


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("see bob 1 4 4", "hunkered"),
        ("see bob 1 =0", "hunkered"),
        ("see bob 1 3 4", "ok"),
        ("approach bob 1 3 3", "ok"),
        ("approach bob 1 3 4", "halted"),
        ("approach bob 1 4 4", "ducked"),
        ("approach bob 1 =1", "halted"),
        ("smoke bob 3 3", "ok"),
        ("smoke bob 3 4", "ok"),
        ("smoke bob 4 4 3 3", "stunned"),
        ("smoke bob 4 4 3 4", "out"),
        ("smoke bob 4 4 4 4", "out"),
        ("smoke bob =0 =2", "stunned"),
        ("smoke bob =0 1 6", "out"),
        ("burn bob 1 3 3", "ok"),
        ("burn bob 1 3 4 1", "obviously-dead"),
        ("burn bob 1 3 4 2", "out"),
        ("burn bob 1 4 4 6 2", "out"),
        ("burn bob 1 4 4 2 1", "obviously-dead"),
        ("burn bob 1 3 4 3 3 3", "stunned"),
        ("burn bob 1 3 4 3 3 4", "out"),
        ("burn bob 1 4 4 3 6 4 4", "obviously-dead"),
        ("burn bob 1 =miss", "ok"),
        ("burn bob 1 =stunned", "stunned"),
        ("burn bob 1 =out", "out"),
        ("burn bob 1 =dead", "obviously-dead"),
    ],
)
def test_a_rep_three_civilian_and_a_rep_four_fire(line, status):
    assert scene(line)[STATUS] == status


@pytest.mark.parametrize("passes", [1, 2])
def test_other_seagull_results_are_left_to_the_rulebook(passes):
    said = scene(f"see bob 1 ={passes}").said
    assert f"passes {passes}d6" in said and "rulebook" in said


@pytest.mark.parametrize(
    ("lines", "tested"),
    [
        ("fire 3; see bob 2", True),
        ("fire 2; see bob 2", False),
        ("see ann 1", False),
        ("approach ann 1", True),
        ("approach pam 1", False),
        ("smoke ann", False),
        ("smoke eve", True),
        ("set eve gear on; smoke eve", False),
        ("set ann gear off; smoke ann", True),
    ],
)
def test_who_has_to_test(lines, tested):
    *before, line = lines.split("; ")
    assert scene(*before)(line) == ("asks" if tested else "ok")


@pytest.mark.parametrize("die", ["", 6])
def test_a_rep_one_fire_never_hits(die):
    player = scene(f"fire 1; burn bob 2 {die}")
    assert (player[STATUS], "never hits" in player.said) == ("ok", True)


def test_the_odds_of_the_reaction_tests():
    player, (none, one, two) = scene("set bob rep 2"), passing(2)
    assert player.odds("see bob 1", STATUS) == {"hunkered": none, "ok": one + two}
    assert player.odds("approach bob 1", STATUS) == {"ducked": none, "halted": one, "ok": two}
    in_smoke = {"ok": 1 - none, "stunned": none * two, "out": none * (1 - two)}
    assert player.odds("smoke bob", STATUS) == in_smoke


@pytest.mark.parametrize(("rep", "rating"), [(2, 1), (3, 1), (4, 2), (5, 3), (6, 4)])
def test_the_odds_of_the_fires_attack(rep, rating):
    def no_damage_up_to(die):
        return (1 - (rep - 1) * SIXTH * die * SIXTH) ** rating

    missed, alive, conscious = map(no_damage_up_to, (6, 1, rating))
    down, (none, one, two) = conscious - missed, passing(2)
    assert scene(f"set bob rep 2; fire {rep}").odds("burn bob 2", STATUS) == {
        "ok": missed,
        "stunned": down * two,
        "out": alive - conscious + down * one,
        "obviously-dead": 1 - alive + down * none,
    }


@pytest.mark.parametrize(
    ("status", "line"),
    [
        ("out", "burn bob 1 =stunned"),
        ("critical", "burn bob 1 =out"),
        ("dead", "burn bob 1 =dead"),
        ("stunned", "burn bob 1 =miss"),
        ("stunned", "see bob 1 =0"),
        ("ducked", "approach bob 1 =1"),
    ],
)
def test_harm_never_improves_a_status(status, line):
    assert scene(f"set bob status {status}", line)[STATUS] == status


@pytest.mark.parametrize(
    ("status", "later"),
    [
        ("halted", ["ok", "ok"]),
        ("ducked", ["ok", "ok"]),
        ("stunned", ["stunned", "ok"]),
        ("hunkered", ["hunkered", "hunkered"]),
        ("out", ["out", "out"]),
    ],
)
def test_recovery_at_the_end_of_a_turn(status, later):
    player = scene(f"remove 1; set bob status {status}")
    assert [player.ok("next")[STATUS] for _ in later] == later


@pytest.mark.parametrize(
    ("answers", "passed"),
    [
        ("5 5", True),
        ("6 6", False),
        ("5 6 5 5", True),
        ("5 6 5 6", False),
        ("=pass", True),
        ("=fail", False),
    ],
)
@pytest.mark.parametrize(
    ("status", "success", "failure"),
    [("out", "stunned", "out"), ("obviously-dead", "critical", "dead")],
)
def test_treatment_is_a_challenge(status, success, failure, answers, passed):
    player = scene(f"set bob status {status}; treat pam bob {answers}")
    assert player[STATUS] == (success if passed else failure)


def test_an_emt_can_revive_and_try_again():
    player = scene("burn bob 1 =out; treat eve bob =fail; treat eve bob =pass")
    assert player[STATUS] == "stunned"


def test_a_physician_can_stabilise():
    player = scene("medic Doc =physician; burn bob 1 =dead; treat doc bob =pass")
    assert player[STATUS] == "critical"


def test_the_odds_of_a_challenge():
    _, one, two = passing(4)
    assert scene("burn bob 1 =out").odds("treat eve bob", STATUS)["stunned"] == two + one * two


@pytest.mark.parametrize(("reply", "status"), [("y", "ok"), ("n", "hunkered")])
@pytest.mark.parametrize("rescuer", ["ann", "eve"])
def test_the_players_say_whether_a_rally_works(rescuer, reply, status):
    player = scene("dice app; see bob 1 =0")
    assert (player(f"rally {rescuer} bob"), "rulebook" in player.said) == ("asks", True)
    assert player.ok(reply)[STATUS] == status


@pytest.mark.parametrize("line", ["rescue bob", "burn ann 1 =out", "next"])
def test_carrying_ends(line):
    player = scene("burn bob 1 =stunned; ext 1 =0; carry ann bob; next; ext 1 =0")
    assert player["dispatch.figures.bob.carrier"] == "ann"
    player.ok(line)
    assert player["dispatch.figures.bob.carrier"] is None


def test_the_end_counts_and_names_no_winner():
    player = scene("rescue bob; set ann status critical; burn eve 1 =dead; fire 1; ext 2 =1; end")
    assert "1 rescued, 1 critical, 1 dead, 1 fire out" in player.said
    assert (player["dispatch.rescued"], "no victory rule" in player.said) == (1, True)


@pytest.mark.parametrize(
    "lines",
    [
        "burn bob 1 =out; treat ann bob =pass",
        "burn bob 1 =dead; treat eve bob =pass",
        "set bob status critical; treat pam bob =pass",
        "burn bob 1 =dead; treat pam bob =fail; treat pam bob =pass",
        "burn bob 1 =out; burn eve 1 =stunned; treat eve bob =pass",
        "see bob 1 =0; ext 1 bob 1 1",
        "see bob 1 =0; approach bob 1 =2",
        "burn bob 1 =stunned; smoke bob =2",
        "set ann status hunkered; rally bob ann y",
        "burn bob 1 =out; rally ann bob y",
        "burn ann 1 =out; carry bob ann",
        "carry ann bob",
    ],
)
def test_the_table_can_overrule(lines):
    *before, line = lines.split("; ")
    player = scene(*before)
    assert [player(line), player(f"{line} !")] == ["against", "ok"]


@pytest.mark.parametrize(
    "lines",
    [
        "medic BOB =4",
        "civilian r4 =2",
        "civilian Al 7",
        "medic Al 17",
        "medic Al 7 1",
        "firefighter Al =physician",
        "see bob 9 =0",
        "smoke nobody",
        "smoke ann 1 1",
        "approach bob 1 =3",
        "treat eve bob =pass",
        "treat eve eve",
        "rally ann bob y",
        "rescue bob; rescue bob",
    ],
)
def test_nonsense_is_refused(lines):
    *before, line = lines.split("; ")
    assert scene(*before)(line) == "refused"


@pytest.mark.parametrize(
    ("lines", "field", "value"),
    [
        ("set bob rep 5", "rep", 5),
        ("set bob role emt", "role", "emt"),
        ("set bob status obviously-dead", "status", "obviously-dead"),
        ("set bob stunned 1; next 6 6", "status", "ok"),
        ("set bob gear on", "gear", True),
        ("set bob rescued on", "safe", True),
        ("carry ann bob !; set bob carried off", "carrier", None),
    ],
)
def test_anything_can_be_set(lines, field, value):
    player = scene(lines)
    assert player[f"dispatch.figures.bob.{field}"] == value
    assert "it was that already" not in player.said


@pytest.mark.parametrize("lost", ["critical", "obviously-dead", "dead"])
def test_the_crew_carry_over_recovered(lost):
    player = scene(f'set pam status {lost}; burn ann 1 =out; medic "Old Tom" 12; set eve gear on')
    player.ok("rescue ann")
    after = dispatch(*RULESET.carry_over(player.session.game.sheets["dispatch"]))
    assert {
        name: (each["role"], each["rep"], each["gear"], each["status"])
        for name, each in after["dispatch.figures"].items()
    } == {
        "ann": ("seasoned", 4, True, "ok"),
        "eve": ("emt", 4, True, "ok"),
        "old tom": ("emt", 3, False, "ok"),
    }
    assert after["dispatch.burning"] == 0
