"""Five scripted booking agents, written without sight of the simulated caller that is measured against them."""

from . import climbing_centre, piano_tuner, podiatrist, visa_office, window_cleaner

TRADES = {m.TRADE.name: m.TRADE for m in (podiatrist, piano_tuner, window_cleaner, climbing_centre, visa_office)}

__all__ = ["TRADES"]
