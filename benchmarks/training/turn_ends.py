"""Train the head that tells a promise from an answer: `python -m benchmarks.training.turn_ends`. Needs scikit-learn.

It learns from scoring/turn_ends, with the reader's ordinary answers and refusals as further finished turns.
"""

import csv
import random

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from benchmarks.training.engagement import lines
from voicerig.bundled import bundled
from voicerig.reading.engagement import meaning, pooled, said_in
from voicerig.reading.features import BUCKETS, Scale, gram_buckets
from voicerig.reading.meaning.check import sentences
from voicerig.reading.turn_ending import KINDS, Head, head_file


def rows() -> list[tuple[str, str]]:
    with (bundled("scoring") / "turn_ends" / "sentences.tsv").open(encoding="utf-8") as file:
        table = list(csv.DictReader(file, delimiter="\t"))
    own = [(row["text"], row["kind"]) for row in table] + led_in([row for row in table if row["language"] == "en"])
    answers = [sentences(line.split("\t")[-1])[-1] for line in lines("answers.tsv")]
    return own + [(text, "done") for text in random.Random(0).sample(answers, min(len(answers), 400))]


def led_in(table: list[dict[str, str]]) -> list[tuple[str, str]]:
    """Courtesy before a sentence does not change its kind, and a recogniser often joins the two."""
    chance = random.Random(0)
    openers = [row["text"].rstrip(".!?") for row in table if row["kind"] == "lead_in"]
    chosen = chance.sample([row for row in table if row["kind"] in ("done", "promise")], 700)
    return [(f"{chance.choice(openers)}, {row['text'][0].lower()}{row['text'][1:]}", row["kind"]) for row in chosen]


def grams(said: tuple[str, ...]) -> sparse.csr_matrix:
    row = np.zeros(2 * BUCKETS, np.float32)
    for buckets in gram_buckets(list(said)):
        row[buckets] = 1 / np.sqrt(len(buckets))
    return sparse.csr_matrix(row)


def main() -> None:
    texts, kinds = zip(*rows(), strict=True)
    said, labels = [said_in(text) for text in texts], np.array([KINDS.index(kind) for kind in kinds])
    seen = np.array([pooled(each) for each in said])
    scale = Scale(seen.mean(axis=0), seen.std(axis=0))
    dense = np.array([meaning(each, scale).ravel() for each in said])
    inputs = sparse.hstack([sparse.csr_matrix(dense), sparse.vstack([grams(each) for each in said])]).tocsr()
    model = LogisticRegression(C=20, max_iter=300)
    weights, width = model.fit(inputs, labels).coef_.T, dense.shape[1]
    head = Head(*scale, weights[:width], weights[width:], model.intercept_)
    np.savez_compressed(head_file(), **{name: array.astype(np.float16) for name, array in head._asdict().items()})


if __name__ == "__main__":
    main()
