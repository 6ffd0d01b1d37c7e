"""Facts, and who knows them."""

from itertools import islice
from typing import Any

from maiar.model import Entity, Table, Value
from maiar.script import Compiler, Context, Host, Run, ScriptError, System, effect, function
from maiar.script.operations import as_entity, describe
from maiar.source import Attribute, Node


class _Learnt(Table):
    """An entry for each (knower, fact), in the order learnt."""

    def __init__(self, host: Host) -> None:
        super().__init__("knowledge", host.state.journal, _is_learning)

    def adopt(self, key: Any, value: Value) -> str | None:
        if key[1] is None:  # the fact has been edited out, and reported
            return None
        return super().adopt(key, value) if key[1].sort == "fact" else f"the fact '{key[1].id}'"


def _is_learning(key: Any, value: Value) -> bool:
    return isinstance(key, tuple) and [type(part) for part in key] == [Entity, Entity] and value is True


class Knowledge(System):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.learnt = host.state.add(_Learnt(host))
        self._facts = [entity for entity in host.state.world.entities.values() if entity.sort == "fact"]

    def knows(self, knower: Entity, fact: Entity) -> bool:
        return (knower, fact) in self.learnt.data or _knew(knower, fact)

    def learn(self, knower: Entity, fact: Entity) -> None:
        if not self.knows(knower, fact):
            self.learnt.set((knower, fact), True)

    def known_to(self, knower: Entity) -> list[Entity]:
        """What they knew from the start, and then the rest in the order learnt."""
        # Only `knows` is to count as a read, so that a search can keep each fact apart.
        order = {key: at for at, key in enumerate(dict.keys(self.learnt.data))}
        known = (fact for fact in self._facts if self.knows(knower, fact))
        return sorted(known, key=lambda fact: -1 if _knew(knower, fact) else order[knower, fact])

    def new_notes(self, earlier: int) -> list[Entity]:
        """What the player's notes have gained, in order, since `learnt` had this many entries."""
        latest = islice(reversed(self.learnt.data), max(len(self.learnt.data) - earlier, 0))
        return [fact for who, fact in latest if who is self.host.state.player and fact.all("description")][::-1]


def _knew(knower: Entity, fact: Entity) -> bool:
    return knower in fact.attributes.get("known-by", ())


def _as_fact(value: Value) -> Entity:
    if type(value) is not Entity or value.sort != "fact":
        raise ScriptError(f"{describe(value)} is not a <fact>")
    return value


def _knower(context: Context, who: Value) -> Entity:
    knower = context.host.state.player if who is None else as_entity(who)
    if knower.sort == "fact":
        raise ScriptError(f"{knower.id} is a fact, and cannot know one")
    return knower


@effect(
    "learn",
    {
        "fact": Attribute("The fact.", "expression", required=True),
        "who": Attribute("Who learns it; the player by default.", "expression"),
    },
    writes="knowledge",
)
def learn(node: Node, compiler: Compiler) -> Run:
    """Someone comes to know a fact. The player's goes into their notes."""
    fact, who = compiler.expression(node, "fact").run, compiler.expression(node, "who", "player").run
    if compiler.world and (named := node.attrs["fact"]) in compiler.world.entities and named not in compiler.locals:
        compiler.entity(node, named, "fact")

    def run(context: Context) -> None:
        learnt = _as_fact(fact(context))
        context.host.service(Knowledge).learn(_knower(context, as_entity(who(context))), learnt)

    return run


@function("knows", reads="knowledge progress")
def knows(context: Context, fact: Value, who: Value = None) -> bool:
    """`knows(debt)`, `knows(debt, finch)`: whether the player, or someone else, knows a fact."""
    known = _as_fact(fact)
    return context.host.service(Knowledge).knows(_knower(context, who), known)


@function("known_facts", reads="knowledge progress")
def known_facts(context: Context, who: Value = None) -> list[Entity]:
    """`known_facts()`, `known_facts(finch)`: the facts that the player, or someone else, knows, in the order learnt."""
    if "fact" not in context.host.state.world.tags:
        return []
    known = context.host.service(Knowledge).known_to(_knower(context, who))
    context.host.spend(len(known) // 100)
    return known
