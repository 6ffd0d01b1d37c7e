"""What can be told of a world's code by name alone: what it sets, moves and creates, and what only makes text."""

import ast
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import Any

from maiar.analysis.accesses import Accesses, Write
from maiar.analysis.trees import names_in, path_of, tree_of
from maiar.loading import World
from maiar.model import Entity
from maiar.rules.rule import Rule
from maiar.script import Block, Expression, Listing, Step
from maiar.script.routines import Routine
from maiar.source import Node


def is_built_in(code: Callable[..., Any]) -> bool:
    return code.__module__.startswith("maiar.")


class Code:
    """`owners` are all that the world writes rules or charts on, kinds included."""

    def __init__(self, world: World) -> None:
        self._definitions = definitions = world.definitions
        self._functions = world.registry.functions
        self.listing = world.compiler.listing or Listing()
        self.accesses = Accesses(self.listing)
        self.owners = list(
            dict.fromkeys((definitions.root, *definitions.entities.values(), *definitions.kinds.values()))
        )
        self.rules: list[Rule] = list(dict.fromkeys(self.parts("rule")))
        self.charts = [attached.chart for attached in self.parts("chart")]
        self.is_far_seeing = not definitions.tags.isdisjoint(("sees", "hears"))
        writes = self.accesses.writes
        # Every name and property in the target of one of the world's own assignments.
        self.names_set = {name for x in writes for name in _names_set(x.target)}
        self.set_by_name = {(owner, path_of(x.target)[-1]) for x in writes for owner in self._owners_set(x)}
        self.set_on_anything = {name for x in writes if not self._owners_set(x) for name in _names_set(x.target)}
        self.is_inert: Callable[[Step], bool] = cache(self._only_makes_text)

    def parts(self, slot: str) -> Iterator[Any]:
        return (part for owner in self.owners for part in owner.parts.get(slot, ()))

    def written(self, tag: str, attribute: str) -> list[str]:
        """What the effects with this tag give for an attribute."""
        return [x.node.attrs[attribute] for _, x in self.accesses.effects if x.tag == tag]

    def is_local(self, need: str) -> bool:
        """Whether only a thing in the actor's room can meet it."""
        return need in ("reach", "held") or (need != "known" and not self.is_far_seeing)

    def draws(self, expression: Expression) -> bool:
        """Whether it may roll dice."""
        names = names_in([tree_of(expression)]) if expression.macros else expression.names
        return not self._dice_functions.isdisjoint(names)

    def _only_makes_text(self, step: Step) -> bool:
        is_textual = step.tag in ("prose", "vary") or step.writes == frozenset()
        rolls = step.tag != "prose" and any(map(self.draws, step.expressions))
        return is_textual and not rolls and all(self.is_inert(x) for block in step.blocks for x in block.steps)

    def is_potent(self, rule: Rule) -> bool:
        """Whether it does more than make text."""
        rolls = rule.condition is not None and self.draws(rule.condition)
        return rolls or not all(map(self.is_inert, rule.block.steps))

    def active_steps(self, blocks: Iterable[Block]) -> list[Step]:
        return [step for block in blocks for step in block.walk() if not self.is_inert(step)]

    def calls_own_function(self, names: Iterable[str]) -> bool:
        """Whether one of these is a world's or a plugin's function, which may look at anything."""
        called = filter(None, map(self._functions.get, names))
        return any(isinstance(x, Routine) or not is_built_in(x.call) for x in called)

    def may_read(self, wanted: Iterable[str], steps: Iterable[Step], others: Iterable[Expression]) -> bool:
        """Whether these steps or other expressions may look at any of these names."""
        expressions = [*others, *(x for step in steps for x in (*step.expressions, *step.targets))]
        names = names_in(map(tree_of, expressions))
        return not names.isdisjoint(wanted) or self.calls_own_function(names)

    @cached_property
    def edits_charts(self) -> bool:
        steps = (effect.step for _, effect in self.accesses.effects if effect.step)
        return any("charts" in (x.writes or ()) and x.tag not in ("send", "raise", "cancel", "call") for x in steps)

    @cached_property
    def moved_by_name(self) -> set[Node]:
        moved = []
        for owner, effect in self.accesses.effects:
            if effect.tag in ("move", "remove", "do"):
                attrs = effect.node.attrs
                name = attrs.get(
                    "actor" if effect.tag == "do" else "thing", "self" if attrs.get("action") == "go" else ""
                )
                moved.append(owner if name == "self" else self._definitions.entities.get(name))
        return {thing.node for thing in moved if thing}

    @cached_property
    def named_things(self) -> set[Entity]:
        """What is named by an expression, a rule, a topic or an attribute, and all that is identical to that."""
        definitions, read = self._definitions, self.accesses.read
        named: list[Any] = [*map(definitions.entities.get, read), *(rule.actor for rule in self.rules)]
        named += (rule.partner for rule in self.rules if self.is_potent(rule))
        named += (x for topic in self.parts("topic") for x in topic.about)
        for owner in self.owners:
            for value in (*owner.attributes.values(), *owner.props.values()):
                named += value if isinstance(value, list) else [value]
        if "every" in read:
            named += (x for kind in read for x in definitions.members.get(kind, ()))
        return {twin for x in named if type(x) is Entity for twin in definitions.twins.get(x.node, ())}

    @cached_property
    def _dice_functions(self) -> set[str]:
        """The functions that may roll dice, the world's own among them."""
        found = {name for name, x in self._functions.items() if "dice" in (x.reads or ())}
        found |= {name for name, x in self._functions.items() if x.reads is None and not is_built_in(x.call)}
        defined = {name: code.names for name, x in self._functions.items() if (code := getattr(x, "code", None))}
        while more := {name for name, names in defined.items() if names & found} - found:
            found |= more
        return found

    def _owners_set(self, write: Write) -> Sequence[Entity]:
        """None unless it names whose var it sets."""
        match write.target:
            case ast.Attribute(ast.Name(id)):
                owner = write.owner if id == "self" else self._definitions.entities.get(id)
                return self._definitions.twins.get(owner.node, ()) if owner else ()
        return ()


def _names_set(target: ast.expr) -> list[str]:
    while isinstance(target, ast.Subscript):
        target = target.value
    return path_of(target)
