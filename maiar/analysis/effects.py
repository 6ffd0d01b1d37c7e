"""The effects of a compiled block, each with the conditions that guard it and what it sets."""

import ast
from dataclasses import dataclass, field

from maiar.analysis.trees import draws, tree_of
from maiar.script import Block, Step
from maiar.source import Node

# These declare what they write only because they keep count, or end the game.
_ONLY_TEXT = ("vary", "prose")
Guard = tuple[ast.expr, bool]


@dataclass(eq=False)
class GuardedEffect:
    """One effect. It runs only if each of `guards` has that truth."""

    tag: str
    node: Node
    guards: tuple[Guard, ...]
    step: Step | None = None
    # Its attributes that are expressions.
    slots: dict[str, ast.expr] = field(default_factory=dict)
    assignments: list[tuple[ast.expr, ast.expr]] = field(default_factory=list)


def effects_of(block: Block | None, guards: tuple[Guard, ...] = ()) -> list[GuardedEffect]:
    """The effects at any depth that do more than make text."""
    effects: list[GuardedEffect] = []
    for step in block.steps if block else ():
        trees = [tree_of(expression) for expression in step.expressions]
        by_source = {expression.source: tree for expression, tree in zip(step.expressions, trees, strict=True)}
        slots = {name: by_source[source] for name, source in step.node.attrs.items() if source in by_source}
        own = ((slots["if"], True),) if "if" in slots and step.tag not in ("if", "prose") else ()
        if (step.writes != frozenset() and step.tag not in _ONLY_TEXT) or draws(trees):
            effect = GuardedEffect(step.tag, step.node, guards + own, step, slots)
            values = trees[len(own) :] if step.tag != "send" else [ast.Name("_sendid")]
            effect.assignments = list(zip(map(tree_of, step.targets), values, strict=False))
            effects.append(effect)
        for at, inner in enumerate(step.blocks):
            branch = tuple((tree, index == at) for index, tree in enumerate(trees[: at + 1]))
            effects += effects_of(inner, guards + (branch if step.tag == "if" else own))
        if step.tag == "create":
            effects[-1].slots["thing"] = ast.Name(step.node.attrs["like"])
    return effects
