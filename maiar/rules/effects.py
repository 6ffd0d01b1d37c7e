"""The effects that change the world."""

from collections.abc import Callable

from maiar.language.noun_phrases import as_text
from maiar.model import OPPOSITE, PARAGRAPH, PART, ActionSource, Entity, Request, Value
from maiar.scene.exits import direction_named
from maiar.script import Compiler, Context, Expression, Footprint, Run, ScriptError, effect, function
from maiar.script.operations import as_entity, as_number, bounded, describe
from maiar.script.targets import can_be_named
from maiar.source import Attribute, Node

# Every action's source, under this key of `Compiler.shared`.
ACTIONS = "actions"
_THING = Attribute("The thing.", "expression", required=True)
REQUEST_ATTRIBUTES = {
    "action": Attribute("The action's id.", "id", required=True),
    "noun": Attribute("Its noun.", "expression"),
    "second": Attribute("Its second noun.", "expression"),
    "direction": Attribute("A direction, or an expression that gives one.", "expression"),
    "text": Attribute("Its text; in quotes, as it is an expression.", "expression"),
    "number": Attribute("Its number.", "expression"),
    "actor": Attribute("Who acts: the current actor by default, and in a person's chart that person.", "expression"),
}

_STEPS_PER_CREATION = 20


def _as_direction(value: Value) -> str:
    if value not in OPPOSITE:
        raise ScriptError(f"{describe(value)} is not a direction")
    return str(value)


_SLOT_TYPES: dict[str, Callable[[Value], Value]] = {
    "actor": as_entity,
    "noun": as_entity,
    "second": as_entity,
    "direction": _as_direction,
    "text": as_text,
    "number": as_number,
}


def report_unknown_action(node: Node, name: str, compiler: Compiler) -> None:
    """A designer often writes the player's verb, so say which actions that arrives as."""
    sources: dict[str, ActionSource] = compiler.shared[ACTIONS]
    verbs = {
        id: {
            verb
            for child in (
                *(child for child, _ in source.children),
                *(x for x in source.everyday if "if" not in x.attrs),
            )
            if child.tag == "grammar"
            for word in child.text.split()[:1]
            for verb in word.split("|")
        }
        for id, source in sources.items()
    }
    if meant := [id for id in sources if name.lower() in verbs[id]]:
        message = f"no action '{name}'; what the player types as '{name}' arrives as {' or '.join(meant)}"
        compiler.problems.error(node.where, "unknown-action", message, f"write '{meant[0]}', or another of those")
    else:
        compiler.problems.unknown(node.where, "action", name, sources, f'define <action id="{name}">')


def compile_slots(node: Node, compiler: Compiler) -> dict[str, Expression]:
    world = compiler.world
    assert world is not None
    written = {slot: node.attrs[slot] for slot in _SLOT_TYPES if slot in node.attrs}
    named = written.get("direction", "")
    if named.replace("-", "").isalpha() and named not in (*compiler.locals, *world.root.props):
        written["direction"] = repr(meant) if (meant := direction_named(world, named)) else named
    return {slot: compiler.expression_at(source, node.where) for slot, source in written.items()}


def compile_request(
    node: Node, compiler: Compiler, *, inherit: str = "", compiled: dict[str, Expression] | None = None
) -> Callable[[Context], Request]:
    """The request that a node's attributes describe. With `inherit`, an action's id, unnamed slots carry over."""
    world = compiler.world
    assert world is not None
    action = node.attrs.get("action", inherit)
    if action not in world.actions:
        report_unknown_action(node, action, compiler)
    written = compile_slots(node, compiler) if compiled is None else compiled
    slots = [(slot, expression.run) for slot, expression in written.items()]
    carried = [slot for slot in _SLOT_TYPES if inherit and slot not in written]

    def request(context: Context) -> Request:
        owner = context.owner
        made = Request(action, owner if context.machine is not None and owner.sort == "thing" else context.actor)
        for slot in carried:
            setattr(made, slot, getattr(context, slot))
        for slot, evaluate in slots:
            value = evaluate(context)
            setattr(made, slot, None if value is None and slot != "actor" else _SLOT_TYPES[slot](value))
        return made

    return request


def primitive_named(node: Node, compiler: Compiler) -> Callable[[Context], bool | Request | None]:
    primitives = compiler.registry.primitives
    if node.attrs["name"] not in primitives:
        compiler.problems.unknown(node.where, "primitive", node.attrs["name"], primitives, "use one of the library's")
    return primitives.get(node.attrs["name"], lambda context: None)


