"""Speech to text with Whisper.

On a CPU, Whisper's cost is its 30 s encoder window. So a passage is first heard through a window cut to its length, and
through the full one only when that result is doubtful. Decoding never samples and is never prompted: the same clip
gives the same words, and no expected answer can leak into them.
"""

import ctypes
import math
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens

from voicerig.audio.pcm import Clip, to_floats
from voicerig.errors import InputError, SetupError
from voicerig.model.options import Device
from voicerig.model.reading import Transcript
from voicerig.speech.speech_gate import RATE, Passage, passages
from voicerig.speech.store import ModelStore
from voicerig.speech.voices import primary_language
from voicerig.speech.whisper.decoded import Decoded
from voicerig.speech.whisper.window import Windows
from voicerig.words import spoken_letters, words

DEFAULT_MODEL = "small"
METHOD = 3
"""Part of every cache key. Raise it when a change can give other words for the same clip."""

_CUBLAS = "libcublas.so.12"
_MAX_TOKENS, _BASE_TOKENS, _TOKENS_PER_S = 224, 24, 24
_CAREFUL_BEAMS = 5
_SPLITTABLE_S = 8.0
_FOREIGN_CHANCE, _TIMES_LIKELIER, _FOREIGN_VOICED_S = 0.5, 5, 0.8
_MAY_BE_MIXED, _FOREIGN_SHARE = 0.12, 1 / 3
_FULLER = 1.2
_UNSPACED_LANGUAGES = ("zh", "yue", "ja", "th")


