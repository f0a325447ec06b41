"""The page to play, in real browsers, tapped by coordinates."""

from itertools import chain
from random import Random

import pytest

from civtui.play.session import LANGUAGE
from civtui.rules import BLURBS
from civtui.sharing.server import Server
from tests import browser, webkit
from tests.finger import TARGETS, finger_on
from tests.sharing import sharing
from tests.volume import scaled
from tools.examples import demo_lines

pytestmark = pytest.mark.skipif(bool(browser.MISSING), reason=browser.MISSING)
LOADED = ("use refugees", "town a 6", "load 1 a")
SIZES = [(320, 568), (360, 660), (390, 750), (667, 375)]
WEBKIT = pytest.mark.skipif(bool(webkit.MISSING), reason=webkit.MISSING)
IN_WEBKIT = pytest.param(((390, 800), "webkit"), marks=WEBKIT)
on_every_phone = pytest.mark.parametrize(
    "phone", [*((size, "chromium") for size in SIZES), IN_WEBKIT], ids=str
)
in_each_engine = pytest.mark.parametrize("phone", [(SIZES[1], "chromium"), IN_WEBKIT], ids=str)


@on_every_phone
async def test_nothing_moves_under_a_finger(library, phone):
    setup = ("use refugees", "use evacuation", "use innocents", "dice mine")
    async with sharing(library, *setup) as shared, finger_on(shared.play, *phone) as finger:
        await finger.say("panic 4")
        fifteen, nine = await finger.place("15"), await finger.place("9")
        await finger.tap_at(fifteen, fifteen, nine)
        await finger.tap("Rub out 9")
        await finger.tap_at(fifteen, nine)

        await finger.tap("More…", "Turn to Evacuation")
        six = await finger.place("I rolled a 6")
        await finger.tap_at(six, six, six)

        await finger.tap("More…", "Turn to Refugees", "Actions…", "See who waits in a town…")
        keys = [await finger.place(label) for label in ("1", "0", "0", "Rub out", "1", "0", "Done")]
        await finger.tap_at(*keys)
        await finger.tap("4")
        assert shared.log[4:] == ["panic 4 15 15 15 9", *["move 1 6"] * 3, "town 1010 4"]


@in_each_engine
async def test_a_double_tap_flips_one_card_and_answers_and_ends_nothing(library, phone):
    setup = ("use civpop", "deploy 3 locals", "deploy vip", "discard 52")
    async with sharing(library, *setup) as shared, finger_on(shared.play, *phone) as finger:
        for _ in range(2):  # after the last card, the same place scores the game
            deck = await finger.place(selector=".card [data-line]")
            await finger.tap_at(deck)
            await finger.settle()
            await finger.tap_at(deck)
            await finger.read()
        await finger.say("dice mine")
        await finger.tap("Actions…")
        option = await finger.place("Roll a complication")
        await finger.tap_at(option)
        await finger.settle()
        await finger.tap_at(option)
        await finger.sees("Who does the complication bring?")
        assert [line.split()[0] for line in shared.log[4:]] == ["flip", "flip", "dice"]


@in_each_engine
async def test_towns_are_tapped_onto_empty_hexes_and_a_truck_is_driven(library, phone):
    setup = ("use refugees", "camp at 0303")
    async with sharing(library, *setup) as shared, finger_on(shared.play, *phone) as finger:
        await finger.tap("Set-up…", "Towns", "[HEX 0404]", "[HEX 0505]", "[HEX 1420]", "[HEX 0505]")
        await finger.tap("That is all", "[STACK 0303]", "Truck 2…", "[HEX 0909]")
        assert shared.log[2:] == ["towns 0404 1420", "at 2 0909"]


@in_each_engine
async def test_an_entry_is_mended_from_the_log_and_back_closes_each_menu(library, phone):
    async with sharing(library, *LOADED) as shared, finger_on(shared.play, *phone) as finger:
        await finger.tap("Log", "2. town a")
        for title in ("tap an entry", "Next turn"):
            await finger.until("() => history.state")
            await finger.page.evaluate("() => history.back()")
            await finger.sees(title, "#pad")
        await finger.tap("Log", "2. town a", "Put it right…")
        line = await finger.page.evaluate("() => document.getElementById('line').value")
        await finger.say(line.replace("6", "5"))
        await finger.tap("Yes")
        assert (line, shared.log[1]) == ("amend 2 town a 6", "town a 5")


