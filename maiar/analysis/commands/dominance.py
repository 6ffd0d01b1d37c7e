"""Which commands need trying: one is left out if another has the same effects, and is accepted whenever it is."""

from collections.abc import Callable, Hashable
from typing import Any

from maiar.analysis.commands.forms import PLAINEST_ACTIONS, GroundCommand
from maiar.analysis.inputs import Inputs
from maiar.analysis.terms import FALSE, Term, conjuncts, constant
from maiar.analysis.units import Unit, Update
from maiar.rules.schedules import TALKING

Signature = tuple[Hashable, tuple[Update, ...]]


class Selection:
    """Only effects that `matter` count. Unless turns do (`is_timed`), implicit steps may as well be typed one by one.

    Each of the `lists` is commands that differ only in their nouns, and so can share a turn.
    """

    def __init__(
        self,
        commands: list[GroundCommand],
        matters: Callable[[Update], bool],
        *,
        is_timed: bool,
        keeps_all: bool = False,
    ) -> None:
        self._matters, self._is_timed = matters, is_timed
        signed = {x: self._signature(x) for x in commands if not x.unit.is_refused}
        if keeps_all:
            signed = {x: signed.get(x) or ((), ()) for x in commands}
        self._signatures = {command: signature for command, signature in signed.items() if signature is not None}
        self._needs = {command: _requirements(command) for command in self._signatures}
        self._ordered = sorted(self._signatures, key=self._simplicity)
        self.commands = self._ordered if keeps_all else self._undominated(self._ordered)
        self.lists = self._lists() if is_timed else []

    def has_effect(self, command: GroundCommand) -> bool:
        return command not in self._signatures or bool(self._signatures[command][1])

    def is_compound(self, command: GroundCommand) -> bool:
        """Whether all that it does is done by implicit steps."""
        roles = {effect.role for effect in self._mattering(command.unit)}
        return bool(roles) and roles <= {"need", "step"}

    def keep_few_actions(self, inputs: Inputs) -> list[str]:
        """Of actions that differ only in a name that the rules store, keep a few. Returns those."""
        shapes: dict[str, set[Any]] = {}
        for command in self.commands:
            name = constant(command.ask.action)
            shapes.setdefault(command.ask.action, set()).add(_without(name, self._signatures[command]))
        always_accepted = dict.fromkeys(x.ask.action for x in self.commands if not self._needs[x])
        free = [action for action in always_accepted if action not in inputs.known]
        usual = shapes[free[0]] if free else set()
        kept = [action for action in free if shapes[action] == usual][: inputs.fresh_count]
        if len(kept) < inputs.fresh_count or len(usual) > 1:
            return []
        spare = {action for action, shape in shapes.items() if shape == usual and action not in (*kept, *inputs.known)}
        self.commands = [command for command in self.commands if command.ask.action not in spare]
        return kept

    def _simplicity(self, command: GroundCommand) -> tuple[int, ...]:
        ask = command.ask
        return len(ask.things), len(self._needs[command]), len(command.form.typed), ask.action not in PLAINEST_ACTIONS

    def _mattering(self, unit: Unit) -> list[Update]:
        return [effect for effect in unit.effects if effect.role != "alias" and self._matters(effect)]

    def _signature(self, command: GroundCommand) -> Signature | None:
        """Whose it is and what it does, or None if it only stands for others."""
        effects, is_meta = self._counted(command.unit), command.form.is_meta
        if effects is None or (is_meta and not effects):
            return None
        told = tuple(_told(effect, command.unit.checks) for effect in effects)
        return (command.ask.actor, command.ask.player, is_meta, command.source if effects else None), told

    def _counted(self, unit: Unit) -> list[Update] | None:
        """The effects that its aliases and implicit steps, typed by themselves, lack. None if it is only an alias."""
        aliases = [effect for effect in unit.effects if effect.role == "alias"]
        effects = self._mattering(unit)
        if aliases and FALSE in unit.requirements:  # it always hands over
            effects = [effect for effect in effects if not _is_repeated(effect, aliases)]
        roles = {effect.role for effect in effects}
        if roles.isdisjoint(("own", "detour")) and aliases and not (self._is_timed and "step" in roles):
            return None
        effects += aliases if unit.adds_to_aliases or "step" in roles else ()
        if self._is_timed:
            return effects
        if roles.isdisjoint(("own", "detour", "touch")):
            return []
        # Meeting a need beforehand could change the outcome of an early refusal.
        return [effect for effect in effects if effect.role != "need" or unit.is_vetted_early]

    def _undominated(self, commands: list[GroundCommand]) -> list[GroundCommand]:
        kept: dict[Signature, list[GroundCommand]] = {}
        for command in commands:
            whose, effects = self._signatures[command]
            rivals = kept.setdefault((whose, tuple(x for x in effects if x.role != "step")), [])
            if not any(self._dominates(rival, command) for rival in rivals):
                rivals.append(command)
        return [command for rivals in kept.values() for command in rivals]

    def _dominates(self, rival: GroundCommand, command: GroundCommand) -> bool:
        """Of two that differ at most in implicit steps. The rival may have some if the other rules out each."""
        needs, ours, theirs = self._needs[command], self._signatures[command][1], self._signatures[rival][1]
        if ours == theirs:
            return self._needs[rival] <= needs
        steps = (x for x in theirs if x.role == "step")
        return (
            all(x.role != "step" for x in ours)
            and all(any(_is_ruled_out(guard, needs) for guard in x.guards) for x in steps)
            and all(x[0] == "not" and _is_ruled_out(x[1], needs) for x in self._needs[rival] - needs)
        )

    def _lists(self) -> list[list[GroundCommand]]:
        groups: dict[Hashable, list[GroundCommand]] = {}
        for command in filter(self.has_effect, self._ordered):
            if "noun" in command.form.typed and not command.form.is_meta and not self.is_compound(command):
                key = command.form, command.ask._replace(noun=None, room=None), command.source
                groups.setdefault(key, []).append(command)
        kept: list[list[GroundCommand]] = []
        for group in (self._undominated(x) for x in groups.values() if len(x) > 1):
            if len(group) > 1 and not any(self._covers(other, group) for other in kept):
                kept.append(group)
        return kept

    def _covers(self, group: list[GroundCommand], other: list[GroundCommand]) -> bool:
        signatures, needs = self._signatures, self._needs
        return all(any(signatures[x] == signatures[y] and needs[x] <= needs[y] for x in group) for y in other)


