from voicerig.connections.adapter import Adapter
from voicerig.connections.sip import require_stack
from voicerig.connections.voice.session import VoiceAdapter
from voicerig.loading.dialling import number_to_dial
from voicerig.model.connections.sip import proxy_address
from voicerig.model.target import Target


def adapter(target: Target) -> Adapter:
    require_stack()
    from voicerig.connections.sip.link import SipLink
    from voicerig.connections.sip.phone import Phone

    if target.route.address == "tel" and target.sip.gateway:
        trunk = proxy_address(target.sip.gateway)
        transport = f";transport={trunk.transport}" if trunk.transport else ""
        url = f"sip:{number_to_dial(target)}@{trunk.place}{transport}{trunk.parameters}"
        target = target.model_copy(update={"url": url})
    phone = Phone(target)
    return VoiceAdapter(lambda: SipLink(phone), target.timing, release=phone.release)
