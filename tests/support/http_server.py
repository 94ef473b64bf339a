"""A loopback HTTP server that gives scripted answers, and keeps the requests."""

import asyncio
import socket
from contextlib import asynccontextmanager

from aiohttp import web


@asynccontextmanager
async def serving(handler):
    """Yields `http://127.0.0.1:PORT`. Every POST goes to `handler`."""
    app = web.Application()
    app.router.add_post("/{path:.*}", handler)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


@asynccontextmanager
async def closed_port():
    """Yields the URL of a port that is held, so that nothing else can listen there."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


def completion(content, finish_reason="stop", **fields):
    message = {"role": "assistant", "content": content, **fields}
    return {"choices": [{"message": message, "finish_reason": finish_reason}]}


class ChatServer:
    """Each answer is a JSON value or a ready response. With none left, a request hangs."""

    def __init__(self, *answers):
        self._answers = list(answers)
        self.requests = []
        self.paths = []

    async def handle(self, request):
        self.requests.append(await request.json())
        self.paths.append(request.path)
        if not self._answers:
            await asyncio.Event().wait()
        answer = self._answers.pop(0)
        return answer if isinstance(answer, web.Response) else web.json_response(answer)
