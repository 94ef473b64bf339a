"""Whether a reply takes up what the caller said, or is an error, a stock line or the caller's own words."""

from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voicerig.audio.pcm import Floats
from voicerig.bundled import bundled
from voicerig.model.reading import Cue, Emptiness, Reading
from voicerig.reading.features import Scale, gram_buckets, unit
from voicerig.reading.spoken_text import spoken_words
from voicerig.reading.words import Words
from voicerig.speech.encoder import shared_encoder
from voicerig.values import comparable_words

SURE_ERROR, SURE_EMPTY = 0.75, 0.96
"""Only such a chance changes a reply's outcome. Some stock lines are fair replies, where no error is."""
LONGEST_STOCK_WORDS = 70
REPLY_KINDS = 4
"""An error, a stock line, an acknowledgement, and a refusal or a question that fits any request."""
_ECHOED_SHARE, _SHORTEST_ECHO_WORDS, _LONGEST_ECHO_WORDS = 0.9, 4, 400
_BESIDE_AN_ECHO = 0.9
_ABOUT_AN_ERROR = 0.3
_STEM_LETTERS = 5

Said = tuple[str, ...]


class Chances(NamedTuple):
    engaged: float
    error: float
    stock: float


@dataclass(frozen=True)
class EngagementHead:
    """Scores what kind of line each side said, then weighs the pair. benchmarks/training/engagement.py fits it."""

    mean: Floats
    spread: Floats
    meaning_weights: Floats
    gram_weights: Floats
    """Both have a column for each kind of reply, then for each kind of the caller's turn."""
    hidden: Floats
    output: Floats
    """The last row of each is its bias."""

    def chances(self, asked: Said, reply: Said) -> Chances:
        scale = Scale(self.mean, self.spread)
        pair = pair_features(asked, reply, turn_scores(self.scores(asked)), self.scores(reply)[:REPLY_KINDS], scale)
        logits = _layer(np.maximum(_layer(pair, self.hidden), 0), self.output)
        odds = np.exp(logits - logits.max())
        return Chances(*map(float, odds / odds.sum()))

    def scores(self, said: Said) -> Floats:
        scores: Floats = (meaning(said, Scale(self.mean, self.spread)).reshape(-1, 1) * self.meaning_weights).sum(0)
        for buckets in gram_buckets(list(said)):
            scores += self.gram_weights[buckets].sum(axis=0) / np.sqrt(len(buckets))
        return scores


def weighed(reading: Reading, reply: str, asked: str, language: str, *, asks: bool = True) -> Reading:
    """The reading with its engagement. A reply that is surely empty is not `served`.

    `asks` is false where the caller neither asked nor wished for anything, so that no service was due.
    """
    rest = beside_the_echo(reply, asked, language)
    request, said = said_in(asked), said_in(reply if rest is None else rest)
    chances = bundled_engagement().chances(request, said) if said else Chances(0, 0, 1)
    # Any line fits a key press, a silence or an unknown turn.
    if not any(word.isalpha() for word in request) or len(said) > LONGEST_STOCK_WORDS:
        chances = Chances(1 - chances.error, chances.error, 0)
    empty: Emptiness | None = None
    if rest is not None and chances.engaged < _BESIDE_AN_ECHO:  # beside an echo, it is the answer that must be sure
        chances, empty = Chances(0, 0, 1), "echo"
    elif bundled_engagement().scores(request)[0] > _ABOUT_AN_ERROR:
        pass  # an answer about the caller's own error is too like one to be blamed
    elif chances.error >= SURE_ERROR or 1 - chances.engaged >= SURE_EMPTY:
        empty = "error" if chances.error > chances.stock else "stock"
    reading = reading.model_copy(update={"engagement": round(chances.engaged, 2), "empty": empty})
    if not empty or reading.outcome != "served" or not (asks or empty == "error"):
        return reading
    cues = (Cue(label="unclear", quote=reply[:80]), *(cue for cue in reading.cues if cue.label != "served"))
    return reading.model_copy(update={"outcome": "unclear", "cues": cues})


def beside_the_echo(reply: str, asked: str, language: str) -> str | None:
    """The rest of a reply that holds the caller's words. None if it does not."""
    wanted, heard = (comparable_words(text, language)[:_LONGEST_ECHO_WORDS] for text in (asked, reply))
    if sum(not word.isdigit() for word in wanted) < _SHORTEST_ECHO_WORDS:
        return None
    ours, theirs = ([word[:_STEM_LETTERS].rstrip("s") for word in words] for words in (wanted, heard))
    blocks = [block for block in SequenceMatcher(None, ours, theirs, False).get_matching_blocks() if block.size]
    echoed = sum(block.size for block in blocks)
    # An answer may repeat all of a question but its first word: "Yes, the plan includes..."
    if echoed < _ECHOED_SHARE * len(wanted) or blocks[0].a:
        return None
    start, end = blocks[0].b, blocks[-1].b + blocks[-1].size
    return " ".join(heard[:start] + heard[end:]) if echoed >= _ECHOED_SHARE * (end - start) else None


def turn_scores(scores: Floats) -> Floats:
    """With how like an error the caller's own words are, since a caller may be asking about one."""
    return np.append(scores[REPLY_KINDS:], scores[0])


def said_in(text: str) -> Said:
    return tuple(spoken_words(Words.of(text)).values())


@lru_cache(maxsize=256)
def pooled(said: Said) -> Floats:
    states = shared_encoder().encode(said or (".",)).states
    return np.stack([states.mean(axis=0), states.max(axis=0), states.min(axis=0)])


def meaning(said: Said, scale: Scale) -> Floats:
    return np.stack([unit(row) for row in scale.applied(pooled(said))])


def pair_features(asked: Said, reply: Said, asked_scores: Floats, reply_scores: Floats, scale: Scale) -> Floats:
    likeness = (meaning(asked, scale) * meaning(reply, scale)).sum(axis=1)
    stems = [{word[:_STEM_LETTERS] for word in said if len(word) >= _STEM_LETTERS} for said in (asked, reply)]
    sizes = np.log1p([len(stems[0] & stems[1]), min(len(reply), LONGEST_STOCK_WORDS)])
    return np.concatenate([3 * reply_scores, 3 * asked_scores, 3 * likeness, sizes]).astype(np.float32)


def _layer(inputs: Floats, weights: Floats) -> Floats:
    outputs: Floats = (inputs[:, None] * weights[:-1]).sum(axis=0) + weights[-1]
    return outputs


def engagement_file() -> Path:
    return bundled("scoring") / "engagement-head.npz"


@cache
def bundled_engagement() -> EngagementHead:
    with np.load(engagement_file()) as stored:
        return EngagementHead(**{name: stored[name].astype(np.float32) for name in stored.files})
