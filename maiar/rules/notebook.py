"""What the player can look up at any time: notes, goals and the status line."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from maiar.language.noun_phrases import Phrase
from maiar.model import LINE, PARAGRAPH, Entity, Span
from maiar.model.reply import paragraphs_of
from maiar.model.view import NoteView, View
from maiar.rules.knowledge import known_facts
from maiar.script import Block, Compiler, Context, Expression, Host, ScriptError, System, component, function
from maiar.source import Attribute, Element, Node

_GOAL = Element(
    "goal",
    "Something for the player to do, which `goals` lists.",
    {
        "id": Attribute("Its name in the view.", "id", required=True),
        "if": Attribute("It is listed only while this is true.", "expression"),
        "done": Attribute("It is marked as done while this is true.", "expression", required=True),
    },
    body="prose",
)
_STATUS = Element(
    "status",
    "One entry of the status line, which every front end shows.",
    {
        "label": Attribute("What stands before it.", required=True),
        "if": Attribute("It is shown only while this is true.", "expression"),
    },
    body="prose",
)
TAGS = ("fact", "goal", "status")
_GOALS, _STATUSES = "goals", "status line"


@dataclass(frozen=True)
class Entry:
    """`name` is a fact's or goal's id, or a status's label."""

    name: str
    text: Block
    condition: Expression | None = None
    done: Expression | None = None
    owner: Entity | None = None


@component(_GOAL, "world", _GOALS)
def goal(node: Node, compiler: Compiler) -> Entry:
    id = node.attrs["id"]
    if (first := compiler.shared.setdefault(f"goal {id}", node)) is not node:
        message = f"the goal '{id}' is defined twice: here and at {first.where}"
        compiler.problems.error(node.where, "duplicate-id", message, "rename or remove one of them")
    return Entry(id, compiler.text(node), compiler.optional(node, "if"), compiler.expression(node, "done"))


@component(_STATUS, "world", _STATUSES)
def status(node: Node, compiler: Compiler) -> Entry:
    return Entry(node.attrs["label"], compiler.text(node), compiler.optional(node, "if"))


def _notes(host: Host) -> list[Entry]:
    facts = known_facts.call(Context(host, host.state.world.root))
    return [Entry(fact.id, text, owner=fact) for fact in facts for text in fact.all("description")]


def _written(host: Host, slot: str) -> tuple[Entry, ...]:
    return host.state.world.root.all(slot)


def _read(host: Host, entry: Entry) -> tuple[Phrase, bool] | None:
    """Its text on one line, and whether it is done. None if it is not to be shown now."""
    context, start = Context(host, entry.owner or host.state.world.root), host.out.mark()
    with host.peek(aloud=True):
        if entry.condition is not None and not entry.condition.run(context):
            return None
        is_done = entry.done is not None and bool(entry.done.run(context))
    entry.text.run(context)
    pieces: list[str | Span] = [x for spans in paragraphs_of(host.out.cut(start)) for x in (Span(" "), *spans)]
    return (Phrase.of(pieces[1:]), is_done) if pieces else None


class Notebook(System):
    def extend_view(self, view: View) -> None:
        host, tags = self.host, self.host.state.world.tags
        view["status"] = [{"label": name, "text": _line(x)} for name, x, _ in self._shown(_written(host, _STATUSES))]
        if "fact" in tags:
            view["notes"] = [_note(id, text) for id, text, _ in self._shown(tuple(_notes(host)))]
        if goals := _written(host, _GOALS):
            view["goals"] = [{"id": id, "text": _line(text), "done": done} for id, text, done in self._shown(goals)]

    def _shown(self, entries: tuple[Entry, ...]) -> Iterator[tuple[str, Phrase, bool]]:
        """No command need ever run these texts, so a faulty one shows its error in their place."""
        for entry in entries:
            try:
                if found := _read(self.host, entry):
                    yield entry.name, *found
            except ScriptError as error:
                yield entry.name, Phrase.of([str(error)]), False


def _line(text: str) -> str:
    return " ".join(text.split("\n"))


def _note(id: str, text: Phrase) -> NoteView:
    note: NoteView = {"id": id, "text": _line(text)}
    if title := Phrase.of([*takewhile(_is_in_title, text.pieces)]).rstrip():
        note["title"] = _line(title)
    return note


def _is_in_title(piece: str | Span) -> bool:
    return isinstance(piece, Span) and ("strong" in piece.style.split() or piece.text.isspace())


def _list(context: Context, subject: str, entries: tuple[Entry, ...]) -> None:
    host, out = context.host, context.host.out
    shown = list(filter(None, (_read(host, entry) for entry in entries)))
    out.append(PARAGRAPH)
    host.say(f"{subject}.heading" if shown else f"{subject}.none", context)
    for text, is_done in shown:
        out.append(LINE)
        start = out.mark()
        host.say(f"{subject}.done" if is_done else f"{subject}.entry", context, entry=text)
        if is_done:
            out.restyle(start, "taken")
    out.append(PARAGRAPH)


def _say_status(context: Context) -> None:
    host = context.host
    host.out.append(PARAGRAPH)
    for entry in _written(host, _STATUSES):
        if found := _read(host, entry):
            host.say("status.entry", context, label=entry.name, entry=found[0])
            host.out.append(LINE)


@function("has_facts", reads="")
def has_facts(context: Context) -> bool:
    """`has_facts()`: whether the world has any `<fact>`."""
    return "fact" in context.host.state.world.tags


@function("has_goals", reads="")
def has_goals(context: Context) -> bool:
    """`has_goals()`: whether the world has any `<goal>`."""
    return bool(_written(context.host, _GOALS))


PRIMITIVES = {
    "notes": lambda context: _list(context, "notes", tuple(_notes(context.host))),
    "goals": lambda context: _list(context, "goals", _written(context.host, _GOALS)),
    "status": _say_status,
}
