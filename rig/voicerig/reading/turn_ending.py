"""What an agent's words so far leave the caller to do: speak, or wait for more."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple, get_args

import numpy as np

from voicerig.audio.pcm import Floats
from voicerig.bundled import bundled
from voicerig.reading.engagement import meaning, said_in
from voicerig.reading.features import Scale, gram_buckets
from voicerig.reading.meaning.check import sentences

Kind = Literal["done", "promise", "lead_in", "greeting", "handover"]
"""A `promise` says that the answer is coming, a `lead_in` only acknowledges, and a `handover` announces a transfer."""
KINDS: tuple[Kind, ...] = get_args(Kind)
_LAST_SENTENCES = 4
_POSSIBLE = 0.05


class Ending(NamedTuple):
    kind: Kind
    chance: float
    may_promise: bool = False
    """Whatever its likeliest kind."""


class Head(NamedTuple):
    """benchmarks/training/turn_ends.py fits it."""

    mean: Floats
    spread: Floats
    meaning_weights: Floats
    gram_weights: Floats
    bias: Floats


def ending_of(text: str) -> Ending:
    """By its last sentence. A greeting or a lead-in counts only where no answer came before it."""
    parts = [of_sentence(each) for each in sentences(text)[-_LAST_SENTENCES:]] or [Ending("lead_in", 1.0)]
    kinds, last = {each.kind for each in parts}, parts[-1]
    if last.kind == "done" and parts[0].kind == "greeting":  # "You have reached the desk" greets only after a hello
        whole = of_sentence(text)
        return whole if whole.kind == "greeting" and whole.chance > last.chance else last
    if last.kind not in ("greeting", "lead_in"):
        return last
    before = next((each for each in reversed(parts) if each.kind not in ("greeting", "lead_in")), None)
    if before is None:
        return last._replace(kind="greeting" if "greeting" in kinds else "lead_in")
    return before if before.kind != "promise" or last.kind == "lead_in" else before._replace(kind="done")


@lru_cache(maxsize=1024)
def of_sentence(sentence: str) -> Ending:
    head, said = _head(), said_in(sentence)
    scores = (meaning(said, Scale(head.mean, head.spread)).reshape(-1, 1) * head.meaning_weights).sum(0) + head.bias
    for buckets in gram_buckets(list(said)):
        scores += head.gram_weights[buckets].sum(axis=0) / np.sqrt(len(buckets))
    odds = np.exp(scores - scores.max())
    may_promise = bool(odds[KINDS.index("promise")] / odds.sum() >= _POSSIBLE)
    return Ending(KINDS[int(odds.argmax())], float(odds.max() / odds.sum()), may_promise)


def head_file() -> Path:
    return bundled("scoring") / "turn-end-head.npz"


@cache
def _head() -> Head:
    with np.load(head_file()) as stored:
        return Head(**{name: stored[name].astype(np.float32) for name in stored.files})
