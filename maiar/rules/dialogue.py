"""The elements, functions and steps through which a world and the library open a conversation."""

from maiar.model import Value
from maiar.rules.choices import CHOICE, check_goto, compile_choice, holders_of, list_called
from maiar.rules.conversation import Conversation
from maiar.rules.open_questions import Question
from maiar.rules.rule import compile_rule
from maiar.rules.subjects import ABOUT, WORDS
from maiar.rules.topics import WHEN, available, list_topics
from maiar.script import Compiler, Context, Footprint, Run, effect, function
from maiar.script.compiler import Primitive
from maiar.script.operations import as_entity
from maiar.source import Attribute, Element, Node

_ANSWERS = (
    CHOICE,
    Element("yes", "Runs if the player says yes.", WHEN, body="block"),
    Element("no", "Runs if the player says no.", WHEN, body="block"),
    Element(
        "answer",
        "Runs if the player types one of its phrases; `text` holds what was typed.",
        {"words": WORDS, "about": ABOUT, **WHEN},
        body="block",
    ),
)


@effect(
    "question",
    {
        "id": Attribute("The name that saves know it by."),
        "alone": Attribute("It closes any talk or question that is open, which would otherwise follow it.", "boolean"),
    },
    writes="question",
    body="block",
    children=_ANSWERS,
)
def question(node: Node, compiler: Compiler) -> Run:
    """Asks the player its text. It stays open until it is answered, or the player or the person who asked leaves."""
    assert compiler.world is not None
    tags, compiler = [element.tag for element in _ANSWERS], compiler.within(prose=True)
    prompt = compiler.block(node.holding([x for x in node.content if isinstance(x, str) or x.tag not in tags]))
    answers = tuple(
        compile_choice(child, compiler, [node]) if child.tag == "choice" else compile_rule(child, compiler)
        for child in node.children
        if child.tag in tags
    )
    if not answers:
        fix = "add <choice>, <yes> and <no>, or <answer>"
        compiler.problems.error(node.where, "empty", "this <question> has no answers", fix)
    key = compiler.key(node)
    assert compiler.world is not None
    compiler.world.keyed[key] = Question(prompt, answers)
    is_alone = node.flag("alone")

    def run(context: Context) -> None:
        if is_alone:
            context.host.service(Conversation).close()
        context.host.service(Conversation).ask(key, context.owner, prompt.run, context)

    return run


@effect(
    "converse",
    {
        "with": Attribute("The person.", "expression", required=True),
        "goto": Attribute("The id of the choice whose list is opened, in place of the top one."),
    },
    writes="question",
)
def converse(node: Node, compiler: Compiler) -> Run:
    """That person opens their list of choices, as if the player had talked to them."""
    world, partner = compiler.world, compiler.expression(node, "with").run
    assert world is not None
    named = compiler.owner if node.attrs["with"] == "self" else world.entities.get(node.attrs["with"])
    if "goto" in node.attrs and named is not None and named.sort != "kind":
        check_goto(node, holders_of(named, world), compiler)

    def run(context: Context) -> None:
        if (person := as_entity(partner(context))) is not context.host.state.player:
            shown = list_called(person.all("choice"), node.attrs.get("goto"))
            context.host.service(Conversation).talk(person, context, shown)

    return run


@function("is_answer", reads=None)
def is_answer(context: Context, text: Value) -> bool:
    """`is_answer(text)`: whether the open question would accept it."""
    return text is not None and context.host.service(Conversation).accepts(str(text), True)


@function("is_asking", reads="question")
def is_asking(context: Context) -> bool:
    """`is_asking()`: whether a question or a list of choices is open."""
    return context.host.service(Conversation).is_open


@function("is_order", reads="")
def is_order(context: Context) -> bool:
    """`is_order()`: whether the actor is acting because the player said so."""
    return context.ordered


def _talk(context: Context) -> None:
    conversation, person = context.host.service(Conversation), as_entity(context.noun)
    if available(Context(context.host, person), person.all("choice")):
        list_topics(context, or_say_so=False)
        conversation.talk(person, context)
    else:
        list_topics(context)


PRIMITIVES: dict[str, tuple[Primitive, Footprint]] = {
    "talk": (_talk, Footprint(runs="choice")),
    "answer": (lambda context: context.host.service(Conversation).reply(context), Footprint(runs="answer")),
}
