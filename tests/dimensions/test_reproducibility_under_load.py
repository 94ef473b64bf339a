import pytest

from tests.support.records import call, scored
from voicerig.model.plan import PlannedCase, PlannedSet, PlannedStep
from voicerig.model.record import Span

SCHEDULES = ("alone", "alone", "together", "together", "together")
OUTCOMES = {"s": "served", "r": "refused", "u": "unclear", "n": "not_understood"}


def held(*probes, starts=(0, 10, 20, 20.5, 21.2), language="en"):
    """Each probe is a letter for each copy. A conversation is in flight for one second."""
    cases = [
        PlannedCase(id=f"p{n}.{at}", copy_of=f"p{n}", schedule=when, language=language, steps=(PlannedStep(text="?"),))
        for n in range(len(probes))
        for at, when in enumerate(SCHEDULES)
    ]
    calls = [
        call(OUTCOMES[letter], in_flight=Span(start_s=start, end_s=start + 1))
        for probe in probes
        for letter, start in zip(probe, starts, strict=True)
    ]
    return scored(PlannedSet(id="rul", dimension="reproducibility_under_load", cases=cases), calls)


@pytest.mark.parametrize(
    ("probes", "score", "reason"),
    [
        (("sssss", "rrrrr"), 10, "no outcome changed, at rest or with 2 at once"),
        (("sssss", "sssrs"), 5, "p1 changes under load (served 4, refused 1)"),
        (("srsss", "sssss"), 5, "p0 is unstable at rest"),
        (("ssrru", "rrrrs"), 0, "p0 changes under load"),
    ],
)
def test_the_score_is_the_share_of_probes_that_never_changed(probes, score, reason):
    result = held(*probes)
    assert (result.score, result.passed) == (score, score == 10)
    assert reason in result.reason
    assert "p0: 2 of 3 were in flight at once" in result.notes


def test_only_the_copies_that_left_the_outcome_at_rest_count_against():
    assert [each.against for each in held("ssrrr").evidence] == [False, False, True, True, True]


@pytest.mark.parametrize("probe", ["ssssu", "uuuuu"])
def test_unclear_replies_never_agree(probe):
    assert held("sssss", probe).status == "invalid"


def test_without_overlap_it_is_unmeasured():
    result = held("sssss", starts=(0, 10, 20, 21, 22))
    assert (result.status, result.score) == ("unmeasured", None)
    assert "no load" in result.reason


def test_an_agent_that_lacks_the_language_is_not_called_consistent():
    assert held("nnnnn", "nnnnn", language="sv").status == "unmeasured"
