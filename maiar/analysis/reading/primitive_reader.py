"""Reads the primitives of actions, from the footprints that they declare. One with none may do anything."""

from collections.abc import Callable, Iterator
from itertools import product

from maiar.analysis.reading.block_reader import BlockReader
from maiar.analysis.reading.dispatcher import Dispatcher
from maiar.analysis.reading.env import Env
from maiar.analysis.terms import (
    FALSE,
    NONE,
    TRUE,
    UNKNOWN,
    Term,
    all_of,
    any_of,
    constant,
    equals,
    inside,
    negation,
    read,
)
from maiar.analysis.units import Point
from maiar.model import Entity
from maiar.scene import exits_of
from maiar.script import Footprint
from maiar.source import Node


class PrimitiveReader:
    """Other readers add `runners`, for what a footprint runs."""

    def __init__(self, blocks: BlockReader, dispatcher: Dispatcher) -> None:
        self._blocks, self._cast, self._world = blocks, blocks.cast, blocks.world
        self._entities, self._start = blocks.fluents.entities, dispatcher.start
        self.runners: dict[str, Callable[[Env, Point], None]] = {"journey": self._journey}
        blocks.handlers["primitive"] = lambda step, env, point: self.read(step.node, env, point)

    def read(self, node: Node, env: Env, point: Point) -> list[Term]:
        """Note what it may do. Returns the obstacles that it raises as a check."""
        footprint, point = self._world.registry.footprints.get(node.attrs.get("name", "")), point.within(node)
        if node.tag != "primitive":
            pass  # a plugin's action, whose effects come with its performance
        elif footprint is None:
            self._blocks.write_sections(None, env.slots, point)
        elif footprint.runs == "exit":
            return [negation(any_of(holds for holds, _ in self._ways(env, point)))]
        elif footprint == Footprint():
            return [("opaque", constant(node), env.names[x]) for x in ("noun", "second") if env.names[x] != NONE]
        else:
            self._declared(footprint, env, point)
            self._tries(footprint.tries, env, point)
        return [("opaque", env.slots)]

    def _declared(self, footprint: Footprint, env: Env, point: Point) -> None:
        noun = env.names["noun"]
        sections = [x for x in footprint.writes.split() if x != "spawned" or self._cast.phantoms]
        self._blocks.write_sections(sections, noun, point)
        places = {"noun": noun, "off": NONE, "around": ("around", noun)}
        for things, _, place in (entry.partition(">") for entry in footprint.moves.split()):
            for thing, holds in self._things(things, env):
                self._blocks.move(thing, places[place], point.given(holds))
        if footprint.runs:
            self.runners[footprint.runs](env, point)

    def _tries(self, tries: str, env: Env, point: Point) -> None:
        if tries == "expected":
            self._expected(env, point.playing("alias"))
        for action, _, things in (entry.partition(":") for entry in tries.split() if ":" in entry):
            second = env.names["second"] if "second" in self._world.rulebook.sources[action].required else NONE
            for thing, holds in self._things(things, env):
                slots = {"actor": env.names["actor"], "noun": constant(thing) if thing else UNKNOWN, "second": second}
                self._start(action, slots, env, point.given(holds).playing("step"))

    def _things(self, which: str, env: Env) -> Iterator[tuple[Entity | None, Term]]:
        """What a footprint's word stands for, each with what must hold."""
        for noun in self._entities(env.names["noun"]):
            if noun is None or which == "noun":
                yield noun, TRUE
            elif which == "hidden":
                yield from ((x, read("properties", (x, "@hidden"))) for x in noun.contents if "@hidden" in x.props)
            elif which == "liquids":
                yield from ((x, TRUE) for x in self._cast.with_phantoms if "liquid" in x.kinds)
            else:
                things = {*self._cast.may_be_in(noun), *self._cast.phantoms} if self._cast.may_be_in(noun) else ()
                yield from ((x, inside(x, noun)) for x in self._cast.each_principal(fixed=False) if x in things)

    def _expected(self, env: Env, point: Point) -> None:
        """Using a thing may be any action that a rule nearby is waiting for."""
        noun, second = env.names["noun"], env.names["second"]
        things = filter(None, (*self._entities(noun), *self._entities(second)))
        rooms = [env.room] if env.room else self._cast.rooms
        owners = (*things, *rooms, *(x for room in rooms for x in room.regions), self._world.definitions.root)
        actions = {action for owner in owners for rule in owner.all("rule") for action in rule.written_actions}
        for action in sorted(actions - {"use"}):
            source = self._world.rulebook.sources[action]
            if second != NONE and "second" in source.slots:
                self._start(action, {"actor": env.names["actor"], "noun": second, "second": noun}, env, point)
            fits = not source.library if second == NONE else "second" in source.slots
            if fits:
                self._start(action, {"actor": env.names["actor"], "noun": noun, "second": second}, env, point)

    def _ways(self, env: Env, point: Point) -> Iterator[tuple[Term, Term]]:
        """For each exit that may be meant, what must hold, and where it leads."""
        for room in [env.room] if env.room else self._cast.rooms:
            for way in exits_of(room):
                meant = equals(env.names["direction"], way.direction)
                if meant != FALSE and (way.to or way.destination):
                    owned = env.owned_by(room)
                    place = self._blocks.term(way.destination, owned, point) if way.destination else constant(way.to)
                    yield all_of([meant, self._blocks.term(way.condition, owned, point)]), place

    def _journey(self, env: Env, point: Point) -> None:
        is_forked = env.room is not None and "forks" in env.room.parts
        vehicles = [x for x in self._cast.with_phantoms if "vehicle" in x.kinds]
        for (holds, place), actor in product(self._ways(env, point), self._entities(env.names["actor"])):
            through = point.given(holds) if is_forked and sum(1 for _ in self._ways(env, point)) > 1 else point
            self._blocks.move(actor, place, through)
            for vehicle in vehicles:
                self._blocks.move(vehicle, place, through.given(inside(actor, vehicle) if actor else TRUE))
