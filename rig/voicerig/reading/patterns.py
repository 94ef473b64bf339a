"""Patterns over words.

Every repeat is bounded, no class holds itself, and a choice is tried once at each word, so matching takes time in
proportion to the reply, whatever a wording file says.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property

KEY_LETTERS = 3


@dataclass
class Scan:
    """The words being matched, and what has been worked out about them."""

    words: Sequence[str]
    known: dict[tuple["Pattern", int], set[int]] = field(default_factory=dict)


class Pattern:
    may_be_empty = False

    @cached_property
    def first(self) -> frozenset[str] | None:
        """How its first word can begin, or None for any word. It spares trying most patterns at most words."""
        return _first_of(self._openers())

    def _openers(self) -> Sequence["Pattern"]:
        """The parts that can match its first word."""
        return ()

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

    def ends(self, scan: Scan, at: int) -> Collection[int]:
        return (at,) if at == (0 if self._start else len(scan.words)) else ()


class NotNext(Pattern):
    def __init__(self, barred: Pattern) -> None:
        self._barred = barred
        self.may_be_empty = True

    def ends(self, scan: Scan, at: int) -> Collection[int]:
        return () if self._barred.ends(scan, at) else (at,)


class Repeat(Pattern):
    def __init__(self, part: Pattern, most: int, *, optional: bool) -> None:
        self._part, self._most, self._optional = part, most, optional
        self.may_be_empty = optional or part.may_be_empty

    def _openers(self) -> Sequence[Pattern]:
        return (self._part,)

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
        self.may_be_empty = all(part.may_be_empty for part in parts)

    def _openers(self) -> Sequence[Pattern]:
        solid = next((at for at, part in enumerate(self._parts) if not part.may_be_empty), len(self._parts))
        return self._parts[: solid + 1]

    def ends(self, scan: Scan, at: int) -> Collection[int]:
        places = self._parts[0].ends(scan, at)
        for part in self._parts[1:]:
            if not places:
                break
            places = {end for place in places for end in part.ends(scan, place)}
        return places


class Choice(Pattern):
    def __init__(self, options: Sequence[Pattern]) -> None:
        self._options = options
        self.may_be_empty = any(option.may_be_empty for option in options)

    def _openers(self) -> Sequence[Pattern]:
        return self._options

    @cached_property
    def _index(self) -> tuple[dict[str, list[Pattern]], list[Pattern]]:
        """The options by how they begin, and those to try at any word. A call needs only its own language's."""
        by_first: dict[str, list[Pattern]] = {}
        anywhere: list[Pattern] = []
        for option in self._options:
            if option.first is None or option.may_be_empty:
                anywhere.append(option)
            else:
                for key in option.first:
                    by_first.setdefault(key, []).append(option)
        return by_first, anywhere

    def ends(self, scan: Scan, at: int) -> Collection[int]:
        by_first, anywhere = self._index
        keyed = by_first.get(scan.words[at][:KEY_LETTERS], ()) if at < len(scan.words) else ()
        if not keyed and not anywhere:
            return ()
        found = scan.known.get((self, at))
        if found is None:
            found = scan.known[self, at] = {end for option in (*keyed, *anywhere) for end in option.ends(scan, at)}
        return found


def _first_of(patterns: Sequence[Pattern]) -> frozenset[str] | None:
    keys: set[str] = set()
    for pattern in patterns:
        if pattern.first is None:
            return None
        keys |= pattern.first
    return frozenset(keys)
