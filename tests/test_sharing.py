"""The server, on loopback: what it confirms is kept, and each of its guards holds."""

import asyncio
import gzip
import json
import re
import subprocess
import sys
from contextlib import closing, suppress
from random import Random
from types import SimpleNamespace

import aiohttp
import pytest

from civtui.cli.serving import event_loop
from civtui.rules import BLURBS
from civtui.sharing import addresses
from civtui.sharing.page import WATCHER
from civtui.sharing.server import NO_GAME, OFFLINE
from civtui.storage.library import Library
from tests.command import civtui
from tests.player import begun
from tests.random_play import random_line
from tests.screen import showing
from tests.sharing import join, sharing
from tests.terminal import CIVTUI
from tests.volume import scaled
from tools.examples import demo_lines
from tools.long_games import blaze, long_game

LOADED = ("use refugees", "town a 6", "load 1 a")


async def status(shared, address, method="GET", **options):
    async with shared.client.request(method, address, **options) as response:
        return response.status, await response.text()


async def hung_up(phone):
    with suppress(ConnectionError, aiohttp.ClientPayloadError):
        while True:
            await phone.hear()
    return True


async def test_a_step_is_on_every_page_and_in_the_save(library):
    async with sharing(library, *LOADED) as shared:
        phone, television = await shared.phone(name="Ann"), await shared.phone(address=shared.watch)
        assert await phone.say("truck one takes spillover and I rolled a four") == "ok"
        await television.until("16 dead")
        saved = library.look(shared.controller.session.save.journal.path)[0].history.log[-1]
        assert (saved.text, saved.by, shared.server.room.company) == (
            "spill 1 4",
            "Ann",
            "Ann, 1 watching",
        )


