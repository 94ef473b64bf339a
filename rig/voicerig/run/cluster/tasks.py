"""The functions that Dask runs on a worker."""

import asyncio

from distributed import Worker, get_worker, secede

from voicerig.callers.caller import Order
from voicerig.errors import VoicerigError
from voicerig.run.cluster.desk import Desk, Outcome
from voicerig.run.cluster.orders import Briefing, Refusal, Ticket, Transcribe


async def open_desk(run: str, briefing: Briefing, dask_worker: Worker) -> str | Refusal:
    """The desk's id."""
    if run not in dask_worker.extensions:
        try:
            dask_worker.extensions[run] = await asyncio.to_thread(Desk, briefing)
        except VoicerigError as error:
            return Refusal(str(error))
    desk: Desk = dask_worker.extensions[run]
    return Refusal("it is shutting down") if desk.closed else desk.id


async def close_desk(run: str, dask_worker: Worker) -> None:
    if desk := dask_worker.extensions.pop(run, None):
        await desk.close()


def serve(ticket: Ticket, order: Order | Transcribe) -> Outcome | None:
    desk: Desk | None = get_worker().extensions.get(ticket.run)
    if desk is None:
        return None
    # This thread only waits, and a call that queued for one would miss its moment.
    secede()  # type: ignore[no-untyped-call]
    return desk.serve(ticket, order)
