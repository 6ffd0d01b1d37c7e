"""The command lifecycle: Appiah's Game Machine as a `transitions.Machine`, whose states' callbacks do the work."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from transitions import Event, EventData, Machine, MachineError, State, Transition

STATE_NAMES = {
    "GUI": "GUI",
    "CP": "Command Parser",
    "PTA": "Try-Action",
    "PPA": "Perform-Action",
    "PDE": "Do-Effects",
}
# The signal PV (Present Visual) has no transitions: the front end draws the reply while the machine rests in GUI.
TABLE = {
    ("GUI", "PU"): "CP",
    ("GUI", "TR"): "PTA",
    ("CP", "TR"): "GUI",
    ("PTA", "TR"): "PPA",
    ("PTA", "VE"): "GUI",
    ("PTA", "EA"): "PDE",
    ("PPA", "EA"): "PTA",
    ("PDE", "VE"): "PTA",
}
ResultT = TypeVar("ResultT")


class Work(Protocol):
    """What the three action states do."""

    def try_action(self) -> bool: ...
    def perform(self) -> None: ...


class _Signal(Event):
    """No signal has conditions or global callbacks, so those stages are left out."""

    def trigger(self, model: Any, *args: Any, **kwargs: Any) -> bool:
        transitions = self.transitions.get(model.state)
        if not transitions:
            raise MachineError(f"Can't trigger event {self.name} from state {model.state}!")
        model.signals.append(self.name)
        return transitions[0].execute(model.event_data)


class _Step(Transition):
    def execute(self, event_data: EventData) -> bool:
        model: Any = event_data.model
        model.state = self.dest
        if model.trace is not None:
            model.trace(f"{model.signals[-1]}: {self.source} → {self.dest}")
        for callback in event_data.machine.states[self.dest].on_enter:  # type: ignore[index]
            callback(self.source)  # type: ignore[operator]
        return True


class _Machine(Machine):
    event_cls = _Signal
    transition_cls = _Step


class Lifecycle:
    """One machine. It cannot nest, so each depth of action has its own."""

    state: str
    PU: Callable[[], bool]
    TR: Callable[[], bool]
    VE: Callable[[], bool]
    EA: Callable[[], bool]

    def __init__(self) -> None:
        self.signals: list[str] = []
        self.trace: Callable[[str], None] | None = None
        self._work: Work | None = None
        self._job: Callable[[], Any] | None = None
        self._result: Any = None
        entered = {"CP": self._run_job, "PTA": self._try, "PPA": self._perform, "PDE": self._run_job}
        self.machine = _Machine(
            model=self,
            states=[State(name, on_enter=entered.get(name)) for name in STATE_NAMES],
            transitions=[[signal, source, target] for (source, signal), target in TABLE.items()],
            initial="GUI",
            auto_transitions=False,
        )
        self.machine.events["PV"] = _Signal("PV", self.machine)
        self.event_data = EventData(None, None, self.machine, self, (), {})

    def parse(self, parse: Callable[[], ResultT]) -> ResultT:
        self._job = parse
        self.PU()
        self.TR()
        result: ResultT = self._result
        return result

    def act(self, work: Work, do_effects: Callable[[], None]) -> None:
        self._work, self._job = work, do_effects
        self.TR()
        if self._result:
            self.TR()
            self.EA()
            self.EA()
            self.VE()
        self.VE()

    def reset(self) -> None:
        """An exception leaves a machine where it was."""
        self.machine.set_state("GUI")

    def _run_job(self, source: str) -> None:
        self._result = self._job and self._job()

    def _try(self, source: str) -> None:
        # The machine also passes through Try-Action on its way to and from Do-Effects.
        if source == "GUI" and self._work is not None:
            self._result = self._work.try_action()

    def _perform(self, source: str) -> None:
        if self._work is not None:
            self._work.perform()
