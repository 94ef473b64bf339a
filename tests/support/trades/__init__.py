"""Scripted booking agents in five trades, each with its cases and its flawed twins."""

from . import bicycles, dentist, driving, optician, waste

TRADES = {module.TRADE.name: module.TRADE for module in (dentist, optician, bicycles, waste, driving)}
