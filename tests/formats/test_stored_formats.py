"""What users stored with a release opens whole in every later one. Never edit a sample: add a folder."""

import shutil
from pathlib import Path

from voicerig import load_target, score_run, verify_run
from voicerig.loading.lines import load_line
from voicerig.loading.policy import load_policy
from voicerig.loading.probes import load_probes
from voicerig.reading.reader import Reader

FIRST = Path(__file__).parent / "1"


def test_a_format_1_run_verifies_and_keeps_its_fingerprint(tmp_path):
    run = shutil.copytree(FIRST / "run", tmp_path / "run")
    assert verify_run(run) == []

    card = score_run(run)
    assert card.fingerprint == "5cfc651bd66887b4b7c0c948726102988d581824d25abaa84f229321a8f68abe"
    assert (card.sets["sample"].score, card.exit_code) == (0, 1)


def test_format_1_files_load(monkeypatch):
    monkeypatch.setenv("SAMPLE_PASSWORD", "not-a-real-one")
    steps = load_probes(FIRST / "probes.yaml")[0].cases[0].steps
    target, line = load_target(FIRST / "target.yaml"), load_line(str(FIRST / "line.yaml"))

    assert (steps[1].pause_s, steps[2].press, steps[3].silence_s, steps[4].role) == (0.5, "1#", 2, "nudge")
    assert (target.limits.max_calls, target.sip.gateway, target.timing.reply_s) == (20, "127.0.0.1:5060", 15)
    assert (line.codecs, line.noise.snr_db) == (("pcmu",), 25)
    assert load_policy(FIRST / "policy.yaml", ["sample"]).pass_marks == {"sample": 0}
    assert Reader([FIRST / "wording.yaml"]).read("That is one for the back office.").outcome == "refused"
