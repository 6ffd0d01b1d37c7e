"""Reads what runs without being asked: rules for each turn, times and arrivals, schedules, and plugins' systems."""

from collections.abc import Iterable
from functools import partial
from itertools import product

from maiar.analysis.reading.action_reader import ActionReader
from maiar.analysis.reading.block_reader import BlockReader
from maiar.analysis.reading.env import Env
from maiar.analysis.terms import TRUE, TURN, UNKNOWN, Term, any_of, constant, equals, inside, read
from maiar.analysis.units import Ask, Point
from maiar.game.runtime import Runtime
from maiar.model import Entity
from maiar.rules.schedules import TALKING
from maiar.rules.time_of_day import SECTION as TIME_OF_DAY
from maiar.scene import exits_of
from maiar.script import System

NOW = (TIME_OF_DAY, "now")
_ACTIVE_HOOKS = ("spawned", "moved", "acted", "settle", "end_turn", "wake", "cancel")


def foreign_systems(runtime: Runtime) -> list[System]:
    """Those that may change something in ways that are known only from what they declare."""
    systems = dict.fromkeys(system for hook in _ACTIVE_HOOKS for system in runtime.hooked[hook])
    is_read = ("maiar.rules.", "maiar.charts.")
    return [x for x in systems if x.writes != "" and not type(x).__module__.startswith(is_read)]


class Daemons:
    def __init__(self, blocks: BlockReader, actions: ActionReader, systems: Iterable[System]) -> None:
        self._blocks, self._actions, self._systems = blocks, actions, list(systems)
        self._cast, self._idle_env, units = blocks.cast, blocks.evaluator.idle_env, blocks.units
        units.add("clocks", self._clocks, "daemon")
        units.add("intro", self._intro)
        actions.hearers.append(self._hear)
        for owner in self._cast.owners:
            if owner.all("each-turn") or owner.all("at") or owner.all("schedule"):
                units.add(("each turn", owner), partial(self._each_turn, owner), "daemon")
            if owner.all("arrive"):
                units.add(("arrival", owner), partial(self._arrival, owner), "reflex")

    def _clocks(self, point: Point) -> None:
        point.write(TURN, ("+", read(*TURN), constant(1)))
        point.within(TIME_OF_DAY).write(NOW)
        self._foreign(UNKNOWN, point)

    def _foreign(self, value: Term, point: Point) -> None:
        for system in self._systems:
            self._blocks.write_sections(None if system.writes is None else system.writes.split(), value, point)

    def _intro(self, point: Point) -> None:
        """It is over, but what it set going is not."""
        root = self._blocks.world.definitions.root
        for block in root.parts.get("intro", ()):
            self._blocks.block(block, self._idle_env(root), point)

    def _with_player(self, place: Entity) -> Term:
        return self._blocks.fluents.for_player(lambda who: inside(who, place))

    def _arrival(self, owner: Entity, point: Point) -> None:
        for rule in owner.all("arrive"):
            self._blocks.offer(rule, self._idle_env(owner), point.given(self._with_player(owner)))

    def _each_turn(self, owner: Entity, point: Point) -> None:
        env = self._idle_env(owner)
        here = self._with_player(owner) if owner.sort in ("room", "region") else TRUE
        for rule in owner.all("each-turn"):
            self._blocks.offer(rule, env, point.given(here))
        for at in owner.all("at"):
            self._blocks.offer(at.rule, env, point.given(("at", at.time, at.day)))
        if owner.all("schedule"):
            self._walk(owner, env, point.within((owner, "schedule")))

    def _walk(self, owner: Entity, env: Env, point: Point) -> None:
        """Someone with a schedule may take any exit at any time."""
        is_kept = any_of(self._blocks.term(x.condition, env, point) for x in owner.all("schedule"))
        point = point.given(is_kept).given(("opaque", ("clock", "now"), read("addressed", owner)))
        for player, room in product((x for x in self._cast.players if x is not owner), self._cast.rooms):
            played = point.given(equals(self._blocks.fluents.player, player))
            for direction in dict.fromkeys(way.direction for way in exits_of(room)):
                ask = Ask("go", owner, player, direction=direction, room=room, is_nested=True)
                played.write(self._actions.dispatcher.unit(ask).marker, TRUE)

    def _hear(self, ask: Ask, env: Env, point: Point) -> None:
        self._foreign(env.slots, point)
        for person in ask.things:
            if ask.action in TALKING and ask.actor is ask.player and person.all("schedule"):
                point.write(("addressed", person), TRUE)
