"""Transports that carry a call's audio."""
