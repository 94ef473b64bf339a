"""Takes conversations from any source, such as live calls or a file, and annotates and stores them behind it."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace

from voicerig.annotate.annotate import Annotator
from voicerig.annotate.secret_audio import without_secrets
from voicerig.audio.wav import wav_channels
from voicerig.capture.switchboard import Held
from voicerig.model.record import Conversation, Observed
from voicerig.store.store import CAPTURES, CONVERSATIONS, RunFolder

Source = Callable[[], Awaitable[None]]
"""Gives each of its conversations to `Intake.store`."""


class Intake:
    def __init__(self, folder: RunFolder, annotator: Annotator) -> None:
        self.folder = folder
        self._annotator = annotator
        self._waiting: asyncio.Queue[Held | None] = asyncio.Queue()

    async def drain(self, source: Source, at_once: int = 1, on_finished: Callable[[], None] = lambda: None) -> None:
        async def annotate() -> None:
            while held := await self._waiting.get():
                await self._finish(held)
                on_finished()

        async def supply() -> None:
            await source()
            for _ in range(at_once):
                self._waiting.put_nowait(None)

        async with asyncio.TaskGroup() as tasks:
            for work in (*[annotate] * at_once, supply):
                tasks.create_task(work())

    def resume(self, held: Held) -> None:
        """For one that an earlier attempt captured, and did not annotate."""
        self._waiting.put_nowait(held)

    async def read(self, held: Held) -> Conversation:
        if held.read is None:
            digest = held.conversation.audio
            wav = digest and (held.audio.get(digest) or await asyncio.to_thread(self.folder.audio, digest))
            agent = wav_channels(wav)[1] if wav else None
            held.read = await self._annotator.annotate(held.conversation, held.case, agent)
        return held.read

    async def store(self, held: Held, observed: Observed | None = None) -> None:
        seen = {"observed": observed}
        read = held.read and held.read.model_copy(update=seen)
        held = replace(held, conversation=held.conversation.model_copy(update=seen), read=read)
        # Where a secret is spoken is known only once the call is transcribed, so until then it stays in memory.
        if not held.secrets:
            await asyncio.to_thread(self._write_capture, held.conversation, held.audio)
            held.audio = {}
        self._waiting.put_nowait(held)

    def keep(self, held: Held) -> None:
        """At once, as a run is cut short. `--resume` annotates it."""
        if not held.secrets:
            self._write_capture(held.conversation, held.audio)
        elif held.read:
            captured, _, audio = without_secrets(held.conversation, held.read, held.audio, held.secrets)
            self._write_capture(captured, audio)

    def keep_audio(self, audio: Mapping[str, bytes]) -> None:
        for wav in audio.values():
            self.folder.keep_audio(wav)

    async def _finish(self, held: Held) -> None:
        read = await self.read(held)
        if held.secrets:
            captured, read, audio = await asyncio.to_thread(
                without_secrets, held.conversation, read, held.audio, held.secrets
            )
            await asyncio.to_thread(self._write_capture, captured, audio)
        await asyncio.to_thread(self.folder.append, CONVERSATIONS, read)

    def _write_capture(self, captured: Conversation, audio: Mapping[str, bytes]) -> None:
        self.keep_audio(audio)
        self.folder.append(CAPTURES, captured)
