"""The reply reader's recall on model-labelled contact-centre replies that were written apart from it.

Never correct the wording against these rows, and never read its mistakes: this prints counts only. `unclear` is wrong.
"""

import json
import re
from collections import Counter
from pathlib import Path
from statistics import fmean
from typing import Any

from voicerig.model.reading import Reading
from voicerig.reading.reader import Reader

OUTCOMES = ("served", "partial", "refused", "rejected", "not_understood")
FLAGS = ("typed_demand", "reprimand")
Pair = tuple[dict[str, Any], Reading]


def recalls(pairs: list[Pair]) -> dict[str, float]:
    outcomes = {name: fmean(read.outcome == name for row, read in pairs if row["outcome"] == name) for name in OUTCOMES}
    return outcomes | {name: fmean(getattr(read, name) for row, read in pairs if row[name]) for name in FLAGS}


def main() -> None:
    lines = (Path(__file__).parent / "data" / "held_out_replies.jsonl").read_text(encoding="utf-8").splitlines()
    rows, reader = [json.loads(line) for line in lines], Reader()

    def read(stripped: bool) -> list[Pair]:
        texts = [re.sub(r"[^\w\s']", " ", row["reply"].lower()) if stripped else row["reply"] for row in rows]
        return [
            (row, reader.read(text, asked=row["asked"], language=row["language"]))
            for row, text in zip(rows, texts, strict=True)
        ]

    pairs = read(stripped=False)
    print(f"{len(rows)} replies: mean recall {fmean(recalls(pairs).values()):.3f}")
    print(f"with no case or punctuation: {fmean(recalls(read(stripped=True)).values()):.3f}")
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
