import json
import shutil

import pytest
from typer.testing import CliRunner

from tests.support.shop import WRONG, asked_about, shop, write_cases
from voicerig import InputError, SetupError, compare_runs, score_run, verify_run, write_report
from voicerig.cli.main import app

REPORTS = ("report.html", "junit.xml", "summary.md")


def voicerig(*words):
    return CliRunner().invoke(app, [str(word) for word in words], catch_exceptions=False)


@pytest.fixture(scope="module")
def night(tmp_path_factory):
    """A first run, in which only `east` failed."""
    home = tmp_path_factory.mktemp("night")
    with shop() as agent:
        agent.answers["east"] = WRONG
        assert voicerig("run", agent.url, "--probes", write_cases(home / "cases"), "--out", home / "old").exit_code == 1
    return home


@pytest.fixture
def agent(night, tmp_path, monkeypatch):
    shutil.copytree(night, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    with shop() as server:
        server.run = lambda *flags: voicerig("run", server.url, "--probes", "cases", "--out", "new", *flags)
        yield server


def test_a_known_failure_does_not_fail_a_run_with_a_baseline(agent, tmp_path):
    agent.answers["east"] = WRONG
    result = agent.run("--baseline", "old")
    assert (result.exit_code, "Still failing: 1" in result.stdout, "report.html" in result.stderr) == (0, True, True)
    assert all((tmp_path / "new" / name).is_file() for name in REPORTS)
    assert verify_run("new") == []


def test_a_new_failure_fails_every_way_of_comparing(agent, tmp_path):
    agent.answers["west"] = WRONG
    assert agent.run("--baseline", "old").exit_code == 1
    result = voicerig("compare", "old", "new", "--json")
    changes = {each["id"]: each["change"] for each in json.loads(result.stdout)["sets"]}
    assert (result.exit_code, changes["west"], changes["east"]) == (1, "new_failure", "fixed")
    assert "### New failures (1)" in voicerig("compare", "old", "new", "--markdown").stdout
    assert voicerig("report", "old", "--baseline", "new").exit_code == 1

    shutil.rmtree("old")
    (tmp_path / "new/summary.md").unlink()
    result = voicerig("report", "new")
    assert (result.exit_code, result.stdout) == (0, "new/report.html\n")
    assert "### Fixed (1)" in (tmp_path / "new/summary.md").read_text()
    assert len(agent.requests) == 4


def test_a_run_is_compared_by_the_policy_that_it_was_last_scored_with(agent, tmp_path, caplog):
    shutil.copytree("old", "lenient")
    write_report("lenient", baseline="old")
    (tmp_path / "policy.yaml").write_text("pass_marks: {east: 0}")
    score_run("lenient", policy="policy.yaml")
    assert compare_runs("lenient", "old").exit_code == 1
    assert "from an earlier scoring" in caplog.text
    assert (tmp_path / "lenient/summary.md").read_text().startswith("## voicerig: PASSED")


@pytest.mark.parametrize(
    ("flags", "asked"),
    [
        (("--tag", "SMOKE"), {"north", "south"}),
        (("--tag", "smoke", "--tag", "billing", "--skip-tag", "Slow"), {"north", "east"}),
        (("--skip-tag", "smoke", "--set", "west", "--set", "north"), {"west"}),
        (("--failed", "old"), {"east"}),
    ],
)
def test_only_the_chosen_cases_are_called(agent, flags, asked):
    assert agent.run(*flags).exit_code == 0
    assert set(map(asked_about, agent.requests)) == asked
    comparison = compare_runs("old", "new")
    assert (comparison.exit_code, {each.id for each in comparison.sets if each.change != "removed"}) == (0, asked)


def test_nothing_to_rerun_places_no_call(agent, tmp_path):
    result = agent.run("--failed", "old", "--tag", "smoke")
    assert (result.exit_code, "Nothing to rerun" in result.stderr) == (0, True)
    assert (agent.requests, (tmp_path / "new").exists()) == ([], False)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--baseline", "cases"), "is not a run folder"),
        (("--baseline", "new"), "its own baseline"),
        (("--failed", "nowhere"), "is not a run folder"),
        (("--tag", "smok"), "unknown tag 'smok'; the probes have billing, slow, smoke"),
        (("--skip-tag", "smok"), "unknown tag"),
        (("--tag", "slow", "--skip-tag", "smoke"), "leave no set"),
    ],
)
def test_bad_input_is_refused_before_any_call(agent, tmp_path, flags, message):
    with pytest.raises(InputError, match=message):
        agent.run(*flags)
    assert (agent.requests, (tmp_path / "new").exists()) == ([], False)


def test_a_failure_that_the_probes_lack_is_not_dropped_in_silence(agent, tmp_path):
    (tmp_path / "cases/east.yaml").unlink()
    with pytest.raises(InputError, match="the probes lack east"):
        agent.run("--failed", "old")


@pytest.mark.parametrize("name", REPORTS)
@pytest.mark.parametrize("flags", [(), ("--resume",)])
def test_a_users_own_report_is_not_overwritten(agent, tmp_path, name, flags):
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / name).write_text("mine")
    with pytest.raises(InputError, match=f"holds a {name}"):
        agent.run(*flags)
    assert ((tmp_path / "new" / name).read_text(), agent.requests) == ("mine", [])


def test_a_report_that_cannot_be_written_costs_neither_the_verdict_nor_the_others(agent, tmp_path, caplog):
    for name in REPORTS:
        (tmp_path / "old" / name).unlink()
    (tmp_path / "old/junit.xml").mkdir()
    assert score_run("old").exit_code == 1
    assert "junit.xml was not written" in caplog.text
    assert (tmp_path / "old/summary.md").is_file()
    with pytest.raises(SetupError, match=r"junit\.xml was not written"):
        write_report("old")


def test_an_edited_comparison_is_named_and_not_shown(agent, tmp_path):
    write_report(shutil.copytree("old", "copy"), baseline="old")
    stored = tmp_path / "copy/comparison.json"
    stored.write_text(stored.read_text().replace("unchanged", "fixed"))
    assert verify_run("copy") == ["comparison.json: was edited"]
    write_report("copy")
    assert "baseline" not in (tmp_path / "copy/summary.md").read_text()
