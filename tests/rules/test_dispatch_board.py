"""The board, its plan as each front end draws it, and play by clicking."""

import re
from itertools import cycle
from random import Random
from xml.etree import ElementTree

import pytest
from rich.cells import cell_len

from civtui.board.dispatch_plan import plan
from civtui.drawings.square_plan import draw
from civtui.language.menus import Menus
from civtui.rules.dispatch import RULESET
from civtui.web.rendering import render
from tests.random_play import play_randomly
from tests.rules.clicks import clicked, shown, things, verbs_out_of_reach, written
from tests.rules.test_dispatch import dispatch, fires

SCENE = (
    "room den a1:b2; room hall c1:e2; door b1 c1; door c2 c3; fire 3 at a1; fire 1 at d2; "
    "firefighter Ann =4; civilian Tom =2; set Ann at c3; set Tom at b2; set Tom status out"
)


def plan_of(player):
    return plan(player.session.game.sheets["dispatch"], 1)


def drawn(player, width, height):
    picture = draw(plan_of(player), width, height)
    return ["".join(patch.text for patch in line).rstrip() for line in picture]


def second_click(player, one, other):
    """What comes of clicking on two squares of the plan."""
    panel, session = plan_of(player), player.session
    at = {panel.columns[x] + panel.rows[y]: thing for (x, y), thing in panel.things.items()}
    titles = {thing[:2]: thing.title for thing in things(player)}
    menus = Menus(session.engine, session.language, session.game, "dispatch", titles)
    pick = menus.for_thing(at[one]).pick
    return pick(at[other]) if pick else None


def move_by_clicks(player, one, other):
    """A square that has something on it lists what can be done there, the move included."""
    option = second_click(player, one, other)
    options = option.opens().options if option and option.opens else filter(None, [option])
    return next((each.line for each in options if each.line.startswith(("at ", "order "))), None)


def test_the_plan_needs_no_colour():
    assert [line[:22] for line in drawn(dispatch(SCENE), 44, 8)[:6]] == [
        "   a   b   c   d   e  ",
        " ┏den━━━━┳hall━━━━━━━┓",
        "1┃ 3▲  ░ ║ ·   ·   · ┃",
        "2┃ ░  To↓┃ ·   1▲  · ┃",
        " ┗━━━━━━━┻═══━━━━━━━━┛",
        "3  ·   ·  ANN  ·   ·  ",
    ]


def test_a_larger_plan_adds_numbers_and_states():
    text = "\n".join(drawn(dispatch(SCENE), 100, 40))
    assert "#1" in text and "Tom↓" in text and "out" in text


def test_no_fire_erases_a_rooms_name():
    player = dispatch("room den a1:b1; fire 1 at a1; fire 2 at b1")
    assert "┏den━━━━┓" in drawn(player, 44, 8)[1]


def test_each_blaze_with_no_square_has_its_own_outline():
    text = "\n".join(drawn(dispatch("fire 3; fire 2; next 6 2 6 6"), 48, 3))
    assert "blaze 1" in text and "blaze 2" in text and re.search("3▲ +1▲", text)


def test_every_square_is_a_thing_and_holds_what_else_is_there():
    panel = plan_of(dispatch(SCENE, "set Ann at a1"))
    assert len(panel.things) == len(panel.columns) * len(panel.rows)
    ann = panel.things[0, 0]
    assert [each[:2] for each in (ann, *ann.also)] == [
        ("WHO", "Ann"),
        ("FIRE", "1"),
        ("SQUARE", "a1"),
        ("ROOM", "den"),
    ]
    assert {p.thing for line in draw(panel, 44, 8) for p in line} >= set(panel.things.values())


def test_common_actions_take_few_clicks():
    player = dispatch(SCENE)
    assert clicked(player, "Square e5", "fire REP at e5", "3") == "fire 3 at e5"
    assert clicked(player, "Fire 1, rep 3", "ext 1 WHO", "Ann") == "ext 1 Ann"
    assert second_click(player, "c3", "e2").line == "at Ann e2"
    assert clicked(player.ok("at Ann e2"), "Fire 2 attacks Ann") == "burn Ann 2"
    assert "ext 1 Ann" in [o.line for o in second_click(player, "e2", "a1").opens().options]
    assert clicked(dispatch(), "a whole call-out") == "callout"


def test_on_a_call_out_the_crew_is_sent_to_the_helpless_and_not_the_other_way():
    player = dispatch(SCENE, "objective 1 to a3:e3 by 5", "set Ann at e3")
    assert second_click(player, "e3", "b2").line == "order Ann rescue Tom"
    assert move_by_clicks(player, "b2", "e3") is None


