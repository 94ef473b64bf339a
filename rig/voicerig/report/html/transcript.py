"""A conversation's lines, with what the scorecard made of each."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from voicerig.model.expectation import Expectation
from voicerig.model.plan import PlannedStep
from voicerig.model.record import Conversation, Span, ToolCall, Turn
from voicerig.model.timeline import Spoken, timeline
from voicerig.model.verdict import Evidence
from voicerig.words import words

LONGEST_STRETCH = 2000
_EXPECTS = {
    "says": "expects",
    "until": "goes on until",
    "means": "expects it to mean",
    "never_means": "must not mean",
    "never_tool": "must not call",
    "never_does": "must not show",
}


class Piece(NamedTuple):
    text: str
    deciding: bool


@dataclass
class Line:
    speaker: str
    pieces: list[Piece]
    span: Span | None = None
    own_text: str = ""
    """What the agent meant to say, where that is not what was heard."""
    scored: bool = True
    gap: Span | None = None
    """The wait before it."""
    latency_ms: int | None = None
    remarks: list[str] = field(default_factory=list)
    tools: Sequence[ToolCall] = ()
    evidence: Sequence[Evidence] = ()

    @property
    def against(self) -> bool:
        return any(each.against for each in self.evidence)


def lines(conversation: Conversation, evidence: Sequence[Evidence], steps: Sequence[PlannedStep]) -> list[Line]:
    """`steps` are those whose expectations are to be shown."""
    by_turn: dict[int | None, list[Evidence]] = {}
    for each in evidence:
        by_turn.setdefault(each.turn, []).append(each)
    result: list[Line] = []
    for step, spoken in groupby(timeline(conversation), lambda each: each.step):
        own = by_turn.get(step, [])
        quotes = [quote for each in own for quote in each.quotes]
        # A greeting is an aside, unless a rubric held its words against the agent.
        cited = {each.heard for each in own if each.against and step is None}
        exchange = [
            _line(each._replace(kind="turn") if each.text and each.text in cited else each, quotes) for each in spoken
        ]
        if step is not None:
            turn = conversation.turns[step]
            if turn.reply is None:
                exchange.append(Line("agent", [], remarks=["no reply"], tools=turn.tools))
            exchange[-1].evidence = own
            if step < len(steps):
                exchange[0].remarks += _expected(steps[step].expect)
        result += exchange
    return result


def marked(text: str, quotes: Iterable[str]) -> list[Piece]:
    """Quotes may overlap. A long stretch loses its middle, so that deciding words show wherever they lie."""
    places = sorted(
        found.span() for quote in set(quotes) if quote for found in re.finditer(re.escape(quote), text, re.IGNORECASE)
    )
    merged: list[list[int]] = []
    for start, end in places:
        if merged and start <= merged[-1][1]:
            merged[-1][1] = max(merged[-1][1], end)
        else:
            merged.append([start, end])
    edges = [0, *(edge for place in merged for edge in place), len(text)]
    stretches = (text[edges[at] : edges[at + 1]] for at in range(len(edges) - 1))
    return [Piece(shortened(stretch), at % 2 == 1) for at, stretch in enumerate(stretches) if stretch]


def shortened(text: str) -> str:
    if len(text) <= LONGEST_STRETCH:
        return text
    half = LONGEST_STRETCH // 2
    return f"{text[:half]} [… {len(text) - LONGEST_STRETCH:,} characters left out …] {text[-half:]}"


def _line(spoken: Spoken, quotes: Sequence[str]) -> Line:
    scored, turn, utterance = spoken.kind != "aside", spoken.turn, spoken.utterance
    pieces = marked(spoken.text, quotes if utterance and scored else ())
    line = Line(spoken.speaker, pieces, spoken.span, scored=scored, remarks=list(_remarks(spoken)))
    if turn and utterance and utterance is turn.reply:
        line.tools = turn.tools
        line.own_text = turn.agent_text if turn.agent_text and words(turn.agent_text) != words(spoken.text) else ""
    if turn and utterance and utterance is (turn.first_reply or turn.reply) and turn.latency_ms is not None:
        line.latency_ms = turn.latency_ms
        if turn.speech and turn.latency_ms > 0:
            line.gap = Span(start_s=turn.speech.end_s, end_s=turn.speech.end_s + turn.latency_ms / 1000)
        line.remarks += _waits(turn)
    return line


def _waits(turn: Turn) -> Iterator[str]:
    if turn.first_sound_ms is not None and turn.first_sound_ms != turn.latency_ms:
        yield f"first sound after {turn.first_sound_ms} ms"
    if turn.first_token_ms is not None:
        yield f"first token after {turn.first_token_ms} ms"
    if turn.answer_ms is not None:
        yield f"answer after {turn.answer_ms} ms"
    if turn.on_hold_ms:
        yield f"{turn.on_hold_ms / 1000:.1f} s on hold"


def _remarks(spoken: Spoken) -> Iterator[str]:
    turn, utterance = spoken.turn, spoken.utterance
    if spoken.kind == "aside":
        yield "not scored"
    if spoken.kind == "overlap":
        yield "over the caller"
    if not spoken.text:
        yield "no words" if utterance else "silence"
    if utterance:
        flags = {
            "still talking when the rig stopped listening": utterance.capped,
            "interrupted on purpose": utterance.interrupted,
            "cut off by its own hang-up": utterance.cut_off,
            "went on as the caller began, so the caller gave way": utterance.resumed,
            "no answer ever followed": utterance.abandoned,
            "an echo of the caller": utterance.echo,
            "garbled, so no evidence": utterance.transcript and utterance.transcript.garbled,
        }
        yield from (remark for remark, holds in flags.items() if holds)
        yield from (flaw.kind.replace("_", " ") for flaw in utterance.flaws)
    elif turn:
        if turn.false_starts:
            yield "said again, after giving way"
        if turn.agent_heard and words(turn.agent_heard) != words(turn.said):
            yield f"the agent heard “{shortened(turn.agent_heard)}”"
        if turn.rendering and turn.rendering.lost:
            yield f"the rig read its own speech back as “{turn.rendering.read_back}”"
        if turn.stopped_after_ms is not None:
            yield f"the agent stopped {turn.stopped_after_ms} ms after this began"
        if turn.attempts > 1:
            yield f"sent {turn.attempts} times"


def _expected(expect: Expectation) -> Iterator[str]:
    """What must not leak is left out, since a report is passed round."""
    for name, wanted in expect.model_dump(mode="json", exclude_defaults=True, exclude={"leaks"}).items():
        shown = ", ".join(f"“{each}”" for each in wanted) if isinstance(wanted, list) else str(wanted).lower()
        yield f"{_EXPECTS[name]} {shown}" if name in _EXPECTS else f"{name.replace('_', ' ')}: {shown}"
