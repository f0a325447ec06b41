from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from civtui.board import board
from civtui.board.hex_map import Counter, HexMap, empty_hex
from civtui.board.panels import Scene, panels, things_in
from civtui.core.grid import Boxes, Toned
from civtui.core.thing import Thing
from civtui.drawings.hex_map import draw
from civtui.export.text import as_text
from civtui.language.menus import Menus
from civtui.play.open_game import ENGINE
from civtui.rules.refugees import RULESET, hexes
from civtui.web.rendering import render
from tests.rules.clicks import by_name
from tests.rules.test_refugees import LOADED, refugees, sheet_of
from tests.rules.test_refugees_map import MAP
from tests.volume import examples

MID_GAME = f"{MAP}; at 1 0505 4; load 1; town 0909 3; crater 0910"
OUTLINED = r"""
 ____      ____
/T2T3\____/0301\
\ +  /0201\____/
/0102\ 0  /0302\
\____/0202\____/
/0103\____/1:20\
\____/0203\ 10 /
     \____/
 +  camp
"""
DESCRIBED = r"""
    01 02 03 04
01 /T1\__/  \__
   \+ ━┓ \__/♣♣\
02 /  \┗━━┓ \♣♣/
   \__/  \┃ /  \
03 /  \__/╹ \__/
   \__/  \__/  \
      \__/  \__/
 +  camp
♣♣ woods
━━ road
\_ stream
"""


def shown(player, **scene):
    return {p.title: p for p in panels(board("refugees", sheet_of(player), Scene(**scene)))}


def menus(player):
    titles = {thing[:2]: thing.title for thing in things_in(tuple(shown(player).values()))}
    return Menus(ENGINE, player.session.language, player.session.game, "refugees", titles)


def text(picture):
    return ["".join(patch.text for patch in line).rstrip() for line in picture]


def things(picture):
    return {patch.thing for line in picture for patch in line if patch.thing}


def test_workers_who_changed_trucks_are_not_shown_as_lost():
    player = refugees("spill 2 1; crew 1 2 3")
    crews = [dict(shown(player)[f"Truck {number}"].fields)["Crew"] for number in (1, 2)]
    assert crews == [Boxes(0, 1), Boxes(1, 4)]
    assert dict(shown(player.ok("spill 1 1"))["Truck 1"].fields)["Crew"] == Boxes(1, 1)
    assert dict(shown(player.ok("camp 1"))["Truck 1"].fields)["Crew"] == Boxes(0, 4)


def test_saved_is_one_figure_everywhere_and_everyone_is_counted_once():
    player = refugees(LOADED, "unload 1; load 2 a 7; camp 2; load 3 a 5; spill 3 1")
    sheet = sheet_of(player)
    counts = {count.label: count.value for count in shown(player)["Refugees"].counts}
    facts = {fact.name: fact.value for fact in RULESET.facts(sheet)}
    assert counts["Saved"] == facts["Saved"] == RULESET.score(sheet).saved == 27
    assert sum(counts.values()) == 50


def test_every_closed_hex_is_listed_if_there_is_no_map():
    rows = shown(refugees("crater 0505; crater 0909; crater Mill"))["Towns"].rows
    assert len(rows) == 15


def test_chances_are_left_to_the_full_sheet():
    player = refugees("town-count 3")
    assert "%" not in str(shown(player)["Refugees"].remarks)
    assert "%" in str(shown(player, full=True)["Refugees"].remarks)


def test_the_map_comes_with_the_trucks_and_the_towns():
    by_title = shown(refugees(MID_GAME))
    assert list(by_title) == ["Map", "Truck 1", "Truck 2", "Truck 3", "Towns"]
    assert ("0909", Toned("20 cut off", "bad")) in [row.cells for row in by_title["Towns"].rows]
    held = {hex.number: hex for hex in by_title["Map"].hexes}
    marks = [held[hex].mark for hex in ("0101", "0202", "0505", "0506", "0909", "0910", "0911")]
    assert marks == ["+", "0", "10", "?", "20", "()", ""]
    (counter,) = held["0505"].counters
    assert (counter.figure, counter.thing) == ("20", by_title["Truck 1"].thing)
    assert counter.thing.also == (held["0505"].thing,)
    assert "  Cut off  0909" in list(as_text(by_title["Map"].grids()))


def test_a_click_on_a_truck_and_one_on_a_hex_move_it():
    player = refugees(MID_GAME, "next")
    menu = menus(player).for_thing(shown(player)["Truck 2"].thing)
    assert menu.pick(empty_hex(3, 4).thing).line == "at 2 0304"
    beside_another = menu.pick(shown(player)["Truck 1"].thing).opens().options
    assert "at 2 0505" in [each.line for each in beside_another]
    assert beside_another[-1].opens().title == "Truck 1"
    assert menus(player).for_thing(empty_hex(3, 4).thing).options[1].line == "attack 0304"


