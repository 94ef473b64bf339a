"""Cheap far ends for the benchmarks that hold many calls. Each runs in a process of its own, on loopback."""

import asyncio
import multiprocessing
import tempfile
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path

from picows import WSCloseCode, WSFrame, WSListener, WSMsgType, WSTransport, ws_create_server

from tests.support.stream_peer import scripted_server, url_of


@contextmanager
def in_a_process(server: Callable[..., Awaitable[str]], *arguments: object) -> Iterator[str]:
    """Yields the target URL that `server` returns."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(server, arguments, theirs), daemon=True)
    process.start()
    theirs.close()
    try:
        yield ours.recv()
    finally:
        process.terminate()
        process.join()


def _serve(server: Callable[..., Awaitable[str]], arguments: tuple[object, ...], rig: Connection) -> None:
    async def for_ever() -> None:
        rig.send(await server(*arguments))
        await asyncio.Event().wait()

    asyncio.run(for_ever())


async def echo_media_streams() -> str:
    """On the rig's own WebSocket library, which leaves the rig more of the machine."""

    class Echo(WSListener):
        def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
            if frame.msg_type == WSMsgType.CLOSE:
                transport.send_close(WSCloseCode.OK)
                transport.disconnect()
            elif (text := frame.get_payload_as_bytes()).startswith(b'{"event":"media"'):
                transport.send(WSMsgType.TEXT, text)

    return url_of(await ws_create_server(lambda request: Echo(), "127.0.0.1", 0))


async def scripted_media_streams(replies: Sequence[bytes]) -> str:
    return url_of(await scripted_server(replies))


async def echo_webrtc() -> str:
    """aiortc, which sends each Opus packet back without decoding it."""
    from aiohttp import web
    from aiortc import RTCConfiguration, RTCPeerConnection, RTCSessionDescription
    from aiortc.rtp import RtpPacket

    from voicerig.connections.webrtc.ice import gathering

    connections = []

    async def on_offer(request: web.Request) -> web.Response:
        connection = RTCPeerConnection(RTCConfiguration(iceServers=[]))
        connections.append(connection)
        audio = connection.addTransceiver("audio", "sendrecv")

        async def echo(packet: RtpPacket, arrival_time_ms: int) -> None:
            number, ssrc = packet.sequence_number, audio.sender._ssrc
            back = RtpPacket(packet.payload_type, 0, number, packet.timestamp, ssrc, packet.payload)
            with suppress(ConnectionError):
                await audio.sender.transport._send_rtp(back.serialize())

        audio.receiver._handle_rtp_packet = echo
        await connection.setRemoteDescription(RTCSessionDescription((await request.json())["sdp"], "offer"))
        with gathering(loopback_only=True):
            await connection.setLocalDescription(await connection.createAnswer())
        return web.json_response({"sdp": connection.localDescription.sdp, "type": "answer"})

    application = web.Application()
    application.router.add_post("/api/offer", on_offer)
    runner = web.AppRunner(application)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    return f"webrtc+http://127.0.0.1:{runner.addresses[0][1]}/api/offer"


@contextmanager
def echo_sip(calls: int) -> Iterator[str]:
    """SIPp's RTP echo, in PCMU."""
    from tests.support.sip_sipp import BYE, answer, sipp

    with tempfile.TemporaryDirectory() as folder, sipp(Path(folder), answer(), BYE, calls=calls) as peer:
        yield peer.url
