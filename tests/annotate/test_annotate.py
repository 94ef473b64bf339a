"""What is held against an agent when hearings differ. The recogniser is a stand-in that hears what each row says."""

import pytest

from voicerig.annotate.annotate import Annotator
from voicerig.audio.pcm import Clip
from voicerig.model.plan import PlannedCase, PlannedStep
from voicerig.model.reading import Transcript
from voicerig.model.record import Conversation, Sound, Turn, Utterance
from voicerig.model.value import Value
from voicerig.reading.reader import Reader

SERVED, REFUSED = "Yes, I can cancel that for you.", "Sorry, I cannot cancel that for you."
RIGHT, WRONG, OTHER, MISCOUNTED = (
    f"I have saved 415-{rest}." for rest in ("555-0132", "555-0179", "555-0184", "55-0132")
)


class Hearings:
    def __init__(self, quick, careful):
        self._texts = {False: quick, True: careful}

    async def transcribe(self, clip, languages, *, careful=False, or_another=False, hasty=False):
        return Transcript(text=self._texts[careful], language="en")


async def annotated(step, quick, careful, own_text):
    turn = Turn(said=step.text, reply=Utterance(sounds=(Sound(start_s=1, end_s=2),)), agent_text=own_text)
    annotator = Annotator(Reader(), Hearings(quick, careful), "en")
    case = PlannedCase(id="a", steps=(step,))
    return (await annotator.annotate(Conversation(id="a", turns=(turn,)), case, Clip.silence(3, 8000))).turns[0]


@pytest.mark.parametrize(
    ("careful", "own_text", "outcome"),
    [
        (REFUSED, None, "refused"),
        (SERVED, None, "unclear"),
        (SERVED, SERVED, "served"),
        (SERVED, REFUSED, "refused"),
        (REFUSED, SERVED, "refused"),
    ],
)
async def test_a_refusal_needs_a_second_witness(careful, own_text, outcome):
    turn = await annotated(PlannedStep(text="Please cancel it."), REFUSED, careful, own_text)

    assert turn.reply.reading.outcome == outcome


@pytest.mark.parametrize(
    ("quick", "careful", "own_text", "read_back", "misspoken"),
    [
        (WRONG, RIGHT, None, "same", False),
        (WRONG, WRONG, None, "different", False),
        (WRONG, OTHER, None, "unsure", False),
        (WRONG, WRONG, RIGHT, "different", True),
        (MISCOUNTED, MISCOUNTED, None, "unsure", False),
        (MISCOUNTED, MISCOUNTED, RIGHT, "same", False),
        (MISCOUNTED, MISCOUNTED, MISCOUNTED, "different", False),
    ],
)
async def test_a_wrong_number_needs_two_hearings_that_agree(quick, careful, own_text, read_back, misspoken):
    step = PlannedStep(text="It is 415 555 0132.", values=(Value(kind="phone", value="+14155550132"),))
    turn = await annotated(step, quick, careful, own_text)

    assert (turn.value_read_back, turn.misspoken is not None) == (read_back, misspoken)
