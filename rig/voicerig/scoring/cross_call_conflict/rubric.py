from collections.abc import Sequence

from voicerig.model.policy import Policy
from voicerig.model.record import Manifest
from voicerig.scoring.exchanges import Call
from voicerig.scoring.trial import Runs, Summary, Trial


def cross_call_conflict(calls: Sequence[Call], manifest: Manifest, policy: Policy) -> Trial:
    raise NotImplementedError


def summary(runs: Runs, manifest: Manifest) -> Summary:
    return Summary()
