"""From a target to an open socket: a carrier with a webhook or a signature adds them in a subclass."""

import asyncio
import functools
import json
import logging
from collections.abc import Callable
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx2
from picows import WSError, WSInvalidStatusError, ws_connect
from python_socks import ProxyError

from voicerig.connections.http import Answer, Endpoint, is_loopback
from voicerig.connections.stream.connection import MAX_MESSAGE_BYTES, Connection
from voicerig.connections.stream.twiml import Dial, Stream
from voicerig.errors import Cause, HopError
from voicerig.model.target import Target

_SECURE = ("https", "wss")

_tls = functools.cache(httpx2.create_ssl_context)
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


class Dialler:
    def __init__(self, target: Target, endpoint: Endpoint) -> None:
        self._target = target
        self._endpoint = endpoint
        self._credentials = endpoint.credentials
        self.masked = endpoint.credentials.masked

    async def instructions(self, call_id: str) -> Stream | Dial:
        """Where the call goes."""
        return self._own_stream()

    def _own_stream(self) -> Stream:
        parameters = self._target.stream.parameters
        return Stream(self._endpoint.url, {name: self._credentials.expand(value) for name, value in parameters.items()})

    async def afterwards(self, stream: Stream, call_id: str, outcome: dict[str, str]) -> str | None:
        """Where the call is sent once the agent has ended its stream."""
        return None

    async def open(self, url: str, connection: Connection, call_id: str = "") -> None:
        headers = self._socket_headers(url, call_id) | await self._one_time_token(url)
        parts, timeout_s = urlsplit(url), self._target.timing.connect_s
        cause: Cause | None = "unreachable"
        try:
            async with asyncio.timeout(timeout_s):
                _, upgraded = await ws_connect(
                    lambda: connection,
                    url,
                    ssl_context=await asyncio.to_thread(_tls) if parts.scheme == "wss" else None,
                    extra_headers=headers,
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
        except TimeoutError:
            message = f"{parts.netloc} did not open the stream within {timeout_s:g} s"
        except OSError as error:
            message = f"could not connect to {parts.netloc} ({error}). Is the agent running there?"
        except (WSError, ProxyError, ValueError) as error:
            message = f"could not open a WebSocket to {parts.netloc} ({str(error)[:200]})"
        raise HopError("connected", message, cause)

    def _socket_headers(self, url: str, call_id: str) -> dict[str, str]:
        return self._headers(url, {})

    def _token_as(self, name: str, url: str, write: Callable[[str], str] = str) -> dict[str, str]:
        """The headers, for a carrier that does not send the target's token as a bearer token."""
        headers = self._headers(url, {})
        if self._target.token and shares_credentials(self._endpoint.url, url):
            token = headers.pop("Authorization").removeprefix("Bearer ")
            headers[name] = write(token)
        return headers

    async def _one_time_token(self, url: str) -> dict[str, str]:
        """pipecat's runner gives one for each socket."""
        if not self._target.stream.token_url:
            return {}
        start = self._credentials.expand(self._target.stream.token_url)
        if not shares_credentials(start, url):
            raise HopError(
                "connected", "stream.token_url is on another host or port than the socket, or is more private"
            )
        async with self._endpoint.client() as client:
            client.headers = httpx2.Headers(self._headers(start, {}))
            body, timeout_s = json.dumps({"transport": self._target.kind}), self._target.timing.connect_s
            answer = await self._endpoint.post(
                client, start, body, "application/json", timeout_s=timeout_s, hop="connected"
            )
        match answer.json():
            case {"token": str(token)} if answer.ok and token.isascii() and token.isprintable():
                return {"Authorization": f"Bearer {token}"}
        raise HopError("connected", f"stream.token_url gave no token: {self._endpoint.describe(answer)}", answer.outage)

    def _headers(self, url: str, form: dict[str, str]) -> dict[str, str]:
        expand, headers = self._credentials.expand, {}
        if shares_credentials(self._endpoint.url, url):
            headers = {name: expand(value).strip() for name, value in self._target.headers.items()}
            if self._target.token:
                headers["Authorization"] = f"Bearer {expand(self._target.token)}"
        return headers if "user-agent" in map(str.lower, headers) else {"User-Agent": "voicerig"} | headers

    def _describe(self, answer: Answer) -> str:
        return self._endpoint.describe(answer)
