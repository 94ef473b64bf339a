"""Signal processing, with no I/O."""
