"""Where a run's calls are held and transcribed: on this machine, or on a cluster."""

import math
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Protocol

from voicerig.capture.capture import Dialler, LocalDialler
from voicerig.capture.ears import live_workers
from voicerig.connections.adapter import Abilities
from voicerig.connections.choose import adapter_for
from voicerig.connections.memory.peer import Peer
from voicerig.errors import InputError
from voicerig.model.options import RunOptions
from voicerig.model.plan import Plan
from voicerig.model.target import Target
from voicerig.prepare.prepare import Preparer
from voicerig.run.cluster.client import Cluster
from voicerig.run.cluster.local import SharingDialler, call_processes, processes_for
from voicerig.run.cluster.orders import Briefing, Speech
from voicerig.workers.workers import SpeechWorkers


class Venue(Protocol):
    """Making one refuses a target that it cannot call, and connects to nothing."""

    @property
    def abilities(self) -> Abilities: ...

    @property
    def machines(self) -> int: ...

    def speech_workers(self) -> SpeechWorkers: ...

    def opened(self, plan: Plan, preparer: Preparer | None) -> AbstractContextManager[Dialler]:
        """`preparer` is None for a text agent."""


def venue_for(target: Target, options: RunOptions, peer: Callable[[], Peer] | None) -> Venue:
    if options.cluster and peer:
        raise InputError("a peer in memory cannot be called from a cluster")
    return Cluster(target, options) if options.cluster else ThisMachine(target, options, peer)


class ThisMachine:
    machines = 1

    def __init__(self, target: Target, options: RunOptions, peer: Callable[[], Peer] | None) -> None:
        self._target = target
        self._options = options
        self._on_the_clock = peer is None
        self._adapter = adapter_for(target, peer)
        self.abilities: Abilities = self._adapter

    def speech_workers(self) -> SpeechWorkers:
        options = self._options
        return SpeechWorkers(options.model, options.device, options.ramp if self._on_the_clock else None)

    @contextmanager
    def opened(self, plan: Plan, preparer: Preparer | None) -> Iterator[Dialler]:
        own = LocalDialler(self._adapter, preparer)
        at_once = min(self._options.most_at_once, len(plan.calls()))
        count = (
            processes_for(self._target, at_once) if self._on_the_clock and self._options.concurrency != "auto" else 1
        )
        if preparer:
            needed = bool(plan.callers)
            preparer.listening = live_workers(self._target, preparer.workers, math.ceil(at_once / count), needed=needed)
        if preparer is None or count == 1:
            yield own
            return
        speech = Speech.of(plan, preparer.workers, "cpu")  # they transcribe only during their calls
        with call_processes(count - 1, Briefing(self._target, math.ceil(at_once / count), speech)) as others:
            yield SharingDialler(own, others)
