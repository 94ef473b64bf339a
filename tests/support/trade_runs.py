"""Runs cases against a scripted agent of `trades`, which is served over chat completions."""

import json
import zlib

import yaml

from tests.support.chat_server import chat_server
from voicerig import RunOptions, run_probes
from voicerig.model.timeline import timeline
from voicerig.store.store import RunFolder


def replying(new_agent):
    """Chat is stateless, so each request is played to a fresh agent. `new_agent` takes the caller's first words."""

    def reply(request):
        said = [each["content"] for each in request.body["messages"] if each["role"] == "user"]
        agent = new_agent(said[0])
        text, tools = [agent.reply(each) for each in said][-1]
        if not tools:
            return text
        calls = [
            {"id": f"call{at}", "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
            for at, (name, arguments) in enumerate(tools)
        ]
        return {"content": text, "tool_calls": calls}

    return reply


def written(cases):
    return [
        {
            "id": case["id"],
            "caller": case["caller"],
            "steps": [{"say": case["say"], "until": case["until"], "expect": {"tool": case["tool"]}}],
        }
        for case in cases
    ]


def run_trade(trade, cases, folder, flaw=None, seed=0):
    """The scorecard, and each case's transcript."""
    (folder / "cases.yaml").write_text(yaml.safe_dump(written(cases)))
    with chat_server(
        replying(lambda first: trade.agent(flaw, seed * 1000 + zlib.crc32(first.encode()) % 1000))
    ) as server:
        (folder / "target.yaml").write_text(yaml.safe_dump({"url": server.url, "shows_tools": True}))
        scorecard = run_probes(folder / "target.yaml", folder / "run", RunOptions(probes=(folder / "cases.yaml",)))
    return scorecard, transcripts(folder / "run")


def transcripts(run):
    held = RunFolder(run).record().conversations
    return {
        name.rsplit("/", 2)[0]: "\n".join(f"{line.speaker}: {line.text}" for line in timeline(each))
        for name, each in held.items()
    }
