"""A call over WebRTC."""

import asyncio
from fractions import Fraction
from typing import cast

import av
from aiortc import (
    MediaStreamTrack,
    RTCConfiguration,
    RTCIceServer,
    RTCPeerConnection,
    RTCRtpCodecParameters,
    RTCSessionDescription,
)
from aiortc.exceptions import InvalidStateError, OperationError
from aiortc.rtp import RtpPacket
from aiortc.sdp import SessionDescription
from av.stream import Stream

from voicerig.audio.codecs import Decoder, Encoder
from voicerig.audio.pcm import Samples
from voicerig.connections.adapter import Adapter
from voicerig.connections.http import Endpoint
from voicerig.connections.tool_trace import stored_call
from voicerig.connections.voice.link import Arrival, Ending, Inbox, WallClock
from voicerig.connections.voice.session import VoiceAdapter
from voicerig.connections.webrtc import rtvi
from voicerig.connections.webrtc.ice import gathering
from voicerig.connections.webrtc.signalling import Signalling
from voicerig.errors import HopError, InputError
from voicerig.model.line import Codec
from voicerig.model.target import Target

RATE = 16000
_CODECS = ("opus", "g722", "pcmu", "pcma")
_CLOSE_TIMEOUT_S = 3.0
_LONGEST_ERROR = 400
# aiortc's parser has no error of its own, and fails wherever the text first surprises it.
_SDP_ERRORS = (
    ValueError,
    AssertionError,
    AttributeError,
    LookupError,
    StopIteration,
    TypeError,
    InvalidStateError,
    OperationError,
)


def _codec_name(codec: RTCRtpCodecParameters) -> Codec | None:
    name = codec.mimeType.lower().removeprefix("audio/")
    return cast(Codec, name) if name in _CODECS else None


class _Microphone(MediaStreamTrack):
    """Hands aiortc ready packets, because its own encoder holds a frame back and runs on another thread."""

    kind = "audio"

    def __init__(self) -> None:
        super().__init__()
        self._packets: asyncio.Queue[av.Packet[Stream]] = asyncio.Queue()
        self._sent = 0

    def put(self, payload: bytes) -> None:
        packet = av.Packet(payload)
        packet.pts, packet.time_base = self._sent, Fraction(1, 50)
        self._sent += 1
        self._packets.put_nowait(packet)

    async def recv(self) -> "av.Packet[Stream]":
        return await self._packets.get()


class _PacketTap:
    """Stands in for aiortc's jitter buffer, whose delay grows after a lost packet and would be blamed on the agent."""

    def __init__(self, inbox: Inbox, clock: WallClock, codecs: list[RTCRtpCodecParameters]) -> None:
        self._inbox = inbox
        self._clock = clock
        self._decoders = {
            codec.payloadType: (Decoder(name, RATE), codec.clockRate)
            for codec in codecs
            if (name := _codec_name(codec))
        }

    def add(self, packet: RtpPacket, retransmitted: bool = False) -> tuple[bool, list[object]]:
        if packet.payload_type in self._decoders:
            arrived_s = self._clock.now()
            decoder, clock_rate = self._decoders[packet.payload_type]
            self._inbox.audio.append(Arrival(decoder.decode(packet.payload), arrived_s, packet.timestamp / clock_rate))
        return False, []