@in_each_engine
async def test_what_is_sent_to_a_stopped_laptop_outlasts_a_reload_and_has_an_outcome(
    library, phone
):
    setup = ("use civpop", "deploy 3 locals")
    async with sharing(library, *setup) as shared, finger_on(shared.play, *phone) as finger:
        path = shared.controller.session.save.journal.path
        await shared.server.stop()
        shared.controller.close()
        await finger.sees("Out of touch", "#status")
        await finger.say("dead 9 locals")
        await finger.tap("Flip the next card")
        await finger.sees("2 waiting", "#status")
        await finger.page.evaluate("() => { window.fetch = () => new Promise(() => {}); }")
        async with sharing(library, save=library.open(path), port=shared.port) as again:
            await finger.page.reload()
            await (await finger.begin()).sees("1 not played", "#status")
            await finger.tap("1 not played")
            assert "has 3 Locals standing, not 9" in await finger.text("#outbox")
            await finger.tap("Dismiss")
            assert (await finger.text("#status"), again.log[-1][:4]) == ("Phone 1", "flip")
            again.server.revoke()
            await finger.sees("Address closed", "#status")


async def test_a_page_that_is_cut_off_catches_up_with_what_it_sent(library):
    async with sharing(library, *LOADED) as shared, finger_on(shared.play) as finger:
        await shared.server.stop()
        await finger.sees("Out of touch", "#status")
        await finger.say("unload 1")
        shared.controller.submit("note meanwhile")
        server = Server(shared.controller)
        await server.start("127.0.0.1", shared.port)
        try:
            await finger.sees("unloads 20", "#result")
            assert shared.log[len(LOADED) :] == ["note meanwhile", "unload 1"]
        finally:
            await server.stop()


async def test_talk_is_offered_choices_and_a_rule_need_not_be_overruled(library):
    async with sharing(library, *LOADED) as shared, finger_on(shared.play) as finger:
        await finger.say("crew 1 2 1")
        await finger.tap("Back")
        await finger.say("Truck one unlaods.")
        await finger.tap("Truck 1 unloads")
        line = await finger.page.input_value("#line")
        assert (shared.log[len(LOADED) :], line) == (["unload 1"], "")


async def test_the_board_does_not_answer_for_the_pad_and_a_question_is_shown_whole(library):
    setup = ("use evacuation", "set turn 6")
    async with sharing(library, *setup) as shared, finger_on(shared.play) as finger:
        await finger.tap("Actions…", "Escort stands…", "I rolled a 3")
        assert ("Answer below first" in await finger.text("#notice"), shared.log[2:]) == (True, [])
        await finger.tap("Back", "Back", "Next turn")
        assert await finger.page.evaluate("result.scrollHeight <= result.clientHeight")


async def test_two_players_who_reach_for_next_turn_end_one(library):
    async with sharing(library, *LOADED) as shared, finger_on(shared.play) as finger:
        key = await finger.place("Next turn")
        shared.controller.submit("next")
        await finger.sees("Turn 2", "#top")
        await finger.tap_at(key)
        await finger.sees("Someone else had just ended the turn", "#result")
        await finger.tap("Next turn", "Yes")
        assert shared.log[len(LOADED) :] == ["next", "next"]


async def test_a_map_zooms_follows_the_piece_in_hand_and_uses_the_width(library):
    setup = ("use refugees", "camp at 0101", "at 3 1421")
    async with sharing(library, *setup) as shared, finger_on(shared.play) as finger:
        page, far = finger.page, finger.page.locator('#map [data-thing="TRUCK 3"]')
        await finger.tap("Lists", "[TRUCK 3]")
        view, hex = await page.locator("#map").bounding_box(), await far.bounding_box()
        assert view["y"] < hex["y"] < view["y"] + view["height"] and hex["height"] >= 44
        await finger.tap(*["Zoom out"] * 6)
        assert (await page.locator("#map > svg").bounding_box())["height"] <= view["height"] + 1
        await page.reload()
        await page.set_viewport_size({"width": 1000, "height": 390})
        await finger.until("() => document.querySelector('#map > svg')?.clientWidth > 620")


