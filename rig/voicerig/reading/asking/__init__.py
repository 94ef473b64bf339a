"""What the agent wants of the caller."""
