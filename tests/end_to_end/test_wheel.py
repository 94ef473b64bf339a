import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_wheel_finds_its_data_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={tmp_path}"]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    script = (
        "import voicerig; from voicerig.loading.probes import load_probes; from voicerig.reading.reader import Reader;"
        "from voicerig.speech.tts import Speaker; from voicerig.speech.voices import voices_for;"
        "say = next(s for s in load_probes() if s.id == 'sfs_language').cases[1].steps[0].say;"
        "print(voicerig.__file__, len(Reader().digest) == 64,"
        "Speaker().render(say, voices_for('es')[0]).seconds > 1)"
    )
    empty_store = {"VOICERIG_HOME": str(tmp_path / "store"), "HF_HUB_OFFLINE": "1"}

    ran = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path / "site", env=empty_store, capture_output=True, text=True
    )

    assert ran.stdout.split() == [str(tmp_path / "site/voicerig/__init__.py"), "True", "True"], ran.stderr
