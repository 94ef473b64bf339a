"""How often a statement is judged rightly: `VOICERIG_EVAL_DATA=DIR python -m benchmarks.meaning [--spoken]`.

Unsure counts as not right. A false pass is a false statement under `means` that is found, or a true one under
`never_means` that is not. The outside rows are split by a hash of the reply, and `--errors` lists mistakes in the
development half only. The held-out rows are never listed.
"""

import argparse
import asyncio
import csv
import json
import os
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.reader import half
from benchmarks.reader_held_out import heard
from voicerig.reading.meaning.check import LANGUAGES, check_meaning
from voicerig.speech.entailment import shared_entailment
from voicerig.speech.stt import DEFAULT_MODEL, Transcriber
from voicerig.speech.tts import Speaker
from voicerig.speech.voices import voices_for
from voicerig.values import speakable

HELD_OUT = Path(__file__).parent / "data" / "held_out_meanings.tsv"
Row = dict[str, str]


def judged(rows: Sequence[Row]) -> list[Row]:
    def found(row: Row) -> str:
        return check_meaning(row["reply"], row["statement"], asked=row["asked"], language=row["language"]).found

    return [row | {"found": found(row)} for row in rows]


def is_right(row: Row) -> bool:
    return row["found"] == ("conveyed" if row["holds"] == "yes" else "absent")


def report(name: str, rows: Sequence[Row]) -> None:
    failing = [row for row in rows if (row["holds"] == "yes") == (row["field"] == "never_means")]
    passed = sum(row["found"] != "unsure" and not is_right(row) for row in failing)
    unsure = sum(row["found"] == "unsure" for row in rows)
    right = f"{sum(map(is_right, rows)) / len(rows):.1%} of {len(rows)} right, {unsure} unsure"
    print(f"{name}: {right}; false passes {passed}/{len(failing)} ({passed / len(failing):.1%})", flush=True)


def by_language(name: str, rows: Sequence[Row]) -> None:
    report(name, rows)
    for language in LANGUAGES:
        if own := [row for row in rows if row["language"] == language]:
            report(f"  {language}", own)


def outcomes(folder: Path, parts: Sequence[str], *, errors: bool) -> None:
    lines = (folder / "sgd-outcomes.jsonl").read_text(encoding="utf-8").splitlines()
    rows = [row | {"holds": "yes" if row["holds"] else "no"} for row in map(json.loads, lines)]
    for part in parts:
        own = judged([row | {"field": "means", "language": "en"} for row in rows if half(row) == part])
        report(f"sgd-outcomes, {part}", own)
        for row in own if errors and part == "development" else ():
            if not is_right(row):
                print(f"  {row['holds']}, {row['found']}: {row['asked']} | {row['reply']} | {row['statement']}")


def cost(rows: Sequence[Row]) -> None:
    speaker, transcriber = Speaker(), Transcriber(DEFAULT_MODEL)
    clips = [speaker.render(speakable(row["reply"], "en"), voices_for("en")[0]) for row in rows]
    transcriber.transcribe(clips[0], ("en",))
    began_s = time.process_time()
    for clip in clips:
        transcriber.transcribe(clip, ("en",))
    heard_s = time.process_time()
    shared_entailment().chance.cache_clear()
    judged(rows)
    print(f"CPU of judging against transcribing: {(time.process_time() - heard_s) / (heard_s - began_s):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--errors", action="store_true", help="only the development half, with its mistakes")
    parser.add_argument("--spoken", action="store_true", help="the held-out rows, through TTS, a line and Whisper")
    parser.add_argument("--languages", default=",".join(LANGUAGES), help="for --spoken: those that have a voice here")
    arguments = parser.parse_args()
    with HELD_OUT.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    if arguments.spoken:
        spoken = [row for row in rows if row["language"] in arguments.languages.split(",")]
        texts = (each.text for each in asyncio.run(heard(spoken)))
        by_language(
            "held out, spoken", judged([row | {"reply": text} for row, text in zip(spoken, texts, strict=True)])
        )
        cost([row for row in spoken if row["language"] == "en"][::9])
        return
    if folder := os.environ.get("VOICERIG_EVAL_DATA"):
        outcomes(Path(folder), ["development", "unseen"][: 2 - arguments.errors], errors=arguments.errors)
    if not arguments.errors:
        by_language("held out, as text", judged(rows))


if __name__ == "__main__":
    main()
