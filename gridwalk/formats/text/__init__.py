"""The tolerant reader, for boards as people type, paste and save them. `recognise` is its entry."""
