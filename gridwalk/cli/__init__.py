"""The `gridwalk` command."""
