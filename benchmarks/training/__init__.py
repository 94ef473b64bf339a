"""Scripts that fit the bundled heads and tunings."""
