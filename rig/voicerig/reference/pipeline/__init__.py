"""The brain inside a pipecat pipeline."""

from loguru import logger

# pipecat prints a banner on import and logs at debug level; `call.py` reports the errors that matter.
logger.disable("pipecat")
