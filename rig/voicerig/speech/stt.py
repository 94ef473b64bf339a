"""Speech to text with Whisper.

On a CPU, Whisper's cost is its 30 s encoder window. So a passage is first heard through a window cut to its length, and
through the full one only when that result is doubtful. Decoding never samples and is never prompted: the same clip
gives the same words, and no expected answer can leak into them.
"""

import ctypes
import math
import re
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_compression_ratio, get_suppressed_tokens

from voicerig.audio.pcm import Clip, to_floats
from voicerig.errors import InputError, SetupError
from voicerig.model.options import Device
from voicerig.model.reading import Transcript
from voicerig.speech.speech_gate import RATE, Passage, passages
from voicerig.speech.store import ModelStore
from voicerig.speech.voices import primary_language
from voicerig.speech.window import Windows

DEFAULT_MODEL = "small"
METHOD = 2
"""Part of every cache key. Raise it when a change can give other words for the same clip."""

_CUBLAS = "libcublas.so.12"
_MAX_TOKENS, _BASE_TOKENS, _TOKENS_PER_S = 224, 24, 24
_CAREFUL_BEAMS = 5
_DOUBTFUL_CONFIDENCE, _GARBLED_CONFIDENCE = 0.5, 0.33
_MAYBE_NO_SPEECH, _NO_SPEECH = 0.4, 0.6
_MIN_LETTERS_PER_S, _MAX_LETTERS_PER_S = 2.0, 30.0
_BARELY_SPEECH_S, _SURELY_SPEECH_S = 0.15, 1.0
_SPLITTABLE_S = 8.0
_PHRASE_TWICE = re.compile(r"\b(\w\D{1,200}?[.?!])\s+\1|\b(\w\D{11,200}?)\W+\2", re.IGNORECASE)
_UNSPACED_LANGUAGES = ("zh", "yue", "ja", "th")


@dataclass(frozen=True)
class _Hearing:
    passage: Passage
    text: str
    language: str
    tokens: int
    confidence: float
    no_speech: float
    ran_out: bool
    """Decoding was stopped at the token limit."""

    @property
    def letters(self) -> int:
        return sum(map(str.isalnum, self.text))

    @property
    def looped(self) -> bool:
        # Judged by length, since agents do repeat themselves: a loop is more words than the time can hold.
        return self.ran_out or self.letters > _MAX_LETTERS_PER_S * max(self.passage.seconds, 1)

    @property
    def incomplete(self) -> bool:
        """Far too few words for the length of the speech."""
        return self.letters < _MIN_LETTERS_PER_S * (self.passage.voiced_s - 3)

    @property
    def invented(self) -> bool:
        """Both the gate and Whisper were unsure that anyone spoke."""
        if self.passage.voiced_s < _BARELY_SPEECH_S:
            return not self.letters or self.no_speech > _MAYBE_NO_SPEECH or self.garbled
        unsure = not self.letters or (self.no_speech > _NO_SPEECH and self.confidence < _DOUBTFUL_CONFIDENCE)
        return unsure and self.passage.voiced_s < _SURELY_SPEECH_S

    @property
    def garbled(self) -> bool:
        return self.looped or self.incomplete or not self.letters or self.confidence < _GARBLED_CONFIDENCE

    @property
    def doubtful(self) -> bool:
        repeats = get_compression_ratio(self.text) > 2.4 or bool(_PHRASE_TWICE.search(self.text))
        return self.garbled or repeats or self.confidence < _DOUBTFUL_CONFIDENCE


def require_device(device: Device) -> None:
    if device == "cpu":
        return
    if not ctranslate2.get_cuda_device_count():
        raise SetupError("--device cuda: no CUDA device was found. It needs an NVIDIA GPU, and cuBLAS for CUDA 12")
    if sys.platform == "linux":
        try:
            ctypes.CDLL(_CUBLAS)  # CTranslate2 would miss it only at the first clip
        except OSError:
            raise SetupError(
                f"--device cuda: {_CUBLAS} was not found. Install cuBLAS for CUDA 12 (pip has it as "
                "nvidia-cublas-cu12), and put its folder on LD_LIBRARY_PATH"
            ) from None


def _compute_type(device: Device) -> str:
    if device == "cpu":
        return "int8"
    return "float16" if "float16" in ctranslate2.get_supported_compute_types(device) else "auto"


