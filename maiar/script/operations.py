"""The guarded operations that compiled expressions call. Nothing here reaches a Python attribute."""

import math
from collections.abc import Callable
from typing import Any

from maiar.language.noun_phrases import Phrase
from maiar.model import Entity, Value
from maiar.script.context import Context, ScriptError
from maiar.script.symbols import Property
from maiar.source import Where, limits

FAULTS = (ScriptError, ArithmeticError, LookupError, TypeError, ValueError, AttributeError, RecursionError)
_ITEMS_PER_STEP = 100
_HEAVY = frozenset((list, dict, str, Phrase))


def fault(error: Exception, where: Where, source: str = "") -> ScriptError:
    """An error in a designer's words, placed at `where` unless it has a place already."""
    if isinstance(error, ScriptError):
        error.where = error.where or where
        return error
    if isinstance(error, ZeroDivisionError):
        cause = "division by zero"
    elif isinstance(error, KeyError):
        cause = f"nothing is called {error}"
    elif isinstance(error, IndexError):
        cause = "the list has no such item"
    elif isinstance(error, OverflowError | RecursionError):
        cause = "the value is too large"
    else:
        cause = f"the values do not fit together ({error})".replace("NoneType", "None").replace("Entity", "thing")
    return ScriptError(f"{cause} in '{source}'" if source else cause, where)


def describe(value: Value) -> str:
    """A value as an error message shows it."""
    return repr(value)[:60]


def as_entity(value: Value) -> Entity:
    if type(value) is not Entity:
        raise ScriptError(f"{describe(value)} is not a thing or a room")
    return value


def as_number(value: Value) -> int | float:
    if not isinstance(value, int | float):
        raise ScriptError(f"{describe(value)} is not a number")
    return value


def bounded(value: Value) -> Value:
    """The value, unless it has grown past a limit."""
    if isinstance(value, int | float):
        if not -limits.NUMBER <= value <= limits.NUMBER:
            raise ScriptError("a number has grown past 10 to the power 30")
    elif isinstance(value, str):
        _check_length(len(value), limits.STRING_LENGTH)
    elif isinstance(value, list | dict):
        _weigh(value, 0)
    return value


def _check_length(length: int, limit: int) -> None:
    if length > limit:
        raise ScriptError(f"a text or list has grown past {limit:,} in length")


def _weigh(value: Value, depth: int) -> int:
    """Items at every depth, since `[x, x]` doubles a list without lengthening it."""
    if depth > limits.EXPRESSION_DEPTH:
        raise ScriptError(f"lists are nested more than {limits.EXPRESSION_DEPTH} deep")
    weight = len(value)
    if weight > _ITEMS_PER_STEP and isinstance(value, list) and _HEAVY.isdisjoint(map(type, value)):
        _check_length(weight, limits.LIST_ITEMS)
        return weight
    for item in value.values() if isinstance(value, dict) else value:
        if isinstance(item, list | dict):
            weight += _weigh(item, depth + 1)
        elif isinstance(item, str):
            weight += len(item) // _ITEMS_PER_STEP
        _check_length(weight, limits.LIST_ITEMS)
    return weight


def built(context: Context, value: Value) -> Value:
    """A new value, bounded, with the work of building a long list counted."""
    if isinstance(value, list | dict):
        context.host.spend(_weigh(value, 0) // _ITEMS_PER_STEP)
        return value
    if isinstance(value, str) and len(value) > _ITEMS_PER_STEP:
        context.host.spend(len(value) // _ITEMS_PER_STEP)
    return bounded(value)


def compared(context: Context, value: Value) -> Value:
    """One side of a comparison, with the work of comparing a long list counted."""
    return built(context, value) if type(value) is list else value


def each(context: Context, items: Value, steps: int) -> Value:
    """What a comprehension goes through, with the work counted beforehand."""
    if not isinstance(items, list):
        raise ScriptError(f"'for' needs a list, not {describe(items)}")
    context.host.spend(len(items) * steps)
    return items


def multiply(context: Context, left: Value, right: Value) -> Value:
    for sequence, times in ((left, right), (right, left)):
        if isinstance(sequence, str | list) and isinstance(times, int):
            _check_length(len(sequence) * times, limits.STRING_LENGTH)
    return built(context, left * right)


def power(context: Context, base: Value, exponent: Value) -> Value:
    bounded(math.pow(as_number(base), as_number(exponent)))
    return base**exponent


def remainder(context: Context, left: Value, right: Value) -> Value:
    return as_number(left) % as_number(right)


def contains(context: Context, item: Value, holder: Value) -> bool:
    if type(holder) is Entity:
        return item is not None and context.host.state.encloses(holder, as_entity(item))
    if holder is None:
        return False
    if len(holder) > _ITEMS_PER_STEP:
        context.host.spend(len(holder) // _ITEMS_PER_STEP)
    return compared(context, item) in holder


def read(context: Context, owner: Value, name: str, computed: Property | None = None) -> Value:
    """`owner.name`: a var if the owner has one, else what the engine computes."""
    if type(owner) is Entity:
        if name in owner.props:
            return context.host.state.get(owner, name)
        if computed is not None:
            return computed.read(context, owner)
    elif isinstance(owner, dict) and name in owner:
        return owner[name]
    raise ScriptError(f"{describe(owner)} has no '{name}'")


def write(context: Context, owner: Value, name: str, value: Value, computed: Property | None = None) -> None:
    entity = as_entity(owner)
    if name in entity.props:
        if entity.sort != "world" and name in ("name", "aka", "article"):
            if not isinstance(value, str):
                raise ScriptError(f"a {name} must be text, not {describe(value)}")
            _check_length(len(value), limits.NAME_LENGTH)
        context.host.state.set(entity, name, value)
    elif computed is not None and computed.write is not None:
        computed.write(context, entity, value)
    else:
        raise ScriptError(f"{entity.id} has no '{name}' that can be set")


def replaced(container: Value, key: Value, value: Value) -> Value:
    """A copy of a list or dict with one item changed."""
    if not isinstance(container, list | dict):
        raise ScriptError(f"{describe(container)} has no items to set")
    copy = container.copy()
    copy[key] = value
    return bounded(copy)


def here(context: Context) -> Entity:
    state = context.host.state
    place = state.player
    while (holder := state.places.get(place, place.home)) is not None:
        place = holder
    return place


RUNTIME: dict[str, Callable[..., Any] | tuple[type[Exception], ...]] = {
    "FAULTS": FAULTS,
    **{
        operation.__name__: operation
        for operation in (fault, built, compared, each, multiply, power, remainder, contains, read, as_entity, here)
    },
}
