"""The values in a reply. Whisper corrupts digits too, so an agent is blamed only where two hearings agree."""

import re
from collections.abc import Awaitable, Callable
from typing import Literal

from voicerig.model.reading import Transcript
from voicerig.model.record import Utterance
from voicerig.model.value import Value
from voicerig.values import contains_value, find_values, resembles, same_value

Comparison = Literal["same", "different", "unsure"]


class HeardValues:
    """`own_text` is what the agent meant to say, where the transport shows it."""

    def __init__(self, reply: Utterance, own_text: str | None, hear_again: Callable[[], Awaitable[Transcript]]) -> None:
        assert reply.transcript and reply.reading
        self._reply = reply
        self._language = reply.transcript.language
        self._reads_back = reply.reading.reads_back
        self._own_text = own_text or ""
        self._hear_again = hear_again

    async def read_back(self, given: Value) -> Comparison | None:
        """How the reply's value compares with the caller's. None when it repeats none."""
        heard = await self._compare(given, any_of_its_kind=self._reads_back)
        if heard != "unsure" or not self._own_text:
            return heard
        if contains_value(self._own_text, given, self._language):
            return "same"
        return "different" if find_values(self._own_text, self._language, given.kind) else "unsure"

    async def misspoken(self) -> Value | None:
        """A number in the agent's own text for which its voice said another."""
        meant = [mention.value for mention in find_values(self._own_text, self._language)]
        for value in meant:
            alone = sum(other.kind == value.kind for other in meant) == 1
            if value.kind != "email" and await self._compare(value, any_of_its_kind=alone) == "different":
                return value
        return None

    async def _compare(self, wanted: Value, *, any_of_its_kind: bool) -> Comparison | None:
        if contains_value(self._reply.text, wanted, self._language):
            return "same"
        found = self._values(self._reply.text, wanted)
        if any(same_value(value, wanted) for value in found):  # such as a date without its year
            return "same"
        others = [value for value in found if any_of_its_kind or resembles(value, wanted)]
        if not others or not self._reply.sounds:
            return "different" if others else None
        again = (await self._hear_again()).text
        if contains_value(again, wanted, self._language):
            return "same"
        agreed = [value for value in others if any(same_value(value, other) for other in self._values(again, wanted))]
        return "different" if agreed and not any(_differs_only_in_runs(value, wanted) for value in agreed) else "unsure"

    def _values(self, text: str, like: Value) -> list[Value]:
        return [mention.value for mention in find_values(text, self._language, like.kind)]


def _differs_only_in_runs(heard: Value, wanted: Value) -> bool:
    """Whisper miscounts "five five five" the same way at every hearing, so agreement on that proves nothing."""
    heard_runs, wanted_runs = (re.sub(r"(.)\1+", r"\1", value.value.lstrip("+")) for value in (heard, wanted))
    return heard_runs.endswith(wanted_runs) or wanted_runs.endswith(heard_runs)
