from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Span:
    """The characters of a text that hold one value."""

    start: int
    end: int
    readings: tuple[str, ...]
    """Canonical texts, the likeliest first: "3/4/2024" has two."""
