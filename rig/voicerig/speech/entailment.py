"""The entailment model: whether one text follows from another."""

from collections.abc import Mapping
from functools import cache, lru_cache

import numpy as np

from voicerig.audio.pcm import Floats
from voicerig.speech.store import ENTAILMENT, ModelStore

MAX_TOKENS = 384
_HEADS, _EXACT, _BUCKETS, _FARTHEST = 12, 128, 256, 511


class Entailment:
    def __init__(self) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        folder, options = ModelStore().path(ENTAILMENT), onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._words = np.load(folder / "words.npy", mmap_mode="r")
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_buffer((folder / "tokenizer.json").read_bytes())
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self._unchanged = {
            port.name: np.zeros([1 if size == "rank" else size for size in port.shape], np.float32)
            for port in self._session.get_inputs()
            if "rank" in port.shape
        }
        self.chance = lru_cache(maxsize=8192)(self._chance)
        self.digest = ModelStore().digest(ENTAILMENT)[:16]

    def _chance(self, premise: str, hypothesis: str) -> float:
        """That it follows."""
        logits = self._run("logits", premise, hypothesis, self._unchanged)
        odds = np.exp(logits - logits.max())
        return float(odds[0] / odds.sum())

    def summary(self, premise: str, hypothesis: str, tuning: Mapping[str, Floats]) -> Floats:
        """The pair as one vector, for a head that was trained with this further tuning."""
        return self._run("summary", premise, hypothesis, tuning)

    def _run(self, output: str, premise: str, hypothesis: str, tuning: Mapping[str, Floats]) -> Floats:
        """Each pair goes alone, since a batch's padding could change the rounding."""
        ids = self._tokenizer.encode(premise, hypothesis).ids
        count = len(ids)
        distances = np.arange(1 - count, count)
        far = np.log(np.maximum(abs(distances), _EXACT) / _EXACT) / np.log(_FARTHEST / _EXACT)
        buckets = np.where(abs(distances) <= _EXACT, distances, np.sign(distances) * (np.ceil(far * 127) + _EXACT))
        places = np.subtract.outer(np.arange(count), np.arange(count)) + count - 1
        inputs = {
            "vectors": self._words[ids].astype(np.float32),
            "buckets": buckets.astype(np.int64) + _BUCKETS,
            "places": np.repeat(places[None].astype(np.int64), _HEADS, axis=0),
        }
        result: Floats = self._session.run([output], {**inputs, **tuning})[0][0]
        return result


@cache
def shared_entailment() -> Entailment:
    """Fetched if need be, and loaded once a process."""
    return Entailment()
