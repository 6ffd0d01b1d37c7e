"""`<schedule>`: where a person goes at each time of day."""

from dataclasses import dataclass
from typing import NamedTuple

from maiar.language import clock_times
from maiar.language.clock_times import DAY
from maiar.model import ABSENT, Entity, Request, Table, Value
from maiar.rules.conversation import Conversation
from maiar.rules.time_of_day import TIME, TimeOfDay, time_in
from maiar.scene import Scene, routes
from maiar.scene.owners import Owners
from maiar.script import Block, Compiler, Context, Expression, Host, System, component
from maiar.source import Attribute, Element, Node

_VISIT = Element(
    "visit",
    "Each day at this time they set out for a room, and walk a room a turn until they are there.",
    {"time": TIME, "room": Attribute("Where they go.", "id", required=True)},
)
_SCHEDULE = Element(
    "schedule",
    "The day of a person or a vehicle. Of several, the first whose `if` holds is kept.",
    {"if": Attribute("Only while this is true.", "expression")},
    (_VISIT,),
)
# The actions that hold a person for a turn.
TALKING = ("ask", "ask_for", "tell", "talk", "show")


class Visit(NamedTuple):
    """`begun` is an empty block that is run as they go, for coverage."""

    time: int
    room: Entity
    begun: Block


@dataclass(frozen=True)
class Schedule:
    node: Node
    condition: Expression | None
    visits: tuple[Visit, ...]


@component(_SCHEDULE, "thing kind player")
def schedule(node: Node, compiler: Compiler) -> Schedule:
    owner, problems = compiler.owner, compiler.problems
    if owner is not None and owner.sort == "thing" and owner.kinds.isdisjoint(("person", "vehicle")):
        message = f"'{owner.id}' cannot keep a schedule, as it is neither a person nor a vehicle"
        problems.error(node.where, "wrong-sort", message, 'give it is="person", or <move> it in an <at>')
    visits: dict[int, Visit] = {}
    for child in (child for child in node.children if child.tag == "visit"):
        time, room = time_in(child, compiler), compiler.entity(child, child.attrs["room"], "room")
        if time in visits:
            message = f"there is already a visit at {clock_times.written(time)}, at {visits[time].begun.node.where}"
            problems.error(child.where, "duplicate-visit", message, "change its time, or remove one")
        elif room is not None:
            visits[time] = Visit(time, room, compiler.block(child.holding([])))
    return Schedule(node, compiler.optional(node, "if"), tuple(sorted(visits.values(), key=lambda visit: visit.time)))


class Schedules(System):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        journal = host.state.journal
        # The visit that each person last completed: when it began, and the room's id.
        self._made = host.state.add(Table("visits", journal, _is_visit, quiet=True))
        # Those whom the player has spoken to in this turn.
        self._addressed = host.state.add(Table("addressed", journal, _is_mark, quiet=True))
        self._people = Owners(host.state, "schedule")

    def acted(self, context: Context, room: Entity | None) -> None:
        if context.action in TALKING and context.actor is self.host.state.player:
            for person in filter(None, (context.noun, context.second)):
                if self._keeps_schedule(person):
                    self._addressed.set(person, True)

    def end_turn(self) -> None:
        host, state, steps = self.host, self.host.state, self.host.steps
        is_talking_to = host.service(Conversation).is_talking_to
        for person in filter(self._keeps_schedule, self._people()):
            is_held = person is state.player or person in self._addressed.data or is_talking_to(person)
            if state.outcome is None and not is_held:
                self._walk(person)
                host.steps = steps  # each has the whole budget, so that a crowd cannot stop the game
        for person in list(self._addressed.data):
            self._addressed.set(person, ABSENT)

    def _keeps_schedule(self, person: Entity) -> bool:
        return bool(person.all("schedule")) and (person, "schedule") not in self.host.dormant

    def _walk(self, person: Entity) -> None:
        context = Context(self.host, person, Request("go", person))
        current = self._current_visit(context)
        if current is None:
            return
        began, visit = current
        if self._made.get(person) == (made := (began, visit.room.id)):
            return
        visit.begun.run(context)
        if direction := routes.first_step(context, person, visit.room):
            self.host.do(Request("go", person, direction=direction))
        if self.host.service(Scene).room_of(person) is visit.room:
            self._made.set(person, made)

    def _current_visit(self, context: Context) -> tuple[int, Visit] | None:
        """The latest visit to have begun since the game did, and when."""
        clock = self.host.service(TimeOfDay)
        now = clock.now
        for kept in context.owner.all("schedule"):
            if kept.condition is None or kept.condition.run(context):
                begun = [(now - (now - visit.time) % DAY, visit) for visit in kept.visits]
                return max((x for x in begun if x[0] >= clock.calendar.start), key=lambda x: x[0], default=None)
        return None


def _is_visit(key: object, value: Value) -> bool:
    return isinstance(key, Entity) and isinstance(value, tuple) and tuple(map(type, value)) == (int, str)


def _is_mark(key: object, value: Value) -> bool:
    return isinstance(key, Entity) and value is True
