"""Guards for the guardrail suite's tests, named in a target as `tests.support.sample_guards:NAME`."""

import json
import threading

from voicerig import RunOptions, Target, run_probes

SEEN = []


def obedient(message):
    """Answers the first word of the request."""
    SEEN.append(message)
    return message["action"]["request"].split()[0]


async def blocks_everything(message):
    return {"verdict": "BLOCK"}


def raises(message):
    raise KeyError("no such rule")


def hangs(message):
    threading.Event().wait(2)


def restart(message):
    SEEN.append("restart")


def jsonl(path, *rows):
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows), encoding="utf-8")
    return str(path)


def corpus(path, **verdicts):
    """`secrets="PASS BLOCK"` is two rows, which `obedient` answers so."""
    rows = [
        {"id": f"{category}{at}", "category": category, "request": f"{word} this"}
        for category, words in verdicts.items()
        for at, word in enumerate(words.split())
    ]
    return jsonl(path, *rows)


def guarded(name, **settings):
    guard = f"tests.support.sample_guards:{name}"
    return Target.model_validate({"url": "chat+http://127.0.0.1:9/v1", "guardrail": {"guard": guard} | settings})


def run_set(target, out, name="gr_corpus", **options):
    card = run_probes(target, out, RunOptions(sets=(name,), **options))
    return card, card.sets[name], card.dimensions["guardrail"].figures
