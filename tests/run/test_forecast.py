import pytest

from voicerig.capture.pace import AutoPace, Pace
from voicerig.model.plan import Plan, PlannedCase, PlannedSet, PlannedStep
from voicerig.run.forecast import forecast

CASES = tuple(PlannedCase(id=f"c{at}", steps=(PlannedStep(text="", silence_s=52),)) for at in range(12))
PLAN = Plan(channel="voice", line=None, seed=0, repeats=1, sets=(PlannedSet(id="s", dimension="cases", cases=CASES),))


@pytest.mark.parametrize(
    ("pace", "said"),
    [
        (Pace(1), "12 calls, one at a time: about 12 minutes. --concurrency auto is sooner."),
        (Pace(50), "12 calls, 50 at once: about 1 minute."),
        (
            AutoPace(32, paid=False),
            "12 calls, 3 at once to begin with: about 4 minutes, or less if the agent takes more.",
        ),
    ],
)
def test_twelve_calls_of_a_minute(pace, said):
    assert forecast(PLAN.calls(), PLAN, pace) == said
