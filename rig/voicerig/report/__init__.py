"""The scorecard, shown to people."""
