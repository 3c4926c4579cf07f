"""What the puzzles share for making boards."""
