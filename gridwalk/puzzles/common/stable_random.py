"""Random choices that a seed repeats on every version of Python."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class StableRandom:
    """Random choices made from `Random.random()` alone, the one method whose sequence never changes."""

    def __init__(self, random: Random) -> None:
        self._random = random.random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> Iterator[T]:
        """Drawn one at a time, so that a long list causes no pause."""
        pool = list(items)
        while pool:
            drawn = self.below(len(pool))
            pool[drawn], pool[-1] = pool[-1], pool[drawn]
            yield pool.pop()
