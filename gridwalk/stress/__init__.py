"""The parts of `gridwalk stress`, which finds a small input on which someone's program is wrong."""
