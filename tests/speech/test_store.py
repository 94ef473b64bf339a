"""Downloads run against a stand-in hub on loopback, which serves real weights where they matter."""

import hashlib
import json
import os
import shutil
import struct
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from faster_whisper import WhisperModel
from typer.testing import CliRunner

from voicerig.cli.models import app
from voicerig.errors import InputError, SetupError
from voicerig.speech.sources import ENCODER_REPO, KOKORO_REPO
from voicerig.speech.store import ModelStore
from voicerig.speech.voices import voices_for

READY = {"model.bin": b"weights", "config.json": b"{}", "tokenizer.json": b"{}", "vocabulary.txt": b"a"}


@pytest.fixture
def hub(monkeypatch):
    files, downloads = {}, []

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            body = files.get(self.path)
            self.send_response(404 if body is None else 200)
            self.send_header("Content-Length", str(len(body or b"")))
            self.send_header("ETag", hashlib.sha256(body or b"").hexdigest())
            self.send_header("X-Repo-Commit", "0" * 40)
            self.end_headers()

        def do_GET(self):
            downloads.append(self.path.rpartition("/")[2])
            self.do_HEAD()
            self.wfile.write(files.get(self.path, b""))

        def log_message(self, *_):
            pass

    def serve(repo, content):
        files.update({f"/{repo}/resolve/main/{name}": body for name, body in content.items()})

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        url = f"http://127.0.0.1:{server.server_port}"
        template = url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr("huggingface_hub.constants.HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr("huggingface_hub.constants.ENDPOINT", url)
        monkeypatch.setenv("HF_ENDPOINT", url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("VOICERIG_KOKORO_VOICES", raising=False)
        yield SimpleNamespace(serve=serve, downloads=downloads)
        server.shutdown()


def test_a_filled_store_works_offline_in_plain_faster_whisper(request):
    folder = ModelStore().path("tiny")
    request.getfixturevalue("offline")
    assert ModelStore().path("tiny") == folder
    assert ModelStore().path(str(folder)) == folder.resolve()
    assert WhisperModel(str(folder), device="cpu").model.is_multilingual
    assert not list(folder.rglob("*.safetensors"))


def test_processes_that_race_download_once_and_print_only_the_folder(hub, tmp_path):
    hub.serve("Systran/faster-whisper-tiny", READY)
    command = [sys.executable, "-c", "from voicerig.cli.models import app; app(['path', 'tiny'])"]
    environment = os.environ | {"VOICERIG_HOME": str(tmp_path)}
    racers = [subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    folder = tmp_path / "models" / "whisper-tiny"
    assert [racer.communicate()[0] for racer in racers] == [f"{folder}\n"] * 2
    assert sorted(hub.downloads) == sorted(path.name for path in folder.iterdir()) == sorted(READY)


def test_the_digest_is_remembered_until_the_weights_change(hub, tmp_path, monkeypatch):
    hub.serve("someone/ready", READY)
    store = ModelStore(tmp_path)
    assert store.digest("someone/ready") == hashlib.sha256(b"weights").hexdigest()
    with monkeypatch.context() as patch:
        patch.delattr("voicerig.speech.sources.sha256_of")
        assert ModelStore(tmp_path).digest("someone/ready") == hashlib.sha256(b"weights").hexdigest()
    (store.path("someone/ready") / "model.bin").write_bytes(b"other")
    assert store.digest("someone/ready") == hashlib.sha256(b"other").hexdigest()


def test_a_failed_fetch_leaves_no_model_behind(hub, tmp_path):
    hub.serve("someone/half", {"model.bin": b"weights", "config.json": b"{}"})
    with pytest.raises(SetupError, match=r"tokenizer\.json"):
        ModelStore(tmp_path).path("someone/half")
    assert not [path for path in (tmp_path / "models").iterdir() if path.is_dir()]


def test_another_architecture_is_refused_before_its_weights_are_fetched(hub, tmp_path):
    hub.serve("someone/bert", {"model.safetensors": b"weights", "config.json": b'{"model_type": "bert"}'})
    with pytest.raises(InputError, match="bert model, not Whisper"):
        ModelStore(tmp_path).path("someone/bert")
    assert hub.downloads == ["config.json"]


def test_a_kokoro_voice_that_is_missing_or_altered_fails_before_the_big_model(hub, tmp_path, monkeypatch):
    hub.serve(KOKORO_REPO, {"onnx/model.onnx": b"weights", "tokenizer.json": b"{}"})
    voice = voices_for("fr")[0]
    with pytest.raises(SetupError, match="VOICERIG_KOKORO_VOICES"):
        ModelStore(tmp_path).path(voice.id)
    (tmp_path / voice.file.removeprefix("voices/")).write_bytes(b"altered")
    monkeypatch.setenv("VOICERIG_KOKORO_VOICES", str(tmp_path))
    with pytest.raises(SetupError, match="SHA-256"):
        ModelStore(tmp_path).path(voice.id)
    assert hub.downloads == []


def test_a_full_disk_is_named(hub, tmp_path, monkeypatch):
    hub.serve("someone/ready", READY)
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=3))
    with pytest.raises(SetupError, match="not enough disk space"):
        ModelStore(tmp_path).path("someone/ready")


def test_being_offline_is_not_taken_for_a_wrong_name(tmp_path, offline):
    with pytest.raises(SetupError, match="cannot reach the model hub"):
        ModelStore(tmp_path).path("someone/ready")


@pytest.mark.parametrize("name", ["smal", "", "no/such/folder", "../nowhere", "someone/absent", "x" * 300])
def test_an_unknown_name_is_an_input_error(hub, tmp_path, name):
    with pytest.raises(InputError, match="unknown model"):
        ModelStore(tmp_path).path(name)


def test_a_damaged_local_checkpoint_is_an_input_error(tmp_path):
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "whisper"}))
    (tmp_path / "model.safetensors").write_bytes(b"not tensors at all")
    with pytest.raises(InputError, match="damaged"):
        ModelStore(tmp_path / "home").path(str(tmp_path))


