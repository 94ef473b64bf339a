"""One finder for each kind of value. Each takes tokens, and whether that kind was asked for, and yields spans."""
