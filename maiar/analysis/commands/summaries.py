"""Summaries of actions and rules: what can be told of a request without reading it into a unit."""

from collections.abc import Hashable, Sequence
from functools import cache, cached_property

from maiar.analysis.commands.forms import Form
from maiar.analysis.reading.action_reader import FILLED, ActionReader
from maiar.analysis.reading.env import SLOTS, Env
from maiar.analysis.terms import FALSE, NONE, TRUE, UNKNOWN, Term, constant, truth
from maiar.analysis.units import Ask
from maiar.model import Entity
from maiar.rules.actions import Check
from maiar.rules.rule import Rule
from maiar.rules.rulebook import Owned
from maiar.script import Block
from maiar.script.routines import PROCEDURES


def binds_actor(rule: Rule, ask: Ask) -> bool:
    return (ask.player if rule.by_player else rule.actor) in (None, ask.actor)


class Summaries:
    """Where a method takes `whole`, False means only up to where the action's needs are met."""

    def __init__(self, actions: ActionReader) -> None:
        self._actions, self._code, self._world = actions, actions.blocks.code, actions.blocks.world
        self._conditions: dict[Hashable, Term] = {}
        self.ruling, self.roles, self.shape = cache(self._ruling), cache(self._roles), cache(self._shape)
        self._action_minds_second, self._rule_minds_second = cache(self._action_reads_second), cache(self._reads_second)

    def condition(self, rule: Rule, owner: Entity, ask: Ask, noun: Term, second: Term) -> Term:
        """A rule's, whatever the action's other slots."""
        if rule.condition is None:
            return TRUE
        action = constant(ask.action) if "action" in rule.condition.names else UNKNOWN
        key = rule, owner, ask.actor, action, noun, second
        if key not in self._conditions:
            known = {"action": action, "actor": constant(ask.actor), "noun": noun, "second": second}
            env = Env(owner, dict.fromkeys(SLOTS, UNKNOWN) | known)
            self._conditions[key] = truth(self._actions.blocks.evaluator.term(rule.condition, env))
        return self._conditions[key]

    def applying(self, ask: Ask, general: list[Owned]) -> list[Owned]:
        """At least the rules that may apply, in the order that they are tried. `general` are those not of its nouns."""
        named = ask.named
        own = [
            (x, thing) for slot, thing in named for x in self.ruling(thing, ask.action) if x.partner or x.role == slot
        ]
        met = [x for x in (*own, *general) if not x[0].partner or any(y.node is x[0].partner.node for _, y in named)]
        return [x for x in met if self.condition(*x, ask, constant(ask.noun), constant(ask.second)) != FALSE]

    def ignores_second(self, ask: Ask, rules: list[Owned], general: list[Owned]) -> bool:
        """Whether the action and its rules would go the same way without the second noun."""
        if self._actions.blocks.cast.has_foreign_writers or rules != self.applying(ask._replace(second=None), general):
            return False
        noun, is_replaced = constant(ask.noun), False
        for rule, owner in rules:
            condition = self.condition(rule, owner, ask, noun, constant(ask.second))
            if self._rule_minds_second(rule.block) or condition != self.condition(rule, owner, ask, noun, NONE):
                return False
            is_sure = condition == TRUE and not rule.once and owner.sort not in ("room", "region")
            is_replaced |= rule.sort == "instead" and is_sure and binds_actor(rule, ask)
        return not self._action_minds_second(ask.action, whole=not is_replaced)

    def _ruling(self, owner: Entity, action: str) -> list[Rule]:
        return [x for x in owner.all("rule") if x.actions is None or action in x.actions]

    def _roles(self, form: Form, actor: Entity, slot: str = "", thing: Entity | None = None) -> set[str]:
        slots = dict.fromkeys(form.typed, FILLED) | {name: constant(value) for name, value in form.supplied}
        return self._actions.roles(form.action, actor, slots | ({slot: constant(thing)} if thing else {}))

    def _shape(self, action: str, *, whole: bool) -> Hashable:
        """Equal for actions that differ only in what they say."""
        behaviour, (block, checks) = self._world.rulebook.behaviour(action), self._code_of(action, whole)
        is_alone = behaviour.means or behaviour.repeat or action in self._world.registry.actions
        if is_alone or (block and not all(map(self._code.is_inert, block.steps))):
            return action
        tests = [(x.sort, *(y for y in x.node.attrs.items() if y[0] != "id")) for x in checks]
        return tuple(behaviour.needs.items()), whole, *tests

    def _code_of(self, action: str, whole: bool) -> tuple[Block | None, list[Check]]:
        behaviour = self._world.rulebook.behaviour(action)
        return (behaviour.block, [*behaviour.early, *behaviour.checks]) if whole else (None, behaviour.early)

    def _action_reads_second(self, action: str, *, whole: bool) -> bool:
        is_handed_on = bool(self._world.rulebook.behaviour(action).means) or action in self._world.registry.actions
        return is_handed_on or self._reads_second(*self._code_of(action, whole))

    def _reads_second(self, block: Block | None, checks: Sequence[Check] = ()) -> bool:
        steps = self._code.active_steps([block] if block else [])
        nodes = [*(x.node for x in checks), *(x.node for x in steps)]
        footprints = (self._world.registry.footprints.get(x.attrs["name"]) for x in nodes if x.tag == "primitive")
        if any(x is None or x.tries or x.writes or x.runs == "shown" for x in footprints):
            return True
        if any(step.tag in ("call", "send", "raise") for step in steps) and self._callees_read_second:
            return True
        expressions = filter(None, (x for check in checks for x in (check.condition, *check.slots.values())))
        return self._code.may_read(["second"], steps, expressions)

    @cached_property
    def _callees_read_second(self) -> bool:
        """Whether a procedure or a chart may look at the second noun of the action that set it off."""
        code, procedures = self._code, self._world.compiler.shared[PROCEDURES].values()
        blocks = [*(x.code for x in procedures), *(x for chart in code.charts for x in chart.document.blocks)]
        expressions = (x for chart in code.charts for x in chart.expressions())
        return code.may_read(["second"], code.active_steps(blocks), expressions)
