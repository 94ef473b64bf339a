"""Calls over SIP, on baresip. Call `require_stack` before importing a module of this package."""

import importlib

from voicerig.errors import SetupError


def require_stack() -> None:
    try:
        importlib.import_module("baresip.runtime")
    except ImportError as error:
        raise SetupError(
            f"SIP needs baresip-python, which cannot be loaded ({error}). It is built for Linux and macOS 15 or later; "
            "on another system, run voicerig in a Linux container"
        ) from None
