"""The caller who goes on until a step's `until` holds."""
