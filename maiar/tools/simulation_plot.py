"""Draws a simulation's curves."""

import math
from pathlib import Path
from xml.sax.saxutils import escape

from maiar.source import printable
from maiar.tools.simulation import Simulation

FORMATS = (".svg", ".png")
_WIDTH, _HEIGHT = 900, 520
_LEFT, _RIGHT, _TOP, _BOTTOM = 70, 740, 60, 460
_PALETTE = ("#2b6fd0", "#d9432f", "#2f9a55", "#b9860f", "#8a4fc7", "#149aa5", "#6b6b76")
_LINE_HEIGHT = 18
_MIDDLE = 'text-anchor="middle"'


def plot(run: Simulation, title: str, suffix: str) -> bytes:
    """The picture, in the format of one of `FORMATS`."""
    svg = _svg(run, title)
    if suffix == ".svg":
        return svg.encode()
    import font_source_sans_pro
    import resvg_py

    fonts = [str(path) for path in Path(font_source_sans_pro.__file__).parent.rglob("*-Regular.ttf")]
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, font_files=fonts, skip_system_fonts=True, dpi=96, zoom=2))


def _svg(run: Simulation, title: str) -> str:
    curves = {
        name: [(sample["time"] or 0, value) for sample in run.samples if (value := sample.get(name)) is not None]
        for name in run.colours
    }
    values = [0, *(value for curve in curves.values() for _, value in curve)]
    times, levels = _marks(0, run.samples[-1]["time"] or 0), _marks(min(values), max(values))

    def x(time: float) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * time / times[-1], 1)

    def y(value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (value - levels[0]) / (levels[-1] - levels[0]), 1)

    parts = [_text(_LEFT, 36, title, 'font-size="22"'), _text((_LEFT + _RIGHT) / 2, _BOTTOM + 44, "seconds", _MIDDLE)]
    for level in levels:
        parts.append(f'<path d="M{_LEFT} {y(level)}H{_RIGHT}" stroke="#e2e2e6"/>')
        parts.append(_text(_LEFT - 8, y(level) + 5, f"{level:,g}", 'text-anchor="end"'))
    parts += [_text(x(time), _BOTTOM + 22, f"{time:g}", _MIDDLE) for time in times]
    floor = -math.inf
    drawn = [(name, curve, number) for number, (name, curve) in enumerate(curves.items()) if curve]
    for name, curve, number in sorted(drawn, key=lambda each: -each[1][-1][1]):
        colour = run.colours[name] or _PALETTE[number % len(_PALETTE)]
        points = " ".join(f"{x(time)},{y(value)}" for time, value in curve)
        parts.append(f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2.5"/>')
        # Each curve is named at its end, pushed down if the name above is in the way.
        floor = max(y(curve[-1][1]) + 5, floor + _LINE_HEIGHT)
        parts.append(_text(_RIGHT + 10, floor, f"{name} {curve[-1][1]:,g}", f'style="fill:{colour}"'))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{_HEIGHT}" viewBox="0 0 {_WIDTH} {_HEIGHT}" '
        'font-family="Source Sans Pro, sans-serif" font-size="15" fill="#33333a">\n'
        '<rect width="100%" height="100%" fill="#fff"/>\n' + "\n".join(parts) + "\n</svg>\n"
    )


def _text(x: float, y: float, text: str, attributes: str) -> str:
    return f'<text x="{x}" y="{y}" {attributes}>{escape(printable(text))}</text>'


def _marks(low: float, high: float) -> list[float]:
    """Round numbers, evenly spaced, that span a range."""
    high = max(high, low + 1)
    power = 10 ** math.floor(math.log10((high - low) / 8))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor * 8 >= high - low)
    return [step * number for number in range(math.floor(low / step), math.ceil(high / step) + 1)]
