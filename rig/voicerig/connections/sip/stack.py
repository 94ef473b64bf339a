"""Starts and stops the native SIP stack. A process can hold one at a time."""

import logging
from collections.abc import Mapping, Sequence

from baresip.config import Config
from baresip.errors import BaresipError
from baresip.runtime import Runtime

from voicerig.errors import SetupError
from voicerig.model.connections.sip import SipCodec

_CODECS: dict[SipCodec, str] = {"opus": "opus/48000/1", "g722": "g722/16000/1", "pcmu": "pcmu", "pcma": "pcma"}
_DIRECTIVES = {
    "audio_jitter_buffer_type": "off",  # its 100 ms would be blamed on the agent
    "call_hold_other_calls": "no",
    "dns_getaddrinfo": "yes",  # the stack's own resolver does not read the hosts file
    "opus_stereo": "no",
    "opus_sprop_stereo": "no",
    "opus_complexity": "3",
    "sip_verify_server": "yes",
}


def stack_codecs(codecs: Sequence[SipCodec] = tuple(_CODECS)) -> tuple[str, ...]:
    """As `Account.audio_codecs` wants them."""
    return tuple(_CODECS[codec] for codec in dict.fromkeys(codecs))


async def start_stack(address: str | None, directives: Mapping[str, str], *, trace: bool = False) -> Runtime:
    """Signals from `address`, or from every interface but loopback. Stop it with `Runtime.close`."""
    # Its log is noise to a user, and its trace holds digests and SRTP keys.
    logging.getLogger("baresip").propagate = False
    text = "".join(f"{name} {value}\n" for name, value in {**_DIRECTIVES, **directives}.items())
    runtime = Runtime()
    try:
        await runtime.start(
            Config(net_interface=address, max_concurrent_calls=None, sip_trace=trace, extra_config_text=text)
        )
    except BaresipError as error:
        raise SetupError(f"the SIP stack did not start: {error}") from None
    return runtime
