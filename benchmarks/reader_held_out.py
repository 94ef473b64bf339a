"""The reply reader's recall on model-labelled contact-centre replies that were written apart from it.

Never correct the wording against these rows, and never read its mistakes: this prints counts only. `unclear` is wrong.
With --spoken, the English, Spanish and French rows go through TTS, the `pstn` line and Whisper first, with one hearing.
"""

import argparse
import asyncio
import json
import re
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path
from statistics import fmean
from typing import Any

from voicerig.audio.line import transmit
from voicerig.audio.pcm import Clip
from voicerig.bundled import bundled
from voicerig.model.line import LINES
from voicerig.model.reading import Reading, Transcript
from voicerig.reading.reader import Reader
from voicerig.reading.words import Words
from voicerig.speech.voices import voices_for
from voicerig.values import speakable
from voicerig.workers.workers import SpeechWorkers

OUTCOMES = ("served", "partial", "refused", "rejected", "not_understood")
FLAGS = ("typed_demand", "reprimand")
NEAR_COPY = 0.85
Pair = tuple[dict[str, Any], Reading]


def recalls(pairs: list[Pair]) -> dict[str, float]:
    outcomes = {name: fmean(read.outcome == name for row, read in pairs if row["outcome"] == name) for name in OUTCOMES}
    return outcomes | {name: fmean(getattr(read, name) for row, read in pairs if row[name]) for name in FLAGS}


def copied(replies: list[str]) -> set[str]:
    """Those whose words are the same, or nearly, as an example's that the reader was fitted to."""
    paths = (bundled("scoring") / "examples").rglob("*.jsonl")
    lines = [line for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
    examples = {Words.of(json.loads(line)["reply"]).folded for line in lines}

    def has_copy(reply: str) -> bool:
        matcher = SequenceMatcher(b=Words.of(reply).folded, autojunk=False)
        for example in examples:
            matcher.set_seq1(example)
            if all(ratio() >= NEAR_COPY for ratio in (matcher.real_quick_ratio, matcher.quick_ratio, matcher.ratio)):
                return True
        return False

    return set(filter(has_copy, replies))


async def heard(rows: list[dict[str, Any]]) -> list[Transcript]:
    workers = SpeechWorkers(None)

    async def hear(seed: int, row: dict[str, Any]) -> Transcript:
        language = row["language"]
        speech = await workers.render(speakable(row["reply"], language), voices_for(language)[0], 1.0)
        margin = Clip.silence(0.24, speech.rate)
        return await workers.read_back(transmit(margin.then(speech, margin), LINES["pstn"], seed), language)

    return await asyncio.gather(*(hear(seed, row) for seed, row in enumerate(rows)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spoken", action="store_true")
    spoken = parser.parse_args().spoken
    lines = (Path(__file__).parent / "data" / "held_out_replies.jsonl").read_text(encoding="utf-8").splitlines()
    rows = [row for row in map(json.loads, lines) if not spoken or row["language"] in ("en", "es", "fr")]
    reader = Reader()

    def read(texts: list[str | None]) -> list[Pair]:
        return [
            (
                row,
                reader.read(text, asked=row["asked"], language=row["language"]) if text else Reading(outcome="unclear"),
            )
            for row, text in zip(rows, texts, strict=True)
        ]

    if spoken:
        pairs = read([None if each.garbled else each.text for each in asyncio.run(heard(rows))])
    else:
        pairs = read([row["reply"] for row in rows])
        bare = read([re.sub(r"[^\w\s']", " ", row["reply"].lower()) for row in rows])
        print(f"with no case or punctuation: {fmean(recalls(bare).values()):.3f}")
    print(f"{len(rows)} replies: mean recall {fmean(recalls(pairs).values()):.3f}")
    copies = copied([row["reply"] for row in rows])
    fresh = [pair for pair in pairs if pair[0]["reply"] not in copies]
    print(f"exact or near copies of an example: {len(pairs) - len(fresh)}")
    print(f"without them: mean recall {fmean(recalls(fresh).values()):.3f} of {len(fresh)}")
    print("by class:", *(f"{name} {share:.3f}" for name, share in recalls(pairs).items()))
    for language in dict.fromkeys(row["language"] for row in rows):
        own = [pair for pair in pairs if pair[0]["language"] == language]
        print(f"{language}: {fmean(recalls(own).values()):.3f} of {len(own)}")
    for flag in FLAGS:
        alarms = [getattr(reading, flag) for row, reading in pairs if not row[flag]]
        print(f"false {flag}: {sum(alarms)} of {len(alarms)}")
    confusion = Counter((row["outcome"], reading.outcome) for row, reading in pairs)
    print(f"| Label | {' | '.join(OUTCOMES)} | unclear |")
    for label in OUTCOMES:
        print(f"| {label} | {' | '.join(str(confusion[label, name]) for name in (*OUTCOMES, 'unclear'))} |")


if __name__ == "__main__":
    main()
