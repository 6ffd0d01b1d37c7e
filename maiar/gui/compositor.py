"""Turns a frame's stamps into pixels, redrawing only where they differ from the frame before."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from PIL import Image

# Left, top, right and bottom, in whole pixels.
Area = tuple[int, int, int, int]
_MOST_AREAS = 8
_NEAR = 24


@dataclass(unsafe_hash=True, slots=True)
class Stamp:
    """A colour, an image, or a colour through a mask, with its corner at `x`, `y` and seen only in `area`."""

    area: Area
    x: int
    y: int
    colour: str
    alpha: int
    # Images are never changed, so one is known by its identity.
    identity: int
    image: Image.Image | None = field(compare=False)


class Same:
    """Lets an image be a cache key, by its identity."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image

    def __hash__(self) -> int:
        return id(self.image)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.image is self.image


class Compositor:
    def __init__(self) -> None:
        self.frame = Image.new("RGB", (1, 1))
        self._stamps: Sequence[Stamp] = ()

    def compose(self, stamps: Sequence[Stamp], size: tuple[int, int]) -> list[Area]:
        """Bring `frame` up to date, and return the areas that changed."""
        if size != self.frame.size:
            self.frame, self._stamps = Image.new("RGB", size), ()
        old, new = set(self._stamps), set(stamps)
        if [stamp for stamp in self._stamps if stamp in new] == [stamp for stamp in stamps if stamp in old]:
            areas = _merged(sorted(stamp.area for stamp in old ^ new))
        else:
            areas = [(0, 0, *size)]
        self._stamps = stamps
        for area in areas:
            _draw(self.frame, (0, 0), stamps, area)
        return areas


def flatten(stamps: Sequence[Stamp], area: Area) -> Image.Image:
    """What some stamps show in an area, as one image."""
    image = Image.new("RGB", (max(1, area[2] - area[0]), max(1, area[3] - area[1])))
    _draw(image, area[:2], stamps, area)
    return image


def overlap(one: Area, other: Area) -> Area | None:
    area = max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])
    return area if area[0] < area[2] and area[1] < area[3] else None


def _around(areas: Sequence[Area]) -> Area:
    lefts, tops, rights, bottoms = zip(*areas, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _merged(areas: list[Area]) -> list[Area]:
    merged: list[Area] = []
    for area in areas:
        reach = area[0] - _NEAR, area[1] - _NEAR, area[2] + _NEAR, area[3] + _NEAR
        near = [other for other in merged if overlap(reach, other)]
        merged = [*(other for other in merged if other not in near), _around([area, *near])]
        if len(merged) > _MOST_AREAS:
            return [_around(areas)]
    return merged


def _draw(frame: Image.Image, origin: tuple[int, int], stamps: Sequence[Stamp], area: Area) -> None:
    seen = []
    for stamp in reversed(stamps):
        if part := overlap(stamp.area, area):
            seen.append((stamp, part))
            if part == area and stamp.alpha == 255 and (stamp.image is None or stamp.image.mode == "RGB"):
                break
    for stamp, part in reversed(seen):
        _paste(frame, _moved(part, *origin), stamp, _moved(part, stamp.x, stamp.y))


def _moved(area: Area, x: int, y: int) -> Area:
    return area[0] - x, area[1] - y, area[2] - x, area[3] - y


def _paste(frame: Image.Image, place: Area, stamp: Stamp, part: Area) -> None:
    image, alpha = stamp.image, stamp.alpha
    if image is not None and part != (0, 0, *image.size):
        image = image.crop(part)
    mask = None if image is None or image.mode == "RGB" else image
    if alpha < 255 and mask is None:
        mask = Image.new("L", (part[2] - part[0], part[3] - part[1]), alpha)
    elif alpha < 255 and mask is not None:
        mask = mask.getchannel(mask.mode[-1]).point([level * alpha // 255 for level in range(256)])
    frame.paste(stamp.colour if stamp.colour or image is None else image, place, mask)
