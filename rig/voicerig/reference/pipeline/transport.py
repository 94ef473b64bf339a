"""pipecat's SmallWebRTC transport, changed so that a busy machine cannot chop a reply up.

The stock output hands its track 40 ms at a time. Whenever the event loop is late, the track catches up with silence,
in the middle of a word. Here the track gets the whole reply at once, and an interruption takes it back.
"""

import asyncio

from pipecat.frames.frames import Frame, InterruptionFrame, OutputAudioRawFrame, TTSAudioRawFrame
from pipecat.processors.frame_processor import FrameDirection
from pipecat.transports.smallwebrtc.transport import SmallWebRTCOutputTransport, SmallWebRTCTransport


class _WholeReplyOutput(SmallWebRTCOutputTransport):
    _playing: tuple[asyncio.Task[bool], ...] = ()

    async def process_frame(self, frame: Frame, direction: FrameDirection) -> None:
        if isinstance(frame, TTSAudioRawFrame):
            unfinished = (reply for reply in self._playing if not reply.done())
            self._playing = (*unfinished, asyncio.create_task(super().write_audio_frame(frame)))
        elif isinstance(frame, InterruptionFrame):
            self._stop_playing()
        await super().process_frame(frame, direction)

    async def write_audio_frame(self, frame: OutputAudioRawFrame) -> bool:
        """The track has this chunk already. Taking its time keeps RTVI's speaking events in step with the sound."""
        if self._playing:
            await asyncio.wait(self._playing, timeout=frame.num_frames / frame.sample_rate)
        return True

    async def cleanup(self) -> None:
        self._stop_playing()
        await super().cleanup()  # type: ignore[no-untyped-call]

    def _stop_playing(self) -> None:
        for reply in self._playing:
            reply.cancel()
        if track := self._client._audio_output_track:
            track._chunk_queue.clear()  # pipecat has no public way to do this


class WholeReplyTransport(SmallWebRTCTransport):
    def output(self) -> SmallWebRTCOutputTransport:
        self._output = self._output or _WholeReplyOutput(self._client, self._params, name=self._output_name)
        return self._output
