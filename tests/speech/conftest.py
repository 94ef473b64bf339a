import pytest

from voicerig.speech.store import ModelStore
from voicerig.speech.stt import Transcriber
from voicerig.speech.tts import Speaker
from voicerig.speech.voices import voices_for


@pytest.fixture(scope="session")
def english():
    return voices_for("en")[0]


@pytest.fixture(scope="session")
def speaker():
    return Speaker()


@pytest.fixture(scope="session")
def transcriber():
    return Transcriber("base")


@pytest.fixture
def store_without_cache(tmp_path, english):
    """The real English voice in an otherwise empty store."""
    models = tmp_path / "home" / "models"
    models.mkdir(parents=True)
    (models / english.id).symlink_to(ModelStore().path(english.id))
    return ModelStore(models.parent)


@pytest.fixture
def offline(monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.delenv("VOICERIG_KOKORO_VOICES", raising=False)
