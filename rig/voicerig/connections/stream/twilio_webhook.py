"""What Twilio does before it opens a stream: it posts to the webhook, and signs each request."""

from urllib.parse import urlencode, urlsplit

import httpx
from twilio.request_validator import RequestValidator

from voicerig.connections.http import Answer, is_loopback
from voicerig.connections.stream.dialling import Dialler
from voicerig.connections.stream.twiml import Dial, Stream, read_twiml
from voicerig.errors import HopError

ACCOUNT_SID = "AC" + "0" * 32
AUTH_TOKEN_VARIABLE = "VOICERIG_STREAM_AUTH_TOKEN"
_FORM = "application/x-www-form-urlencoded"


def check_stream_url(url: str, *, webhook_on_loopback: bool) -> None:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("ws", "wss") and parts.port != 0 and url.isprintable() and " " not in url
    except ValueError:
        usable = False
    if not usable or not parts.hostname or parts.username is not None:
        raise HopError("connected", "the url of the webhook's <Stream> is not of the form wss://HOST/PATH")
    if is_loopback(parts.hostname) and not webhook_on_loopback:
        raise HopError(
            "connected",
            "the webhook is on another machine, but its <Stream> points at this one. "
            "If that is meant, give the socket as the target and the webhook as stream.webhook",
        )


class TwilioDialler(Dialler):
    @property
    def _auth_token(self) -> str | None:
        from_environment = f"${{{AUTH_TOKEN_VARIABLE}}}" if self._credentials.has(AUTH_TOKEN_VARIABLE) else None
        return self._target.stream.auth_token or from_environment

    async def instructions(self, call_id: str) -> Stream | Dial:
        """What the agent's webhook asks for, or the target's own socket where there is no webhook."""
        settings, url, own = self._target.stream, self._endpoint.url, self._own_stream()
        names_socket = urlsplit(url).scheme in ("ws", "wss")
        if names_socket and not settings.webhook:
            return own
        webhook = self._credentials.expand(settings.webhook) if names_socket and settings.webhook else url
        asked = read_twiml(await self._post(webhook, call_id))
        if isinstance(asked, Dial):
            return asked
        if not names_socket:
            check_stream_url(asked.url, webhook_on_loopback=self._endpoint.on_loopback)
        return Stream(url if names_socket else asked.url, asked.parameters | own.parameters, asked.then_dials)

    async def _post(self, url: str, call_id: str) -> str:
        caller, called = self._target.stream.from_number, self._target.stream.to_number
        form = {
            "AccountSid": ACCOUNT_SID,
            "ApiVersion": "2010-04-01",
            "CallSid": call_id,
            "CallStatus": "ringing",
            "Called": called,
            "Caller": caller,
            "Direction": "inbound",
            "From": caller,
            "To": called,
        }
        async with self._endpoint.client() as client:
            client.headers = httpx.Headers(self._headers(url, form))
            answer = await self._endpoint.post(
                client, url, urlencode(form), _FORM, timeout_s=self._target.timing.connect_s, hop="connected"
            )
        if not answer.ok:
            raise HopError("connected", f"the agent's webhook answered {self._describe(answer)}", answer.outage)
        return answer.text

    def _headers(self, url: str, form: dict[str, str]) -> dict[str, str]:
        headers = super()._headers(url, form)
        if self._auth_token:
            signer = RequestValidator(self._credentials.expand(self._auth_token))
            headers["X-Twilio-Signature"] = signer.compute_signature(url, form)
        return headers

    def _describe(self, answer: Answer) -> str:
        described = self._endpoint.describe(answer)
        if answer.ok:
            return f"{described}. For a TwiML webhook, the target starts with twilio+http"
        if answer.status not in (401, 403):
            return described
        # Starlette answers 403, not 404, for a socket path that it does not have.
        advice = f"set stream.auth_token or {AUTH_TOKEN_VARIABLE}"
        if self._auth_token:
            advice = "it must check against the same auth token and URL"
        return f"{described} and the URL's path. If the agent checks X-Twilio-Signature, {advice}"
