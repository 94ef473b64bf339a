import pytest

from voicerig.audit.owed import went_unanswered


@pytest.mark.parametrize(
    ("agent", "caller", "wait_s", "is_last", "owed"),
    [
        ("How can I help?", "Where is my parcel?", 6, True, True),
        ("How can I help?", "Where is my parcel?", 2, True, False),
        ("Shall I book it?", "Yes.", 6, False, True),
        ("Can you hold while I check?", "Sure.", 15, True, True),
        ("What is your order number?", "It is, um.", 6, False, False),
        ("What is your order number?", "Hold on, let me find it.", 9, False, False),
        ("Anything else?", "Hang on, I will ask my wife.", 9, False, False),
        ("Unplug it, and tell me when the light is off.", "Okay.", 8, False, False),
        ("We open at nine. Goodbye.", "Great, you have been very helpful. Have a nice weekend.", 7, True, False),
        ("Anything else?", "No, thank you.", 7, True, False),
    ],
)
def test_whose_silence_it_is(agent, caller, wait_s, is_last, owed):
    assert went_unanswered(agent, caller, wait_s, is_last=is_last) is owed
