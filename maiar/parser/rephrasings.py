"""The library's `<rephrase>` rules, indexed by the words that they can begin with."""

from functools import cached_property
from typing import NamedTuple

from maiar.parser.lexicon import Lexicon, Words
from maiar.parser.patterns import Pattern, Pieces
from maiar.script import Compiler, Expression
from maiar.source import Attribute, Element, Node

REPHRASE = Element(
    "rephrase",
    "Puts a clause that no grammar can read into plainer words. Each line of its text is a pattern for a whole clause.",
    {
        "as": Attribute(
            "The plainer wording, with the pattern's captures, `{value}`, and `{before}` and `{after}`, which stood "
            "around the noun of the last command."
        ),
        "if": Attribute("Only when this is true; `noun` and `second` are the things captured.", "expression"),
        "value": Attribute("Gives the direction `{value}`. None, or a list of several, skips the rule.", "expression"),
        "times": Attribute("A capture that says how often to do it."),
        "aside": Attribute("The words that it drops are kept for `manner()`, or else the player is told.", "boolean"),
        "guess": Attribute("The result must be plausible, and the player is told how the line was read.", "boolean"),
        "follows": Attribute("Only after another command on the line.", "boolean"),
        "whole": Attribute("Also where the grammar would take the clause as unfinished.", "boolean"),
        "say": Attribute("A message to give instead of acting; `as` is then the command that it may offer."),
        "sure": Attribute("With `say`: before any other rule is tried.", "boolean"),
        "idle": Attribute("With `say`: the clause is passed over in silence if the line has a command too.", "boolean"),
        "last": Attribute("Only if nothing else, not even mending a typo, makes sense of the line.", "boolean"),
        "only-with": Attribute("An element that the world must have."),
    },
    body="text",
)
_FLAGS = frozenset(name for name, attribute in REPHRASE.attributes.items() if attribute.type == "boolean")

_UNREAD_SORTS = ("words", "remark", "adjunct", "prose", "chatter", "preamble", "description")


class Rephrasing(NamedTuple):
    """One pattern of a rule."""

    node: Node
    attributes: dict[str, str]
    template: str
    pattern: Pattern

    @property
    def turn(self) -> str:
        """When the search looks for it. The looser a rule is, the later, since a loose one fits almost anything."""
        if "last" in self.attributes:
            return "last"
        if "say" in self.attributes:
            return "first"
        if "guess" in self.attributes:
            return "guess"
        return "unread" if "aside" in self.attributes and any(map(self.drops_unread, self.pattern.names)) else "first"

    def drops_unread(self, capture: str) -> bool:
        return capture.startswith(_UNREAD_SORTS) and "{" + capture + "}" not in self.template


class Rephrasings:
    """Nothing is compiled until a line needs it."""

    def __init__(self, library: Node, tags: set[str], lexicon: Lexicon, compiler: Compiler) -> None:
        self._tags = tags
        self._library, self._lexicon, self._compiler = library, lexicon, compiler
        self._expressions: dict[tuple[Node, str], Expression] = {}

    @cached_property
    def rules(self) -> list[Rephrasing]:
        pieces = Pieces(self._lexicon)
        nodes = [node for node in self._library.children if node.tag == "rephrase"]
        nodes = [x for x in nodes if "only-with" not in x.attrs or x.attrs["only-with"] in self._tags]
        return [
            Rephrasing(node, attributes, attributes.get("as", ""), Pattern(line, pieces))
            for node in nodes
            for attributes in [{x: y for x, y in node.attrs.items() if x not in _FLAGS or node.flag(x)}]
            for line in node.text.splitlines()
            if line.strip()
        ]

    @cached_property
    def known_facts(self) -> Expression:
        return self._compiler.expression_at("known_facts()", self._library.where)

    def is_planned(self, action: str) -> Expression:
        return self._compiler.expression_at(f"is_planned('{action}')", self._library.where)

    @cached_property
    def _turns(self) -> dict[str, list[Rephrasing]]:
        turns: dict[str, list[Rephrasing]] = {"first": [], "guess": [], "unread": [], "last": [], "whole": []}
        for rule in self.rules:
            turns[rule.turn] += [rule]
            turns["whole"] += [rule] * ("whole" in rule.attributes)
        return turns

    def promising(self, words: Words, turn: str) -> list[Rephrasing]:
        """Those that the words could fit, in the order written. `turn` is a rule's own, or "whole"."""
        first, present, found = words[0], set(words), []
        for rule in self._turns[turn]:
            if (openings := rule.pattern.openings) is None or first in openings:
                for needed in rule.pattern.needs:
                    if not present & needed:
                        break
                else:
                    found += [rule]
        return found

    def expression(self, node: Node, attribute: str) -> Expression:
        if (node, attribute) not in self._expressions:
            self._expressions[node, attribute] = self._compiler.expression(node, attribute)
        return self._expressions[node, attribute]
