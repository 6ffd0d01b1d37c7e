"""Notices when a file that was read has changed since."""

import os

from maiar.source import Files


class FileWatch:
    def __init__(self) -> None:
        self._marks: dict[str, tuple[int, int] | None] = {}

    def over(self, files: Files) -> Files:
        """The same files, with each that is read, or looked for, watched from then on."""
        return _Watched(files, self._marks)

    def changed(self) -> bool:
        """True once for each change."""
        changes = {path: now for path, before in self._marks.copy().items() if (now := _mark(path)) != before}
        self._marks.update(changes)
        return bool(changes)


class _Watched(Files):
    def __init__(self, files: Files, marks: dict[str, tuple[int, int] | None]) -> None:
        self.root = files.root
        self._files = files
        self._marks = marks

    def read(self, name: str) -> bytes:
        path = self.label(name)
        self._marks.setdefault(path, _mark(path))
        return self._files.read(name)

    def names(self, folder: str = "") -> list[str]:
        return self._files.names(folder)


def _mark(path: str) -> tuple[int, int] | None:
    try:
        found = os.stat(path)
    except (OSError, ValueError):
        return None
    return found.st_mtime_ns, found.st_size
