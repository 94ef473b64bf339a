"""What to tell the user when a call is not answered."""

from voicerig.errors import Cause
from voicerig.model.connections.settings import SipSettings


def outage(status: int | None) -> Cause | None:
    """Nothing answered, or a proxy says that the agent is not there."""
    return "unreachable" if not status or status in (408, 480, 502, 503, 504) else None


def no_common_codec(settings: SipSettings) -> str:
    return (
        f"no common codec: the rig offered {', '.join(settings.codecs)}. "
        "Enable one of them on the agent, or change sip.codecs"
    )


def refusal(status: int, answer: str, settings: SipSettings) -> str:
    """`answer` is the status with the agent's own words, such as `486 Busy Here`."""
    if 300 <= status < 400:
        return f"the call was redirected ({answer}), and the rig never follows. Call that address if you mean to"
    if status in (401, 407) and not settings.password:
        return (
            f"the agent asks for a password ({answer}). Set sip.user and sip.password in a target file, "
            "or VOICERIG_SIP_USER and VOICERIG_SIP_PASSWORD for a bare URL"
        )
    if status in (401, 407):
        return f"wrong user or password ({answer}). Check sip.user and sip.password, or their variables"
    if status == 403:
        return f"the call is forbidden ({answer}). Check the user, password and caller id, and the allowed addresses"
    if status in (404, 410, 484, 604):
        return f"the address was not found ({answer}). Check the user or number before the @"
    if status in (486, 600):
        return f"the agent is busy ({answer}). Try later, or lower --concurrency"
    if status in (408, 480):
        return f"the agent is not available ({answer}). Check that it is running and registered"
    if status in (415, 488, 606):
        return f"{no_common_codec(settings)}. The agent said {answer}, which can also mean that sip.srtp must change"
    if status == 603:
        return f"the agent declined the call ({answer}). Check which callers it accepts"
    return f"the call was refused ({answer}). The agent's or the proxy's log should say why"
