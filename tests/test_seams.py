"""Follows the recipes of docs/architecture.md on a copy of the package. Only the two tables of names are edited."""

import base64
import json
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
from websockets.sync.server import serve

from tests.support.peers import ScriptedPeer, speech

TOP = Path(__file__).parents[1]
WIRE = """
import base64
import numpy as np
from voicerig.connections.stream.link import stream_adapter
from voicerig.connections.stream.wire import Binary

class ToyWire:
    carrier, codec, rate, bytes_a_sample, call_id = "Toy", "pcm", 16000, 2, "toy"
    def start(self, parameters): return [b"hello"]
    def audio(self, frame): return Binary(frame.tobytes())
    def key(self, key): return None
    def mark(self, name): return b"mark"
    def stop(self): return b"bye"
    def read(self, message, binary): return base64.b64decode(message)
    def decoded(self, codes): return np.frombuffer(codes, np.int16)

adapter = stream_adapter(ToyWire)
"""
CALLER = """
from voicerig.model.plan import PlannedStep

class caller:
    def __init__(self, order):
        self.opening = iter(order.prompts)
    async def next(self, heard):
        if "name" in heard:
            return PlannedStep(text="My name is Robert Miller.", wording="My name is Robert Miller.")
        return next(self.opening, None)
"""
DIMENSION = """
from voicerig.dimensions.dimension import Dimension
from voicerig.scoring.trial import Trial

def brevity(calls, manifest, policy):
    turns = len(calls[0].exchanges)
    return Trial("measured", f"it took {turns} turns", 10 / turns, turns == 1)

DIMENSION = Dimension(brevity, "Ask less.", shape=lambda case, channel: case.model_copy(update={"played_by": "toy"}))
"""
PROBES = "{id: brief, dimension: brevity, cases: [{id: c, steps: [{say: I would like to book a table.}]}]}"


def with_line(path, after, line):
    text = path.read_text()
    assert after in text
    path.write_text(text.replace(after, after + line, 1))


def toy_agent(socket):
    peer = ScriptedPeer(replies=[[(0.4, speech("What is your name?"))], [(0.4, speech("Your table is booked."))]])
    for message in socket:
        if isinstance(message, bytes):
            socket.send(base64.b64encode(peer.exchange(np.frombuffer(message, np.int16)).tobytes()).decode())


@pytest.mark.live
def test_a_wire_a_caller_and_a_dimension_are_added_with_no_stage_edited(tmp_path):
    package = shutil.copytree(TOP / "rig" / "voicerig", tmp_path / "rig" / "voicerig")
    for data in ("probes", "voices", "audio_fixtures", "scoring"):
        (tmp_path / data).symlink_to(TOP / data)
    (package / "connections" / "stream" / "toy.py").write_text(WIRE)
    row = '    "toy": Kind(("toy+ws",), "voice", "stream.toy", "stream"),\n'
    with_line(package / "model" / "kinds.py", "KINDS: dict[str, Kind] = {\n", row)
    (package / "callers" / "toy.py").write_text(CALLER)
    (package / "dimensions" / "brevity.py").write_text(DIMENSION)
    with_line(package / "model" / "probe.py", "ScriptedDimension = Literal[\n", '    "brevity",\n')
    (tmp_path / "probes.yaml").write_text(PROBES)

    def voicerig(*words):
        environment = os.environ | {"PYTHONPATH": str(package.parent)}
        command = [sys.executable, "-m", "voicerig", *words]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    for line in ("What is your name?", "Your table is booked."):
        speech(line)
    with serve(toy_agent, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"toy+ws://127.0.0.1:{server.socket.getsockname()[1]}"
        (tmp_path / "target.yaml").write_text(f"{{url: '{url}', timing: {{greeting_s: 0.5, after_short_reply_s: 1}}}}")
        ran = voicerig("run", "target.yaml", "--probes", "probes.yaml", "--model", "base", "--out", "run", "--json")

    assert ran.returncode == 1, ran.stderr
    assert json.loads(ran.stdout)["dimensions"]["brevity"]["score"] == 5
    report = (tmp_path / "run" / "report.html").read_text()
    assert all(words in report for words in ("Ask less.", "My name is Robert Miller.", "booked"))
    assert voicerig("verify", "run").returncode == 0


def test_no_folder_of_the_package_has_more_than_about_twenty_files():
    folders = {file.parent for file in (TOP / "rig" / "voicerig").rglob("*.py")}
    assert [each.name for each in folders if len(list(each.glob("[!_]*.py"))) > 21] == []
