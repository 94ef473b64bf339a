"""Renders each probe, sends it down the simulated line, and checks that it can still be understood."""

import asyncio
import hashlib
from collections.abc import Callable, Iterator

from voicerig.adapters.adapter import Prompt
from voicerig.audio.activity import voiced_span
from voicerig.audio.line import transmit
from voicerig.audio.pcm import Clip, to_floats, to_samples
from voicerig.audio.wav import wav_bytes
from voicerig.errors import HopError, VoicerigError
from voicerig.model.line import Line
from voicerig.model.plan import PlannedCase, PlannedStep
from voicerig.model.record import Fault, Rendering
from voicerig.run.read_back import what_was_lost
from voicerig.run.workers import SpeechWorkers
from voicerig.speech.tts import MIN_SPEED, VoiceUnavailable
from voicerig.speech.voices import voices_for

PACES = (1.0, 0.9)
"""A probe that is misheard is tried again more slowly, and then in the next voice."""

_MOST_RENDERINGS = 4
_MARGIN_S = 0.1


class NoVoice(VoicerigError):
    """Nothing on this machine can speak the language."""


class Preparer:
    """`keep` stores a WAV file and returns its hash."""

    def __init__(self, workers: SpeechWorkers, line: Line, seed: int, keep: Callable[[bytes], str]) -> None:
        self._workers = workers
        self._line = line
        self._seed = seed
        self._keep = keep

    async def script(self, case: PlannedCase) -> list[Prompt] | Fault:
        """A case's prompts, or why it must not be dialled."""
        prompts = await asyncio.gather(*(self.prompt(step, case) for step in case.steps), return_exceptions=True)
        ready = []
        for prompt in prompts:
            if isinstance(prompt, NoVoice):
                return Fault(hop="probe_delivered", message=str(prompt), no_voice=True)
            if isinstance(prompt, HopError):
                return Fault(hop="probe_delivered", message=str(prompt))
            if isinstance(prompt, BaseException):
                raise prompt
            if prompt.rendering and prompt.rendering.lost:
                return Fault(hop="probe_delivered", message=self.describe_loss(prompt.text, prompt.rendering))
            ready.append(prompt)
        return ready

    def describe_loss(self, text: str, rendering: Rendering) -> str:
        return (
            f"{rendering.lost} did not survive the rig's own speech and the {self._line.name} line: "
            f'"{text}" was read back as "{rendering.read_back}"'
        )

    async def prompt(self, step: PlannedStep, case: PlannedCase) -> Prompt:
        """The first rendering that passes its read-back; if none does, the first, marked with what it lost."""
        failed: list[Prompt] = []
        refusals: dict[str, str] = {}
        for voice in voices_for(case.language):
            for speed in speeds(case):
                if len(failed) == _MOST_RENDERINGS or voice.id in refusals:
                    break
                try:
                    speech = await self._workers.render(step.text, voice, speed)
                except VoiceUnavailable as error:
                    refusals[voice.id] = str(error)
                    continue
                prompt = await self._checked(step, case, speech, voice.id, speed)
                if prompt.rendering and not prompt.rendering.lost:
                    return prompt
                failed.append(prompt)
        if not failed:
            why = next(iter(refusals.values()), "none is listed")
            raise NoVoice(f"no usable voice for the language `{case.language}`: {why}")
        return failed[0]

    async def _checked(self, step: PlannedStep, case: PlannedCase, speech: Clip, voice: str, speed: float) -> Prompt:
        margin = Clip.silence(_MARGIN_S, speech.rate)
        clean = margin.then(
            Clip(to_samples(to_floats(speech.samples) * 10 ** (case.gain_db / 20)), speech.rate), margin
        )
        voiced = voiced_span(clean)
        if voiced is None:
            raise HopError("probe_delivered", f'there is nothing to pronounce in "{step.text}"')
        digest = hashlib.sha256(f"{self._seed} {voice} {speed} {step.text}".encode()).digest()
        sent = transmit(clean, self._line, int.from_bytes(digest[:8]))
        heard = await self._workers.read_back(sent, case.language)
        rendering = Rendering(
            voice=voice,
            speed=speed,
            audio=self._keep(wav_bytes(sent)),
            read_back=heard.text,
            lost=what_was_lost(step, heard.text, case.language),
        )
        return Prompt(step.text, case.language, sent, voiced, rendering)


def speeds(case: PlannedCase) -> Iterator[float]:
    return (max(round(case.speed * pace, 3), MIN_SPEED) for pace in PACES)
