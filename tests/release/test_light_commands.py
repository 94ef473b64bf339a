import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parents[1] / "formats" / "1"
MODELS = {"ctranslate2", "faster_whisper", "huggingface_hub", "onnxruntime", "pipecat", "piper", "tokenizers"}
TRANSPORTS = {"aiohttp", "aioice", "aiortc", "av", "baresip", "httpx2", "picows", "twilio", "websockets"}
SERVERS = {"distributed", "fastapi", "mcp", "uvicorn"}
COMMAND = """
import atexit, runpy, sys
atexit.register(lambda: print(*sys.modules))
runpy.run_module("voicerig", run_name="__main__")
"""


def heavy_imports(*arguments, exit_code):
    ran = subprocess.run([sys.executable, "-c", COMMAND, *arguments], capture_output=True, text=True)
    assert (ran.returncode, "Traceback" in ran.stderr) == (exit_code, False), ran.stderr
    loaded = set(ran.stdout.splitlines()[-1].split())
    assert "voicerig" in loaded
    return loaded & (MODELS | TRANSPORTS | SERVERS)


def test_help_loads_no_model_or_transport():
    assert heavy_imports("--help", exit_code=0) == set()


@pytest.mark.parametrize("sample", ["scripted_defective", "suites_defective", "own_cases"])
def test_score_loads_no_model_or_transport(sample, tmp_path):
    assert heavy_imports("score", shutil.copytree(SAMPLES / sample, tmp_path / "run"), exit_code=1) == set()


def test_score_of_a_voice_run_loads_only_the_encoder_for_the_reports_audio(tmp_path):
    assert heavy_imports("score", shutil.copytree(SAMPLES / "run", tmp_path / "run"), exit_code=1) <= {"av"}
