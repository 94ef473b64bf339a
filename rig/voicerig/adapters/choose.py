"""The adapter for a target. A transport's libraries load only when it is used."""

from collections.abc import Callable

from voicerig.adapters.adapter import Adapter
from voicerig.adapters.chat import ChatAdapter
from voicerig.adapters.voice import VoiceAdapter
from voicerig.links.http import Endpoint
from voicerig.links.loopback import LoopbackLink
from voicerig.links.peer import Peer
from voicerig.links.sip import require_stack
from voicerig.model.target import Target


def adapter_for(target: Target) -> Adapter:
    if target.kind == "chat":
        return ChatAdapter(target)
    if target.kind == "sip":
        require_stack()
        from voicerig.links.sip.link import SipLink
        from voicerig.links.sip.phone import Phone

        phone = Phone(target)
        return VoiceAdapter(lambda: SipLink(phone), target.timing, release=phone.release)
    from voicerig.links.webrtc import WebRtcLink

    endpoint = Endpoint(target)
    return VoiceAdapter(lambda: WebRtcLink(target, endpoint), target.timing)


def in_memory_adapter(target: Target, answer: Callable[[], Peer]) -> Adapter:
    """Calls a fresh peer for each conversation, in place of the target's URL."""
    return VoiceAdapter(lambda: LoopbackLink(answer()), target.timing)
