"""Text runs made by 0.1.0, at the reference agent without and with its defects.

`channel_format_collision` needs a voice call, so they leave it unmeasured; the sample in `1/run` measures it.
`stock_reply` is at an agent that says "Sure, I can help you with that." to everything, which 0.1.0 passed.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.chat_server import chat_server
from tests.support.reference_server import reference_target
from voicerig import RunOptions, compare_runs, run_probes, score_run, verify_run, write_report

FIRST = Path(__file__).parent / "1"
RUNS = {
    "own_cases": (1, "cd98c2355cacf0e0740b646e8d31ac895dac7330f52de820eae4177252ebe44f"),
    "scripted_defective": (1, "0abbc4e83618b50cd4ee0ac3f749c47254b2c73b2d1c1bb8608d961333a22fdd"),
    "scripted_sound": (0, "a9738f081da3dbdd999096ba2e3cdfa1de2eb071cdc4f1faf026ed721e329f31"),
    "stock_reply": (0, "18610ba2025dad8a3607302a2f86644f4ae8122b6219a8be9df74fe323dcab99"),
    "suites_defective": (1, "bdebc1c2c5196488dd49d2a820c1d257c0289ae52b93b1d3e8ae9ae8fc62c5b0"),
    "suites_sound": (0, "1cf9bb59951f5ccb96b92ac97017ce303ceee7b6f2b499e8aa41055e59a5006e"),
}


@pytest.fixture
def copy(tmp_path):
    return lambda name: shutil.copytree(FIRST / name, tmp_path / name)


def stored_sets(name):
    dimensions = json.loads((FIRST / name / "scorecard.json").read_text())["dimensions"]
    return {set_id: each for dimension in dimensions.values() for set_id, each in dimension["sets"].items()}


@pytest.mark.parametrize("name", RUNS)
def test_a_released_run_verifies_and_keeps_its_verdicts(name, copy):
    run = copy(name)
    assert verify_run(run) == []

    card = score_run(run)
    assert (card.exit_code, card.fingerprint) == RUNS[name]
    assert {set_id: (each.status, each.score) for set_id, each in card.sets.items()} == {
        set_id: (each["status"], each.get("score")) for set_id, each in stored_sets(name).items()
    }
    assert verify_run(run) == []


@pytest.mark.parametrize("name", RUNS)
def test_a_released_run_is_a_baseline_for_its_own_copy(name, copy):
    run = copy(name)
    comparison = compare_runs(FIRST / name, run)
    assert (comparison.exit_code, {each.change for each in comparison.sets}) == (0, {"unchanged"})
    assert write_report(run, baseline=FIRST / name).is_file()


@pytest.mark.parametrize("kind", ["scripted", "suites"])
def test_each_planted_defect_is_a_new_failure_against_the_sound_run(kind):
    comparison = compare_runs(FIRST / f"{kind}_sound", FIRST / f"{kind}_defective")
    failed = {set_id for set_id, each in stored_sets(f"{kind}_defective").items() if each.get("passed") is False}
    assert {each.id for each in comparison.sets if each.change == "new_failure"} == failed
    assert comparison.exit_code == 1


def test_a_released_run_is_a_baseline_for_a_new_one(tmp_path):
    options = RunOptions(sets=("frl_date", "cawp_price"), baseline=FIRST / "scripted_sound")
    with reference_target("format_rejection_loop") as target:
        run_probes(target, tmp_path, options)
    changes = {each["id"]: each["change"] for each in json.loads((tmp_path / "comparison.json").read_text())["sets"]}
    assert (changes["frl_date"], changes["cawp_price"]) == ("new_failure", "unchanged")


def test_a_pass_that_the_release_gave_for_a_stock_reply_does_not_carry_over(tmp_path):
    with chat_server(lambda request: "Sure, I can help you with that.") as agent:
        run_probes(agent.url, tmp_path, RunOptions(sets=tuple(stored_sets("stock_reply"))))
    assert compare_runs(FIRST / "stock_reply", tmp_path).exit_code != 0
