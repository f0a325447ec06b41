"""The hex map on the screen: painting it, seeing a truck's reach, and scrolling."""

import time

import pytest
from textual import events

from civtui.core.thing import Thing
from civtui.ui.drawing import DrawingView
from tests.browser import MISSING
from tests.finger import finger_on
from tests.player import begun
from tests.screen import showing
from tests.sharing import sharing

CAMP = ("use refugees", "camp at 0202")
STROKE = ("touchStart", "touchMove", "touchMove", "touchEnd")


def place_of(screen, hex):
    view = screen.app.query_one(DrawingView)
    region = view.places()[Thing("HEX", hex, f"Hex {hex}")]
    return view.content_region.offset + region.offset - view.scroll_offset + view.drawn.margin


async def drag(screen, *hexes):
    places = [place_of(screen, hex) for hex in hexes]
    moves = [(events.MouseMove, place) for place in places[1:]]
    for kind, place in [(events.MouseDown, places[0]), *moves, (events.MouseUp, places[-1])]:
        screen.app.post_message(kind(None, *place, 0, 0, 1, False, False, False))
        await screen.settle()


async def test_terrain_is_painted_by_dragging_and_clicking(library):
    async with showing(library, begun(library, "G", *CAMP).session.save) as screen:
        for button in ("roads and terrain", "Paint", " woods "):
            await screen.click(button)
        await drag(screen, "0402", "0502", "0402", "0403")
        await screen.click_at(place_of(screen, "0502"))
        await screen.click_at(place_of(screen, "0904"))
        await screen.click("that is all")
        assert screen.session.log[-1].text == "terrain woods 0402 0403 0904"
        assert "♣♣" in screen.text


async def test_a_tall_map_keeps_its_numbers_in_view_and_goes_to_the_truck_in_hand(library):
    lines = (*CAMP, "road 0202 0220", "set truck 3 at 0219", "at 1 0203")
    async with showing(library, begun(library, "G", *lines).session.save) as screen:
        await screen.click("Truck 3")
        assert all(each in screen.text for each in ("01 02 03", "19 ", "T3", "purple is in reach"))
        await screen.click_at(place_of(screen, "0218"))
        await screen.click("Truck 1")
        assert ("T1" in screen.text, "T3" in screen.text) == (True, False)
        assert screen.session.log[-1].text == "at 3 0218"


@pytest.mark.skipif(bool(MISSING), reason=MISSING)
async def test_a_finger_draws_a_road_and_then_sees_the_reach(library):
    async with sharing(library, *CAMP) as shared, finger_on(shared.play) as finger:
        await finger.tap("Set-up…", "Roads and terrain…", "Draw a road…")
        await finger.read()
        keys = ("STACK 0202", "HEX 0203", "HEX 0204")
        places = [await finger.place(selector=f'#map [data-thing="{key}"]') for key in keys]
        touch = await finger.page.context.new_cdp_session(finger.page)
        stroke = [*([{"x": x, "y": y}] for x, y in places), []]
        # Dated a second apart, or the browser takes it for a fling and swallows the next tap.
        for ago, kind, points in zip((3, 2, 1, 0), STROKE, stroke, strict=True):
            event = {"type": kind, "touchPoints": points, "timestamp": time.time() - ago}
            await touch.send("Input.dispatchTouchEvent", event)
        await finger.sees("0204", "#pad")
        await finger.tap("That is all", "[STACK 0202]", "Truck 1…")
        assert shared.log[-1] == "road 0202 0203 0204"
        assert await finger.page.locator('#map .reach[data-thing="HEX 0204"]').count() == 1
