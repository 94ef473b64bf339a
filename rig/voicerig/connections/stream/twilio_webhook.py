"""What Twilio does before it opens a stream: it posts to the webhook, and signs each request."""

from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import urlencode, urljoin, urlsplit

import httpx2
from twilio.request_validator import RequestValidator

from voicerig.connections.http import Answer, is_loopback
from voicerig.connections.stream.dialling import Dialler
from voicerig.connections.stream.twiml import Dial, Request, Stream, read_twiml
from voicerig.errors import HopError

ACCOUNT_SID = "AC" + "0" * 32
AUTH_TOKEN_VARIABLE = "VOICERIG_STREAM_AUTH_TOKEN"
MOST_REQUESTS = 10
_REDIRECTS = (301, 302, 303, 307, 308)
_FORM = "application/x-www-form-urlencoded"


def _usable_host(url: str, schemes: tuple[str, ...]) -> str | None:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in schemes and parts.port != 0 and url.isprintable() and " " not in url
    except ValueError:
        return None
    return parts.hostname if usable and parts.username is None else None


def check_stream_url(url: str, *, webhook_on_loopback: bool) -> None:
    if not (host := _usable_host(url, ("ws", "wss"))):
        raise HopError("connected", "the url of the webhook's <Stream> is not of the form wss://HOST/PATH")
    if is_loopback(host) and not webhook_on_loopback:
        raise HopError(
            "connected",
            "the webhook is on another machine, but its <Stream> points at this one. "
            "If that is meant, give the socket as the target and the webhook as stream.webhook",
        )


def _next_address(base: str, given: str, *, from_loopback: bool) -> str:
    """It passes the checks that the first one did."""
    try:
        url = urljoin(base, given)
    except ValueError:
        url = ""
    if not (host := _usable_host(url, ("http", "https"))):
        raise HopError("connected", "the webhook leads to an address that is not of the form https://HOST/PATH")
    if is_loopback(host) and not from_loopback:
        raise HopError("connected", "the webhook is on another machine, but leads to an address on this one")
    return url


def _on_loopback(url: str) -> bool:
    return is_loopback(urlsplit(url).hostname or "")


class TwilioDialler(Dialler):
    noun = "Stream"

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
        asked, source = await self._follow(webhook, Request(""), self._form(call_id), self._target.stream.keys)
        if isinstance(asked, Dial):
            return asked
        if not names_socket:
            check_stream_url(asked.url, webhook_on_loopback=_on_loopback(source))
        if after := asked.then_asks:
            address = _next_address(source, after.url, from_loopback=_on_loopback(source))
            asked = asked._replace(then_asks=after._replace(url=address))
        return asked._replace(url=url if names_socket else asked.url, parameters=asked.parameters | own.parameters)

    async def afterwards(self, stream: Stream, call_id: str, outcome: dict[str, str]) -> str | None:
        asked: Stream | Dial | None = None
        if stream.then_asks:
            form = self._form(call_id) | {"CallStatus": "in-progress"} | outcome
            with suppress(HopError):  # Twilio ends the call, as it does on <Hangup>
                asked, _ = await self._follow(stream.then_asks.url, stream.then_asks._replace(url=""), form, ())
        destination = asked.destination if isinstance(asked, Dial) else stream.then_dials
        return destination and self.masked(destination)

    async def _follow(
        self, url: str, request: Request, form: dict[str, str], keys: Sequence[str]
    ) -> tuple[Stream | Dial, str]:
        """With the address that gave the answer."""
        unpressed = list(keys)
        async with self._endpoint.client() as client:
            for _ in range(MOST_REQUESTS):
                url = _next_address(url, request.url, from_loopback=_on_loopback(url))
                fields = form if request.digits is None else form | {"Digits": request.digits}
                answer = await self._ask(client, url, request.method, fields)
                if answer.status in _REDIRECTS and answer.location:
                    request = request._replace(
                        url=answer.location, method="GET" if answer.status == 303 else request.method
                    )
                    continue
                if not answer.ok:
                    raise HopError("connected", f"the agent's webhook answered {self._describe(answer)}", answer.outage)
                asked = read_twiml(answer.text, self.noun, unpressed[0] if unpressed else None)
                if not isinstance(asked, Request):
                    return asked, url
                unpressed = unpressed[1:] if asked.digits else unpressed
                request, form = asked, form | {"CallStatus": "in-progress"}
        advice = "If it is a menu, give the keys to press under stream.keys"
        raise HopError("connected", f"the agent's webhook led to no stream in {MOST_REQUESTS} requests. {advice}")

    async def _ask(self, client: httpx2.AsyncClient, url: str, method: str, form: dict[str, str]) -> Answer:
        if method == "GET":
            url, form = str(httpx2.URL(url).copy_merge_params(form)), {}
        client.headers = httpx2.Headers(self._headers(url, form))
        timeout_s = self._target.timing.connect_s
        return await self._endpoint.post(
            client, url, urlencode(form), _FORM, timeout_s=timeout_s, hop="connected", method=method
        )

    def _form(self, call_id: str) -> dict[str, str]:
        caller, called = self._target.stream.from_number, self._target.stream.to_number
        return {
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
