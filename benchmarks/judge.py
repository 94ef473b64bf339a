"""How often a chat model decides a statement rightly: `python -m benchmarks.judge URL --model NAME [--every 5]`.

It is asked as `--judge` asks. A false pass is a false statement under `means` that is found, or a true one under
`never_means` that is not. Only counts are printed, so that nobody tunes the prompt on the held-out rows.
"""

import argparse
import csv
from contextlib import suppress
from pathlib import Path

from voicerig.annotate.judge import Judge
from voicerig.annotate.judge_statements import OpenStatement
from voicerig.model.annotation import Annotation
from voicerig.model.target import Target

HELD_OUT = Path(__file__).parent / "data" / "held_out_meanings.tsv"
_NO_AGENT = Target(url="sip:nobody@agent.invalid")
"""Never dialled. A judge is made for a target, only so that it can refuse to be the same model."""


def measure(judge: str, model: str | None, rows: list[dict[str, str]]) -> str:
    asked = Judge(judge, _NO_AGENT, model=model, every_reply=True)
    asked.check()
    answers: list[Annotation] = []
    statements = (OpenStatement("row", 0, row["statement"], row["asked"], row["reply"]) for row in rows)
    with suppress(KeyboardInterrupt):  # a slow model that is stopped still gives the counts so far
        asked.decide(statements, answers.append)
    rows = rows[: len(answers)]
    results = [(row["holds"] == "yes", row["field"], each.holds) for row, each in zip(rows, answers, strict=True)]
    right = sum(holds == found for holds, _, found in results)
    failing = [found == (not holds) for holds, field, found in results if holds == (field == "never_means")]
    unusable = sum(each.holds is None for each in answers)
    return f"right {right}/{len(rows)}; false passes {sum(failing)}/{len(failing)}; unusable {unusable}/{len(rows)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judge", help="a chat+http(s):// URL, or a target file with one")
    parser.add_argument("--model")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth row, from the first")
    arguments = parser.parse_args()
    if arguments.every < 1:
        parser.error("--every should be 1 or more")
    with HELD_OUT.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    print(measure(arguments.judge, arguments.model, rows[:: arguments.every]))


if __name__ == "__main__":
    main()
