"""Frozen models of everything that is loaded, stored or reported."""
