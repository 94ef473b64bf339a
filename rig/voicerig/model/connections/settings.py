"""The target file's `webrtc`, `sip` and `chat` sections."""

from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    Field,
)

from voicerig.model.base import Frozen, JsonObject
from voicerig.model.connections.credential import Credential, Headers
from voicerig.model.connections.sip import (
    DisplayName,
    Ipv4,
    Login,
    PortRange,
    Proxy,
    SipCodec,
    SipUser,
    Transport,
    checked_headers,
)


class IceServer(Frozen):
    url: str = Field(pattern=r"^(stun|turn)s?:")
    username: str | None = None
    credential: Credential | None = None


class WebRtcSettings(Frozen):
    signalling: Literal["auto", "pipecat", "sdp"] = "auto"
    """`auto` posts pipecat's JSON, and then raw SDP if the agent turns that format down."""
    ice_servers: tuple[IceServer, ...] = ()
    candidates: Literal["auto", "all"] = "auto"
    """`auto` offers only 127.0.0.1 to a loopback target. An agent in a container needs `all`."""
    data_channel: str = "chat"
    request_data: JsonObject = Field(default_factory=dict)
    """Sent with a pipecat offer."""


class SipSettings(Frozen):
    transport: Transport | None = None
    """Where the URL names none. The default is UDP."""
    ca_file: str | None = None
    """The certificates to trust for TLS, in place of the public authorities."""
    srtp: Literal["auto", "never", "offered", "required"] = "auto"
    """`auto` offers it over TLS, where its keys stay secret."""
    user: Login | None = None
    """For digest authentication."""
    password: Credential | None = None
    registers: bool = False
    """Send REGISTER before the first call."""
    proxy: Proxy | None = None
    """An outbound proxy, as `host[:port]` or a SIP address."""
    gateway: Proxy | None = None
    """The trunk that carries a `tel:` target's calls, as `host[:port]` or a SIP address."""
    caller_id: SipUser | None = None
    """The user part of From. The default is `user`."""
    caller_name: DisplayName | None = None
    headers: Annotated[Headers, AfterValidator(checked_headers)] = Field(default_factory=dict)
    """Added to the INVITE."""
    codecs: tuple[SipCodec, ...] = Field(default=("opus", "g722", "pcmu", "pcma"), min_length=1)
    """Offered in this order."""
    advertised_address: Ipv4 | None = None
    """Where the agent should send its audio, for a rig behind NAT."""
    rtp_ports: PortRange | None = None
    """The lowest and highest local port for audio."""


class ChatSettings(Frozen):
    model: str = "default"
    stream: bool = False
    """Ask for a streamed reply, and so time its first token. A server that only streams needs no setting."""
    system: str | None = None
    """A system message to open each conversation with."""
    body: JsonObject = Field(default_factory=dict)
    """Further fields for each request, such as `temperature`."""
    tool_results: JsonObject = Field(default_factory=dict)
    """What to answer a tool call with, by the tool's name. `*` is for every other tool."""
