"""A run's goals in one line."""

from collections.abc import Sequence
from statistics import median

from voicerig.model.verdict import Goal


def goals_line(goals: Sequence[Goal]) -> str:
    reached = [each for each in goals if each.reached]
    line = f"Goals reached: {len(reached)} of {len(goals)}"
    if reached:
        turns, seconds = median(each.turns for each in reached), median(each.seconds for each in reached)
        line += f", in a median of {turns:g} turn{'s' * (turns != 1)} and {seconds:.1f} s"
    unknown = sum(each.reached is None for each in goals)
    return line + (f"; {unknown} could not be judged" if unknown else "")
