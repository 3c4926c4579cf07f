"""One module to a command, each with a `run` that takes the parsed arguments and returns the exit status."""
