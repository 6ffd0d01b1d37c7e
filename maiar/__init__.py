"""Maiar: an engine for text and 2D adventures written in XML."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from maiar.charts import load_chart
    from maiar.game import Game, SaveError
    from maiar.loading import World, load_world
    from maiar.model import Reply
    from maiar.source import WorldError

__all__ = ["Game", "Reply", "SaveError", "World", "WorldError", "load_chart", "load_world"]

# Imported on use, so that each command loads only what it needs.
_HOMES = {
    "Game": "game",
    "Reply": "model",
    "SaveError": "game",
    "World": "loading",
    "WorldError": "source",
    "load_chart": "charts",
    "load_world": "loading",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'maiar' has no attribute '{name}'")
    return getattr(import_module(f"maiar.{_HOMES[name]}"), name)
