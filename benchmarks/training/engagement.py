"""Train the engagement head from scoring/engagement: `python -m benchmarks.training.engagement`. Needs scikit-learn.

The first layer scores each side's line alone, by ridge regression. The second, a small network, weighs the pair. It is
fitted on the scores that each line gets when it is left out of the first.
"""

import json
import random
from dataclasses import asdict
from functools import cache

import numpy as np
from scipy import linalg, sparse
from sklearn.neural_network import MLPClassifier

from voicerig.bundled import bundled
from voicerig.reading import engagement
from voicerig.reading.engagement import EngagementHead, Said, engagement_file, meaning, pair_features, said_in
from voicerig.reading.features import BUCKETS, Scale, gram_buckets

ENGAGED, ERROR, STOCK = range(3)
RIDGE = 0.5
Pair = tuple[Said, Said]


def lines(name: str) -> list[str]:
    return (bundled("scoring") / "engagement" / name).read_text(encoding="utf-8").splitlines()


def singles(name: str) -> list[Said]:
    return [said_in(line.replace("{said}", " ")) for line in lines(name)]


def pairs(name: str) -> list[Pair]:
    return [(said_in(asked), said_in(reply)) for asked, reply in (line.split("\t") for line in lines(name))]


def example_rows() -> list[dict]:
    """The reader's own examples that could be read: a refusal or a rejection takes the caller up too."""
    paths = sorted((bundled("scoring") / "examples").rglob("*.jsonl"))
    rows = [json.loads(line) for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
    return [row for row in rows if row.get("asked") and row["outcome"] not in ("unclear", "no_reply")]


def questions() -> list[Said]:
    return sorted({said_in(row["asked"]) for row in example_rows() if row["asked"].endswith("?")})


def ridge(kinds: dict[Said, int | None], scale: Scale) -> tuple[np.ndarray, np.ndarray, dict[Said, np.ndarray]]:
    """Weights for meaning and for grams, and each line's scores when it is left out. None is of no kind."""
    dense = np.array([meaning(said, scale).ravel() for said in kinds])
    parts = [part for said in kinds for part in gram_buckets(list(said))]
    values = np.concatenate([np.full(len(part), len(part) ** -0.5, np.float32) for part in parts])
    starts = np.cumsum([0, *map(len, parts)])[::2]
    grams = sparse.csr_matrix((values, np.concatenate(parts), starts), shape=(len(kinds), 2 * BUCKETS))
    kernel = dense @ dense.T + (grams @ grams.T).toarray()
    kernel[np.diag_indices(len(kinds))] += RIDGE
    inverse = linalg.inv(kernel)
    targets = np.array(
        [[kind == each for each in sorted(set(kinds.values()) - {None})] for kind in kinds.values()], np.float32
    )
    dual = inverse @ (targets - targets.mean(axis=0))
    left_out = targets - targets.mean(axis=0) - dual / np.diag(inverse)[:, None]
    return dense.T @ dual, grams.T @ dual, dict(zip(kinds, left_out, strict=True))


def main() -> None:
    engagement.pooled = cache(engagement.pooled.__wrapped__)
    chance = random.Random(0)
    errors, requests = singles("errors.txt"), singles("requests.txt")
    stock = singles("stock.txt") + singles("wrappers.txt")
    answers, small_talk, values = pairs("answers.tsv"), pairs("small_talk.tsv"), pairs("acknowledgements.tsv")
    examples = [(said_in(row["asked"]), said_in(row["reply"])) for row in example_rows()]
    # Courtesies around a request or an answer change nothing, and several stock lines are still one.
    brief = [asked for asked, _ in small_talk if len(asked) <= 3]
    requests += [chance.choice(brief) + each for each in requests] + [each + chance.choice(brief) for each in requests]
    requests += [asked for asked, _ in answers[-300:]] + chance.sample(questions(), 600)
    answers += [(asked, chance.choice(stock) + reply) for asked, reply in chance.sample(answers + examples, 300)]
    answers += [(asked, reply + chance.choice(small_talk)[1]) for asked, reply in chance.sample(answers, 200)]
    stock += [chance.choice(stock) + chance.choice(stock) for _ in range(400)]
    replies = {reply: None for _, reply in examples + answers} | {reply: 2 for _, reply in values}
    replies |= dict.fromkeys(stock + [reply for _, reply in small_talk], 1) | dict.fromkeys(errors, 0)
    anywhere = singles("fit_any_request.txt")
    refusals = [said_in(row["reply"]) for row in example_rows() if row["outcome"] == "refused"]
    replies |= dict.fromkeys(anywhere + refusals, 3)
    turns = dict.fromkeys(requests, 0) | {asked: 2 for asked, _ in values} | {asked: 1 for asked, _ in small_talk}
    seen = np.array([engagement.pooled(said) for said in replies])
    scale = Scale(seen.mean(axis=0), seen.std(axis=0))
    reply_meaning, reply_grams, reply_scores = ridge(replies, scale)
    turn_meaning, turn_grams, turn_scores = ridge(turns, scale)
    first = (*scale, np.c_[reply_meaning, turn_meaning], np.c_[reply_grams, turn_grams])
    unweighed = EngagementHead(*first, hidden=np.empty(0), output=np.empty(0))

    every_turn = [asked for asked, _ in examples + small_talk + values]
    rows = [(pair, ENGAGED) for pair in examples + 2 * answers + 8 * values]
    rows += [((asked, chance.choice(small_talk)[1]), ENGAGED) for asked, _ in 8 * small_talk]
    rows += [((chance.choice(requests), line), ENGAGED) for line in 12 * anywhere + refusals]
    rows += [((chance.choice(every_turn), line), ERROR) for line in 6 * errors]
    rows += [((chance.choice(requests), line), STOCK) for line in 4 * stock]
    rows += [((chance.choice(requests), reply), STOCK) for _, reply in 2 * small_talk]
    rows += [((chance.choice(values)[0], line), STOCK) for line in stock[::2]]

    def features(asked: Said, reply: Said) -> np.ndarray:
        asked_scores = engagement.turn_scores(unweighed.scores(asked))
        asked_scores[:-1] = turn_scores.get(asked, asked_scores[:-1])
        return pair_features(asked, reply, asked_scores, reply_scores[reply], scale)

    inputs, labels = np.array([features(*pair) for pair, _ in rows]), np.array([label for _, label in rows])
    network = MLPClassifier((24,), alpha=0.1, max_iter=400, random_state=0).fit(inputs, labels)
    layers = [np.vstack(layer) for layer in zip(network.coefs_, network.intercepts_, strict=True)]
    arrays = asdict(EngagementHead(*first, *layers))
    np.savez_compressed(engagement_file(), **{name: array.astype(np.float16) for name, array in arrays.items()})
    engaged = network.predict_proba(inputs)[:, ENGAGED]
    for name, label in (("answers", ENGAGED), ("errors", ERROR), ("stock lines", STOCK)):
        own = engaged[labels == label]
        print(f"{name}: {np.mean(own < 0.5):.1%} earn no pass")


if __name__ == "__main__":
    main()
