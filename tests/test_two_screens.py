"""The laptop's screen, while a phone plays too."""

from tests.player import begun
from tests.screen import showing

LOADED = ("use refugees", "town-count 4", "town a 6", "town b 6", "load 1 a", "load 2 b")


def played(screen, since=LOADED):
    return [entry.text for entry in screen.session.log[len(since) :]]


async def phone_plays(screen, *lines):
    for line in lines:
        screen.app.controller.submit(line, device="Ann")
    await screen.settle()


async def test_a_typed_answer_never_lands_on_another_question(library):
    async with showing(library, begun(library, "Game", *LOADED).session.save) as screen:
        await screen.enter("end")
        await screen.press("n")
        await phone_plays(screen, "unload 1")
        await screen.press("enter")
        assert played(screen) == ["unload 1"] and "truck 2" in screen.text


async def test_a_turn_that_a_phone_ends_while_next_is_typed_ends_once(library):
    async with showing(library, begun(library, "Game", *LOADED).session.save) as screen:
        await screen.press(*"next")
        await phone_plays(screen, "next")
        await screen.press("enter")
        assert played(screen) == ["next"]
        await screen.enter("next", "y")  # having seen it
        assert played(screen) == ["next", "next"]


async def test_an_open_menu_never_acts_on_a_thing_that_took_its_number(library):
    scene = ("use dispatch", "fire 5 at f6")
    async with showing(library, begun(library, "Game", *scene).session.save, (120, 36)) as screen:
        await screen.click("#1")
        await phone_plays(screen, "undo", "fire 2 at c3")
        await screen.click("Fire 1 is out")
        assert played(screen, scene[:1]) == ["fire 2 at c3"]


async def test_phones_follow_a_campaign_but_are_shut_out_of_other_games(library):
    async with showing(library, begun(library, "Game", "use civpop").session.save) as screen:
        await screen.enter("share")
        await screen.until("To play")
        links = screen.app.phones.server.links()
        await screen.enter("back", "end", "next-game")
        assert (screen.app.phones.server.links(), screen.session.save.header.part) == (links, 2)
        await screen.enter("games", "new refugees")
        await screen.until("Sharing has stopped")
        assert not screen.app.phones.server
