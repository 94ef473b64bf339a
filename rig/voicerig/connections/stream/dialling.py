"""From a target to an open socket: a carrier with a webhook or a signature adds them in a subclass."""

import asyncio
import functools
import logging
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx
from picows import WSError, WSInvalidStatusError, ws_connect
from python_socks import ProxyError

from voicerig.connections.http import Answer, Endpoint, is_loopback
from voicerig.connections.stream.connection import MAX_MESSAGE_BYTES, Connection
from voicerig.connections.stream.twiml import Dial, Stream
from voicerig.errors import Cause, HopError
from voicerig.model.target import Target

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
        except TimeoutError:
            message = f"{parts.netloc} did not open the stream within {timeout_s:g} s"
        except OSError as error:
            message = f"could not connect to {parts.netloc} ({error}). Is the agent running there?"
        except (WSError, ProxyError, ValueError) as error:
            message = f"could not open a WebSocket to {parts.netloc} ({str(error)[:200]})"
        raise HopError("connected", message, cause)

    def _headers(self, url: str, form: dict[str, str]) -> dict[str, str]:
        expand, headers = self._credentials.expand, {}
        if shares_credentials(self._endpoint.url, url):
            headers = {name: expand(value).strip() for name, value in self._target.headers.items()}
            if self._target.token:
                headers["Authorization"] = f"Bearer {expand(self._target.token)}"
        return headers if "user-agent" in map(str.lower, headers) else {"User-Agent": "voicerig"} | headers

    def _describe(self, answer: Answer) -> str:
        return self._endpoint.describe(answer)
