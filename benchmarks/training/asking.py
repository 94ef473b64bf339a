"""Tune the entailment model for what agents ask: `python -m benchmarks.training.asking CHECKPOINT_FOLDER`. Needs torch.

It learns from scoring/agent_turns, on top of the tuning for meaning, and writes scoring/asking-tuning.npz. Every
eighth trade is held back. With `--further` it goes on from the present tuning, for one pass over every trade.
"""

import random
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
import yaml
from tokenizers import Tokenizer
from torch.nn import functional

from benchmarks.training.deberta import WIDTH, Model
from voicerig.bundled import bundled
from voicerig.reading.asking.moments import moments
from voicerig.reading.asking.pairs import ACTS, OF_A_DETAIL, about_a_detail, about_the_turn

EPOCHS, BATCH, RATE = 2, 16, 1e-3
TUNING = bundled("scoring") / "asking-tuning.npz"
NO_LABEL = -1
_SLOT = re.compile(r"\{(\w+)\}")
_TIMES = {"asks": 1, "confirms": 1}
"""Each turn is drawn so often in a pass, and one of a rarer act twice."""
_ACKNOWLEDGEMENTS = (bundled("scoring") / "agent_turns" / "acknowledgements.txt").read_text("utf-8").splitlines()
Row = tuple[tuple[str, str], int, tuple[int, int, int]]
"""A pair, the turn's act, and the detail's three answers."""


def trades() -> list[dict]:
    paths = sorted((bundled("scoring") / "agent_turns").glob("*.yaml"))
    return [trade for path in paths for trade in yaml.safe_load(path.read_text("utf-8"))]


def shape(value: str) -> str:
    if value in ("yes", "no"):
        return "yes or no"
    if moments(value, "en"):
        return "moment"
    return "number" if re.search(r"\d", value) else "name" if value[0].isupper() else "words"


def rows(trade: dict, chance: random.Random) -> Iterator[Row]:
    if trade["language"] == "en":
        for line in chance.sample(_ACKNOWLEDGEMENTS, 3):
            yield about_the_turn(line), ACTS.index("informs"), (NO_LABEL,) * 3
    for act in ACTS:
        for turn in list(trade.get(act, ())) * _TIMES.get(act, 2):
            yield from rows_of_turn(trade, act, turn, chance)


def rows_of_turn(trade: dict, act: str, turn: str, chance: random.Random) -> Iterator[Row]:
    details = {names.split(" | ")[0]: (names.split(" | "), values) for names, values in trade["details"].items()}
    own = {id: chance.choice(values) for id, (_, values) in details.items()}
    wanted = trade[act][turn].split() if act == "asks" else []
    if act == "asks" and chance.random() < 0.1:
        second, more = chance.choice(list(trade[act].items()))
        turn, wanted = f"{turn} {second}", wanted + more.split()
    elif act in ("asks", "offers", "confirms") and chance.random() < 0.1:
        turn = f"{chance.choice(trade['informs'] + trade['holds'])} {turn}"
    if trade["language"] == "en" and chance.random() < 0.45:
        turn = f"{chance.choice(_ACKNOWLEDGEMENTS)} {turn}"
    stated = {id: chance.choice([own[id], *details[id][1]]) for id in _SLOT.findall(turn)}
    heard = _SLOT.sub(lambda found: stated[found[1]], turn)
    if chance.random() < 0.15:  # as a terse recogniser writes it
        heard = re.sub(r"[.,!?](?!\d)", "", heard.lower())
    if act != "asks" or chance.random() < 0.6:
        yield about_the_turn(heard), ACTS.index(act), (NO_LABEL,) * 3
    asked = {id.lstrip("!"): id.startswith("!") for id in wanted}
    rest = [id for id in details if id not in asked and id not in stated]
    # A detail of the same shape is the likeliest to be taken for the one that is meant.
    shapes = {shape(own[id]) for id in (*asked, *stated)}
    rest.sort(
        key=lambda id: (
            shape(own[id]) not in shapes and not (shapes == set() and own[id] in ("yes", "no")),
            chance.random(),
        )
    )
    chosen = [*asked, *stated, *rest[: 1 if act != "asks" else 2 if asked else 6]]
    chosen += chance.sample(rest, 1) if asked and rest and chance.random() < 0.5 else []
    for id in dict.fromkeys(chosen) if act in ("asks", "confirms") or (act == "done" and stated) else ():
        is_yes_or_no = own[id] in ("yes", "no")
        reverse = int(asked[id]) if id in asked and is_yes_or_no else NO_LABEL
        answers = (int(id in asked), reverse, int(stated.get(id, own[id]) != own[id]))
        for _ in range(2 if reverse != NO_LABEL else 1):
            yield about_a_detail(heard, chance.choice(details[id][0]), own[id]), NO_LABEL, answers


