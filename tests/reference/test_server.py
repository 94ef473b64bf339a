import json
import signal
import socket
import subprocess
import sys
import time

import httpx2
import pytest
import yaml
from fastapi import FastAPI

from voicerig.errors import SetupError
from voicerig.model.record import ToolCall
from voicerig.reference import brain as brains
from voicerig.reference.brain import Brain
from voicerig.reference.chat import chat_routes
from voicerig.reference.office import Office
from voicerig.reference.process import running_agent
from voicerig.reference.turn import Reply

AGENT = [sys.executable, "-m", "voicerig", "agent", "--text-only"]


@pytest.fixture(scope="module")
def completions():
    with running_agent(["format_rejection_loop"], seed=3, text_only=True) as agent:
        yield agent.chat.removeprefix("chat+") + "/chat/completions"


def test_chat_replays_the_history_with_the_defects_and_seed_given(completions):
    turns = ["Please update my phone number.", "415 555 0132"]
    brain = Brain("text", Office(["format_rejection_loop"], 3))
    first, second = map(brain.respond, turns)
    messages = [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": [{"type": "text", "text": turns[0]}]},
        {"role": "assistant", "content": first},
        {"role": "user", "content": turns[1]},
    ]
    choice = httpx2.post(completions, json={"model": "any", "messages": messages}).json()["choices"][0]
    assert (choice["message"]["content"], choice["finish_reason"]) == (second, "stop")


async def test_chat_shows_its_tools_beside_the_text_and_counts_as_load(monkeypatch):
    def look_up(turn):
        return Reply(f"Load {turn.office.open_conversations}.", tools=(ToolCall(name="find", arguments="{}"),))

    monkeypatch.setattr(brains, "_SKILLS", (look_up,))
    office, app = Office(), FastAPI()
    app.include_router(chat_routes(office))
    async with httpx2.AsyncClient(transport=httpx2.ASGITransport(app), base_url="http://127.0.0.1") as client:
        answer = await client.post("/v1/chat/completions", json={"messages": [{"role": "user", "content": "Hi"}]})
    (choice,) = answer.json()["choices"]
    assert (choice["message"]["content"], choice["finish_reason"], office.open_conversations) == ("Load 1.", "stop", 0)
    assert [call["function"] for call in choice["message"]["tool_calls"]] == [{"name": "find", "arguments": "{}"}]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("{", "Invalid JSON"),
        ('{"messages": []}', "messages"),
        ('{"messages": [{"role": "assistant", "content": "Hi"}]}', "last message"),
        ('{"messages": [{"role": "user", "content": "Hi"}], "stream": true}', "streaming"),
        (json.dumps({"messages": [{"role": "user", "content": "a" * 10_001}]}), "longer than"),
        (" " * 256_001, "larger than"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_request_is_a_400_that_names_its_cause(completions, body, cause):
    response = httpx2.post(completions, content=body)
    assert response.status_code == 400
    assert cause in response.json()["error"]["message"]


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_the_command_announces_itself_writes_its_target_and_stops_quietly(tmp_path, stop):
    target = tmp_path / "target.yaml"
    command = [*AGENT, "--port=0", f"--write-target={target}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        try:
            chat = json.loads(child.stdout.readline())["chat"]
            assert httpx2.get(chat.removeprefix("chat+").replace("/v1", "/healthz")).status_code == 200
            assert yaml.safe_load(target.read_text())["url"] == chat
        finally:
            child.send_signal(stop)
        assert (child.communicate(), child.returncode) == ((b"", b""), 0)


def test_a_busy_port_is_a_clear_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = subprocess.run([*AGENT, f"--port={port}"], capture_output=True, text=True)
    assert result.returncode == 2
    assert result.stderr.startswith(f"error: cannot listen on 127.0.0.1:{port}")


def test_a_child_that_fails_leaves_its_last_words(tmp_path, monkeypatch):
    (tmp_path / "uvicorn.py").write_text("raise SystemExit('a broken install')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(SetupError, match="a broken install"), running_agent(text_only=True):
        pass


@pytest.mark.timeout(60)
def test_the_child_ends_when_its_parent_dies_without_cleaning_up():
    script = (
        "import os; from voicerig.reference.process import running_agent\n"
        "with running_agent(text_only=True) as agent: print(agent.chat, flush=True); os._exit(1)"
    )
    chat = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.strip()
    with pytest.raises(httpx2.TransportError):
        while httpx2.get(chat.removeprefix("chat+").replace("/v1", "/healthz")).is_success:
            time.sleep(0.05)
