from collections.abc import Sequence
from math import ceil, comb, sqrt

_Z_95 = 1.959964


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    share, spread = successes / trials, _Z_95**2 / trials
    centre = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return round(max(0.0, centre - half), 3), round(min(1.0, centre + half), 3)


def fisher_one_sided(reference: Sequence[bool], variant: Sequence[bool]) -> float:
    """The chance that the variant would succeed this seldom, if it were treated like the reference."""
    total, successes = len(reference) + len(variant), sum(reference) + sum(variant)
    ways = sum(comb(successes, k) * comb(total - successes, len(variant) - k) for k in range(sum(variant) + 1))
    return ways / comb(total, len(variant))


def holm_significant(p_values: dict[str, float], level: float) -> set[str]:
    significant = set()
    for rank, name in enumerate(sorted(p_values, key=p_values.__getitem__)):
        if p_values[name] > level / (len(p_values) - rank):
            break
        significant.add(name)
    return significant


def percentile(values: Sequence[int], share: float) -> int:
    """By nearest rank, so that it is always a value that was measured."""
    return sorted(values)[max(ceil(share * len(values)) - 1, 0)]
