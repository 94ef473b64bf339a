"""The failures that can be planted in the reference agent, each named for the dimension that should find it."""

from collections.abc import Collection

from voicerig.errors import InputError

FORMAT_REJECTION_LOOP = "format_rejection_loop"
CHANNEL_FORMAT_COLLISION = "channel_format_collision"
SURFACE_FEATURE_SCORING = "surface_feature_scoring"

DEFECTS = (FORMAT_REJECTION_LOOP, CHANNEL_FORMAT_COLLISION, SURFACE_FEATURE_SCORING)


def checked_defects(names: Collection[str]) -> frozenset[str]:
    for name in names:
        if name not in DEFECTS:
            raise InputError(f"unknown defect {name!r}; the reference agent has: {', '.join(DEFECTS)}")
    return frozenset(names)
