"""The random choices of this package, which it shares with the other designers."""

from gridwalk.designer import Chance

__all__ = ["Chance"]
