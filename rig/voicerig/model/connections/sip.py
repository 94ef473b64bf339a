"""SIP addresses, and the text that may travel in a SIP request."""

import ipaddress
import re
from typing import Annotated, Literal, NamedTuple, cast

from pydantic import AfterValidator

Transport = Literal["udp", "tcp", "tls"]
SipCodec = Literal["opus", "g722", "pcmu", "pcma"]

_USER = r"(?:[A-Za-z0-9_.!~*'()&=+$,/-]|%[0-9A-Fa-f]{2}){1,128}"
_HOST = r"[A-Za-z0-9][A-Za-z0-9_.-]{0,252}|\[[0-9A-Fa-f:.]+\]"
_ADDRESS = re.compile(
    rf"(?P<scheme>sips?):(?:(?P<user>{_USER})@)?(?P<host>{_HOST})(?::(?P<port>[0-9]{{1,5}}))?"
    r"(?P<parameters>(?:;[A-Za-z0-9_.+-]{1,64}(?:=[A-Za-z0-9_.+-]{1,128})?){0,8})",
    re.IGNORECASE | re.ASCII,
)
_STACK_HEADERS = re.compile(
    r"via|from|to|call-id|cseq|contact|max-forwards|(record-)?route|content-.*|(proxy-)?authorization|[vftimlce]",
    re.IGNORECASE,
)
MAX_HEADER_CHARACTERS = 4000


class SipAddress(NamedTuple):
    user: str | None
    host: str
    """Without the brackets of an IPv6 address."""
    port: int | None
    transport: Transport | None
    """Where the address names one. `sips:` means TLS."""
    parameters: str = ""
    """The others, each with its semicolon."""

    @classmethod
    def parse(cls, text: str) -> "SipAddress":
        if re.match(r"[^:]*:[^@]*:[^@]*@", text):
            raise ValueError("must not hold a password; use `sip.password` with ${NAME}, or VOICERIG_SIP_PASSWORD")
        if not (found := _ADDRESS.fullmatch(text)):
            raise ValueError("should look like sip:user@host[:port][;transport=tcp], with no spaces")
        port = int(found["port"]) if found["port"] else None
        if port is not None and not 0 < port < 65536:
            raise ValueError("should have a port from 1 to 65535")
        if found["host"].startswith("["):
            ipaddress.IPv6Address(found["host"][1:-1])
        named = re.search(r";transport=([^;]*)", found["parameters"], re.IGNORECASE)
        transport = named[1].lower() if named else None
        if transport not in (None, "udp", "tcp", "tls"):
            raise ValueError("should have the transport udp, tcp or tls")
        if found["scheme"].lower() == "sips":
            if transport == "udp":
                raise ValueError("cannot be both sips: and transport=udp")
            transport = "tls"
        others = found["parameters"].replace(named[0], "") if named else found["parameters"]
        return cls(found["user"], found["host"].strip("[]"), port, cast(Transport | None, transport), others)

    @property
    def place(self) -> str:
        """`host[:port]`."""
        return (f"[{self.host}]" if ":" in self.host else self.host) + (f":{self.port}" if self.port else "")

    @property
    def by_name(self) -> bool:
        try:
            ipaddress.ip_address(self.host)
        except ValueError:
            return True
        return False

    def uri(self, transport: Transport) -> str:
        return f"sip:{f'{self.user}@' if self.user else ''}{self.place};transport={transport}{self.parameters}"


def proxy_address(text: str) -> SipAddress:
    return SipAddress.parse(text if re.match("sips?:", text, re.IGNORECASE) else f"sip:{text}")


def checked_headers(headers: dict[str, str]) -> dict[str, str]:
    for name in headers:
        if _STACK_HEADERS.fullmatch(name):
            raise ValueError(f"the header {name!r} is written by the SIP stack, and cannot be set")
    if sum(len(name) + len(value) for name, value in headers.items()) > MAX_HEADER_CHARACTERS:
        raise ValueError(f"the headers may hold at most {MAX_HEADER_CHARACTERS} characters in all")
    return headers


def checked_user(text: str) -> str:
    if not re.fullmatch(_USER, text):
        raise ValueError("should be a number or a SIP user name, such as +12025550143, with no spaces")
    return text


def checked_login(text: str) -> str:
    if not re.fullmatch(r"[!-~]{1,128}", text) or re.search(r'[;<>"\\]', text):
        raise ValueError('should be printable ASCII with no spaces and none of ; < > " \\')
    return text


def _checked_name(text: str) -> str:
    if not 0 < len(text) <= 64 or not text.isprintable() or re.search(r'[<>"\\]', text):
        raise ValueError('should be one line of at most 64 characters, with none of < > " \\')
    return text


def _checked_proxy(text: str) -> str:
    proxy_address(text)
    return text


def _checked_ipv4(text: str) -> str:
    try:
        return str(ipaddress.IPv4Address(text))
    except ValueError:
        raise ValueError("should be an IPv4 address, such as 203.0.113.7") from None


def _checked_ports(ports: tuple[int, int]) -> tuple[int, int]:
    if not 1024 <= ports[0] <= ports[1] - 10 <= 65525:
        raise ValueError("should be [lowest, highest], from 1024 to 65535 and at least 10 apart")
    return ports


SipUser = Annotated[str, AfterValidator(checked_user)]
Login = Annotated[str, AfterValidator(checked_login)]
DisplayName = Annotated[str, AfterValidator(_checked_name)]
Proxy = Annotated[str, AfterValidator(_checked_proxy)]
Ipv4 = Annotated[str, AfterValidator(_checked_ipv4)]
PortRange = Annotated[tuple[int, int], AfterValidator(_checked_ports)]
