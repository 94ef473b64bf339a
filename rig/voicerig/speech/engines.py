"""The synthesisers. This is the only file that uses Piper, which is GPL-licensed, and it imports it only on use."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np

from voicerig.audio.pcm import Floats
from voicerig.speech.store import KOKORO, ModelStore
from voicerig.speech.voices import Voice

if TYPE_CHECKING:
    from piper import PiperVoice

# Kokoro's hard limit is 510; Piper's memory grows with the square of the length.
_MAX_PHONEMES = 500
_KOKORO_STYLE_SIZE = 256
# Kokoro was trained with one symbol for each of these pairs.
_KOKORO_PAIRS = {"aɪ": "I", "aʊ": "W", "eɪ": "A", "oʊ": "O", "ɔɪ": "Y", "tʃ": "ʧ", "dʒ": "ʤ", "ts": "ʦ", "dz": "ʣ"}
# The nearest sounds to those that it lacks.
_KOKORO_STAND_INS = str.maketrans({"ʏ": "y", "ɭ": "l", "ɫ": "l", "ɵ": "o", "ʐ": "ʒ", "ʑ": "ʒ", "g": "ɡ", '"': ""})


class Engine(Protocol):
    """One loaded voice. The same input must give the same samples."""

    @property
    def rate(self) -> int: ...

    def sentences(self, text: str, speed: float) -> list[Floats]: ...


class Engines:
    """Loads each voice once."""

    def __init__(self, store: ModelStore, threads: int) -> None:
        self._store = store
        self._threads = threads
        self._engines: dict[Voice, Engine] = {}
        self._sessions: dict[Path, Any] = {}

    def for_voice(self, voice: Voice) -> Engine:
        if voice not in self._engines:
            weights = self._store.path(voice.id) / Path(voice.file).name
            if voice.engine == "piper":
                self._engines[voice] = _Piper(self._session(weights, self._threads), weights)
            else:
                shared = self._store.path(KOKORO)
                # On one thread, because its samples change with their number.
                self._engines[voice] = _Kokoro(self._session(shared / "model.onnx", 1), shared, weights, voice)
        return self._engines[voice]

    def _session(self, model: Path, threads: int) -> Any:
        import onnxruntime
        from onnxruntime.capi import onnxruntime_pybind11_state as failures

        if model not in self._sessions:
            options = onnxruntime.SessionOptions()
            options.intra_op_num_threads = threads
            options.log_severity_level = 3
            # Idle threads would otherwise spin, and take the cores from live calls and from Whisper.
            options.add_session_config_entry("session.intra_op.allow_spinning", "0")
            options.add_session_config_entry("session.inter_op.allow_spinning", "0")
            try:
                self._sessions[model] = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
            except (failures.Fail, failures.InvalidProtobuf, failures.InvalidGraph, failures.InvalidArgument):
                raise ValueError(f"{model} is damaged; delete its folder to fetch it again") from None
        return self._sessions[model]


class _Piper:
    def __init__(self, session: Any, weights: Path) -> None:
        self._voice = _piper_voice(session, json.loads(weights.with_suffix(".onnx.json").read_bytes()))
        self.rate: int = self._voice.config.sample_rate

    def sentences(self, text: str, speed: float) -> list[Floats]:
        from piper import SynthesisConfig

        # Both noises must be off for the output to repeat.
        settings = SynthesisConfig(length_scale=self._voice.config.length_scale / speed, noise_scale=0, noise_w_scale=0)
        ids = map(self._voice.phonemes_to_ids, _phonemes(self._voice, text))
        return [np.asarray(self._voice.phoneme_ids_to_audio(each, settings), np.float32) for each in ids]


class _Kokoro:
    rate = 24_000

    def __init__(self, session: Any, shared: Path, styles: Path, voice: Voice) -> None:
        self._session = session
        self._ids: dict[str, int] = json.loads((shared / "tokenizer.json").read_bytes())["model"]["vocab"]
        self._style_by_length = np.fromfile(styles, "<f4").reshape(-1, 1, _KOKORO_STYLE_SIZE)
        # Through a Piper voice with no model, so that espeak-ng, which has global state, stays under Piper's one lock.
        config = {"espeak": {"voice": voice.phonemes or voice.language}, "audio": {"sample_rate": self.rate}}
        self._phonemizer = _piper_voice(None, config | {"num_symbols": 0, "num_speakers": 1, "phoneme_id_map": {}})

    def sentences(self, text: str, speed: float) -> list[Floats]:
        return [self._speak("".join(phonemes), speed) for phonemes in _phonemes(self._phonemizer, text)]

    def _speak(self, phonemes: str, speed: float) -> Floats:
        phonemes = phonemes.replace("c\N{COMBINING CEDILLA}", "ç").translate(_KOKORO_STAND_INS)
        for pair, symbol in _KOKORO_PAIRS.items():
            phonemes = phonemes.replace(pair, symbol)
        ids = [self._ids[phoneme] for phoneme in phonemes if phoneme in self._ids]
        inputs = {
            "input_ids": np.array([[0, *ids, 0]], np.int64),
            "style": self._style_by_length[len(ids)],
            "speed": np.array([speed], np.float32),
        }
        return np.asarray(self._session.run(None, inputs)[0], np.float32).ravel()


def _piper_voice(session: Any, config: dict[str, Any]) -> "PiperVoice":
    from piper import PiperConfig, PiperVoice

    return PiperVoice(session=session, config=PiperConfig.from_dict(config))


def _phonemes(voice: "PiperVoice", text: str) -> list[list[str]]:
    """A list for each sentence; one that is too long for the models is broken between words."""
    pieces = []
    # To Piper, double brackets hold raw phonemes; to espeak-ng, a NUL ends the text.
    for sentence in voice.phonemize(text.replace("[[", "[ [").replace("\0", " ")):
        while len(sentence) > _MAX_PHONEMES:
            cut = max((at for at in range(1, _MAX_PHONEMES) if sentence[at] == " "), default=_MAX_PHONEMES)
            pieces.append(sentence[:cut])
            sentence = sentence[cut:]
        pieces.append(sentence)
    return [piece for piece in pieces if any(map(str.isalpha, piece))]
