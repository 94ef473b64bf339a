import asyncio
import json
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.chat_server import chat_server
from voicerig import RunOptions, dry_run, run_probes, verify_run
from voicerig.capture.budget import Budget, billed_minutes
from voicerig.model.plan import PlannedCase, PlannedStep
from voicerig.model.target import Limits
from voicerig.reference.defects import DEFECTS
from voicerig.reference.process import running_agent
from voicerig.store.store import RunFolder

NUMBER = "+12025550143"
CASE = PlannedCase(id="a", steps=(PlannedStep(text="Hello there."),))


def voicerig(*arguments, cwd, **environment):
    clean = {name: value for name, value in os.environ.items() if not name.startswith("TWILIO")}
    command = [sys.executable, "-m", "voicerig", *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, env=clean | environment)


def test_the_allow_list_is_checked_before_credentials_and_models(tmp_path):
    (tmp_path / "target.yaml").write_text(
        f"url: tel:{NUMBER}\nsip: {{gateway: '127.0.0.1:9', password: '${{UNSET}}'}}\n"
    )
    for command in (["run", "--out=run"], ["call"], ["doctor"], ["sweep", "--set=cfc_amount", "--out=run"]):
        ran = voicerig(*command, "target.yaml", cwd=tmp_path, VOICERIG_HOME=str(tmp_path / "store"), HF_HUB_OFFLINE="1")

        assert (ran.returncode, "allow-list" in ran.stderr, "UNSET" in ran.stderr) == (2, True, False), ran.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["target.yaml"]


def test_a_dry_run_lists_the_calls_with_no_credential_or_model(tmp_path):
    arguments = ["run", f"tel:{NUMBER}", "--allow=(202) 555-0143", "--dry-run", "--out=run", "--repeats=2"]
    arguments += ["--dimension=" + name for name in DEFECTS[:3]]
    ran = voicerig(*arguments, "--json", cwd=tmp_path, VOICERIG_HOME=str(tmp_path / "store"), HF_HUB_OFFLINE="1")

    estimate = json.loads(ran.stdout)
    assert (ran.returncode, estimate["number"], len(estimate["calls"])) == (0, NUMBER, 30)
    assert estimate["limits"] == {"max_calls": 100, "max_minutes": 120, "max_call_s": 600}
    assert 30 < estimate["minutes"] < 40
    assert not list(tmp_path.iterdir())
    assert not dry_run(f"tel:{NUMBER}", RunOptions(allow=(NUMBER,), max_calls=14)).within_limits


def test_a_run_stops_at_its_cap_keeps_its_results_and_resumes(tmp_path):
    with chat_server() as server:
        options = RunOptions(sets=("sfs_register",), max_calls=3, concurrency=4)
        stopped = run_probes(server.url, tmp_path, options)
        assert (len(server.requests), stopped.exit_code, verify_run(tmp_path)) == (3, 3, [])

        resumed = run_probes(server.url, tmp_path, options.model_copy(update={"resume": True, "max_calls": 50}))
        assert (len(server.requests), resumed.sets["sfs_register"].score) == (4, 10)


@settings(derandomize=True, max_examples=15, deadline=None)
@given(st.integers(1, 12), st.integers(20, 200), st.lists(st.integers(1, 400), min_size=15, max_size=15))
def test_calls_at_once_never_pass_the_cap_on_minutes(max_minutes, max_call_s, wanted_s):
    budget = Budget(Limits(max_minutes=max_minutes, max_call_s=max_call_s))
    waiting, lasted_s = iter(wanted_s), []

    async def dial():
        for seconds in waiting:
            if (granted_s := await budget.grant(CASE)) is None:
                return
            await asyncio.sleep(0)
            lasted_s.append(min(seconds, granted_s))
            budget.settle(granted_s, lasted_s[-1])

    async def four_at_once():
        await asyncio.gather(*(dial() for _ in range(4)))

    asyncio.run(four_at_once())
    assert (sum(map(billed_minutes, lasted_s)), "--max-minutes" in budget.reached) == (max_minutes, True)


@pytest.mark.live
def test_a_number_goes_through_a_trunk_and_is_hung_up_at_its_cap(tmp_path):
    with running_agent(sip=True) as agent:
        (tmp_path / ".env").write_text(
            f"VOICERIG_SIP_GATEWAY={agent.sip.partition('@')[2]}\nVOICERIG_SIP_PASSWORD=trunk-secret-1\n"
        )
        flags = ["--set=cfc_confirm", "--max-calls=1", "--max-call-seconds=4", "--model=base", "--out=run"]
        ran = voicerig("run", f"tel:{NUMBER}", f"--allow={NUMBER}", *flags, cwd=tmp_path)

    (call,) = RunFolder(tmp_path / "run").record().conversations.values()
    assert (ran.returncode, call.hung_up_by, call.codec is not None) == (3, "rig", True), ran.stderr
    assert "cap of 4 s" in call.fault.message
    assert "cap of 1 calls" in ran.stderr
    stored = "".join(path.read_text() for path in (tmp_path / "run").glob("*.json*"))
    assert "trunk-secret-1" not in stored + ran.stdout + ran.stderr