# Any target, brought into view as a player would. A map's many places count as one list.
ANY_TARGET = """([selector, region, which]) => {
  const isOnTop = (each) => {
    each.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = each.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2)?.closest(selector) === each;
  };
  const regions = [...document.querySelectorAll("#pad, #pad, #map, #lists, #views, .sheet")];
  const start = Math.floor(region * 2 * regions.length);
  for (const within of [...regions.slice(start), document.getElementById("pad"), ...regions]) {
    const every = [...within.querySelectorAll(selector)]
      .filter((each) => !each.matches("[data-repeats][data-local]"));
    const first = Math.floor(which * every.length);
    const found = [...every.slice(first), ...every].slice(0, 9).find(isOnTop);
    if (!found) continue;
    const { x, y, width, height } = found.getBoundingClientRect();
    const [label, size] = [found.textContent.trim(), Math.min(width, height)];
    return { ...found.dataset, label, size, place: [x + width / 2, y + height / 2] };
  }
}"""
SCREEN = """() => {
  const notice = document.getElementById("notice").textContent;
  document.getElementById("notice").textContent = "";
  return [notice, document.body.innerText, document.getElementById("line").value];
}"""
OPEN_MENU = """() => [...document.querySelectorAll("#pad [data-held]")].flatMap((header) =>
  [...header.dataset.held.split("|"), header.querySelector("h2").textContent])"""
WAY_OUT = "[data-open=back], [data-line=cancel], [data-line=skip], [data-open=actions]"


@pytest.mark.parametrize(("ruleset", "size"), zip(BLURBS, [*SIZES, SIZES[0]], strict=True))
async def test_any_tap_does_something_and_what_it_says_and_leaves_a_way_out(library, ruleset, size):
    random, setup = Random(ruleset), (f"use {ruleset}", *demo_lines(ruleset), "dice mine")
    async with sharing(library, *setup) as shared, finger_on(shared.play, size) as finger:
        for _ in range(scaled(120)):
            where = [TARGETS, random.random(), random.random()]
            target = await finger.page.evaluate(ANY_TARGET, where)
            _, *before = await finger.page.evaluate(SCREEN)
            open_menu = await finger.page.evaluate(OPEN_MENU)
            session, (page,) = shared.controller.session, shared.server.room.pages.values()
            entries, was_asked = len(session.log), shared.controller.asked_of(page.device)
            led = labels_of_the_lead(shared.controller.snapshot(page.device))
            await finger.tap_at(target["place"])
            await finger.read()
            notice, *after = await finger.page.evaluate(SCREEN)
            assert target["size"] >= 43.9, target
            assert "no longer there" not in notice and "had changed" not in notice, target
            was_open = {target.get("thing"), target["label"].lstrip("+ ")} & {*open_menu}
            assert notice or after != before or was_open or {*target} & {"line", "draft"}, target
            assert await finger.page.locator(WAY_OUT).count(), target
            assert "civtui failed" not in after[0], target
            if session.log[entries:] and "line" in target and not was_asked:
                plays_its_label(target, session.log[-1], led)


def labels_of_the_lead(snapshot):
    lead = snapshot.lead
    asked = (menu.options for menu in (lead.follow_up, snapshot.replies) if menu)
    options = (lead.due, *lead.usual, *chain(*asked))
    return {each.line: each.label.casefold() for each in options if each}


def plays_its_label(target, entry, led):
    """A verb's key says it all. One for its last argument says that. The lead has its own words."""
    command = entry.commands[0]
    said = LANGUAGE.verb(command).said(command.args).casefold()
    assert target["line"].startswith(command.line) or target["line"] in ("redo", "again"), target
    if "thing" not in target and target["line"] not in ("next", "end", "redo", "again"):
        label = target["label"].casefold()
        slots = LANGUAGE.verb(command).slots
        endings = ("that is all", *(slot.arg.left_out for slot in slots if slot.arg))
        is_meant = label in (*endings, led.get(target["line"])) or command.ruling
        assert label.partition(",")[0] in said or is_meant, target


async def test_picking_goes_on_after_a_name_is_typed(library):
    async with sharing(library, "use innocents") as shared, finger_on(shared.play) as finger:
        await finger.tap("Set-up…", "Alpha's forces…", "Type it…")
        await finger.page.keyboard.type("Old Guard")
        await finger.tap("Play", "100")
        assert shared.log[-1] == 'enlist "Old Guard" 100'
