"""Every way to reach an agent. A new one is a row here, its settings, and the module that the row names."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from voicerig.model.probe import Capability
from voicerig.model.reading import Channel

if TYPE_CHECKING:
    from voicerig.model.target import Target


@dataclass(frozen=True)
class Kind:
    schemes: tuple[str, ...]
    channel: Channel
    module: str
    """Under `voicerig.connections`, and imported on use. Its `adapter(target)` opens the way."""
    section: str | None = None
    """Its settings in the target file."""
    address: Literal["http", "sip", "tel"] = "http"
    """The form of its URL. Only `http` takes a token and headers."""
    keypad: Callable[["Target"], object] = lambda target: True
    trace: Callable[["Target"], object] = lambda target: False
    """Whether it can show the agent's tool calls."""
    shows_transfers: bool = False
    bearer: bool = True
    """The token goes in the Authorization header."""
    calls_back: bool = False
    """The far end connects to the machine that dialled, so no other can hold the call."""
    calls_a_process: int | None = None
    """So many keep a slow core about two thirds busy. None where calls are never shared between processes."""

    def capabilities(self, target: "Target") -> frozenset[Capability]:
        spoken = self.channel == "voice"
        has: dict[Capability, object] = {"voice": spoken, "keypad": spoken and self.keypad(target), "parallel": True}
        has["trace"] = self.trace(target)
        return frozenset(name for name, it in has.items() if it)


def _web(name: str, *protocols: str) -> tuple[str, ...]:
    return tuple(f"{name}+{protocol}{secure}" for protocol in protocols for secure in ("", "s"))


KINDS: dict[str, Kind] = {
    "webrtc": Kind(_web("webrtc", "http"), "voice", "webrtc.link", "webrtc", trace=bool, calls_a_process=15),
    "sip": Kind(("sip", "sips"), "voice", "sip.adapter", "sip", "sip", shows_transfers=True, calls_a_process=30),
    "tel": Kind(("tel",), "voice", "phone.link", "twilio", "tel", lambda target: target.keypad_tones, calls_back=True),
    "twilio": Kind(_web("twilio", "ws", "http"), "voice", "stream.twilio", "stream", calls_a_process=60),
    **{
        name: Kind(_web(name, "ws"), "voice", f"stream.{name}", "stream", calls_a_process=60)
        for name in ("telnyx", "plivo", "exotel", "vonage", "genesys")
    },
    "relay": Kind(_web("relay", "ws", "http"), "text", "stream.relay", "stream"),
    "chat": Kind(_web("chat", "http"), "text", "text.chat", "chat", trace=bool),
    "rasa": Kind(_web("rasa", "http"), "text", "text.rasa", bearer=False),
    "json": Kind(
        _web("json", "http"), "text", "text.json_api", "json", trace=lambda t: t.json_api and t.json_api.tools
    ),
}
TRUNK = Kind(("tel",), "voice", "sip.adapter", "sip", "tel", calls_a_process=30)
"""A number, where the target names a `sip.gateway`."""
UNDIALLED = {"answers": Kind(("answers",), "text", ""), "recordings": Kind(("recordings",), "voice", "")}
"""A run that was made from files. Only a stored run has such a target."""
