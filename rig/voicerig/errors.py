"""Errors, split by whose fault they are."""

from typing import Literal

Hop = Literal["connected", "probe_delivered", "reply_captured", "transcribed", "read"]
Cause = Literal["unreachable", "turned_away", "cut_off", "agent_error"]
"""The agent was not there; it refused the request unread; it went once a request was sent; it reported a failure."""


class VoicerigError(Exception):
    """Base of every error that voicerig raises on purpose. Its message is written for the user."""


class InputError(VoicerigError):
    """A file, argument or setting is wrong."""


class SetupError(VoicerigError):
    """This machine lacks something: a model, a package, a free port, disk space."""


class HopError(VoicerigError):
    """A step between the rig and the agent failed, so the conversation is no evidence about the agent."""

    def __init__(self, hop: Hop, message: str, cause: Cause | None = None) -> None:
        super().__init__(message)
        self.hop: Hop = hop
        self.cause: Cause | None = cause


class Doubt(str):
    """Why something is no evidence, in words that keep the hop which failed."""

    hop: Hop | None

    @classmethod
    def at(cls, hop: Hop, message: str) -> "Doubt":
        doubt = cls(f"hop `{hop}` failed: {message}")
        doubt.hop = hop
        return doubt


def hop_of(reason: str | None) -> Hop | None:
    return reason.hop if isinstance(reason, Doubt) else None


def restated(reason: str, text: str) -> str:
    """A longer account of it, which keeps its hop."""
    doubt = Doubt(text)
    doubt.hop = hop_of(reason)
    return doubt
