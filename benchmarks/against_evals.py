"""Wall time of one script, against pipecat.evals: `python benchmarks/against_evals.py [--turns N] [--model NAME]`.

One scripted pipecat bot serves both: pipecat.evals over its eval transport, `voicerig call` over Media Streams. Both
send the same Piper audio from a warm cache, and transcribe the bot's audio with the same Whisper weights. Each row is a
fresh process, timed from start to exit, and the bot's clock splits that time. A row counts only if the bot answered
once for each turn and the replies were heard. Exits 1 when voicerig, at its default timing, is the slower.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import IO

import jiwer
from against_evals_script import CALLER_VOICE, TURNS

from voicerig.audio.wav import wav_bytes
from voicerig.speech.store import ModelStore
from voicerig.speech.tts import Speaker
from voicerig.speech.voices import voice_named

HERE = Path(__file__).absolute().parent
MOST_WORD_ERRORS = 0.25
# Safe only because this bot never pauses in a reply, and has no holding phrase.
SHORTEST = {"end_of_turn_s": 0.4, "short_reply_s": 0}


def evals_command(folder: Path, port: int, questions: list[str], model: str) -> list[str]:
    from loguru import logger

    logger.disable("pipecat")
    from pipecat.evals.tts import DEFAULT_SAMPLE_RATE, CachingTTSService, tts_cache_key

    store, speaker = ModelStore(), Speaker()
    speech = {"factory": "__main__.piper", "voice": CALLER_VOICE, "folder": str(store.path(CALLER_VOICE))}
    cache = CachingTTSService(None, cache_key=tts_cache_key(speech), cache_dir=folder)
    for text in questions:  # voicerig's own renderings, so that both sides speak for as long
        clip = speaker.render(text, voice_named(CALLER_VOICE)).resampled(DEFAULT_SAMPLE_RATE)
        cache._cache_file(text).write_bytes(wav_bytes(clip))
    transcription = {"factory": "__main__.whisper", "folder": str(store.path(model))}
    reply = {"expect": [{"event": "response"}]}
    scenario = {
        "name": "script",
        "user": {"modality": "audio", "speech": speech},
        "judge": {"modality": "audio", "transcription": transcription},
        "scenarios": [{"name": "call", "turns": [reply, *({"user": text, **reply} for text in questions)]}],
    }
    path = folder / "scenario.yaml"
    path.write_text(json.dumps(scenario))
    return [sys.executable, str(HERE / "against_evals_caller.py"), f"ws://127.0.0.1:{port}/eval", str(path)]


def rig_command(path: Path, port: int, questions: list[str], model: str, **settings: object) -> list[str]:
    path.write_text(json.dumps({"format": 1, "url": f"twilio+ws://127.0.0.1:{port}/twilio", **settings}))
    options = [f"--model={model}", f"--voice={CALLER_VOICE}", *(f"--say={text}" for text in questions)]
    return [sys.executable, "-m", "voicerig", "call", str(path), "--json", *options]


def words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))


def timed(name: str, command: list[str], bot: IO[str], replies: list[str]) -> float:
    started = time.time()
    done = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    exited = time.time()
    if done.returncode:
        sys.exit(f"{name} exited {done.returncode}, so there is no result")
    result, call = json.loads(done.stdout), json.loads(bot.readline())
    heard = [words(turn["heard"] or "") for turn in result["turns"]]
    errors = jiwer.wer([words(reply) for reply in replies], heard)
    if call["said"] != 1 + len(replies) or errors > MOST_WORD_ERRORS:
        sys.exit(f"{name} lost step with the bot, which spoke {call['said']} times, so there is no result: {heard}")
    waits_s, live_s = sum(call["waits_s"]), result.get("transcribing_s", 0)
    print(
        f"{name}: {exited - started:.1f} s = start-up {call['began'] - started:.1f}"
        f" + speech and the bot's delay {call['ended'] - call['began'] - waits_s:.1f}"
        f" + waiting for the end of replies {waits_s - live_s:.1f} + transcription in the call {live_s:.1f}"
        f" + after the call {exited - call['ended']:.1f}; word errors {errors:.0%}",
        flush=True,
    )
    return exited - started


def compare(folder: Path, bot: IO[str], turns: int, model: str) -> int:
    questions, replies = map(list, zip(*TURNS[:turns], strict=True))
    port = int(bot.readline() or sys.exit("the bot did not start"))
    evals = evals_command(folder, port, questions, model)
    # voicerig renders and reads back every turn before it dials, so a call that is cut off at once fills its caches.
    cut_off = rig_command(folder / "warm.yaml", port, questions, model, limits={"max_call_s": 1})
    warmed = subprocess.run(cut_off, capture_output=True, text=True, check=False)
    if "cap of 1 s" not in warmed.stderr:
        sys.exit(f"the call that warms the caches failed: {warmed.stderr}")
    bot.readline()
    theirs_s = timed("pipecat.evals", evals, bot, replies)
    default = rig_command(folder / "default.yaml", port, questions, model)
    default_s = timed("voicerig, default timing", default, bot, replies)
    shortest = rig_command(folder / "shortest.yaml", port, questions, model, timing=SHORTEST)
    shortest_s = timed("voicerig, shortest timing for this bot", shortest, bot, replies)
    print("After the call, voicerig loads Whisper and transcribes; pipecat.evals loads it at start-up.")
    for name, ours_s in (("default timing", default_s), (f"timing {json.dumps(SHORTEST)}", shortest_s)):
        verdict = "met" if ours_s <= theirs_s else "MISSED"
        print(f"{turns} turns, Whisper {model}, {name}: ratio {ours_s / theirs_s:.2f}, target at most 1: {verdict}")
    return int(default_s > theirs_s)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--turns", type=int, default=len(TURNS), choices=range(1, len(TURNS) + 1))
    parser.add_argument("--model", default="base", help="the Whisper model of both sides")
    options = parser.parse_args()
    os.environ.update(ORT_DISABLE_TELEMETRY="1", LOGURU_LEVEL="ERROR")
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen([sys.executable, HERE / "against_evals_bot.py"], stdout=subprocess.PIPE, text=True) as bot,
    ):
        try:
            return compare(Path(folder), bot.stdout, options.turns, options.model)
        finally:
            bot.kill()


if __name__ == "__main__":
    sys.exit(main())
