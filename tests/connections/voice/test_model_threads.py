import os
import sys
import time

import pytest

from voicerig.connections.voice.model_threads import ModelThreads


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux gives each thread a priority")
def test_the_model_gives_way_only_while_calls_crowd_it():
    threads, usual, seen = ModelThreads(), os.nice(0), []

    def job():
        seen.append(os.nice(0))

    threads.submit(job).result()
    for each in [threads.submit(job) for _ in range(300)]:
        each.result()
    time.sleep(1.1)
    threads.submit(job).result()

    assert (seen[0], max(seen), seen[-1], os.nice(0)) == (usual, min(usual + 10, 19), usual, usual)
