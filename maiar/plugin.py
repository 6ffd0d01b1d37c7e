"""All that a plugin needs to import."""

from maiar.charts import Behaviour, Charts
from maiar.loading import standard_registry
from maiar.model import Cue, Entity, Request, Span
from maiar.script import Action, Compiler, Context, Footprint, Host, Registry, Run, ScriptError, effect, function
from maiar.source import Attribute, Node

__all__ = [
    "Action",
    "Attribute",
    "Behaviour",
    "Charts",
    "Compiler",
    "Context",
    "Cue",
    "Entity",
    "Footprint",
    "Host",
    "Node",
    "Registry",
    "Request",
    "Run",
    "ScriptError",
    "Span",
    "effect",
    "function",
    "standard_registry",
]
