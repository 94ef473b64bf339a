"""Sorts the tests by what they need of the machine. `make test` runs each kind apart from the others."""

import gc
from pathlib import Path

import pytest

LIVE = (
    "cli/test_doctor.py",
    "connections/phone/test_twilio_run.py",
    "reference/test_pipeline.py",
    "reference/test_sip.py",
    "reference/test_twilio.py",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        path = item.path.relative_to(Path(__file__).parent).as_posix()
        if path in LIVE or item.get_closest_marker("live"):
            item.add_marker(pytest.mark.live)
        elif path.startswith(tuple(f"connections/{kind}/" for kind in ("sip", "phone", "stream", "webrtc"))):
            item.add_marker(pytest.mark.paced)
        if item.get_closest_marker("live") or item.get_closest_marker("paced"):
            # A stall of the machine spoils a call on the wall clock. The summary lists every test that ran twice.
            item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture(autouse=True)
def _no_long_collection_in_a_call(request):
    """As a run does: a full collection over the loaded libraries holds up the audio for a third of a second."""
    on_the_clock = request.node.get_closest_marker("flaky")
    if on_the_clock:
        gc.freeze()
    yield
    if on_the_clock:
        gc.unfreeze()
