"""Second opinions on the statements under `means` and `never_means`."""
