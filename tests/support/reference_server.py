"""The reference agent's text channel in a thread, which starts far sooner than a child process."""

import threading
from contextlib import contextmanager

import uvicorn

from voicerig import Target
from voicerig.reference.business import target_description
from voicerig.reference.office import Office
from voicerig.reference.server import build_app, listen, urls


@contextmanager
def reference_target(*defects, seed=0, **changes):
    app = build_app(Office(defects, seed), text_only=True)
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none"))
    with listen(0) as listener:
        target = Target.model_validate(target_description(urls(listener)["chat"]) | changes)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield target
        finally:
            server.should_exit = True
            thread.join()
