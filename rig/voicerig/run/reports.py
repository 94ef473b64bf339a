"""The reports in a run folder. They are drawn from the record, and can always be written again."""

import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from voicerig.errors import SetupError, VoicerigError
from voicerig.model.comparison import Comparison
from voicerig.report.junit import junit_xml
from voicerig.report.markdown import summary_markdown
from voicerig.scoring.comparison import ScoredRun, compare
from voicerig.store.scored import baseline_for, scored_run
from voicerig.store.store import COMPARISON, HTML_REPORT, JUNIT, SUMMARY, RunFolder

_log = logging.getLogger(__name__)


def write_report(run: str | Path, *, baseline: str | Path | None = None) -> Path:
    """Write a stored run's `report.html`, `junit.xml` and `summary.md` again, and return the first's path.

    With `baseline`, the comparison with that run is stored too, and later reports show it.
    """
    folder, scored = RunFolder(run), scored_run(run)
    if baseline is not None:
        folder.write_comparison(compare(baseline_for(run, baseline), scored))
    if problems := _write_each(folder, scored):
        raise SetupError("\n".join(problems))
    return folder.path / HTML_REPORT


def offer_reports(folder: RunFolder, scored: ScoredRun) -> None:
    """A report that cannot be written costs a warning, and never the verdict."""
    if problems := _write_each(folder, scored):
        _log.warning(
            "%s\nThe run is stored and scored. `voicerig report %s` tries again.", "\n".join(problems), folder.path
        )


def _write_each(folder: RunFolder, scored: ScoredRun) -> list[str]:
    from voicerig.run.html_report import write_html_report  # `verify` and `compare` need not load jinja2

    comparison = _current_comparison(folder, scored)
    writers: dict[str, Callable[[], object]] = {
        JUNIT: lambda: folder.write_text(JUNIT, junit_xml(scored, comparison)),
        SUMMARY: lambda: folder.write_text(SUMMARY, summary_markdown(scored.scorecard, comparison)),
        HTML_REPORT: lambda: write_html_report(folder, scored.record, scored.scorecard, comparison),
    }
    problems = []
    for name, write in writers.items():
        try:
            write()
        except (VoicerigError, OSError, RuntimeError, ValueError) as error:  # the last two are audio codecs'
            problems.append(f"{name} was not written: {error}")
            with suppress(OSError):  # an earlier scoring's report would pass for this one's
                (folder.path / name).unlink()
    return problems


def _current_comparison(folder: RunFolder, scored: ScoredRun) -> Comparison | None:
    if not (folder.path / COMPARISON).exists():
        return None
    try:
        comparison = folder.comparison()
    except VoicerigError as error:
        why = str(error)
    else:
        if comparison.new == scored.scorecard.fingerprint:
            return comparison
        why = f"{COMPARISON} is from an earlier scoring"
    _log.warning(
        "The reports show no baseline: %s. `voicerig report %s --baseline DIR` compares again.", why, folder.path
    )
    return None
