"""The only reader of a world's files: confined bytes in, plain nodes and diagnostics out."""

from maiar.source.diagnostics import Problem, Problems, Where, WorldError, did_you_mean
from maiar.source.elements import Attribute, Element, validate
from maiar.source.files import FileError, Files, FolderFiles, bundled, open_world
from maiar.source.nodes import Node
from maiar.source.text import decode_text, printable
from maiar.source.xml import parse_xml, read_xml

__all__ = [
    "Attribute",
    "Element",
    "FileError",
    "Files",
    "FolderFiles",
    "Node",
    "Problem",
    "Problems",
    "Where",
    "WorldError",
    "bundled",
    "decode_text",
    "did_you_mean",
    "open_world",
    "parse_xml",
    "printable",
    "read_xml",
    "validate",
]
