"""Renders each probe, sends it down the simulated line, and checks that it can still be understood."""

import asyncio
import hashlib
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import aclosing
from pathlib import Path
from typing import NamedTuple

from voicerig.audio.activity import voiced_span
from voicerig.audio.line import LiveLine, delay_s, transmit
from voicerig.audio.pcm import FRAME_S, Clip, to_floats, to_samples
from voicerig.audio.wav import wav_bytes
from voicerig.connections.adapter import Prompt
from voicerig.errors import HopError, VoicerigError
from voicerig.model.line import Line
from voicerig.model.plan import PlannedCase, PlannedStep
from voicerig.model.record import Fault, Rendering, Span
from voicerig.prepare.read_back import what_slipped, what_was_lost
from voicerig.speech.audio_file import read_audio
from voicerig.speech.mastering import RATE
from voicerig.speech.tts import MIN_SPEED, VoiceUnavailable
from voicerig.speech.voices import Voice, voice_named, voices_for
from voicerig.values.masking import MASK, Masker
from voicerig.workers.live import LiveWorkers
from voicerig.workers.workers import SpeechWorkers

PACES = (1.0, 0.9)
"""A probe that is misheard is tried again more slowly, and then in the next voice."""

_MOST_RENDERINGS = 4
_MARGIN_S = 0.1
_IN_PLACE_OF_A_SECRET = Clip.silence(0.1, RATE)


class NoVoice(VoicerigError):
    """Nothing on this machine can speak the language."""


class _Take(NamedTuple):
    speech: Clip
    voice: str
    speed: float


class Preparer:
    """`keep` stores a WAV file and returns its hash."""

    listening: LiveWorkers | None = None
    """The recogniser for this process's calls. Whoever holds them here sets it."""

    def __init__(
        self, workers: SpeechWorkers, line: Line, seed: int, keep: Callable[[bytes], str], secrets: Masker | None = None
    ) -> None:
        self._secrets = secrets
        self.workers = workers
        self.watch = workers.watch
        self._line = line
        self._seed = seed
        self._keep = keep
        self._live: dict[int, LiveLine] = {}

    def in_memory(self, keep: Callable[[bytes], str], secrets: Masker | None = None) -> "Preparer":
        """One that writes nothing to disk, but through `keep`."""
        return Preparer(self.workers.without_caches(), self._line, self._seed, keep, secrets)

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
            if fault := self.loss(prompt):
                return fault
            ready.append(prompt)
        return ready

    def loss(self, prompt: Prompt) -> Fault | None:
        rendering = prompt.rendering
        if rendering is None or not rendering.lost:
            return None
        message = (
            f"{rendering.lost} did not survive the rig's own speech and the {self._line.name} line: "
            f'"{prompt.text}" was read back as "{rendering.read_back}"'
        )
        return Fault(hop="probe_delivered", message=message, read_back_failed=True)

    def live_line(self, rate: int) -> LiveLine:
        """The line between the probes, for one call."""
        if rate not in self._live:
            self._live[rate] = LiveLine(self._line, rate, self._seed)
        return self._live[rate].fresh()

    async def prompt(self, step: PlannedStep, case: PlannedCase) -> Prompt:
        """The first rendering that passes its read-back; if none does, the first, marked with what it lost."""
        if step.press or step.silence_s or (step.goal and not step.text):
            return Prompt.unspoken(step, case.language)
        if self._secrets and MASK in self._secrets.masked(step.text):
            # Even its hash would give a short secret away, so silence is stored in its place.
            return await self.in_memory(lambda _: self._keep(wav_bytes(_IN_PLACE_OF_A_SECRET))).prompt(step, case)
        failed: list[Prompt] = []
        async with aclosing(self._takes(step, case)) as takes:
            async for take in takes:
                prompt = await self._checked(step, case, take, len(failed) + 1)
                if prompt.rendering and not prompt.rendering.lost and not prompt.rendering.slipped:
                    return prompt
                failed.append(prompt)
                if len(failed) == _MOST_RENDERINGS:
                    break
        return next((each for each in failed if each.rendering and not each.rendering.lost), failed[0])

    async def _takes(self, step: PlannedStep, case: PlannedCase) -> AsyncGenerator[_Take]:
        """Every way to voice the step, the best first."""
        if step.recording:
            path = Path(step.recording.path)
            yield _Take((await asyncio.to_thread(read_audio, path)).resampled(RATE), f"recording {path.name}", 1.0)
            return
        voices = [voice_named(case.voice)] if case.voice else voices_for(case.language)
        refusals = []
        for voice in voices:
            try:
                for speed in speeds(case):
                    yield _Take(await self._spoken(step, voice, speed), voice.id, speed)
            except VoiceUnavailable as error:
                refusals.append(str(error))
        if len(refusals) == len(voices):
            raise NoVoice(f"no usable voice for the language `{case.language}`: {(refusals or ['none is listed'])[0]}")

    async def _spoken(self, step: PlannedStep, voice: Voice, speed: float) -> Clip:
        if step.pause is None:
            return await self.workers.render(step.text, voice, speed)
        before = await self.workers.render(step.text[: step.pause.at].strip(), voice, speed)
        after = await self.workers.render(step.text[step.pause.at :].strip(), voice, speed)
        return _tight(before).then(Clip.silence(step.pause.seconds, before.rate), _tight(after))

    async def _checked(self, step: PlannedStep, case: PlannedCase, take: _Take, attempt: int) -> Prompt:
        rate = take.speech.rate
        margin = Clip.silence(_MARGIN_S, rate)
        clean = margin.then(Clip(to_samples(to_floats(take.speech.samples) * 10 ** (case.gain_db / 20)), rate), margin)
        voiced = voiced_span(clean)
        if voiced is None:
            silent = f"{step.recording.path} is silent" if step.recording else None
            raise HopError("probe_delivered", silent or f'there is nothing to pronounce in "{step.text}"')
        digest = hashlib.sha256(f"{self._seed} {take.voice} {take.speed} {step.text}".encode()).digest()
        sent = transmit(clean, self._line, int.from_bytes(digest[:8]))
        heard = await self.workers.read_back(sent, case.language)
        rendering = Rendering(
            voice=take.voice,
            speed=take.speed,
            audio=self._keep(wav_bytes(sent)),
            read_back=heard.text,
            lost=what_was_lost(step, heard.text, case.language),
            slipped=what_slipped(step, heard.text, case.language),
            attempt=attempt,
        )
        # Timed where it leaves the line, so that the line's delay is not added to the agent's.
        delayed = Span(start_s=voiced.start_s + delay_s(self._line), end_s=voiced.end_s + delay_s(self._line))
        return Prompt(step.text, case.language, sent, delayed, rendering, interrupt_after_s=step.interrupt_after_s)


def _tight(clip: Clip) -> Clip:
    """Without its faint ends, which would lengthen a pause."""
    voiced = voiced_span(clip)
    return clip.between(voiced.start_s, voiced.end_s + FRAME_S) if voiced else clip


def speeds(case: PlannedCase) -> Iterator[float]:
    return (max(round(case.speed * pace, 3), MIN_SPEED) for pace in PACES)
