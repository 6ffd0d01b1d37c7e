"""The limits on a search."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum


class Limit(Enum):
    TIME = "Time ran out"
    MEMORY = "Memory ran out"
    INTERRUPT = "It was interrupted"


class ExhaustedError(Exception):
    """A search has reached a limit, or the end of its share of the time."""


class Budget:
    """Another thread may `stop` it. `check` raises once `share` of the time has been spent."""

    def __init__(self, seconds: float, megabytes: int) -> None:
        self.seconds, self.megabytes, self._began = seconds, megabytes, time.monotonic()
        self.limit: Limit | None = None
        self.share = 1.0

    @property
    def spent(self) -> float:
        return (time.monotonic() - self._began) / self.seconds

    @property
    def is_over(self) -> bool:
        if self.spent >= 1:
            self.stop(Limit.TIME)
        return self.limit is not None

    @contextmanager
    def until(self, share: float) -> Iterator[None]:
        """What is inside is broken off once this share of the time has gone."""
        outer, self.share = self.share, min(share, self.share)
        try:
            yield
        except ExhaustedError:
            if self.spent >= 1:
                self.stop(Limit.TIME)
        finally:
            self.share = outer

    def stop(self, limit: Limit) -> None:
        self.limit = self.limit or limit

    def check_limits(self) -> None:
        """For work that must not be left half done if anything is to follow it."""
        if self.is_over:
            raise ExhaustedError

    def check(self) -> None:
        if self.limit or self.spent >= self.share:
            raise ExhaustedError
