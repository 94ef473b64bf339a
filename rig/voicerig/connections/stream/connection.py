"""One WebSocket, as whole messages and the way that it ended. Nothing here waits, so a frame costs no task switch."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from picows import WSCloseCode, WSError, WSFrame, WSListener, WSMsgType, WSTransport

from voicerig.connections.stream.wire import Binary
from voicerig.connections.voice.link import Ending

MAX_MESSAGE_BYTES = 4_000_000
MAX_UNSENT_BYTES = 500_000
_CLOSE_TIMEOUT_S = 2.0
_HANG_UP_CODES = (WSCloseCode.OK, WSCloseCode.GOING_AWAY, WSCloseCode.NO_INFO)
_CODE_NAMES = {code.value: f" ({code.name.lower().replace('_', ' ')})" for code in WSCloseCode}
_TOO_BIG = Ending(False, f"the agent sent a message over the limit of {MAX_MESSAGE_BYTES:,} bytes")
_TEXT, _BINARY, _CONTINUATION, _CLOSE = WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.CONTINUATION, WSMsgType.CLOSE


class Connection(WSListener):
    """`on_message` takes a message and whether it is binary. Neither is called after `on_ended`, or `close`."""

    def __init__(self, on_message: Callable[[bytes, bool], None], on_ended: Callable[[Ending], None]) -> None:
        self._on_message = on_message
        self._on_ended = on_ended
        self._transport: WSTransport | None = None
        self._open = self._closed = False
        self._congested = False
        self._fragments = bytearray()
        self._binary = False

    def send(self, message: bytes) -> None:
        if self._congested:
            self._end(Ending(False, "the agent stopped reading its stream"))
        elif self._open and self._transport and message:
            self._transport.send(_BINARY if isinstance(message, Binary) else _TEXT, message)

    async def close(self) -> None:
        transport, self._transport = self._transport, None
        self._open, self._closed = False, True
        if transport is None:
            return
        try:
            transport.send_close(WSCloseCode.OK)
            with suppress(WSError, TimeoutError):
                async with asyncio.timeout(_CLOSE_TIMEOUT_S):
                    await transport.wait_disconnected()
        finally:
            transport.disconnect(graceful=False)

    def on_ws_connected(self, transport: WSTransport) -> None:
        if self._closed:  # the handshake outlasted its call
            transport.disconnect(graceful=False)
            return
        transport.underlying_transport.set_write_buffer_limits(MAX_UNSENT_BYTES)
        self._transport, self._open = transport, True

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        kind = frame.msg_type
        if kind == _TEXT and frame.fin and self._open and frame.payload_size <= MAX_MESSAGE_BYTES:
            self._on_message(frame.get_payload_as_bytes(), False)
        elif kind == _CLOSE:
            self._end(_closed_by_the_agent(frame.get_payload_as_bytes()))
            transport.send_close(WSCloseCode.OK)
            transport.disconnect()
        elif kind in (_TEXT, _BINARY, _CONTINUATION) and self._open:
            self._gather(frame)

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        ours = transport.close_handshake and transport.close_handshake.sent
        too_big = ours and ours.code == WSCloseCode.MESSAGE_TOO_BIG
        self._end(_TOO_BIG if too_big else Ending(False, "the stream's connection was lost"))

    def pause_writing(self) -> None:
        self._congested = True

    def resume_writing(self) -> None:
        self._congested = False

    def _gather(self, frame: WSFrame) -> None:
        if frame.msg_type != _CONTINUATION:
            self._binary = frame.msg_type == _BINARY
        self._fragments += frame.get_payload_as_bytes()
        if len(self._fragments) > MAX_MESSAGE_BYTES:
            self._end(_TOO_BIG)
        elif frame.fin:
            message, self._fragments = bytes(self._fragments), bytearray()
            self._on_message(message, self._binary)

    def _end(self, ending: Ending) -> None:
        if self._open:
            self._open = False
            self._on_ended(ending)


def _closed_by_the_agent(payload: bytes) -> Ending:
    code, reason = int.from_bytes(payload[:2]), payload[2:].decode(errors="replace")
    if any(code == each.value for each in _HANG_UP_CODES):
        return Ending(True)
    return Ending(False, f"the agent closed its stream with the error {code}{_CODE_NAMES.get(code, '')} {reason}")
