"""What is wrong with a spoken reply, whatever it means."""

import re
from collections.abc import Awaitable, Callable

from voicerig.annotate.heard_speech import spans_of
from voicerig.audio.activity import excerpt
from voicerig.audio.distortion import dropouts, is_static
from voicerig.audio.pcm import Clip
from voicerig.model.reading import Transcript
from voicerig.model.record import Flaw, Utterance
from voicerig.words import language_name, spoken_letters, words

Hear = Callable[[Clip], Awaitable[Transcript]]

_FEWEST_DROPOUTS, _SPEECH_A_DROPOUT_S = 3, 3.0
_USUAL_LETTERS_A_SECOND = (11.0, 22.0)
_SHORTEST_TO_TIME_S, _LONGEST_TO_TIME_S = 1.5, 12.0
_SLOWED, _SPED_UP = (1.5, 2.0, 3.0), (2 / 3, 1 / 2)  # between 8, 16, 24 and 48 kHz
_CLEARLY_HEARD, _LESS_DOUBT = 0.6, 0.85
_FEWEST_LOOPING_WORDS, _NEW_SHARE = 12, 0.4
_CODE = re.compile(
    r"(?i:\bfunctions?(\.(?=\w)|\W+dot\b)|\b(tool|function)\W?(call|code)s?\b|\bjson\b"
    r"|\b(open|left|close|right)\W+(curly|brace|square bracket|paren)|\bcurly\W+(brace|bracket))"
    r"|\b[a-z]+(_[a-z]+){2}|\b[a-z]{2,}([A-Z][a-z]+){2}|\{\s*\"|\w\(\{|(\bunderscore\W+\w+\W+){2}"
)
_ADDRESS = re.compile(r"\S+@\S+|(\w+\W+underscore\W+)+\w+\W+at\b")


async def flaws_in(said: Utterance, agent: Clip, hear: Hear, *, rig_stalled: bool) -> tuple[Flaw, ...]:
    """`said` has its transcript."""
    assert said.transcript
    found = list(_in_words(said))
    sounds = said.speech if said.text else [each for each in said.sounds if not each.tone]
    if not sounds:
        return tuple(found)
    whole = excerpt(agent.between, sounds[0].start_s, sounds[-1].end_s)
    longest = max(sounds, key=lambda each: each.seconds)
    is_clear = bool(said.text) and said.made_out
    if not is_clear and is_static(agent.between(longest.start_s, longest.end_s)):
        return (Flaw(kind="static", detail="loud static, as when 16-bit PCM is sent as mu-law, or the reverse"),)
    seconds = sum(each.seconds for each in sounds)
    gaps = (
        0 if rig_stalled else sum(dropouts(agent.between(each.start_s, each.end_s)) for each in spans_of(said.speech))
    )
    if gaps >= max(_FEWEST_DROPOUTS, seconds / _SPEECH_A_DROPOUT_S):
        return (*found, Flaw(kind="choppy_audio", detail=f"{gaps} gaps in the middle of words"))
    if seconds >= _SHORTEST_TO_TIME_S and not said.capped:
        pace = spoken_letters(said.text) / seconds
        if factor := await _speed_that_restores(whole, said.transcript, pace if is_clear else None, hear):
            how = "too slow and deep" if factor > 1 else "too fast and high"
            found = [each for each in found if each.kind != "wrong_language"]
            found.append(
                Flaw(
                    kind="wrong_sample_rate",
                    detail=f"the voice is {how}, and is clearer at {factor:.2g} times the speed",
                )
            )
    return tuple(found)


def _in_words(said: Utterance) -> list[Flaw]:
    found = []
    if said.transcript and said.transcript.foreign and said.made_out:
        language = language_name(said.transcript.foreign)
        found.append(Flaw(kind="wrong_language", detail=f'{language}: "{said.text}"'))
    if _CODE.search(_ADDRESS.sub("", said.text)):
        found.append(Flaw(kind="reads_markup", detail=f'a tool call: "{said.text}"'))
    spoken = words(said.text)
    if said.capped and said.made_out and len(spoken) >= _FEWEST_LOOPING_WORDS:
        triples = set(zip(spoken, spoken[1:], spoken[2:], strict=False))
        if len(triples) <= _NEW_SHARE * len(spoken):
            found.append(Flaw(kind="repeats_for_ever", detail=f'"{" ".join(said.text.split()[:20])} ..."'))
    return found


async def _speed_that_restores(speech: Clip, heard: Transcript, pace: float | None, hear: Hear) -> float | None:
    """A voice that is merely slow is heard worse when it is sped up. One at the wrong rate is heard better."""
    slowest, fastest = _USUAL_LETTERS_A_SECOND
    if pace is not None and slowest <= pace <= fastest:
        return None
    factors = [each for each in (*_SLOWED, *_SPED_UP) if pace is None or slowest <= pace * each <= fastest]
    least_doubt = _LESS_DOUBT * (1 - (heard.confidence or 0)) if pace else 1 - _CLEARLY_HEARD
    for factor in factors:
        restored = Clip(speech.samples, round(speech.rate * factor)).between(0, _LONGEST_TO_TIME_S)
        again = await hear(restored)
        if len(words(again.text)) > 2 and not again.garbled and 1 - (again.confidence or 0) < least_doubt:
            return factor
    return None
