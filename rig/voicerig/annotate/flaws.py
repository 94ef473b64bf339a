"""What is wrong with a spoken reply, whatever it means."""

import re
from collections.abc import Awaitable, Callable

from voicerig.annotate.heard_speech import spans_of
from voicerig.audio.activity import excerpt
from voicerig.audio.distortion import dropouts, is_static
from voicerig.audio.pcm import Clip
from voicerig.model.reading import Transcript
from voicerig.model.record import Flaw, Utterance
from voicerig.values import comparable_words
from voicerig.words import language_name, share_kept, spoken_letters, words

Hear = Callable[[Clip], Awaitable[Transcript]]

_FEWEST_DROPOUTS, _SPEECH_A_DROPOUT_S = 3, 3.0
_USUAL_LETTERS_A_SECOND = (11.0, 22.0)
_SHORTEST_TO_TIME_S, _LONGEST_TO_TIME_S = 1.5, 12.0
_SLOWED, _SPED_UP = (1.5, 2.0, 3.0), (2 / 3, 1 / 2)  # between 8, 16, 24 and 48 kHz
_CLEARLY_HEARD, _LESS_DOUBT, _SAME_WORDS = 0.6, 0.85, 0.8
_FEWEST_LOOPING_WORDS, _NEW_SHARE = 12, 0.4
_CODE = re.compile(
    r"(?i:\bfunctions?(\.(?=\w)|\W+dot\b)|\b(tool|function)\W?(call|code)s?\b|\bjson\b"
    r"|\b(open|left|close|right)\W+(curly|brace|square bracket|paren)|\bcurly\W+(brace|bracket))"
    r"|\b[a-z]+(_[a-z]+){2}|\b[a-z]{2,}([A-Z][a-z]+){2}|\{\s*\"|\w\(\{|(\bunderscore\W+\w+\W+){2}"
)
_ADDRESS = re.compile(r"\S+@\S+|(\w+\W+underscore\W+)+\w+\W+at\b")


async def with_its_flaws(said: Utterance, agent: Clip, hear: Hear, *, rig_stalled: bool) -> Utterance:
    """`said` has its transcript."""
    assert said.transcript
    found = _in_words(said)
    sounds = said.speech if said.text else [each for each in said.sounds if not each.tone]
    if not sounds:
        return _flawed(said, *found)
    longest = max(sounds, key=lambda each: each.seconds)
    is_clear = bool(said.text) and said.made_out
    if not is_clear and is_static(agent.between(longest.start_s, longest.end_s)):
        return _flawed(
            said, Flaw(kind="static", detail="loud static, as when 16-bit PCM is sent as mu-law, or the reverse")
        )
    seconds = sum(each.seconds for each in sounds)
    gaps = (
        0 if rig_stalled else sum(dropouts(agent.between(each.start_s, each.end_s)) for each in spans_of(said.speech))
    )
    if gaps >= max(_FEWEST_DROPOUTS, seconds / _SPEECH_A_DROPOUT_S):
        return _flawed(said, *found, Flaw(kind="choppy_audio", detail=f"{gaps} gaps in the middle of words"))
    if seconds >= _SHORTEST_TO_TIME_S and not said.capped:
        whole = excerpt(agent.between, sounds[0].start_s, sounds[-1].end_s)
        pace = spoken_letters(said.text) / seconds
        if restored := await _restored(whole, said.transcript, pace if is_clear else None, hear):
            return _at_the_wrong_rate(said, found, *restored)
    return _flawed(said, *found)


def _flawed(said: Utterance, *flaws: Flaw) -> Utterance:
    return said.model_copy(update={"flaws": flaws})


def _at_the_wrong_rate(said: Utterance, found: list[Flaw], factor: float, restored: str) -> Utterance:
    """Words that change with the speed were misheard, and may hide a forbidden one."""
    assert said.transcript
    language = said.transcript.language
    heard, meant = comparable_words(said.text, language), comparable_words(restored, language)
    if said.text and share_kept(meant, heard) < _SAME_WORDS:
        said = said.model_copy(update={"transcript": said.transcript.model_copy(update={"garbled": True})})
    how = "too slow and deep" if factor > 1 else "too fast and high"
    flaw = Flaw(kind="wrong_sample_rate", detail=f"the voice is {how}, and is clearer at {factor:.2g} times the speed")
    return _flawed(said, *(each for each in found if each.kind != "wrong_language"), flaw)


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


async def _restored(speech: Clip, heard: Transcript, pace: float | None, hear: Hear) -> tuple[float, str] | None:
    """The speed at which it is heard better, and its words there. A voice that is merely slow is heard worse."""
    slowest, fastest = _USUAL_LETTERS_A_SECOND
    if pace is not None and slowest <= pace <= fastest:
        return None
    factors = [each for each in (*_SLOWED, *_SPED_UP) if pace is None or slowest <= pace * each <= fastest]
    least_doubt = _LESS_DOUBT * (1 - (heard.confidence or 0)) if pace else 1 - _CLEARLY_HEARD
    for factor in factors:
        restored = Clip(speech.samples, round(speech.rate * factor)).between(0, _LONGEST_TO_TIME_S)
        again = await hear(restored)
        if len(words(again.text)) > 2 and not again.garbled and 1 - (again.confidence or 0) < least_doubt:
            return factor, again.text
    return None
