"""Problems found in files, each with its place, cause and fix."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from maiar.source import limits
from maiar.source.text import printable

_QUOTED_LENGTH = 200
_MESSAGE_LENGTH = 1_000
# One line can be at fault many times over: harmlessly in a counted thing, endlessly in a hostile file.
_WEIGHT_OF_A_REPEAT = 0.1
# Suggestions cost a scan of every name, so a file with thousands of mistakes gets them for the first few.
_SUGGESTED_PROBLEMS = 100


class Where(NamedTuple):
    """A line of a file."""

    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Problem:
    """One error or warning. `code` is stable; `source` is the line it points at."""

    file: str
    line: int
    code: str
    message: str
    fix: str = ""
    severity: str = "error"
    source: str = ""

    def __str__(self) -> str:
        lines = [f"{self.file}:{self.line}: {self.severity}: {self.message} [{self.code}]"]
        if self.source:
            lines.append(f"    {self.source}")
        if self.fix:
            lines.append(f"  fix: {self.fix}")
        return printable("\n".join(lines))


class WorldError(Exception):
    """A world, chart, skin or script cannot be used. `problems` lists every reason."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Problems:
    """Collects problems, so that one run reports them all. Past `limits.PROBLEMS` errors, it raises WorldError."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}
        self._texts: dict[str, str] = {}
        self._lines: dict[str, list[str]] = {}
        self._errors = 0.0
        # The XML read so far. A file counts each time that it is included.
        self.characters = self.elements = 0

    def remember(self, file: str, text: str) -> None:
        """Keep a file's text, to quote its lines."""
        self._texts[file] = text

    def fingerprint(self, salt: str = "") -> str:
        """A hash of the text of every file read so far."""
        return hashlib.sha256("\0".join([salt, *self._texts.values()]).encode("utf-8", "replace")).hexdigest()[:16]

    def error(self, where: Where, code: str, message: str, fix: str = "") -> None:
        problem = Problem(*where, code, _clipped(message), _clipped(fix), "error", self.quote(where))
        self._errors += _WEIGHT_OF_A_REPEAT if problem in self._found else 1
        if self._errors > limits.PROBLEMS:
            message = f"there are more than {limits.PROBLEMS:,} errors, so checking stopped here"
            raise WorldError([*self.errors, Problem(*where, "limit", message, "mend those above first")])
        self._found[problem] = None

    def warning(self, where: Where, code: str, message: str, fix: str = "") -> None:
        self._found[Problem(*where, code, _clipped(message), _clipped(fix), "warning", self.quote(where))] = None

    def unknown(self, where: Where, sort: str, name: str, known: Iterable[str], fix: str = "") -> None:
        """Report that there is no `sort` (room, kind, …) called `name`, suggesting the nearest."""
        nearest = did_you_mean(name, known) if len(self._found) < _SUGGESTED_PROBLEMS else None
        message = f"no {sort} '{name}'" + (f"; did you mean '{nearest}'?" if nearest else "")
        fix = f"write '{nearest}'" if nearest else fix or f"check the spelling, or define the {sort}"
        self.error(where, "unknown-" + sort.split()[0], message, fix)

    def quote(self, where: Where) -> str:
        if where.file not in self._lines:
            self._lines[where.file] = self._texts.get(where.file, "").split("\n")
        lines = self._lines[where.file]
        return lines[where.line - 1].strip()[:_QUOTED_LENGTH] if 0 < where.line <= len(lines) else ""

    @property
    def all(self) -> list[Problem]:
        return sorted(self._found, key=lambda problem: (problem.file, problem.line))

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.all if problem.severity == "error"]

    def raise_errors(self) -> None:
        if errors := self.errors:
            raise WorldError(errors)


def _clipped(text: str) -> str:
    half = _MESSAGE_LENGTH // 2
    return text if len(text) <= _MESSAGE_LENGTH else f"{text[:half]}…{text[-half:]}"


def did_you_mean(name: str, known: Iterable[str]) -> str | None:
    """The known name nearest to a misspelt one, if any is near."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    allowed = 1 if len(name) < 5 else 2 + len(name) // 10
    best = process.extractOne(name, sorted(known), scorer=OSA.distance, processor=str.lower, score_cutoff=allowed)
    return str(best[0]) if best else None
