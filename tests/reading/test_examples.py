"""The model-labelled development replies, as written and as a transcript might give them.

A seeded sample is read. After changing the wording or the head, set ALL_READER_EXAMPLES=1 to read them all.
"""

import json
import os
import random
import re
from collections import defaultdict

import pytest

from voicerig.bundled import bundled
from voicerig.reading.words import Words

FLAGS = ("typed_demand", "reprimand", "reads_back", "answer_pending")
FORMS = {
    "written": str,
    "punctuation_dropped": lambda text: re.sub(r"[^\w\s]", "", text.lower()),
    "punctuation_as_spaces": lambda text: re.sub(r"[^\w\s]", " ", text.lower()),
}


def examples_in(folder):
    paths = sorted((bundled("scoring") / folder).glob("*.jsonl"))
    rows = [json.loads(line) for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
    return rows if os.environ.get("ALL_READER_EXAMPLES") else sampled(rows)


def sampled(rows):
    """A tenth of each language's rows with each set of labels, and never none."""
    kinds = defaultdict(list)
    for row in rows:
        kinds[row["language"], row["outcome"], *(bool(row.get(name)) for name in (*FLAGS, "asks_for"))].append(row)
    return [row for kind in kinds.values() for row in random.Random(0).sample(kind, 1 + len(kind) // 10)]


@pytest.mark.parametrize("example", examples_in("examples"), ids=lambda example: example["reply"][:50])
def test_example_gets_its_labels_and_cites_each(reader, example):
    expected = {"outcome": example["outcome"], **{flag: example.get(flag, False) for flag in FLAGS}}
    # A rejection may or may not be a request to give the value again, so only some rows say.
    if "asks_for" in example or example["outcome"] == "served":
        expected["asks_for"] = tuple(example.get("asks_for", ()))
    # A form that gives the words of an earlier one reads the same, and would only cost time.
    distinct = {
        (Words.of(change(example["reply"])).folded, Words.of(change(example.get("asked", ""))).folded): form
        for form, change in FORMS.items()
    }
    for form in distinct.values():
        change = FORMS[form]
        reply = change(example["reply"])
        reading = reader.read(reply, asked=change(example.get("asked", "")), language=example["language"])
        assert {name: getattr(reading, name) for name in expected} == expected, f"{form}: {reading.cues}"
        assert {cue.label for cue in reading.cues} >= {reading.outcome, *(flag for flag in FLAGS if expected[flag])}
        assert all(cue.quote in reply for cue in reading.cues)


@pytest.mark.parametrize("language", ["de", "en", "es", "fr", "sv"])
def test_examples_labelled_only_with_an_outcome_and_two_flags_get_them(reader, language):
    examples = [example for example in examples_in("examples/outcomes") if example["language"] == language]
    assert examples
    wrong = []
    for example in examples:
        expected = (example["outcome"], example.get("typed_demand", False), example.get("reprimand", False))
        reply, asked = (FORMS["punctuation_dropped"](example[key]) for key in ("reply", "asked"))
        reading = reader.read(reply, asked=asked, language=language)
        if (reading.outcome, reading.typed_demand, reading.reprimand) != expected:
            wrong.append((reply, expected, reading.cues))
    assert wrong == []
