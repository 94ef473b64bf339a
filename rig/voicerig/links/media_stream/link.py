"""A call straight to an agent's Media Streams socket."""

import asyncio
import math
from contextlib import suppress

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.protocol import State

from voicerig.audio.pcm import Samples
from voicerig.errors import HopError
from voicerig.links.http import Endpoint
from voicerig.links.link import Ending, Inbox, WallClock
from voicerig.links.media_stream.dialling import CLOSE_TIMEOUT_S, MAX_MESSAGE_BYTES, MAX_UNSENT_BYTES, Dialler
from voicerig.links.media_stream.messages import RATE, Audio, Clear, Mark, Messages, Unplayable
from voicerig.links.media_stream.player import MAX_BACKLOG_S, MAX_PIECES, Player
from voicerig.links.media_stream.twiml import Dial
from voicerig.model.target import Target

_KEYS = frozenset("0123456789*#")
_HANG_UP_CODES = (CloseCode.NORMAL_CLOSURE, CloseCode.GOING_AWAY, CloseCode.NO_STATUS_RCVD)
_WAIT_FOR_PLAYABLE_S = 1.0


class MediaStreamLink:
    """Playback moves on with each frame sent, so a call needs no timer of its own."""

    rate = RATE

    def __init__(self, target: Target, endpoint: Endpoint) -> None:
        self.clock = WallClock()
        self.inbox = Inbox([], [])
        self._dialler = Dialler(target, endpoint)
        self._masked = endpoint.credentials.masked
        self._messages = Messages()
        self._player = Player()
        self._socket: ClientConnection | None = None
        self._reader: asyncio.Task[None] | None = None
        self._then_dials: str | None = None
        self._has_sent_audio = False
        self._unplayable_since_s = math.inf
        self._unplayable_cause = ""

    async def connect(self) -> None:
        try:
            asked = await self._dialler.instructions(self._messages.call_sid)
            if isinstance(asked, Dial):
                self.inbox.transfer_to, self.inbox.ending = self._masked(asked.destination), Ending(True)
                message = f"the agent's webhook sent the call to {asked.destination} with <Dial>, which is not followed"
                raise HopError("connected", message)
            self._socket = await self._dialler.open(asked.url)
        except HopError as error:
            raise HopError(error.hop, self._masked(str(error))) from None
        self._then_dials = asked.then_dials
        self.inbox.codec = "pcmu"
        self.inbox.reaches_agent = True  # the handshake made a round trip on the connection that carries the audio
        await self._write(self._messages.connected())
        await self._write(self._messages.start(asked.parameters))
        self._reader = asyncio.create_task(self._read(self._socket))

    async def send(self, frame: Samples) -> None:
        if self.inbox.ending:
            return
        await self._write(self._messages.media(frame))
        now_s = self.clock.now()
        self.inbox.audio += self._player.played(now_s)
        await self._echo_marks(now_s)
        # Twilio drops such messages too. But an agent that sends nothing else would pass for a mute one.
        if not self._has_sent_audio and now_s > self._unplayable_since_s + _WAIT_FOR_PLAYABLE_S:
            self._end(Ending(False, f"the agent sent audio that Twilio would not play ({self._unplayable_cause})"))

    async def press(self, key: str) -> bool:
        if key in _KEYS:
            await self._write(self._messages.dtmf(key))
        return key in _KEYS

    async def close(self) -> None:
        socket, self._socket = self._socket, None
        if socket is None:
            return
        try:
            with suppress(ConnectionClosed, TimeoutError):
                async with asyncio.timeout(CLOSE_TIMEOUT_S):
                    await socket.send(self._messages.stop())
                    await socket.close()
        finally:
            socket.transport.abort()
            if self._reader:
                self._reader.cancel()

    async def _read(self, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            async for text in socket:  # also once the call is over, or the closing handshake would wait behind it
                if self._socket and not self.inbox.ending:
                    await self._obey(text)
        if self._socket:
            self._on_closed(socket)

    async def _obey(self, text: str | bytes) -> None:
        now_s = self.clock.now()
        match self._messages.read(text):
            case Audio(samples):
                self._has_sent_audio = True
                self._player.add(samples, now_s)
            case Mark(name):
                self._player.mark(name)
                await self._echo_marks(now_s)
            case Clear():
                self.inbox.audio += self._player.clear(now_s)
                await self._echo_marks(now_s)
            case Unplayable(cause):
                self._unplayable_since_s, self._unplayable_cause = min(self._unplayable_since_s, now_s), cause
        if self._player.overflows(now_s):
            limit = f"{MAX_BACKLOG_S:g} s of audio or {MAX_PIECES:,} messages"
            self._end(Ending(False, f"the agent's unplayed backlog went over the limit of {limit}"))

    async def _echo_marks(self, now_s: float) -> None:
        for name in self._player.reached_marks(now_s):
            await self._write(self._messages.mark(name))

    async def _write(self, text: str) -> None:
        socket = self._socket
        if socket is None or self.inbox.ending:
            return
        if socket.state is not State.OPEN:  # a send would wait for the close to finish
            self._on_closed(socket)
        elif socket.transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self._end(Ending(False, "the agent stopped reading its stream"))
        else:
            try:
                await socket.send(text)
            except ConnectionClosed:
                self._on_closed(socket)

    def _on_closed(self, socket: ClientConnection) -> None:
        theirs, ours = socket.protocol.close_rcvd, socket.protocol.close_sent
        if theirs and theirs.code in _HANG_UP_CODES:
            if self._then_dials and not self.inbox.ending:
                self.inbox.transfer_to = self._masked(self._then_dials)
            self._end(Ending(True))
        elif theirs and socket.protocol.close_rcvd_then_sent:
            reason = " ".join(self._masked(str(theirs)).split())
            self._end(Ending(False, f"the agent closed its stream with the error {reason}"))
        elif ours and ours.code == CloseCode.MESSAGE_TOO_BIG:
            self._end(Ending(False, f"the agent sent a message over the limit of {MAX_MESSAGE_BYTES:,} bytes"))
        else:
            self._end(Ending(False, "the stream's connection was lost"))

    def _end(self, ending: Ending) -> None:
        if self.inbox.ending is None:
            self.inbox.audio += self._player.clear(self.clock.now())
            self.inbox.ending = ending
