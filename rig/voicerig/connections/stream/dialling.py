"""From a target to an open socket: the webhook, the signatures and the handshake."""

import asyncio
import functools
import logging
from urllib.parse import urlencode, urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx
from picows import WSError, WSInvalidStatusError, ws_connect
from python_socks import ProxyError
from twilio.request_validator import RequestValidator

from voicerig.connections.http import Answer, Endpoint, is_loopback
from voicerig.connections.stream.connection import MAX_MESSAGE_BYTES, Connection
from voicerig.connections.stream.twilio import ACCOUNT_SID
from voicerig.connections.stream.twiml import Dial, Stream, read_twiml
from voicerig.errors import Cause, HopError
from voicerig.model.target import Target

AUTH_TOKEN_VARIABLE = "VOICERIG_STREAM_AUTH_TOKEN"
_FORM = "application/x-www-form-urlencoded"
_SECURE = ("https", "wss")

_tls = functools.cache(httpx.create_ssl_context)
_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())  # the library logs what the call's own fault says better


def proxy_for(url: str) -> str | None:
    """From the environment, and never for loopback."""
    parts = urlsplit(url)
    if is_loopback(parts.hostname or "") or proxy_bypass(parts.netloc):
        return None
    schemes = ("wss", "https") if parts.scheme == "wss" else ("ws", "https", "http")
    return next(filter(None, map(getproxies().get, schemes)), None)


def shares_credentials(target_url: str, url: str) -> bool:
    """Whether `url` is on the target's own host and port, and no less private."""
    own, other = urlsplit(target_url), urlsplit(url)
    exposed = own.scheme in _SECURE and other.scheme not in _SECURE
    return (own.hostname, own.port) == (other.hostname, other.port) and not exposed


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


class Dialler:
    def __init__(self, target: Target, endpoint: Endpoint) -> None:
        self._target = target
        self._endpoint = endpoint
        self._credentials = endpoint.credentials
        from_environment = f"${{{AUTH_TOKEN_VARIABLE}}}" if self._credentials.has(AUTH_TOKEN_VARIABLE) else None
        self._auth_token = target.stream.auth_token or from_environment

    async def instructions(self, call_sid: str) -> Stream | Dial:
        """What the agent's webhook asks for, or the target's own socket where there is no webhook."""
        settings, url = self._target.stream, self._endpoint.url
        ours = {name: self._credentials.expand(value) for name, value in settings.parameters.items()}
        names_socket = urlsplit(url).scheme in ("ws", "wss")
        if names_socket and not settings.webhook:
            return Stream(url, ours)
        webhook = self._credentials.expand(settings.webhook) if names_socket and settings.webhook else url
        asked = read_twiml(await self._post(webhook, call_sid))
        if isinstance(asked, Dial):
            return asked
        if not names_socket:
            check_stream_url(asked.url, webhook_on_loopback=self._endpoint.on_loopback)
        return Stream(url if names_socket else asked.url, asked.parameters | ours, asked.then_dials)

    async def open(self, url: str, connection: Connection) -> None:
        parts, timeout_s = urlsplit(url), self._target.timing.connect_s
        cause: Cause | None = "unreachable"
        try:
            async with asyncio.timeout(timeout_s):
                _, upgraded = await ws_connect(
                    lambda: connection,
                    url,
                    ssl_context=await asyncio.to_thread(_tls) if parts.scheme == "wss" else None,
                    extra_headers=self._headers(url, {}),
                    proxy=proxy_for(url),
                    max_redirects=0,  # one would take the target's headers along
                    max_frame_size=MAX_MESSAGE_BYTES,
                    websocket_handshake_timeout=timeout_s,
                    logger_name=_log,
                    use_aiofastnet=False,
                )
            if upgraded:
                return
            message = f"{parts.netloc} closed the connection instead of opening the stream"
        except WSInvalidStatusError as error:
            assert error.response
            answer = Answer(error.response.status, (error.raw_body or b"").decode(errors="replace"))
            message, cause = f"{parts.netloc} did not open the stream: {self._describe(answer)}", answer.outage
            if answer.ok:
                message += ". For a TwiML webhook, the target starts with twilio+http"
        except TimeoutError:
            message = f"{parts.netloc} did not open the stream within {timeout_s:g} s"
        except OSError as error:
            message = f"could not connect to {parts.netloc} ({error}). Is the agent running there?"
        except (WSError, ProxyError, ValueError) as error:
            message = f"could not open a WebSocket to {parts.netloc} ({str(error)[:200]})"
        raise HopError("connected", message, cause)

    async def _post(self, url: str, call_sid: str) -> str:
        caller, called = self._target.stream.from_number, self._target.stream.to_number
        form = {
            "AccountSid": ACCOUNT_SID,
            "ApiVersion": "2010-04-01",
            "CallSid": call_sid,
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
        expand, headers = self._credentials.expand, {}
        if shares_credentials(self._endpoint.url, url):
            headers = {name: expand(value).strip() for name, value in self._target.headers.items()}
            if self._target.token:
                headers["Authorization"] = f"Bearer {expand(self._target.token)}"
        if self._auth_token:
            headers["X-Twilio-Signature"] = RequestValidator(expand(self._auth_token)).compute_signature(url, form)
        return headers if "user-agent" in map(str.lower, headers) else {"User-Agent": "voicerig"} | headers

    def _describe(self, answer: Answer) -> str:
        described = self._endpoint.describe(answer)
        if answer.status not in (401, 403):
            return described
        # Starlette answers 403, not 404, for a socket path that it does not have.
        advice = f"set stream.auth_token or {AUTH_TOKEN_VARIABLE}"
        if self._auth_token:
            advice = "it must check against the same auth token and URL"
        return f"{described} and the URL's path. If the agent checks X-Twilio-Signature, {advice}"
