"""An action that is ready to be tried."""

from dataclasses import dataclass

from maiar.model.definitions import Entity


@dataclass(slots=True)
class Request:
    """`ordered` means that the player told another actor to do it."""

    action: str
    actor: Entity
    noun: Entity | None = None
    second: Entity | None = None
    direction: str | None = None
    text: str | None = None
    number: int | float | None = None
    ordered: bool = False