@dataclass(frozen=True)
class _Manner:
    languages: list[str]
    beams: int
    full_window: bool
    or_another: bool
    hasty: bool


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

    def transcribe(
        self,
        clip: Clip,
        languages: Sequence[str] = ("en",),
        *,
        careful: bool = False,
        or_another: bool = False,
        hasty: bool = False,
    ) -> Transcript:
        """The words in a clip, in the likeliest of `languages` (of all, when it is empty).

        `careful` is a slower second opinion: the full window and a beam search. With `or_another`, speech that is
        plainly in another language is written in that language, where Whisper would otherwise translate it. A `hasty`
        hearing is not repeated for doubt alone.
        """
        allowed = self._allowed(languages)
        manner = _Manner(
            allowed,
            _CAREFUL_BEAMS if careful else 1,
            careful,
            or_another and self._whisper.model.is_multilingual,
            hasty,
        )
        found = passages(to_floats(clip.resampled(RATE).samples))
        try:
            heard = [hearing for passage in found for hearing in self._hear_all(passage, manner)]
        except RuntimeError as error:  # as when a GPU runs out of memory
            raise SetupError(f"Whisper failed on the {self._device} device: {error}") from None
        heard = [hearing for hearing in heard if not hearing.invented]
        if not heard:
            return Transcript(text="", language=allowed[0])
        samples_in: Counter[str] = Counter()
        for hearing in heard:
            samples_in[hearing.language] += len(hearing.passage.audio)
        language = samples_in.most_common(1)[0][0]
        foreign = (each for each, count in samples_in.most_common() if count >= _FOREIGN_SHARE * samples_in.total())
        confidence = np.average([h.confidence for h in heard], weights=[h.tokens + 1 for h in heard])
        return Transcript(
            text=("" if language in _UNSPACED_LANGUAGES else " ").join(h.text for h in heard if h.letters),
            language=language,
            confidence=round(float(confidence), 3),
            garbled=any(hearing.garbled for hearing in heard),
            foreign=next((each for each in foreign if each not in allowed), None),
            rare_words=self._rare_words(" ".join(each.text for each in heard)),
        )

    def _rare_words(self, text: str) -> tuple[str, ...]:
        pieces = partial(self._whisper.hf_tokenizer.encode, add_special_tokens=False)
        return tuple(word for word in dict.fromkeys(words(text)) if word.isalpha() and len(pieces(f" {word}")) > 1)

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

    def _hear_all(self, passage: Passage, manner: _Manner) -> list[Decoded]:
        """Whisper writes a repeat once, and drops or translates a second language. Phrase by phrase, it cannot."""
        whole, phrases = self._hear(passage, manner), passage.cut_at_every_pause()
        may_be_mixed = manner.or_another and any(
            each.language_doubt > _MAY_BE_MIXED or each.language not in manner.languages or each.slow for each in whole
        )
        if (
            len(phrases) == 1
            or manner.hasty
            or not (may_be_mixed or passage.may_repeat or any(each.sparse for each in whole))
        ):
            return whole
        briefly = replace(manner, full_window=False)
        apart = [each for phrase in phrases for each in self._hear(phrase, briefly) if not each.invented]
        if not apart or (any(each.garbled for each in apart) and not any(each.garbled for each in whole)):
            return whole
        fuller = _spoken(apart) > _FULLER * _spoken(whole) or any(each.garbled for each in whole)
        return apart if fuller or len({each.language for each in apart}) > 1 else whole

    def _hear(self, passage: Passage, manner: _Manner) -> list[Decoded]:
        hearing = None
        if self._device == "cpu" and not manner.full_window:
            hearing = self._decode(passage, manner, self._windows.short(passage.audio))
        if hearing is None or (hearing.garbled if manner.hasty else hearing.doubtful):
            hearing = self._decode(passage, manner, self._windows.full(passage.audio))
        if (hearing.looped or hearing.incomplete) and passage.seconds > _SPLITTABLE_S:
            halves = passage.cut_at_pause(passage.seconds * 0.3, passage.seconds * 0.7)
            return [part for half in halves for part in self._hear(half, manner)]
        return [hearing]

    def _language(self, passage: Passage, manner: _Manner, encoded: ctranslate2.StorageView) -> tuple[str, float]:
        """With the chance that it is another. A word or two is too little to tell."""
        is_open = manner.or_another and passage.voiced_s >= _FOREIGN_VOICED_S
        if len(manner.languages) == 1 and not is_open:
            return manner.languages[0], 0.0
        chances = {token.strip("<|>"): chance for token, chance in self._whisper.model.detect_language(encoded)[0]}
        expected = max(manner.languages, key=lambda code: chances.get(code, 0))
        if not is_open:
            return expected, 0.0
        likeliest = max(chances, key=chances.__getitem__)
        is_plain = chances[likeliest] >= max(_FOREIGN_CHANCE, _TIMES_LIKELIER * chances[expected])
        language = likeliest if is_plain else expected
        return language, 1 - chances[language]

    def _decode(self, passage: Passage, manner: _Manner, encoded: ctranslate2.StorageView) -> Decoded:
        language, language_doubt = self._language(passage, manner, encoded)
        tokenizer = self._tokenizer(language)
        limit = min(_BASE_TOKENS + math.ceil(passage.seconds * _TOKENS_PER_S), _MAX_TOKENS)
        (result,) = self._whisper.model.generate(
            encoded,
            [[*tokenizer.sot_sequence, tokenizer.no_timestamps]],
            beam_size=manner.beams,
            max_length=2 * limit,  # CTranslate2 keeps half for a prompt
            suppress_tokens=self._suppressed,
            return_scores=True,
            return_no_speech_prob=True,
        )
        tokens = result.sequences_ids[0]
        return Decoded(
            passage,
            text=tokenizer.decode(tokens).strip(),
            language=language,
            tokens=len(tokens),
            confidence=math.exp(result.scores[0] * len(tokens) / (len(tokens) + 1)),
            no_speech=result.no_speech_prob,
            ran_out=len(tokens) >= limit,
            language_doubt=language_doubt,
        )

    def _tokenizer(self, language: str) -> Tokenizer:
        return Tokenizer(self._whisper.hf_tokenizer, self._whisper.model.is_multilingual, "transcribe", language)


def _spoken(hearings: list[Decoded]) -> int:
    return sum(spoken_letters(each.text) for each in hearings)
