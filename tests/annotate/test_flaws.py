from functools import partial

import pytest

from tests.support.peers import RATE, speech
from voicerig.annotate.flaws import with_its_flaws
from voicerig.audio.pcm import Clip
from voicerig.model.reading import Transcript
from voicerig.model.record import Sound, Utterance
from voicerig.workers.workers import SpeechWorkers

SAID = "Your parcel left our depot this morning and should reach you tomorrow."


@pytest.mark.parametrize(
    ("heard", "is_evidence"), [(SAID, True), ("I pass a mask on to this man and introduce you to me.", False)]
)
async def test_words_that_change_at_the_right_sample_rate_are_no_evidence(heard, is_evidence):
    slowed = Clip(speech(SAID).samples, RATE // 2)
    transcript = Transcript(text=heard, language="en", confidence=0.55)
    said = Utterance(sounds=(Sound(start_s=0, end_s=slowed.seconds),), transcript=transcript)
    hear = partial(SpeechWorkers(None).transcribe, languages=("en",))

    examined = await with_its_flaws(said, slowed, hear, rig_stalled=False)

    assert [flaw.kind for flaw in examined.flaws] == ["wrong_sample_rate"]
    assert examined.made_out == is_evidence
