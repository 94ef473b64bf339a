"""Loopback ICE candidates, which aioice never offers by itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import aioice.ice

_every_address = aioice.ice.get_host_addresses
_loopback_only: ContextVar[bool] = ContextVar("loopback_only", default=False)


def _addresses_for_this_call(use_ipv4: bool, use_ipv6: bool) -> list[str]:
    return ["127.0.0.1"] if _loopback_only.get() else _every_address(use_ipv4, use_ipv6)


@contextmanager
def gathering(*, loopback_only: bool) -> Iterator[None]:
    """Choose the candidates that this task gathers. Other peer connections in the process are left alone."""
    aioice.ice.get_host_addresses = _addresses_for_this_call
    token = _loopback_only.set(loopback_only)
    try:
        yield
    finally:
        _loopback_only.reset(token)


def use_loopback_only() -> None:
    """Make every peer connection in this process offer 127.0.0.1 alone."""
    aioice.ice.get_host_addresses = lambda use_ipv4, use_ipv6: ["127.0.0.1"]
