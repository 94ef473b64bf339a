"""A worker process that does not outlive its run, however the run dies."""

import os
import sys
import threading
import time

_POLL_S = 0.5


def belong_to(parent: int, grace_s: float = 0) -> None:
    """Called in the worker. `parent` is handed over, since it may have died before the worker could ask."""
    if sys.platform == "win32":  # there a process keeps its parent's id for good
        return
    os.setpgrp()  # Ctrl-C is the parent's to handle

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(_POLL_S)
        time.sleep(grace_s)
        os._exit(1)

    threading.Thread(target=watch, name="voicerig", daemon=True).start()
