"""Expressions, text and effects: their compiler, and the interfaces that extend it."""

from maiar.script.blocks import Block, Step
from maiar.script.compiler import Compiler, Effect
from maiar.script.context import Context, Host, Run, ScriptError, System
from maiar.script.expressions import Expression
from maiar.script.listing import Listing
from maiar.script.registry import Action, Component, Registry, component, effect
from maiar.script.symbols import Footprint, Function, Property, function, readable

__all__ = [
    "Action",
    "Block",
    "Compiler",
    "Component",
    "Context",
    "Effect",
    "Expression",
    "Footprint",
    "Function",
    "Host",
    "Listing",
    "Property",
    "Registry",
    "Run",
    "ScriptError",
    "Step",
    "System",
    "component",
    "effect",
    "function",
    "readable",
]
