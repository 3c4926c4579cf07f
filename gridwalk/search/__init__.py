"""What the searches of every puzzle share."""
