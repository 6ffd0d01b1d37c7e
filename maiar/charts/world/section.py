"""A game's charts as one section of its state, named "charts"."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from maiar.charts.compiler.chart import Chart
from maiar.charts.compiler.definitions import ROOT, Definition
from maiar.charts.compiler.document import Document
from maiar.charts.compiler.edits import Change
from maiar.charts.compiler.elements import SLOT
from maiar.charts.compiler.events import WORLD
from maiar.charts.runtime import snapshots
from maiar.charts.runtime.runner import UNWATCHED_PER_CHART, Parcel, Runner, first_due
from maiar.charts.runtime.session import ChartSession
from maiar.model import ABSENT, Entity, Request, Value
from maiar.model.reads import LoggedDict
from maiar.model.values import Deferred, hashable
from maiar.script import Compiler, Context, Host, Registry
from maiar.script.context import RunawayError
from maiar.source import Problems

_QUEUE = "queue"
# The name of the session, with no states, that holds the delayed events of rules.
_OFFICE = ""
_CHARTS_PER_OWNER = 2**16


@dataclass(frozen=True)
class Attached:
    """A chart in `entity.all("chart")`. `name` is how saves know it among its owner's."""

    name: str
    chart: Chart


@dataclass(slots=True)
class _QueueMark(Deferred):
    """The queue only grows until it is replaced, so it need not be copied."""

    parcels: list[Parcel]
    head: int
    length: int

    def saveable(self) -> Value:
        """Between inputs, which is when games are saved, only roots can have been sent anything."""
        return [
            [
                _key(session),
                list(item.edit) if isinstance(item, Change) else item,
                request and [getattr(request, slot) for slot in Request.__slots__],
            ]
            for session, item, request in self.parcels[self.head : self.length]
        ]


def _key(root: ChartSession) -> tuple[Entity, str]:
    return root.context.owner, root.address.partition(":")[2]


