"""The one mechanism behind rollback, undo, saves and search: sections changed through a journal."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, Final, Protocol

from maiar.model.reads import LoggedDict, ReadLog
from maiar.model.values import Value, hashable

ABSENT: Final[Any] = type("Absent", (), {"__repr__": lambda self: "ABSENT"})()


class Section(Protocol):
    """A named part of the game's state: keys and immutable values that `values.encode` can write.

    Before a change, a section appends `(self, key, old value or ABSENT)` to the journal's log. One that holds
    large mutable objects does so once per `Journal.epoch`, with a frozen copy.
    """

    name: str

    def snapshot(self) -> Mapping[Any, Value]:
        """All that differs from the start."""

    def put(self, key: Any, value: Value) -> None:
        """Write without journalling. ABSENT returns the key to how it started."""

    def adopt(self, key: Any, value: Value) -> str | None:
        """Take one entry from a save, whose world may since have been edited.

        Returns what no longer exists, in words, or None. A malformed entry raises ValueError or TypeError.
        """

    def canonical(self) -> Hashable:
        """Equal for two states that this section cannot tell apart."""


Entry = tuple[Section, Any, Value]


class Journal:
    """A log of old values. `version` changes with the world, for caches; `epoch` with every savepoint."""

    __slots__ = ("epoch", "log", "reads", "version")

    def __init__(self, reads: ReadLog | None = None) -> None:
        self.reads = reads
        self.log: list[Entry] = []
        self.version = 0
        self.epoch = 0

    def savepoint(self) -> int:
        self.epoch += 1
        return len(self.log)

    def rollback(self, savepoint: int) -> None:
        if len(self.log) > savepoint:
            self.revert(self.log[savepoint:])
            del self.log[savepoint:]

    def revert(self, entries: list[Entry]) -> None:
        for section, key, old in reversed(entries):
            section.put(key, old)
        self.version += 1
        self.epoch += 1

    def take(self) -> list[Entry]:
        """Hand over the log and start an empty one."""
        entries, self.log = self.log, []
        self.epoch += 1
        return entries


class Table:
    """A section that is a dict. `accepts` vets entries from saves; a `quiet` table's writes spare the caches."""

    def __init__(
        self, name: str, journal: Journal, accepts: Callable[[Any, Value], bool], *, quiet: bool = False
    ) -> None:
        self.name = name
        self.data: dict[Any, Value] = {} if journal.reads is None else LoggedDict(name, journal.reads)
        self.get = self.data.get
        self.accepts = accepts
        self._journal = journal
        self._bump = 0 if quiet else 1

    def set(self, key: Any, value: Value) -> None:
        old, journal = dict.get(self.data, key, ABSENT), self._journal
        if journal.reads is not None:
            journal.reads.written[self.name, key] = journal.reads.written.get((self.name, key), 0) + 1
        if old is not value:
            journal.log.append((self, key, old))
            journal.version += self._bump
            self.put(key, value)

    def put(self, key: Any, value: Value) -> None:
        if value is ABSENT:
            self.data.pop(key, None)
        else:
            self.data[key] = value

    def snapshot(self) -> Mapping[Any, Value]:
        return dict(self.data)

    def adopt(self, key: Any, value: Value) -> str | None:
        if not self.accepts(key, value):
            raise ValueError(f"a bad entry in '{self.name}'")
        self.put(key, value)
        return None

    def canonical(self) -> Hashable:
        return hashable(self.data)
