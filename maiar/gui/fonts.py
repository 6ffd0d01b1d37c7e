"""Finds font files: the bundled families, and a system font for letters that they lack."""

import io
import shutil
import subprocess
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from PIL import ImageFont

# A path, or the file's bytes.
FontFile = str | bytes

_SOURCE_FACES = "Regular", "Semibold", "It", "SemiboldIt"
_USUAL_FACES = "Regular", "Bold", "Italic", "BoldItalic"
_FAMILIES = {
    "serif": ("font_source_serif_pro", "SourceSerifPro", _SOURCE_FACES),
    "sans": ("font_source_sans_pro", "SourceSansPro", _SOURCE_FACES),
    "legible": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible", _USUAL_FACES),
    "mono": ("fontpkg_ibm_plex_mono", "IBMPlexMono", _USUAL_FACES),
    "pixel": ("fontpkg_press_start_2p", "PressStart2P", ("Regular",) * 4),
}
# Wide-ranging fonts of Windows and macOS, which Pillow finds by name.
_SYSTEM_FONTS = ("segoeui.ttf", "seguisym.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf", "Arial Unicode.ttf")
_NO_SUCH_LETTER = "\U0010fffd"


@lru_cache(maxsize=32)
def bundled_font(family: str, bold: bool = False, italic: bool = False) -> str:
    package, name, faces = _FAMILIES[family]
    spec = find_spec(package)
    assert spec is not None and spec.origin is not None
    return str(Path(spec.origin).parent / "files" / f"{name}-{faces[bold + 2 * italic]}.ttf")


@lru_cache(maxsize=128)
def open_font(file: FontFile, size: float) -> ImageFont.FreeTypeFont:
    """Raises OSError."""
    return ImageFont.truetype(io.BytesIO(file) if isinstance(file, bytes) else file, size)


@lru_cache(maxsize=8192)
def has_letter(file: FontFile, letter: str) -> bool:
    """A font draws every letter that it lacks with the same sign."""
    try:
        font = open_font(file, 16)
        drawn, missing = font.getmask(letter), font.getmask(_NO_SUCH_LETTER)
    except OSError:
        return False
    return letter.isspace() or (drawn.size, bytes(drawn)) != (missing.size, bytes(missing))


class Fallbacks:
    """Remembers the fonts that it has found, since one usually covers a whole script."""

    def __init__(self) -> None:
        self._found = [bundled_font("sans")]
        self._searches = 40

    def font_with(self, letter: str) -> str | None:
        file = next((file for file in self._found if has_letter(file, letter)), None)
        if file is None and self._searches:
            self._searches -= 1
            if file := next((file for file in _candidates(letter) if has_letter(file, letter)), None):
                self._found.append(file)
        return file


def _candidates(letter: str) -> tuple[str, ...]:
    if not shutil.which("fc-match"):
        return _SYSTEM_FONTS
    try:
        command = ["fc-match", "--format=%{file}", f":scalable=true:color=false:charset={ord(letter):x}"]
        return (subprocess.run(command, capture_output=True, text=True, timeout=2, check=False).stdout,)
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return ()
