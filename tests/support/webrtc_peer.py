"""A plain aiortc agent behind a loopback HTTP server. It answers after a known delay."""

import asyncio
import itertools
import json
import time
from collections import deque
from contextlib import asynccontextmanager, suppress
from fractions import Fraction

import av
import numpy as np
from aiohttp import web
from aiortc import MediaStreamTrack, RTCConfiguration, RTCPeerConnection, RTCRtpSender, RTCSessionDescription
from aiortc.jitterbuffer import JitterBuffer
from aiortc.mediastreams import MediaStreamError
from aiortc.rtp import is_rtcp

from tests.support.http_server import serving
from tests.support.peers import RATE, Listener
from voicerig.audio.codecs import Encoder, Resampler
from voicerig.audio.pcm import FRAME_S, frame_size, level_dbfs
from voicerig.connections.webrtc.ice import gathering


class _Voice(MediaStreamTrack):
    """Sends ready packets, so that no encoder's buffer adds to the known delay."""

    kind = "audio"

    def __init__(self, codec):
        super().__init__()
        self._encoder = Encoder(codec, RATE)
        self._frames = deque()
        self._start = 0.0
        self._origin = None
        self._sent = 0

    def play(self, clip, start):
        self._frames, self._start = deque(clip.frames()), start

    async def recv(self):
        self._origin = self._origin or time.monotonic()
        await asyncio.sleep(self._origin + self._sent * FRAME_S - time.monotonic())
        frame = np.zeros(frame_size(RATE), np.int16)
        if self._frames and time.monotonic() >= self._start:
            frame, self._start = self._frames.popleft(), 0.0
        packet = av.Packet(self._encoder.encode(frame))
        packet.pts, packet.time_base = self._sent, Fraction(1, 50)
        self._sent += 1
        return packet


class WebRtcAgent:
    """Plays `reply` `delay_s` (at least 0.4) after the caller's last voiced frame, as its own decoder gives it.

    `signalling` is `pipecat` or `sdp`. `drop(n)` says whether outgoing RTP packet n is lost. `events` go out on the
    data channel after each turn. With `hang_up`, it says `peerLeft` after the first turn instead of replying.
    """

    def __init__(
        self,
        reply=None,
        *,
        delay_s=0.5,
        codec="opus",
        drop=None,
        signalling="pipecat",
        token=None,
        events=(),
        hang_up=False,
        edit_answer=lambda sdp: sdp,
    ):
        self._reply, self._delay_s, self._codec, self._drop = reply, delay_s, codec, drop
        self._signalling, self._token, self._edit_answer = signalling, token, edit_answer
        self._events = [{"type": "signalling", "message": {"type": "peerLeft"}}] if hang_up else events
        self._connections, self._channels, self._tasks = [], [], []
        self.requests = []
        """`(path, content type, body)`."""
        self.messages = []
        self.offers = []
        self.dropped = 0

    @asynccontextmanager
    async def running(self):
        """Yields `http://127.0.0.1:PORT`."""
        try:
            async with serving(self._handle) as url:
                yield url
        finally:
            for task in self._tasks:
                task.cancel()
            await self.disconnect()

    async def disconnect(self):
        for connection in self._connections:
            await connection.close()

    async def _handle(self, request):
        body = await request.text()
        self.requests.append((request.path, request.content_type, body))
        given = request.headers.get("Authorization")
        if self._token and given != f"Bearer {self._token}":
            return web.Response(status=401, text=f"{given} is not valid")
        if request.path == "/start":
            return web.json_response({"sessionId": "first"})
        if request.content_type != {"pipecat": "application/json", "sdp": "application/sdp"}[self._signalling]:
            return web.Response(status=415)
        if self._signalling == "sdp":
            return web.Response(status=201, text=await self._answer(body), content_type="application/sdp")
        return web.json_response({"sdp": await self._answer(json.loads(body)["sdp"]), "type": "answer", "pc_id": "1"})

    async def _answer(self, offer):
        self.offers.append(offer)
        connection = RTCPeerConnection(RTCConfiguration(iceServers=[]))
        self._connections.append(connection)
        voice = _Voice(self._codec)
        audio = connection.addTransceiver(voice, "sendrecv")
        codecs = RTCRtpSender.getCapabilities("audio").codecs
        audio.setCodecPreferences([codec for codec in codecs if codec.mimeType.lower() == f"audio/{self._codec}"])
        connection.on("track", lambda track: self._tasks.append(asyncio.create_task(self._listen(track, voice))))
        connection.on("datachannel", self._on_channel)
        await connection.setRemoteDescription(RTCSessionDescription(offer, "offer"))
        # aiortc's own buffer holds packets back, which would add to the delay.
        audio.receiver._RTCRtpReceiver__jitter_buffer = JitterBuffer(capacity=16)
        if self._drop:
            self._lose_packets(audio.sender.transport)
        with gathering(loopback_only=True):
            await connection.setLocalDescription(await connection.createAnswer())
        return self._edit_answer(connection.localDescription.sdp)

    def _lose_packets(self, transport):
        send, numbers = transport._send_rtp, itertools.count()

        async def lossy(data):
            if not is_rtcp(data) and self._drop(next(numbers)):
                self.dropped += 1
            else:
                await send(data)

        transport._send_rtp = lossy

    def _on_channel(self, channel):
        self._channels.append(channel)
        channel.on("message", lambda message: self.messages.append(json.loads(message)))

    async def _listen(self, track, voice):
        listener, resampler, voiced_at = Listener(), Resampler(RATE), 0.0
        with suppress(MediaStreamError):
            while True:
                frame = resampler.push(await track.recv())
                if level_dbfs(frame) > -45:
                    voiced_at = time.monotonic() - FRAME_S  # the buffer gives a packet up when the next one comes
                if listener.silent_since_s(frame):
                    for event in self._events:
                        self._channels[-1].send(json.dumps(event))
                    if self._reply:
                        voice.play(self._reply, voiced_at + self._delay_s)
