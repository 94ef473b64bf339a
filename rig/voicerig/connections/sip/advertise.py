"""Makes the stack offer a chosen address for its audio.

The stack has no setting for that, but it believes a STUN server. This one runs on loopback, and tells every socket
that it is seen at the chosen address, on its own port.
"""

import asyncio
from typing import Any, cast

from aioice import stun


class _Responder(asyncio.DatagramProtocol):
    def __init__(self, address: str) -> None:
        self._address = address

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.DatagramTransport, transport)

    def datagram_received(self, data: bytes, source: tuple[str | Any, int]) -> None:
        try:
            request = stun.parse_message(data)
        except ValueError:
            return
        response = stun.Message(stun.Method.BINDING, stun.Class.RESPONSE, request.transaction_id)
        response.attributes["XOR-MAPPED-ADDRESS"] = (self._address, source[1])
        self._transport.sendto(bytes(response), source)


async def advertise(address: str) -> tuple[asyncio.BaseTransport, tuple[str, ...]]:
    """The responder, to be closed after the last call, and the account parameters that point the stack at it."""
    loop = asyncio.get_running_loop()
    transport, _ = await loop.create_datagram_endpoint(lambda: _Responder(address), ("127.0.0.1", 0))
    return transport, ("medianat=stun", f"stunserver=stun:127.0.0.1:{transport.get_extra_info('sockname')[1]}")
