"""Randomness as named, counted streams, so that drawing from one never shifts another."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Stream:
    """The nth draw is a hash of the seed, the name and n: the same on every Python and platform."""

    __slots__ = ("_counts", "_name", "_prefix")

    def __init__(self, seed: int, name: str, counts: dict[str, int] | None = None) -> None:
        self._prefix = f"{seed}/{name}/".encode()
        self._name = name
        self._counts = {} if counts is None else counts

    def below(self, limit: int) -> int:
        count = self._counts.get(self._name, 0)
        self._counts[self._name] = count + 1
        return int.from_bytes(blake2b(b"%b%d" % (self._prefix, count), digest_size=8).digest()) % limit

    def die(self, sides: int = 6) -> int:
        return self.below(sides) + 1

    def dice(self, count: int) -> list[int]:
        return [self.below(6) + 1 for _ in range(count)]

    def chance(self, times: int, out_of: int) -> bool:
        return self.below(out_of) < times

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        pool = list(items)
        return [pool.pop(self.below(len(pool))) for _ in range(count)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pool = list(items)
        return self.sample(pool, len(pool))
