"""What the calls of one run share: the account, the pace of dialling, and the duty to hang up."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import TypeVar

from voicerig.connections.phone import explanations
from voicerig.connections.phone.api import OVER, Api, ApiError
from voicerig.connections.phone.call import Call
from voicerig.connections.phone.config import Config
from voicerig.connections.phone.server import Server
from voicerig.errors import HopError
from voicerig.model.target import Target

Result = TypeVar("Result")
_BACK_OFF_S = (0.5, 1.0, 2.0)
_LONGEST_WAIT_S = 10.0
_SEARCH_STEP_S = 1.0
_CLOCK_SKEW = timedelta(seconds=5)
_LATEST_DIAL = timedelta(seconds=60)
_NOT_IN_PROGRESS = 21220

_log = logging.getLogger(__name__)


class TwilioAccount:
    def __init__(self, target: Target, number: str) -> None:
        """`number` is in E.164, and on the allow-list."""
        self.config = Config.resolve(target.twilio)
        self.ring_s = target.timing.connect_s
        self.limit_s = target.limits.max_call_s
        self.wait_s = min(self.ring_s, _LONGEST_WAIT_S)
        """For anything that Twilio should do at once."""
        self.api = Api(self.config, number, self.wait_s)
        self._server = Server(self.config, self.wait_s, self._on_callback)
        self._checked = False
        self._lasting_failure: str | None = None
        self._turn = asyncio.Lock()
        self._next_dial_s = 0.0
        self._creates: dict[Call, asyncio.Task[ApiError | None]] = {}
        self._hang_ups: dict[Call, asyncio.Task[None]] = {}
        self._unfound: set[Call] = set()
        self._tasks: set[asyncio.Task[object]] = set()

    async def dial(self, call: Call) -> None:
        """Makes at most one call. Whatever happens, `hang_up` must follow."""
        for back_off_s in (*_BACK_OFF_S, None):
            await self._wait_for_turn()
            if call.abandoned:
                raise HopError("connected", "the call was closed before it was dialled")
            self._server.calls[call.key] = call
            self._creates[call] = self._finish(self._create(call))
            if not (error := await asyncio.shield(self._creates[call])):
                return
            if error.may_have_acted:
                await self.hang_up(call)
                outcome = "none was found" if call in self._unfound else "the rig found it and hung up"
                message = f"{error}. It was not dialled again, since a call may have been made: {outcome}"
                raise HopError("connected", message)
            if not error.throttled or back_off_s is None:
                raise self._failure(error)
            self._next_dial_s = max(self._next_dial_s, time.monotonic() + back_off_s)

    async def hang_up(self, call: Call) -> None:
        """Goes on if the caller is cancelled, and `release` waits for it."""
        await asyncio.shield(self._hang_up_once(call))

    async def release(self) -> None:
        releasing = asyncio.create_task(self._release())
        cancelled = False
        while not releasing.done():  # the loop ends with this task, and a call left up costs money
            try:
                await asyncio.shield(releasing)
            except asyncio.CancelledError:
                cancelled = True
        if cancelled:
            raise asyncio.CancelledError

    async def _wait_for_turn(self) -> None:
        async with self._turn:
            if not self._checked and not self._lasting_failure:
                await self._check()
            while not self._lasting_failure and (wait_s := self._next_dial_s - time.monotonic()) > 0:
                await asyncio.sleep(wait_s)
            if self._lasting_failure:
                raise HopError("connected", self._lasting_failure)
            self._next_dial_s = time.monotonic() + 1 / self.config.calls_per_second

    async def _check(self) -> None:
        await self._server.start()
        try:
            kind, status = await _retried(self.api.account)
        except ApiError as error:
            raise self._failure(error) from None
        if kind == "Trial":
            self._lasting_failure = explanations.TRIAL
        elif status in ("suspended", "closed"):
            self._lasting_failure = f"the Twilio account is {status}, so nothing was dialled. See Twilio's console"
        self._checked = True

    def _failure(self, error: ApiError) -> HopError:
        code = explanations.BAD_CREDENTIALS if error.status == 401 else error.code
        if code in explanations.RECURRING:
            self._lasting_failure = f"{error}. {explanations.RECURRING[code]}"
            return HopError("connected", self._lasting_failure)
        if error.throttled:
            advice = "Lower twilio.calls_per_second or --concurrency"
            return HopError("connected", f"{error} {len(_BACK_OFF_S) + 1} times: too many requests. {advice}")
        return HopError("connected", str(error))

    async def _create(self, call: Call) -> ApiError | None:
        began_at = datetime.now(UTC)
        try:
            call.sid = await self.api.create(
                self._server.twiml(call), self._server.callback_url(call), math.ceil(self.ring_s), self.limit_s
            )
        except ApiError as error:
            call.maybe_dialled_at = began_at if error.may_have_acted else None
            return error
        return None

    def _hang_up_once(self, call: Call) -> asyncio.Task[None]:
        call.abandoned = True
        if call not in self._hang_ups:
            self._hang_ups[call] = self._finish(self._hang_up(call))
        return self._hang_ups[call]

    async def _hang_up(self, call: Call) -> None:
        if call in self._creates:
            await self._creates[call]
        if call.maybe_dialled_at and not call.sid:
            await self._search(call)
        if call.sid and not call.over:
            await self._end(call.sid, answered=call.answered_s is not None)
        await self._server.close_stream(call)
        call.stream = None

    async def _search(self, call: Call) -> None:
        """For the call that an unanswered request may have made. Its callback names it; a listing only suggests it."""
        deadline_s = time.monotonic() + self.wait_s
        while not await call.until(lambda: call.sid, _SEARCH_STEP_S) and not await self._end_strays(call):
            if time.monotonic() > deadline_s and not call.sid:
                self._unfound.add(call)
                return

    async def _end_strays(self, call: Call) -> bool:
        assert call.maybe_dialled_at
        try:
            live = await self.api.live_calls(call.maybe_dialled_at - _CLOCK_SKEW, call.maybe_dialled_at + _LATEST_DIAL)
        except ApiError:
            return False
        await asyncio.wait(self._creates.values())  # a good call may be listed before its own request is answered
        strays = set(live) - {each.sid for each in self._creates}
        for sid in strays:
            await self._end(sid, answered=False)
        return bool(strays)

    def _on_callback(self, call: Call) -> None:
        if call in self._unfound and call.sid:
            self._unfound.remove(call)
            self._finish(self._end(call.sid, answered=False))

    async def _end(self, sid: str, *, answered: bool) -> None:
        # `canceled` does nothing to a call that has been answered meanwhile.
        if not answered:
            with suppress(ApiError):
                if await self.api.update(sid, "canceled") in OVER:
                    return
        try:
            await _retried(partial(self.api.update, sid, "completed"))
        except ApiError as error:
            if error.status != 404 and error.code != _NOT_IN_PROGRESS:
                _log.warning(
                    "could not hang up Twilio call %s: %s. It ends with its stream, or after %d s at the latest",
                    *(sid, error, self.limit_s),
                )

    async def _release(self) -> None:
        for call in self._creates:
            self._hang_up_once(call)
        await self._settle()
        for call in list(self._unfound):
            await self._end_strays(call)
        await self._server.stop()
        await self._settle()
        await self.api.close()
        self._checked = False

    async def _settle(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    def _finish(self, job: Coroutine[object, object, Result]) -> asyncio.Task[Result]:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


async def _retried(request: Callable[[], Awaitable[Result]]) -> Result:
    """For a request that does no harm when it is made twice."""
    for back_off_s in _BACK_OFF_S:
        try:
            return await request()
        except ApiError as error:
            if error.status and error.status < 500 and not error.throttled:
                raise
        await asyncio.sleep(back_off_s)
    return await request()
