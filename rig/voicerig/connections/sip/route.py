"""Where a target's requests go first, and why that place cannot be reached."""

import asyncio
import os
import socket
import ssl
from dataclasses import dataclass

import certifi

from voicerig.connections.http import is_loopback
from voicerig.errors import InputError
from voicerig.model.connections.sip import SipAddress, Transport, proxy_address
from voicerig.model.target import Target

_NAME_MISMATCH = (62, 64)  # OpenSSL's codes for a host name and for an IP address
_PORTS: dict[Transport, int] = {"udp": 5060, "tcp": 5060, "tls": 5061}


@dataclass(frozen=True)
class Route:
    callee: SipAddress
    first_hop: SipAddress
    """The outbound proxy, or else the callee."""
    transport: Transport
    ca_file: str | None
    """Set for TLS."""

    @classmethod
    def to(cls, target: Target) -> "Route":
        callee = SipAddress.parse(target.url)
        hop = proxy_address(target.sip.proxy) if target.sip.proxy else callee
        transport = callee.transport or hop.transport or target.sip.transport or "udp"
        if hop.host == "localhost" and not hop.port:  # without a port, the stack would ask DNS for an SRV record
            hop = hop._replace(port=_PORTS[transport])
        ca_file = target.sip.ca_file or os.environ.get("SSL_CERT_FILE") or certifi.where()
        route = cls(callee if target.sip.proxy else hop, hop, transport, ca_file if transport == "tls" else None)
        route._tls()
        return route

    @property
    def local_address(self) -> str | None:
        """Loopback for a target on loopback."""
        if not is_loopback(self.first_hop.host):
            return None
        return "::1" if ":" in self.first_hop.host else "127.0.0.1"

    def __str__(self) -> str:
        return f"{self.first_hop.place} over {self.transport.upper()}"

    async def obstacle(self, timeout_s: float) -> str | None:
        """Tries the way with a socket of our own, because the stack reports only an error number."""
        host, port = self.first_hop.host, self.first_hop.port or _PORTS[self.transport]
        try:
            async with asyncio.timeout(timeout_s):
                if self.transport == "udp":
                    await asyncio.get_running_loop().getaddrinfo(host, port)
                else:
                    _, writer = await asyncio.open_connection(host, port, ssl=await asyncio.to_thread(self._tls))
                    writer.transport.abort()
        except ssl.SSLCertVerificationError as error:
            if error.verify_code in _NAME_MISMATCH:
                return f"the certificate of {self} is for another host name. Call the name that it was issued for"
            return (
                f"the certificate of {self} is not trusted ({error.verify_message}). "
                "For a private authority, set sip.ca_file"
            )
        except (ssl.SSLError, ConnectionResetError):
            return f"{self} broke off the handshake. Check that this port takes {self.transport.upper()}"
        except (socket.gaierror, UnicodeError):
            return f"the host name {host} was not found. Check its spelling"
        except ConnectionRefusedError:
            return f"{self} refused the connection. Check that the agent is running, and its port and transport"
        except OSError as error:
            return f"cannot reach {self} ({error.strerror or 'timed out'}). Check the address, transport and firewall"
        return None

    def _tls(self) -> ssl.SSLContext | None:
        try:
            return ssl.create_default_context(cafile=self.ca_file) if self.ca_file else None
        except (OSError, ValueError):
            raise InputError(f"sip.ca_file: {self.ca_file} is not a readable file of PEM certificates") from None
