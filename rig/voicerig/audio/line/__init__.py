"""The simulated telephone line, from the caller to the agent."""

from voicerig.audio.line.live import LiveLine
from voicerig.audio.line.path import delay_s, transmit

__all__ = ["LiveLine", "delay_s", "transmit"]
