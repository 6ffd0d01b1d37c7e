"""Undo: the journal, cut at each line that took a turn."""

from collections import deque

from maiar.model import Journal
from maiar.model.journal import Entry
from maiar.source import limits

_SLACK = 64


class History:
    def __init__(self, journal: Journal, *, enabled: bool) -> None:
        self.steps: deque[list[Entry]] = deque(maxlen=limits.UNDO_DEPTH)
        # Kept by `saves`, so that a step is turned into JSON only once.
        self.written: dict[tuple[int, int], tuple[list[Entry], str]] = {}
        self._journal = journal
        self._enabled = enabled
        self._line_has_step = False
        self._compact_at = 0

    def begin_line(self) -> None:
        self._line_has_step = False

    def commit(self, *, took_turn: bool = False) -> None:
        """Make the changes so far final. What takes no turn is undone along with the turn before it."""
        entries = self._journal.take()
        if not self._enabled:
            return
        if took_turn and not self._line_has_step:
            self._line_has_step = True
            self.steps.append(entries)
            self._compact_at = 2 * len(entries) + _SLACK
        elif self.steps and entries:
            self.steps[-1] += entries
            if len(self.steps[-1]) > self._compact_at:
                self._compact()

    def undo(self) -> None:
        self.commit()
        self._journal.revert(self.steps.pop())
        self._line_has_step = False

    def _compact(self) -> None:
        """Only the oldest value of each key matters."""
        oldest: dict[object, Entry] = {}
        for entry in self.steps[-1]:
            oldest.setdefault((entry[0].name, entry[1]), entry)
        self.steps[-1] = list(oldest.values())
        self._compact_at = 2 * len(oldest) + _SLACK