@effect("primitive", {"name": Attribute("Its name.", required=True)})
def primitive(node: Node, compiler: Compiler) -> Run:
    """Runs a registered Python step. The library uses these for travel and for listing things."""
    step = primitive_named(node, compiler)
    if compiler.registry.footprints.get(node.attrs["name"]) == Footprint():
        compiler.narrow_writes(frozenset())

    def run(context: Context) -> None:
        step(context)

    return run


@effect("do", REQUEST_ATTRIBUTES)
def do(node: Node, compiler: Compiler) -> Run:
    """Runs an action with all its rules, within this turn. Characters act this way."""
    request = compile_request(node, compiler)

    def run(context: Context) -> None:
        context.host.do(request(context))

    return run


@effect(
    "move",
    {"thing": _THING, "to": Attribute("A room, a thing or player.", "expression", required=True)},
    writes="places properties",
)
def move(node: Node, compiler: Compiler) -> Run:
    """Moves a thing. Moving `player` describes the new room."""
    thing, holder = compiler.expression(node, "thing").run, compiler.expression(node, "to").run
    return lambda context: context.host.move(as_entity(thing(context)), _place(holder(context)))


def _place(value: Value) -> Entity | None:
    return None if value is None else as_entity(value)


@effect("remove", {"thing": _THING}, writes="places properties")
def remove(node: Node, compiler: Compiler) -> Run:
    """Takes a thing off stage."""
    thing = compiler.expression(node, "thing").run
    return lambda context: context.host.move(as_entity(thing(context)), None)


@effect(
    "create",
    {
        "like": Attribute("The id of a thing or kind to copy.", "id", required=True),
        "to": Attribute("Where the new thing appears.", "expression", required=True),
        "as": Attribute("A name for the new thing, for the rest of the block.", "id"),
    },
    writes="spawned places marks",
)
def create(node: Node, compiler: Compiler) -> Run:
    """Makes a new thing, as its model and its parts began. Its id is the model's with `_1`, `_2` and so on."""
    assert compiler.world is not None
    like = node.attrs["like"]
    is_kind = like in compiler.world.kinds and like not in compiler.world.entities
    model = compiler.world.kinds[like] if is_kind else compiler.entity(node, like, "thing")
    holder = compiler.expression(node, "to").run
    name = node.attrs.get("as")
    if name and not can_be_named(name):
        compiler.problems.error(node.where, "attribute", f"'{name}' cannot be a name", "choose another word")
    key = name and compiler.bind(name)

    def run(context: Context) -> None:
        made = _create(context, as_entity(model), _place(holder(context)))
        if key:
            context.data[key] = made

    return run


def _create(context: Context, model: Entity, holder: Entity | None) -> Entity:
    context.host.spend(_STEPS_PER_CREATION)
    made = context.host.spawn(model, holder)
    for inner in model.contents:
        if PART in inner.attributes:
            _create(context, inner, made)
    return made


@effect(
    "score",
    {"points": Attribute("How many.", "expression", required=True), "id": Attribute("The name that saves know it by.")},
    writes="progress marks",
)
def score(node: Node, compiler: Compiler) -> Run:
    """Adds points, once for each element and `self`."""
    points, key = compiler.expression(node, "points").run, compiler.key(node)

    def run(context: Context) -> None:
        state, mark = context.host.state, f"{key}@{context.owner.id}"
        if node not in context.host.dormant and not state.marks.get(mark):  # a chart calls it unguarded
            state.marks.set(mark, 1)
            state.progress.set("score", bounded(state.progress.get("score", 0) + round(as_number(points(context)))))

    return run


@function("is_real_time", reads="")
def is_real_time(context: Context) -> bool:
    """`is_real_time()`: whether the world has `clock="real"`."""
    return context.host.state.world.real_time


@function("max_score", reads="")
def max_score(context: Context) -> int | None:
    """`max_score()`: the world's `max-score`, or None."""
    return context.host.state.world.max_score


@effect(
    "end",
    {"outcome": Attribute("How the game ends.", required=True, choices=("won", "lost"))},
    writes="progress",
    body="block",
)
def end(node: Node, compiler: Compiler) -> Run:
    """Ends the game with its closing text. Afterwards only undo, restore, restart and quit work."""
    closing, outcome = compiler.within(prose=True).block(node).run, node.attrs["outcome"]

    def run(context: Context) -> None:
        host = context.host
        if host.state.outcome is None:
            host.state.progress.set("outcome", outcome)
            host.out.begin_aside()  # it is shown even if what led to it was out of sight
            host.out.append(PARAGRAPH)
            closing(context)
            host.out.append(PARAGRAPH)
            host.out.end_aside()

    return run
