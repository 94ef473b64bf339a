"""One conversation's requests to a text agent. A request is repeated only where it surely was not processed."""

import asyncio
import json
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from pydantic import JsonValue

from voicerig.connections.http import Answer, Endpoint
from voicerig.connections.tool_trace import storable
from voicerig.errors import Cause, HopError
from voicerig.loading.credentials import SHORTEST_MASKED
from voicerig.model.connections.credential import is_written_credential
from voicerig.model.target import Target

FIRST_WAIT_S = 0.5
LONGEST_WAIT_S = 120.0
_TURNED_AWAY = (429, 503, 529)
_LONGEST_QUOTE = 400
_MAY_BE_TAKEN = "The turn may have been taken, so it was not sent again"


@dataclass
class Service:
    """What all the conversations with one agent share."""

    target: Target
    endpoint: Endpoint
    is_helper: bool = False
    is_up: bool = False
    """It has answered. Until then a refused connection is a wrong address, which no wait will mend."""


class Effort(NamedTuple):
    retries: int = 0
    seconds: float = 0.0
    """Of the attempts that were answered."""


class Poster:
    """It has its own connection and cookies."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._client = service.endpoint.client()
        self._hidden: set[str] = set()
        self._effort = Effort()
        self._who = "it" if service.is_helper else "the agent"
        self._doubt = "" if service.is_helper else f". {_MAY_BE_TAKEN}"

    async def post(self, url: str, body: JsonValue, headers: Mapping[str, str] | None = None) -> Answer:
        service, content = self._service, json.dumps(body)
        self._hidden.update(_written_credentials("", body))
        self._client.headers.update(headers or {})
        attempt = 1
        while True:
            is_last = attempt > service.target.retries
            wait_s = FIRST_WAIT_S * 2 ** (attempt - 1)
            tried = f", after {attempt} attempts" if attempt > 1 else ""
            started = time.monotonic()
            try:
                answer = await service.endpoint.post(
                    self._client,
                    url,
                    content,
                    "application/json",
                    timeout_s=service.target.timing.text_reply_s,
                    hop="reply_captured",
                )
            except HopError as error:
                if error.hop != "connected":
                    raise HopError(error.hop, f"{error}{tried}{self._doubt}", error.cause) from None
                if is_last or not service.is_up:
                    service.is_up = False  # so that the rest of the run does not wait for an agent that has gone
                    message = f"{error} It was tried {attempt} times" if tried else str(error)
                    raise HopError(error.hop, message, error.cause) from None
            else:
                service.is_up = True
                if answer.status not in _TURNED_AWAY:
                    self._effort = self._effort._replace(seconds=self._effort.seconds + time.monotonic() - started)
                    return answer
                wait_s = max(wait_s, answer.asked_wait_s)
                gave, cause = f"{self._who} gave {self.describe(answer)}{tried}", self._cause(answer)
                if wait_s > LONGEST_WAIT_S:
                    message = f"{gave}, and asks for a wait of over {LONGEST_WAIT_S:g} s"
                    raise HopError("reply_captured", message, cause if cause == "cut_off" else "turned_away")
                if is_last:
                    if cause == "unreachable" and answer.asked_wait_s > 0:
                        await asyncio.sleep(answer.asked_wait_s)  # since a run tries such a conversation again
                    advice = (
                        "" if service.is_helper else ". If it is overloaded, lower --concurrency or raise `retries`"
                    )
                    raise HopError("reply_captured", gave + advice, cause)
            await asyncio.sleep(wait_s)
            self._effort = self._effort._replace(retries=self._effort.retries + 1)
            attempt += 1

    @property
    def spent_s(self) -> float:
        return self._effort.seconds

    def take_effort(self) -> Effort:
        """What the requests since the last time took."""
        effort, self._effort = self._effort, Effort()
        return effort

    def forget_time(self) -> None:
        """The requests so far are no part of a turn's latency. Their retries still count."""
        self._effort = Effort(self._effort.retries)

    def hide(self, value: str) -> None:
        """Keep it out of failure messages, as servers quote requests back in their errors."""
        self._hidden.add(value)

    def masked(self, text: str) -> str:
        cookies = {cookie.value or "" for cookie in self._client.cookies.jar}
        text = self._service.endpoint.credentials.masked(text)
        for value in sorted(self._hidden | cookies, key=len, reverse=True):
            text = text.replace(value, "***") if len(value) >= SHORTEST_MASKED else text
        return text

    def describe(self, answer: Answer) -> str:
        return self._service.endpoint.describe(replace(answer, text=self.masked(answer.text)))

    def unusable(self, answer: Answer, wanted: str) -> HopError:
        """The failure for an error status, or for an answer that is not what was `wanted`."""
        problem = f"an answer that is not {wanted}: " if answer.ok else ""
        cause = self._cause(answer)
        doubt = self._doubt if answer.ok or (answer.status >= 500 and cause != "unreachable") else ""
        return HopError("reply_captured", f"{self._who} gave {problem}{self.describe(answer)}{doubt}", cause)

    def reported(self, failure: str) -> HopError:
        """The failure for an answer that itself says that it holds no whole reply."""
        quoted = " ".join(storable(self.masked(failure)).split())[:_LONGEST_QUOTE]
        return HopError("reply_captured", f"{self._who} {quoted}", "agent_error")

    def _cause(self, answer: Answer) -> Cause | None:
        # With `retries: 0` the user has said that a gateway may give these after it passed a request on.
        if answer.status in (502, 503) and self._service.target.retries:
            return "unreachable"
        if answer.outage:
            return "cut_off"
        return "turned_away" if answer.status in _TURNED_AWAY else None

    async def aclose(self) -> None:
        await self._client.aclose()


def _written_credentials(name: str, data: JsonValue) -> Iterator[str]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _written_credentials(key, value)
    elif isinstance(data, list):
        for item in data:
            yield from _written_credentials(name, item)
    elif isinstance(data, str) and is_written_credential(name, data):
        yield data
