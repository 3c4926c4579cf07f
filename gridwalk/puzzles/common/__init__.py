"""What the puzzles share for searching, generating, repairing and stress tests."""
