"""The lifecycle machine, turns, undo and saves. `Game` is all that a front end touches."""

from maiar.game.game import Game
from maiar.game.saves import SaveError, read_save, write_save
from maiar.game.slots import MemorySlots, Slots

__all__ = ["Game", "MemorySlots", "SaveError", "Slots", "read_save", "write_save"]
