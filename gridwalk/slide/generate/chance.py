"""Random choices made from `Random.random()` alone, the one method whose sequence Python never changes."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    def __init__(self, random: Random) -> None:
        self._random = random.random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def shuffled(self, items: Iterable[T]) -> Iterator[T]:
        """Drawn one at a time, so that a long list causes no pause."""
        pool = list(items)
        while pool:
            drawn = self.below(len(pool))
            pool[drawn], pool[-1] = pool[-1], pool[drawn]
            yield pool.pop()
