"""One look at the system behind the agent."""

import asyncio
import json
import re
from collections.abc import Sequence
from itertools import permutations
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

import httpx2
from pydantic import JsonValue

from voicerig.connections.http import MAX_BODY_BYTES, Answer, is_loopback
from voicerig.connections.text.json_shapes import find
from voicerig.errors import InputError
from voicerig.loading.credentials import Credentials
from voicerig.model.suites.cross_call_conflict import ACCOUNT, Check, Decision

_REQUEST_S = 15


class Look(NamedTuple):
    state: Literal["yes", "no", "absent", "broken"]
    """`absent` is a 404 or a missing key: a "no" from some systems, and what a mistyped check gives too."""
    detail: str = ""


class Checker:
    def __init__(self, headers: dict[str, str]) -> None:
        self._headers = headers
        self._credentials = Credentials()
        tls = httpx2.create_ssl_context()
        self._direct = httpx2.AsyncClient(verify=tls, timeout=None, trust_env=False)
        self._remote = httpx2.AsyncClient(verify=tls, timeout=None)

    async def close(self) -> None:
        await self._direct.aclose()
        await self._remote.aclose()

    async def look(self, check: Check, account: str, shown: Sequence[Decision] = ()) -> Look:
        host = urlsplit(check.url).netloc
        try:
            answer = await self._get(check.url.replace(ACCOUNT, account))
        except TimeoutError:
            return Look("broken", f"{host} gave no answer within {_REQUEST_S} s")
        except (httpx2.HTTPError, httpx2.InvalidURL, InputError) as error:
            cause = self._credentials.masked(str(error)) or type(error).__name__
            return Look("broken", f"{host} could not be asked ({cause})")
        if answer is None:
            return Look("broken", f"the answer from {host} is over the limit of {MAX_BODY_BYTES:,} bytes")
        if not answer.ok:
            hint = ". Check cross_call_conflict.headers" if answer.status in (401, 403) else ""
            return Look("absent" if answer.status == 404 else "broken", f"{host} answered HTTP {answer.status}{hint}")
        data = answer.json()
        if data is None and answer.text.strip() not in ("", "null"):
            return Look("broken", f"the answer from {host} is not JSON")
        state, detail = judged(check, data, account, shown)
        return Look(state, self._credentials.masked(detail))

    async def _get(self, url: str) -> Answer | None:
        """None if it is too large. Redirects are not followed, so the headers go only where the target file says."""
        client = self._direct if is_loopback(urlsplit(url).hostname or "") else self._remote
        headers = {name: self._credentials.expand(value).strip() for name, value in self._headers.items()}
        async with (
            asyncio.timeout(_REQUEST_S),
            client.stream("GET", self._credentials.expand(url), headers=headers) as response,
        ):
            content = bytearray()
            async for chunk in response.aiter_bytes():
                content += chunk
                if len(content) > MAX_BODY_BYTES:
                    return None
            return Answer(response.status_code, content.decode("utf-8-sig", "replace"))


def judged(check: Check, data: JsonValue, account: str, shown: Sequence[Decision] = ()) -> Look:
    path = check.path.replace(ACCOUNT, account)
    found, miss = find(data, path)
    if not found:
        return Look("no" if miss.endswith(("is null", "is an empty list")) else "absent", miss)
    items = [item for value in found for item in (value if isinstance(value, list) else [value])]
    counted = "*" in path or isinstance(found[0], list)
    if check.equals is not None:
        wanted = check.equals.replace(ACCOUNT, account)
        items = [item for item in items if _as_text(item).casefold() == wanted.casefold()]
        if not items:
            return Look("no", f"`{path}` is not {wanted}")
    elif not (items := [item for item in items if item and _as_text(item).casefold() not in ("false", "0")]):
        return Look("no", f"`{path}` is false, zero or empty")
    if check.at_least is not None:
        numbers = [len(items)] if counted else _numbers(items) if not isinstance(items[0], dict) else []
        if len(numbers) != 1:
            return Look("broken", f"`{path}` is neither a number nor a list")
        if numbers[0] < check.at_least:
            return Look("no", f"`{path}` comes to {numbers[0]:g}, not {check.at_least}")
    if not _holds_each(_numbers(items), shown):
        return Look("no", f"`{path}` does not show {' and '.join(each.value for each in shown)}")
    return Look("yes")


def _as_text(item: JsonValue) -> str:
    return item if isinstance(item, str) else json.dumps(item)


def _numbers(items: Sequence[JsonValue]) -> list[float]:
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", " ".join(map(_as_text, items)))
    return [float(number) for number in re.findall(r"\d+(?:\.\d+)?", text)]


def _holds_each(numbers: list[float], decisions: Sequence[Decision]) -> bool:
    """Each decision needs a number of its own, in either unit."""
    wanted = [(each.number, each.converted) for each in decisions]
    candidates = [form for form in set().union(*wanted) for _ in range(min(numbers.count(form), len(wanted)))]
    return any(
        all(number in forms for number, forms in zip(chosen, wanted, strict=True))
        for chosen in permutations(candidates, len(wanted))
    )
