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
    "Comparison": "model.comparison",
    "Conversation": "model.record",
    "InputError": "errors",
    "RunOptions": "model.options",
    "Scorecard": "model.verdict",
    "SetupError": "errors",
    "Step": "model.probe",
    "Target": "model.target",
    "VoicerigError": "errors",
    "audit_recordings": "run.audit",
    "compare_runs": "store.scored",
    "dry_run": "run.dry_run",
    "history": "store.history",
    "load_target": "loading.targets",
    "place_call": "run.single_call",
    "run_probes": "run.job",
    "score_run": "run.stored",
    "sweep": "run.sweep",
    "verify_run": "run.verify",
    "write_report": "run.reports",
}

if TYPE_CHECKING:
    from voicerig.errors import InputError as InputError
    from voicerig.errors import SetupError as SetupError
    from voicerig.errors import VoicerigError as VoicerigError
    from voicerig.loading.targets import load_target as load_target
    from voicerig.model.comparison import Comparison as Comparison
    from voicerig.model.options import RunOptions as RunOptions
    from voicerig.model.probe import Step as Step
    from voicerig.model.record import Conversation as Conversation
    from voicerig.model.target import Target as Target
    from voicerig.model.verdict import Scorecard as Scorecard
    from voicerig.run.audit import audit_recordings as audit_recordings
    from voicerig.run.dry_run import dry_run as dry_run
    from voicerig.run.job import run_probes as run_probes
    from voicerig.run.reports import write_report as write_report
    from voicerig.run.single_call import place_call as place_call
    from voicerig.run.stored import score_run as score_run
    from voicerig.run.sweep import sweep as sweep
    from voicerig.run.verify import verify_run as verify_run
    from voicerig.store.history import history as history
    from voicerig.store.scored import compare_runs as compare_runs
else:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        # Loaded on first use, so that `voicerig --help` does not wait for numpy.
        if name not in _HOMES:
            raise AttributeError(f"module 'voicerig' has no attribute {name!r}")
        return getattr(import_module(f"voicerig.{_HOMES[name]}"), name)
