"""Whether speech over the caller is the agent's earlier turn going on, or the agent cutting in.

An agent answers once it has heard the caller stop. So where the caller has not paused, this is no answer.
"""

from voicerig.audio.activity import pauses_in
from voicerig.audio.echo import is_echo_of
from voicerig.audio.turn_end import EARLY_REPLY_S
from voicerig.connections.adapter import Prompt
from voicerig.connections.voice.media import Media
from voicerig.model.record import Sound, Span

_MORE_THAN_A_MURMUR_S = 0.5
_QUICKEST_ANSWER_S, _SLOWEST_ANSWER_S = 0.15, 2.5
_SHARE_OF_THE_QUICKEST, _LATEST_TOO_SOON_S, _NOTICED_S = 0.4, 0.45, 0.2
_LONGEST_ECHO_S = 1.0


class GivingWay:
    """For one turn of the caller, whose audio starts now."""

    def __init__(
        self, media: Media, prompt: Prompt, speech: Span, since_s: float, *, owed: bool, quickest_reply_s: float | None
    ) -> None:
        """`owed`: a greeting or an answer has not come. `quickest_reply_s` is the agent's best so far in this call."""
        assert prompt.audio
        self._media, self._since_s, self._audio, self._start_s = media, since_s, prompt.audio, media.now_s
        self._owed = owed
        # Far sooner than this agent has ever answered, it is not answering now.
        too_soon_s = min((quickest_reply_s or 0) * _SHARE_OF_THE_QUICKEST, _LATEST_TOO_SOON_S)
        self._before_s = speech.end_s + (too_soon_s if too_soon_s >= _NOTICED_S else -EARLY_REPLY_S)
        self._ruled_out = False

    @property
    def is_settled(self) -> bool:
        """Nothing that is still to be heard can call for it."""
        until_s = self._media.heard.until_s
        may_go_on = any(until_s - sound.end_s < EARLY_REPLY_S for sound in self._candidates())
        return self._ruled_out or (until_s > self._before_s + _NOTICED_S and not may_go_on)

    def is_due(self) -> bool:
        found = next((each for each in self._candidates() if each.seconds >= _MORE_THAN_A_MURMUR_S), None)
        if found is None or self._ruled_out:
            return False
        self._ruled_out = self._is_echo(found) or (not self._owed and self._follows_a_pause(found))
        return not self._ruled_out

    def _candidates(self) -> list[Sound]:
        sounds = self._media.heard.sounds
        return [
            each for each in sounds if each.is_speech and each.end_s > self._since_s and each.start_s < self._before_s
        ]

    def _follows_a_pause(self, sound: Sound) -> bool:
        since = (sound.start_s - self._start_s - pause.start_s for pause in pauses_in(self._audio))
        return any(_QUICKEST_ANSWER_S <= each <= _SLOWEST_ANSWER_S for each in since)

    def _is_echo(self, sound: Sound) -> bool:
        received = self._media.playout.between(sound.start_s, sound.start_s + _MORE_THAN_A_MURMUR_S)
        return is_echo_of(self._media.sent_since(sound.start_s - _LONGEST_ECHO_S), received)
