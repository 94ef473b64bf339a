from pydantic import Field

from voicerig.model.base import Frozen
from voicerig.model.connections.credential import Credential


class TwilioSettings(Frozen):
    """How a `tel:` target is called through Twilio. What is left out comes from the environment or `.env`."""

    account_sid: Credential | None = None
    """As `${NAME}`. The default is TWILIO_ACCOUNT_SID."""
    auth_token: Credential | None = None
    """As `${NAME}`. The default is TWILIO_AUTH_TOKEN."""
    from_number: str | None = None
    """A number that the account owns or has verified. The default is TWILIO_FROM_NUMBER."""
    public_url: str | None = None
    """The https address at which Twilio reaches `listen`. The default is VOICERIG_PUBLIC_URL."""
    listen: str | None = None
    """The local `host:port` to serve. The default is VOICERIG_TWILIO_LISTEN, or else 127.0.0.1:8765."""
    calls_per_second: float | None = Field(default=None, ge=0.01, le=100)
    """How fast to dial. The default is VOICERIG_TWILIO_CALLS_PER_SECOND, or else 1."""
    send_digits: str | None = None
    """Keys that Twilio presses once, when the call is answered. The default is VOICERIG_TWILIO_SEND_DIGITS."""
    api_url: str | None = None
    """Twilio's API, for another region. The default is VOICERIG_TWILIO_API_URL, or else the SDK's own."""
