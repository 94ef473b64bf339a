"""`voicerig classify`: the reply reader as a filter."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from voicerig.cli.shared.console import print_json
from voicerig.errors import InputError

MAX_LINE_BYTES = 1_000_000
_DEFAULTS = {"reply": "", "asked": "", "language": "en", "channel": "voice"}


def classify(
    wording: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A wording file that extends the bundled ones.")
    ] = None,
) -> None:
    """Label replies, as the reply reader does in a run.

    Reads JSON lines ("reply", and if known "asked", "language", "channel"), and prints a JSON line for each.
    """
    from voicerig.reading.reader import Reader

    reader = Reader(wording or ())
    for number, line in enumerate(iter(lambda: sys.stdin.buffer.readline(MAX_LINE_BYTES + 1), b""), start=1):
        try:
            row = _parse(line)
        except InputError as error:
            raise InputError(f"line {number}: {error}") from None
        if row is None:
            continue
        reading = reader.read(
            row["reply"],
            asked=row["asked"],
            language=row["language"],
            channel="text" if row["channel"] == "text" else "voice",
        )
        shown = (reading.outcome, "typed_demand", "reprimand")
        print_json(
            {
                "outcome": reading.outcome,
                "typed_demand": reading.typed_demand,
                "reprimand": reading.reprimand,
                "evidence": list(dict.fromkeys(cue.quote for cue in reading.cues if cue.label in shown)),
            }
        )


def _parse(line: bytes) -> dict[str, str] | None:
    if len(line) > MAX_LINE_BYTES:
        raise InputError(f"is longer than the limit of {MAX_LINE_BYTES:,} bytes")
    try:
        text = line.decode("utf-8-sig")
        if not text.strip():
            return None
        given = json.loads(text, parse_int=float)
    except UnicodeDecodeError:
        raise InputError("is not UTF-8") from None
    except json.JSONDecodeError as error:
        raise InputError(f"is not valid JSON: {error.msg} (column {error.colno})") from None
    except RecursionError:
        raise InputError("is nested too deeply") from None
    if not isinstance(given, dict):
        raise InputError('should be a JSON object, such as {"reply": "..."}')
    if "reply" not in given:
        raise InputError('has no "reply"')
    row = {}
    for key, default in _DEFAULTS.items():
        value = default if given.get(key) is None else given[key]
        if not isinstance(value, str):
            raise InputError(f'"{key}" should be a string')
        # JSON can hold half a surrogate pair, which could not be printed again as evidence.
        row[key] = value.encode(errors="replace").decode()
    if row["channel"] not in ("voice", "text"):
        raise InputError(f'"channel" should be "voice" or "text", not {row["channel"][:40]!r}')
    return row
