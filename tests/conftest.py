"""Tests marked `paced` or `live` hold calls on the wall clock. `make test` runs each kind apart from the others."""

import gc

import pytest

pytest_plugins = ["pytester", "tests.support.stalls"]


@pytest.fixture(autouse=True)
def _no_long_collection_in_a_call(request):
    """As a run does: a full collection over the loaded libraries holds up the audio for a third of a second."""
    on_the_clock = request.node.get_closest_marker("paced") or request.node.get_closest_marker("live")
    if on_the_clock:
        gc.freeze()
    yield
    if on_the_clock:
        gc.unfreeze()
