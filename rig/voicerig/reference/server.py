"""The reference agent's HTTP server, on loopback only."""

import asyncio
import gc
import socket
from collections.abc import Callable, Iterable
from contextlib import AbstractAsyncContextManager, AsyncExitStack

import uvicorn
from fastapi import FastAPI
from starlette.routing import Route

from voicerig.reference.brain import Brain
from voicerig.reference.chat import chat_routes
from voicerig.reference.cross_call_conflict import service as cross_call_conflict
from voicerig.reference.grounding.target import PATH, SEED, SIZE
from voicerig.reference.guardrail import service as guardrail
from voicerig.reference.office import Office
from voicerig.reference.ports import HOST, SipPort, listen

__all__ = ["base_url", "build_app", "listen", "serve", "urls"]

_Service = AbstractAsyncContextManager[None]


def base_url(listener: socket.socket) -> str:
    return f"http://{HOST}:{listener.getsockname()[1]}"


def urls(listener: socket.socket, sip_port: SipPort | None = None) -> dict[str, str]:
    address = f"{HOST}:{listener.getsockname()[1]}"
    over_http = {
        "webrtc": f"webrtc+http://{address}/api/offer",
        "chat": f"chat+http://{address}/v1",
        "twilio": f"twilio+ws://{address}/twilio",
    }
    return over_http | {"sip": sip_port.url} if sip_port else over_http


def build_app(
    office: Office, hosted: Callable[[int, int, str], Iterable[Route]] | None = None, *, text_only: bool = False
) -> FastAPI:
    """The agent's routes, with the speech models loaded and warm unless `text_only`.

    `hosted` serves its organisation, by seed, size and path. The agent reads that only over HTTP.
    """
    app = FastAPI(openapi_url=None)
    app.include_router(chat_routes(office))
    app.router.routes += hosted(SEED, SIZE, PATH) if hosted else ()
    for service in (cross_call_conflict, guardrail):
        app.include_router(service.routes(office))
    if not text_only:
        from voicerig.reference.pipeline.twilio import twilio_routes
        from voicerig.reference.pipeline.webrtc import webrtc_routes
        from voicerig.reference.voice.senses import shared_senses

        shared_senses().warm_up(Brain("voice", office).greet())
        app.include_router(webrtc_routes(office))
        app.include_router(twilio_routes(office))

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    return app


class _Server(uvicorn.Server):
    def __init__(self, app: FastAPI, on_ready: Callable[[], None], beside: _Service | None) -> None:
        super().__init__(uvicorn.Config(app, log_level="warning", access_log=False, timeout_graceful_shutdown=1))
        self._on_ready = on_ready
        self._beside = beside
        self._running = AsyncExitStack()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        if self._beside:  # first, so that /healthz vouches for it too
            await self._running.enter_async_context(self._beside)
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._running.aclose()
        await super().shutdown(sockets)


def serve(app: FastAPI, listener: socket.socket, on_ready: Callable[[], None], beside: _Service | None = None) -> None:
    """Serve until SIGTERM or Ctrl-C. uvicorn shuts down, then raises the signal again for the caller's handler."""
    gc.freeze()  # collections skip what is loaded by now, so they do not stall the audio
    asyncio.run(_Server(app, on_ready, beside).serve([listener]))
