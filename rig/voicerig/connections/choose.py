"""The adapter for a target. A transport's libraries load only when it is used."""

from collections.abc import Callable
from importlib import import_module

from voicerig.connections.adapter import Adapter
from voicerig.connections.memory.link import LoopbackLink
from voicerig.connections.memory.peer import Peer
from voicerig.connections.voice.session import VOICE_CAPABILITIES, VoiceAdapter
from voicerig.loading.dialling import number_to_dial
from voicerig.model.target import Target


def adapter_for(target: Target, peer: Callable[[], Peer] | None = None) -> Adapter:
    """With `peer`, each conversation is with a fresh one in memory, in place of the target's URL."""
    if peer:
        return VoiceAdapter(lambda: LoopbackLink(peer()), target.timing, VOICE_CAPABILITIES | {"trace"})
    number_to_dial(target)  # here too, so that no caller can dial without the check
    adapter: Adapter = import_module(f"voicerig.connections.{target.route.module}").adapter(target)
    return adapter
