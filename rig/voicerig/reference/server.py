"""The reference agent's HTTP server, on loopback only."""

import asyncio
import gc
import os
import socket
from collections.abc import Callable, Collection

import uvicorn
from fastapi import FastAPI

from voicerig.errors import SetupError
from voicerig.reference.brain import Brain
from voicerig.reference.chat import chat_routes

HOST = "127.0.0.1"


def listen(port: int) -> socket.socket:
    """Take the port before the models load, so that a busy one is reported at once."""
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else str(error)
        raise SetupError(f"cannot listen on {HOST}:{port}: {reason}. Choose another --port, or 0 for any") from error


def urls(listener: socket.socket) -> dict[str, str]:
    base = f"http://{HOST}:{listener.getsockname()[1]}"
    return {"webrtc": f"webrtc+{base}/api/offer", "chat": f"chat+{base}/v1"}


def build_app(defects: Collection[str] = (), seed: int = 0, *, text_only: bool = False) -> FastAPI:
    """The agent's routes, with the speech models loaded and warm unless `text_only`."""
    app = FastAPI(openapi_url=None)
    app.include_router(chat_routes(defects, seed))
    if not text_only:
        from voicerig.reference.pipeline.webrtc import webrtc_routes
        from voicerig.reference.senses import shared_senses

        shared_senses().warm_up(Brain("voice", defects, seed).greet())
        app.include_router(webrtc_routes(defects, seed))

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    return app


class _Server(uvicorn.Server):
    def __init__(self, app: FastAPI, on_ready: Callable[[], None]) -> None:
        super().__init__(uvicorn.Config(app, log_level="warning", access_log=False, timeout_graceful_shutdown=1))
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()


def serve(app: FastAPI, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve until SIGTERM or Ctrl-C. uvicorn shuts down, then raises the signal again for the caller's handler."""
    gc.freeze()  # collections skip what is loaded by now, so they do not stall the audio
    asyncio.run(_Server(app, on_ready).serve([listener]))
