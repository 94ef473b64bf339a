import pytest

from tests.support.chat_server import chat_server
from voicerig import InputError, RunOptions, run_probes, verify_run
from voicerig.store.store import CAPTURES, CONVERSATIONS, SCORECARD

OPTIONS = RunOptions(sets=("sfs_register",))
RESUME = OPTIONS.model_copy(update={"resume": True})


@pytest.fixture
def agent(tmp_path):
    """It has been through one whole run, stored in `tmp_path`."""
    with chat_server() as server:
        run_probes(server.url, tmp_path, OPTIONS)
        yield server


def tear(path, whole_lines):
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines[:whole_lines]) + lines[whole_lines][:50])


def test_only_the_calls_that_were_not_captured_are_placed(agent, tmp_path):
    tear(tmp_path / CAPTURES, 2)
    tear(tmp_path / CONVERSATIONS, 0)
    (tmp_path / SCORECARD).unlink()
    assert run_probes(agent.url, tmp_path, RESUME).sets["sfs_register"].score == 10
    said = [request.said for request in agent.requests]
    assert said[4:] == said[2:4]
    assert verify_run(tmp_path) == []


def test_a_finished_run_is_left_as_it_is_with_or_without_resume(agent, tmp_path):
    before = {path: path.read_bytes() for path in tmp_path.glob("*.json*")}
    with pytest.raises(InputError, match="already holds a run"):
        run_probes(agent.url, tmp_path, OPTIONS)
    run_probes(agent.url, tmp_path, RESUME)
    assert len(agent.requests) == 4
    assert {path: path.read_bytes() for path in tmp_path.glob("*.json*")} == before


def test_another_plan_cannot_resume_it(agent, tmp_path):
    with pytest.raises(InputError, match="another plan"):
        run_probes(agent.url, tmp_path, RESUME.model_copy(update={"repeats": 2}))
    assert len(agent.requests) == 4
