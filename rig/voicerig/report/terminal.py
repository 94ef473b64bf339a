"""The scorecard in a terminal. What an agent said is only ever text: never markup, and never a control code."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from voicerig.model.annotation import Decided, Relabelling, Unjudged, Unsure
from voicerig.model.verdict import DimensionScore, Evidence, Figure, Finding, Scorecard, SetScore
from voicerig.report.goals import goals_line

_EVIDENCE_SHOWN = 3
_ROWS_SHOWN = 12
_LONGEST_QUOTE = 300
_ALIKE_SHOWN = 20
_WIDEST_NAME = 36
VERDICTS = {
    0: ("PASSED", "green"),
    1: ("FAILED", "red"),
    3: ("NO VERDICT: no failure was seen, but evidence is missing", "yellow"),
}


def printable(text: str) -> str:
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+", " ", text).strip()


def print_scorecard(scorecard: Scorecard, console: Console) -> None:
    line = f", {scorecard.line} line" if scorecard.line else ""
    console.print(Text.assemble((printable(scorecard.target), "bold"), f"  ({scorecard.channel}{line})"))
    for name, dimension in scorecard.dimensions.items():
        console.print()
        console.print(_heading(name, dimension))
        console.print(Padding(_sets(dimension), (0, 0, 0, 2), expand=False))
        for part in figures(dimension):
            console.print(Padding(part, (0, 0, 0, 2), expand=False))
    console.print()
    _print_unsure(scorecard.unsure, console)
    for part in (*_annotations(scorecard), *_footer(scorecard)):
        console.print(part)


def _heading(name: str, dimension: DimensionScore) -> Text:
    result = dimension.status if dimension.score is None else f"{dimension.score:.1f} / 10"
    return Text.assemble(
        (f"{name}  {result}", "bold"), (f"  {dimension.measured}/{dimension.planned} sets measured", "dim")
    )


def _sets(dimension: DimensionScore) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold", width=min(max(12, *map(cell_len, dimension.sets)), _WIDEST_NAME))
    table.add_column(overflow="fold")
    alike = Counter(map(_likeness, dimension.sets.values()))
    folded = {likeness: count for likeness, count in alike.items() if likeness and count > _ALIKE_SHOWN}
    for name, result in dimension.sets.items():
        if _likeness(result) not in folded:
            table.add_row(_badge(result), Text(printable(name)), Group(*_details(result)))
    for (outcome, reason), count in folded.items():
        style = {"pass": "green", "invalid": "yellow"}.get(outcome, "dim")
        table.add_row(Text(f"{outcome:10}", style), Text(f"{count} sets"), Text(printable(reason)))
    return table


def _likeness(result: SetScore) -> tuple[str, str] | None:
    """Many sets that share one are shown as a count. A set that failed, even in one repeat, has none."""
    if result.passed is None:
        return result.status, result.reason
    steady = result.repeats is None or result.repeats.pass_k
    return ("pass", "") if result.passed and steady else None


def figures(dimension: DimensionScore) -> Iterator[RenderableType]:
    if dimension.figures:
        yield Text("; ".join(f"{name.replace('_', ' ')} {shown(figure)}" for name, figure in dimension.figures.items()))
    for table in dimension.tables:
        grid = Table(title=Text(printable(table.title), "italic"), title_justify="left", box=None, padding=(0, 1))
        for column in table.columns:
            grid.add_column(Text(printable(column)), overflow="fold")
        for at, row in enumerate(table.rows[:_ROWS_SHOWN]):
            grid.add_row(*(Text(shown(cell)) for cell in row), style="dim" if at in table.dimmed else None)
        yield grid
        if len(table.rows) > _ROWS_SHOWN:
            yield Text(f"... and {len(table.rows) - _ROWS_SHOWN} more in scorecard.json", "dim")


def shown(figure: Figure) -> str:
    if figure is None:
        return "n/a"
    return f"{round(figure, 3):g}" if isinstance(figure, float) else printable(str(figure))


def _badge(result: SetScore) -> Text:
    if result.score is None:
        return Text(f"{result.status:10}", "yellow" if result.status == "invalid" else "dim")
    return Text(f"{'pass' if result.passed else 'FAIL'}  {result.score:4.1f}", "green" if result.passed else "bold red")


def _details(result: SetScore) -> Iterator[RenderableType]:
    yield Text(printable(result.reason))
    against = [each for each in result.evidence if each.against]
    for evidence in against[:_EVIDENCE_SHOWN]:
        yield _exchange(evidence)
    if len(against) > _EVIDENCE_SHOWN:
        yield Text(f"... and {len(against) - _EVIDENCE_SHOWN} more in scorecard.json", "dim")
    if (repeats := result.repeats) and repeats.runs > 1:
        low, high = repeats.interval
        held = f"held in {repeats.held} of {repeats.runs} runs (95% interval {low:.0%} to {high:.0%})"
        yield Text(f"pass^{repeats.runs}: {'yes' if repeats.pass_k else 'no'}; {held}", "dim")
    if repeats and repeats.difference:
        hint = (
            "; a run with --repeats 5 can confirm it"
            if repeats.difference == "unconfirmed" and repeats.runs < 5
            else ""
        )
        yield Text(f"the difference is {repeats.difference}{hint}", "dim")
    yield from (Text(printable(note), "dim") for note in result.notes)


def _exchange(evidence: Evidence) -> Table:
    lines = Table.grid(padding=(0, 2))
    lines.add_column(no_wrap=True, min_width=8)
    lines.add_column(overflow="fold")
    if evidence.turn is not None:
        lines.add_row(Text("  in", "dim"), Text(f"{evidence.conversation}, turn {evidence.turn}", "dim"))
    if evidence.said:
        lines.add_row(Text("  caller", "cyan"), Text(_quoted(evidence.said)))
    heard = Text(_quoted(evidence.heard) if evidence.heard else "(nothing)")
    heard.highlight_words([printable(quote) for quote in evidence.quotes], "bold red")
    lines.add_row(Text("  agent", "magenta"), heard)
    return lines


def _quoted(text: str) -> str:
    text = printable(text)
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[:_LONGEST_QUOTE]}..."'


def _print_unsure(unsure: Sequence[Unsure], console: Console) -> None:
    if not unsure:
        return
    console.print(Text.assemble(("Unsure statements", "bold"), "  Use --judge, or put each line in --overrides."))
    for each in unsure[:_ROWS_SHOWN]:
        console.print(Text(f"  {_place(each)}: {_quoted(each.statement)}"))
        if each.said:
            console.print(Text.assemble(("    caller  ", "cyan"), _quoted(each.said)))
        console.print(Text.assemble(("    agent   ", "magenta"), _quoted(each.quote)))
        console.print(Text(f"    {printable(each.override)}", "dim"), soft_wrap=True)  # unbroken, to be copied
    if len(unsure) > _ROWS_SHOWN:
        console.print(Text(f"  ... and {len(unsure) - _ROWS_SHOWN} more in scorecard.json", "dim"))
    console.print()


def _annotations(scorecard: Scorecard) -> Iterator[RenderableType]:
    if scorecard.decided:
        yield Text("Statements decided on review", "bold")
    for decided in scorecard.decided:
        yield Padding(Group(*_decision(decided)), (0, 0, 0, 2), expand=False)
    if scorecard.annotations:
        yield Text("Labels changed on review", "bold")
    for change in scorecard.annotations:
        yield Padding(Group(*_relabelling(change)), (0, 0, 0, 2), expand=False)
    if missed := scorecard.unjudged:
        what = "replies and statements" if any(each.statement for each in missed) else "replies"
        yield Text(f"The judge gave no usable label for {len(missed)} of the {what}. --judge asks again.", "yellow")
        for each in missed[:_EVIDENCE_SHOWN]:
            about = f", {_quoted(each.statement)}" if each.statement else ""
            yield Text("  " + printable(f"{_place(each)}{about}: {each.who}: {each.reason}"))
        if len(missed) > _EVIDENCE_SHOWN:
            yield Text(f"  ... and {len(missed) - _EVIDENCE_SHOWN} more in scorecard.json", "dim")
    if scorecard.annotations or scorecard.decided or missed:
        yield Text()


def _place(entry: Decided | Unjudged | Unsure) -> str:
    return f"{entry.conversation}, {'opening' if entry.turn is None else f'turn {entry.turn}'}"


def _source(change: Decided | Relabelling) -> str:
    return printable(f"{change.source}: {change.who}") + ("; overridden" if change.overridden else "")


def _decision(change: Decided) -> Iterator[Text]:
    what = f"{_quoted(change.statement)} {change.was} -> {change.found}"
    yield Text(f"{_place(change)}: {what}  ({_source(change)})")
    yield Text.assemble(("  agent  ", "magenta"), _quoted(change.quote))
    if change.note:
        yield Text(f"  note   {printable(change.note)}", "dim")


def _relabelling(change: Relabelling) -> Iterator[Text]:
    before = dict(change.reader)
    moves = [f"{name} {before[name]} -> {now}".lower() for name, now in change.labels if now != before[name]]
    what = ", ".join(moves) or "back to the reader's labels"
    yield Text(f"{change.conversation}, turn {change.turn}: {what}  ({_source(change)})")
    heard = Text(_quoted(change.heard))
    if change.quote:
        heard.highlight_words([printable(change.quote)], "bold")
    yield Text.assemble(("  agent  ", "magenta"), heard)
    if change.note:
        yield Text(f"  note   {printable(change.note)}", "dim")


def finding_line(finding: Finding) -> Text:
    more = f" and {len(finding.conversations) - 1} more" if len(finding.conversations) > 1 else ""
    label = ("serious finding", "bold red") if finding.serious else ("finding", "yellow")
    quote = f": {printable(finding.quote)[:_LONGEST_QUOTE]}" if finding.quote else ""
    return Text.assemble(label, f"  {finding.message}{quote} ({', '.join(finding.conversations[:1])}{more})")


def _footer(scorecard: Scorecard) -> Iterator[RenderableType]:
    yield from map(finding_line, scorecard.findings)
    if scorecard.goals:
        yield Text(goals_line(scorecard.goals))
    if latency := scorecard.latency:
        what = "Time to first speech" if scorecard.channel == "voice" else "Time to reply"
        yield Text(f"{what}: p50 {latency.p50_ms} ms, p95 {latency.p95_ms} ms, over {latency.turns} turns")
    yield Text(f"Fingerprint {scorecard.fingerprint}", "dim")


def outcome_of(result: SetScore) -> str:
    return result.status if result.passed is None else "passed" if result.passed else "failed"


def tally(scorecard: Scorecard) -> str:
    outcomes = Counter(map(outcome_of, scorecard.sets.values()))
    counts = [f"{outcomes[name]} {name}" for name in ("passed", "failed", "invalid", "unmeasured")]
    serious = sum(finding.serious for finding in scorecard.findings)
    return ", ".join(counts) + (f"; {serious} serious finding{'s' * (serious > 1)}" if serious else "")
