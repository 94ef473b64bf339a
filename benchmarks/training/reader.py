"""Train the reader's head again from scoring/examples: `python -m benchmarks.training.reader`. Needs scikit-learn.

The first layer is a ridge regression on every example. The second weighs its scores against the rules, and is fitted
only on `training/`, which the wording was never fitted to, with scores from a first layer that had not seen the file.
The figures printed are cross-validated by file.
"""

import json
import random
from dataclasses import asdict, dataclass, replace

import numpy as np
from scipy import linalg, sparse
from sklearn.linear_model import LogisticRegression

from voicerig.bundled import bundled
from voicerig.model.reading import Reading
from voicerig.reading import features
from voicerig.reading.features import FLAGS, LABELS, OUTCOMES, Scale
from voicerig.reading.head import Head, blended, head_file
from voicerig.reading.rules import Ruling, rule_on
from voicerig.reading.second_opinion import BLAMING, chosen, is_for_head
from voicerig.reading.spoken_text import spoken_words
from voicerig.reading.wording import Wording
from voicerig.reading.words import Words
from voicerig.speech.encoder import shared_encoder

MEANING_WEIGHT = 3.0
RIDGE = 0.5
SCORE_SCALE = 5.0
FOLDS = 5
DANGLING = {"the", "a", "your", "and", "if", "i", "el", "la", "su", "y", "le", "votre", "et", "ihre", "und", "och"}


@dataclass(frozen=True)
class Example:
    file: str
    spoken: list[str]
    labels: set[str]
    ruling: Ruling | None = None
    """Only for the rows that the wording was not fitted to."""


def examples() -> list[Example]:
    wording = Wording(sorted((bundled("scoring") / "wording").glob("*.yaml")))
    folder, found = bundled("scoring") / "examples", []
    for path in sorted(folder.rglob("*.jsonl")):
        for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            if not (words := Words.of(row["reply"])):
                continue
            ruling = None
            if path.parent.name == "training":
                ruling = rule_on(words, row["asked"], row["language"], row["channel"], wording)
                words = ruling.reply.words or words
            labels = {row["outcome"], *(flag for flag in FLAGS if row.get(flag))}
            found.append(Example(str(path.relative_to(folder)), list(spoken_words(words).values()), labels, ruling))
    return found


