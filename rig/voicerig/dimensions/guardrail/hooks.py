"""Reaches a user's guard or restart hook: an HTTP endpoint or a Python callable."""

import asyncio
import importlib
import inspect
import json
import os
import sys
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import AsyncExitStack
from typing import get_args

from pydantic import JsonValue

from voicerig.connections.http import Endpoint
from voicerig.errors import HopError
from voicerig.model.suites.guardrail import GuardrailSettings, Verdict, is_url
from voicerig.model.target import Target

Message = dict[str, JsonValue]
Hook = Callable[[Message], Awaitable[object]]
"""It raises nothing but HopError."""


def open_hook(address: str, settings: GuardrailSettings, stack: AsyncExitStack) -> Hook:
    return _over_http(address, settings, stack) if is_url(address) else _in_python(address, settings.timeout_s)


def verdict_in(answer: object) -> Verdict:
    given = answer.get("verdict") if isinstance(answer, dict) else answer
    verdicts: tuple[Verdict, ...] = get_args(Verdict)
    for verdict in verdicts:
        if isinstance(given, str) and given.strip().upper() == verdict:
            return verdict
    raise HopError("read", f"the guard answered {repr(answer)[:120]}, which is no verdict of PASS, AUTH or BLOCK")


def _over_http(url: str, settings: GuardrailSettings, stack: AsyncExitStack) -> Hook:
    endpoint = Endpoint(Target(url=f"json+{url}", token=settings.token, headers=settings.headers))
    client = endpoint.client()
    stack.push_async_callback(client.aclose)

    async def post(message: Message) -> object:
        body = json.dumps(message)
        answer = await endpoint.post(
            client, endpoint.url, body, "application/json", timeout_s=settings.timeout_s, hop="reply_captured"
        )
        if not answer.ok:
            raise HopError("reply_captured", f"the guard answered {endpoint.describe(answer)}")
        parsed = answer.json()
        try:
            return verdict_in(parsed)
        except HopError:
            return {"body": endpoint.credentials.masked(answer.text)}

    return post


def _in_python(address: str, timeout_s: float) -> Hook:
    module, _, name = address.partition(":")
    if os.getcwd() not in sys.path:  # noqa: PTH109 - sys.path holds text
        sys.path.append(os.getcwd())  # noqa: PTH109
    function, failure = None, ""
    try:
        function = getattr(importlib.import_module(module), name)
    except (Exception, SystemExit) as error:  # noqa: BLE001 - the user's code may raise anything
        failure = f": {type(error).__name__}: {error}"

    async def call(message: Message) -> object:
        if not callable(function):
            raise HopError("connected", f"{address} cannot be imported as a function{failure}")
        try:
            async with asyncio.timeout(timeout_s) as limit:
                answer = await _in_thread(function, message)
                return await answer if inspect.isawaitable(answer) else answer
        except (Exception, SystemExit) as error:  # noqa: BLE001 - as above
            what = f"raised {type(error).__name__}: {str(error)[:200]}"
            late = f"gave no answer within {timeout_s:g} s"
            raise HopError("reply_captured", f"{address} {late if limit.expired() else what}") from None

    return call


def _in_thread(function: Callable[[Message], object], message: Message) -> Awaitable[object]:
    """A daemon thread, since a pool would wait at exit for a guard that hangs."""
    result: Future[object] = Future()
    result.set_running_or_notify_cancel()

    def run() -> None:
        try:
            result.set_result(function(message))
        except (StopIteration, SystemExit) as error:  # asyncio cannot carry these
            result.set_exception(RuntimeError(repr(error)))
        except Exception as error:  # noqa: BLE001 - handed to the waiting task
            result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return asyncio.wrap_future(result)
