"""A test rig for voice agents."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

from voicerig.version import VERSION

# onnxruntime reads this on import, and reports usage without it.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

__version__ = VERSION

_HOMES = {
    "Conversation": "model.record",
    "InputError": "errors",
    "RunOptions": "model.options",
    "Scorecard": "model.verdict",
    "SetupError": "errors",
    "Step": "model.probe",
    "Target": "model.target",
    "VoicerigError": "errors",
    "dry_run": "run.dry_run",
    "load_target": "loading.targets",
    "place_call": "run.single_call",
    "run_probes": "run.job",
    "score_run": "run.stored",
    "sweep": "run.sweep",
    "verify_run": "run.stored",
}
__all__ = [
    "Conversation",
    "InputError",
    "RunOptions",
    "Scorecard",
    "SetupError",
    "Step",
    "Target",
    "VoicerigError",
    "dry_run",
    "load_target",
    "place_call",
    "run_probes",
    "score_run",
    "sweep",
    "verify_run",
]

if TYPE_CHECKING:
    from voicerig.errors import InputError, SetupError, VoicerigError
    from voicerig.loading.targets import load_target
    from voicerig.model.options import RunOptions
    from voicerig.model.probe import Step
    from voicerig.model.record import Conversation
    from voicerig.model.target import Target
    from voicerig.model.verdict import Scorecard
    from voicerig.run.dry_run import dry_run
    from voicerig.run.job import run_probes
    from voicerig.run.single_call import place_call
    from voicerig.run.stored import score_run, verify_run
    from voicerig.run.sweep import sweep
else:

    def __getattr__(name: str) -> object:
        # Loaded on first use, so that `voicerig --help` does not wait for numpy.
        if name not in _HOMES:
            raise AttributeError(f"module 'voicerig' has no attribute {name!r}")
        return getattr(import_module(f"voicerig.{_HOMES[name]}"), name)
