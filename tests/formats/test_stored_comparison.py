import shutil
from pathlib import Path

from voicerig import verify_run, write_report

FIRST = Path(__file__).parent / "1"


def test_a_format_1_comparison_verifies_and_is_shown(tmp_path):
    run = shutil.copytree(FIRST / "run", tmp_path / "run")
    shutil.copy(FIRST / "comparison.json", run)
    write_report(run)
    assert "### New failures (1)" in (run / "summary.md").read_text()
    assert verify_run(run) == []
