"""Statecharts: W3C SCXML with timed, weighted states, compiled once and run in a world or on their own."""

from maiar.charts import components, effects, sending
from maiar.charts.elements import CHILDREN, ELEMENTS
from maiar.charts.insides import Activity, Behaviour
from maiar.charts.standalone import ChartError, Machine, Statechart, load_chart
from maiar.charts.system import Charts
from maiar.script import Registry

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


def register(registry: Registry) -> None:
    before = set(registry.effects)
    for module in (components, effects, sending):
        registry.add_all(module)
    registry.add_system(Charts, tags=("scxml", "chart", *(registry.effects.keys() - before)))
