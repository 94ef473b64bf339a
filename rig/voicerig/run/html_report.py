from pathlib import Path

from voicerig.model.comparison import Comparison
from voicerig.model.record import Record
from voicerig.model.verdict import Scorecard
from voicerig.run.store import RunFolder


def write_html_report(folder: RunFolder, record: Record, scorecard: Scorecard, comparison: Comparison | None) -> Path:
    return folder.path / "report.html"
