"""POST /api/offer: pipecat's SmallWebRTC signalling."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

from aiortc.exceptions import OperationError
from fastapi import APIRouter, FastAPI, HTTPException
from pipecat.transports.base_transport import TransportParams
from pipecat.transports.smallwebrtc.connection import SmallWebRTCConnection
from pydantic import BaseModel, Field

from voicerig.connections.webrtc.ice import use_loopback_only
from voicerig.reference.office import Office
from voicerig.reference.pipeline.call import run_call
from voicerig.reference.pipeline.transport import WholeReplyTransport
from voicerig.reference.voice.live import MAX_CALLS

_MAX_SDP_CHARS = 64_000
_SHUTDOWN_S = 2.0


class _Offer(BaseModel):
    sdp: str = Field(max_length=_MAX_SDP_CHARS)
    type: Literal["offer"]


def webrtc_routes(office: Office) -> APIRouter:
    use_loopback_only()
    calls: dict[asyncio.Task[None], SmallWebRTCConnection] = {}

    @asynccontextmanager
    async def hang_up_on_shutdown(_: FastAPI) -> AsyncIterator[None]:
        yield
        for connection in list(calls.values()):
            await connection.disconnect()  # type: ignore[no-untyped-call]
        if calls:
            await asyncio.wait(calls, timeout=_SHUTDOWN_S)

    async def hold_call(connection: SmallWebRTCConnection) -> None:
        params = TransportParams(audio_in_enabled=True, audio_out_enabled=True, audio_out_10ms_chunks=20)
        transport = WholeReplyTransport(connection, params)
        try:
            await run_call(transport, connection.disconnect, office)
        finally:
            await connection.disconnect()  # type: ignore[no-untyped-call]

    router = APIRouter(lifespan=hang_up_on_shutdown)

    @router.post("/api/offer")
    async def answer(offer: _Offer) -> dict[str, str]:
        if len(calls) >= MAX_CALLS:
            raise HTTPException(503, f"the reference agent takes {MAX_CALLS} calls at once")
        if "m=audio" not in offer.sdp:
            raise HTTPException(400, "the offer has no audio")
        connection = SmallWebRTCConnection(ice_servers=[])
        try:
            await connection.initialize(offer.sdp, offer.type)
        except (ValueError, AssertionError, LookupError, OperationError) as error:  # how aiortc refuses an SDP
            await connection.disconnect()  # type: ignore[no-untyped-call]
            raise HTTPException(400, f"the offer is not usable SDP: {error}") from error
        call = asyncio.create_task(hold_call(connection))
        calls[call] = connection
        call.add_done_callback(calls.pop)
        return dict(connection.get_answer())  # type: ignore[no-untyped-call]

    return router
