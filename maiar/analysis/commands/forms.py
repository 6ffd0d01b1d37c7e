"""A command, and the forms in which the grammar allows one."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from maiar.analysis.units import Ask, Unit
from maiar.model import Value
from maiar.parser.grammar import Usage
from maiar.parser.grammar_lines import GrammarLine
from maiar.script import Expression


@dataclass(frozen=True, eq=False)
class Form:
    """Grammar lines that fill the same slots in the same way. `reach` is how far afield the noun may be.

    One of the `conditions` must hold, if there are any.
    """

    action: str
    typed: frozenset[str]
    supplied: tuple[tuple[str, Any], ...] = ()
    reach: str = "noun"
    conditions: tuple[Expression, ...] = ()
    is_meta: bool = False

    @property
    def shape(self) -> Hashable:
        """All but the action, and the verb that it echoes."""
        return self.typed, tuple(x for x in self.supplied if x[0] != "text"), self.reach, self.conditions, self.is_meta

    def is_like(self, other: "Form", *, without: str) -> bool:
        return self.shape == replace(other, typed=other.typed - {without}, conditions=()).shape


@dataclass(frozen=True, eq=False)
class GroundCommand:
    """With a `source`, its text or number is that expression's value at the time."""

    form: Form
    ask: Ask
    unit: Unit
    source: str | None = None

    @property
    def is_wild(self) -> bool:
        """Whether it stands for all the texts or numbers that were not listed, and so cannot be played."""
        return not self.ask.is_known and self.source is None and bool(self.form.typed)


def forms_of(usage: Usage, texts: list[Value], *, every_echo: bool) -> Iterator[Form]:
    """An action that echoes its verb has a form for each. Only those among `texts`, and one more, can differ."""
    groups: dict[tuple[Any, ...], list[GrammarLine]] = {}
    echoes: dict[tuple[Any, ...], object] = {}
    for line in usage.lines:
        reach = next((part for part in line.parts if part in ("known", "room")), "noun")
        typed, verb = line.fills.difference(line.supplied), line.supplied.get("text")
        if verb is None or every_echo or verb in texts or echoes.setdefault((typed, line.condition), verb) == verb:
            groups.setdefault((line.action, typed, tuple(line.supplied.items()), reach), []).append(line)
    for (action, typed, supplied, reach), alike in groups.items():
        conditions = tuple(dict.fromkeys(line.condition for line in alike if line.condition))
        yield Form(
            action,
            typed,
            supplied,
            reach,
            conditions if all(line.condition for line in alike) else (),
            usage.source.flag("meta"),
        )
