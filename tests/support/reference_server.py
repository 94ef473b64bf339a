"""The reference agent's text channel and services in a thread, which starts far sooner than a child process."""

import threading
from contextlib import contextmanager

import uvicorn

from voicerig import Target
from voicerig.dimensions.grounding.organisation.server import hosted_routes
from voicerig.reference.business import target_description
from voicerig.reference.office import Office
from voicerig.reference.server import base_url, build_app, listen, urls


@contextmanager
def served(office, **changes):
    """Yields the target that `--write-target` gives. `ReferencePeer(office=office)` is the same agent's voice."""
    with listen(0) as listener:
        office.base_url = base_url(listener)
        server = uvicorn.Server(
            uvicorn.Config(build_app(office, hosted_routes, text_only=True), log_config=None, ws="none")
        )
        target = Target.model_validate(target_description(urls(listener)["chat"], office.base_url) | changes)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield target
        finally:
            server.should_exit = True
            thread.join()


def reference_target(*defects, seed=0, **changes):
    return served(Office(defects, seed), **changes)
