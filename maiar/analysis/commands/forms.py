"""A command, and the forms in which the grammar allows one."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from maiar.analysis.inputs import Inputs
from maiar.analysis.units import Ask, Unit
from maiar.parser.grammar import Usage
from maiar.parser.grammar_lines import GrammarLine
from maiar.script import Expression

# Of commands that do the same, one of these reads best.
PLAINEST_ACTIONS = ("wait", "use")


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

    def only_adds_second_to(self, other: "Form") -> bool:
        if other.action != self.action:
            return False
        return other.shape == replace(self, typed=self.typed - {"second"}, conditions=()).shape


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


def forms_of(usage: Usage, texts: Inputs) -> Iterator[Form]:
    """An action that echoes its verb has a form for each. Only the known `texts`, and one more, can differ."""
    every_echo = texts.stored_in or texts.doubt
    groups: dict[tuple[Any, ...], list[GrammarLine]] = {}
    echoes: dict[tuple[Any, ...], object] = {}
    for line in usage.lines:
        reach = next((part for part in line.parts if part in ("known", "room")), "noun")
        typed, verb = line.fills.difference(line.supplied), line.supplied.get("text")
        if (
            verb is None
            or every_echo
            or verb in texts.known
            or echoes.setdefault((typed, line.condition), verb) == verb
        ):
            groups.setdefault((line.action, typed, tuple(line.supplied.items()), reach), []).append(line)
    for (action, typed, supplied, reach), alike in groups.items():
        conditions = [line.condition for line in alike if line.condition]
        needed = tuple(dict.fromkeys(conditions)) if len(conditions) == len(alike) else ()
        yield Form(action, typed, supplied, reach, needed, usage.source.flag("meta"))
