"""/twilio: a TwiML webhook, and the Media Streams socket that it points at. Twilio itself is never contacted."""

import asyncio
import json
from contextlib import suppress

import numpy as np
from fastapi import APIRouter, Request, Response, WebSocket, WebSocketDisconnect, status
from pipecat.frames.frames import Frame, OutputAudioRawFrame, TTSAudioRawFrame
from pipecat.processors.frame_processor import FrameDirection
from pipecat.serializers.base_serializer import FrameSerializer
from pipecat.serializers.twilio import TwilioFrameSerializer
from pipecat.transports.websocket.fastapi import (
    FastAPIWebsocketOutputTransport,
    FastAPIWebsocketParams,
    FastAPIWebsocketTransport,
)

from voicerig.audio.pcm import Clip
from voicerig.reference.office import Office
from voicerig.reference.pipeline.call import run_call
from voicerig.reference.ports import HOST
from voicerig.reference.voice.live import MAX_CALLS

_RATE = 8000
_START_TIMEOUT_S = 10.0
_GREET_AFTER_S = 0.3


class _BurstOutput(FastAPIWebsocketOutputTransport):
    """Sends each reply as one message. The stock output paces it, and leaves holes whenever the event loop is late."""

    line_rate: int

    async def process_frame(self, frame: Frame, direction: FrameDirection) -> None:
        if isinstance(frame, TTSAudioRawFrame):
            # Resampled here, because the serializer's own resampler would keep the reply's end until the next one.
            reply = Clip(np.frombuffer(frame.audio, np.int16), frame.sample_rate).resampled(self.line_rate)
            await self._write_frame(OutputAudioRawFrame(reply.samples.tobytes(), self.line_rate, 1))
        else:
            await super().process_frame(frame, direction)


class BurstTransport(FastAPIWebsocketTransport):
    def __init__(self, socket: WebSocket, serializer: FrameSerializer, rate: int) -> None:
        params = FastAPIWebsocketParams(
            audio_in_enabled=True, audio_out_enabled=True, serializer=serializer, allowed_origins=[]
        )
        super().__init__(socket, params)
        self._output = output = _BurstOutput(self, self._client, params, name=self._output_name)
        output.line_rate = rate


async def _stream_sid(socket: WebSocket) -> str | None:
    """None if the stream does not open as Twilio's does."""
    with suppress(TimeoutError, ValueError, RecursionError):
        async with asyncio.timeout(_START_TIMEOUT_S):
            while True:
                match json.loads((await socket.receive()).get("text") or ""):
                    case {"event": "connected"}:
                        continue
                    case {"event": "start", "start": {"streamSid": str(stream_sid)}}:
                        return stream_sid
                break
    return None


async def _close(socket: WebSocket, code: int = status.WS_1000_NORMAL_CLOSURE, reason: str = "") -> None:
    with suppress(RuntimeError, WebSocketDisconnect):  # it is closed already
        await socket.close(code, reason)


def twilio_routes(office: Office) -> APIRouter:
    router = APIRouter()
    calls: set[int] = set()

    @router.post("/twilio")
    async def twiml(request: Request) -> Response:
        url = f"ws://{HOST}:{request.scope['server'][1]}/twilio"
        return Response(f'<Response><Connect><Stream url="{url}"/></Connect></Response>', media_type="text/xml")

    @router.websocket("/twilio")
    async def stream(socket: WebSocket) -> None:
        if len(calls) >= MAX_CALLS:
            await socket.send_denial_response(Response(f"the reference agent takes {MAX_CALLS} calls at once", 503))
            return
        calls.add(id(socket))
        try:
            await socket.accept()
            if stream_sid := await _stream_sid(socket):
                # At the line's own rate: the serializer's resampler hands audio on late, and in lumps.
                settings = TwilioFrameSerializer.InputParams(auto_hang_up=False, sample_rate=_RATE)
                transport = BurstTransport(socket, TwilioFrameSerializer(stream_sid, params=settings), _RATE)
                await run_call(transport, lambda: _close(socket), office, greet_after_s=_GREET_AFTER_S)
            else:
                await _close(socket, status.WS_1008_POLICY_VIOLATION, "a stream opens with `start`")
        finally:
            calls.discard(id(socket))

    return router
