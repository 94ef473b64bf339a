"""A call straight to an agent's socket, with the rig in the carrier's role."""

import math
from collections.abc import Callable

from voicerig.audio.pcm import Samples
from voicerig.connections.adapter import Adapter
from voicerig.connections.http import Endpoint
from voicerig.connections.stream.connection import Connection
from voicerig.connections.stream.dialling import Dialler
from voicerig.connections.stream.player import MAX_BACKLOG_S, MAX_PIECES, Piece, Player
from voicerig.connections.stream.twiml import Dial, Stream
from voicerig.connections.stream.wire import Clear, Mark, Unplayable, Wire
from voicerig.connections.voice.link import Arrival, Ending, Inbox, WallClock
from voicerig.connections.voice.session import VoiceAdapter
from voicerig.errors import HopError
from voicerig.model.target import Target

_WAIT_FOR_PLAYABLE_S = 1.0
_HAND_OVER_S = 0.09  # every fifth frame, which is still ahead of where the adapter reads


class StreamLink:
    """Playback moves on with each frame sent, so a call needs no timer of its own."""

    def __init__(self, wire: Wire, dialler: Dialler, clock: WallClock) -> None:
        self.rate = wire.rate
        self.clock = clock
        self.inbox = Inbox([], [])
        self._dialler = dialler
        self._masked = dialler.masked
        self._wire = wire
        self._player = Player(wire.rate, wire.bytes_a_sample)
        self._connection = Connection(self._obey, self._on_ended)
        self._stream = Stream("", {})
        self._handed_over_s = -math.inf
        self._has_sent_audio = False
        self._unplayable_since_s = math.inf
        self._unplayable_cause = ""

    async def connect(self) -> None:
        try:
            asked = await self._dialler.instructions(self._wire.call_id)
            if isinstance(asked, Dial):
                self.inbox.transfer_to, self.inbox.ending = self._masked(asked.destination), Ending(True)
                message = f"the agent's webhook sent the call to {asked.destination} with <Dial>, which is not followed"
                raise HopError("connected", message)
            self._stream = asked
            await self._dialler.open(asked.url, self._connection, self._wire.call_id)
        except HopError as error:
            raise HopError(error.hop, self._masked(str(error)), error.cause) from None
        self.inbox.codec = self._wire.codec
        self.inbox.reaches_agent = True  # the handshake made a round trip on the connection that carries the audio
        for opening in self._wire.start(asked.parameters):
            self._connection.send(opening)

    async def send(self, frame: Samples) -> None:
        if self.inbox.ending:
            return
        written = self._wire.audio(frame)
        for message in written if isinstance(written, list) else (written,):
            self._connection.send(message)
        now_s = self.clock.now()
        self._player.attend(now_s)
        self._echo_marks(now_s)
        if now_s - self._handed_over_s < _HAND_OVER_S:
            return
        self._handed_over_s = now_s
        self._hand_over(self._player.played(now_s))
        # A carrier drops such messages too. But an agent that sends nothing else would pass for a mute one.
        if not self._has_sent_audio and now_s > self._unplayable_since_s + _WAIT_FOR_PLAYABLE_S:
            why = f"the agent sent audio that {self._wire.carrier} would not play ({self._unplayable_cause})"
            self._end(Ending(False, why))

    async def press(self, key: str) -> bool:
        if (message := self._wire.key(key)) and not self.inbox.ending:
            self._connection.send(message)
        return message is not None

    async def close(self) -> None:
        self._hand_over(self._player.clear(self.clock.now()))
        self._connection.send(self._wire.stop())
        await self._connection.close()
        if self.inbox.ending and self.inbox.ending.by_agent and not self.inbox.transfer_to:
            self.inbox.transfer_to = await self._dialler.afterwards(self._stream, self._wire.call_id, {})

    def _obey(self, message: bytes, binary: bool) -> None:
        if self.inbox.ending:
            return
        now_s = self.clock.now()
        match self._wire.read(message, binary):
            case bytes() as codes:
                self._has_sent_audio = True
                self._player.add(codes, now_s)
            case Mark(name):
                self._player.mark(name)
                self._echo_marks(now_s)
            case Clear(receipt):
                self._echo_marks(now_s)
                self._hand_over(self._player.clear(now_s))
                waiting = self._player.reached_marks(now_s)
                for answer in [receipt] if receipt else map(self._wire.mark, waiting):
                    self._connection.send(answer)
            case Ending() as ending:
                self._on_ended(ending)
            case Unplayable(cause):
                self._unplayable_since_s, self._unplayable_cause = min(self._unplayable_since_s, now_s), cause
        if self._player.overflows(now_s):
            limit = f"{MAX_BACKLOG_S:g} s of audio or {MAX_PIECES:,} messages"
            self._end(Ending(False, f"the agent's unplayed backlog went over the limit of {limit}"))

    def _hand_over(self, played: list[Piece]) -> None:
        for codes, at_s in played:
            self.inbox.audio.append(Arrival(self._wire.decoded(codes), at_s, at_s))

    def _echo_marks(self, now_s: float) -> None:
        for name in self._player.reached_marks(now_s):
            self._connection.send(self._wire.mark(name))

    def _on_ended(self, ending: Ending) -> None:
        if ending.by_agent and self._stream.then_dials and not self.inbox.ending:
            self.inbox.transfer_to = self._masked(self._stream.then_dials)
        self._end(ending._replace(detail=" ".join(self._masked(ending.detail).split())))

    def _end(self, ending: Ending) -> None:
        if self.inbox.ending is None:
            self._hand_over(self._player.clear(self.clock.now()))
            self.inbox.ending = ending


def stream_adapter(wire: Callable[[], Wire], dialler: type[Dialler] = Dialler) -> Callable[[Target], Adapter]:
    return carrier_adapter(lambda target: wire(), dialler)


def carrier_adapter(wire: Callable[[Target], Wire], dialler: type[Dialler] = Dialler) -> Callable[[Target], Adapter]:
    """For a wire that reads the target's settings."""

    def adapter(target: Target) -> Adapter:
        dials, clock = dialler(target, Endpoint(target)), WallClock()
        return VoiceAdapter(lambda: StreamLink(wire(target), dials, clock), target.timing, target.capabilities)

    return adapter
