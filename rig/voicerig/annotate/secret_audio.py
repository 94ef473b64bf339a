"""A conversation and its recording without their secrets.

Only sound whose words are known to be harmless is kept, so a turn that was cut short, a reply that could not be made
out and the echo of a secret are all silenced.
"""

import numpy as np

from voicerig.annotate.secrets import masked
from voicerig.audio.pcm import Clip
from voicerig.audio.wav import wav_bytes, wav_channels
from voicerig.model.record import Conversation, Span, Turn
from voicerig.model.timeline import Spoken, timeline
from voicerig.store.seal import sha256
from voicerig.values.masking import MASK, Masker

_MARGIN_S = 0.15
_ECHO_S = 0.5


def without_secrets(
    captured: Conversation, read: Conversation, audio: dict[str, bytes], masker: Masker
) -> tuple[Conversation, Conversation, dict[str, bytes]]:
    """The conversation as captured and as read, and its WAV files by hash."""
    captured, clean = masked(_unheard(captured, masker), masker), masked(_unheard(read, masker), masker)
    lines = list(timeline(clean))
    if read.audio is None or (read.fault is None and all(map(_is_harmless, lines))):
        return captured, clean, audio
    caller, agent = wav_channels(audio[read.audio])
    secret = [line.span for line in lines if line.speaker == "caller" and line.span and not _is_harmless(line)]
    kept = {
        speaker: [line.span for line in lines if line.speaker == speaker and line.span and _is_harmless(line)]
        for speaker in ("caller", "agent")
    }
    wav = wav_bytes(_only(caller, kept["caller"], secret), _only(agent, kept["agent"], secret))
    renamed = {"audio": sha256(wav)}
    files = {digest: content for digest, content in audio.items() if digest != read.audio} | {renamed["audio"]: wav}
    return captured.model_copy(update=renamed), clean.model_copy(update=renamed), files


def _unheard(conversation: Conversation, masker: Masker) -> Conversation:
    """A secret may be misheard past recognition, so no hearing of a secret turn is kept."""

    def cleared(turn: Turn) -> Turn:
        changes: dict[str, object] = {"asides": tuple(map(cleared, turn.asides))}
        if MASK in (said := masker.masked(turn.said)):
            changes["agent_heard"] = turn.agent_heard and said
            changes["rendering"] = turn.rendering and turn.rendering.model_copy(update={"read_back": said})
        return turn.model_copy(update=changes)

    changes = {name: tuple(map(cleared, getattr(conversation, name))) for name in ("opening", "turns")}
    return conversation.model_copy(update=changes)


def _is_harmless(line: Spoken) -> bool:
    if MASK in line.text:
        return False
    if line.utterance is None:
        return True
    own_text = line.turn.agent_text if line.turn else None
    transcript = line.utterance.transcript
    return transcript is not None and not transcript.garbled and MASK not in (own_text or "")


def _only(clip: Clip, kept: list[Span], secret: list[Span]) -> Clip:
    audible = np.zeros(len(clip.samples), bool)
    for spans, after_s, value in ((kept, _MARGIN_S, True), (secret, _ECHO_S, False)):
        for span in spans:
            start, end = max(span.start_s - _MARGIN_S, 0), span.end_s + after_s
            audible[round(start * clip.rate) : round(end * clip.rate)] = value
    return Clip(np.where(audible, clip.samples, 0).astype(np.int16), clip.rate)