async def test_a_step_that_cannot_be_saved_is_not_shown(library, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    async with sharing(library, *LOADED) as shared:
        phone = await shared.phone()
        monkeypatch.setattr("civtui.storage.journal.Journal.append", full)
        assert await phone.say("next") == "refused"
        assert "NOT SAVED" in phone.parts["result"] and "Turn 1" in phone.parts["top"]


async def test_a_repeated_send_plays_once_even_after_a_restart(library):
    async with sharing(library, *LOADED) as shared:
        first, again = await shared.phone("d"), await shared.phone("d")
        assert [await each.say("note x", id="same") for each in (first, first, again)] == ["ok"] * 3
        path = shared.controller.session.save.journal.path
    async with sharing(library, save=library.open(path)) as shared:
        assert await (await shared.phone("d")).say("note x", id="same") == "ok"
        assert shared.log == [*LOADED, "note x"]


async def test_a_tap_on_a_menu_that_has_changed_plays_nothing(library):
    async with sharing(library, *LOADED) as shared:
        phone = await shared.phone()
        await phone.send(thing="TRUCK 1", tapped=True)
        old = phone.seen
        assert "near 1" in phone.parts["pad"]
        await phone.send(thing="TRUCK 2", tapped=True)
        phone.seen = old
        for index in range(12):
            await phone.send(option=str(index), tapped=True, seen=old)
        await phone.send(thing="TRUCK 7", tapped=True)
        assert (shared.log, "Truck 2 loads" in phone.parts["pad"]) == (list(LOADED), True)


async def test_a_menu_opened_before_an_undo_plays_nothing(library):
    async with sharing(library, *LOADED) as shared:
        phone = await shared.phone()
        await phone.send(thing="TRUCK 1", tapped=True)
        shared.controller.submit("undo")
        await phone.until("Undone")
        assert await phone.tap("target 1") == "refused"


async def test_a_phones_menus_hold_nothing_that_it_cannot_do(library):
    async with sharing(library, *LOADED) as shared:
        phone = await shared.phone()
        await phone.say("help")
        await phone.send(open="actions")
        await phone.pick("The game as a whole")
        told = phone.parts["pad"] + phone.parts["page"]
        assert "Take out entry" in told and "Tap a truck" in told
        assert not re.search("(?i)export|quit|rename|scenario|share|ctrl", told)


async def test_names_and_half_entered_dice_outlast_a_rename_and_a_restart(library):
    async with sharing(library, "use innocents", "dice mine") as shared:
        phone = await shared.phone("d", "Ann")
        await phone.say("panic 3")
        await phone.say("15", id="first")
        await phone.send(name="Annie")
        path, seen = shared.controller.session.save.journal.path, phone.seen
    async with sharing(library, save=library.open(path)) as shared:
        other, phone = await shared.phone("e", "annie"), await shared.phone("d")
        for id, die in {"first": "15", "second": "4", "third": "9"}.items():
            await phone.send(id, line=die, tapped=True, seen=seen)
        assert (other.name, shared.log[-1]) == ("Phone 1", "panic 3 15 4 9")
        assert shared.controller.session.log[-1].by == "Annie"


async def test_a_phone_begins_its_campaigns_next_game_and_the_others_follow(library):
    async with sharing(library, "use civpop", "end") as shared:
        phone, other = await shared.phone(name="Ann"), await shared.phone()
        old = other.seen
        assert await phone.pick("Begin the next game") == "ok"
        await other.until("Game 2", "top")
        assert (await other.say("flip", seen=old), await phone.say("flip")) == ("refused", "ok")
        assert [entry.by for entry in shared.controller.session.log] == ["Ann"]


async def test_the_log_goes_back_to_its_start(library):
    async with sharing(library, save=library.keep(long_game("G", ["civpop"], 120).save)) as shared:
        phone = await shared.phone()
        await phone.say("log")
        for label in ("Earlier", "Earlier", "1. "):
            await phone.pick(label)
        assert 'data-draft="amend 1 deploy 9 locals"' in phone.parts["pad"].replace("civpop ", "")


async def test_the_camp_in_the_set_up_is_moved_and_not_added_to(library):
    async with sharing(library, "use refugees", "camp at 0303") as shared:
        phone = await shared.phone()
        for label in ("Set-up", "Camp: 0303"):
            await phone.pick(label)
        await phone.send(thing="HEX 0909", tapped=True)
        view = shared.controller.session.view["refugees"]
        assert (view["camps"], view["trucks"]["1"]["hex"]) == (["0909"], "0909")


@pytest.mark.parametrize("ruleset", BLURBS)
async def test_a_television_is_never_told_to_type(library, ruleset):
    async with sharing(library, f"use {ruleset}", *demo_lines(ruleset)) as shared:
        random, controller = Random(1), shared.controller
        page, told = shared.server.room.join("tv", WATCHER), ""
        for _ in range(scaled(300)):
            told += "".join(page.news()["parts"].values())
            controller.submit(random_line(random, controller.session))
        assert re.findall(r"(?i).{0,40}\b(?:type|click|tap)\b.{0,20}", told) == []


async def test_two_phones_never_share_a_name(library):
    async with sharing(library, *LOADED) as shared:
        phones = [await shared.phone(device, name) for device, name in ("aA", "ba", "aA")]
        assert [phone.name for phone in phones] == ["A", "Phone 1", "A"]


@pytest.mark.parametrize("path", ["", "/", "/live", "/style.css", "/play.js", "/../saves"])
@pytest.mark.parametrize("secret", ["", "/" + "a" * 20, "/%ff", "/é"])
async def test_without_the_secret_nothing_is_served(library, secret, path):
    async with sharing(library, *LOADED) as shared:
        origin = shared.play.rsplit("/", 2)[0]
        assert await status(shared, f"{origin}{secret}{path}") == (404, NO_GAME)


async def test_the_page_to_watch_has_no_controls_and_cannot_play(library):
    async with sharing(library, *LOADED) as shared:
        television = await shared.phone(address=shared.watch)
        page = (await status(shared, shared.watch))[1] + "".join(television.parts.values())
        assert "Truck 1" in page and not re.search("<button|<input|data-thing", page)
        assert shared.play.split("/")[3] not in page
        assert (await television.post({"id": "1", "line": "next"}), shared.log) == (400, [*LOADED])


async def test_the_address_survives_a_restart_until_it_is_revoked(library):
    async with sharing(library, *LOADED) as shared:
        secret, path = shared.play.split("/")[3], shared.controller.session.save.journal.path
    assert secret not in path.read_text("utf-8")
    async with sharing(library, save=library.open(path)) as shared:
        phone = await shared.phone()
        assert shared.play.split("/")[3] == secret
        shared.server.revoke()
        assert await hung_up(phone)
        assert [(await status(shared, each))[0] for each in (shared.play, shared.watch)] == [
            404
        ] * 2
        assert (await status(shared, shared.server.links()[0][0]))[0] == 200


async def test_another_sites_host_or_origin_is_turned_away(library):
    async with sharing(library, *LOADED) as shared:
        assert (await status(shared, shared.play, headers={"Host": "other.example"}))[0] == 403
        for origin in ("http://other.example", "null", "http://127.0.0.1:1"):
            how = {"method": "POST", "headers": {"Origin": origin}, "data": "[]"}
            assert (await status(shared, f"{shared.play}live", **how))[0] == 403


async def test_the_page_may_load_only_its_own_and_is_small(library):
    async with sharing(library, save=library.keep(blaze("Blaze", 60).save)) as shared:
        async with shared.client.get(shared.play) as response:
            policy = response.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
        names = ("", "style.css", "play.js", "link.js", "map.js", "outbox.js", "taps.js")
        files = [(await status(shared, shared.play + name))[1] for name in names]
        files += (await shared.phone()).parts.values()
        assert len(gzip.compress("".join(files).encode())) < 100_000
        assert not re.search("https?://", "".join(files))


async def test_players_text_stays_text(library):
    name = '<img/src=x>"'
    async with sharing(
        library, "use dispatch", f"civilian {name} =3", f"room {name} a1:c3"
    ) as shared:
        phone = await shared.phone(name="<img/src=y>")
        for line in (f"note {name}", f"rescue {name} x", "sheet", "log"):
            await phone.say(line)
            assert "<img" not in "".join(phone.parts.values())
        assert "&lt;img/src=x&gt;" in phone.parts["lists"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[{}]",
        '{"id": "1"}',
        "[" * 9000,
        "x" * 20_000,
        '[{"id": 1, "seen": {}}]',
        '[{"id": "1", "seen": {}, "game": {}}]',
    ],
    ids=lambda text: text[:12],
)
async def test_a_message_that_is_too_long_or_no_command_is_turned_away(library, text):
    async with sharing(library, *LOADED) as shared:
        bad, good = await shared.phone(), await shared.phone()
        assert await bad.post(body=text) in (400, 413) and await good.say("next") == "ok"


