"""A limit on the work of parsing one command, so that no wording can stall the game."""

from collections.abc import Iterator
from contextlib import contextmanager

# In function calls, roughly: each stage spends what a step of it costs. An ordinary command takes about 350.
ALLOWANCE = 24_000
_CREDIT = 10 * ALLOWANCE


class TangledError(Exception):
    """The allowance has run out."""


class Effort:
    """What is spent depends on the words and the world, never on a cache, so a replay stops at the same point."""

    def __init__(self) -> None:
        self.left = ALLOWANCE

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise TangledError

    @contextmanager
    def overdrawn(self) -> Iterator[None]:
        """For work that must finish. It is paid for, but may leave no less than enough to read what it found."""
        before, self.left = self.left, self.left + _CREDIT
        try:
            yield
        finally:
            self.left = max(self.left - _CREDIT, min(before, ALLOWANCE // 3))
