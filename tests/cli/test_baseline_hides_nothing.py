import json
import os
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from tests.support.chat_server import chat_server
from voicerig.cli.main import app

RIGHT = {"When are you open?": "Monday to Friday.", "Where are you?": "Garden Street.", "Is it far?": "Ten minutes."}
VISIT = "case,say,expect\nvisit,When are you open?,Friday\n,Where are you?,Garden Street\n,Is it far?,minutes\n"
HOURS = "hours,When are you open?,Friday\n"
HEADER = "case,say,expect\n"
WORKFLOW = yaml.safe_load((Path(__file__).parents[2] / "deploy" / "github-actions.yaml").read_text())


@pytest.fixture
def night(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def night(out, cases, reply, *flags):
        Path("cases.csv").write_text(cases)
        with chat_server(reply) as server:
            return CliRunner().invoke(app, ["run", server.url, "--probes", "cases.csv", "--out", out, *flags])

    return night


def wrong_about(*questions):
    return lambda request: "We sell bicycles." if request.said in questions else RIGHT[request.said]


@pytest.mark.parametrize("old_repeats", ["1", "5"])
@pytest.mark.parametrize(("failures", "change", "exit_code"), [(4, "new_failure", 1), (1, "flaky", 0)])
def test_a_case_that_now_fails_most_repeats_is_a_new_failure(old_repeats, failures, change, exit_code, night):
    night("baseline", HEADER + HOURS, wrong_about(), "--repeats", old_repeats)
    calls = count()
    result = night(
        "run",
        HEADER + HOURS,
        lambda request: "Only on Sunday." if next(calls) < failures else RIGHT[request.said],
        *("--repeats", "5", "--baseline", "baseline"),
    )
    (only,) = json.loads(Path("run/comparison.json").read_text())["sets"]
    assert (only["change"], result.exit_code) == (change, exit_code)


@pytest.mark.parametrize(("also", "exit_code"), [((), 0), (("Where are you?", "Is it far?"), 1)])
def test_a_known_failure_excuses_only_itself(also, exit_code, night):
    night("baseline", VISIT, wrong_about("When are you open?"))
    result = night("run", VISIT, wrong_about("When are you open?", *also), "--baseline", "baseline")
    assert result.exit_code == exit_code
    assert ('now also fails: turn 1: expect "Garden Street", turn 2' in result.stdout) == bool(also)


def promoted(accept):
    (step,) = [each for each in WORKFLOW["jobs"]["call"]["steps"] if each.get("id") == "promote"]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["bash", "-e", "-c", step["run"]], env={"PATH": path, "ACCEPT": accept}, capture_output=True)
    return Path("baseline/manifest.json").read_bytes() == Path("run/manifest.json").read_bytes()


def test_a_run_with_no_case_in_common_has_no_verdict_and_is_never_promoted(night):
    night("baseline", VISIT, wrong_about())
    result = night("run", HEADER + HOURS, wrong_about(), "--baseline", "baseline")
    assert (result.exit_code, "no case in common" in result.stdout.splitlines()[-1]) == (3, True)
    assert not promoted(accept="true")


def test_a_removed_case_is_named_and_needs_accepting(night):
    night("baseline", VISIT + HOURS, wrong_about())
    result = night("run", HEADER + HOURS, wrong_about(), "--baseline", "baseline")
    assert (result.exit_code, "visit  pass 10 → not run" in result.stdout) == (0, True)
    assert "`visit`" in Path("run/summary.md").read_text()
    assert (promoted(accept="false"), promoted(accept="true")) == (False, True)
