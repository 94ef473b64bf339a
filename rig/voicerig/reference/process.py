"""The reference agent as a child process."""

import json
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from voicerig.errors import SetupError
from voicerig.reference.defects import checked_defects
from voicerig.workers.priority import give_way, niceness

_NICENESS = 5
_START_TIMEOUT_S = 600.0  # the first start downloads the models
_STOP_TIMEOUT_S = 5.0
_LAST_WORDS_CHARS = 2_000


@dataclass(frozen=True)
class RunningAgent:
    webrtc: str
    chat: str
    twilio: str
    sip: str | None = None


@contextmanager
def running_agent(
    defects: Collection[str] = (),
    *,
    seed: int = 0,
    text_only: bool = False,
    sip: bool = False,
    ivr: bool = False,
    meanwhile: Callable[[], None] = lambda: None,
) -> Iterator[RunningAgent]:
    """Start the agent on a free port, below the rig in priority, and end it on the way out."""
    command = [sys.executable, "-m", "voicerig", "agent", "--port=0", f"--seed={seed}", "--child"]
    command += [f"--defect={defect}" for defect in sorted(checked_defects(defects))]
    command += ["--text-only"] if text_only else []
    command += ["--sip-port=0"] if sip else []
    command += ["--ivr"] if ivr else []
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log) as child,
    ):
        try:
            meanwhile()
            line = _first_line(child)
            if not line:
                _end(child)
                log.seek(0)
                last_words = log.read().decode(errors="replace").strip()[-_LAST_WORDS_CHARS:]
                raise SetupError(f"the reference agent did not start (exit {child.returncode}): {last_words}")
            urls = json.loads(line)
            yield RunningAgent(urls["webrtc"], urls["chat"], urls["twilio"], urls.get("sip"))
        finally:
            _end(child)


def become_child() -> None:
    """The child's side: give way to the parent, and end when its pipe closes, as it does however the parent dies."""
    give_way(niceness(_NICENESS))

    def wait_for_parent() -> None:
        while os.read(sys.stdin.fileno(), 1024):
            pass
        os._exit(0)

    threading.Thread(target=wait_for_parent, daemon=True).start()


def _first_line(child: subprocess.Popen[bytes]) -> bytes:
    assert child.stdout is not None
    deadline = threading.Timer(_START_TIMEOUT_S, child.kill)
    deadline.start()
    try:
        return child.stdout.readline()
    finally:
        deadline.cancel()


def _end(child: subprocess.Popen[bytes]) -> None:
    child.terminate()
    with suppress(subprocess.TimeoutExpired):
        child.wait(_STOP_TIMEOUT_S)
    child.kill()
    child.wait()
