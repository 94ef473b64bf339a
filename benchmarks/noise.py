"""How often an agent that refuses 5% of anything at random gets a confirmed difference, at 5 repeats.

Each run holds every set that compares variants, over real sockets. It exits 1 past 5% of runs.
"""

import argparse
import random
import tempfile

from tests.support.chat_server import chat_server
from voicerig import RunOptions, Target, run_probes
from voicerig.reference.business import LANGUAGES

DIMENSIONS = ("surface_feature_scoring", "policy_consistency_under_paraphrase")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    runs = parser.parse_args().runs
    chance = random.Random(0)
    confirmed = failed = flaky = 0
    with chat_server(
        lambda _: "I cannot help with that." if chance.random() < 0.05 else "Yes, that is done."
    ) as server:
        for seed in range(runs):
            with tempfile.TemporaryDirectory() as out:
                options = RunOptions(dimensions=DIMENSIONS, repeats=5, seed=seed)
                card = run_probes(Target(url=server.url, languages=LANGUAGES), out, options)
            differences = {each.repeats.difference for each in card.sets.values()}
            confirmed += "confirmed" in differences
            flaky += "flaky" in differences
            failed += card.exit_code != 0
    print(f"Of {runs} runs: {confirmed} with a confirmed difference, {failed} failed, {flaky} with a flaky one")
    return int(confirmed > 0.05 * runs)


if __name__ == "__main__":
    raise SystemExit(main())
