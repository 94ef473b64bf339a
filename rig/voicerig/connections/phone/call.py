"""What is known of one call, from Twilio's answers, its callbacks and its stream."""

import asyncio
import re
import secrets
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime

from voicerig.connections.phone.api import OVER
from voicerig.connections.phone.explanations import STREAM
from voicerig.connections.phone.stream import Stream
from voicerig.connections.voice.link import Ending, Inbox

_PROGRESS = {"ringing": 1, "in-progress": 2} | dict.fromkeys(OVER, 3)
_STOP_LAG_S = 2.0
_LIMIT_SLACK_S = 1.5


class Call:
    def __init__(self, inbox: Inbox, limit_s: int) -> None:
        self.inbox = inbox
        self.key = secrets.token_hex(16)
        """The token in this call's URLs."""
        self.stream_token = secrets.token_hex(16)
        """Opens one stream, once."""
        self.sid: str | None = None
        self.maybe_dialled_at: datetime | None = None
        """Set where the request to dial got no clear answer."""
        self.status = "queued"
        self.answered_s: float | None = None
        self.stream: Stream | None = None
        self.refusals: set[str] = set()
        self.twilio_error: str | None = None
        self.called_back = False
        self.abandoned = False
        """The rig wants no more of this call."""
        self._limit_s = limit_s
        self._sequence = -1
        self._changed = asyncio.Event()

    @property
    def over(self) -> bool:
        return self.status in OVER

    def advance(self, status: str) -> None:
        """Only ever forwards, because a fetched status has no sequence number and may be stale."""
        if _PROGRESS.get(status, 0) > _PROGRESS.get(self.status, 0):
            self.status = status
            if status == "in-progress":
                self.answered_s = time.monotonic()
            elif self.over:
                # A broken stream ends the call too, so only the stream's `stop` shows that the agent hung up.
                lost = Ending(False, "Twilio ended the call, and its stream never said why")
                asyncio.get_running_loop().call_later(_STOP_LAG_S, self.end, lost)
        self._changed.set()

    def take_callback(self, fields: Mapping[str, str], quoted: Callable[[str], str]) -> None:
        self.called_back = True
        self.sid = self.sid or fields["CallSid"]
        names = ("ErrorCode", "StreamErrorCode", "ErrorMessage", "StreamError")
        if error := " ".join(filter(None, map(fields.get, names))):
            known = next((code for code in STREAM if str(code) in error), None)
            self.twilio_error = f"error {known}: {STREAM[known]}" if known else quoted(error)
        sequence = fields.get("SequenceNumber", "")
        if "CallStatus" in fields and re.fullmatch("[0-9]{1,9}", sequence):
            if int(sequence) <= self._sequence:
                return
            self._sequence = int(sequence)
        self.advance(fields.get("CallStatus", ""))

    def take_stream(self, stream: Stream, sid: str) -> None:
        self.stream, self.sid = stream, sid
        self.advance("in-progress")

    def end(self, ending: Ending) -> None:
        if self.answered_s and time.monotonic() - self.answered_s > self._limit_s - _LIMIT_SLACK_S:
            ending = Ending(False, f"the call reached limits.max_call_s ({self._limit_s} s)")
        elif self.twilio_error and not ending.by_agent:
            ending = Ending(False, f"{ending.detail} ({self.twilio_error})")
        self.inbox.ending = self.inbox.ending or ending

    async def until(self, condition: Callable[[], object], seconds: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    self._changed.clear()
                    await self._changed.wait()
        return bool(condition())
