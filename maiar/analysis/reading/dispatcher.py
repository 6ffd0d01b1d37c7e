"""Turns a call of an action, whose slots may be unknown, into calls of the units for the requests that it may be."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import product
from typing import Any

from maiar.analysis.reading.block_reader import BlockReader
from maiar.analysis.reading.env import SLOTS, Env
from maiar.analysis.terms import MARKER, NONE, TRUE, UNKNOWN, Term, all_of, constant, equals
from maiar.analysis.units import HANDING_OVER, Ask, Point, Unit
from maiar.model import DIRECTIONS, Entity
from maiar.script import Footprint, Step


class Dispatcher:
    """`read` reads a request into its unit."""

    def __init__(self, blocks: BlockReader, read: Callable[[Ask, Point], None]) -> None:
        self._blocks, self._cast, self._fluents, self._read = blocks, blocks.cast, blocks.fluents, read
        self._rulebook, footprints = blocks.world.rulebook, blocks.world.registry.footprints
        self._journeys = {
            id
            for id, source in self._rulebook.sources.items()
            for child, _ in source.children
            for x in child.walk()
            if x.tag == "primitive" and footprints.get(x.attrs["name"], Footprint()).runs in ("exit", "journey")
        }
        blocks.handlers["do"] = self._do

    def unit(self, ask: Ask) -> Unit:
        return self._blocks.units.add(ask, partial(self._read, ask))

    def placed(self, ask: Ask) -> list[Ask]:
        """A request that uses an exit is one for each room. One whose things never leave a room is made there."""
        if ask.action in self._journeys:
            return [ask._replace(room=room) for room in self._cast.rooms]
        needs = self._rulebook.behaviour(ask.action).needs
        near = [thing for slot, thing in ask.named if self._cast.code.is_local(needs[slot])]
        rooms = [set(rooms) for rooms in map(self._cast.rooms_for, near) if rooms is not None]
        shared = set.intersection(*rooms) if rooms else None
        return [ask] if shared is None or len(shared) > 1 else [ask._replace(room=room) for room in shared]

    def start(self, action: str, slots: dict[str, Term], env: Env, point: Point, *, ordered: bool = False) -> None:
        """Set off an action, for each value that its slots may have."""
        key = point.unit.key
        if key is None or (point.role == "alias" and isinstance(key, Ask) and not key.is_nested):
            point.write((MARKER, action), ("opaque", *slots.values()))
            return
        # Until an action has done something, nobody has moved or changed places.
        is_at_once = isinstance(key, Ask) and point.role in HANDING_OVER
        is_at_once = is_at_once and all(x.role in HANDING_OVER for x in point.unit.effects)
        players = (env.player,) if is_at_once else tuple(self._cast.players)
        room = env.room if is_at_once and slots["actor"] == env.names["actor"] else None
        values = tuple(slots.get(slot, NONE) for slot in SLOTS[1:])
        call = partial(self._start_each, action, values, players, room, ordered)
        if all(value[0] == "const" for value in values) and action not in self._journeys:
            call(point)
        else:  # there may be hundreds, which many callers can share
            self._blocks.units.call(point, ("any", *call.args), call)

    def _start_each(
        self,
        action: str,
        slots: tuple[Term, ...],
        players: Iterable[Any],
        room: Entity | None,
        ordered: bool,
        point: Point,
    ) -> None:
        if point.is_dead:
            return
        for player, actor, *rest in product(players, *map(self._choices, SLOTS[1:], slots)):
            if actor is None:
                continue
            tests = [equals(self._fluents.player, player)]
            for term, value in zip(slots, (actor, *rest), strict=True):
                if term[0] != "const" or value == UNKNOWN:
                    tests.append(("opaque", term) if value == UNKNOWN else equals(term, value))
            nested = Ask(action, actor, player, *rest)._replace(ordered=ordered and actor is not player, is_nested=True)
            for ask in self.placed(nested):
                if room is None or ask.room in (None, room):
                    point.given(all_of(tests)).write(self.unit(ask).marker, TRUE)

    def _choices(self, slot: str, term: Term) -> list[Any]:
        values = self._fluents.values(term)
        if slot in ("text", "number"):
            return [UNKNOWN if values is None or len(values) > 1 or isinstance(values[0], Entity) else values[0]]
        if slot == "direction":
            return list(DIRECTIONS) if values is None else values
        if values is None:
            return [None, *(x for x in self._cast.each_principal(fixed=True) if slot != "actor" or _may_act(x))]
        return [x for x in values if x is None or isinstance(x, Entity)]

    def _do(self, step: Step, env: Env, point: Point) -> None:
        written = [slot for slot in SLOTS[1:] if slot in step.node.attrs]
        values = [self._blocks.evaluator.term(x, env) for x in step.expressions[len(step.expressions) - len(written) :]]
        actor = constant(env.owner) if env.in_chart and env.owner.sort == "thing" else env.names["actor"]
        self.start(step.node.attrs["action"], {"actor": actor, **dict(zip(written, values, strict=True))}, env, point)


def _may_act(thing: Entity) -> bool:
    return thing.sort == "player" or not thing.kinds.isdisjoint(("person", "vehicle"))
