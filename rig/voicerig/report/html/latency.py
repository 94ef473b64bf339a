"""The numbers behind the latency plots."""

import heapq
import math
from collections import Counter
from typing import NamedTuple

from voicerig.report.html.outline import CallView, Outline
from voicerig.scoring.statistics import percentile

BINS = 30
_SLOWEST_SHOWN = 5


class Spread(NamedTuple):
    name: str
    turns: int
    p50_ms: int
    p95_ms: int
    max_ms: int


class Timed(NamedTuple):
    ms: int
    said: str
    call: CallView


class Plots(NamedTuple):
    axis_ms: int
    bins: list[int]
    spreads: list[Spread]
    slowest: list[Timed]


def plots(outline: Outline) -> Plots | None:
    """Over the same turns as the scorecard's figures: those with a reply in words."""
    groups: dict[str, list[Timed]] = {}
    for each in outline.sets:
        for call in each.calls:
            for turn in call.conversation.turns if call.conversation else ():
                if turn.counted_latency_ms is not None:
                    names = [f"tag: {tag}" for tag in each.result.tags]
                    for name in ("", each.dimension, *names):
                        groups.setdefault(name, []).append(Timed(turn.counted_latency_ms, turn.said, call))
    timed = groups.pop("", [])
    if not timed:
        return None
    slowest = heapq.nlargest(_SLOWEST_SHOWN, timed, key=lambda each: each.ms)
    axis_ms = _round_above(slowest[0].ms)
    counts = Counter(max(0, each.ms) * BINS // axis_ms for each in timed)
    spreads = [_spread(name, [each.ms for each in group]) for name, group in groups.items()]
    return Plots(axis_ms, [counts[at] for at in range(BINS)], spreads, slowest)


def _spread(name: str, times: list[int]) -> Spread:
    return Spread(name, len(times), percentile(times, 0.5), percentile(times, 0.95), max(times))


def _round_above(ms: int) -> int:
    """The end of an axis whose fifths are round numbers."""
    power: int = 10 ** int(math.log10(max(ms, 10)))
    return next(end for end in (power * halves // 2 for halves in (3, 4, 5, 6, 8, 10, 15, 20)) if end > ms)
