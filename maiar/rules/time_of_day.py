"""The time of day, which turns advance, and the blocks that are due at a time. It is apart from the charts' clock."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from maiar.language import clock_times
from maiar.language.clock_times import DAY, HOUR
from maiar.model import Definitions, Entity, Table, Value
from maiar.rules.conversation import Conversation
from maiar.rules.rule import ONCE, Rule, compile_rule
from maiar.scene import Scene
from maiar.scene.owners import Owners
from maiar.script import Compiler, Context, Host, System, component, function
from maiar.script.symbols import Name
from maiar.source import Attribute, Element, Node, Problems, limits

SECTION = "time of day"
SETTINGS = {
    "time": Attribute("The time of day at the start, such as 21:00. Without it, the world has none."),
    "step": Attribute("How many minutes each turn takes; 1 by default.", "integer"),
}
TIME = Attribute("A time of day, such as 21:30 or 9:30pm.", required=True)
_AT = Element(
    "at",
    "Runs at the end of the turn that reaches or passes a time of day. In a room, region or thing, it runs wherever "
    "the player is, but its text is shown only if they are there.",
    {
        "time": TIME,
        "day": Attribute("Only on this day; the first is 1.", "integer"),
        "if": Attribute("Only when this is true.", "expression"),
        **ONCE,
    },
    body="block",
)


class Calendar(NamedTuple):
    """`start`, like every moment here, is in minutes since midnight of the first day."""

    start: int
    step: int


def calendar_of(world: Definitions, problems: Problems) -> Calendar | None:
    """What `<world>` says about the time of day."""
    node = world.root.node
    step = int(node.attrs.get("step", 1))
    if not 0 < step <= limits.STEP_MINUTES:
        message = f"a turn takes from 1 to {limits.STEP_MINUTES:,} minutes, not {step}"
        problems.error(node.where, "attribute", message, "change the step")
    if "time" in node.attrs:
        return Calendar(_time_of(node, world, problems), step)
    if "step" in node.attrs:
        problems.error(node.where, "no-time", "<world> has a step, but no time", 'add time="09:00", or another')
    return None


def time_in(node: Node, compiler: Compiler) -> int:
    """The time of day that an element names."""
    assert compiler.world is not None
    if "time" not in compiler.world.root.node.attrs:
        message = f"<{node.tag}> needs a time of day, and this world has none"
        compiler.problems.error(node.where, "no-time", message, 'add time="09:00", or another, to <world>')
    return _time_of(node, compiler.world, compiler.problems)


def _time_of(node: Node, world: Definitions, problems: Problems) -> int:
    times = clock_times.times_meant(world.language, node.attrs["time"])
    if len(times) != 1:
        fix = "write " + (" or ".join(map(clock_times.written, times)) or "one from 00:00 to 23:59")
        fault = "could be either of two times" if times else "is not a time of day"
        problems.error(node.where, "attribute", f'time="{node.attrs["time"]}" {fault}', fix)
    return times[0] if times else 0


@dataclass(frozen=True)
class At:
    time: int
    day: int | None
    rule: Rule

    def moments(self, after: int, until: int) -> list[int]:
        daily = range(after + 1 + (self.time - after - 1) % DAY, until + 1, DAY)
        return [moment for moment in daily if self.day in (None, moment // DAY + 1)]


@component(_AT, "world region room thing kind player")
def at(node: Node, compiler: Compiler) -> At:
    day = int(node.attrs["day"]) if "day" in node.attrs else None
    if day is not None and day < 1:
        compiler.problems.error(node.where, "attribute", f"there is no day {day}", "count the days from 1")
    return At(time_in(node, compiler), day, compile_rule(node, compiler))


class TimeOfDay(System):
    """The time is stored, not worked out from `turn`, so a save keeps it when `time` or `step` is edited."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        calendar = calendar_of(host.state.world, Problems())
        assert calendar is not None
        self.calendar = calendar
        self._table = host.state.add(Table(SECTION, host.state.journal, _is_moment))
        self._owners = Owners(host.state, "at")

    @property
    def now(self) -> int:
        now: int = self._table.get("now", self.calendar.start)
        return now

    def end_turn(self) -> None:
        if SECTION in self.host.dormant:
            return
        # What is due at the very start runs in the first turn, rather than a day later.
        after = self._table.get("now", self.calendar.start - 1)
        self._table.set("now", until := self.now + self.calendar.step)
        due = [(x, owner, at) for owner in self._owners() for at in owner.all("at") for x in at.moments(after, until)]
        for _, owner, at in sorted(due, key=lambda entry: entry[0]):
            if self.host.state.outcome is None:
                self._run(at.rule, owner)

    def _run(self, rule: Rule, owner: Entity) -> None:
        host, context = self.host, Context(self.host, owner)
        if not rule.applies(context):
            return
        if host.silent:
            rule.run(context)
            return
        conversation = host.service(Conversation)
        start, was_there, asked = host.out.mark(), self._is_with_player(owner), conversation.current
        rule.run(context)
        if not (was_there or self._is_with_player(owner) or conversation.current is not asked):
            host.out.drop_report(host.out.since(start), cues=True)

    def _is_with_player(self, owner: Entity) -> bool:
        state = self.host.state
        if owner.sort in ("room", "region"):
            return state.encloses(owner, state.player)
        room = self.host.service(Scene).room_of(state.player)
        return owner.sort == "world" or (room is not None and state.encloses(room, owner))


def _is_moment(key: object, value: object) -> bool:
    return key == "now" and type(value) is int and 0 <= value <= limits.NUMBER


# What each name says at a moment.
CLOCK_FACE: dict[str, Callable[[int], Value]] = {
    "hour": lambda now: now % DAY // HOUR,
    "minute": lambda now: now % HOUR,
    "day": lambda now: now // DAY + 1,
    "now": clock_times.written,
}


def _name(name: str, doc: str) -> Name:
    tell = CLOCK_FACE[name]
    return Name(name, doc, lambda context: tell(context.host.service(TimeOfDay).now), frozenset([SECTION]), "time")


hour = _name("hour", "The hour of the day, from 0 to 23.")
minute = _name("minute", "The minutes past the hour.")
day = _name("day", "Which day it is; the first is 1.")
now = _name("now", "The time of day as text, always HH:MM, so that `now >= '21:30'` works.")


@function("minutes_until", reads=SECTION)
def minutes_until(context: Context, time: Value) -> int | None:
    """`minutes_until('10pm')`: how long it is until the clock next shows that time, or None if it is no time."""
    times = clock_times.times_meant(context.host.state.world.language, str(time))
    return min(((meant - context.host.service(TimeOfDay).now) % DAY for meant in times), default=None)


@function("minutes_in", reads="")
def minutes_in(context: Context, text: Value) -> int | None:
    """`minutes_in('half an hour')`: that length of time in whole minutes, or None if it is none."""
    length = clock_times.duration(context.host.state.world.language, str(text))
    return None if length is None else math.ceil(length)
