"""Word error rate and speed of the transcriber against faster-whisper's defaults, on human telephone prompts.

Needs Debian's asterisk-core-sounds-XX and asterisk-core-sounds-XX-wav. Both sides get the same weights, threads,
files and language, and take turns by blocks of prompts, so that a change in the machine's load falls on all.
`voicerig` is what `voicerig transcribe` does, a file on each thread. `one_by_one` gives all threads to each in turn.
"""

import argparse
import gzip
import json
import random
import re
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import jiwer
from faster_whisper import WhisperModel

from voicerig.audio.activity import voiced_span
from voicerig.audio.pcm import to_floats
from voicerig.audio.wav import wav_bytes
from voicerig.speech.audio_file import read_audio
from voicerig.speech.batch import Batch
from voicerig.speech.store import ModelStore
from voicerig.speech.stt import DEFAULT_MODEL
from voicerig.values import comparable_words

BLOCK = 40


def prompts(language: str, limit: int, kind: str = "all") -> list[tuple[Path, str]]:
    """Prompts named a to m, evenly spread. Those with brackets describe tones, and are left out."""
    listing = Path(f"/usr/share/doc/asterisk-core-sounds-{language}/core-sounds-{language}.txt.gz")
    sounds = Path("/usr/share/asterisk/sounds") / language
    if not listing.is_file() or not sounds.is_dir():
        raise SystemExit(f"skipped: install asterisk-core-sounds-{language} and asterisk-core-sounds-{language}-wav")
    lines = gzip.decompress(listing.read_bytes()).decode(errors="replace")
    names = r"[a-m][\w/-]*" if kind == "one-word" else r"[a-m][\w-]*"  # most single words are in folders
    found = [
        (sounds / f"{name}.wav", text)
        for name, text in sorted(dict(re.findall(rf"^({names}): *(\S.*)$", lines, re.MULTILINE)).items())
        if not re.search(r"[\[(<]", text) and (sounds / f"{name}.wav").is_file()
    ]
    found = [(file, text) for file, text in found if kind != "one-word" or re.fullmatch(r"\w{2,}\W*", text)]
    count = min(limit, len(found))
    return [found[at * len(found) // count] for at in range(count)]


def is_right(said: str, heard: str) -> bool:
    return said.replace(" ", "") == heard.replace(" ", "")


def digit_strings(folder: Path, count: int) -> list[tuple[Path, str]]:
    """Ten digits from the speaker's single ones. Every other string holds a run of three or four of one digit."""
    chance, found = random.Random(0), []
    digits = [read_audio(f"/usr/share/asterisk/sounds/en/digits/{digit}.wav") for digit in range(10)]
    spans = map(voiced_span, digits)
    digits = [clip.between(span.start_s - 0.04, span.end_s + 0.1) for clip, span in zip(digits, spans, strict=True)]
    for number in range(count):
        said = [chance.randrange(10) for _ in range(10)]
        if number % 2:
            at, length = chance.randrange(6), chance.choice((3, 4))
            said[at : at + length] = [said[at]] * length
        (file := folder / f"{number}.wav").write_bytes(
            wav_bytes(digits[said[0]].then(*(digits[each] for each in said[1:])))
        )
        found.append((file, " ".join(map(str, said))))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", default="en", choices=["en", "es", "fr"])
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--limit", type=int, default=1000, help="the most prompts; by default all")
    parser.add_argument("--kind", default="all", choices=["all", "one-word", "digits"])
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--device", default="cpu", choices=["cpu", "cuda"], help="voicerig's; the defaults use the CPU")
    parser.add_argument("--alone", action="store_true", help="leave out faster-whisper's defaults, which are slow")
    parser.add_argument("--one-by-one", action="store_true", help="time voicerig with one file at a time too")
    options = parser.parse_args()
    if options.limit < 1:
        parser.error("--limit must be at least 1")

    with tempfile.TemporaryDirectory() as folder:
        if options.kind == "digits":
            measure(digit_strings(Path(folder), min(options.limit, 40)), options)
        else:
            measure(prompts(options.language, options.limit, options.kind), options)


def measure(rows: list[tuple[Path, str]], options: argparse.Namespace) -> None:
    files, said = zip(*rows, strict=True)
    folder = str(ModelStore().path(options.model))

    def ours(at_once: int) -> Callable[[Sequence[Path]], list[str]]:
        batch = Batch(options.model, options.device, at_once, options.threads)
        return lambda block: [each.text for each in batch.transcribe(block, [options.language])]

    def defaults() -> Callable[[Sequence[Path]], list[str]]:
        stock = WhisperModel(folder, device="cpu", compute_type="int8", cpu_threads=options.threads)

        def hear(file: Path) -> str:
            segments, _ = stock.transcribe(to_floats(read_audio(file).resampled(16_000).samples), options.language)
            return " ".join(segment.text for segment in segments)

        return lambda block: list(map(hear, block))

    def words(texts: Sequence[str]) -> list[str]:
        return [" ".join(comparable_words(text, options.language)) for text in texts]

    sides = {"voicerig": ours(len(files))}
    if not options.alone:
        sides["defaults"] = defaults()
    if options.one_by_one:
        sides["one_by_one"] = ours(1)
    for hear in sides.values():
        hear(files[:2])  # pays for loading
    heard: dict[str, list[str]] = {side: [] for side in sides}
    seconds = dict.fromkeys(sides, 0.0)
    for number, start in enumerate(range(0, len(files), BLOCK)):
        for side in sorted(sides, reverse=number % 2 == 1):
            started = time.perf_counter()
            heard[side] += sides[side](files[start : start + BLOCK])
            seconds[side] += time.perf_counter() - started

    result = vars(options) | {
        "clips": len(files),
        "audio_s": round(sum(read_audio(file).seconds for file in files), 1),
        "words": sum(len(text.split()) for text in words(said)),
        "word_error_rate": {side: round(jiwer.wer(words(said), words(heard[side])), 4) for side in sides},
        "whole_clips_right": {side: sum(map(is_right, words(said), words(heard[side]))) for side in sides},
        "wall_s": {side: round(spent, 1) for side, spent in seconds.items()},
    }
    if not options.alone:
        result["times_faster"] = {side: round(seconds["defaults"] / seconds[side], 2) for side in sides}
    print(json.dumps(result, indent=2))


if __name__ == "__main__":
    main()
