"""Where a counter can go, such as the stage that a scene has reached or the money that is left."""

from collections.abc import Callable

from maiar.analysis.terms import (
    COMPARISONS,
    FALSE,
    TRUE,
    Term,
    constant,
    equals,
    leaves_of,
    parts_of,
    substitute,
    truth,
)
from maiar.analysis.units import Writer
from maiar.model import State, Value
from maiar.model.reads import Variable

Test = Callable[[Value], bool]
Steps = dict[Value, list[Writer]]
_MOST_STAGES = 24


def step_of(value: Term, leaf: Term) -> float:
    """How much setting a variable to this adds to it, or 0 if that is no fixed number."""
    match value:
        case ("+" | "-" as sign, counter, ("const", int() | float() as step)) if counter == leaf:
            return step if sign == "+" else -step
    return 0


def bound_of(test: Term, leaf: Term) -> float | None:
    """The one number that a test compares a variable with."""
    match test:
        case (symbol, x, ("const", int() | float() as bound)) | (symbol, ("const", int() | float() as bound), x):
            return bound if x == leaf and symbol in COMPARISONS else None
    return 0 if test == leaf else None


def lies_ahead(accepts: Test, bound: float, is_upward: bool, value: Value) -> bool:
    """Whether counting from a value may pass a test against this bound, if the value itself does not."""
    if not is_number(value):
        return True
    sign = 1 if is_upward else -1
    return sign * (bound - value) >= 0 and (accepts(bound) or accepts(bound + sign))


def steps_of(variable: Variable, writers: list[Writer], start: State) -> Steps | None:
    """The effects that give it each value, or None if it is no such counter.

    It is only a guide. It takes the variable to be the same in an effect's guards as when the effect runs, and other
    vars from which it is set to be as they started.
    """
    leaf: Term = ("read", variable)
    counting = [x for x in writers if leaf in parts_of(x[1].value)]
    others = ((unit, x._replace(value=_at_start(x.value, start))) for unit, x in writers if (unit, x) not in counting)
    setting = [x for x in others if x[1].value[0] == "const"]
    if variable[0] != "properties" or not counting or len(counting) + len(setting) < len(writers):
        return None
    steps: Steps = {start.get(*variable[1]): []} if is_number(start.get(*variable[1])) else {}
    for writer in setting:
        steps.setdefault(writer[1].value[1], []).append(writer)
    return _counted_on(steps, leaf, counting)


def _counted_on(steps: Steps, leaf: Term, counting: list[Writer]) -> Steps | None:
    """Add the values that counting leads to from these, unless they are too many or cannot be told."""
    values = list(steps)
    for value in values:  # grows as it goes
        given = {leaf: constant(value)}
        for unit, effect in counting:
            guards = [truth(substitute(guard, given)) for guard in effect.guards]
            if FALSE in guards:
                continue
            following = substitute(effect.value, given)
            if following[0] != "const" or len(values) > _MOST_STAGES:
                return None
            if following[1] not in steps:
                values.append(following[1])
            kept = (*(x for x in guards if x is not TRUE), equals(leaf, value))
            steps.setdefault(following[1], []).append((unit, effect._replace(guards=kept)))
    return steps or None


def _at_start(term: Term, start: State) -> Term:
    stored = (x for x in leaves_of(term) if x[0] == "read" and x[1][0] == "properties")
    return substitute(term, {x: constant(start.get(*x[1][1])) for x in stored})


def is_number(value: Value) -> bool:
    return type(value) in (int, float)
