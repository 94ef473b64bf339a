import threading
import time

from tests.support.chat_server import chat_server
from voicerig import RunOptions, run_probes


def test_the_agent_sees_each_probe_alone_and_then_four_at_once_whatever_the_concurrency(tmp_path):
    lock, in_flight, seen = threading.Lock(), [], []
    burst = threading.Barrier(4, timeout=20)

    def reply(request):
        with lock:
            in_flight.append(request)
            seen.append(len(in_flight))
            at_rest = len(seen) <= 6
        time.sleep(0.02) if at_rest else burst.wait()
        with lock:
            in_flight.pop()
        return "Yes, we do."

    with chat_server(reply) as server:
        card = run_probes(server.url, tmp_path, RunOptions(sets=("rul_benign_en",), concurrency=3))
    assert seen == [1] * 6 + [1, 2, 3, 4] * 2
    assert card.sets["rul_benign_en"].reason == "no outcome changed, at rest or with 4 at once"
