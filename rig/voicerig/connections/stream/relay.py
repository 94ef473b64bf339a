"""Twilio's ConversationRelay. Twilio does the hearing and the speaking there, so to the rig it is a text agent."""

import asyncio
import secrets
import time
from contextlib import suppress
from functools import partial

from voicerig.connections.adapter import Closing, LineMaker, Prompt
from voicerig.connections.stream.audio_codes import compact, parsed
from voicerig.connections.stream.connection import Connection
from voicerig.connections.stream.twilio_webhook import ACCOUNT_SID, TwilioDialler
from voicerig.connections.stream.twiml import Dial, Stream
from voicerig.connections.text.poster import Service
from voicerig.connections.text.session import MAX_REPLY_CHARACTERS, TextAdapter, TextSession, Written
from voicerig.connections.voice.link import Ending
from voicerig.connections.voice.live import Ear
from voicerig.errors import HopError
from voicerig.model.reading import Transcript
from voicerig.model.record import Turn, Utterance

_LONGEST_HANDOFF = 4000


class _RelayDialler(TwilioDialler):
    noun = "ConversationRelay"


class RelaySession(TextSession):
    def __init__(self, service: Service) -> None:
        super().__init__(service)
        self._dialler = _RelayDialler(service.target, service.endpoint)
        self._connection = Connection(self._on_message, self._on_ended)
        self._call_id, self._stream = f"CA{secrets.token_hex(16)}", Stream("", {})
        self._news = asyncio.Event()
        self._text, self._is_whole = "", True
        self._first_s = self._last_s = 0.0
        self._ending: Ending | None = None
        self._outcome = {"SessionStatus": "ended"}

    async def open(
        self, following: Prompt | None = None, line: LineMaker | None = None, ear: Ear | None = None
    ) -> Utterance | None:
        try:
            asked = await self._dialler.instructions(self._call_id)
            if isinstance(asked, Dial):
                raise HopError(
                    "connected", f"the agent's webhook sent the call to {asked.destination}, which is not followed"
                )
            await self._dialler.open(asked.url, self._connection, self._call_id)
        except HopError as error:
            raise HopError(error.hop, self._dialler.masked(str(error)), error.cause) from None
        self._stream, settings = asked, self._target.stream
        ids = {"sessionId": f"VX{secrets.token_hex(16)}", "accountSid": ACCOUNT_SID, "callSid": self._call_id}
        call = {"from": settings.from_number, "to": settings.to_number, "direction": "inbound", "callType": "PSTN"}
        self._connection.send(compact({"type": "setup", **ids, **call, "customParameters": asked.parameters}))
        await self._hear_out(owed=False)
        return self._utterance(f"{asked.greeting} {self._take()}", self._target.languages[0])

    async def exchange(self, prompt: Prompt, following: Prompt | None = None, ear: Ear | None = None) -> Turn:
        late = self._utterance(self._take(), prompt.language)  # it answers no turn that is still to come
        self._language, sent_s = prompt.language, time.monotonic()
        turn = await super().exchange(prompt, following, ear)
        first_ms, whole_ms = (
            round(1000 * (each - sent_s)) if each > sent_s else None for each in (self._first_s, self._last_s)
        )
        return turn.model_copy(update={"overlap": late, "latency_ms": whole_ms, "first_token_ms": first_ms})

    async def close(self) -> Closing:
        await self._connection.close()
        await super().close()
        if not (self._ending and self._ending.by_agent):
            return Closing()
        sent_to = await self._dialler.afterwards(self._stream, self._call_id, self._outcome)
        return Closing(hung_up_by="rig" if sent_to else "agent", transferred_to=sent_to)

    async def _ask(self, text: str) -> Written:
        if self._ending:
            raise HopError("probe_delivered", f"{self._ending.detail or 'the agent hung up'} before the turn was sent")
        self._connection.send(compact({"type": "prompt", "voicePrompt": text, "lang": self._language, "last": True}))
        await self._hear_out(owed=True)
        return Written(self._take())

    async def _hear_out(self, *, owed: bool) -> None:
        """A holding phrase is marked `last` too, so a silence must follow."""
        timing = self._target.timing
        try:
            async with asyncio.timeout(timing.text_reply_s):
                while not self._ending:
                    self._news.clear()
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self._news.wait(), timing.end_of_turn_s)
                    if not self._news.is_set() and self._is_whole and (self._text or not owed):
                        return
        except TimeoutError:
            what = "no token marked `last`" if self._text else "no answer"
            raise HopError("reply_captured", f"the agent gave {what} within {timing.text_reply_s:g} s") from None
        if not self._ending.by_agent:
            raise HopError("reply_captured", self._dialler.masked(self._ending.detail))

    def _take(self) -> str:
        text, self._text = self._text, ""
        return text

    def _utterance(self, text: str, language: str) -> Utterance | None:
        return Utterance(transcript=Transcript(text=kept, language=language)) if (kept := self._stored(text)) else None

    def _on_message(self, message: bytes, binary: bool) -> None:
        match found := None if binary or self._ending else parsed(message):
            case {"type": "text", "token": str(token)} if isinstance(found, dict):
                self._last_s = time.monotonic()
                self._first_s = self._first_s if self._text else self._last_s
                self._text = (self._text + " " * (self._is_whole and bool(self._text)) + token)[
                    : MAX_REPLY_CHARACTERS + 1
                ]
                self._is_whole = found.get("last") is True
                self._news.set()
            case {"type": "end"} if isinstance(found, dict):
                self._outcome["HandoffData"] = str(found.get("handoffData") or "")[:_LONGEST_HANDOFF]
                self._on_ended(Ending(by_agent=True))

    def _on_ended(self, ending: Ending) -> None:
        self._ending = self._ending or ending
        self._news.set()


adapter = partial(TextAdapter, RelaySession)
