"""Random charts, run beside a plain interpreter that follows the Recommendation's algorithm with sets and lists."""

import random
from dataclasses import dataclass, field

import pytest

EVENTS = "abc"


@dataclass(eq=False)
class State:
    id: int
    tag: str
    parent: "State | None"
    children: list = field(default_factory=list)
    histories: list = field(default_factory=list)
    transitions: list = field(default_factory=list)
    deep: bool = False

    def ancestors(self):
        return [self.parent, *self.parent.ancestors()] if self.parent else []

    def is_inside(self, other):
        return other in self.ancestors()


@dataclass(eq=False)
class Transition:
    source: State
    event: str
    target: State | None
    internal: bool
    needs: State | None


def random_states(dice):
    states = []

    def grow(parent, tag, depth):
        state = State(len(states), tag, parent)
        states.append(state)
        if tag == "history":
            state.deep = dice.random() < 0.5
        elif depth == 0 or tag == "parallel" or (depth < 4 and dice.random() < 0.5):
            if depth and dice.random() < 0.4:
                state.histories.append(grow(state, "history", depth + 1))
            for _ in range(dice.randint(2, 3)):
                state.children.append(
                    grow(state, "parallel" if depth < 3 and dice.random() < 0.3 else "state", depth + 1)
                )
        return state

    grow(None, "scxml", 0)
    ordinary = [state for state in states[1:] if state.tag != "history"]
    for source in ordinary:
        for _ in range(dice.randint(0, 2)):
            near = [x for x in states[1:] if x.is_inside(source.parent) or dice.random() < 0.1]
            # From inside its own parent, a history's domain is left open by the Recommendation.
            near = [x for x in near if x.tag != "history" or not (source is x.parent or source.is_inside(x.parent))]
            target, needs = (dice.choice(near), None) if dice.random() < 0.8 else (None, None)
            if dice.random() < 0.2:
                needs = dice.choice(ordinary)
            source.transitions.append(Transition(source, dice.choice(EVENTS), target, dice.random() < 0.3, needs))
    return states


def as_xml(state):
    if state.tag == "history":
        kind, default = "deep" if state.deep else "shallow", state.parent.children[-1].id
        return f'<history id="s{state.id}" type="{kind}"><transition target="s{default}"/></history>'
    inside = "".join(map(as_xml, state.histories + state.children))
    if state.parent is None:
        return inside
    for x in state.transitions:
        target = f'target="s{x.target.id}"' if x.target else ""
        guard = f"cond=\"In('s{x.needs.id}')\"" if x.needs else ""
        kind = "internal" if x.internal else "external"
        inside += f'<transition event="{x.event}" type="{kind}" {target} {guard}><say>t{state.id}</say></transition>'
    inside += f"<onentry><say>+{state.id}</say></onentry><onexit><say>-{state.id}</say></onexit>"
    return f'<{state.tag} id="s{state.id}">{inside}</{state.tag}>'


def in_order(states):
    return sorted(states, key=lambda state: state.id)


class Interpreter:
    def __init__(self, root):
        self.active, self.history, self.said = set(), {}, []
        self.enter([(root, root.children[0])])

    def domain(self, transition):
        source, target = transition.source, transition.target
        if transition.internal and source.tag == "state" and target.is_inside(source):
            return source
        return next(x for x in source.ancestors() if x.tag != "parallel" and target.is_inside(x))

    def exits(self, transition):
        return {x for x in self.active if x.is_inside(self.domain(transition))} if transition.target else set()

    def send(self, event):
        enabled = []
        for leaf in in_order(state for state in self.active if not state.children):
            offered = (x for state in (leaf, *leaf.ancestors()) for x in state.transitions if x.event == event)
            first = next((x for x in offered if x.needs is None or x.needs in self.active), None)
            if first and first not in enabled:
                enabled.append(first)
        taken = []
        for new in enabled:
            rivals = [old for old in taken if self.exits(old) & self.exits(new)]
            if all(new.source.is_inside(old.source) for old in rivals):
                taken = [*(old for old in taken if old not in rivals), new]
        leaving = in_order(set().union(*map(self.exits, taken)))[::-1]
        for state in leaving:
            for history in state.histories:
                kept = (x for x in self.active if x.is_inside(state))
                self.history[history] = [x for x in kept if (not x.children if history.deep else x.parent is state)]
        self.active -= set(leaving)
        self.said += [f"-{state.id}" for state in leaving] + [f"t{x.source.id}" for x in taken]
        self.enter([(self.domain(x), x.target) for x in taken if x.target])

    def enter(self, moves):
        entering = set()

        def fill(state):
            for child in state.children if state.tag == "parallel" else ():
                if not any(x.is_inside(child) for x in entering):
                    descend([child], state)

        def descend(states, limit):
            for state in states:
                entering.add(state)
                if state.tag == "state" and state.children:
                    descend(state.children[:1], state)
                fill(state)
            for state in states:
                for ancestor in state.ancestors()[: state.ancestors().index(limit)]:
                    entering.add(ancestor)
                    fill(ancestor)

        for domain, target in moves:
            is_history = target.tag == "history"
            descend(self.history.get(target, target.parent.children[-1:]) if is_history else [target], domain)
        self.active |= entering
        self.said += [f"+{state.id}" for state in in_order(entering)]


@pytest.mark.parametrize("seed", range(40))
def test_the_compiled_chart_agrees_with_the_plain_algorithm(chart_of, seed):
    dice = random.Random(seed)
    root = random_states(dice)[0]
    machine, plain = chart_of(as_xml(root)).start(), Interpreter(root)
    for event in dice.choices(EVENTS, k=30):
        machine.send(event)
        plain.send(event)
        assert machine.configuration == {f"s{state.id}" for state in plain.active}
    assert machine.take_text().split() == plain.said