def test_a_call_out_can_be_swapped_by_mouse_until_play_begins():
    player = dispatch("callout house code 3")
    line = clicked(player, "easier or harder", "callout … KIND", "easy", "flats")
    assert line == "callout easy flats"
    assert "easier or harder" not in [thing.title for thing in things(player.ok("next"))]


def test_every_verb_is_offered_by_something():
    at_the_station = "career Jo veteran 5 call-outs 2 rescues 0 injuries 0 reserve"
    scenes = map(dispatch, (SCENE, "callout house code 2", at_the_station))
    assert set.intersection(*(set(verbs_out_of_reach(each, RULESET)) for each in scenes)) == set()


@pytest.mark.parametrize("kind", ["house", "flats", "warehouse", "crash"])
def test_a_call_out_can_be_played_by_clicks(kind):
    player, jobs = dispatch(f"callout easy {kind} code 3"), set()
    while not player.session.game.over:
        figures = player["dispatch.figures"].values()
        targets = [f["square"] for f in figures if f["role"] == "civilian" and f["square"]]
        targets = [*list(fires(player, "square").values())[:1], *targets]
        idle = [f["square"] for f in figures if f["role"] != "civilian" and not f["order"]]
        for square, target in zip(idle, cycle(targets)):
            if (line := move_by_clicks(player, square, target)) and player(line) == "ok":
                jobs.add(player.result.entry.commands[0].verb)
        player.ok("next" if player.view["turn"] < 20 else "end")
    assert player["dispatch.rescued"] and jobs >= {"order rescue", "order fight"}


def test_the_full_sheet_has_chances_and_a_set_up_list_in_inches():
    text = written(dispatch("callout house code 3"), full=True)
    assert '22" by 14"' in text and re.search(r'Fire 1, rep 2 +17" east, 1" south', text)
    assert "33% 33%" in text and "%" not in written(dispatch("callout house code 3"))


@pytest.mark.parametrize("start", ["", "callout"])
@pytest.mark.parametrize("seed", range(4))
def test_any_game_can_be_drawn(start, seed):
    player, random = (
        dispatch(start, 'room "日本の部屋" b2:c2; civilian 太郎 =2; at 太郎 a1'),
        Random(seed),
    )
    for index, _ in enumerate(play_randomly(random, player, 150)):
        if index % 15 == 0:
            size = random.randint(20, 150), random.randint(3, 45)
            panel = plan_of(player)
            rows = [line for line in draw(panel, *size) if any(p.thing for p in line)]
            assert len({cell_len("".join(p.text for p in line)) for line in rows}) == 1
            assert shown(player) and written(player, full=True)


def test_a_vast_plan_is_cropped_and_says_so():
    player = dispatch("room all a1:zz999", *(f"fire 1 at a{row}" for row in range(1, 900, 9)))
    panel = plan_of(player)
    assert (len(panel.rows), panel.note) == (64, "too big to show whole")


@pytest.mark.parametrize("playing", [False, True])
def test_the_svg_is_well_formed_and_keeps_names_as_text(playing):
    player = dispatch(SCENE, "room <b> g1:h2; civilian <i>& =2; at <i>& g1")
    panel = plan_of(player)
    html = render("panels/square_plan.html", panel=panel, playing=playing)
    svg = ElementTree.fromstring(f"<div>{html}</div>")[0]
    assert svg.get("role") == ("group" if playing else "img")
    assert {"<b>", "<i>&", "den"} <= {each.text for each in svg.iter("text")}
    assert not any(each.get("style") or each.get("id") for each in svg.iter())
    taps = [each for each in svg.iter() if each.get("data-thing")]
    assert len(taps) == (len(panel.things) if playing else 0)


def test_the_table_scale_plan_tiles_the_table_in_true_inches():
    panel = plan_of(dispatch("callout house code 3"))
    page = render("table_scale/square_plan.html", panel=panel, title="<House>")
    tiles = re.findall(
        r'width="([\d.]+)in" height="([\d.]+)in" viewBox="\S+ \S+ (\d+) (\d+)"', page
    )
    assert all(round(float(w) * 100) == int(units) and float(h) < 9 for w, h, units, _ in tiles)
    assert sum((int(w) - 40) * (int(h) - 40) for _, _, w, h in tiles) == 2200 * 1400
    assert "&lt;House&gt;" in page and "k7" in page and "▲" not in page


def test_a_call_out_lists_its_people_and_then_its_fires_in_one_panel():
    player = dispatch(SCENE, "objective 1 to a3:e3 by 5")
    listed = written(player).partition("People and fires")[2]
    names = [name.title() for name in player["dispatch.figures"]]
    assert max(map(listed.index, names)) < listed.index("#1")