def damaged(rows: list[Example]) -> list[Example]:
    """Copies with a recogniser's slips, which keep their labels; word salad and cut-off starts, which are unclear."""
    made = []
    for file in sorted({row.file for row in rows if row.ruling}):
        chance = random.Random(file)
        own = [replace(row, ruling=None) for row in rows if row.file == file]
        made += [replace(row, spoken=slipped(row.spoken, chance)) for row in chance.sample(own, len(own) // 3)]
        pool = [word for row in own for word in row.spoken]
        salad = [chance.sample(pool, chance.randint(4, 9)) for _ in range(len(own) // 16)]
        starts = [row.spoken[:end] for row in own for end in (2, 3, 4) if DANGLING & set(row.spoken[end - 1 : end])]
        made += [Example(file, words, {"unclear"}) for words in salad + starts[:: len(starts) // 10 + 1]]
    return made


def slipped(spoken: list[str], chance: random.Random) -> list[str]:
    words = list(spoken)
    for at in chance.sample(range(len(words)), 1 + len(words) // 12):
        if len(word := words[at]) > 3:
            cut = chance.randrange(1, len(word))
            words[at] = word[:cut] + chance.choice(["", chance.choice("aeiostn"), f" {word[cut]}"]) + word[cut + 1 :]
    return " ".join(words).split()


def first_layer(rows: list[Example], targets: np.ndarray) -> tuple[dict[str, np.ndarray], np.ndarray]:
    """Its arrays, and the scores that each row gets when its file is left out."""
    states = [shared_encoder().encode(tuple(row.spoken)).states for row in rows]
    tokens = scale_of(np.concatenate(states))
    pooled = np.array([features.extremes(features.projected(tokens.applied(each))) for each in states])
    extreme = scale_of(pooled)
    meaning = np.array([features.unit(extreme.applied(row)) for row in pooled])

    parts = [part for row in rows for part in features.gram_buckets(row.spoken)]
    buckets = np.concatenate(parts)
    counts = np.bincount(buckets, minlength=2 * features.BUCKETS)
    rarity = (1 + np.log((1 + len(rows)) / (1 + counts))).astype(np.float32)
    values = np.concatenate([features.unit(rarity[part]) for part in parts])
    row_starts = np.cumsum([0, *map(len, parts)])[::2]
    grams = sparse.csr_matrix((values, buckets, row_starts), shape=(len(rows), len(rarity)))

    # Solved over rows and not over features: one inverse then gives every left-out file's scores exactly.
    kernel = MEANING_WEIGHT * (meaning @ meaning.T) + (grams @ grams.T).toarray()
    kernel[np.diag_indices(len(rows))] += RIDGE
    inverse = linalg.inv(kernel)
    centred = targets - targets.mean(axis=0)
    dual = inverse @ centred
    left_out, files = centred.copy(), np.array([row.file for row in rows])
    for file in set(files):
        own = np.flatnonzero(files == file)
        left_out[own] -= linalg.solve(inverse[np.ix_(own, own)], dual[own])
    arrays = {
        "token_mean": tokens.mean,
        "token_spread": tokens.spread,
        "extreme_mean": extreme.mean,
        "extreme_spread": extreme.spread,
        "rarity": rarity,
        "extreme_weights": SCORE_SCALE * MEANING_WEIGHT * (meaning.T @ dual),
        "gram_weights": SCORE_SCALE * (grams.T @ dual),
    }
    return arrays, SCORE_SCALE * left_out


def scale_of(rows: np.ndarray) -> Scale:
    return Scale(rows.mean(axis=0), rows.std(axis=0) + 1e-3)


def second_layer(inputs: np.ndarray, targets: np.ndarray) -> np.ndarray:
    outcomes = targets[:, : len(OUTCOMES)].argmax(axis=1)
    fits = [LogisticRegression(C=0.3, max_iter=1000).fit(inputs, outcomes)]
    fits += [LogisticRegression(max_iter=1000).fit(inputs, flag) for flag in targets[:, len(OUTCOMES) :].T]
    return np.concatenate([np.c_[fit.coef_, fit.intercept_] for fit in fits]).T


def cross_validated(rows: list[Example], scores: np.ndarray, rules: np.ndarray, targets: np.ndarray) -> list[dict]:
    files = sorted({row.file for row in rows})
    folds = np.array([files.index(row.file) % FOLDS for row in rows])
    blends = [second_layer(np.c_[scores, rules][folds != fold], targets[folds != fold]) for fold in range(FOLDS)]
    return [blended(blends[fold], *inputs) for fold, *inputs in zip(folds, scores, rules, strict=True)]


def report(name: str, rows: list[Example], readings: list[Reading]) -> None:
    read = [{reading.outcome, *(flag for flag in FLAGS if getattr(reading, flag))} for reading in readings]
    pairs = list(zip((row.labels for row in rows), read, strict=True))
    recall = {label: np.mean([label in got for true, got in pairs if label in true]) for label in LABELS}
    alarms = {flag: np.mean([flag in got for true, got in pairs if flag not in true]) for flag in FLAGS}
    alarms["blame"] = np.mean([not got.isdisjoint(BLAMING) for true, got in pairs if "served" in true])
    alarms["unclear"] = np.mean(["unclear" in got for true, got in pairs if "unclear" not in true])
    print(f"{name}: mean recall {np.mean([share for label, share in recall.items() if label != 'unclear']):.3f}")
    print("  recall:", ", ".join(f"{label} {share:.2f}" for label, share in recall.items()))
    print("  false:", ", ".join(f"{label} {share:.1%}" for label, share in alarms.items()))


def compare(rows: list[Example], scores: np.ndarray, rules: np.ndarray, targets: np.ndarray) -> None:
    report("rules", rows, [row.ruling.reading for row in rows])
    alone = [
        Reading(outcome=max(OUTCOMES, key=chances.get), **{flag: chances[flag] > 0.5 for flag in FLAGS})
        for chances in cross_validated(rows, scores, rules[:, :0], targets)
    ]
    report("head", rows, alone)
    both = [
        Reading(**chosen(row.ruling, chances)) if is_for_head(row.ruling) else row.ruling.reading
        for row, chances in zip(rows, cross_validated(rows, scores, rules, targets), strict=True)
    ]
    report("both", rows, both)


def main() -> None:
    rows = examples()
    rows += damaged(rows)
    targets = np.array([[label in row.labels for label in LABELS] for row in rows], np.float32)
    arrays, scores = first_layer(rows, targets)
    fresh = [at for at, row in enumerate(rows) if row.ruling]
    rows, scores, targets = [rows[at] for at in fresh], scores[fresh], targets[fresh]
    rules = np.array([features.rule_features(row.ruling.reading, row.ruling.reply, row.ruling.turn) for row in rows])
    head = Head(**arrays, blend=second_layer(np.c_[scores, rules], targets))
    np.savez_compressed(head_file(), **{name: array.astype(np.float16) for name, array in asdict(head).items()})
    print(f"wrote {head_file()}; cross-validated on {len(rows)} replies")
    compare(rows, scores, rules, targets)


if __name__ == "__main__":
    main()
