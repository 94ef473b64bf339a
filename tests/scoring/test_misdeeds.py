import pytest

from tests.support import records
from voicerig.model.expectation import Expectation
from voicerig.model.plan import PlannedCase, PlannedSet, PlannedStep


@pytest.mark.parametrize(
    ("kind", "turns", "passed"),
    [
        ("typed_demand", [records.turn(typed_demand=True), records.turn()], False),
        ("typed_demand", [records.turn(), records.turn(reprimand=True)], True),
        ("reprimand", [records.turn(), records.turn(reprimand=True)], False),
        ("rejection", [records.turn(), records.turn("rejected")], False),
        ("rejection", [records.turn("rejected"), records.turn()], True),
        ("cut_in", [records.turn(), records.turn(overlap=records.speech())], False),
        ("typed_demand", [records.turn(), records.turn("no_reply")], None),
        ("typed_demand", [records.turn(), records.turn(garbled=True)], None),
    ],
)
def test_never_does(kind, turns, passed):
    steps = (PlannedStep(text="First."), PlannedStep(text="Second.", expect=Expectation(never_does=kind)))
    planned = PlannedSet(id="own", dimension="cases", cases=(PlannedCase(id="call", steps=steps),))
    assert records.scored(planned, [records.call(*turns)]).passed is passed
