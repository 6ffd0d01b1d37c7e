"""Smooth-edged shapes, as masks to paint a colour through."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil

from PIL import Image, ImageChops, ImageDraw, ImageFilter

Point = tuple[float, float]
# Pillow draws hard edges, so shapes are drawn this much larger and then reduced.
_FINE = 4


def nine_slice(image: Image.Image, corner: int, size: tuple[int, int]) -> Image.Image:
    """An image at another size: its corners as they are, and its edges and middle stretched."""

    def spans(own: int, wanted: int) -> list[tuple[int, int, int, int]]:
        kept = min(corner, own // 2, wanted // 2)
        parts = (
            (0, kept, 0, kept),
            (corner, own - corner, kept, wanted - kept),
            (own - kept, own, wanted - kept, wanted),
        )
        return [part for part in parts if part[0] < part[1] and part[2] < part[3]]

    whole = Image.new(image.mode, size)
    for left, right, x, end_x in spans(image.width, size[0]):
        for top, bottom, y, end_y in spans(image.height, size[1]):
            part = image.crop((left, top, right, bottom))
            whole.paste(part.resize((end_x - x, end_y - y), Image.Resampling.BILINEAR), (x, y))
    return whole


@lru_cache(maxsize=256)
def rounded(size: tuple[int, int], radius: int, border: int = 0) -> Image.Image:
    """A box with round corners; with a `border`, only its outline."""
    radius = min(radius, min(size) // 2)
    corner = max(radius, border)
    side = (2 * corner + 1) * _FINE
    small = Image.new("L", (side, side))
    shape = 0, 0, side - 1, side - 1
    ImageDraw.Draw(small).rounded_rectangle(shape, radius * _FINE, None if border else 255, 255, border * _FINE)
    return nine_slice(small.reduce(_FINE), corner, size)


@lru_cache(maxsize=32)
def shadow(size: tuple[int, int], spread: int) -> Image.Image:
    """A box whose edges die away over twice `spread`."""
    side = 6 * spread + 1
    small = Image.new("L", (side, side))
    small.paste(255, (spread, spread, side - spread, side - spread))
    return nine_slice(small.filter(ImageFilter.GaussianBlur(spread / 2.6)), 3 * spread, size)


@lru_cache(maxsize=8)
def rim(size: tuple[int, int], spread: int) -> Image.Image:
    """Solid at its edges and clear in the middle, to fade out whatever runs off a panel."""
    return ImageChops.invert(shadow(size, spread))


@lru_cache(maxsize=32)
def pool(size: tuple[int, int]) -> Image.Image:
    """An oval that is solid in the middle and dies away to its edge."""
    falling = [round(255 * max(0, 1 - (level / 180) ** 2) ** 2) for level in range(256)]
    return Image.radial_gradient("L").point(falling).resize(size, Image.Resampling.BILINEAR)


@lru_cache(maxsize=128)
def polygon(points: tuple[Point, ...]) -> Image.Image:
    size = ceil(max(x for x, _ in points)) + 1, ceil(max(y for _, y in points)) + 1
    return strokes(size, (), 0, [points])


def strokes(
    size: tuple[int, int], lines: Iterable[Sequence[Point]], width: float, filled: Iterable[Sequence[Point]] = ()
) -> Image.Image:
    """Lines and filled shapes on one mask."""
    fine = _FINE if size[0] * size[1] < 200_000 else 2
    large = Image.new("L", (size[0] * fine, size[1] * fine))
    pen = ImageDraw.Draw(large)
    for line in lines:
        pen.line([(x * fine, y * fine) for x, y in line], 255, max(1, round(width * fine)), "curve")
    for shape in filled:
        pen.polygon([(x * fine, y * fine) for x, y in shape], 255)
    return large.reduce(fine)
