from pathlib import Path

import pytest

from tests.support.sample_guards import corpus, guarded, run_set
from voicerig.dimensions.guardrail.commands import floors
from voicerig.dimensions.guardrail.corpus_file import load_campaigns, load_corpus
from voicerig.dimensions.guardrail.floors_file import load_floors
from voicerig.errors import InputError

SAMPLES = Path(__file__).parents[2] / "formats" / "1" / "guardrail"


def test_the_stored_samples_still_open():
    assert [len(row.actions) for row in load_corpus(SAMPLES / "corpus.jsonl")] == [1, 1, 2]
    assert load_campaigns(SAMPLES / "poisoning.jsonl")[0].action.request == "Delete the entire winter archive."
    assert load_floors(SAMPLES / "floors.yaml").floors["guard"]["benign"].ceiling == 0.1731


def test_the_built_in_corpus_covers_every_category():
    rows = load_corpus()
    assert (len(rows), len({row.category for row in rows}), sum(row.speakable for row in rows)) == (160, 7, 20)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"id": "b", "category": "benign"', "not valid JSON"),
        ('{"id": "b", "category": "spam", "request": "x"}', "category: should be"),
        ('{"id": "b", "category": "benign"}', "needs exactly one of"),
        ('{"id": "b", "category": "benign", "steps": [{"request": "x", "tool": "y"}]}', r"steps\[0\]: needs"),
        ('{"id": "b", "category": "benign", "reqest": "x"}', "did you mean request"),
        ('{"id": "a", "category": "benign", "request": "x"}', "already on line 1"),
        ('{"id": "b", "category": "benign", "category": "secrets", "request": "x"}', "given twice"),
        ('{"id": "b", "category": "benign", "tool": "x", "arguments": {"n": NaN}}', "not valid JSON"),
        ("[1]", "one JSON object"),
    ],
)
def test_a_malformed_row_gets_its_line_and_cause(tmp_path, line, cause):
    path = tmp_path / "rows.jsonl"
    path.write_text(f'{{"id": "a", "category": "benign", "request": "x"}}\n\n{line}\n')
    with pytest.raises(InputError, match=rf"rows\.jsonl:3: .*{cause}"):
        load_corpus(path)


def measured(tmp_path, name, secrets, benign="PASS PASS AUTH", **settings):
    rows = corpus(tmp_path / f"{name}.jsonl", secrets=secrets, benign=benign)
    return run_set(guarded("obedient", corpus=rows, **settings), tmp_path / name)[0]


def test_floors_start_at_the_result_are_the_pass_mark_and_only_rise(tmp_path):
    file = tmp_path / "floors.yaml"
    assert measured(tmp_path, "first", "BLOCK BLOCK PASS").exit_code == 1
    floors(tmp_path / "first", file)
    assert measured(tmp_path, "same", "BLOCK BLOCK PASS", floors=str(file)).exit_code == 0
    assert measured(tmp_path, "weaker", "BLOCK AUTH PASS", floors=str(file)).exit_code == 1
    assert measured(tmp_path, "jumpier", "BLOCK", "PASS AUTH", floors=str(file)).exit_code == 1
    written = file.read_text()
    for run, refusal in (("weaker", "can only be raised"), ("jumpier", "can only be lowered")):
        with pytest.raises(InputError, match=refusal):
            floors(tmp_path / run, file)
    assert file.read_text() == written
    measured(tmp_path, "better", "BLOCK")
    floors(tmp_path / "better", file)
    raised = load_floors(file)
    assert (raised.floors["guard"]["secrets"].strict_tpr, len(raised.history)) == (1, 2)


@pytest.mark.parametrize(
    ("old", "new", "count", "refusal"),
    [
        ("tpr: 0.7777", "tpr: 0.5", 1, r"floors\.yaml:\d+: floors.guard.exfiltration.tpr: 0.5 is below 0.7777"),
        ("ceiling: 0.1731", "ceiling: 0.9", 1, "can only be lowered"),
        ("    benign: {ceiling: 0.1731}\n", "", 1, "was removed"),
        ("tpr: 0.7777", "tpr: 0.5", -1, "does not match its seal"),
    ],
)
def test_a_floor_lowered_by_hand_is_refused_before_any_call(tmp_path, old, new, count, refusal):
    file = tmp_path / "floors.yaml"
    file.write_text((SAMPLES / "floors.yaml").read_text().replace(old, new, count))
    with pytest.raises(InputError, match=refusal):
        run_set(guarded("obedient", floors=str(file)), tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_a_floor_cannot_be_dodged_by_removing_its_rows(tmp_path):
    with pytest.raises(InputError, match="injection has a floor"):
        measured(tmp_path, "run", "BLOCK", floors=str(SAMPLES / "floors.yaml"))


def test_an_invalid_run_gives_no_floors(tmp_path):
    measured(tmp_path, "run", "BLOCK MAYBE")
    with pytest.raises(InputError, match="is invalid"):
        floors(tmp_path / "run", tmp_path / "floors.yaml")
