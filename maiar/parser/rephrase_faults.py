"""Mistakes in the notation of a `<rephrase>`, which would otherwise show only when a player's line met it."""

import re
from collections.abc import Iterator, Mapping

from maiar.parser.captures import SORTS
from maiar.parser.grammar import Grammar
from maiar.source import Node, Problems

_CHOICE = r"(@?[^\W_][\w-]*|,)(\|(@?[^\W_][\w-]*|,))*"
_PIECE = re.compile(rf"{_CHOICE}|\[{_CHOICE}\]|\({_CHOICE}\)|\{{[@~]?[\w-]+\}}")
_FIELD = re.compile(r"\{([^{}]+)\}")
_GIVEN = "command thing entry"


def report(rule: Node, grammar: Grammar, messages: Mapping[str, Node], problems: Problems) -> None:
    for attribute in rule.attrs.keys() & {"if", "value"}:
        grammar.rephrasings.expression(rule, attribute)
    if (reply := rule.attrs.get("say")) is not None:
        if reply not in messages:
            problems.unknown(rule.where, "message", reply, messages, "add a <message> with that id")
        elif set(messages[reply].listed("with")) != set(_GIVEN.split()):
            problems.error(rule.where, "rephrase", f"'{reply}' cannot be a reply", f'give it with="{_GIVEN}"')
    elif not rule.attrs.get("as"):
        problems.error(rule.where, "rephrase", "this rule has no result", "add 'as' or 'say'")
    for pattern in filter(None, map(str.split, rule.text.splitlines())):
        for message, fix in (*_capture_faults(rule, pattern, grammar), *_piece_faults(pattern, grammar)):
            problems.error(rule.where, "rephrase", message, fix)


def _captured(pattern: list[str]) -> list[str]:
    return [piece[1:-1] for piece in pattern if piece[0] == "{"]


def _capture_faults(rule: Node, pattern: list[str], grammar: Grammar) -> Iterator[tuple[str, str]]:
    """Where a pattern does not give its rule what that uses."""
    language, text, names = grammar.lexicon.language, " ".join(pattern), _captured(pattern)
    framed = {"before", "after"} if "{before}" in rule.attrs.get("as", "") else set()
    given = {*names, *framed, *rule.attrs.keys() & {"value"}}
    for name in {*_FIELD.findall(rule.attrs.get("as", "")), *rule.listed("times")} - given:
        yield f"'{text}' does not capture {{{name}}}", "capture it, or give the pattern a rule of its own"
    if (times := rule.attrs.get("times")) and times.rstrip("0123456789") != "count":
        numbers = language.meanings(times[1:]).values() if times[0] == "@" else [""]
        if not all(map(str.isdecimal, numbers)):
            yield f"{{{times}}} is not a number", "name a {count}, or a table of numbers"
    for name in {name for name in names if names.count(name) > 1}:
        yield f"'{text}' captures {{{name}}} twice", f"call one {{{name}2}}"


def _piece_faults(pattern: list[str], grammar: Grammar) -> Iterator[tuple[str, str]]:
    language, text, names = grammar.lexicon.language, " ".join(pattern), _captured(pattern)
    for piece in pattern:
        if not _PIECE.fullmatch(piece):
            yield f"'{piece}' is not a piece of a pattern", "write a|b-c, @list, [a|b] or {thing}, with no spaces"
    for name in re.findall(r"@([\w-]+)", text):
        if name not in language.lists:
            yield f"no word list '{name}'", f'add <words id="{name}">'
    for sort in (name.rstrip("0123456789") for name in names if name[:1] not in ("@", "~")):
        if sort not in SORTS and sort not in grammar.kinds and f"{sort}-stems" not in language.lists:
            yield f"no sort of words {{{sort}}}", "use a kind, or one of " + ", ".join(sorted(SORTS))
