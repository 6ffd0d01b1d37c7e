"""Which texts, numbers and action names a world can tell apart.

One that is only compared with known values is one of those, falls between two of them, or is like any other. If it is
also stored and compared with its own kind, a few such `fresh` values are enough while no state holds them all.
"""

import ast
from contextlib import suppress
from dataclasses import dataclass, field

from maiar.analysis.reading.talk_reader import NONSENSE
from maiar.analysis.trees import READING_TEXT, variable_of
from maiar.analysis.usage import Use, Uses
from maiar.model import Value
from maiar.source import Where

_LARGEST_SOLUTION = 100_000
_SUMS = (ast.BinOp, ast.UnaryOp, ast.Load, ast.USub, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod)
_ARITHMETIC = (*_SUMS, ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_FRESH = 5
_MOST_MENTIONED = 4
_EQUALITIES = (ast.Eq, ast.NotEq, ast.Is, ast.IsNot, ast.In, ast.NotIn)


@dataclass
class Inputs:
    """`sources` are expressions whose value is worth trying. `doubt` is where the rules do more than compare."""

    known: list[Value] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)
    stored_in: set[str] = field(default_factory=set)
    fresh_count: int = 1
    is_read: bool = False
    doubt: Where | None = None


def inputs_for(slot: str, usage: Uses) -> Inputs:
    return _Flow(slot, usage).inputs


def candidates(slot: str, inputs: Inputs) -> list[Value]:
    if slot == "number":
        return [*dict.fromkeys(x for x in inputs.known if type(x) in (int, float)), *fresh(slot, inputs)]
    texts = (str(x) for x in inputs.known if type(x) in (int, float, str) and str(x).strip())
    return [*dict.fromkeys(texts), *fresh(slot, inputs)]


def fresh(slot: str, inputs: Inputs) -> list[Value]:
    count = inputs.fresh_count + len(inputs.sources)
    if slot == "number":
        first = 1 + int(max((abs(x) for x in inputs.known if type(x) in (int, float)), default=0))
        return list(range(first, first + count))
    return [NONSENSE + "e" * at for at in range(count)]


def _solutions(tree: ast.expr) -> list[Value]:
    """The least positive whole numbers that make each comparison of sums on `number` true, and false."""
    found: list[Value] = []
    for test in (x for x in ast.walk(tree) if isinstance(x, ast.Compare) and all(map(_is_arithmetic, ast.walk(x)))):
        code, first = compile(ast.Expression(test), "<sum>", "eval"), dict[bool, int]()
        for number in range(1, _LARGEST_SOLUTION):
            with suppress(ArithmeticError):
                first.setdefault(eval(code, {"__builtins__": {}, "number": number}), number)
            if len(first) == 2:
                break
        found += first.values()
    return found


def _constants(tree: ast.expr) -> list[Value]:
    return [x.value for x in ast.walk(tree) if isinstance(x, ast.Constant)]


def _is_arithmetic(node: ast.AST) -> bool:
    if isinstance(node, ast.Constant):
        return type(node.value) in (int, float)
    return node.id == "number" if isinstance(node, ast.Name) else isinstance(node, _ARITHMETIC)


