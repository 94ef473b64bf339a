"""A test rig for voice agents."""

import os

# onnxruntime reads this on import, and reports usage without it.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

__version__ = "0.1.0"
