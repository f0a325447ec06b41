"""The server, on loopback: what it confirms is kept, and each of its guards holds."""

import asyncio
import gzip
import json
import re
import subprocess
import sys
from contextlib import suppress
from types import SimpleNamespace

import aiohttp
import pytest

from civtui.sharing import addresses
from civtui.storage.library import Library
from tests.command import civtui
from tests.player import begun
from tests.screen import showing
from tests.sharing import join, sharing
from tests.terminal import CIVTUI
from tests.volume import scaled
from tools.long_games import blaze

LOADED = ("use refugees", "town a 6", "load 1 a")


async def status(shared, address, method="GET", **options):
    async with shared.client.request(method, address, **options) as response:
        return response.status, await response.text()


async def hung_up(phone):
    async with asyncio.timeout(20):
        while (await phone.socket.receive()).type is aiohttp.WSMsgType.TEXT:
            pass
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
        assert "spill 1" in phone.parts["menu"]
        await phone.send(thing="TRUCK 2", tapped=True)
        phone.seen = old
        for index in range(12):
            await phone.send(option=str(index), tapped=True, seen=old)
        await phone.send(thing="TRUCK 7", tapped=True)
        assert (shared.log, phone.parts["menu"]) == (list(LOADED), "")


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
        await phone.send(open="actions")
        await phone.send(option=re.findall(r'data-option="(\d+)"', phone.parts["menu"])[-1])
        assert "strike" in phone.parts["menu"]
        assert not re.search("export|quit|rename|scenario|share", phone.parts["menu"])


async def test_two_phones_never_share_a_name(library):
    async with sharing(library, *LOADED) as shared:
        phones = [await shared.phone(device, name) for device, name in ("aA", "ba", "aA")]
        assert [phone.name for phone in phones] == ["A", "Phone 1", "A"]


@pytest.mark.parametrize("path", ["", "/", "/live", "/style.css", "/live.js", "/../saves"])
@pytest.mark.parametrize("secret", ["", "/" + "a" * 20, "/%ff", "/é"])
async def test_without_the_secret_nothing_is_served(library, secret, path):
    async with sharing(library, *LOADED) as shared:
        origin = shared.play.rsplit("/", 2)[0]
        assert await status(shared, f"{origin}{secret}{path}") == (404, "404: Not Found")


async def test_the_page_to_watch_has_no_controls_and_cannot_play(library):
    async with sharing(library, *LOADED) as shared:
        page = (await status(shared, shared.watch))[1]
        assert "Truck 1" in page and not re.search("<button|<input|data-thing", page)
        assert shared.play.split("/")[3] not in page
        phone = await shared.phone(address=shared.watch)
        await phone.socket.send_json({"id": "1", "seen": phone.seen, "line": "next"})
        assert await hung_up(phone) and shared.log == list(LOADED)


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
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await shared.client.ws_connect(f"{shared.play}live", origin=origin)


async def test_the_page_may_load_only_its_own_and_is_small(library):
    async with sharing(library, save=library.keep(blaze("Blaze", 60).save)) as shared:
        async with shared.client.get(shared.play) as response:
            policy = response.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
        files = [(await status(shared, shared.play + f))[1] for f in ("", "style.css", "live.js")]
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
        assert "&lt;img/src=x&gt;" in phone.parts["board"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "{}",
        "[" * 9000,
        "x" * 20_000,
        '{"id": 1, "seen": {}}',
        '{"id": "1", "seen": {}, "game": {}}',
    ],
    ids=lambda text: text[:12],
)
async def test_a_message_that_is_too_long_or_no_command_ends_only_its_own_page(library, text):
    async with sharing(library, *LOADED) as shared:
        bad, good = await shared.phone(), await shared.phone()
        await bad.socket.send_str(text)
        assert await hung_up(bad) and await good.say("next") == "ok"


async def test_a_request_may_have_no_body(library):
    async with sharing(library, *LOADED) as shared:
        assert (await status(shared, shared.play, data=b"x" * 5000))[0] == 400
        assert (await status(shared, shared.play, "POST"))[0] == 404


async def test_a_page_that_sends_too_fast_is_held_back(library):
    async with sharing(library, *LOADED, rate=0.001, burst=3) as shared:
        hasty, other = await shared.phone(), await shared.phone()
        for id in range(9):
            await hasty.socket.send_json({"id": str(id), "seen": hasty.seen, "line": "note x"})
        while len(hasty.confirmed) < 3:
            await hasty.hear()
        assert await other.say("next") == "ok" and shared.log.count("note x") == 3


async def test_only_so_many_pages_may_join(library):
    async with sharing(library, *LOADED, pages=2) as shared:
        phones = [await shared.phone(), await shared.phone()]
        with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
            await shared.phone()
        assert await phones[0].say("next") == "ok"


@pytest.mark.parametrize("limits", [{"connections": 4}, {"loitering": 0.5}], ids=str)
async def test_idle_connections_make_way_for_the_players(library, limits):
    async with sharing(library, *LOADED, **limits) as shared:
        phone, port = await shared.phone(), int(shared.play.split("/")[2].split(":")[1])
        idlers = [await asyncio.open_connection("127.0.0.1", port) for _ in range(8)]
        with suppress(ConnectionError):
            assert await asyncio.wait_for(idlers[0][0].read(), 20) == b""
        assert await phone.say("next") == "ok"
        for _, writer in idlers:
            writer.close()


async def test_a_page_that_stops_reading_holds_up_nobody(library):
    async with sharing(library, save=library.keep(blaze("Blaze", 200).save), rate=1e6) as shared:
        asleep, awake = await shared.phone(), await shared.phone()
        asleep.socket._conn.transport.pause_reading()
        for step in range(80):  # far more than the sockets hold
            assert await awake.say(f"set fire 1 rep {step % 2 + 2}") == "ok"
        assert shared.server.room.pages[0].changed.is_set()
        asleep.socket._conn.transport.abort()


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
                        await phone.socket.send_json(
                            {"id": note, "seen": phone.seen, "line": f"note {note}"}
                        )
                        await phone.socket.close()
                        phone = await join(client, play, f"d{number}")
                    assert await phone.say(f"note {note}", id=note) == "ok"
                    confirmed.append(note)
                except (aiohttp.ClientError, TypeError, ConnectionError):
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


def test_the_likeliest_address_comes_first(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.4",
        "wlan0": "192.168.1.9",
        "eth1": "169.254.3.3",
    }
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    assert addresses.addresses("0.0.0.0") == [
        "192.168.1.9",
        "10.0.0.4",
        "172.17.0.1",
        "169.254.3.3",
    ]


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
    assert not {"aiohttp", "segno", "ifaddr", "jinja2", "Stemmer"} & set(loaded)


@pytest.mark.parametrize("text", ["[" * 100_000, "[]", '{"play": 1, "watch": 2}', "\x00"], ids=len)
def test_a_file_of_keys_that_is_nonsense_gives_fresh_keys(tmp_path, text):
    (tmp_path / "keys.json").write_text(text)
    assert len(addresses.read_keys(tmp_path / "keys.json").play) == addresses.SECRET_LENGTH
