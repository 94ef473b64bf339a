import os
import subprocess
import sys

import pytest

from voicerig.workers import priority


@pytest.mark.skipif(sys.platform != "linux", reason="it pins processes to one core")
def test_a_helper_keeps_its_priority_beside_busy_programs():
    pinned = f"import os; os.sched_setaffinity(0, [{min(os.sched_getaffinity(0))}]); print(flush=True)\n"
    with subprocess.Popen([sys.executable, "-c", f"{pinned}while True: pass"], stdout=subprocess.PIPE) as busy:
        try:
            busy.stdout.readline()
            asking = f"{pinned}from voicerig.workers.priority import niceness; print(niceness(15))"
            assert subprocess.check_output([sys.executable, "-c", asking], text=True).strip() == "0"
        finally:
            busy.kill()


def test_it_gives_way_on_an_idle_machine(monkeypatch):
    monkeypatch.setattr(priority, "machine_is_busy", lambda: False)
    assert priority.niceness(15) == 15
