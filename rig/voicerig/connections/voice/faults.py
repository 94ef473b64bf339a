"""Why a call is no evidence, in words that name the likeliest cause."""

from voicerig.connections.voice.link import Inbox
from voicerig.connections.voice.media import Media
from voicerig.errors import HopError
from voicerig.model.record import Fault

OVERLOADED = "because this machine is overloaded. Lower --concurrency"
_NAT = "NAT or a firewall is the likely cause"
_MUTE = "The connection worked, so the agent is mute: check its log for a failing voice or model"


def how_it_ended(inbox: Inbox) -> str:
    if inbox.transfer_to:
        return f"the agent transferred the call to {inbox.transfer_to}, and the rig hung up,"
    return inbox.ending.detail if inbox.ending and not inbox.ending.by_agent else "the agent hung up"


def reported(inbox: Inbox, outcome: str) -> HopError | None:
    """The agent's own word for what went wrong, which is better than any guess."""
    if not inbox.error:
        return None
    return HopError("reply_captured", f'the agent reported an error ("{inbox.error}"), and {outcome}', "agent_error")


def unproven_line(inbox: Inbox, media: Media) -> Fault | None:
    """For a call with no reply. Silence is the agent's own only on a line that has carried sound both ways."""
    if not media.heard.sounds and (error := reported(inbox, "made no sound")):
        return Fault(hop=error.hop, message=str(error), cause=error.cause)
    if not media.playout.received_s:
        cause = f"{_NAT}, unless the agent is mute" if inbox.may_be_blocked else _MUTE
        return Fault(hop="reply_captured", message=f"the call connected, but no audio arrived. {cause}")
    if not media.heard.sounds:
        cause = "A mute agent or NAT is the likely cause" if inbox.may_be_blocked else _MUTE
        return Fault(hop="reply_captured", message=f"the call connected, but its audio was silent throughout. {cause}")
    if not inbox.reaches_agent:
        cause = _NAT if inbox.may_be_blocked else "The carrier did not confirm that it played the caller's audio"
        message = f"one-way audio: the agent was heard, but nothing shows that it heard the rig. {cause}"
        return Fault(hop="probe_delivered", message=message)
    return None