class WebRtcLink:
    rate = RATE

    def __init__(self, target: Target, endpoint: Endpoint, clock: WallClock) -> None:
        self.clock = clock
        self.inbox = Inbox([], [])
        self._target = target
        self._endpoint = endpoint
        self._servers = [
            RTCIceServer(server.url, server.username, endpoint.credentials.expand(server.credential or "") or None)
            for server in target.webrtc.ice_servers
        ]
        self._microphone = _Microphone()
        self._build(self._servers)
        self._settled = asyncio.Event()
        self._takes_key_messages = False
        self._encoder: Encoder | None = None

    def _build(self, servers: list[RTCIceServer]) -> None:
        """It opens nothing until it makes an offer."""
        self._connection = RTCPeerConnection(RTCConfiguration(iceServers=servers))
        try:
            self._audio = self._connection.addTransceiver(self._microphone, "sendrecv")  # pipecat wants audio first
        except ValueError as error:
            raise InputError(f"webrtc.ice_servers: {error}") from None
        self._channel = self._connection.createDataChannel(self._target.webrtc.data_channel)
        self._connection.on("connectionstatechange", self._on_state)
        self._channel.on("message", self._on_message)

    async def _offer(self, agents_servers: list[RTCIceServer]) -> str:
        local = self._endpoint.on_loopback and self._target.webrtc.candidates == "auto" and not self._servers
        if agents_servers and not local:
            self._build([*self._servers, *agents_servers])
        with gathering(loopback_only=local):
            await self._connection.setLocalDescription(await self._connection.createOffer())
        return self._connection.localDescription.sdp

    async def connect(self) -> None:
        answer = await Signalling(self._target, self._endpoint).exchange(self._offer)
        if answer.speaks_rtvi:
            self._channel.on("open", lambda: self._channel.send(rtvi.client_ready()))
        await self._accept(answer.sdp)
        try:
            await asyncio.wait_for(self._settled.wait(), self._target.timing.connect_s)
        except TimeoutError:
            self._settled.set()
        if not self.inbox.reaches_agent:
            raise HopError(
                "connected",
                "the agent answered, but no media path opened. NAT or a firewall is the likely cause: "
                "set webrtc.ice_servers, or `webrtc.candidates: all` for an agent in a container",
            )

    async def send(self, frame: Samples) -> None:
        if self._encoder:
            self._microphone.put(self._encoder.encode(frame))

    async def press(self, key: str) -> bool:
        signalled = self._takes_key_messages and self._channel.readyState == "open" and not key.isalpha()
        if signalled:
            self._channel.send(rtvi.key_press(key))
        return signalled

    async def close(self) -> None:
        self._microphone.put(b"")  # wakes aiortc's sender, which it waits for
        await asyncio.wait([asyncio.create_task(self._connection.close())], timeout=_CLOSE_TIMEOUT_S)

    async def _accept(self, sdp: str) -> None:
        try:
            audio = next((media for media in SessionDescription.parse(sdp).media if media.kind == "audio"), None)
            if audio is None:
                raise ValueError("it has no audio section")
            if audio.port == 0 or audio.direction in ("recvonly", "inactive"):
                raise HopError(
                    "connected", "the answer sends no audio (a WHIP endpoint only listens), so no reply can come"
                )
            usable = [name for codec in audio.rtp.codecs if (name := _codec_name(codec))]
            if not usable:
                raise HopError("connected", "no common codec: the rig offers Opus, G.722, PCMU and PCMA")
            self._encoder = Encoder(usable[0], RATE)
            self.inbox.codec = usable[0]
            tap = _PacketTap(self.inbox, self.clock, audio.rtp.codecs)
            self._audio.receiver._RTCRtpReceiver__jitter_buffer = tap  # type: ignore[attr-defined]
            await self._connection.setRemoteDescription(RTCSessionDescription(sdp, "answer"))
        except _SDP_ERRORS as error:
            cause = self._endpoint.credentials.masked(str(error) or type(error).__name__)[:200]
            raise HopError("connected", f"the agent's answer is not usable SDP ({cause})") from None

    def _on_state(self) -> None:
        state = self._connection.connectionState
        if state == "connected":
            self.inbox.reaches_agent = True  # ICE and DTLS have each made a round trip on the media path
        elif state in ("closed", "failed"):
            self.inbox.ending = self.inbox.ending or Ending(state == "closed", "the WebRTC connection was lost")
        else:
            return
        self._settled.set()

    def _on_message(self, message: str | bytes) -> None:
        rtvi.note_work(message, self.inbox.work)
        understood = rtvi.understand(message)
        if isinstance(understood, Ending):
            self.inbox.ending = self.inbox.ending or understood
        elif isinstance(understood, rtvi.BotReady):
            self._takes_key_messages = True
        elif isinstance(understood, rtvi.BotError):
            text = " ".join(self._endpoint.credentials.masked(understood.text).split())
            self.inbox.error = self.inbox.error or text[:_LONGEST_ERROR]
        elif isinstance(understood, rtvi.ToolEvent):
            call = stored_call(understood.name, understood.arguments, self._endpoint.credentials.masked)
            self.inbox.tools.report(call, understood.call_id, ended=understood.ended)
        elif understood:
            self.inbox.notices.append(understood._replace(text=self._endpoint.credentials.masked(understood.text)))


def adapter(target: Target) -> Adapter:
    endpoint, clock = Endpoint(target), WallClock()
    return VoiceAdapter(lambda: WebRtcLink(target, endpoint, clock), target.timing, target.capabilities)
