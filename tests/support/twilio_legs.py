"""The two ends that the Twilio stand-in bridges. Each gives and takes 20 ms of mu-law at a time."""

import asyncio
import base64
import secrets
from collections import deque
from contextlib import suppress

import aiohttp

from tests.support.peers import Listener, tone
from voicerig.audio.codecs import Decoder, Encoder

FRAME_BYTES = 160
SILENCE = b"\xff" * FRAME_BYTES


class SocketLeg:
    """Twilio's side of a Media Stream: it buffers what it receives, and echoes a mark when playback reaches it."""

    def __init__(self, socket, account_sid, call_sid):
        self.socket = socket
        self.buffer = bytearray()
        self._ids = {"accountSid": account_sid, "callSid": call_sid}
        self._sid = f"MZ{secrets.token_hex(16)}"
        self._marks = deque()
        self._played = self._sequence = self._chunk = 0
        self._reader = asyncio.create_task(self._read())

    @property
    def hung_up(self):
        return self._reader.done()

    async def start(self, parameters):
        await self.socket.send_json({"event": "connected", "protocol": "Call", "version": "1.0.0"})
        media_format = {"encoding": "audio/x-mulaw", "sampleRate": 8000, "channels": 1}
        start = {"streamSid": self._sid, "tracks": ["inbound"], "customParameters": parameters}
        await self._send("start", {**self._ids, **start, "mediaFormat": media_format})

    async def play(self):
        await self._echo()
        frame = bytes(self.buffer[:FRAME_BYTES])
        del self.buffer[:FRAME_BYTES]
        self._played += len(frame)
        return frame + SILENCE[len(frame) :]

    async def hear(self, frame):
        self._chunk += 1
        times = {"chunk": str(self._chunk), "timestamp": str(20 * (self._chunk - 1))}
        await self._send("media", {"track": "inbound", **times, "payload": base64.b64encode(frame).decode()})

    async def stop(self):
        await self._send("stop", self._ids)
        await self.socket.close()
        await self._reader

    async def _read(self):
        async for received in self.socket:
            message = received.json() if received.type is aiohttp.WSMsgType.TEXT else {}
            if message.get("streamSid") != self._sid:
                continue
            if message["event"] == "media":
                self.buffer += base64.b64decode(message["media"]["payload"])
            elif message["event"] == "mark":
                self._marks.append((self._played + len(self.buffer), message["mark"]["name"]))
            elif message["event"] == "clear":
                self._played += len(self.buffer)
                self.buffer.clear()

    async def _echo(self):
        while self._marks and self._marks[0][0] <= self._played:
            await self._send("mark", {"name": self._marks.popleft()[1]})

    async def _send(self, event, body):
        self._sequence += 1
        message = {"event": event, "sequenceNumber": str(self._sequence), "streamSid": self._sid, event: body}
        with suppress(ConnectionError):
            await self.socket.send_json(message)


class ScriptedLeg:
    """Answers each turn with a beep, 0.3 s after its end."""

    hung_up = False

    def __init__(self):
        self.heard = []
        self._listener = Listener()
        self._decoder, encoder = Decoder("pcmu", 8000), Encoder("pcmu", 8000)
        self._beep = [encoder.encode(frame) for frame in tone(0.4, 500).resampled(8000).frames()]
        self._reply = deque()

    async def play(self):
        return self._reply.popleft() if self._reply else SILENCE

    async def hear(self, frame):
        self.heard.append(self._decoder.decode(frame))
        if self._listener.silent_since_s(self.heard[-1]):
            self._reply.extend(self._beep)

    async def stop(self):
        self.hung_up = True
