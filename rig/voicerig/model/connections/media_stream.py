"""Settings for an agent that is built for Twilio Media Streams."""

from typing import Annotated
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
    """How the rig plays Twilio's part at a `twilio+` target."""

    parameters: dict[str, str] = Field(default_factory=dict)
    """Sent as the stream's `customParameters`, over any of the same name in the TwiML."""
    auth_token: Credential | None = None
    """The token against which the agent checks X-Twilio-Signature."""
    webhook: Annotated[str, AfterValidator(_postable)] | None = None
    """For a socket URL: the TwiML webhook to post to first. The socket that its TwiML names is not used."""
    from_number: str = "+14155550100"
    """The webhook's `From`."""
    to_number: str = "+14155550199"
    """The webhook's `To`."""
