"""Steps with `until`."""
