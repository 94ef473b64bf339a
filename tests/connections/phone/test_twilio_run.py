"""The command line, the SDK, the stand-in and the reference agent's own Twilio socket, in one run."""

import json
import subprocess
import sys

import pytest

from tests.support.twilio_standin import ACCOUNT_SID, AUTH_TOKEN, NUMBER, twilio_stand_in
from voicerig.reference.process import running_agent
from voicerig.store.store import RunFolder


@pytest.mark.live
def test_a_phone_run_scores_the_reference_agent_and_keeps_no_credential(tmp_path):
    with running_agent() as agent, twilio_stand_in(agent.twilio) as target:
        arguments = ["run", target.url, "--allow", NUMBER, "--set", "cfc_amount", "--out", tmp_path]
        ran = subprocess.run([sys.executable, "-m", "voicerig", *arguments], capture_output=True)

    assert ran.returncode == 0, ran.stdout + ran.stderr
    card = json.loads((tmp_path / "scorecard.json").read_text())
    assert card["dimensions"]["channel_format_collision"]["sets"]["cfc_amount"]["score"] == 10
    calls = RunFolder(tmp_path).record().conversations.values()
    assert {(call.codec, call.reached_agent, call.fault) for call in calls} == {("pcmu", True, None)}
    output = b"".join([ran.stdout, ran.stderr, *(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())])
    assert ACCOUNT_SID.encode() not in output and AUTH_TOKEN.encode() not in output
