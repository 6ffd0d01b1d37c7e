"""The values that expressions and state hold, and their JSON form.

A value is None, a boolean, number, string or entity, or a list or dict of values. Nothing ever changes one in place.
Sections may also store tuples, frozensets and bytes.
"""

import base64
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import Any, TypeAlias

from maiar.model.definitions import Entity

Value: TypeAlias = Any


class Deferred(ABC):
    """A quick copy that a section journals, which is put into saveable form only if it is saved."""

    __slots__ = ()

    @abstractmethod
    def saveable(self) -> Value: ...


def encode(value: Value) -> Any:
    """JSON data for a value, naming entities by id."""
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, Entity):
        return {"id": value.id}
    if isinstance(value, list):
        return [encode(item) for item in value]
    if isinstance(value, tuple):
        return {"tuple": [encode(item) for item in value]}
    if isinstance(value, frozenset):
        return {"set": sorted((encode(item) for item in value), key=repr)}
    if isinstance(value, dict):
        return {"map": [[encode(key), encode(item)] for key, item in value.items()]}
    if isinstance(value, bytes):
        return {"bytes": base64.b64encode(value).decode()}
    if isinstance(value, Deferred):
        return encode(value.saveable())
    raise TypeError(f"a {type(value).__name__} cannot be saved")


def decode(data: Any, entity: Callable[[str], Entity | None]) -> Value:
    """The value that `encode` wrote. Malformed data raises ValueError or TypeError."""
    if isinstance(data, list):
        return [decode(item, entity) for item in data]
    if not isinstance(data, dict):
        return data
    ((form, inner),) = data.items()
    match form, inner:
        case "id", str():
            return entity(inner)
        case "tuple", list():
            return tuple(decode(item, entity) for item in inner)
        case "set", list():
            return frozenset(decode(item, entity) for item in inner)
        case "map", list():
            return {decode(key, entity): decode(item, entity) for key, item in inner}
        case "bytes", str():
            return base64.b64decode(inner, validate=True)
    raise ValueError(f"unknown form '{form}'")


def hashable(value: Value) -> Hashable:
    """A form of the value that can be compared and kept in a set."""
    if isinstance(value, list | tuple):
        return tuple(hashable(item) for item in value)
    if isinstance(value, dict):
        return frozenset((key, hashable(item)) for key, item in value.items())
    result: Hashable = value
    return result


def plain(value: Value) -> Any:
    """A copy for callers outside the engine, with ids for entities."""
    if isinstance(value, Entity):
        return value.id
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {plain(key): plain(item) for key, item in value.items()}
    return value
