"""The sensible actions for a click: the library's offers, the designer's, and whatever the rules at hand expect."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from maiar.game.runtime import Runtime
from maiar.model import Entity, Request, plain_text
from maiar.parser import phrasing
from maiar.rules.conversation import suggested_topics
from maiar.rules.expectations import expected
from maiar.rules.offers import Offer
from maiar.script import Context, ScriptError
from maiar.script.naming import capitalised
from maiar.script.operations import here

Entry = dict[str, Any]


class Menus:
    def __init__(self, runtime: Runtime, things: Sequence[Entity]) -> None:
        self._runtime = runtime
        self._state = state = runtime.state
        self._grammar = runtime.world.grammar
        self._player = state.world.player
        self._things = things
        room = here(Context(runtime, state.world.root))
        self._places = (room, *room.regions, state.world.root)
        self._expected: dict[Entity | None, list[Request]] = {}
        found = [
            (request, owner)
            for owner in (*things, *self._places)
            for rule in owner.all("rule")
            for request in expected(runtime.world.rulebook, state, rule, owner, things)
        ]
        own = [request for request, owner in found if owner.sort == "thing"]
        for request, owner in found:
            if owner.sort != "thing" or not self._is_spoiler(request, own):
                for thing in {request.noun, request.second or request.noun}:
                    self._expected.setdefault(thing, []).append(request)

    def of(self, thing: Entity | None) -> list[Entry]:
        """A thing's menu or, for None, the commands that need no thing."""
        if self._state.outcome is not None:
            return []
        owners = self._places if thing is None else (thing,)
        offers = [(offer, self._state.world.root) for offer in self._runtime.world.rulebook.offers(thing is not None)]
        offers += [(offer, owner) for owner in owners for offer in owner.all("offer")]
        labelled = [(request, offer.label) for offer, owner in offers for request in self._offered(offer, owner, thing)]
        if thing is not None and thing.all("topic"):
            topics = suggested_topics(Context(self._runtime, thing), thing)
            labelled += [(Request(action, self._player, thing, text=words), "") for action, words in topics]
        labelled += [(request, "") for request in self._expected.get(thing, ())]
        barred = {action for owner in owners for action in _always_refused(owner)}
        entries = [self._entry(request, label, thing) for request, label in labelled if request.action not in barred]
        if thing is not None and self._is_portable(thing) and len(self._things) > 1:
            start = len(self._runtime.out)
            self._runtime.say("use.menu", Context(self._runtime, thing))
            label = plain_text(self._runtime.out[start:])
            entries.append({"label": label, "action": "use", "noun": thing.id, "pick": "second"})
        return list({entry["label"]: entry for entry in entries if entry}.values())

    def _is_portable(self, thing: Entity) -> bool:
        return self._state.encloses(self._player, thing) or thing.kinds.isdisjoint(("fixed", "person"))

    def _is_spoiler(self, request: Request, rivals: list[Request]) -> bool:
        """Listing a pair would give its puzzle away, and using one thing on the other reaches the same rule."""
        pair = {request.noun, request.second}
        actions = {other.action for other in rivals if {other.noun, other.second} == pair}
        things = [thing for thing in pair if thing is not None]
        return len(things) == 2 and len(actions) == 1 and any(map(self._is_portable, things))

    def _offered(self, offer: Offer, owner: Entity, thing: Entity | None) -> Iterator[Request]:
        request = Request(offer.action, self._player, thing)
        context = Context(self._runtime, owner, request)
        try:
            if offer.condition is not None and not offer.condition.run(context):
                return
            details = {slot: expression.run(context) for slot, expression in offer.details.items()}
        except ScriptError:  # it may read a var that this thing lacks
            return
        seconds = details.pop("second", [None])
        for second in seconds if isinstance(seconds, list) else filter(None, [seconds]):
            if second is None or (second is not thing and second in self._things):
                yield replace(request, second=second, **details)

    def _entry(self, request: Request, label: str, clicked: Entity | None) -> Entry | None:
        grammar, state = self._grammar, self._state
        required = grammar.usages[request.action].source.required
        for slot in ("text", "number"):
            if slot in required and getattr(request, slot) is None:
                prompt = phrasing.opening(grammar, state, request, slot)
                return {"label": label or capitalised(prompt.strip()) + "…", "prompt": prompt} if prompt else None
        omit = clicked if clicked is request.noun else None
        label = label or capitalised(next(phrasing.spellings(grammar, state, request, omit=omit), ""))
        slots = {slot: getattr(request, slot) for slot in ("noun", "second", "text", "number")}
        given = {slot: x.id if isinstance(x, Entity) else x for slot, x in slots.items() if x is not None}
        return {"label": label, "action": request.action, **given} if label else None


def _always_refused(owner: Entity) -> list[str]:
    plain = (x for x in owner.all("rule") if x.sort == "refuse" and x.role == "noun" and x.partner is None)
    return [action for rule in plain if rule.condition is None and rule.actor for action in rule.actions or ()]
