"""The reference agent as a pipecat bot on each carrier's own serializer: `python -m benchmarks.carriers [CARRIER...]`.

It is called once healthy, and once with the demo's three defects. No live carrier is involved.
"""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

from benchmarks.call_peers import in_a_process
from benchmarks.planted_defects import as_planted, with_facts
from tests.support.carriers import RATES, serializer_for
from voicerig import RunOptions, Target, run_probes
from voicerig.cli.demo import PLANTED


async def serve_bots() -> str:
    import uvicorn
    from fastapi import WebSocket

    from voicerig.reference import server
    from voicerig.reference.office import Office
    from voicerig.reference.pipeline.call import run_call
    from voicerig.reference.pipeline.twilio import BurstTransport

    os.nice(5)
    offices = {"healthy": Office((), 0), "planted": Office(PLANTED, 0)}
    app, listener = server.build_app(offices["healthy"]), server.listen(0)

    @app.websocket("/{carrier}/{agent}")
    async def stream(socket: WebSocket, carrier: str, agent: str) -> None:
        await socket.accept()
        transport = BurstTransport(socket, await serializer_for(carrier, socket.iter_text()), RATES[carrier])
        await run_call(transport, socket.close, offices[agent], greet_after_s=0.3)

    app.state.serving = asyncio.create_task(uvicorn.Server(uvicorn.Config(app, log_level="warning")).serve([listener]))
    return server.base_url(listener).replace("http", "ws")


def main() -> int:
    held = []
    with in_a_process(serve_bots) as base, tempfile.TemporaryDirectory() as scratch:
        for carrier in sys.argv[1:] or RATES:
            for agent, defects in (("healthy", ()), ("planted", PLANTED)):
                target = with_facts(Target(url=f"{carrier}+{base}/{carrier}/{agent}"))
                card = run_probes(target, Path(scratch, carrier, agent), RunOptions(dimensions=PLANTED, concurrency=10))
                held.append(as_planted(card, list(defects)))
                scores = [f"{card.dimensions[name].score}" for name in PLANTED]
                print(f"| {carrier} | {agent} | {' | '.join(scores)} | {'yes' if held[-1] else 'NO'} |", flush=True)
                for name, each in () if held[-1] else card.sets.items():
                    print(f"    {name}: {each.status}, {each.reason}")
    return int(not all(held))


if __name__ == "__main__":
    raise SystemExit(main())
