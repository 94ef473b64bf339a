"""Train the head that tells a promise from an answer: `python -m benchmarks.training.turn_ends`. Needs scikit-learn.

It learns from scoring/turn_ends, with the reader's ordinary answers and refusals as further finished turns.
"""

import csv
import random

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict

from benchmarks.training.engagement import lines
from voicerig.bundled import bundled
from voicerig.reading.engagement import meaning, pooled, said_in
from voicerig.reading.features import BUCKETS, Scale, gram_buckets
from voicerig.reading.meaning.check import sentences
from voicerig.reading.turn_ending import KINDS, Head, head_file


def rows() -> list[tuple[str, str]]:
    with (bundled("scoring") / "turn_ends" / "sentences.tsv").open(encoding="utf-8") as file:
        own = [(row["text"], row["kind"]) for row in csv.DictReader(file, delimiter="\t")]
    answers = [sentences(line.split("\t")[-1])[-1] for line in lines("answers.tsv")]
    return own + [(text, "done") for text in random.Random(0).sample(answers, min(len(answers), 400))]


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
    guessed = cross_val_predict(model, inputs, labels, cv=4)
    for at, kind in enumerate(KINDS):
        found, right = np.mean(guessed[labels == at] == at), np.mean(labels[guessed == at] == at)
        print(f"{kind}: {found:.1%} found, {right:.1%} right")
    weights, width = model.fit(inputs, labels).coef_.T, dense.shape[1]
    head = Head(*scale, weights[:width], weights[width:], model.intercept_)
    np.savez_compressed(head_file(), **{name: array.astype(np.float16) for name, array in head._asdict().items()})


if __name__ == "__main__":
    main()
