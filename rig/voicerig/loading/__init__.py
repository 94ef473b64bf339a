"""Files to models. Errors name the file, line and field."""