async def test_only_a_send_may_have_a_body(library):
    async with sharing(library, *LOADED) as shared:
        assert (await status(shared, shared.play, data=b"x" * 5000))[0] == 400
        assert (await status(shared, shared.play, "POST"))[0] == 404


async def test_a_page_that_sends_too_fast_is_held_back(library):
    async with sharing(library, *LOADED, rate=0.001, burst=3) as shared:
        hasty, other = await shared.phone(), await shared.phone()
        sends = [{"id": str(id), "line": "note x"} for id in range(9)]
        posting = asyncio.create_task(hasty.post(*sends))
        while len(hasty.outcomes) < 3:
            await hasty.hear()
        assert await other.say("next") == "ok" and shared.log.count("note x") == 3
        posting.cancel()


async def test_only_so_many_pages_may_join_and_watchers_never_keep_players_out(library):
    async with sharing(library, *LOADED, pages=2) as shared:
        pages = [await shared.phone(address=each) for each in (shared.watch, shared.play) * 2]
        for address in (shared.watch, shared.play):
            with pytest.raises(aiohttp.ClientResponseError, match="503"):
                await shared.phone(address=address)
        assert await pages[-1].say("next") == "ok"


@pytest.mark.parametrize("limits", [{"connections": 4}, {"loitering": 0.5}], ids=str)
async def test_idle_connections_make_way_for_the_players(library, limits):
    async with sharing(library, *LOADED, **limits) as shared:
        phone, port = await shared.phone(), shared.port
        idlers = [await asyncio.open_connection("127.0.0.1", port) for _ in range(8)]
        with suppress(ConnectionError):
            assert await asyncio.wait_for(idlers[0][0].read(), 20) == b""
        assert await phone.say("next") == "ok"
        for _, writer in idlers:
            writer.close()


