"""Where each signal shows in one text."""

from collections.abc import Iterable, Sequence

from voicerig.reading.patterns import Pattern, Scan
from voicerig.reading.wording import Grammar, Signal
from voicerig.reading.words import Span, Words

SHORT_REPLY_WORDS = 45


class Signals:
    def __init__(self, words: Words, grammars: Sequence[Grammar]) -> None:
        self.words = words.without(grammars[0].hesitations) if grammars else words
        self._rules = [grammar.always for grammar in grammars]
        if len(self.words) <= SHORT_REPLY_WORDS:
            self._rules += [grammar.when_short for grammar in grammars]
        self._own = [grammar.own for grammar in grammars]
        self._scan = Scan(self.words.folded)
        self._found: dict[Signal, list[Span]] = {}

    def __getitem__(self, signal: Signal) -> list[Span]:
        """Its matches in order, less those that are cancelled or lie inside another."""
        return outermost(self.nested(signal))

    def nested(self, signal: Signal) -> list[Span]:
        """Its matches that are not cancelled, even those that lie inside another."""
        if signal not in self._found:
            spans = [span for rules in self._rules for span in self._matches(rules.signals[signal])]
            if spans:
                cancelling = [span for rules in self._rules for span in self._matches(rules.unless[signal])]
                spans = apart_from(spans, cancelling)
            self._found[signal] = spans
        return self._found[signal]

    def in_own_wording(self, signal: Signal) -> bool:
        """Whether a user's file marks it here, or cancels it."""
        return any(self._matches(own.signals[signal]) or self._matches(own.unless[signal]) for own in self._own)

    def _matches(self, pattern: Pattern) -> list[Span]:
        longest = (Span(at, max(pattern.ends(self._scan, at), default=at)) for at in range(len(self.words)))
        return [span for span in longest if span.end > span.start]


def covered(spans: Iterable[Span]) -> set[int]:
    return {at for span in spans for at in span.positions}


def apart_from(spans: Iterable[Span], others: Iterable[Span]) -> list[Span]:
    taken = covered(others)
    return [span for span in spans if taken.isdisjoint(span.positions)]


def outermost(spans: Iterable[Span]) -> list[Span]:
    kept: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if not kept or span.end > kept[-1].end:
            kept.append(span)
    return kept
