import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from voicerig.cli.shared.console import tell
from voicerig.loading.input_warning import InputWarning


@contextmanager
def told_warnings() -> Iterator[None]:
    """Warnings about the user's files go to stderr at once, without Python's note of the source line."""
    show_other = warnings.showwarning

    def show(message: Warning | str, category: type[Warning], *rest: Any, **named: Any) -> None:
        if category is InputWarning:
            tell(f"warning: {message}")
        else:
            show_other(message, category, *rest, **named)

    with warnings.catch_warnings(action="always", category=InputWarning):
        warnings.showwarning = show
        yield
