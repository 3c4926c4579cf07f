"""What the puzzles share for repairing boards."""