class Transcriber:
    """Safe to share between threads. It hears `at_once` clips at a time, each on `threads` cores; 0 is automatic."""

    def __init__(
        self,
        model: str = DEFAULT_MODEL,
        *,
        threads: int = 0,
        at_once: int = 1,
        store: ModelStore | None = None,
        device: Device = "cpu",
    ) -> None:
        require_device(device)
        store = store or ModelStore()
        folder = store.path(model)
        if not (folder / "model.bin").is_file():
            raise InputError(f"{model} is a voice, not a Whisper model")
        try:
            self._whisper = WhisperModel(
                str(folder),
                device=device,
                compute_type=_compute_type(device),
                cpu_threads=threads,
                num_workers=at_once,
            )
        except (RuntimeError, ValueError, MemoryError) as error:
            raise SetupError(f"{folder}: cannot be loaded as a Whisper model: {error}") from None
        self._model = model
        self._device = device
        self._windows = Windows(self._whisper, store.root / "silence" / f"{store.digest(model)}-{METHOD}.npy")
        self._suppressed = list(get_suppressed_tokens(self._tokenizer("en"), [-1]))

    def transcribe(self, clip: Clip, languages: Sequence[str] = ("en",), *, careful: bool = False) -> Transcript:
        """The words in a clip, in the likeliest of `languages` (of all, when it is empty).

        `careful` is a slower second opinion: the full window and a beam search.
        """
        allowed = self._allowed(languages)
        found = passages(to_floats(clip.resampled(RATE).samples))
        try:
            heard = [hearing for passage in found for hearing in self._hear(passage, allowed, careful)]
        except RuntimeError as error:  # as when a GPU runs out of memory
            raise SetupError(f"Whisper failed on the {self._device} device: {error}") from None
        heard = [hearing for hearing in heard if not hearing.invented]
        if not heard:
            return Transcript(text="", language=allowed[0])
        samples_in: Counter[str] = Counter()
        for hearing in heard:
            samples_in[hearing.language] += len(hearing.passage.audio)
        language = samples_in.most_common(1)[0][0]
        confidence = np.average([h.confidence for h in heard], weights=[h.tokens + 1 for h in heard])
        return Transcript(
            text=("" if language in _UNSPACED_LANGUAGES else " ").join(h.text for h in heard if h.letters),
            language=language,
            confidence=round(float(confidence), 3),
            garbled=any(hearing.garbled for hearing in heard),
        )

    def _allowed(self, languages: Sequence[str]) -> list[str]:
        supported: list[str] = self._whisper.supported_languages
        wanted = [languages] if isinstance(languages, str) else languages
        for language in wanted:
            if primary_language(language) not in supported:
                raise InputError(
                    f"the model {self._model} does not know the language {language!r}; give a code like en"
                )
        known = dict.fromkeys(map(primary_language, wanted))
        return list(known) or sorted(supported, key=lambda language: language != "en")

    def _hear(self, passage: Passage, languages: list[str], careful: bool) -> list[_Hearing]:
        hearing = None
        if self._device == "cpu" and not careful:
            hearing = self._decode(passage, languages, self._windows.short(passage.audio), 1)
        if hearing is None or hearing.doubtful:
            hearing = self._decode(
                passage, languages, self._windows.full(passage.audio), _CAREFUL_BEAMS if careful else 1
            )
        if (hearing.looped or hearing.incomplete) and passage.seconds > _SPLITTABLE_S:
            halves = passage.cut_at_pause(passage.seconds * 0.3, passage.seconds * 0.7)
            return [part for half in halves for part in self._hear(half, languages, careful)]
        return [hearing]

    def _decode(self, passage: Passage, languages: list[str], encoded: ctranslate2.StorageView, beams: int) -> _Hearing:
        language = languages[0]
        if len(languages) > 1:
            ranked = (token.strip("<|>") for token, _ in self._whisper.model.detect_language(encoded)[0])
            language = next((code for code in ranked if code in languages), language)
        tokenizer = self._tokenizer(language)
        limit = min(_BASE_TOKENS + math.ceil(passage.seconds * _TOKENS_PER_S), _MAX_TOKENS)
        (result,) = self._whisper.model.generate(
            encoded,
            [[*tokenizer.sot_sequence, tokenizer.no_timestamps]],
            beam_size=beams,
            max_length=2 * limit,  # CTranslate2 keeps half for a prompt
            suppress_tokens=self._suppressed,
            return_scores=True,
            return_no_speech_prob=True,
        )
        tokens = result.sequences_ids[0]
        return _Hearing(
            passage,
            text=tokenizer.decode(tokens).strip(),
            language=language,
            tokens=len(tokens),
            confidence=math.exp(result.scores[0] * len(tokens) / (len(tokens) + 1)),
            no_speech=result.no_speech_prob,
            ran_out=len(tokens) >= limit,
        )

    def _tokenizer(self, language: str) -> Tokenizer:
        return Tokenizer(self._whisper.hf_tokenizer, self._whisper.model.is_multilingual, "transcribe", language)
