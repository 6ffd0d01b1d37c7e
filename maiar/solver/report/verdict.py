"""What a search concludes."""

from dataclasses import dataclass, field
from typing import Any

from maiar.source import Where


@dataclass(frozen=True)
class DeadEnd:
    """The last of `commands` is the fatal step. `where` is the thing or room that it concerns."""

    commands: tuple[str, ...]
    reason: str
    where: Where


@dataclass
class Verdict:
    """`winnable` is None if that could not be told. With `complete`, there are no dead ends of any other cause.

    `notes` say what limits the verdict. The rooms and rules never reached are listed only for an unwinnable world.
    """

    winnable: bool | None = None
    walkthrough: list[str] = field(default_factory=list)
    dead_ends: list[DeadEnd] = field(default_factory=list)
    complete: bool = False
    seed: int = 0
    # Whether dice bear on the result.
    is_random: bool = False
    situations: int = 0
    unreached_rooms: list[str] = field(default_factory=list)
    unreached_rules: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        shown = {name: value for name, value in vars(self).items() if name != "is_random"}
        return shown | {"dead_ends": [{"commands": list(end.commands), "reason": end.reason} for end in self.dead_ends]}

    def to_script(self, *, name: str = "walkthrough") -> str:
        """The walkthrough as a test."""
        lines = [line if line.startswith("@ ") else f"> {line}" for line in self.walkthrough]
        return "\n".join([f"* {name}", f"@ seed {self.seed}", *lines, "? outcome == 'won'", ""])
