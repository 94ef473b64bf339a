"""Turn-taking: from pieces of transcript to one answer."""

import asyncio
import copy
import time

from pipecat.frames.frames import (
    Frame,
    TranscriptionFrame,
    TTSSpeakFrame,
    VADUserStartedSpeakingFrame,
    VADUserStoppedSpeakingFrame,
)
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor

from voicerig.model.reading import Transcript
from voicerig.reference import vad
from voicerig.reference.brain import Brain
from voicerig.reference.pipeline.services import off_loop
from voicerig.reference.senses import Senses


class TurnTaker(FrameProcessor):
    def __init__(self, brain: Brain, senses: Senses) -> None:
        super().__init__()
        self._brain = brain
        self._senses = senses
        self._pieces: list[Transcript] = []
        self._segments_begun = 0
        self._segments_heard = 0
        self._greeted = False
        self._earliest_answer = 0.0

    def expected_languages(self) -> tuple[str, ...]:
        return self._brain.expected_languages

    async def greet(self) -> None:
        """Greet once, and not at all if the caller has spoken first."""
        if not self._greeted and not self._segments_begun:
            self._greeted = True
            await self.push_frame(TTSSpeakFrame(self._brain.greet()))

    async def process_frame(self, frame: Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        await self.push_frame(frame, direction)
        if isinstance(frame, VADUserStartedSpeakingFrame):  # a system frame: it arrives even during `_answer`
            self._segments_begun += 1
        elif isinstance(frame, VADUserStoppedSpeakingFrame):
            self._earliest_answer = time.monotonic() + vad.GRACE_S
        elif isinstance(frame, TranscriptionFrame) and isinstance(frame.result, Transcript):
            self._segments_heard += 1
            self._pieces.append(frame.result)
            if not self._caller_resumed():
                await self._answer()

    def _caller_resumed(self) -> bool:
        return self._segments_begun > self._segments_heard

    async def _answer(self) -> None:
        """Draft on a fork of the brain, and keep the draft only if the caller is still silent once it can be played."""
        brain = copy.copy(self._brain)
        language = max(self._pieces, key=lambda piece: len(piece.text)).language
        text = await off_loop(brain.respond, " ".join(piece.text for piece in self._pieces), language)
        await off_loop(self._senses.voice, text)
        await asyncio.sleep(self._earliest_answer - time.monotonic())
        if not self._caller_resumed():
            self._brain, self._pieces = brain, []
            await self.push_frame(TTSSpeakFrame(text))
