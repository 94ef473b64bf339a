"""What every text adapter does, whatever its protocol."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine
from functools import partial
from typing import NamedTuple

from pydantic import JsonValue

from voicerig.audio.patience import STAYING, Parting
from voicerig.connections.adapter import Closing, LineMaker, Prompt, Result, SpoiledTurn
from voicerig.connections.http import Endpoint
from voicerig.connections.text.poster import Poster, Service
from voicerig.connections.text.reasoning import answer_and_reasoning
from voicerig.connections.tool_trace import ToolTrace, storable, stored_call
from voicerig.connections.voice.live import Ear
from voicerig.errors import HopError
from voicerig.model.reading import Channel, Cue, Reading, Transcript
from voicerig.model.record import Turn, Utterance
from voicerig.model.target import Target

MAX_REPLY_CHARACTERS = 20_000


class Written(NamedTuple):
    text: str
    blocked_by: str | None = None
    """The protocol's own word for it, where that says that the request was refused."""
    first_token_s: float | None = None


class TextSession(ABC):
    def __init__(self, service: Service) -> None:
        self._target = service.target
        self._credentials = service.endpoint.credentials
        self._poster = Poster(service)
        self._trace = ToolTrace()
        self.words = ""
        self.now_s = 0.0

    @abstractmethod
    async def _ask(self, text: str) -> Written:
        """Post one turn, and read the reply."""

    async def open(
        self, following: Prompt | None = None, line: LineMaker | None = None, ear: Ear | None = None
    ) -> Utterance | None:
        """Over HTTP, a text agent never speaks first."""
        return None

    async def listen_on(self, until_s: float, ear: Ear | None) -> None:
        """Nor does it go on unprompted."""
        return

    async def hear_the_rest(self, parting: Parting = STAYING) -> None:
        """Its reply comes whole."""
        return

    async def exchange(self, prompt: Prompt, following: Prompt | None = None, ear: Ear | None = None) -> Turn:
        try:
            text, blocked_by, first_token_s = await self._ask(prompt.text)
            text, reasoning = answer_and_reasoning(text)
            text = self._stored(text)
        except HopError as error:
            if tools := self._trace.take():
                attempts = 1 + self._poster.take_effort().retries
                raise SpoiledTurn(error, Turn(said=prompt.text, tools=tools, attempts=attempts)) from None
            raise
        self.words = "" if blocked_by else text
        refusal = Cue(label="refused", quote=self._stored(blocked_by)) if blocked_by else None
        effort = self._poster.take_effort()
        return Turn(
            said=prompt.text,
            reply=Utterance(
                transcript=Transcript(text=text, language=prompt.language),
                reading=Reading(outcome="refused", cues=(refusal,)) if refusal else None,
                reasoning=self._stored(reasoning[:MAX_REPLY_CHARACTERS]),
            ),
            latency_ms=round(1000 * effort.seconds),
            first_token_ms=None if first_token_s is None else round(1000 * first_token_s),
            tools=self._trace.take(),
            attempts=1 + effort.retries,
        )

    async def wait(self, work: Coroutine[None, None, Result]) -> Result:
        return await work

    async def close(self) -> Closing:
        await self._poster.aclose()
        return Closing()

    def _note_tool(self, name: str, arguments: JsonValue = None) -> None:
        self._trace.add(stored_call(name, arguments, self._credentials.masked))

    def _stored(self, text: str) -> str:
        if len(text) > MAX_REPLY_CHARACTERS:
            raise HopError("reply_captured", f"the reply is over the limit of {MAX_REPLY_CHARACTERS:,} characters")
        return self._credentials.masked(storable(text)).strip()


class TextAdapter:
    channel: Channel = "text"

    def __init__(self, session: Callable[[Service], TextSession], target: Target) -> None:
        self._session = partial(session, Service(target, Endpoint(target)))
        self.capabilities = target.capabilities

    def session(self) -> TextSession:
        return self._session()

    async def close(self) -> None:
        """Each session closes its own connection."""
