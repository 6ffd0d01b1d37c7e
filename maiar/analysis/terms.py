"""Terms: what is left of an expression once all that is known beforehand has been worked out.

A term is a tuple that opens with its operator:

    ("const", value)        ("list", *items)         ("read", variable)       ("clock", name)
    ("not", a)              ("and" | "or", *parts)   ("if", test, a, b)       ("count", *tests)
    (symbol, a, b), for comparison and arithmetic    ("in", item, holder)     ("prop", owner, name)
    ("call", name, *values) ("near", actor, thing, need)                      ("opaque", *parts)
    ("item", list, index)   ("some", *("list", test, item)), the list of those items whose tests hold
    ("at", time, day), that the moment has come      ("around", thing), the place where that thing is

Nothing is known of an opaque term's value, except that it depends on its parts.
"""

from collections.abc import Callable, Iterable, Iterator
from operator import add, eq, floordiv, ge, gt, le, lt, mod, ne, sub, truediv
from typing import Any

from maiar.model import Entity, Value
from maiar.model.reads import Variable
from maiar.script.operations import FAULTS

Term = tuple[Any, ...]
TRUE: Term = ("const", True)
FALSE: Term = ("const", False)
NONE: Term = ("const", None)
UNKNOWN: Term = ("opaque",)
# A section for variables that exist only in the analysis: each says that some unit of code has been set off.
MARKER = "marker"
# The operator of an opaque term that depends on every slot of an action.
WHOLE_ACTION = "action"
PLAYER: Variable = ("progress", "player")
OUTCOME: Variable = ("progress", "outcome")
TURN: Variable = ("progress", "turn")
COMPARISONS = {"==": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge}
OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    **COMPARISONS,
    "+": add,
    "-": sub,
    "/": truediv,
    "//": floordiv,
    "%": mod,
}
_LEAVES = ("const", "read", "clock")


def constant(value: Value) -> Term:
    if isinstance(value, list):
        return ("list", *map(constant, value))
    return UNKNOWN if isinstance(value, dict) else ("const", value)


def is_known(term: Term) -> bool:
    return bool(term[0] == "const" or (term[0] == "list" and all(map(is_known, term[1:]))))


def value_of(term: Term) -> Value:
    """The value of a term that `is_known`."""
    return term[1] if term[0] == "const" else [value_of(item) for item in term[1:]]


def entity_of(term: Term) -> Entity | None:
    return term[1] if term[0] == "const" and type(term[1]) is Entity else None


def read(section: str, key: Any) -> Term:
    return ("read", (section, key))


def equals(term: Term, value: Value) -> Term:
    return build("==", term, constant(value))


def inside(thing: Entity, holder: Entity) -> Term:
    return ("in", ("const", thing), ("const", holder))


def truth(term: Term) -> Term:
    """A term that is true just when this one is."""
    symbol = term[0]
    if symbol == "const":
        return TRUE if term[1] else FALSE
    if symbol == "list":
        return TRUE if len(term) > 1 else FALSE
    return _joined(symbol, term[1:]) if symbol in ("and", "or") else term


def may_be(term: Term, wanted: bool) -> bool:
    """Whether it is not known to have the other truth."""
    return truth(term) != (FALSE if wanted else TRUE)


def negation(term: Term) -> Term:
    term = truth(term)
    return FALSE if term is TRUE else TRUE if term is FALSE else ("not", term)


def all_of(terms: Iterable[Term]) -> Term:
    return _joined("and", terms)


def any_of(terms: Iterable[Term]) -> Term:
    return _joined("or", terms)


def _joined(word: str, terms: Iterable[Term]) -> Term:
    neutral, decisive = (TRUE, FALSE) if word == "and" else (FALSE, TRUE)
    parts = []
    for part in map(truth, terms):
        if part is decisive:
            return decisive
        if part is not neutral:
            parts.append(part)
    return neutral if not parts else parts[0] if len(parts) == 1 else (word, *parts)


def build(symbol: str, *parts: Term) -> Term:
    """A term, worked out as far as its parts allow."""
    if symbol == "not":
        return negation(parts[0])
    if symbol in ("and", "or"):
        while len(parts) > 1 and is_known(parts[0]):
            parts = parts[1:] if bool(value_of(parts[0])) == (symbol == "and") else parts[:1]
        return parts[0] if len(parts) == 1 else (symbol, *parts)
    if symbol == "if" and (test := truth(parts[0]))[0] == "const":
        return parts[1] if test[1] else parts[2]
    if symbol in ("in", "item", "count", "call"):
        return _of_list(symbol, parts)
    if symbol in OPERATORS and all(map(is_known, parts)):
        try:
            return constant(OPERATORS[symbol](*map(value_of, parts)))
        except FAULTS:
            return UNKNOWN
    return (symbol, *parts)


def _of_list(symbol: str, parts: tuple[Term, ...]) -> Term:
    match symbol, *parts:
        case "in", _, ("list" | "some", *_):
            return any_of(all_of([is_there, build("==", parts[0], item)]) for is_there, item in entries(parts[1]))
        case "in", *_ if NONE in parts:
            return FALSE
        case "item", ("list", *items), ("const", int(at)):
            return items[at] if -len(items) <= at < len(items) else UNKNOWN
        case "call", "len", ("list", *items):
            return constant(len(items))
        case "count", *tests if all(x[0] == "const" for x in tests):
            return constant(sum(bool(x[1]) for x in tests))
    return (symbol, *parts)


def entries(items: Term) -> list[Term]:
    """Of a "list" or a "some": for each item that it may have, the test for its being there, and the item."""
    return [x[1:] if items[0] == "some" else (TRUE, x) for x in items[1:]]


def parts_of(term: Term) -> Iterator[Term]:
    """It and every term within it."""
    yield term
    if term[0] not in _LEAVES:
        for part in term[1:]:
            if type(part) is tuple:
                yield from parts_of(part)


def leaves_of(term: Term) -> set[Term]:
    return {x for x in parts_of(term) if x[0] in ("read", "clock")}


def conjuncts(terms: Iterable[Term]) -> Iterator[Term]:
    """Terms that must all hold if these do, taken apart as far as that goes."""
    for term in terms:
        match term:
            case ("and", *parts) | ("not", ("not", *parts)):
                yield from conjuncts(parts)
            case _:
                yield term


def substitute(term: Term, leaves: dict[Term, Term]) -> Term:
    """Put values for some leaves, and work out what follows."""
    if term[0] in _LEAVES:
        return leaves.get(term, term)
    return build(term[0], *(substitute(part, leaves) if type(part) is tuple else part for part in term[1:]))
