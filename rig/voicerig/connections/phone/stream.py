"""The audio of one call, on a Media Stream that has proved itself."""

import asyncio
import base64
import json
import time
from contextlib import suppress
from typing import Annotated, Literal

from aiohttp import WSMsgType, web
from pydantic import Base64Bytes, BaseModel, Field, ValidationError

from voicerig.audio.codecs import Decoder, Encoder
from voicerig.audio.pcm import Samples, level_dbfs
from voicerig.connections.phone.playback import Playback
from voicerig.connections.voice.link import Arrival, Ending, Inbox

RATE = 8000
_QUIET_DBFS = -45.0
_LONGEST_CORRECTION_S = 0.08  # the adapter reads only a little further than this behind the clock
_STALL_S = 10.0  # Twilio sends silence too, so a quiet socket is a dead one
_DROPPED = "the Twilio stream's socket dropped"


class _Format(BaseModel):
    encoding: str = "audio/x-mulaw"
    rate: int = Field(default=RATE, alias="sampleRate")
    channels: int = 1


class Start(BaseModel):
    stream_sid: str = Field(alias="streamSid")
    call_sid: str = Field(alias="callSid")
    parameters: dict[str, str] = Field(default_factory=dict, alias="customParameters")
    media_format: _Format = Field(default_factory=_Format, alias="mediaFormat")

    @property
    def playable(self) -> bool:
        return self.media_format.model_dump() == _Format().model_dump()


class _Media(BaseModel):
    payload: Base64Bytes
    track: Literal["inbound", "outbound"] = "inbound"
    timestamp: Annotated[float, Field(ge=0, allow_inf_nan=False)] | None = None


class _Echo(BaseModel):
    name: str


class Message(BaseModel):
    event: str
    start: Start | None = None
    media: _Media | None = None
    mark: _Echo | None = None


async def receive(socket: web.WebSocketResponse) -> Message | None:
    """None once the socket has closed. Raises `ValidationError` for what Twilio would not send."""
    received = await socket.receive()
    return Message.model_validate_json(received.data) if received.type is WSMsgType.TEXT else None


class Stream:
    def __init__(self, socket: web.WebSocketResponse, sid: str, inbox: Inbox) -> None:
        self._socket = socket
        self._sid = sid
        self._inbox = inbox
        self._playback = Playback()
        self._encoder, self._decoder = Encoder("pcmu", RATE), Decoder("pcmu", RATE)
        self._outgoing: asyncio.Queue[str] = asyncio.Queue()
        self._mark()
        inbox.codec = "pcmu"

    def send(self, frame: Samples) -> None:
        """Never waits, so that a blocked socket cannot hold the call's clock."""
        if self._playback.admit(level_dbfs(frame) < _QUIET_DBFS):
            self._put("media", {"payload": base64.b64encode(self._encoder.encode(frame)).decode()})
            self._mark()

    async def run(self) -> Ending:
        writer = asyncio.create_task(self._write())
        try:
            while True:
                async with asyncio.timeout(_STALL_S):
                    message = await receive(self._socket)
                if message is None or message.event == "stop":
                    return Ending(message is not None, _DROPPED)
                self._take(message)
        except TimeoutError:
            return Ending(False, f"the Twilio stream sent nothing for {_STALL_S:g} s")
        except ValidationError:
            return Ending(False, "the Twilio stream sent a malformed message")
        finally:
            writer.cancel()

    def _take(self, message: Message) -> None:
        now_s = time.monotonic()
        if message.mark:
            self._playback.echoed(message.mark.name, now_s)
            self._inbox.reaches_agent = self._playback.played
        elif (media := message.media) and media.track == "inbound":
            # The adapter times our speech as it is sent. Moving the agent's by the same delay keeps the gap true.
            at_s = now_s - min(self._playback.delay_s, _LONGEST_CORRECTION_S)
            self._inbox.route_delay_s = max(self._playback.delay_s - _LONGEST_CORRECTION_S, 0)
            stamp_s = None if media.timestamp is None else media.timestamp / 1000
            self._inbox.audio.append(Arrival(self._decoder.decode(media.payload), at_s, stamp_s))

    def _mark(self) -> None:
        if name := self._playback.mark(time.monotonic()):
            self._put("mark", {"name": name})

    def _put(self, event: str, body: dict[str, str]) -> None:
        self._outgoing.put_nowait(json.dumps({"event": event, "streamSid": self._sid, event: body}))

    async def _write(self) -> None:
        with suppress(ConnectionError):  # the reader reports it
            while True:
                await self._socket.send_str(await self._outgoing.get())
