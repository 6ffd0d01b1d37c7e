"""Statecharts: W3C SCXML with timed, weighted states, compiled once and run in a world or on their own."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from maiar.charts import vocabulary
from maiar.charts.elements import CHILDREN, ELEMENTS
from maiar.script import Registry

if TYPE_CHECKING:
    from maiar.charts.insides import Activity, Behaviour
    from maiar.charts.standalone import ChartError, Machine, Statechart, load_chart
    from maiar.charts.system import Charts

__all__ = [
    "CHILDREN",
    "ELEMENTS",
    "Activity",
    "Behaviour",
    "ChartError",
    "Charts",
    "Machine",
    "Statechart",
    "load_chart",
    "register",
]

# Imported on use, since every world is loaded through `register`.
_HOMES = {
    **dict.fromkeys(("Activity", "Behaviour"), "insides"),
    **dict.fromkeys(("ChartError", "Machine", "Statechart", "load_chart"), "standalone"),
    "Charts": "system",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'maiar.charts' has no attribute '{name}'")
    return getattr(import_module(f"maiar.charts.{_HOMES[name]}"), name)


def register(registry: Registry) -> None:
    registry.add_all(vocabulary)
    registry.add(*vocabulary.EFFECTS)
    tags = ("scxml", "chart", *(effect.element.tag for effect in vocabulary.EFFECTS))
    registry.add_system(lambda host: vocabulary.system()(host), tags=tags)
