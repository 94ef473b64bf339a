"""What a step expects, held against what the agent did."""
