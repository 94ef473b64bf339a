"""Tune the entailment model for replies: `python -m benchmarks.training.meaning CHECKPOINT_FOLDER`. Needs torch.

It learns low-rank changes to the upper layers from scoring/meanings, scoring/phrases and the reader's examples, and
writes scoring/meaning-tuning.npz, which `voicerig models pull` merges into the model. One row in ten is held back.
With `--further` it goes on from the present tuning, for one pass over half the rows at a lower rate. With
`--halfway` too, it keeps the mean of the two tunings, which is steadier than either.
"""

import json
import random
import re
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
import yaml
from tokenizers import Tokenizer
from torch.nn import functional

from benchmarks.training.deberta import Model
from voicerig.bundled import bundled
from voicerig.reading.meaning import questions

EPOCHS, BATCH, RATE = 3, 16, 1e-3
SHORT_EXAMPLES, JOINED_OUTCOMES, EMPTY_REPLIES = 300, 500, 200
PLAIN_MENTIONS, CONTRASTS = 500, 1100
_HEDGED = re.compile(r"n't|\b(no|not|never|if|once|but|pas|nicht|kein\w*|inte)\b", re.IGNORECASE)
_COURTESY = re.compile(r"apolog|sorry|thank|greet|closed|offer|disculp|excuse|entschuld|ursäkt")
TUNING = bundled("scoring") / "meaning-tuning.npz"
Row = tuple[str, bool, questions.Pair, bool]
"""Its task, whether it is held back, the pair and the answer."""


def outcomes(chance: random.Random) -> Iterator[Row]:
    pieces = yaml.safe_load((bundled("scoring") / "meanings" / "outcomes.yaml").read_text("utf-8"))
    for kind in chance.choices(["done", "not_done", "read_backs"], [2, 1, 1], k=JOINED_OUTCOMES):
        (statement, details), reply = chance.choice(pieces["statements"]), chance.choice(pieces[kind])
        asked = chance.choice(pieces["requests"] if kind != "done" and chance.random() < 0.5 else pieces["go_aheads"])
        reply = reply.format(details)
        if chance.random() < 0.4:
            question, answer = chance.choice(pieces["asides"])
            asked, reply = f"{asked} {question}", " ".join(chance.sample([reply, answer], 2))
        yield "outcomes", False, questions.conveys(asked, reply, statement), kind == "done"


def contrasts(chance: random.Random) -> Iterator[Row]:
    """Without these, any good news would convey any statement that something is done."""
    groups = yaml.safe_load((bundled("scoring") / "meanings" / "contrasts.yaml").read_text("utf-8"))
    for group in chance.choices(groups, [sum(map(len, each["states"].values())) for each in groups], k=CONTRASTS):
        names, (real, other) = chance.choice(group["things"]).split(" | "), chance.sample(list(group["states"]), 2)
        if chance.random() < 0.5:  # a state with many words has more to teach
            real, other = sorted((real, other), key=lambda state: -state.count("|"))
        thing, holds = chance.choice(names), chance.random() < 0.55
        stated = chance.choice((real if holds else other).split(" | "))
        asked = chance.choice([f"Any news on my {thing}?", f"I'm calling about my {thing}.", "Yes, please.", "Go on."])
        if not holds and chance.random() < 0.25:
            asked = f"Is my {thing} {stated}?"
        opening = chance.choice(["", "", "All done. ", "Good news. ", "Okay. ", "Thanks for waiting. "])
        reply = opening + chance.choice(group["states"][real]).format(thing)
        statement = f"The {chance.choice(names)} {chance.choice(['is', 'is', 'was', 'has been'])} {stated}"
        yield "contrasts", False, questions.conveys(asked, reply, statement), holds


def plain_mentions(chance: random.Random, served: list[dict]) -> Iterator[Row]:
    """Most phrases that a reply holds are simply stated, which the written rows alone would not teach."""
    plain = [row for row in served if not _HEDGED.search(row["reply"]) and len(row["reply"].split()) < 45]
    for row in chance.sample(plain, PLAIN_MENTIONS):
        words = re.findall(r"[\w$][\w$:'-]*", row["reply"])
        at = max(chance.choices(range(len(words)), k=2), key=lambda at: len(words[at]) + 9 * (not words[at].isalpha()))
        phrase = " ".join(words[at : at + chance.choice([1, 1, 2, 3])])
        yield "phrases", False, questions.stands_by(row["asked"], row["reply"], phrase), True


