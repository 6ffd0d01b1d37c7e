"""Text as people save it, and text that is safe to show."""

import codecs
import re

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DECLARED = re.compile(rb"""\s*<\?xml[^>]*encoding\s*=\s*["']([\w.-]+)["']""")


def decode_text(data: bytes) -> str:
    """Decode by byte-order mark, else UTF-8, else the declared encoding, else Windows-1252."""
    return _decode(data).replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if data[1:2] == data[3:4] == b"\0":
        return data.decode("utf-16-le", "replace")
    if data[0:1] == data[2:3] == b"\0":
        return data.decode("utf-16-be", "replace")
    # Editors re-save files without updating the declaration, so valid UTF-8 outranks it.
    declared = _DECLARED.match(data)
    for encoding in ("utf-8", declared[1].decode() if declared else "cp1252"):
        try:
            name = codecs.lookup(encoding).name
            if name != "iso8859-1" and not name.startswith(("utf-16", "utf-32")):
                return data.decode(name)
        except (LookupError, ValueError):
            continue
    return data.decode("cp1252", "replace")


def printable(text: str) -> str:
    """Remove terminal control characters, keeping newlines and tabs."""
    return _CONTROLS.sub("", text)