class _Flow:
    """Follows a slot's value from each place where it is read."""

    def __init__(self, slot: str, usage: Uses) -> None:
        self._slot, self._usage, self.inputs = slot, usage, Inputs()
        self._carriers: set[ast.AST] = set()
        self._comparisons: list[tuple[ast.Compare, Use]] = []
        self._names = [slot]
        self.inputs.is_read = slot in usage.reads or (slot == "text" and any(x in usage.reads for x in READING_TEXT))
        for name in self._names:  # grows as it goes
            for node, use in usage.reads.get(name, ()):
                self._follow(node, use)
        for comparison, use in self._comparisons:
            self._compare(comparison, use)
        for name in self._names[1:]:
            self._keep(usage.start_values(name))
        if slot == "text":
            self._read_by_functions()
        elif slot == "number" and self._has_one_sum():
            self.inputs.doubt = None

    def _doubt(self, use: Use) -> None:
        self.inputs.doubt = self.inputs.doubt or use.where

    def _has_one_sum(self) -> bool:
        """Whether a number's only use is in one sum, for which both outcomes have been found."""
        tests = set[ast.AST | None]()
        for node, use in self._usage.reads.get("number", ()):
            outer: ast.AST | None = node
            while outer is not None and not isinstance(outer, ast.Compare):
                outer = self._usage.parents.get(outer)
            if not self._usage.is_tested(node, use):
                tests.add(outer)
        test = tests.pop() if len(tests) == 1 else None
        return isinstance(test, ast.Compare) and len(_solutions(test)) == 2

    def _follow(self, node: ast.AST, use: Use) -> None:
        self._carriers.add(node)
        match self._usage.parents.get(node):
            case _ if self._usage.is_tested(node, use):
                self._keep([0] if self._slot == "number" else [])
            case None if use.target:
                if use.target not in self._names:
                    self._names.append(use.target)
                    self.inputs.stored_in.add(use.target)
                self._keep(_constants(use.tree))
            case ast.Compare() as parent:
                self._comparisons.append((parent, use))
            case ast.List() | ast.Tuple() | ast.BoolOp() | ast.IfExp() as parent:
                self._follow(parent, use)
            case ast.Subscript(value) as parent if value is node and not self._is_bare(node):
                self._follow(parent, use)
            case ast.BinOp(left, ast.Add(), right) as parent if ast.List in (type(left), type(right)):
                self._follow(parent, use)
            case ast.Call(ast.Name("len")) if not self._is_bare(node):
                pass
            case _:
                self._doubt(use)
                self._keep(_solutions(use.tree) if self._slot == "number" else [])

    def _is_bare(self, node: ast.AST) -> bool:
        """Whether it may be the text itself, and no list."""
        name = variable_of(node)
        starts = self._usage.start_values(name) if name and name != self._slot else []
        return self._slot != "number" and name is not None and not (starts and all(type(x) is list for x in starts))

    def _compare(self, comparison: ast.Compare, use: Use) -> None:
        sides = [comparison.left, *comparison.comparators]
        is_ordered = not all(isinstance(x, _EQUALITIES) for x in comparison.ops)
        carried = [side for side in sides if side in self._carriers]
        is_searched = isinstance(comparison.ops[-1], ast.In | ast.NotIn) and self._slot != "number"
        last = sides[-1]
        is_part = is_searched and (isinstance(last, ast.Constant) or (last in carried and self._is_bare(last)))
        if is_part or (is_ordered and (len(carried) > 1 or self._slot != "number")):
            self._doubt(use)
        if len(carried) > 1:
            self.inputs.fresh_count = _FRESH
        for side in sides:
            self._against(side, use, is_ordered=is_ordered)

    def _against(self, side: ast.expr, use: Use, *, is_ordered: bool) -> None:
        if isinstance(side, ast.List | ast.Tuple):
            for item in side.elts:
                self._against(item, use, is_ordered=is_ordered)
        elif side in self._carriers:
            return
        elif (values := self._usage.fixed_values(side)) is not None:
            self._keep(values, is_ordered=is_ordered)
        else:
            name, sources = variable_of(side) or "", self._usage.free_forms(side)
            self.inputs.sources += [x for x in sources if x not in self.inputs.sources]
            self._keep(_constants(side), is_ordered=is_ordered)
            is_listed = any(type(x) is list for x in self._usage.start_values(name))
            if not sources or is_listed or is_ordered or self.inputs.stored_in:
                self._doubt(use)

    def _keep(self, values: list[Value], *, is_ordered: bool = False) -> None:
        for value in values:
            if isinstance(value, list):
                self._keep(value, is_ordered=is_ordered)
            elif is_ordered and type(value) in (int, float):
                self.inputs.known += [value, value + 1, value - 1]
            else:
                self.inputs.known.append(value)

    def _read_by_functions(self) -> None:
        mentioned: list[Value] = []
        for name in (*READING_TEXT, "refers_to"):
            for node, use in self._usage.reads.get(name, ()):
                call, before = self._usage.parents[node], len(self.inputs.known)
                for argument in call.args if isinstance(call, ast.Call) else ():
                    if name == "refers_to":
                        self._keep_names(argument, use)
                    else:
                        self._against(argument, use, is_ordered=False)
                if name != "says":
                    mentioned += self.inputs.known[before : before + 1]
                    self._combine(list(dict.fromkeys(mentioned)), use)

    def _keep_names(self, argument: ast.expr, use: Use) -> None:
        subject = self._usage.entity(argument)
        if subject is None:
            self._doubt(use)
        else:
            self._keep([subject.props["name"], *(x.strip() for x in subject.props["aka"].split(","))])

    def _combine(self, phrases: list[Value], use: Use) -> None:
        """One text may hold several of the phrases that are looked for."""
        if len(phrases) > _MOST_MENTIONED:
            self._doubt(use)
            phrases = phrases[-_MOST_MENTIONED:]
        texts = [NONSENSE]
        for phrase in phrases:
            texts += [f"{text} {phrase}" for text in texts]
        self._keep(texts[1:])
