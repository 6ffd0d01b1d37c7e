"""How some expressions use names: what each is compared with, set to, and passed on to."""

import ast
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from maiar.analysis.trees import UNKNOWN, literal, names_in, path_of, tree_of, variable_of
from maiar.model import Entity, State, Value
from maiar.script import Expression, Step
from maiar.source import Where

_SET_BY_PLAY = ("text", "number", "action", "turn", "day")


class Use(NamedTuple):
    """A whole expression. Its `target` is the name that it is assigned to, "" if it is only tested, or else None."""

    tree: ast.expr
    where: Where
    target: str | None = ""
    place: str = ""


class Uses:
    """Vars of one name are taken together, whoever has them. `changing` are the names that may be set: None for all."""

    def __init__(
        self,
        steps: Iterable[Step],
        tests: Iterable[Expression],
        start: State,
        changing: set[str] | None,
        others: Iterable[Expression] = (),
    ) -> None:
        self._start, self._changing = start, changing
        self.uses = [*(use for step in steps for use in _uses(step)), *(Use(tree_of(x), x.where) for x in tests)]
        self.uses += (Use(tree_of(x), x.where, "" if _is_a_test(x.tree) else None) for x in others)
        self.parents: dict[ast.AST, ast.AST] = {}
        # Where each name or property is read, or each function is called.
        self.reads: dict[str, list[tuple[ast.expr, Use]]] = {}
        for use in self.uses:
            for node in ast.walk(use.tree):
                self.parents.update(dict.fromkeys(ast.iter_child_nodes(node), node))
                if isinstance(node, ast.Name | ast.Attribute):
                    self.reads.setdefault(variable_of(node) or "", []).append((node, use))

    def owners(self, name: str) -> list[Entity]:
        world = self._start.world
        owners = (world.root, *world.entities.values(), *world.kinds.values())
        return [owner for owner in dict.fromkeys(owners) if name in owner.props]

    def entity(self, tree: ast.expr) -> Entity | None:
        return self._start.world.entities.get(tree.id) if isinstance(tree, ast.Name) else None

    def start_values(self, name: str) -> list[Value]:
        return [self._start.get(owner, name) for owner in self.owners(name)]

    def fixed_values(self, tree: ast.expr) -> list[Value] | None:
        """Those that a literal, or a var that nothing sets, may have."""
        if (value := literal(tree)) is not UNKNOWN:
            return [value]
        name = variable_of(tree)
        if not name or name in _SET_BY_PLAY or self._changing is None or name in self._changing:
            return None
        return self.start_values(name) or None

    def free_forms(self, tree: ast.expr) -> list[str]:
        """Expressions that need no action or owner, one of which is worth just what this is. None may be found."""
        world = self._start.world
        if name := variable_of(tree):
            owners = (owner for owner in self.owners(name) if owner.sort != "kind")
            return [name if owner is world.root else f"{owner.id}.{name}" for owner in owners]
        is_sum = isinstance(tree, ast.BinOp) and not any(isinstance(x, ast.List | ast.Call) for x in ast.walk(tree))
        names = path_of(tree)
        is_plain = not any(type(value) is list for name in names for value in self.start_values(name))
        is_free = names_in([tree]) <= {*world.root.props, *world.entities}
        return [ast.unparse(tree)] if is_sum and is_plain and is_free else []

    def orderings_of_facts(self) -> list[Where]:
        """Where it may matter in what order they were learnt."""
        return [use.where for node, use in self.reads.get("known_facts", ()) if self._minds_order(self.parents[node])]

    def _minds_order(self, items: ast.AST) -> bool:
        match reader := self.parents.get(items):
            case ast.comprehension():
                return self._minds_order(self.parents[reader])
            case ast.Call(ast.Name("len" | "any" | "all" | "sum")) | ast.Compare(_, [ast.In() | ast.NotIn()]):
                return False
        return True

    def is_tested(self, node: ast.AST, use: Use) -> bool:
        """Whether only its truth counts."""
        match self.parents.get(node):
            case None:
                return use.target == ""
            case ast.UnaryOp(ast.Not()):
                return True
            case ast.BoolOp() as parent:
                return self.is_tested(parent, use)
            case ast.IfExp(test) as parent:
                return node is test or self.is_tested(parent, use)
        return False


def _is_a_test(tree: ast.expr) -> bool:
    return isinstance(tree, ast.Compare) or (isinstance(tree, ast.BoolOp) and all(map(_is_a_test, tree.values)))


def _uses(step: Step) -> Iterator[Use]:
    values = step.expressions[len(step.expressions) - len(step.targets) :] if step.tag != "send" else []
    targets = dict(zip(values, step.targets, strict=False))
    for expression in step.expressions:
        # A question holds the conditions of its answers.
        is_test = step.tag in ("if", "question") or expression.source == step.node.attrs.get("if")
        if step.tag == "do" and step.node.attrs.get(expression.source) == expression.source:
            continue  # a slot is handed on as it is
        if target := targets.get(expression):
            yield Use(tree_of(expression), expression.where, variable_of(target.tree), ast.unparse(target.tree))
        else:
            yield Use(tree_of(expression), expression.where, "" if is_test else None)
    for target in step.targets:
        if isinstance(target.tree, ast.Subscript):
            yield Use(target.tree, target.where, None)