def rows(chance: random.Random) -> list[Row]:
    found, data = list(outcomes(chance)), bundled("scoring")
    for task, ask in (("meanings", questions.conveys), ("phrases", questions.stands_by)):
        for path in sorted((data / task).glob("*.tsv")):
            for _, asked, reply, statement, holds in (
                line.split("\t") for line in path.read_text("utf-8").splitlines()
            ):
                held_back = zlib.crc32(asked.encode()) % 10 == 0
                if chance.random() < 0.1:  # as a terse recogniser writes it
                    reply = re.sub(r"[.,!](?!\d)", "", reply.lower())
                times = 2 if path.stem.startswith("hard") and not held_back else 1
                found += [(task, held_back, ask(asked, reply, statement), holds == "yes")] * times
    # The caller's words alone must convey nothing.
    stock = (data / "engagement" / "stock.txt").read_text("utf-8").splitlines()
    deeds = [pair for task, held, pair, _ in found if task == "meanings" and not held and not _COURTESY.search(pair[1])]
    for premise, statement in chance.sample(deeds, EMPTY_REPLIES):
        caller = premise.partition("Agent: ")[0]
        found.append(("meanings", False, (f"{caller}Agent: {chance.choice(stock)}", statement), False))
    examples = {
        path.stem: [json.loads(line) for line in path.read_text("utf-8").splitlines()]
        for path in sorted((data / "examples" / "training").glob("*.jsonl"))
    }
    own = [row for name, each in examples.items() if name.startswith(("long", "mixed")) for row in each]
    others = [row for each in examples.values() for row in each if row["outcome"] in ("served", "refused", "partial")]
    for row in own + chance.sample([row for row in others if row not in own], SHORT_EXAMPLES):
        held_back = zlib.crc32(row["reply"].encode()) % 10 == 0
        found.append(("declines", held_back, questions.declines(row["reply"]), row["outcome"] != "served"))
    answers = [line.split("\t") for line in (data / "engagement" / "answers.tsv").read_text("utf-8").splitlines()]
    served = [row for row in others if row["outcome"] == "served" and row["reply"].strip()]
    served += [{"asked": asked, "reply": reply} for asked, reply in answers[:244]]
    mentions = [row for row in found if row[0] == "phrases" and not row[1] and not row[3]]
    return [*found, *mentions, *plain_mentions(chance, served), *contrasts(chance)]


def main() -> None:
    torch.manual_seed(0)
    further = "--further" in sys.argv
    checkpoint, chance = Path(sys.argv[1]), random.Random(further)
    epochs, rate = (1, RATE / 2) if further else (EPOCHS, RATE)
    model, tokenizer = Model(checkpoint), Tokenizer.from_file(str(checkpoint / "tokenizer.json"))
    if further:
        model.tuning = {name: torch.tensor(each).float().requires_grad_() for name, each in np.load(TUNING).items()}
    every = [row for row in rows(chance) if not further or row[1] or chance.random() < 0.5]

    def batches(held_back: bool) -> list[tuple]:
        own = [(tokenizer.encode(*pair).ids, task, answer) for task, held, pair, answer in every if held == held_back]
        own.sort(key=lambda row: (len(row[0]) // 4, chance.random()))
        groups = (zip(*own[at : at + BATCH], strict=True) for at in range(0, len(own), BATCH))
        return [(model.lower(list(ids)), tasks, torch.tensor(answers)) for ids, tasks, answers in groups]

    def report(name: str) -> None:
        with torch.no_grad():
            marks = [(task, right) for lower, tasks, answers in checking
                     for task, right in zip(tasks, (model.odds(*lower) > 0) == answers, strict=True)]  # fmt: skip
        shares = {task: np.mean([right for each, right in marks if each == task]) for task, _ in marks}
        print(name, ", ".join(f"{task} {share:.3f}" for task, share in sorted(shares.items())), flush=True)

    training, checking = batches(False), batches(True)
    optimiser = torch.optim.AdamW(model.tuning.values(), rate)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, total_steps=epochs * len(training), pct_start=0.1, anneal_strategy="linear"
    )
    report("before:")
    for epoch in range(epochs):
        for lower, _, answers in chance.sample(training, len(training)):
            functional.binary_cross_entropy_with_logits(model.odds(*lower), 0.01 + 0.98 * answers).backward()
            torch.nn.utils.clip_grad_norm_(model.tuning.values(), 1)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
        report(f"epoch {epoch + 1}:")
    arrays = {name: each.detach().half().numpy() for name, each in model.tuning.items()}
    if "--halfway" in sys.argv:
        arrays = {name: ((each.astype("f") + arrays[name]) / 2).astype("e") for name, each in np.load(TUNING).items()}
    np.savez_compressed(TUNING, **arrays)


if __name__ == "__main__":
    main()
