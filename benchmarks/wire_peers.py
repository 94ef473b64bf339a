"""Servers that give each call, on any transport, to an object that hears and sends payloads."""

import asyncio
import base64
import json
import re
import socket
import struct
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from typing import Protocol


class Talker(Protocol):
    def hear(self, payload: bytes) -> None: ...

    async def talk(self, send: Callable[[int, bytes], Awaitable[None]]) -> None:
        """Sends a numbered packet every 20 ms, until cancelled."""

    async def talk_in_bursts(self, send: Callable[[bytes], Awaitable[None]]) -> None:
        """For a socket, which needs no pacing."""


Answer = Callable[[str], Talker]


class Datagrams(asyncio.DatagramProtocol):
    def __init__(self, receive: Callable[[bytes, tuple], None]) -> None:
        self.datagram_received = receive


async def serve_sip(answer: Answer) -> str:
    """PCMU over UDP."""
    loop, calls = asyncio.get_running_loop(), {}

    async def hold(line: socket.socket, caller: tuple, talker: Talker) -> None:
        def on_rtp(data: bytes, _: tuple) -> None:
            if data[1] & 0x7F == 0:
                talker.hear(data[12:])

        async def send(number: int, payload: bytes) -> None:
            rtp.sendto(struct.pack("!BBHII", 0x80, 0, number % 65536, 160 * number, 1) + payload, caller)

        rtp, _ = await loop.create_datagram_endpoint(lambda: Datagrams(on_rtp), sock=line)
        with closing(rtp):
            await talker.talk(send)

    def on_request(data: bytes, source: tuple) -> None:
        text, body = data.decode(), ""
        if text.startswith("ACK"):
            return
        headers = "".join(re.findall(r"^(?:Via|From|To|Call-ID|CSeq):.*\n", text, re.MULTILINE))
        call_id = re.search(r"Call-ID: *(\S+)", text)[1]
        if text.startswith("BYE") and call_id in calls:
            calls.pop(call_id).cancel()
        if text.startswith("INVITE"):
            if call_id in calls:
                return
            line = socket.socket(type=socket.SOCK_DGRAM)
            line.bind(("127.0.0.1", 0))
            caller = ("127.0.0.1", int(re.search(r"m=audio (\d+)", text)[1]))
            calls[call_id] = asyncio.create_task(hold(line, caller, answer("pcmu")))
            headers = re.sub(r"(?m)^(To:[^\r]*)", r"\1;tag=peer", headers)
            headers += f"Contact: <{url}>\r\nContent-Type: application/sdp\r\n"
            body = "v=0\r\no=- 1 1 IN IP4 127.0.0.1\r\ns=-\r\nc=IN IP4 127.0.0.1\r\nt=0 0\r\n"
            body += f"m=audio {line.getsockname()[1]} RTP/AVP 0\r\n"
        sip.sendto(f"SIP/2.0 200 OK\r\n{headers}Content-Length: {len(body)}\r\n\r\n{body}".encode(), source)

    sip, _ = await loop.create_datagram_endpoint(lambda: Datagrams(on_request), ("127.0.0.1", 0))
    url = f"sip:peer@127.0.0.1:{sip.get_extra_info('sockname')[1]}"
    return url


async def serve_webrtc(answer: Answer) -> str:
    """Opus. Packets are taken and given at aiortc's transport, so that none of its buffers lies inside the truth."""
    from aiohttp import web
    from aiortc import RTCConfiguration, RTCPeerConnection, RTCSessionDescription
    from aiortc.rtp import RtpPacket

    from voicerig.connections.webrtc.ice import gathering

    calls = []

    async def on_offer(request: web.Request) -> web.Response:
        offer, talker = (await request.json())["sdp"], answer("opus")
        payload_type = int(re.search(r"a=rtpmap:(\d+) opus", offer)[1])
        connection = RTCPeerConnection(RTCConfiguration(iceServers=[]))
        audio = connection.addTransceiver("audio", "sendrecv")

        async def hear(packet: RtpPacket, arrival_time_ms: int) -> None:
            talker.hear(packet.payload)

        async def send(number: int, payload: bytes) -> None:
            if audio.sender.transport.state == "connected":
                packet = RtpPacket(payload_type, 0, number % 65536, 960 * number, audio.sender._ssrc, payload)
                with suppress(ConnectionError):
                    await audio.sender.transport._send_rtp(packet.serialize())

        audio.receiver._handle_rtp_packet = hear
        await connection.setRemoteDescription(RTCSessionDescription(offer, "offer"))
        with gathering(loopback_only=True):
            await connection.setLocalDescription(await connection.createAnswer())
        talking = asyncio.create_task(talker.talk(send))
        calls.append((connection, talking))
        connection.on("connectionstatechange", lambda: connection.connectionState == "closed" and talking.cancel())
        return web.json_response({"sdp": connection.localDescription.sdp, "type": "answer"})

    application = web.Application()
    application.router.add_post("/api/offer", on_offer)
    runner = web.AppRunner(application)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    return f"webrtc+http://127.0.0.1:{runner.addresses[0][1]}/api/offer"


async def serve_twilio(answer: Answer) -> str:
    """An agent's Media Streams socket."""
    from websockets.asyncio.server import ServerConnection, serve

    async def on_call(call: ServerConnection) -> None:
        await call.recv()
        stream_sid, talker = json.loads(await call.recv())["streamSid"], answer("pcmu")

        async def send(payload: bytes) -> None:
            media = {"payload": base64.b64encode(payload).decode()}
            await call.send(json.dumps({"event": "media", "streamSid": stream_sid, "media": media}))

        talking = asyncio.create_task(talker.talk_in_bursts(send))
        async for text in call:
            if media := json.loads(text).get("media"):
                talker.hear(base64.b64decode(media["payload"]))
        talking.cancel()

    server = await serve(on_call, "127.0.0.1", 0)
    return f"twilio+ws://127.0.0.1:{server.sockets[0].getsockname()[1]}/stream"


async def serve_carrier(carrier: str, answer: Answer) -> str:
    """An agent's socket, on pipecat's serializer for that carrier."""
    from types import SimpleNamespace

    import numpy as np
    from pipecat.frames import frames
    from websockets.asyncio.server import ServerConnection, serve

    from tests.support.carriers import RATES, serializer_for
    from voicerig.audio.codecs import Decoder, Encoder

    rate = RATES[carrier]

    async def on_call(call: ServerConnection) -> None:
        serializer, talker = await serializer_for(carrier, aiter(call)), answer("pcmu")
        await serializer.setup(SimpleNamespace(audio_in_sample_rate=rate))
        encoder, decoder = Encoder("pcmu", rate), Decoder("pcmu", rate)

        async def send(payload: bytes) -> None:
            await call.send(
                await serializer.serialize(frames.OutputAudioRawFrame(decoder.decode(payload).tobytes(), rate, 1))
            )

        talking = asyncio.create_task(talker.talk_in_bursts(send))
        async for message in call:
            frame = await serializer.deserialize(message)
            if isinstance(frame, frames.OutputTransportMessageUrgentFrame):
                await call.send(await serializer.serialize(frame))
            elif isinstance(frame, frames.InputAudioRawFrame):
                talker.hear(encoder.encode(np.frombuffer(frame.audio, np.int16)))
        talking.cancel()

    server = await serve(on_call, "127.0.0.1", 0)
    return f"{carrier}+ws://127.0.0.1:{server.sockets[0].getsockname()[1]}/stream"
