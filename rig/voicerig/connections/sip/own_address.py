"""Tells the stack its own address before it dials a host by name.

To advertise an address, the stack opens its audio socket before it has looked the name up. It then knows its own
address only from a registration, so it registers here, on the interface that leads to the host.
"""

import asyncio
import re
import socket
from typing import Any, cast

from voicerig.errors import HopError

_ECHOED = re.compile(rb"^(?:Via|From|To|Call-ID|CSeq|Contact):.*\n", re.MULTILINE)


class _Registrar(asyncio.DatagramProtocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.DatagramTransport, transport)

    def datagram_received(self, data: bytes, source: tuple[str | Any, int]) -> None:
        if data.startswith(b"REGISTER ") and source[0] == self._transport.get_extra_info("sockname")[0]:
            headers = b"".join(_ECHOED.findall(data))
            self._transport.sendto(b"SIP/2.0 200 OK\r\n" + headers + b"Content-Length: 0\r\n\r\n", source)


async def own_registrar(host: str) -> tuple[asyncio.BaseTransport, str]:
    """To be closed after the last call, and its address."""
    loop = asyncio.get_running_loop()
    try:
        # Connecting sends nothing, and picks the interface.
        towards, _ = await loop.create_datagram_endpoint(
            asyncio.DatagramProtocol, remote_addr=(host, 5060), family=socket.AF_INET
        )
    except (OSError, UnicodeError):
        message = f"the host name {host} has no IPv4 address that this machine can reach. Check its spelling"
        raise HopError("connected", message, "unreachable") from None
    own = towards.get_extra_info("sockname")[0]
    towards.close()
    registrar, _ = await loop.create_datagram_endpoint(_Registrar, (own, 0))
    return registrar, f"{own}:{registrar.get_extra_info('sockname')[1]}"
