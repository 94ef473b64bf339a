"""A team's own case: 10 if every expectation in it holds, otherwise 0."""

from voicerig.dimensions.dimension import Dimension
from voicerig.model.plan import PlannedCase
from voicerig.model.reading import Channel
from voicerig.scoring.checking.expectations import expectations


def _verbatim(case: PlannedCase, channel: Channel) -> PlannedCase:
    steps = tuple(step.model_copy(update={"verbatim": not step.keywords}) for step in case.steps)
    return case.model_copy(update={"steps": steps})


DIMENSION = Dimension(
    expectations,
    "Fix the marked step of the agent's flow; or, if the agent was right, update what the case expects.",
    shape=_verbatim,
    own_cases=True,
    shows_engagement=True,
)
