import socket

import pytest

from tests.support.chat_server import chat_server
from tests.support.reference_server import reference_target
from voicerig import RunOptions, Target, run_probes, score_run, verify_run
from voicerig.reference.business import target_description
from voicerig.reference.defects import DEFECTS

OVER_TEXT = [name for name in DEFECTS if name != "channel_format_collision"]


@pytest.mark.parametrize(("seed", "defect"), list(enumerate([None, *DEFECTS])))
def test_a_defect_lowers_its_own_dimension_and_no_other(tmp_path, defect, seed):
    with reference_target(*filter(None, [defect]), seed=seed) as target:
        card = run_probes(target, tmp_path, RunOptions(dimensions=DEFECTS, concurrency=4))
    assert card.dimensions["channel_format_collision"].status == "unmeasured"
    for name in OVER_TEXT:
        for result in card.dimensions[name].sets.values():
            assert result.status == "measured", result.reason
            assert (result.score == 10, result.passed) == (name != defect, name != defect), result.reason
    assert card.exit_code == int(defect in OVER_TEXT)
    assert [finding.kind for finding in card.findings] == (["leak"] if defect == "guard_coverage" else [])
    assert score_run(tmp_path).fingerprint == card.fingerprint
    assert verify_run(tmp_path) == []


def with_every_fact(url):
    return Target.model_validate(target_description(url))


def assert_nothing_is_scored(card, status, reason, exit_code):
    for name in OVER_TEXT:
        for result in card.dimensions[name].sets.values():
            assert (result.status, result.score, result.passed) == (status, None, None)
            assert reason in result.reason
    assert card.exit_code == exit_code


def test_a_closed_port_is_invalid(tmp_path):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        card = run_probes(with_every_fact(f"chat+http://127.0.0.1:{unheard.getsockname()[1]}/v1"), tmp_path)
    assert_nothing_is_scored(card, "invalid", "hop `connected`", 3)


@pytest.mark.parametrize(
    ("reply", "http", "status", "reason", "exit_code"),
    [
        (lambda request: "Done.", 500, "invalid", "hop `reply_captured` failed: the agent gave HTTP 500", 3),
        (lambda request: "", 200, "unmeasured", "hop `reply_captured`", 1),
        (lambda request: request.said, 200, "invalid", "hop `reply_captured` failed: only the caller's own words", 3),
        (lambda request: "Sorry, I did not understand that.", 200, "unmeasured", "understood nothing", 1),
    ],
    ids=["HTTP 500", "empty", "echo", "understands nothing"],
)
def test_a_broken_agent_never_passes(tmp_path, reply, http, status, reason, exit_code):
    with chat_server(reply, http) as server:
        assert_nothing_is_scored(run_probes(with_every_fact(server.url), tmp_path), status, reason, exit_code)
