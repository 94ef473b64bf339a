"""A comparison in words, and in a terminal."""

from collections.abc import Iterator

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from voicerig.model.comparison import Comparison, Result, SetChange
from voicerig.model.verdict import Scorecard
from voicerig.report.terminal import VERDICTS, finding_line, printable, tally

_HEADLINES = {0: "NO NEW FAILURE", 1: "NEW FAILURES", 3: "NO VERDICT: no new failure, but evidence is missing"}
_COLOURS = {0: "green", 1: "red", 3: "yellow"}
_TITLES = {
    "new_failure": "New failures",
    "no_verdict": "Lost their verdict",
    "flaky": "Flaky",
    "fixed": "Fixed",
    "failing": "Still failing",
    "unjudged": "Without a verdict in either run",
    "added": "Newly measured",
    "unchanged": "Unchanged",
    "removed": "Not in this run",
}
NEW_FAILURES = _TITLES["new_failure"]
ONLY_COUNTED = (_TITLES["added"], _TITLES["unchanged"])
_SETS_SHOWN = 20
_MOVES_SHOWN = 5
_LEAST_MOVE_MS, _LEAST_MOVE_SHARE = 200, 0.2


def headline(comparison: Comparison) -> str:
    if comparison.exit_code == 3 and not comparison.shares_a_set:
        return "NO VERDICT: the runs have no case in common"
    return _HEADLINES[comparison.exit_code]


def counts(comparison: Comparison) -> str:
    return "; ".join(f"{title.lower()} {len(sets)}" for title, sets in groups(comparison).items())


def cause(each: SetChange) -> str:
    """Why it does not pass now. In a set that was already failing, what is new."""
    if each.newly_unmet:
        return (
            f"{'now also fails' if each.change == 'new_failure' else 'cannot be judged'}: {', '.join(each.newly_unmet)}"
        )
    return each.new.reason if each.new and not each.new.passed else ""


def groups(comparison: Comparison) -> dict[str, list[SetChange]]:
    """By title, the worst first. "Unchanged" is kept for the sets that pass."""
    grouped = {title: [each for each in comparison.sets if _group(each) == key] for key, title in _TITLES.items()}
    return {title: sets for title, sets in grouped.items() if sets}


def _group(each: SetChange) -> str:
    if each.change in ("unchanged", "added") and each.new and not each.new.passed:
        return "unjudged" if each.new.passed is None else "failing"
    return each.change


def movement(each: SetChange) -> str:
    return f"{_verdict(each.old)} → {_verdict(each.new)}"


def _verdict(result: Result | None) -> str:
    if result is None:
        return "not run"
    return result.status if result.score is None else f"{'pass' if result.passed else 'FAIL'} {result.score:g}"


def overall_latency(comparison: Comparison) -> str | None:
    old, new = comparison.old_latency, comparison.new_latency
    if not old or not new:
        return None
    return f"Latency: p50 {_shift(old.p50_ms, new.p50_ms)}, p95 {_shift(old.p95_ms, new.p95_ms)}"


def latency_moves(comparison: Comparison) -> list[tuple[str, str]]:
    """The sets whose median moved most, each with its move. Small moves are noise."""
    timed = [
        (each.id, each.old.latency_ms, each.new.latency_ms)
        for each in comparison.sets
        if each.old and each.new and each.old.latency_ms is not None and each.new.latency_ms is not None
    ]
    timed.sort(key=lambda times: -abs(times[2] - times[1]))
    return [
        (name, _shift(old, new))
        for name, old, new in timed
        if abs(new - old) >= max(_LEAST_MOVE_MS, _LEAST_MOVE_SHARE * old)
    ][:_MOVES_SHOWN]


def _shift(old_ms: int, new_ms: int) -> str:
    return f"{old_ms} → {new_ms} ms ({new_ms - old_ms:+})"


def print_comparison(comparison: Comparison, console: Console) -> None:
    for title, sets in groups(comparison).items():
        console.print(Text(f"{title}: {len(sets)}", "bold red" if title == NEW_FAILURES else "bold"))
        if title not in ONLY_COUNTED:
            for line in _listing(sets, len(sets) if title == NEW_FAILURES else _SETS_SHOWN):
                console.print(Padding(line, (0, 0, 0, 2), expand=False))
    for finding in comparison.new_findings:
        console.print(Text.assemble(("new ", "bold red"), finding_line(finding)))
    if latency := overall_latency(comparison):
        console.print(Text(latency))
    for name, move in latency_moves(comparison):
        console.print(Text(f"  {printable(name)}  {move}"))
    for note in comparison.notes:
        console.print(Text.assemble(("note", "yellow"), f"  {printable(note)}"))


def verdict_line(scorecard: Scorecard, comparison: Comparison | None) -> Text:
    """A run's last line."""
    verdict = headline(comparison) if comparison else VERDICTS[scorecard.exit_code][0]
    return Text.assemble((verdict, f"bold {_COLOURS[(comparison or scorecard).exit_code]}"), f" ({tally(scorecard)})")


def comparison_line(comparison: Comparison) -> Text:
    return Text.assemble((headline(comparison), f"bold {_COLOURS[comparison.exit_code]}"), f" ({counts(comparison)})")


def _listing(sets: list[SetChange], most: int) -> Iterator[Text]:
    for each in sets[:most]:
        yield Text.assemble(printable(each.id), (f"  {movement(each)}  ", "dim"), printable(cause(each)))
    if len(sets) > most:
        yield Text(f"... and {len(sets) - most} more", "dim")
