"""Speech in and out, and the models behind it."""
