"""One page for many runs. It has no script."""

import os
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup

from voicerig.model.history import CaseHistory, History
from voicerig.report.html.page import environment

_SIGNS = {"passed": "✓", "failed": "✕", "invalid": "!", "unmeasured": "–"}
_FLAKY_FLIPS, _FLAKIEST = 2, 10


def history_page(history: History, beside: Path) -> Iterator[str]:
    """Its links are relative to the folder `beside`."""
    folders = [quote(Path(os.path.relpath(night.folder, beside)).as_posix()) for night in history.nights]

    def cells(case: CaseHistory) -> Markup:
        """Not in the template, which would take longer over these than over all the rest."""
        in_report, row = f"report.html#set-{quote(case.id, safe='')}", []
        for folder, state, recording in zip(folders, case.states, case.recordings, strict=True):
            place = f"audio/{quote(recording, safe='')}.wav" if recording else in_report
            link = f'<a href="{folder}/{place}" title="{state}">{_SIGNS[state]}</a>' if state else ""
            row.append(f'<td class="{state or ""}">{link}</td>')
        return Markup("".join(reversed(row)))

    flaky = sorted((each for each in history.cases if each.flips >= _FLAKY_FLIPS), key=lambda each: -each.flips)
    failing = [each for each in history.cases if each.failing_since is not None]
    return (
        environment()
        .get_template("history.html")
        .generate(
            nights=history.nights,
            folders=folders,
            cases=sorted(history.cases, key=lambda each: (each.failing_since is None, -each.flips)),
            failing=sorted(failing, key=lambda each: -(each.failing_since or 0)),
            flaky=flaky[:_FLAKIEST],
            slowest_ms=max(night.p95_ms or 1 for night in history.nights),
            cells=cells,
        )
    )
