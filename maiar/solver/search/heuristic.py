"""The relaxation of a system's program, as a guide to winning and as a proof that a game is lost."""

from collections.abc import Iterable

from maiar.analysis.relaxation.circuit import Circuit, Gate, Outlook
from maiar.analysis.relaxation.relaxed_world import RelaxedWorld
from maiar.solver.search.cells import State
from maiar.solver.search.system import TransitionSystem


class Heuristic:
    """See `RelaxedWorld` for `is_sharp`. Without the reduction, every state has hope and nothing is called for."""

    def __init__(self, system: TransitionSystem, *, is_sharp: bool = False) -> None:
        self._system, self._is_sharp, self._version = system, is_sharp, (-1, 0, 0)

    @property
    def circuit(self) -> Circuit:
        """It is built again whenever the program is."""
        program = self._system.program
        if self._version != (version := (program.version, program.cast.promotions, len(program.deferred))):
            is_wanted = "relaxation" in self._system.reductions
            self._circuit = RelaxedWorld(program, is_sharp=self._is_sharp).circuit() if is_wanted else Circuit(Gate(0))
            self._version = version
        return self._circuit

    def is_hopeless(self, state: State) -> bool:
        return self.circuit.is_hopeless(self._system.valuation.at(state))

    def outlook(self, state: State, distrusted: Iterable[Gate] = ()) -> Outlook:
        return self.circuit.outlook(self._system.valuation.at(state), distrusted)
