"""Makes planned callers ready to speak and to listen, before any call is dialled."""

import asyncio

from voicerig.callers.caller import Profile
from voicerig.capture.answering import Answering, Place
from voicerig.connections.adapter import Prompt
from voicerig.errors import HopError
from voicerig.model.connections.credential import ENVIRONMENT_REFERENCE
from voicerig.model.plan import PlannedCaller, PlannedCase, PlannedStep
from voicerig.model.record import Fault
from voicerig.model.target import Target
from voicerig.prepare.prepare import NoVoice, Preparer
from voicerig.reading.asking.model import act_of
from voicerig.reading.phrases.check import check_phrase
from voicerig.speech.voices import voice_named


class Profiles:
    """`preparer` is None for a text agent."""

    def __init__(self, target: Target, preparer: Preparer | None, model: Target | None = None) -> None:
        self._model = model
        self._target = target
        self._preparer = preparer
        self._ready: dict[PlannedCaller, Profile | Fault] = {}
        self._prompts: dict[tuple[PlannedStep, PlannedCase], Prompt] = {}

    async def ready(self, caller: PlannedCaller) -> Profile | Fault:
        """Or why its calls must not be dialled. An answer that fails its read-back spoils only a call that needs it."""
        if caller not in self._ready:
            try:
                self._ready[caller] = await self._prepared(caller)
            except (NoVoice, HopError) as error:
                self._ready[caller] = Fault(hop="probe_delivered", message=str(error))
        return self._ready[caller]

    async def _prepared(self, caller: PlannedCaller) -> Profile | Fault:
        preamble = [move.step for move in caller.preamble if move.step]
        for answer in caller.answers:
            if unset := ENVIRONMENT_REFERENCE.search(answer.detail):
                raise HopError("probe_delivered", f"the environment variable {unset[1]} is not set")
        languages = dict.fromkeys(caller.lines, caller.language) | dict.fromkeys(preamble, caller.home_language)
        rendered = await asyncio.gather(*(self._prompt(*each, caller) for each in languages.items()))
        prompts = dict(zip(languages, rendered, strict=True))
        for step in preamble:
            if self._preparer and (fault := self._preparer.loss(prompts[step])):
                return fault
        load_wording(caller)
        transfers = tuple(each.partition("(")[0].casefold() for each in self._target.transfer_tool)
        spoken = self._preparer is not None
        return Profile(caller, prompts, spoken, self._target.timing.wait_for_s, transfers, self._model)

    async def _prompt(self, step: PlannedStep, language: str, caller: PlannedCaller) -> Prompt:
        if self._preparer is None:
            return Prompt.unspoken(step, language)
        voice = caller.voice if caller.voice and voice_named(caller.voice).language == language else None
        speaker = PlannedCase(
            id="caller", language=language, voice=voice, speed=caller.speed, gain_db=caller.gain_db, steps=()
        )
        if (step, speaker) not in self._prompts:
            self._prompts[step, speaker] = await self._preparer.prompt(step, speaker)
        return self._prompts[step, speaker]


def load_wording(caller: PlannedCaller) -> None:
    """Read in the middle of a call, its files and its model would hold up the audio."""
    for language in (caller.language, caller.home_language):
        check_phrase("1 2", "1", language)
    Answering(caller, spoken=True).respond("?", Place((), None))
    if caller.answers or caller.stock:
        act_of("?")
