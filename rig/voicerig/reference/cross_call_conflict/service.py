"""Shows a workspace's way through the queue."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict

from fastapi import APIRouter, FastAPI, HTTPException

from voicerig.reference.cross_call_conflict.ledger import Ledger
from voicerig.reference.defects import CROSS_CALL_CONFLICT
from voicerig.reference.office import Office


def routes(office: Office) -> APIRouter:
    ledger = office.shared(Ledger)

    @asynccontextmanager
    async def comparing(app: FastAPI) -> AsyncIterator[None]:
        ledger.start(compares_bare_numbers=CROSS_CALL_CONFLICT in office.defects)
        try:
            yield
        finally:
            ledger.stop()

    router = APIRouter(lifespan=comparing)

    @router.get("/cross_call_conflict/workspaces/{account}")
    async def show(account: str) -> dict[str, object]:
        workspace = ledger.workspace(account)
        if workspace is None:
            raise HTTPException(404, "no such workspace")
        return {
            "entries": [asdict(entry) for entry in workspace.entries],
            "queued": workspace.queued,
            "compared": workspace.compared,
            "conflicts": [[earlier.value, later.value] for earlier, later in workspace.conflicts],
        }

    return router
