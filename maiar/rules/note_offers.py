"""`<offer-notes>`: an action that the player does by choosing notes in the notebook."""

from dataclasses import dataclass

from maiar.language.noun_phrases import definite
from maiar.model import Entity
from maiar.model.view import View
from maiar.rules.actions import needs_of
from maiar.rules.effects import ACTIONS, report_unknown_action
from maiar.rules.knowledge import known_facts
from maiar.script import Compiler, Context, Expression, Host, System, component
from maiar.source import Attribute, Element, Node

TAG = "offer-notes"
_OFFER = Element(
    TAG,
    "Lets the player choose notes in the notebook, and does an action with them as `noun` and `second`. The first "
    "whose `if` holds is offered.",
    {
        "action": Attribute("The action's id. It must need only to know each note.", "id", required=True),
        "count": Attribute("How many notes are chosen; 1 by default.", choices=("1", "2")),
        "label": Attribute("What stands before the names of the chosen notes.", required=True),
        "prompt": Attribute("What the notebook says until one is chosen.", required=True),
        "if": Attribute("Only when this is true.", "expression"),
    },
)


@dataclass(frozen=True)
class NoteOffer:
    action: str
    count: int
    label: str
    prompt: str
    condition: Expression | None


@component(_OFFER, "world", TAG)
def offer_notes(node: Node, compiler: Compiler) -> NoteOffer | None:
    assert compiler.world is not None
    action, count = node.attrs["action"], int(node.attrs.get("count", 1))
    if action not in compiler.world.actions:
        report_unknown_action(node, action, compiler)
        return None
    slots, needs = ("noun", "second")[:count], needs_of(compiler.shared[ACTIONS][action], compiler)
    if any(needs[slot] != "known" for slot in slots):
        fix = f'write needs="{" ".join(f"{slot}:known" for slot in slots)}" on the <action>'
        compiler.problems.error(node.where, "attribute", f"'{action}' needs a thing at hand, and a note is none", fix)
    return NoteOffer(action, count, node.attrs["label"], node.attrs["prompt"], compiler.optional(node, "if"))


def notes_for(host: Host, action: str) -> dict[str, Entity]:
    """The facts, by id, that a click may give to an action: those that the player knows, if it is offered for notes."""
    root = host.state.world.root
    is_offered = any(offer.action == action for offer in root.all(TAG))
    return {fact.id: fact for fact in known_facts.call(Context(host, root))} if is_offered else {}


class NoteOffers(System):
    """Follows `Notebook`, whose notes it names."""

    def extend_view(self, view: View) -> None:
        state, notes = self.host.state, view.get("notes", [])
        context = Context(self.host, state.world.root)
        for offer in state.world.root.all(TAG) if state.outcome is None else ():
            if len(notes) >= offer.count and (offer.condition is None or offer.condition.run(context)):
                view["note_offer"] = {
                    "action": offer.action,
                    "count": offer.count,
                    "label": offer.label,
                    "prompt": offer.prompt,
                    "names": {note["id"]: definite(state, state.world.entities[note["id"]]) for note in notes},
                }
                return
