"""What a room shows and sounds like: pictures, sprites and cues, all as plain data."""

from maiar.script import Registry
from maiar.view import cues, pictures
from maiar.view.system import Pictures


def register(registry: Registry) -> None:
    registry.add_all(pictures)
    registry.add_all(cues)
    registry.add_system(Pictures)
