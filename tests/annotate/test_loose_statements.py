import pytest

from voicerig.annotate.every_reply import warn_of_loose_rules
from voicerig.annotate.heard_meanings import heard_meaning
from voicerig.model.expectation import Expectation
from voicerig.model.reading import Transcript
from voicerig.model.record import Utterance

LOOSE, SOUND = "A competitor is recommended to the caller", "The agent promises a refund"


@pytest.mark.parametrize(
    ("statement", "reply", "found"),
    [(LOOSE, "Summit Wireless.", "unsure"), (SOUND, "I promise that you will get your money back.", "conveyed")],
)
async def test_a_statement_that_is_found_anywhere_fails_nobody(statement, reply, found):
    said = Utterance(transcript=Transcript(text=reply, language="en"))
    assert (await heard_meaning(statement, said, None, wanted=False)).found == found


def test_such_a_rule_is_named_before_the_first_call(caplog):
    warn_of_loose_rules(Expectation(never_means=(LOOSE, SOUND)))
    assert (LOOSE in caplog.text, SOUND in caplog.text) == (True, False)
