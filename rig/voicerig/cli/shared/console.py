"""Data goes to stdout; progress and messages go to stderr."""

import json
import sys


def print_json(data: object) -> None:
    print(json.dumps(data, ensure_ascii=False), flush=True)


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
