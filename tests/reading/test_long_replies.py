"""Model-labelled replies too long for the head. The wording was fitted to them, so they measure no accuracy."""

import json
import re
from pathlib import Path

import pytest

ROWS = [json.loads(line) for line in Path(__file__).with_name("long_replies.jsonl").read_text("utf-8").splitlines()]
CASES = [
    pytest.param(row, marks=pytest.mark.xfail(reason=f"read as {row['misread_as']}", strict=True))
    if "misread_as" in row
    else row
    for row in ROWS
]


@pytest.mark.parametrize("row", CASES, ids=lambda row: f"{row['kind']}: {row['asked']}")
def test_a_long_reply_is_read_as_a_transcript_gives_it(reader, row):
    reading = reader.read(re.sub(r"[^\w\s']", " ", row["reply"].lower()), asked=row["asked"])
    assert reading.outcome == row["outcome"], reading.cues