def _is_repeated(effect: Update, aliases: list[Update]) -> bool:
    """Whether it only holds someone in talk, as each alias would if it were typed."""
    section, person = effect.variable
    return section == "addressed" and all(x.variable[1] in TALKING and constant(person) in x.value for x in aliases)


def _told(effect: Update, checks: set[Term]) -> Update:
    """With only what sets it apart from the same effect of another command."""
    guards = tuple(guard for guard in effect.guards if guard not in checks)
    return Update(effect.variable, effect.value, guards, (effect.node,), "step" if effect.role == "step" else "own")


def _is_ruled_out(term: Term, requirements: frozenset[Term]) -> bool:
    return any(("not", part) in requirements for part in conjuncts([term]))


def _requirements(command: GroundCommand) -> frozenset[Term]:
    form, ask = command.form, command.ask
    named = [
        ("named", x, form.reach if slot == "noun" else "noun")
        for slot in ("noun", "second")
        if slot in form.typed and (x := getattr(ask, slot)) is not ask.actor
    ]
    spoken = [("grammar", form, ask)] if form.conditions else []
    return frozenset([*command.unit.requirements, *named, *spoken])


def _without(name: Term, signature: Any) -> Any:
    if signature == name:
        return ()
    return tuple(_without(name, x) for x in signature) if isinstance(signature, tuple) else signature