async def test_a_page_that_stops_reading_holds_up_nobody(library):
    async with sharing(library, save=library.keep(blaze("Blaze", 200).save), rate=1e6) as shared:
        asleep, awake = await shared.phone(), await shared.phone()
        asleep.stream.connection.transport.pause_reading()
        for step in range(80):  # far more than the sockets hold
            assert await awake.say(f"set fire 1 rep {step % 2 + 2}") == "ok"
        assert next(iter(shared.server.room.pages.values())).changed.is_set()
        asleep.stream.close()


def serve(folder, port=0):
    command = [
        *CIVTUI,
        "serve",
        "Game",
        "--saves",
        folder,
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
    ]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    with server.stdout:
        return server, [server.stdout.readline().split()[-1] for _ in range(2)]


async def test_eight_at_once_lose_and_double_nothing_through_drops_and_a_kill(library):
    begun(library, "Game", *LOADED).session.close()
    server, (play, watch) = serve(library.folder)
    confirmed, steps = [], scaled(250)

    async def player(client, number):
        phone = None
        for step in range(steps):
            note = f"{number}-{step}"
            while note not in confirmed[-200:]:
                try:
                    phone = phone or await join(client, play, f"d{number}")
                    if step % 50 == number:  # it drops before hearing back, and sends again
                        await phone.post({"id": note, "line": f"note {note}"})
                        phone.stream.close()
                        phone = await join(client, play, f"d{number}")
                    assert await phone.say(f"note {note}", id=note) == "ok"
                    confirmed.append(note)
                except (aiohttp.ClientError, ConnectionError):
                    phone = None
                    await asyncio.sleep(0.05)

    try:
        async with aiohttp.ClientSession() as client, asyncio.timeout(300):
            players = asyncio.gather(*(player(client, number) for number in range(8)))
            while len(confirmed) < 3.6 * steps and not players.done():
                await asyncio.sleep(0.01)
            server.kill()
            server.wait()
            server, links = await asyncio.to_thread(
                serve, library.folder, play.split("/")[2].split(":")[1]
            )
            assert links == [play, watch]
            await players
    finally:
        server.kill()
        server.wait()
    log = Library(library.folder).look(library.need("Game").path)[0].history.log[len(LOADED) :]
    assert len(confirmed) == 8 * steps
    assert sorted(entry.text for entry in log) == sorted(f"note {each}" for each in confirmed)


async def test_the_screen_listens_only_while_it_is_asked_to(library):
    async with (
        showing(library, begun(library, "Game", *LOADED).session.save) as screen,
        aiohttp.ClientSession() as client,
    ):
        assert not screen.app.phones.server
        await screen.enter("share")
        await screen.until("To play")
        address = re.search(r"To play: +(\S+)", screen.text)[1]
        phone = await join(client, address, "d", "Ann")
        await screen.until("Shared: Ann")
        await screen.press("escape")
        await phone.say("spill 1 4")
        await screen.until("16 dead")
        await screen.enter("share off")
        await screen.until("no longer shared")
        with pytest.raises(aiohttp.ClientConnectionError):
            await client.get(address)


async def test_opening_another_game_ends_the_sharing(library):
    async with (
        showing(library, begun(library, "Game", *LOADED).session.save) as screen,
        aiohttp.ClientSession() as client,
    ):
        await screen.enter("share")
        await screen.until("To play")
        phone = await join(client, screen.app.phones.server.links()[0][0], "d")
        await screen.enter("games", "new Secret civpop")
        assert await hung_up(phone) and "Secret" not in json.dumps(phone.parts)


def adapters(monkeypatch, *found, down=()):
    """Each is its hardware's name, its connection's and its address."""
    listed = [
        SimpleNamespace(nice_name=hardware, ips=[SimpleNamespace(ip=ip, nice_name=name)])
        for hardware, name, ip in found
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: listed)
    stats = {name: SimpleNamespace(isup=name not in down) for _, name, _ in found}
    monkeypatch.setattr("psutil.net_if_stats", lambda: stats)
    return addresses.reach("0.0.0.0")


