"""Posting to an agent, with every failure turned into the hop that it belongs to."""

import asyncio
import functools
import ipaddress
import json
import os
import ssl
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from urllib.parse import urlsplit

import certifi
import httpx2
from pydantic import JsonValue

from voicerig.errors import Cause, Hop, HopError
from voicerig.loading.credentials import Credentials
from voicerig.model.target import Target

MAX_BODY_BYTES = 1_000_000


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


@functools.cache
def _tls() -> ssl.SSLContext:
    # Building one blocks the event loop for longer than a frame.
    file, folder = os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR")
    if folder and not file:
        return ssl.create_default_context(capath=folder)
    return ssl.create_default_context(cafile=file or certifi.where())


@dataclass(frozen=True)
class Answer:
    status: int
    text: str
    retry_after: str = ""
    location: str = ""
    arrivals: tuple[tuple[float, int], ...] = ()
    """For each piece of the body: the seconds since the request, and the lines that were whole by then."""

    def json(self) -> JsonValue:
        """None if it is not JSON."""
        try:
            parsed: JsonValue = json.loads(self.text)
        except (ValueError, RecursionError):
            return None
        return parsed

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300

    @property
    def asked_wait_s(self) -> float:
        """`Retry-After` holds seconds or a date. Anything else asks for nothing."""
        if self.retry_after.isascii() and self.retry_after.replace(".", "", 1).isdigit():
            return float(self.retry_after)
        try:
            when = parsedate_to_datetime(self.retry_after)
        except (ValueError, OverflowError):
            return 0.0
        return (when.replace(tzinfo=when.tzinfo or UTC) - datetime.now(UTC)).total_seconds()

    @property
    def outage(self) -> Cause | None:
        """For a request that only sets a call up: a gateway says that the agent is not there."""
        return "unreachable" if self.status in (502, 503, 504) else None


class Endpoint:
    """A target's HTTP address and credentials. Making one checks that they are all there."""

    def __init__(self, target: Target) -> None:
        self.credentials = Credentials()
        self.url = self.credentials.expand(target.endpoint)
        self.on_loopback = is_loopback(urlsplit(self.url).hostname or "")
        self._headers = {name: self.credentials.expand(value).strip() for name, value in target.headers.items()}
        token = self.credentials.expand(target.token) if target.token else None
        if token and target.route.bearer:
            self._headers["Authorization"] = f"Bearer {token}"
        self._tls = _tls()

    def client(self) -> httpx2.AsyncClient:
        return httpx2.AsyncClient(headers=self._headers, verify=self._tls, timeout=None, trust_env=not self.on_loopback)

    async def post(
        self,
        client: httpx2.AsyncClient,
        url: str,
        body: str,
        content_type: str,
        *,
        timeout_s: float,
        hop: Hop,
        method: str = "POST",
    ) -> Answer:
        """`hop` is the one that fails if the server is reached, and then gives no whole answer."""
        host, sets_up = urlsplit(url).netloc, hop == "connected"
        started_s, lines, arrivals = time.monotonic(), 0, []
        try:
            async with (
                asyncio.timeout(timeout_s),
                client.stream(method, url, content=body, headers={"Content-Type": content_type}) as response,
            ):
                content = bytearray()
                async for chunk in response.aiter_bytes():
                    content += chunk
                    lines += chunk.count(b"\n")
                    arrivals.append((time.monotonic() - started_s, lines))
                    if len(content) > MAX_BODY_BYTES:
                        raise HopError(hop, f"the answer from {host} is over the limit of {MAX_BODY_BYTES:,} bytes")
                return Answer(
                    response.status_code,
                    content.decode("utf-8-sig", "replace"),
                    response.headers.get("Retry-After", ""),
                    response.headers.get("Location", ""),
                    tuple(arrivals),
                )
        except (httpx2.ConnectError, httpx2.InvalidURL) as error:
            message = f"could not connect to {host} ({error}). Is the agent running there?"
            raise HopError("connected", self.credentials.masked(message), "unreachable") from None
        except TimeoutError:
            message = f"{host} gave no answer within {timeout_s:g} s"
            raise HopError(hop, message, "unreachable" if sets_up else None) from None
        except httpx2.HTTPError as error:
            message = f"the connection to {host} broke ({str(error) or type(error).__name__})"
            raise HopError(hop, self.credentials.masked(message), "unreachable" if sets_up else "cut_off") from None

    def describe(self, answer: Answer) -> str:
        """An unwanted answer, for a message."""
        body = " ".join(self.credentials.masked(answer.text).split())[:200]
        hint = {401: ". Check the token", 403: ". Check the token", 404: ". Check the URL's path"}
        return f"HTTP {answer.status}{f' ({body})' if body else ''}{hint.get(answer.status, '')}"
