from collections.abc import Collection
from pathlib import Path
from typing import get_args

from voicerig.bundled import bundled
from voicerig.errors import InputError
from voicerig.loading.yaml_file import read_yaml
from voicerig.model.policy import Policy
from voicerig.model.probe import Dimension


def load_policy(path: str | Path | None, set_ids: Collection[str]) -> Policy:
    """The policy in a file, or the built-in one. A pass mark that names nothing would be ignored, so it is refused."""
    document = read_yaml(Path(path) if path else bundled("scoring") / "policy.yaml")
    policy = document.validated(Policy)
    for name in policy.pass_marks:
        if name not in set_ids and name not in get_args(Dimension):
            raise InputError(document.problem(("pass_marks", name), "is neither a dimension nor a set"))
    return policy
