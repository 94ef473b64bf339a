"""A summary for a pull request.

Whatever came from an agent or a user's file stands in a code span, outside any table. There it can be no HTML, link
or mention, which escaping alone does not ensure.
"""

from collections.abc import Iterator, Sequence

from voicerig.model.comparison import Comparison
from voicerig.model.verdict import Finding, Scorecard, SetScore
from voicerig.report.comparison import (
    ONLY_COUNTED,
    cause,
    counts,
    groups,
    headline,
    latency_moves,
    movement,
    overall_latency,
)
from voicerig.report.goals import goals_line
from voicerig.report.terminal import VERDICTS, outcome_of, printable, tally

MOST_BYTES = 60_000  # a GitHub comment holds 65,536 characters
_ITEMS_SHOWN = 25
_LONGEST_TEXT = 240


def summary_markdown(scorecard: Scorecard, comparison: Comparison | None = None) -> str:
    verdict = headline(comparison) if comparison else VERDICTS[scorecard.exit_code][0]
    line = f", {_code(scorecard.line)} line" if scorecard.line else ""
    blocks = [f"## voicerig: {verdict}", f"{_code(scorecard.target)} ({scorecard.channel}{line}): {tally(scorecard)}"]
    if comparison:
        blocks += _changes(comparison, scorecard.sets)
    else:
        blocks += _results(scorecard)
    blocks += [goals_line(scorecard.goals)] if scorecard.goals else []
    blocks.append(_dimensions(scorecard))
    blocks.append(f"Every conversation is in `report.html`. Fingerprint `{scorecard.fingerprint}`")
    return _fitted(blocks)


def comparison_markdown(comparison: Comparison) -> str:
    return _fitted([f"## voicerig: {headline(comparison)}", *_changes(comparison, {})])


def _code(text: str) -> str:
    text = printable(text).replace("`", "'")
    return f"`{text[:_LONGEST_TEXT]}{'...' if len(text) > _LONGEST_TEXT else ''}`" if text else "(nothing)"


def _results(scorecard: Scorecard) -> Iterator[str]:
    def items(outcome: str) -> list[str]:
        return [
            f"- {_code(name)}{'' if each.score is None else f' {each.score:g} / 10'}: {_code(each.reason)}"
            + _exchange(each)
            for name, each in scorecard.sets.items()
            if outcome_of(each) == outcome
        ]

    yield from _section("Failed", items("failed"))
    yield from _section("Serious findings", [_finding(each) for each in scorecard.findings if each.serious])
    yield from _section("Invalid", items("invalid"))
    yield from _section("Unmeasured", items("unmeasured"))
    if latency := scorecard.latency:
        yield f"Latency: p50 {latency.p50_ms} ms, p95 {latency.p95_ms} ms, over {latency.turns} turns"


def _changes(comparison: Comparison, results: dict[str, SetScore]) -> Iterator[str]:
    grouped = groups(comparison)
    yield f"Against the baseline: {counts(comparison)}"
    yield from _section("New serious findings", [_finding(each) for each in comparison.new_findings])
    for title, sets in grouped.items():
        if title not in ONLY_COUNTED:
            items = [
                f"- {_code(each.id)} {movement(each)}"
                + (f": {_code(cause(each))}" if cause(each) else "")
                + (_exchange(results[each.id]) if each.id in results else "")
                for each in sets
            ]
            yield from _section(title, items)
    yield from _section("Notes", [f"- {_code(note)}" for note in comparison.notes])
    if latency := overall_latency(comparison):
        yield "\n".join([latency, *(f"- {_code(name)} {move}" for name, move in latency_moves(comparison))])


def _exchange(result: SetScore) -> str:
    against = next((each for each in result.evidence if each.against), None)
    return f"\n  - caller: {_code(against.said)}\n  - agent: {_code(against.heard)}" if against else ""


def _finding(finding: Finding) -> str:
    quote = f": {_code(finding.quote)}" if finding.quote else ""
    return f"- {finding.message}{quote}, in {_code(', '.join(finding.conversations))}"


def _section(title: str, items: Sequence[str]) -> Iterator[str]:
    if items:
        more = [f"- ... and {len(items) - _ITEMS_SHOWN} more"] if len(items) > _ITEMS_SHOWN else []
        yield "\n".join([f"### {title} ({len(items)})", "", *items[:_ITEMS_SHOWN], *more])


def _dimensions(scorecard: Scorecard) -> str:
    rows = [
        f"| `{name}` | {each.status if each.score is None else f'{each.score:.1f}'} | {each.measured}/{each.planned} |"
        for name, each in scorecard.dimensions.items()
    ]
    return "\n".join(["| Dimension | Score | Sets measured |", "|---|---|---|", *rows])


def _fitted(blocks: Sequence[str]) -> str:
    """Cut between lines, so that no code span is left open."""
    whole = "\n\n".join(blocks).encode(errors="replace") + b"\n"
    if len(whole) <= MOST_BYTES:
        return whole.decode()
    ending = "\n\nCut short to fit a comment. The rest is in `report.html`.\n"
    return whole[: MOST_BYTES - len(ending)].rpartition(b"\n")[0].decode() + ending