def posix(**found):
    return [(name, name, ip) for name, ip in found.items()]


@pytest.mark.parametrize(
    ("found", "ranked"),
    [
        (
            posix(
                lo="127.0.0.1",
                docker0="172.17.0.1",
                eth0="10.0.0.4",
                wlan0="192.168.1.9",
                eth1="169.254.3.3",
            ),
            ["192.168.1.9", "10.0.0.4", "172.17.0.1", "169.254.3.3"],
        ),
        (posix(bridge100="192.168.64.1", en1="10.0.1.7"), ["10.0.1.7", "192.168.64.1"]),
        (
            [
                ("PANGP Adapter #2", "Ethernet 3", "192.168.7.2"),
                ("Realtek PCIe GbE Family Controller", "Ethernet", "192.168.0.4"),
                ("Intel(R) Centrino(R) Advanced-N 6205", "Wi-Fi", "10.1.1.5"),
            ],
            ["10.1.1.5", "192.168.7.2"],
        ),
    ],
    ids=["Linux", "macOS", "Windows"],
)
def test_the_likeliest_address_comes_first(monkeypatch, found, ranked):
    assert adapters(monkeypatch, *found, down=["Ethernet"]) == (ranked, False)


async def test_it_says_when_the_laptop_is_offline_or_its_address_has_changed(library, monkeypatch):
    offline = adapters(monkeypatch, *posix(lo="127.0.0.1", docker0="172.17.0.1"))
    reaches = [addresses.Reach(["127.0.0.1"]), addresses.Reach(["127.0.0.2"]), offline]
    monkeypatch.setattr(addresses, "reach", lambda _: reaches[0])
    monkeypatch.setattr("civtui.sharing.server.LOOKS_ROUND", 0.01)
    async with showing(library, begun(library, "Game", *LOADED).session.save) as screen:
        await screen.enter("share")
        await screen.until("To play")
        await screen.press("escape")
        for news in ("and is now 127.0.0.2", OFFLINE[:30]):
            del reaches[0]
            await screen.until(news)


async def test_a_port_that_is_not_last_times_is_told(library):
    async with sharing(library, *LOADED) as shared:
        first, path = shared.server.news(), shared.controller.session.save.journal.path
    async with sharing(library, save=library.open(path)) as shared:
        assert (first, "needs the new code" in shared.server.news()[0]) == ([], True)


def test_the_server_runs_on_a_loop_that_outlasts_a_failed_accept():
    with closing(event_loop()) as loop:
        assert isinstance(loop, asyncio.SelectorEventLoop)


def test_serve_names_what_stops_it(library):
    begun(library, "Game", *LOADED).session.close()
    server, (play, _) = serve(library.folder)
    try:
        assert "open" in civtui("serve", "Game", status=1).err
        civtui("new", "Other")
        assert (
            "in use"
            in civtui("serve", "Other", "--port", play.split("/")[2].split(":")[1], status=1).err
        )
    finally:
        server.kill()
        server.wait()


def test_nothing_of_the_server_or_table_talk_is_imported_at_launch():
    code = "import sys, civtui.ui.app, civtui.cli.commands; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"aiohttp", "segno", "ifaddr", "psutil", "jinja2"} & set(loaded)


@pytest.mark.parametrize("text", ["[" * 100_000, "[]", '{"play": 1, "watch": 2}', "\x00"], ids=len)
def test_a_file_of_keys_that_is_nonsense_gives_fresh_keys(tmp_path, text):
    (tmp_path / "keys.json").write_text(text)
    assert len(addresses.read_keys(tmp_path / "keys.json").play) == addresses.SECRET_LENGTH


@pytest.mark.parametrize(
    ("setup", "last"),
    [(("use civpop", "discard 53"), "flip"), (("use innocents", "kill 11"), "kill 1")],
)
async def test_a_game_that_is_played_out_has_a_key_to_end_it(library, setup, last):
    async with sharing(library, *setup) as shared:
        phone = await shared.phone()
        assert "Score the game" not in phone.parts["pad"]
        await phone.say(last)
        await phone.pick("Score the game")
        assert shared.controller.session.game.over
