"""The suites whose cases are generated, or whose evidence lies partly outside the conversation."""
