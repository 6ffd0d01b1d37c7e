"""Registers the effects and functions of this package."""

from maiar.script import control, functions, styling, wording
from maiar.script.registry import Registry


def register_basics(registry: Registry) -> None:
    """What a chart on its own can use."""
    for module in (control, styling, functions):
        registry.add_all(module)


def register(registry: Registry) -> None:
    register_basics(registry)
    registry.add_all(wording)
