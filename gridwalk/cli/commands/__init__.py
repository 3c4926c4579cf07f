"""For each command, a function of its name that takes the parsed arguments and returns the exit status."""
