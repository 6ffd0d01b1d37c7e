"""A typed line as words and marks that remember where they stood."""

import re
from typing import NamedTuple

from maiar.model import Language

STOP, COMMA = ".", ","
MARKS = (STOP, COMMA)

_TOKEN = re.compile(
    r"(?P<digits>(?<=\d)(?:\.(?=\d)|,(?=\d{3}\b)))"
    r"|(?P<word>[^\W_](?:[^\W_]|[\u0300-\u036f]|['’‘`´ʼ](?=[^\W_]))*|&)"
    r"|(?P<mark>[.;!?…,\n])"
    r"|(?P<quote>[\"“”„«»])"
)
_QUOTED = re.compile(r"""["“„«](?P<double>[^"“”«»]*)(?:["”“»][.!?]?)?|['‘](?P<single>.*)['’][.!?]?""", re.DOTALL)


class Token(NamedTuple):
    word: str
    start: int
    end: int
    quoted: bool


def tokenise(text: str, language: Language) -> tuple[Token, ...]:
    tokens: list[Token] = []
    quoted = False
    for match in _TOKEN.finditer(text):
        if match.lastgroup == "word":
            tokens += [Token(word, *match.span(), quoted) for word in language.words(match[0])]
        elif match.lastgroup == "mark":
            tokens.append(Token(COMMA if match[0] == COMMA else STOP, *match.span(), quoted))
        elif match.lastgroup == "quote":
            quoted = not quoted
    return tuple(tokens)


def unquoted(text: str) -> str:
    """Free text as it was typed, less the quotes around it."""
    text = text.strip().lstrip(",:").strip()
    match = _QUOTED.fullmatch(text)
    return text if match is None else match[match.lastgroup or 0]
