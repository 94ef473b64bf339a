"""The caller with a goal on a call, with real speech both ways."""

import pytest
import yaml

from tests.support.peers import ScriptedPeer, speech
from voicerig import RunOptions, run_probes
from voicerig.store.store import RunFolder

TARGET = {"url": "sip:agent@pbx.invalid", "caller": {"name": "Alex Morgan", "time_of_day": "afternoon"}}
REQUEST = {
    "id": "book",
    "say": "I would like to book a cleaning on Tuesday.",
    "means": "The cleaning is booked for Tuesday",
}


def agent(*lines):
    return lambda: ScriptedPeer([(0.3, speech("How can I help you today?"))], [[(0.9, speech(line))] for line in lines])


@pytest.mark.parametrize(
    ("lines", "passed", "said"),
    [
        (
            [
                "Who am I speaking with?",
                "I have ten in the morning or three in the afternoon. Which would you like?",
                "Your cleaning is booked for Tuesday.",
            ],
            True,
            ["My name is Alex Morgan.", "The second one, please."],
        ),
        (["Please type the word yes on your keyboard to confirm."], False, None),
    ],
)
def test_a_request_is_pursued_by_voice_alone(tmp_path, lines, passed, said):
    (tmp_path / "target.yaml").write_text(yaml.safe_dump(TARGET | {"requests": [REQUEST]}))
    card = run_probes(tmp_path / "target.yaml", tmp_path / "run", RunOptions(sets=("cfc_book",)), peer=agent(*lines))
    assert card.sets["cfc_book"].passed is passed, card.sets["cfc_book"].reason
    asides = RunFolder(tmp_path / "run").record().conversations["cfc_book/request/1"].turns[0].asides
    assert said is None or [each.said for each in asides] == said
    assert all(each.rendering.read_back and not each.rendering.lost for each in asides)
