"""A compiled chart: the tables that all its running sessions share."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from maiar.charts.compiler import codegen
from maiar.charts.compiler.codegen import Chooser, Responder
from maiar.charts.compiler.definitions import Definition, Invocation
from maiar.charts.compiler.document import Document
from maiar.charts.compiler.edits import Edit
from maiar.charts.compiler.events import matches
from maiar.charts.compiler.states import Code, Running, StateNode, Transition, Tree, bits
from maiar.script import Context, Expression

# Event names can be made up while a chart runs, so their tables cannot all be kept.
_MOST_DISPATCHES = 2_000
# Combinations of transitions grow as the product of the regions, so only the first met get code of their own.
_MOST_FUSED = 64
_MOST_LEARNT = 16

# Compiles the chart that an <invoke> names.
Loader = Callable[[str], "Chart"]


class Chart(Tree):
    def __init__(
        self,
        document: Document,
        definitions: Mapping[str, Definition] | None = None,
        edits: tuple[Edit, ...] = (),
        *,
        loaders: Mapping[Invocation, Loader] | None = None,
    ) -> None:
        super().__init__(document, definitions or document.definitions)
        self.edits = edits
        self.loaders = loaders or {}
        # One table for the original and all its variants.
        self.variants: dict[tuple[Edit, ...], Chart] = {}
        self.leaves = self._where(lambda state: not state.children)
        self.remembering = self._where(lambda state: state.remembers)
        self.invoking = self._where(lambda state: bool(state.definition.invocations))
        self.finals = self._where(lambda state: state.definition.kind == "final")
        self.ends = self.finals & bits(self.root.children)
        self.eventless = Dispatch(self, None, self.invoking)
        # While none of these is active, a session with no raised events is at rest.
        self.restless = self.eventless.concerned | self.ends
        # States that only choose the next: a session never waits in one, so no event finds it there.
        self.passing = self._where(lambda state: not state.children and any(map(_always_leaves, state.transitions)))
        self.data = tuple(datum for state in self.states for datum in state.definition.data)
        # What `In()` tests, by state or group.
        self.masks = {state.id: state.bit for state in self.states[1:]} | {
            group: bits(self.by_id[id] for id in members if id in self.by_id)
            for group, members in document.groups.items()
        }
        self.dispatches: dict[str, Dispatch] = {}
        self.fused: dict[tuple[Transition, ...], Code] = {}

    def variant(self, definitions: Mapping[str, Definition], edits: tuple[Edit, ...]) -> Chart:
        variant = Chart(self.document, definitions, edits, loaders=self.loaders)
        variant.variants = self.variants
        return variant

    def expressions(self) -> Iterator[Expression]:
        """Those that stand in no block, for tools."""
        for state in self.states:
            definition = state.definition
            timing = (definition.timing.least, definition.timing.most) if definition.timing else ()
            links = (x for link in (*definition.transitions, *definition.nexts) for x in (link.guard, link.weight))
            yield from (x for x in (*timing, *links) if isinstance(x, Expression))

    def _where(self, test: Callable[[StateNode], bool]) -> int:
        return bits(filter(test, self.states))

    def fuse(self, chosen: tuple[Transition, ...]) -> Code | None:
        """One function for transitions that are taken together, while there is room for it."""
        if len(self.fused) >= _MOST_FUSED + len(self.states):
            return None
        code = self.fused[chosen] = codegen.together(self, chosen)
        return code

    def dispatch(self, name: str) -> Dispatch:
        dispatch = self.dispatches.get(name)
        if dispatch is None:
            if len(self.dispatches) >= _MOST_DISPATCHES:
                self.dispatches.clear()
            dispatch = self.dispatches[name] = Dispatch(self, name, self.eventless.concerned)
        return dispatch


def _always_leaves(transition: Transition) -> bool:
    return not transition.link.events and transition.link.guard is None and bool(transition.targets)


class Dispatch:
    """The states that hear one event, or with None those that have eventless transitions.

    `concerned` adds those in which any event matters: it may be forwarded, or make a guard worth testing again.
    """

    __slots__ = (
        "_chart",
        "_offered",
        "choosers",
        "concerned",
        "contested",
        "guarded",
        "listening",
        "reacting",
        "responders",
        "room",
        "shortcuts",
    )

    def __init__(self, chart: Chart, name: str | None, always_concerned: int) -> None:
        def hears(events: tuple[str, ...]) -> bool:
            return not events if name is None else matches(events, name)

        self._chart = chart
        self._offered: dict[int, list[Transition]] = {}
        self.listening = self.reacting = self.guarded = 0
        self.room = _MOST_LEARNT
        # By `bit_length`, so that the deepest and last listener of a set is found in one step.
        self.choosers: dict[int, Chooser] = {}
        # By the listeners that are active: each alone, and the sets that `learn` has been told of.
        self.responders: dict[int, Responder] = {}
        for state in chart.states:
            if offered := [transition for transition in state.transitions if hears(transition.link.events)]:
                self.listening |= state.bit
                self._offered[state.bit] = offered
                self.guarded |= state.bit if offered[0].link.guard else 0
                self.choosers[state.bit.bit_length()] = partial(self._choose_first, state.bit)
                self.responders[state.bit] = partial(self._respond_first, state.bit)
            if any(hears(reaction.events) for reaction in state.definition.reactions):
                self.reacting |= state.bit
        # Those that can be called with no more ado, as no reaction has to run first.
        self.shortcuts = {} if self.reacting else self.responders
        self.concerned = self.listening | self.reacting | always_concerned
        # Unless transitions reach across regions or are shared by them, no two can conflict.
        heard = (transition for offered in self._offered.values() for transition in offered)
        self.contested = any(x.link.group or (x.domain or x.source).forked & self.listening for x in heard)

    def learn(self, listeners: int, chosen: tuple[Transition, ...]) -> None:
        """These listeners have no guards, so together they always choose the same."""
        self.room -= 1
        self.responders[listeners] = codegen.joint_responder(self._chart, chosen)

    def _choose_first(self, bit: int, session: Running, context: Context) -> Transition | None:
        choose = self.choosers[bit.bit_length()] = codegen.chooser(self._chart, self._offered[bit])
        return choose(session, context)

    def _respond_first(self, bit: int, session: Running, context: Context) -> bool | None:
        respond = self.responders[bit] = codegen.responder(self._chart, self._offered[bit])
        return respond(session, context)

    def contest(self, session: Running) -> tuple[Transition, ...]:
        """The Recommendation's optimal enabled transition set, last first."""
        active = session.active
        unserved = active & self._chart.leaves
        enabled: dict[int, Transition] = {}
        for state in reversed(self._chart.members(active & self.listening)):
            leaves = unserved & state.subtree
            if leaves and (transition := self.choosers[state.bit.bit_length()](session, session.context)):
                enabled[leaves & -leaves] = transition
                unserved ^= leaves
        kept: dict[Transition, int] = {}
        for _, transition in sorted(enabled.items()):
            exits = active & transition.domain.descendants if transition.domain else 0
            rivals = [other for other, theirs in kept.items() if theirs & exits or other.link is transition.link]
            if all(other.source.descendants & transition.source.bit for other in rivals):
                for other in rivals:
                    del kept[other]
                kept[transition] = exits
        return tuple(reversed(kept))
