"""Input that loads, but may not test what its author meant."""

import warnings
from collections.abc import Iterable

_SHOWN = 10


class InputWarning(UserWarning):
    """Its message is written for the user, and names the place in the file."""


def warn(messages: Iterable[str]) -> None:
    """The first few, and how many more there are."""
    distinct = list(dict.fromkeys(messages))
    more = len(distinct) - _SHOWN
    for message in (*distinct[:_SHOWN], *([f"... and {more} more"] if more > 0 else [])):
        warnings.warn(message, InputWarning, stacklevel=2)