class ChartSection(Runner):
    """A key is `(owner, chart's name)`, or "queue". A session is journalled once an epoch, as it first runs."""

    name = "charts"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._state = host.state
        self._journal = host.state.journal
        self._queue_epoch = -1
        reads = self._journal.reads
        self.owned: dict[Entity, tuple[ChartSession, ...]] = {} if reads is None else LoggedDict(self.name, reads)
        self._keys: dict[int, tuple[Entity, str]] = {}
        # The roots whose chart may care that a turn has ended.
        self.turning: dict[int, ChartSession] = {}

    # Sessions.

    def now(self) -> int:
        return self._state.time

    def existing(self, owner: Entity) -> tuple[ChartSession, ...]:
        return self.owned.get(owner, ())

    def sessions_of(self, owner: Entity) -> Sequence[ChartSession]:
        """An owner's sessions. Those that it should have are made, and queued to start."""
        sessions = self.owned.get(owner)
        if sessions is None and (SLOT in owner.parts or SLOT in owner.inherited):
            self.start_missing(owner)
            return self.existing(owner)
        return sessions or ()

    def start_missing(self, owner: Entity) -> None:
        for attached in owner.all(SLOT):
            if self._find((owner, attached.name)) is None and (owner, attached.chart) not in self.host.dormant:
                self.post(self._create((owner, attached.name)), None)

    def start_alone(self, owner: Entity) -> None:
        """Start an owner's charts. If they never come to rest, say so and leave them stopped, sparing the others."""
        host, savepoint, said, steps = self.host, self._journal.savepoint(), self.host.out.mark(), self.host.steps
        try:
            self.start_missing(owner)
            self.run()
        except RunawayError as error:
            self._journal.rollback(savepoint)
            host.out.cut(said)
            host.report(error)
            for attached in owner.all(SLOT):
                if self._find((owner, attached.name)) is None:
                    self._create((owner, attached.name))
        host.steps = steps

    def office(self) -> ChartSession:
        """The session for rules' delayed events, ready to be changed."""
        key = self._state.world.root, _OFFICE
        session = self._find(key) or self._create(key)
        session.active = session.chart.root.bit
        self.admit(session)
        return session

    def roots_of(self, owner: Entity) -> dict[str, ChartSession]:
        """By name, for tools. The world's has the office, while anything is waiting there."""
        office = self.roots.get(-1) if owner.sort == "world" else None
        sessions = (*dict.get(self.owned, owner, ()), *([office] if office and office.timers else ()))
        return {_key(session)[1]: session for session in sessions}

    def existing_office(self) -> ChartSession | None:
        self.existing(self._state.world.root)  # it counts as a read of the world's charts
        return self.roots.get(-1)

    def owner_called(self, id: str) -> Entity | None:
        return self._state.called(id) or (self._state.world.root if id == WORLD else None)

    def root_at(self, address: str) -> ChartSession | None:
        owner = self._state.entity(address.partition(":")[0])
        return next((x for x in self.existing(owner) if x.address == address), None) if owner else None

    def _place(self, key: tuple[Entity, str]) -> tuple[int, Chart | None] | None:
        """A key's order among the roots, and its chart."""
        owner, name = key
        if name == _OFFICE and owner.sort == "world":
            return -1, None
        first = 0 if owner.sort == "world" else (owner.order + 2) * _CHARTS_PER_OWNER
        return next(((first + at, x.chart) for at, x in enumerate(owner.all(SLOT)) if x.name == name), None)

    def _find(self, key: tuple[Entity, str]) -> ChartSession | None:
        if key[1] == _OFFICE:
            return self.existing_office()
        return next((x for x in self.existing(key[0]) if _key(x) == key), None)

    def _build(self, key: tuple[Entity, str]) -> ChartSession | None:
        if (place := self._place(key)) is None:
            return None
        owner, name = key
        return ChartSession(
            place[1] or _empty_chart(owner), self, Context(self.host, owner), f"{owner.id}:{name}", place[0]
        )

    def _create(self, key: tuple[Entity, str]) -> ChartSession:
        session = self._build(key)
        assert session is not None
        self._journal.log.append((self, key, ABSENT))
        self._register(key, session)
        return session

    def _register(self, key: tuple[Entity, str], session: ChartSession) -> None:
        order, owner = session.order, key[0]
        if self.roots.get(order) is not session:
            self.roots[order], self._keys[order] = session, key
            self.unwatched = UNWATCHED_PER_CHART * len(self.roots)
            if key[1] != _OFFICE:
                others = [other for other in self.existing(owner) if other.order != order]
                self.owned[owner] = tuple(sorted((*others, session), key=lambda x: x.order))
        session.epoch = -1
        self.chart_changed(session)
        self.set_alarm(order, first_due(session))

    def _forget(self, key: tuple[Entity, str]) -> None:
        if session := self._find(key):
            del self.roots[session.order]
            self.turning.pop(session.order, None)
            if others := tuple(other for other in self.existing(key[0]) if other is not session):
                self.owned[key[0]] = others
            else:
                self.owned.pop(key[0], None)

    def chart_changed(self, session: ChartSession) -> None:
        if session.caller is None and session.chart.dispatch("turn").concerned & (
            session.active | ~session.chart.passing
        ):
            self.turning[session.order] = session

    # Journalling.

    def admit(self, session: ChartSession) -> bool:
        journal = self._journal
        root = session if session.caller is None else self.roots[session.order]
        if root.epoch != journal.epoch:
            root.epoch = journal.epoch
            if journal.reads is not None:
                journal.reads.read.add((self.name, root.context.owner))
            journal.log.append((self, self._keys[root.order], snapshots.FrozenSession(root)))
        return self._state.outcome is None

    def queue_changing(self) -> None:
        if self._queue_epoch != self._journal.epoch:
            self._queue_epoch = self._journal.epoch
            self._journal.log.append((self, _QUEUE, self._mark()))

    def put(self, key: Any, value: Value) -> None:
        if key == _QUEUE:
            self._put_queue(value)
        elif value is ABSENT:
            self._forget(key)
        elif isinstance(value, snapshots.FrozenSession):
            value.thaw()
            self._register(key, value.session)
        else:
            self.adopt(key, value)

    def _put_queue(self, value: Value) -> None:
        if isinstance(value, _QueueMark):
            self.queue, self.head = value.parcels[: value.length], value.head
        else:
            self.queue, self.head = [], 0
            if value is not ABSENT:
                self._adopt_queue(value)

    # Saves and search.

    def _kept(self) -> list[ChartSession]:
        return [
            session for order, session in sorted(self.roots.items()) if order >= 0 or session.timers or session.serial
        ]

    def snapshot(self) -> Mapping[Any, Value]:
        entries: dict[Any, Value] = {_key(x): snapshots.FrozenSession(x).saveable() for x in self._kept() if x.active}
        if waiting := self._mark().saveable():
            entries[_QUEUE] = waiting
        return entries

    def _mark(self) -> _QueueMark:
        return _QueueMark(self.queue, self.head, len(self.queue))

    def adopt(self, key: Any, value: Value) -> str | None:
        if key == _QUEUE:
            self._adopt_queue(value)
            return None
        owner, name = _checked_key(key)
        session = self._build((owner, name)) if owner else None
        if owner is None or session is None:
            return f"the chart {name} of {owner.id}" if owner else None
        lost: list[str] = []
        snapshots.fill(session, value, lost)
        self._register((owner, name), session)
        return ", ".join(f"{what} of {owner.id}" for what in lost) or None

    def _adopt_queue(self, value: Value) -> None:
        for key, item, slots in value:
            owner, name = _checked_key(key)
            session = owner and (self._find((owner, name)) or self._build((owner, name)))
            if owner and session:
                self._register((owner, name), session)
                if isinstance(item, list):
                    item = Change(snapshots.checked_edit(item), session.chart.document.node.where)
                elif item is not None:
                    item = snapshots.checked_event(item)
                request = Request(*slots) if slots else None
                self.queue.append((session, item, request if request and isinstance(request.actor, Entity) else None))

    def canonical(self) -> Hashable:
        now = self.now()
        sessions = (x for x in self._kept() if x.order >= 0 or x.timers)
        return tuple((x.order, snapshots.canonical(x, now)) for x in sessions), hashable(self._mark().saveable())


def _checked_key(key: Value) -> tuple[Entity | None, str]:
    owner, name = key
    if not isinstance(owner, Entity | None) or not isinstance(name, str):
        raise ValueError("a bad entry in 'charts'")
    return owner, name


def _empty_chart(root: Entity) -> Chart:
    definitions = {ROOT: Definition(ROOT, None, root.node.where)}
    return Chart(Document(root.node, Compiler(Registry(), Problems()), definitions))
