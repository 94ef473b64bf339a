"""The reference agent's ear and voice, loaded once a process and shared by every call."""

import hashlib
import threading
from functools import cache, lru_cache

import numpy as np

from voicerig.audio.pcm import Clip
from voicerig.model.reading import Transcript
from voicerig.reference.business import LANGUAGES
from voicerig.reference.voice import vad
from voicerig.speech.stt import Transcriber
from voicerig.speech.tts import Speaker
from voicerig.speech.voices import voices_for
from voicerig.values import find_values, speakable

_WHISPER = "base"
_KEENER_WHISPER = "small"  # base hears "triple five" as one five
_THREADS = 1  # the rig needs a core too
_REMEMBERED_TRANSCRIPTS = 1024
_REMEMBERED_REPLIES = 64


class Senses:
    """Blocking, and safe to call from several threads."""

    def __init__(self) -> None:
        self._transcriber = Transcriber(_WHISPER, threads=_THREADS)
        self._keener = Transcriber(_KEENER_WHISPER, threads=_THREADS)
        self._speaker = Speaker(threads=_THREADS)
        self._voice = voices_for("en")[0]
        self._transcripts: dict[tuple[bytes, tuple[str, ...], bool], Transcript] = {}
        self._lock = threading.Lock()
        self.voice = lru_cache(_REMEMBERED_REPLIES)(self._render)

    def hear(self, clip: Clip, languages: tuple[str, ...], *, closely: bool = False) -> Transcript:
        sound = np.trim_zeros(clip.resampled(vad.RATE).samples)
        key = (hashlib.sha256(sound.tobytes()).digest(), languages, closely)
        transcript = self._transcripts.get(key)
        if transcript is None:
            margin = Clip.silence(0.25, vad.RATE)  # Whisper drops a word that touches the clip's edge
            padded = margin.then(Clip(sound, vad.RATE), margin)
            transcript = (self._keener if closely else self._transcriber).transcribe(padded, languages)
            if not closely and _nearly_a_number(transcript):
                transcript = self._keener.transcribe(padded, (transcript.language,))
            with self._lock:
                self._transcripts[key] = transcript
                if len(self._transcripts) > _REMEMBERED_TRANSCRIPTS:
                    del self._transcripts[next(iter(self._transcripts))]
        return transcript

    def warm_up(self, greeting: str) -> None:
        vad.SpeechDetector().confidence(np.zeros(vad.WINDOW, np.int16))
        self.hear(self.voice(greeting), LANGUAGES)

    def _render(self, text: str) -> Clip:
        return self._speaker.render(speakable(text, "en"), self._voice).resampled(vad.RATE)


def _nearly_a_number(heard: Transcript) -> bool:
    """A few digits short of a phone number, or one too many with no prefix to explain it, and not a date."""
    digits = "".join(filter(str.isdigit, heard.text))
    one_too_many = len(digits) == 11 and digits[0] not in "01" and "+" not in heard.text
    return (len(digits) in (7, 8, 9) or one_too_many) and not find_values(heard.text, heard.language, "date")


@cache
def shared_senses() -> Senses:
    return Senses()
