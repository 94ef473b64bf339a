"""Reply text to labels."""