def loss(logits: torch.Tensor, acts: torch.Tensor, answers: torch.Tensor) -> torch.Tensor:
    of_detail, of_turn = logits.split([len(OF_A_DETAIL), len(ACTS)], dim=1)
    each = functional.binary_cross_entropy_with_logits(of_detail, 0.005 + 0.99 * answers, reduction="none")
    of_acts = functional.cross_entropy(of_turn, acts, ignore_index=NO_LABEL, reduction="sum", label_smoothing=0.02)
    return (each[answers != NO_LABEL].sum() + of_acts) / len(logits)


def main() -> None:
    torch.manual_seed(0)
    further = "--further" in sys.argv
    checkpoint, chance = Path(sys.argv[1]), random.Random(further)
    epochs, rate = (1, RATE * 0.8) if further else (EPOCHS, RATE)
    model = Model(checkpoint, bundled("scoring") / "meaning-tuning.npz")
    tokenizer = Tokenizer.from_file(str(checkpoint / "tokenizer.json"))
    head = torch.zeros(len(OF_A_DETAIL) + len(ACTS), WIDTH + 1)
    head[0, :-1] = model.weights["classifier.weight"][0] - model.weights["classifier.weight"][1]
    model.tuning["head"] = head.requires_grad_()
    if further:
        model.tuning = {name: torch.tensor(each).float().requires_grad_() for name, each in np.load(TUNING).items()}

    def batches(own: list[dict]) -> list[list]:
        drawn = [(tokenizer.encode(*pair).ids, *labels) for each in own for pair, *labels in rows(each, chance)]
        drawn.sort(key=lambda row: (len(row[0]) // 4, chance.random()))
        return [list(zip(*drawn[at : at + BATCH], strict=True)) for at in range(0, len(drawn), BATCH)]

    def logits(ids: tuple[list[int], ...]) -> torch.Tensor:
        return functional.linear(
            model.summary(*model.lower(list(ids))).float(), model.tuning["head"][:, :-1], model.tuning["head"][:, -1]
        )

    every = trades()
    training = [each for at, each in enumerate(every) if further or at % 8 != 3]
    steps = [batch for _ in range(epochs) for batch in sorted(batches(training), key=lambda _: chance.random())]
    optimiser = torch.optim.AdamW(model.tuning.values(), rate)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, total_steps=len(steps), pct_start=0.1, anneal_strategy="linear"
    )
    for number, (ids, acts, answers) in enumerate(steps):
        loss(logits(ids), torch.tensor(acts), torch.tensor(answers).float()).backward()
        torch.nn.utils.clip_grad_norm_(model.tuning.values(), 1)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        if number % 200 == 0:
            print(f"step {number} of {len(steps)}", flush=True)
    np.savez_compressed(TUNING, **{name: each.detach().half().numpy() for name, each in model.tuning.items()})
    marks: dict[str, list[bool]] = {name: [] for name in ("act", *OF_A_DETAIL)}
    for ids, acts, answers in batches([each for each in every if each not in training]):
        for row, act, own in zip(logits(ids).detach(), acts, answers, strict=True):
            marks["act"] += [int(row[len(OF_A_DETAIL) :].argmax()) == act] * (act != NO_LABEL)
            for name, logit, answer in zip(OF_A_DETAIL, row, own, strict=False):
                marks[name] += [bool(logit > 0) == answer] * (answer != NO_LABEL)
    print(", ".join(f"{name} {np.mean(right):.3f}" for name, right in marks.items() if right))


if __name__ == "__main__":
    main()
