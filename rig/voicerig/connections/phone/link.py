"""A call to a phone number through Twilio."""

from contextlib import suppress

from voicerig.audio.pcm import Samples
from voicerig.connections.adapter import Adapter
from voicerig.connections.phone import explanations
from voicerig.connections.phone.account import TwilioAccount
from voicerig.connections.phone.api import ApiError
from voicerig.connections.phone.call import Call
from voicerig.connections.phone.stream import RATE
from voicerig.connections.voice.link import Inbox, WallClock
from voicerig.connections.voice.session import VoiceAdapter
from voicerig.errors import HopError
from voicerig.loading.dialling import number_to_dial
from voicerig.model.target import Target

_POLL_S = 2.0
_LAST_NEWS_S = 0.3
_LONGEST_DIGIT_S = 1.0
_NOT_THERE = ("no-answer", "failed")


class TwilioLink:
    rate = RATE

    def __init__(self, account: TwilioAccount) -> None:
        self.clock = WallClock()
        self.inbox = Inbox([], [])
        self._account = account
        self._call = Call(self.inbox, account.limit_s)

    async def connect(self) -> None:
        call = self._call
        await self._account.dial(call)
        await self._wait_for_stream()
        if not await call.until(lambda: call.stream, _LAST_NEWS_S):  # the cause may arrive after the call's end
            cause = self._why_no_stream()
            await self.close()
            raise HopError("connected", cause, "unreachable" if call.status in _NOT_THERE else None)

    async def send(self, frame: Samples) -> None:
        if self._call.stream and not self.inbox.ending:
            self._call.stream.send(frame)

    async def press(self, key: str) -> bool:
        return False  # a Media Stream has no message that sends a key

    async def close(self) -> None:
        await self._account.hang_up(self._call)

    async def _wait_for_stream(self) -> None:
        call, account = self._call, self._account
        unanswered_s = self.clock.now() + account.ring_s + account.wait_s  # Twilio queues, and rings a little longer
        stream_wait_s = account.wait_s + len(account.config.send_digits) * _LONGEST_DIGIT_S
        while (left_s := (call.answered_s + stream_wait_s if call.answered_s else unanswered_s) - self.clock.now()) > 0:
            if await call.until(lambda: call.stream or call.over or call.abandoned, min(left_s, _POLL_S)):
                return
            if call.sid and not call.called_back:  # the public URL may be wrong
                with suppress(ApiError):
                    call.advance(await account.api.status(call.sid))

    def _why_no_stream(self) -> str:
        call, config = self._call, self._account.config
        evidence = sorted(call.refusals) + ([f"Twilio reported {call.twilio_error}"] if call.twilio_error else [])
        if call.status in explanations.UNANSWERED:
            return "; ".join([explanations.UNANSWERED[call.status], *evidence])
        if call.status == "ringing":
            return explanations.UNANSWERED["no-answer"]
        if call.status == "queued":
            return "the call never left Twilio's queue. Lower twilio.calls_per_second, or raise timing.connect_s"
        if not evidence and call.called_back:
            evidence = ["callbacks arrive, so check that the tunnel or proxy passes WebSockets on"]
        elif not evidence:
            evidence = [f"no callback came either. Check that {config.public_url} leads to {config.host}:{config.port}"]
        return f"the call was answered, but its audio stream never connected: {'; '.join(evidence)}"


def adapter(target: Target) -> Adapter:
    account = TwilioAccount(target, number_to_dial(target) or "")
    return VoiceAdapter(lambda: TwilioLink(account), target.timing, target.capabilities, account.release)
