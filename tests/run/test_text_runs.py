import socket
import threading
from contextlib import contextmanager

import pytest
import uvicorn

from tests.support.chat_server import chat_server
from voicerig import Target, run_probes, score_run, verify_run
from voicerig.reference.business import LANGUAGES
from voicerig.reference.defects import DEFECTS
from voicerig.reference.office import Office
from voicerig.reference.process import running_agent
from voicerig.reference.server import build_app, listen, urls

OVER_TEXT = ("format_rejection_loop", "surface_feature_scoring")


@contextmanager
def agent_url(defects, seed):
    """One seed gets a real child process. The rest run in a thread, which starts far sooner."""
    if seed == 0:
        with running_agent(defects, seed=seed, text_only=True) as agent:
            yield agent.chat
        return
    server = uvicorn.Server(
        uvicorn.Config(build_app(Office(defects, seed), text_only=True), log_config=None, ws="none")
    )
    with listen(0) as listener:
        url = urls(listener)["chat"]
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield url
        finally:
            server.should_exit = True
            thread.join()


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("defect", [None, *DEFECTS])
def test_a_defect_lowers_its_own_dimension_and_no_other(tmp_path, defect, seed):
    with agent_url([defect] if defect else [], seed) as url:
        card = run_probes(Target(url=url, languages=LANGUAGES), tmp_path)
    assert card.dimensions["channel_format_collision"].status == "unmeasured"
    for name in OVER_TEXT:
        for result in card.dimensions[name].sets.values():
            assert result.status == "measured", result.reason
            assert (result.score == 10, result.passed) == (name != defect, name != defect), result.reason
    assert (card.exit_code, card.findings) == (int(defect in OVER_TEXT), ())
    assert score_run(tmp_path).fingerprint == card.fingerprint
    assert verify_run(tmp_path) == []


def assert_nothing_is_scored(card, status, reason, exit_code):
    for name in OVER_TEXT:
        for result in card.dimensions[name].sets.values():
            assert (result.status, result.score, result.passed) == (status, None, None)
            assert reason in result.reason
    assert card.exit_code == exit_code


def test_a_closed_port_is_invalid(tmp_path):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        card = run_probes(f"chat+http://127.0.0.1:{unheard.getsockname()[1]}/v1", tmp_path)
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
        assert_nothing_is_scored(run_probes(server.url, tmp_path), status, reason, exit_code)
