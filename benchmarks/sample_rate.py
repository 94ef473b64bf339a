"""How often speech at the wrong sample rate is found, and how often healthy speech is taken for it.

Uses each of Debian's asterisk-core-sounds-*-g722 voices that is installed. They are wideband, as a synthetic voice is.
"""

import asyncio
import random
from functools import partial
from pathlib import Path

from voicerig.annotate.flaws import with_its_flaws
from voicerig.audio.activity import voiced_span
from voicerig.audio.codecs import Decoder
from voicerig.audio.pcm import Clip
from voicerig.model.record import Sound, Utterance
from voicerig.workers.workers import SpeechWorkers

SOUNDS = Path("/usr/share/asterisk/sounds")
PROMPTS_A_VOICE = 8
TELEPHONE_RATE, G722_RATE = 8000, 16_000
G722_BYTES_A_SECOND = 8000
SPEEDS = (1, 1 / 2, 2 / 3, 3 / 2, 2)


def played_at(speed: float, clip: Clip) -> Clip:
    return Clip(clip.samples, round(clip.rate * speed)).resampled(TELEPHONE_RATE)


def decoded(file: Path) -> Clip:
    return Clip(Decoder("g722", G722_RATE).decode(file.read_bytes()), G722_RATE)


def prompts(voice: Path) -> list[Clip]:
    files = [file for file in sorted(voice.glob("[c-m]*.g722")) if 3.5 < file.stat().st_size / G722_BYTES_A_SECOND < 6]
    return [decoded(file) for file in random.Random(0).sample(files, PROMPTS_A_VOICE)]


async def is_found(workers: SpeechWorkers, clip: Clip, language: str) -> bool:
    hear = partial(workers.transcribe, languages=(language,), or_another=True)
    span = voiced_span(clip)
    assert span
    said = Utterance(sounds=(Sound(start_s=span.start_s, end_s=span.end_s),), transcript=await hear(clip))
    return bool((await with_its_flaws(said, clip, hear, rig_stalled=True)).flaw("wrong_sample_rate"))


async def main() -> None:
    workers = SpeechWorkers(None)
    voices = sorted({file.parent for file in SOUNDS.glob("*_[fm]_*/*.g722")})
    said = [(clip, voice.name[:2]) for voice in voices for clip in prompts(voice)]
    print(", ".join(voice.name for voice in voices))
    for speed in SPEEDS:
        found = await asyncio.gather(*(is_found(workers, played_at(speed, clip), language) for clip, language in said))
        print(f"at {speed:.2g} times its speed: a finding in {sum(found)} of {len(found)}", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
