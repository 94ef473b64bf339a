"""The conversation as a stage of a pipecat pipeline."""

import json
import time
import uuid
from collections import deque

import numpy as np
from pipecat.frames.frames import (
    Frame,
    FunctionCallFromLLM,
    FunctionCallInProgressFrame,
    FunctionCallResultFrame,
    FunctionCallsStartedFrame,
    InputAudioRawFrame,
    InputDTMFFrame,
    InterruptionFrame,
    OutputTransportMessageUrgentFrame,
    TranscriptionFrame,
    TTSAudioRawFrame,
    TTSStartedFrame,
    TTSStoppedFrame,
)
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor
from pipecat.utils.time import time_now_iso8601

from voicerig.audio.codecs import Resampler, audio_frame
from voicerig.audio.pcm import Clip
from voicerig.model.record import ToolCall
from voicerig.reference.office import Office
from voicerig.reference.voice import vad
from voicerig.reference.voice.conversation import Conversation
from voicerig.reference.voice.live import think_in_thread, ticks


class _Outbox:
    """A handset that turns each act into frames."""

    def __init__(self) -> None:
        self.frames: deque[Frame] = deque()
        self.hung_up = False

    def play(self, clip: Clip, text: str) -> None:
        # pipecat would report the text once it has been spoken, and so never for a reply that is cut short.
        report = {"label": "rtvi-ai", "type": "bot-tts-text", "data": {"text": text}}
        self.frames += (
            OutputTransportMessageUrgentFrame(report),
            TTSStartedFrame(),
            TTSAudioRawFrame(clip.frames().tobytes(), clip.rate, 1),
            TTSStoppedFrame(),
        )

    def stop(self) -> None:
        self.frames.append(InterruptionFrame())

    def report_heard(self, text: str) -> None:
        self.frames.append(TranscriptionFrame(text, "caller", time_now_iso8601()))

    def report_tool(self, call: ToolCall) -> None:
        """The frames that pipecat's LLM services push around a call."""
        name, call_id, arguments = call.name, uuid.uuid4().hex, _as_object(call.arguments)
        self.frames += (
            FunctionCallsStartedFrame([FunctionCallFromLLM(name, call_id, arguments, None)]),
            FunctionCallInProgressFrame(name, call_id, arguments),
            FunctionCallResultFrame(name, call_id, arguments, None),
        )

    def hang_up(self) -> None:
        self.hung_up = True


def _as_object(arguments: str) -> dict[str, object]:
    """RTVI carries arguments only as an object."""
    try:
        parsed = json.loads(arguments or "{}")
    except ValueError:
        parsed = arguments
    return parsed if isinstance(parsed, dict) else {"input": parsed}


class ConversationStage(FrameProcessor):
    def __init__(self, office: Office) -> None:
        super().__init__()
        self._outbox = _Outbox()
        self._resampler = Resampler(vad.RATE)
        self.conversation = Conversation(self._outbox, think_in_thread, office)

    async def process_frame(self, frame: Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        if isinstance(frame, InputAudioRawFrame):
            samples = np.frombuffer(frame.audio, np.int16)
            if frame.sample_rate != vad.RATE:
                samples = self._resampler.push(audio_frame(samples, frame.sample_rate))
            self.conversation.hear(samples, time.monotonic())
        elif isinstance(frame, InputDTMFFrame):
            self.conversation.press(frame.button.value, time.monotonic())
        else:
            await self.push_frame(frame, direction)

    async def converse(self) -> None:
        """Return when the agent hangs up."""
        async for now_s in ticks(self.conversation):
            self.conversation.advance(now_s)
            while self._outbox.frames:
                await self.push_frame(self._outbox.frames.popleft())
            if self._outbox.hung_up:
                return
