"""Patterns over words.

Every repeat is bounded, no class holds itself, and a choice is tried once at each word, so matching takes time in
proportion to the reply, whatever a wording file says.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

KEY_LETTERS = 3


@dataclass
class Scan:
    """The words being matched, and what has been worked out about them."""

    words: Sequence[str]
    known: dict[tuple["Pattern", int], set[int]] = field(default_factory=dict)


class Pattern:
    first: frozenset[str] | None = None
    """How its first word can begin, or None for any word. It spares trying most patterns at most words."""
    may_be_empty = False

    def ends(self, scan: Scan, at: int) -> Collection[int]:
        """Every place where a match that starts at `at` can end."""
        raise NotImplementedError


class Word(Pattern):
    def __init__(self, fits: Callable[[str], bool], key: str | None = None) -> None:
        self._fits = fits
        self.first = None if key is None else frozenset([key[:KEY_LETTERS]])

    def ends(self, scan: Scan, at: int) -> Collection[int]:
        return (at + 1,) if at < len(scan.words) and self._fits(scan.words[at]) else ()


class Edge(Pattern):
    def __init__(self, *, start: bool) -> None:
        self._start = start
        self.may_be_empty = True
        self.first = frozenset()

    def ends(self, scan: Scan, at: int) -> Collection[int]:
        return (at,) if at == (0 if self._start else len(scan.words)) else ()


class NotNext(Pattern):
    def __init__(self, barred: Pattern) -> None:
        self._barred = barred
        self.may_be_empty = True
        self.first = frozenset()

    def ends(self, scan: Scan, at: int) -> Collection[int]:
        return () if self._barred.ends(scan, at) else (at,)


class Repeat(Pattern):
    def __init__(self, part: Pattern, most: int, *, optional: bool) -> None:
        self._part, self._most, self._optional = part, most, optional
        self.first = part.first
        self.may_be_empty = optional or part.may_be_empty

    def ends(self, scan: Scan, at: int) -> Collection[int]:
        reached = {at} if self._optional else set()
        places = {at}
        for _ in range(self._most):
            places = {end for place in places for end in self._part.ends(scan, place)}
            if not places:
                break
            reached |= places
        return reached


class Series(Pattern):
    def __init__(self, parts: Sequence[Pattern]) -> None:
        self._parts = parts
        solid = next((at for at, part in enumerate(parts) if not part.may_be_empty), len(parts))
        self.first = _first_of(parts[: solid + 1])
        self.may_be_empty = solid == len(parts)

    def ends(self, scan: Scan, at: int) -> Collection[int]:
        places = {at}
        for part in self._parts:
            places = {end for place in places for end in part.ends(scan, place)}
            if not places:
                break
        return places


class Choice(Pattern):
    def __init__(self, options: Sequence[Pattern]) -> None:
        self.first = _first_of(options)
        self.may_be_empty = any(option.may_be_empty for option in options)
        self._anywhere: list[Pattern] = []
        self._by_first: dict[str, list[Pattern]] = {}
        for option in options:
            if option.first is None or option.may_be_empty:
                self._anywhere.append(option)
            else:
                for key in option.first:
                    self._by_first.setdefault(key, []).append(option)

    def ends(self, scan: Scan, at: int) -> Collection[int]:
        keyed = self._by_first.get(scan.words[at][:KEY_LETTERS], ()) if at < len(scan.words) else ()
        if not keyed and not self._anywhere:
            return ()
        if (self, at) not in scan.known:
            scan.known[self, at] = {end for option in (*keyed, *self._anywhere) for end in option.ends(scan, at)}
        return scan.known[self, at]


def _first_of(patterns: Sequence[Pattern]) -> frozenset[str] | None:
    keys: set[str] = set()
    for pattern in patterns:
        if pattern.first is None:
            return None
        keys |= pattern.first
    return frozenset(keys)
