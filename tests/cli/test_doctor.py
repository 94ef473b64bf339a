import os
import socket
import subprocess
import sys

import pytest

from voicerig.reference.process import running_agent


def doctor(*arguments, **environment):
    command = [sys.executable, "-m", "voicerig", "doctor", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


@pytest.mark.live
def test_a_working_sip_agent_passes_every_check():
    with running_agent(sip=True) as agent:
        ran = doctor(agent.sip, "--model=base")

    checks = [line.partition(":")[0].split(None, 1) for line in ran.stdout.splitlines()]
    names = ["voice", "recogniser", "connection", "codec", "audio from the agent", "audio to the agent"]
    assert (ran.returncode, checks) == (0, [["ok", name] for name in names]), ran.stdout + ran.stderr


def test_a_closed_port_is_the_targets_fault():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        ran = doctor(f"chat+http://127.0.0.1:{unused.getsockname()[1]}/v1")

    assert ran.returncode == 3
    assert ran.stdout.startswith("FAIL  connection: could not connect")


def test_a_missing_model_says_how_to_fetch_it(tmp_path):
    ran = doctor(VOICERIG_HOME=str(tmp_path), HF_HUB_OFFLINE="1")

    assert (ran.returncode, "Traceback" in ran.stderr) == (2, False)
    assert "voicerig models pull" in ran.stdout
