"""What can happen between two states: a command, or one of the stages that finish a turn."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Literal

from maiar.analysis.commands.forms import GroundCommand
from maiar.analysis.inputs import Inputs, candidates
from maiar.game.evaluation import value_of
from maiar.game.runtime import Runtime
from maiar.model import Entity, Request, Value
from maiar.model import State as GameState
from maiar.rules.choices import Choice
from maiar.rules.rule import Rule
from maiar.rules.subjects import Subjects
from maiar.scene import routes
from maiar.script import Context


@dataclass(frozen=True, eq=False)
class Move:
    """A "naming" only tests that the player can name its `thing`, and "notice" remembers seeing it.

    An "answer" gives the reply with this `number` among those that are open. `manners` are said with a command.
    """

    sort: Literal["command", "answer", "naming", "end", "notice"]
    command: GroundCommand | None = None
    thing: Entity | None = None
    number: int = 0
    manners: tuple[str, ...] = ()
    # Whether it matters that a thing can be named, and so got at in one turn, while it is shut away.
    recalls: bool = False
    is_compound: bool = False
    is_idle: bool = False
    # It is refused whenever one of these is. Many commands share each, so that spares playing them all.
    namings: tuple["Move", ...] = ()

    @cached_property
    def awkwardness(self) -> tuple[int, ...]:
        """Of moves that do the same, the one with the least is the one to show."""
        ask = self.command.ask if self.command else None
        is_unusual = ask is None or ask.action not in ("go", "wait")
        return self.is_compound, len(self.manners), len(ask.things) if ask else 0, is_unusual

    @cached_property
    def is_basic(self) -> bool:
        """Whether it is worth trying whatever the plan."""
        if self.command is None or self.command.ask.things or self.sort == "answer":
            return False
        return self.is_idle or self.command.ask.action in ("go", "wait")

    @cached_property
    def is_wait(self) -> bool:
        return self.is_basic and self.command is not None and self.command.ask.action != "go"

    @cached_property
    def orders(self) -> Entity | None:
        return self.command.ask.actor if self.command and self.command.ask.ordered else None


END = Move("end")


def request_for(move: Move, runtime: Runtime, texts: Inputs) -> Request | None:
    """What the player would be asking for, if the parser would take it now."""
    assert move.command is not None
    ask, form, state = move.command.ask, move.command.form, runtime.state
    if state.world.changes_player and state.progress.get("player", state.world.player) is not ask.player:
        return None
    request = ask.request()
    if not _bind_created(request, state):
        return None
    if move.sort == "answer":
        request.text = next(islice(replies(runtime, texts), move.number, None), None)
        return request if request.text is not None else None
    if ask.room is not None and not state.encloses(ask.room, request.actor):
        return None
    for slot in form.typed & {"noun", "second"}:
        if not _can_be_named(getattr(request, slot), request, form.reach if slot == "noun" else "noun", runtime, move):
            return None
    if move.command.source is not None and not _fill(request, value_of(runtime, move.command.source), form.typed):
        return None
    with runtime.peek(aloud=True):
        context = Context(runtime, state.world.root, request)
        return request if not form.conditions or any(x.run(context) for x in form.conditions) else None


def replies(runtime: Runtime, texts: Inputs) -> dict[str, Rule | None]:
    """Something for each answer that is open, and for each text that a rule could tell apart."""
    conversation, language = runtime.conversation, runtime.state.world.language
    found: list[tuple[str, Rule | None]] = []
    for asked in conversation.questions:
        answers = conversation.answers(asked)
        labels = {rule: rule.node.attrs["label"] for rule in answers if isinstance(rule, Choice)}
        for at, (rule, label) in enumerate(labels.items(), 1):
            found.append((label if [*labels.values()].count(label) == 1 and not label.isdecimal() else str(at), rule))
        for other in (x for x in answers if x not in labels):
            phrases = [language.first(other.sort)] if other.sort in ("yes", "no") else Subjects(runtime).phrases(other)
            found += ((phrase, other) for phrase in phrases)
        if texts.is_read or any(rule.sort == "answer" for rule in answers):
            found += ((text, None) for text in candidates("text", texts))
        if not asked.key:
            found.append((language.first("farewell"), None))
    meanings = dict(reversed(found))
    return {text: meanings[text] for text, _ in found}


def can_name(runtime: Runtime, thing: Entity | None, *, recalls: bool) -> bool:
    return thing is not None and _is_in_scope(runtime, runtime.state.player, thing, recalls=recalls)


def named_by(command: GroundCommand) -> list[Entity]:
    """The things that the player must have in scope."""
    ask, form = command.ask, command.form
    slots = [] if ask.ordered else [x for x in ("noun", "second") if x in form.typed]
    things = (getattr(ask, slot) for slot in slots if slot == "second" or form.reach == "noun")
    return [thing for thing in things if thing.sort != "room" and thing is not ask.actor]


def _bind_created(request: Request, state: GameState) -> bool:
    """Put in this game's own copy of each thing that was made in play. Returns whether they all exist."""
    for slot in ("actor", "noun", "second"):
        thing = getattr(request, slot)
        if thing is not None and thing.sort == "thing" and thing.id not in state.world.entities:
            if (own := state.entity(thing.id)) is None:
                return False
            setattr(request, slot, own)
    return True


def _fill(request: Request, value: Value, typed: frozenset[str]) -> bool:
    if "number" in typed:
        request.number = value
        return type(value) in (int, float)
    request.text = str(value)
    return type(value) in (int, float, str) and bool(request.text.strip())


def _can_be_named(thing: Entity, request: Request, reach: str, runtime: Runtime, move: Move) -> bool:
    scene, actor = runtime.scene, request.actor
    if thing.sort == "room":
        here = scene.room_of(actor)
        ways = routes.apparent_exits(Context(runtime, here), here, actor) if here else []
        is_seen = scene.distance is not None and thing in scene.distance.rooms_seen(actor)
        return is_seen or any(way.to is thing for way in ways) or thing in scene.visited.data
    if thing is actor or thing is runtime.state.player:
        return True
    if _is_in_scope(runtime, actor, thing, recalls=move.recalls) and (
        not request.ordered or thing in scene.seen.data or thing in scene.felt.data
    ):
        return True
    return reach == "known" and thing in scene.seen.data


def _is_in_scope(runtime: Runtime, actor: Entity, thing: Entity, *, recalls: bool) -> bool:
    scene, distance = runtime.scene, runtime.scene.distance
    if scene.can_perceive(actor, thing) or (recalls and scene.is_remembered(actor, thing)):
        return True
    return distance is not None and (distance.can_see(actor, thing) or distance.can_hear(actor, thing))
