"""The caller who says the case's steps in order, whatever the agent replies."""

from voicerig.callers.caller import Order
from voicerig.connections.adapter import Prompt


class Script:
    def __init__(self, order: Order) -> None:
        self._prompts = iter(order.prompts)

    async def next(self, heard: str) -> Prompt | None:
        return next(self._prompts, None)


caller = Script
