"""Skins: folders of data that say how the window looks."""

from maiar.present.skins.format import SKIN
from maiar.present.skins.model import Artwork, Font, Frame, RoomStyle, Skin
from maiar.present.skins.reader import DEFAULT_SKIN, bundled_skins, load_skin

__all__ = ["DEFAULT_SKIN", "SKIN", "Artwork", "Font", "Frame", "RoomStyle", "Skin", "bundled_skins", "load_skin"]