def test_an_encoder_that_the_head_was_not_trained_on_is_not_kept(hub, tmp_path):
    hub.serve(ENCODER_REPO, {"config.json": b"{}"})
    with pytest.raises(SetupError, match="not the expected"):
        ModelStore(tmp_path).path("reader")
    assert not [path for path in (tmp_path / "models").iterdir() if path.is_dir()]


def ctranslate2_model(data):
    def text(name):
        return struct.pack("<H", len(name) + 1) + name + b"\0"

    tensor = text(b"weight") + struct.pack("<BIBI", 1, len(data), 1, len(data)) + data
    return struct.pack("<I", 6) + text(b"WhisperSpec") + struct.pack("<II", 3, 1) + tensor + struct.pack("<I", 0)


@pytest.mark.parametrize(
    ("file", "kept"), [("model.bin", 0), ("model.bin", 500), ("model.bin", -1), ("config.json", 1)]
)
def test_pull_fetches_a_truncated_model_again(file, kept, hub, tmp_path, monkeypatch):
    files = READY | {"model.bin": ctranslate2_model(bytes(1000))}
    hub.serve("someone/ready", files)
    monkeypatch.setenv("VOICERIG_HOME", str(tmp_path))
    folder = ModelStore().path("someone/ready")
    (folder / file).write_bytes(files[file][:kept])
    result = CliRunner().invoke(app, ["pull", "someone/ready"])
    assert (result.exit_code, (folder / file).read_bytes()) == (0, files[file])
    assert f"{file} is cut short" in result.stderr


def test_a_model_that_arrives_truncated_is_not_kept(hub, tmp_path):
    hub.serve("someone/cut", READY | {"model.bin": ctranslate2_model(bytes(1000))[:500]})
    with pytest.raises(SetupError, match=r"arrived broken: model\.bin is cut short"):
        ModelStore(tmp_path).path("someone/cut")
    assert not [path for path in (tmp_path / "models").iterdir() if path.is_dir()]


@pytest.mark.parametrize("name", ["base", voices_for("en")[0].id])
def test_a_truncated_real_model_is_named_when_it_cannot_be_fetched_again(name, request, tmp_path):
    whole = ModelStore().path(name)
    request.getfixturevalue("offline")
    folder = shutil.copytree(whole, tmp_path / "models" / whole.name)
    weights = max(folder.iterdir(), key=lambda path: path.stat().st_size)
    os.truncate(weights, weights.stat().st_size // 2)
    with pytest.raises(SetupError, match=f"{weights.name} is cut short or damaged. It could not be fetched again"):
        ModelStore(tmp_path).path(name)
