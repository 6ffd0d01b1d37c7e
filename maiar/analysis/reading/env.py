"""The environment of an expression: what is known where it stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from maiar.analysis import terms
from maiar.analysis.terms import UNKNOWN, Term, constant
from maiar.model import Entity, Request

SLOTS = ("action", "actor", "noun", "second", "direction", "text", "number")
# The functions that look at the action without being given it.
CONTEXTUAL = ("says", "mentions", "refers_to", "has_topic", "manner", "is_order", "Actor", "Noun", "Second")


@dataclass(frozen=True)
class Env:
    """`names` has each of SLOTS. `room` is where the action began, and `request` is given if it is known."""

    owner: Entity
    names: Mapping[str, Term]
    player: Entity | None = None
    room: Entity | None = None
    request: Request | None = None
    locals: Mapping[str, Term] = field(default_factory=dict)
    depth: int = 0
    in_chart: bool = False

    @classmethod
    def deferred(cls, owner: Entity, *, in_chart: bool = False) -> "Env":
        """For code that runs later, with the names of an action that is long over."""
        return cls(owner, dict.fromkeys(SLOTS, UNKNOWN), in_chart=in_chart)

    def owned_by(self, owner: Entity) -> "Env":
        return Env(owner, self.names, self.player, self.room, self.request)

    @property
    def slots(self) -> Term:
        """A term that tells this action from any other."""
        ordered = constant(self.request and self.request.ordered)
        return (terms.WHOLE_ACTION, *(self.names[slot] for slot in SLOTS), ordered)
