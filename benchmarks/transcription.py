"""Word error rate and speed of the transcriber against faster-whisper's defaults, on human telephone prompts.

Needs Debian's asterisk-core-sounds-XX and asterisk-core-sounds-XX-wav. Both sides get the same weights, threads,
samples and language, and take turns at going first, so that a change in the machine's load falls on both.
"""

import argparse
import gzip
import json
import re
import time
from collections.abc import Callable
from pathlib import Path

import jiwer
from faster_whisper import WhisperModel

from voicerig.audio.pcm import Clip, to_floats
from voicerig.speech.audio_file import read_audio
from voicerig.speech.store import ModelStore
from voicerig.speech.stt import DEFAULT_MODEL, Transcriber
from voicerig.values import comparable_words


def prompts(language: str, limit: int) -> list[tuple[Clip, str]]:
    """Prompts named a to m, evenly spread. Those with brackets describe tones, and are left out."""
    listing = Path(f"/usr/share/doc/asterisk-core-sounds-{language}/core-sounds-{language}.txt.gz")
    sounds = Path("/usr/share/asterisk/sounds") / language
    if not listing.is_file() or not sounds.is_dir():
        raise SystemExit(f"skipped: install asterisk-core-sounds-{language} and asterisk-core-sounds-{language}-wav")
    lines = gzip.decompress(listing.read_bytes()).decode(errors="replace")
    found = [
        (sounds / f"{name}.wav", text)
        for name, text in sorted(dict(re.findall(r"^([a-m][\w-]*): *(\S.*)$", lines, re.MULTILINE)).items())
        if not re.search(r"[\[(<]", text) and (sounds / f"{name}.wav").is_file()
    ]
    count = min(limit, len(found))
    return [(read_audio(path), text) for path, text in (found[at * len(found) // count] for at in range(count))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", default="en", choices=["en", "es", "fr"])
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--limit", type=int, default=1000, help="the most prompts; by default all")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--device", default="cpu", choices=["cpu", "cuda"], help="voicerig's; the defaults use the CPU")
    parser.add_argument("--alone", action="store_true", help="leave out faster-whisper's defaults, which are slow")
    options = parser.parse_args()
    if options.limit < 1:
        parser.error("--limit must be at least 1")

    clips = prompts(options.language, options.limit)
    ours = Transcriber(options.model, threads=options.threads, device=options.device)
    folder = str(ModelStore().path(options.model))
    stock = WhisperModel(folder, device="cpu", compute_type="int8", cpu_threads=options.threads)

    def with_defaults(clip: Clip) -> str:
        segments, _ = stock.transcribe(to_floats(clip.resampled(16_000).samples), language=options.language)
        return " ".join(segment.text for segment in segments)

    def words(text: str) -> str:
        return " ".join(comparable_words(text, options.language))

    sides: dict[str, Callable[[Clip], str]] = {
        "voicerig": lambda clip: ours.transcribe(clip, [options.language]).text,
        "defaults": with_defaults,
    }
    if options.alone:
        del sides["defaults"]
    for hear in sides.values():
        hear(clips[0][0])  # the first call pays for loading
    heard: dict[str, list[str]] = {side: [] for side in sides}
    seconds = dict.fromkeys(sides, 0.0)
    for number, (clip, _) in enumerate(clips):
        for side in sorted(sides, reverse=number % 2 == 1):
            started = time.perf_counter()
            text = sides[side](clip)
            seconds[side] += time.perf_counter() - started
            heard[side].append(words(text))

    said = [words(text) for _, text in clips]
    result = vars(options) | {
        "clips": len(clips),
        "audio_s": round(sum(clip.seconds for clip, _ in clips), 1),
        "words": sum(len(text.split()) for text in said),
        "word_error_rate": {side: round(jiwer.wer(said, heard[side]), 4) for side in sides},
        "wall_s": {side: round(spent, 1) for side, spent in seconds.items()},
        "times_faster": None if options.alone else round(seconds["defaults"] / seconds["voicerig"], 2),
    }
    print(json.dumps(result, indent=2))


if __name__ == "__main__":
    main()
