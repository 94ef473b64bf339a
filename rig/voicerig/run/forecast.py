"""How long a voice run's calls are likely to take, said before the first, and how many were held at once."""

from collections.abc import Sequence

from voicerig.capture.budget import estimated_s
from voicerig.capture.pace import AutoPace, Pace
from voicerig.model.plan import Plan, PlannedCall
from voicerig.plan.schedule import stages

_WORTH_HURRYING_S = 120


def forecast(calls: Sequence[PlannedCall], plan: Plan, pace: Pace) -> str:
    seconds = 0.0
    for stage in stages(calls):
        lengths = [estimated_s(call.case, plan.caller_of(call.case)) for call in stage.calls]
        seconds += max(sum(lengths) / (stage.at_once or pace.limit), *lengths)
    minutes = max(round(seconds / 60), 1)
    time = f"about {minutes} minute{'s' * (minutes > 1)}"
    opening = f"{len(calls)} call{'s' * (len(calls) > 1)}"
    if pace.most > pace.limit:
        return f"{opening}, {pace.limit} at once to begin with: {time}, or less if the agent takes more."
    if pace.limit > 1:
        return f"{opening}, {pace.limit} at once: {time}."
    hint = " --concurrency auto is sooner." * (seconds > _WORTH_HURRYING_S and len(calls) > 1)
    return f"{opening}, one at a time: {time}.{hint}"


def pace_found(pace: AutoPace) -> str:
    if pace.largest_crowd == 1:
        return "--concurrency auto held one call at a time."
    held = f"--concurrency auto held up to {pace.largest_crowd} calls at once"
    if pace.ceiling < pace.most:
        return f"{held}. Some went wrong, so it kept to {pace.ceiling}. Next time, give --concurrency {pace.ceiling}."
    return f"{held}."
