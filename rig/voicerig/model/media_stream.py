from pydantic import Field

from voicerig.model.base import Frozen


class StreamSettings(Frozen):
    """How the rig plays Twilio's part at a `twilio+` target."""

    parameters: dict[str, str] = Field(default_factory=dict)
    """Sent as the stream's `customParameters`."""
