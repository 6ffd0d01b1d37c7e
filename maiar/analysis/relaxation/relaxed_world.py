"""Builds the relaxation of a program. Whatever it cannot follow is taken to hold."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache, partial

from maiar.analysis import terms
from maiar.analysis.commands.dominance import Selection
from maiar.analysis.commands.forms import GroundCommand
from maiar.analysis.program import Program
from maiar.analysis.reading.chart_reader import state_key
from maiar.analysis.reading.daemons import NOW
from maiar.analysis.relaxation.circuit import FAR_FETCHED, Circuit, Gate
from maiar.analysis.relaxation.relaxed_scene import RelaxedScene
from maiar.analysis.relaxation.stages import Test, bound_of, is_number, lies_ahead, step_of, steps_of
from maiar.analysis.relaxation.tallies import sources_of
from maiar.analysis.relaxation.timetable import Timetable
from maiar.analysis.slicing import patterns
from maiar.analysis.terms import COMPARISONS, FALSE, MARKER, OUTCOME, PLAYER, TRUE, Term, constant, substitute
from maiar.analysis.trees import READING_TEXT
from maiar.analysis.units import Ask, Unit, Update, Writer, subject_of, tag_of
from maiar.model import Entity, Value
from maiar.model.reads import Variable
from maiar.rules.nesting import is_somebody
from maiar.rules.rule import Rule

# Waiting for someone else to walk is a poorer plan than walking.
_COST_OF_ANOTHERS_ACTION = 4
# An order needs its hearer at hand, which the relaxation soon forgets.
_COST_OF_AN_ORDER = 30


class RelaxedWorld:
    """If it `is_sharp`, it follows small counters value by value, and passes over far-fetched means.

    That guides better, but it then proves nothing.
    """

    def __init__(self, program: Program, *, is_sharp: bool = False) -> None:
        self._is_sharp = is_sharp
        self._is_register = cache(self._holds_many_things)
        self._values_of = cache(lambda variable: steps_of(variable, list(self.writers(variable)), self._cast.start))
        self.program, self._cast = program, program.cast
        self._timetable = Timetable(program)
        self._scene = RelaxedScene(program, self.writers, is_sharp=is_sharp)
        self._gates: dict[Hashable, Gate] = {}
        self._unwired: list[tuple[Gate, Callable[[Gate], None]]] = []
        self._typed: dict[Hashable, list[GroundCommand]] = {}
        commands = [x for x in program.commands if not (is_sharp and x.is_wild)]
        for command in Selection(commands, lambda effect: effect.role != "touch", is_timed=False).commands:
            self._typed.setdefault(command.unit.key, []).append(command)
        self._writers: dict[Variable, list[Writer]] = {}
        for unit in program.units.all.values():
            for effect in unit.effects:
                if not (_is_typed_instead(unit, effect) or (is_sharp and _is_incidental(effect))):
                    self._writers.setdefault(effect.variable, []).append((unit, effect))
        self._recasting = {unit for unit, _ in self.writers(PLAYER)}

    def circuit(self) -> Circuit:
        """For winning. Ask only once."""
        gate = self.formula(terms.equals(terms.read(*OUTCOME), "won"))
        while self._unwired:
            self.program.check()
            unwired, wire = self._unwired.pop()
            wire(unwired)
        return Circuit(gate)

    def writers(self, variable: Variable) -> Iterator[Writer]:
        return (writer for pattern in patterns(variable) for writer in self._writers.get(pattern, ()))

    def formula(self, term: Term, wanted: bool = True) -> Gate:
        """The gate for a term having this truth."""
        term = terms.truth(term)
        if term[0] == "not":
            return self.formula(term[1], not wanted)
        return self._gate((term, wanted), partial(self._wire, term, wanted))

    def _gate(self, key: Hashable, wire: Callable[[Gate], None]) -> Gate:
        if key not in self._gates:
            self._gates[key] = Gate()
            self._unwired.append((self._gates[key], wire))
        return self._gates[key]

    def _wire(self, term: Term, wanted: bool, gate: Gate) -> None:
        match term:
            case ("const", value):
                gate.need = int(value != wanted)
            case ("and" | "or" as word, *parts):
                self._count(gate, parts, len(parts) if (word == "and") == wanted else 1, wanted)
            case ("==", ("const", _) as known, ("item", *_) as item):
                gate.inputs = [self.formula(("==", item, known), wanted)]
            case ("if", test, one, other):
                options = [[test, one], [terms.negation(test), other]]
                self._count(gate, [terms.all_of([x, y if wanted else terms.negation(y)]) for x, y in options], 1, True)
            case ("read", (section, _)) if section == MARKER and not wanted:
                gate.need = 0
            case ("read", (section, key)) if section == MARKER:
                self._marker(gate, key)
            case ("at", time, day):
                self._wait_for(gate, partial(self._timetable.turns_until, time, day) if wanted else lambda now: 0)
            case ("placed", thing, holder, unless_held_by):
                self._placed(gate, thing, holder, ("near", unless_held_by, thing, "held"))
            case _:
                self._wire_atom(term, wanted, gate)

    def _wire_atom(self, term: Term, wanted: bool, gate: Gate) -> None:
        leaves = terms.leaves_of(term)
        match term:
            case _ if (plainer := self._plainer(term, wanted)) is not None:
                gate.inputs = [self.formula(plainer)]
            case (symbol, ("count", *tests), ("const", int(bound))) if symbol in COMPARISONS:
                counts = [x for x in range(len(tests) + 1) if COMPARISONS[symbol](x, bound) == wanted]
                self._count(gate, tests, min(counts, default=len(tests) + 1), True)
            case _ if self._is_sharp and wanted and _reads_text(term):
                gate.need, gate.cost = 0, FAR_FETCHED
            case _ if leaves and all(x[0] == "clock" for x in leaves):
                self._wait_for(gate, partial(self._timetable.turns_until_true, term, wanted))
            case _ if len(leaves) == 1:
                self._literal(gate, term, leaves.pop(), wanted)
            case _:
                gate.need = 0

    def _plainer(self, term: Term, wanted: bool) -> Term | None:
        """Something that must hold if the term has this truth."""
        match term:
            case ("in", ("const", id), ("prop", ("const", owner), "state")) if wanted and not self._cast.is_made(owner):
                charts = [x for x in self.program.charts if x[0] is owner]
                ids = [(x, name) for x in charts for name in x[1].ids(x[1].masks.get(id, 0))]
                is_active = terms.any_of(terms.read(MARKER, state_key(*x)) for x in ids)
                return TRUE if self._cast.code.edits_charts else is_active
            case (symbol, ("const", _) as bound, ("count", *_) as count) if symbol in COMPARISONS:
                return (symbol.translate(str.maketrans("<>", "><")), count, bound)
            case ("==", ("item", ("some", *_) as items, _), ("const", _) as value) if wanted:
                return terms.build("in", value, items)
            case ("count", *tests) if wanted:
                return terms.any_of(tests)
        return self._scene.plainer(term, wanted)

    def _count(self, gate: Gate, parts: Iterable[Term], need: int, wanted: bool) -> None:
        gate.need, gate.inputs = need, [self.formula(part, wanted) for part in parts]

    def _wait_for(self, gate: Gate, wait: Callable[[Value], int | None]) -> None:
        gate.variable, gate.wait = NOW, wait
        gate.need = 0 if self.program.is_opaque else 1

    def _literal(self, gate: Gate, term: Term, leaf: Term, wanted: bool) -> None:
        """A test of one variable. It holds now, or after an effect that may give the variable a value that passes."""
        variable, accepts = leaf[1], _test_of(term, leaf, wanted)
        if self._cast.is_unfollowed(subject_of(variable)) or (variable[0] == "marks" and self._cast.phantoms):
            gate.need = 0
            return
        gate.is_lasting = not (is_somebody(variable[1]) if variable[0] == "places" else self._is_register(variable))
        gate.watch(variable, accepts)
        if (tally := self._tallied(term, leaf, wanted)) is not None:
            gate.inputs = tally
            return
        if self._is_sharp and (stages := self._values_of(variable)):
            gate.inputs = [self._effect(*x) for value, ways in stages.items() if accepts(value) for x in ways]
            return
        for unit, effect in self.writers(variable):
            if (condition := self._suits(effect.value, leaf, term, wanted, accepts)) is not None:
                gate.inputs.append(Gate(2, inputs=[self._effect(unit, effect), condition]))
        if (also := self._scene.side_effect(variable)) is not None:
            gate.inputs.append(self.formula(also))

    def _tallied(self, term: Term, leaf: Term, wanted: bool) -> list[Gate] | None:
        """For a tally, a gate for each number of its sources that may be enough."""
        count = ("call", "len", leaf) if ("call", "len", leaf) in term else leaf
        if (bound := bound_of(term, count)) is None or (tally := sources_of(leaf[1], self.writers)) is None:
            return None
        most, sources = tally[0], [Gate(inputs=[self._effect(*x) for x in group]) for group in tally[1]]
        accepts = _test_of(tuple(leaf if part == count else part for part in term), leaf, wanted)
        least = bound if accepts(bound) else bound + 1e-9

        def is_within(steps: int, value: Value) -> int | None:
            number = len(value) if count is not leaf and isinstance(value, list) else value
            is_short = is_number(number) and number + steps * most < least
            return None if is_short or not lies_ahead(accepts, bound, True, number) else 0

        nearing = (Gate(variable=leaf[1], wait=partial(is_within, x + 1)) for x in range(len(sources)))
        return [Gate(2, inputs=[gate, Gate(at, inputs=[*sources])]) for at, gate in enumerate(nearing, 1)]

    def _suits(self, value: Term, leaf: Term, term: Term, wanted: bool, accepts: Test) -> Gate | None:
        """What must hold for a variable to be accepted once it is set to this. None if it cannot be."""
        if value[0] == "item" and value[1][0] == "some":
            fit = (test for test, x in terms.entries(value[1]) if x[0] != "const" or accepts(x[1]))
            return self.formula(terms.any_of(fit))
        if (step := step_of(value, leaf)) and (bound := bound_of(term, leaf)) is not None:
            heads_for = partial(lies_ahead, accepts, bound, step > 0)
            return self._gate((term, wanted, step > 0), partial(self._has_been, leaf, heads_for))
        match term, value:
            case ("in", item, items), ("+", extended, ("list", *_) as added) if leaf == items == extended:
                return self.formula(terms.build("in", item, added)) if wanted else None
        return self.formula(TRUE) if self._may_be(value, leaf, accepts) else None

    def _may_be(self, value: Term, leaf: Term, accepts: Test) -> bool:
        values = self.program.evaluator.fluents.values(value) if leaf[1][0] != "spawned" else None
        return values is None or any(map(accepts, values))

    def _has_been(self, leaf: Term, accepts: Test, gate: Gate) -> None:
        """A counter has such a value now, or is given one other than by counting."""
        gate.watch(leaf[1], accepts)
        setting = (x for x in self.writers(leaf[1]) if not step_of(x[1].value, leaf))
        gate.inputs = [self._effect(*x) for x in setting if self._may_be(x[1].value, leaf, accepts)]

    def _holds_many_things(self, variable: Variable) -> bool:
        """Whether it holds one thing after another, as what is selected does."""
        things = {terms.entity_of(effect.value) for _, effect in self.writers(variable)} - {None}
        return variable[0] == "properties" and len(things) > 1

    def _placed(self, gate: Gate, thing: Entity, holder: Entity, unless: Term) -> None:
        """Moves that have `unless` as a guard do not count, except of what can be used without being held."""
        gate.watch(("places", thing), lambda value: value is holder or self._cast.is_unfollowed(value))
        gate.is_lasting = not is_somebody(thing) and holder.sort != "room"
        for unit, effect in self.writers(("places", thing)):
            counts = unless not in effect.guards or thing.kinds & {"liquid", "part"}
            if counts and (condition := self._scene.leads_to(effect.value, holder)) != FALSE:
                gate.inputs.append(Gate(2, inputs=[self._effect(unit, effect), self.formula(condition)]))

    def _effect(self, unit: Unit, effect: Update) -> Gate:
        def wire(gate: Gate) -> None:
            entry = [terms.read(*unit.marker)] if unit.sort == "called" else []
            needs = [*entry, *(self._together(unit, effect) if self._is_sharp else effect.guards)]
            self._count(gate, needs, len(needs), True)
            is_answer = tag_of(unit.key) == "list"
            gate.cost = int(is_answer or (unit.sort == "daemon" and effect.variable[0] != MARKER))
            gate.cost += FAR_FETCHED if effect.role in ("need", "step") and not _is_willed(unit) else 0
            gate.answer = effect.path[0] if is_answer and effect.path and isinstance(effect.path[0], Rule) else None

        return self._gate((unit, effect.path[:1], effect.guards, effect.role, effect.variable[0] == MARKER), wire)

    def _together(self, unit: Unit, effect: Update) -> Iterator[Term]:
        """Its guards, with what follows from their holding at one and the same time."""
        tests: dict[Variable, list[Term]] = {}
        for guard in terms.conjuncts(self._as_asked(unit, effect.guards)):
            match [*terms.leaves_of(guard)]:
                case [("read", variable)] if self._is_register(variable) or self._values_of(variable):
                    tests.setdefault(variable, []).append(guard)
                case _:
                    yield guard
            if isinstance(unit.key, Ask):
                yield self._scene.brought_together(unit.key, guard)
        # A comparison is not taken apart, so one value must pass every test.
        yield from (("==", ("not", ("and", *alike, TRUE)), FALSE) for alike in tests.values())

    def _as_asked(self, unit: Unit, guards: Iterable[Term]) -> Iterable[Term]:
        """Whoever is played when an action begins is still played, unless it changes that."""
        if not isinstance(unit.key, Ask) or len(self._cast.players) == 1 or unit in self._recasting:
            return guards
        return (substitute(guard, {terms.read(*PLAYER): constant(unit.key.player)}) for guard in guards)

    def _marker(self, gate: Gate, key: Hashable) -> None:
        gate.inputs = [self._effect(*writer) for writer in self.writers((MARKER, key))]
        if not isinstance(key, Ask):
            gate.watch((MARKER, key), bool)
            gate.is_lasting = tag_of(key) in ("timer", "state")
            gate.cost = int(gate.is_lasting)
            return
        if key.actor is not key.player:
            gate.cost = _COST_OF_AN_ORDER if key.ordered else _COST_OF_ANOTHERS_ACTION
        for command in self._typed.get(key, ()):
            gate.inputs.append(Gate(1, cost=1, inputs=[self.formula(self._scene.can_say(command))], command=command))


def _test_of(term: Term, leaf: Term, wanted: bool) -> Test:
    """Whether the term may have this truth when its leaf has some value."""
    passes = cache(lambda value: terms.may_be(substitute(term, {leaf: value}), wanted))
    return lambda value: passes(constant(value))


def _reads_text(term: Term) -> bool:
    return any(x[0] == "call" and x[1] in (*READING_TEXT, "refers_to") for x in terms.parts_of(term))


def _is_incidental(effect: Update) -> bool:
    """That a thing is no longer hidden is no help once it is gone."""
    return effect.variable[0] == "properties" and effect.node is not None and effect.node.tag == "remove"


def _is_willed(unit: Unit) -> bool:
    return not isinstance(unit.key, Ask) or unit.key.ordered or unit.key.actor is unit.key.player


def _is_typed_instead(unit: Unit, effect: Update) -> bool:
    return effect.role in ("need", "step", "touch") and isinstance(unit.key, Ask) and unit.key.actor is unit.key.player
