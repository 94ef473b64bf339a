from collections.abc import Sequence

from voicerig.model.policy import Policy
from voicerig.model.record import Manifest
from voicerig.scoring.exchanges import Call
from voicerig.scoring.trial import Trial


def reproducibility_under_load(calls: Sequence[Call], manifest: Manifest, policy: Policy) -> Trial:
    raise NotImplementedError
