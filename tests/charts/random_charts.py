"""Charts made at random, as plain objects and as XML."""

from dataclasses import dataclass, field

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
