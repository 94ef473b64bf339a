"""Settings for an agent that is built for Twilio Media Streams."""

from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field

from voicerig.model.base import Frozen
from voicerig.model.connections.credential import QUERY_PAIR, Credential, is_written_credential


def _postable(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0 or not url.isprintable():
        raise ValueError("should be an http: or https: URL that names a host")
    if parts.username or parts.password or any(is_written_credential(*pair) for pair in QUERY_PAIR.findall(url)):
        raise ValueError("must not hold a credential; write ${NAME} in its query, and set NAME")
    return url


class StreamSettings(Frozen):
    """How the rig plays the carrier's part at an agent's socket."""

    parameters: dict[str, str] = Field(default_factory=dict)
    """Sent as the stream's `customParameters`, over any of the same name in the TwiML."""
    auth_token: Credential | None = None
    """The token against which the agent checks the signature of Twilio, Plivo or Genesys."""
    webhook: Annotated[str, AfterValidator(_postable)] | None = None
    """For a socket URL: the TwiML webhook to post to first. The socket that its TwiML names is not used."""
    from_number: str = "+14155550100"
    """The webhook's `From`."""
    to_number: str = "+14155550199"
    """The webhook's `To`."""
    keys: tuple[Annotated[str, Field(pattern=r"^[0-9*#]{1,64}$")], ...] = ()
    """What the caller presses at each <Gather> of the webhook, in turn."""
    token_url: Annotated[str, AfterValidator(_postable)] | None = None
    """The `/start` of a pipecat runner that gives a one-time token for each socket."""
    sample_rate: Literal[8000, 16000, 24000] | None = None
    """For Exotel and Vonage, which by default use 8000 and 16000."""
