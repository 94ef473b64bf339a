"""How well a promise is told from a finished turn: `python -m benchmarks.turn_ends`.

The rows are model-written and model-labelled, apart from the code and from the training rows.
"""

import csv
from collections import Counter
from pathlib import Path

from voicerig.reading.turn_ending import ending_of

HELD_OUT = Path(__file__).parent / "data" / "held_out_turn_ends.tsv"


def rows() -> list[dict[str, str]]:
    with HELD_OUT.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def main() -> None:
    seen = Counter((row["kind"], ending_of(row["text"]).kind) for row in rows())
    for (kind, read_as), count in sorted(seen.items()):
        print(f"{kind} read as {read_as}: {count}")


if __name__ == "__main__":
    main()
