"""The yardstick for phones: aiohttp passing a tap on one page to all the others."""

import asyncio

from aiohttp import web

PAGE = """<!doctype html><button id=go>tap</button><p id=result></p><script>
const socket = new WebSocket(`ws://${location.host}/live`);
go.onclick = () => socket.send(String(Math.random()));
socket.onmessage = (event) => { result.innerHTML = event.data; };
</script>"""
sockets = []


async def page(_):
    return web.Response(text=PAGE, content_type="text/html")


async def live(request):
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    sockets.append(socket)
    async for message in socket:
        for each in sockets:
            await each.send_str(message.data)
    return socket


async def serve():
    app = web.Application()
    app.add_routes([web.get("/", page), web.get("/live", live)])
    runner = web.AppRunner(app)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}/", flush=True)
    await asyncio.Event().wait()


asyncio.run(serve())
