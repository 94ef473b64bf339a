"""The reference agent at the far end of an in-memory call."""

from collections import deque
from collections.abc import Collection

import numpy as np

from voicerig.audio.pcm import FRAME_S, Clip, Samples, frame_size
from voicerig.reference import vad
from voicerig.reference.brain import Brain
from voicerig.reference.senses import shared_senses

_GREETING_DELAY_S = 0.3
_LEAD_IN_S = 0.5
_LONGEST_TURN_S = 30.0


def _frames(seconds: float) -> int:
    return round(seconds / FRAME_S)


class ReferencePeer:
    """Greets, listens and answers on a clock of frames. It finishes what it is saying, and never hangs up."""

    rate = vad.RATE
    hung_up = False

    def __init__(self, defects: Collection[str] = (), seed: int = 0) -> None:
        self._brain = Brain("voice", defects, seed)
        self._senses = shared_senses()
        self._detector = vad.SpeechDetector()
        self._unjudged: Samples = np.zeros(0, np.int16)
        self._voiced = False
        self._voiced_frames = self._quiet_frames = self._clock = 0
        self._lead_in: deque[Samples] = deque(maxlen=_frames(_LEAD_IN_S))
        self._turn: list[Samples] = []
        self._playing: deque[Samples] = deque()
        self._texts: list[str] = []

    def exchange(self, frame: Samples) -> Samples:
        self._clock += 1
        if self._clock == _frames(_GREETING_DELAY_S):
            self._say(self._brain.greet())
        self._listen(frame)
        return self._playing.popleft() if self._playing else np.zeros(frame_size(self.rate), np.int16)

    def take_texts(self) -> list[str]:
        texts, self._texts = self._texts, []
        return texts

    def _listen(self, frame: Samples) -> None:
        voiced = self._is_voiced(frame)
        self._voiced_frames = self._voiced_frames + 1 if voiced else 0
        self._quiet_frames = 0 if voiced else self._quiet_frames + 1
        if not self._turn:
            self._lead_in.append(frame.copy())
            if self._voiced_frames >= _frames(vad.START_S):
                self._turn = list(self._lead_in)
                self._lead_in.clear()
            return
        self._turn.append(frame.copy())
        if self._quiet_frames >= _frames(vad.STOP_S + vad.GRACE_S) or len(self._turn) >= _frames(_LONGEST_TURN_S):
            self._answer()

    def _is_voiced(self, frame: Samples) -> bool:
        if not self._turn and not frame.any():
            # Starting afresh at each utterance cuts the same audio the same way, so its transcript is remembered.
            self._detector, self._unjudged, self._voiced = vad.SpeechDetector(), frame[:0], False
            return False
        self._unjudged = np.concatenate([self._unjudged, frame])
        while len(self._unjudged) >= vad.WINDOW:
            window, self._unjudged = self._unjudged[: vad.WINDOW], self._unjudged[vad.WINDOW :]
            self._voiced = self._detector.confidence(window) >= vad.CONFIDENCE
        return self._voiced

    def _answer(self) -> None:
        clip, self._turn = Clip(np.concatenate(self._turn), self.rate), []
        heard = self._senses.hear(clip, self._brain.expected_languages)
        self._say(self._brain.respond(heard.text, heard.language))

    def _say(self, text: str) -> None:
        self._texts.append(text)
        self._playing.extend(self._senses.voice(text).frames())