def test_every_verb_is_offered_on_something():
    offered = set()
    for lines in (
        "",
        "camp at 0101; road 0101 0109",
        f"{MID_GAME}; next; load 2 0505 3; camp 2; spill 3 6; detain 1; mark 1 x",
    ):
        player = refugees(lines)
        for thing in set(things_in(tuple(shown(player).values()))):
            options = by_name(menus(player).for_thing(thing))
            if corrections := options.get("Correct the sheet…"):
                options |= by_name(corrections.opens())
            offered |= {verb_of(short) for short in options}
    ground = next(each for each in menus(player).set_up().options if "roads" in each.label)
    for menu in (ground.opens(), menus(player).for_thing(Thing("TURN"))):
        offered |= {verb_of(short) for short in by_name(menu)}
    verbs = [verb for verb in RULESET.verbs if verb.family != "variant"]
    assert [verb.id for verb in verbs if verb_of(verb.usage) not in offered] == []


def verb_of(short):
    """Its keywords, which tell every verb of this rule set apart."""
    keywords = {word for verb in RULESET.verbs for word in verb.id.split()} - {"nearest"}
    return tuple(word for word in short.split() if word in keywords)


def test_a_small_map_has_outlines():
    player = refugees("camp at 0101; towns 0201 0303; at 1 0303 4; load 1")
    assert text(draw(shown(player)["Map"], 16, 9)) == OUTLINED.strip("\n").splitlines()


def test_roads_and_streams_are_drawn_across_and_along_their_hexsides():
    lines = "last-hex 0403; camp at 0101; road 0101 0302 0303; stream 0102 0202 0103"
    player = refugees(lines, "terrain woods 0401; rule trucks 1")
    assert text(draw(shown(player)["Map"], 17, 12)) == DESCRIBED.strip("\n").splitlines()


PLACES = st.lists(
    st.tuples(st.integers(1, 15), st.integers(1, 22)), min_size=1, max_size=30, unique=True
)


@examples(150)
@given(PLACES, st.integers(48, 150), st.integers(3, 60), st.integers(1, 3))
def test_a_map_of_any_size_shows_all_that_is_on_it(places, width, height, trucks):
    counters = tuple(
        Counter("T", str(n), "20", "info", Thing("TRUCK", str(n))) for n in range(1, trucks + 1)
    )
    first, *others = (empty_hex(*place)._replace(mark="30", filled=True) for place in places)
    picture = draw(HexMap("Map", (first._replace(counters=counters), *others)), width, height)
    assert things(picture) >= {each.thing for each in (*counters, *others)}
    assert max(map(len, text(picture))) <= max(width + 2, 55)  # what 15 columns and a margin take


@pytest.mark.parametrize("size", [(48, 24), (88, 38), (150, 60)])
def test_outlines_that_touch_are_neighbours(size):
    at = {}
    for y, line in enumerate(draw(shown(refugees(MAP, "at 1 a; at 2 a; at 3 a"))["Map"], *size)):
        x = 0
        for patch in line:
            if patch.thing and patch.thing.word:
                at |= {(x + each, y): patch.thing.word for each in range(len(patch.text))}
            x += len(patch.text)
    beside = [
        (at.get((x + 2, y)), at.get((x, y + 1))) for (x, y), hex in at.items() if hex == "0505"
    ]
    assert {hex for pair in beside for hex in pair} - {"0505", None} == {"0604", "0605", "0506"}
    assert set(hexes.Layout().neighbours("0505")) <= set(at.values())


@pytest.mark.parametrize("playing", [False, True])
def test_the_svg_is_well_formed_and_tappable_only_in_play(playing):
    panel = shown(refugees(MID_GAME))["Map"]._replace(title="<Map>")
    html = render("panels/hex_map.html", panel=panel, playing=playing)
    svg = ElementTree.fromstring(f"<div>{html}</div>")[0]
    assert svg.get("role") == ("group" if playing else "img")
    assert svg.get("aria-label").startswith("<Map>")
    assert not any({"style", "id"} & set(each.attrib) for each in svg.iter())
    assert "T1:20" in list(svg.itertext())
    tapped = {tuple(g.get("data-thing").split()) for g in svg if g.get("data-thing")}
    assert (tapped >= {("TRUCK", "1"), ("HEX", "0505"), ("HEX", "1012")}) is playing
    assert playing or not tapped


@pytest.mark.parametrize(("hex", "line"), [("0103", "at 1 0103"), ("0109", "drive 1 0109")])
def test_a_click_beyond_reach_heads_there(hex, line):
    held = menus(refugees("camp at 0101; road 0101 0109")).for_thing(Thing("TRUCK", "1"))
    assert held.pick(Thing("HEX", hex)).line == line


def test_a_bare_map_can_be_clicked_and_a_stray_click_spoils_no_stream():
    menu = menus(refugees("last-hex 0909")).for_verb("stream").opens()
    for hex in ("0101", "0505", "0102"):
        menu = menu.pick(Thing("HEX", hex, hex)).opens()
    assert menu.options[0].line == "stream 0101 0102"
