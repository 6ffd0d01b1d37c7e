"""A state's values, as the relaxation asks for them."""

from collections.abc import Callable, Hashable, Iterator
from functools import cache

from maiar.analysis.reading.chart_reader import state_key
from maiar.analysis.reading.talk_reader import open_lists
from maiar.analysis.terms import MARKER
from maiar.model import Entity, Value
from maiar.model.reads import Variable
from maiar.solver.search.cells import QUESTION, TIMERS, State
from maiar.solver.search.sandbox import Sandbox


class Valuation:
    """A marker is true while a list of choices is open, a timer is pending or a chart's state is active."""

    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox, sliced = sandbox, sandbox.slice
        # Nothing is known of a chart that is dormant, so any of its states may be active.
        self._asleep = {state_key(x, state.id) for x in sliced.program.charts if x in sliced for state in x[1].states}

    def at(self, state: State) -> Callable[[Variable], Value]:
        lookup, sections = self._sandbox.lookup, self._sandbox.state.sections
        markers = cache(lambda: set(self._markers(state)))

        def value_of(variable: Variable) -> Value:
            if variable[0] == MARKER:
                return variable[1] in markers() or variable[1] in self._asleep
            return lookup(state, variable) if variable[0] in sections else None

        return value_of

    def _markers(self, state: State) -> Iterator[Hashable]:
        lookup = self._sandbox.lookup
        asked = [lookup(state, QUESTION), *(lookup(state, ("question", "waiting")) or ())]
        yield from open_lists(list(filter(None, asked)))
        if "timers" in self._sandbox.state.sections:
            yield from (("timer", x.key, self._proxy(x.owner)) for x in lookup(state, TIMERS) or ())
        for cell in self._sandbox.charts:
            running = lookup(state, cell.variable)
            for attached in cell.key.all("chart"):
                ids = running.get(attached.name, {}).get("active", ())
                yield from (state_key((cell.key, attached.chart), id) for id in ids)

    def _proxy(self, thing: Entity) -> Entity:
        """The analysis knows all the things made from one element as one."""
        cast = self._sandbox.slice.program.cast
        alike = (x for x in (*cast.created, *cast.phantoms) if x.node is thing.node)
        return next(alike, thing) if cast.is_made(thing) else thing
