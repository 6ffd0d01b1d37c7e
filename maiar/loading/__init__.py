"""Links the packages below into an immutable, compiled `World`."""

from maiar.loading.format import RESERVED
from maiar.loading.loader import load_world
from maiar.loading.plugins import standard_registry
from maiar.loading.world import World

__all__ = ["RESERVED", "World", "load_world", "standard_registry"]
