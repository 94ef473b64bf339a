"""The adapter for a target. A transport's libraries load only when it is used."""

from collections.abc import Callable
from typing import NamedTuple

from voicerig.connections.adapter import Abilities, Adapter
from voicerig.connections.http import Endpoint
from voicerig.connections.memory.link import LoopbackLink
from voicerig.connections.memory.peer import Peer
from voicerig.connections.sip import require_stack
from voicerig.connections.text.chat import ChatSession
from voicerig.connections.text.json_api import JsonSession
from voicerig.connections.text.poster import Service
from voicerig.connections.text.rasa import RasaSession
from voicerig.connections.text.session import TextAdapter
from voicerig.connections.voice.link import WallClock
from voicerig.connections.voice.session import VOICE_CAPABILITIES, VoiceAdapter
from voicerig.loading.dialling import number_to_dial
from voicerig.model.connections.sip import proxy_address
from voicerig.model.probe import Capability
from voicerig.model.reading import Channel
from voicerig.model.target import Target

_VOICE_WITH_TRACE: frozenset[Capability] = VOICE_CAPABILITIES | {"trace"}


class _Abilities(NamedTuple):
    channel: Channel
    capabilities: frozenset[Capability]


def abilities_of(target: Target) -> Abilities:
    """What its adapter would offer. This needs no credential."""
    if target.channel == "text":
        shows_tools = target.kind == "chat" or (target.json_api and target.json_api.tools)
        return _Abilities("text", frozenset({"parallel", "trace"} if shows_tools else {"parallel"}))
    if target.kind == "webrtc":
        return _Abilities("voice", _VOICE_WITH_TRACE)
    sends_no_keys = target.kind == "tel" and not target.sip.gateway and not target.keypad_tones
    return _Abilities("voice", VOICE_CAPABILITIES - {"keypad"} if sends_no_keys else VOICE_CAPABILITIES)


def adapter_for(target: Target) -> Adapter:
    number = number_to_dial(target)  # here too, so that no caller can dial without the check
    if target.channel == "text":
        return _in_writing(target)
    if target.kind == "sip":
        return _over_sip(target)
    if number and target.sip.gateway:
        trunk = proxy_address(target.sip.gateway)
        transport = f";transport={trunk.transport}" if trunk.transport else ""
        return _over_sip(target.model_copy(update={"url": f"sip:{number}@{trunk.place}{transport}{trunk.parameters}"}))
    if number:
        from voicerig.connections.phone.account import TwilioAccount
        from voicerig.connections.phone.link import TwilioLink

        account = TwilioAccount(target, number)
        capabilities = abilities_of(target).capabilities
        return VoiceAdapter(lambda: TwilioLink(account), target.timing, capabilities, account.release)
    endpoint, clock = Endpoint(target), WallClock()
    if target.kind == "twilio":
        from voicerig.connections.stream.link import MediaStreamLink

        return VoiceAdapter(lambda: MediaStreamLink(target, endpoint, clock), target.timing)
    from voicerig.connections.webrtc.link import WebRtcLink

    return VoiceAdapter(lambda: WebRtcLink(target, endpoint, clock), target.timing, _VOICE_WITH_TRACE)


def in_memory_adapter(target: Target, answer: Callable[[], Peer]) -> Adapter:
    """Calls a fresh peer for each conversation, in place of the target's URL."""
    return VoiceAdapter(lambda: LoopbackLink(answer()), target.timing, _VOICE_WITH_TRACE)


def _in_writing(target: Target) -> Adapter:
    service, capabilities = Service(target, Endpoint(target)), abilities_of(target).capabilities
    if target.kind == "json":
        settings = target.json_api
        assert settings, "load_target refuses a JSON target without its section"
        return TextAdapter(lambda: JsonSession(service, settings), capabilities)
    session = RasaSession if target.kind == "rasa" else ChatSession
    return TextAdapter(lambda: session(service), capabilities)


def _over_sip(target: Target) -> Adapter:
    require_stack()
    from voicerig.connections.sip.link import SipLink
    from voicerig.connections.sip.phone import Phone

    phone = Phone(target)
    return VoiceAdapter(lambda: SipLink(phone), target.timing, release=phone.release)
