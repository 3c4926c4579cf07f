"""Each question is written once, for any puzzle, as a task."""
