"""Words and word forms. The lists themselves come from the library's `<words>` elements."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache

_WORD = re.compile(r"[^\W_]+|&")
_APOSTROPHES = str.maketrans("", "", "'’‘`´ʼ")


def fold(text: str) -> str:
    """Lower case, with no accents or apostrophes."""
    text = text.translate(_APOSTROPHES).casefold()
    if text.isascii():
        return text
    return "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))


class Language:
    """Named word lists. An entry `from > to` makes its list a table."""

    def __init__(self, lists: Mapping[str, Sequence[str]]) -> None:
        self.lists = lists
        self._tables: dict[str, dict[str, str]] = {}
        self._article_for = lru_cache(4096)(self._find_article)
        self.plural = lru_cache(4096)(self._plural)

    def first(self, name: str) -> str:
        entries = self.lists.get(name)
        return entries[0] if entries else ""

    def table(self, name: str) -> dict[str, str]:
        if name not in self._tables:
            pairs = (entry.partition(">") for entry in self.lists.get(name, ()))
            self._tables[name] = {key.strip(): value.strip() for key, _, value in pairs}
        return self._tables[name]

    def words(self, text: str) -> tuple[str, ...]:
        """The words of a text as the parser compares them."""
        return tuple(fold(self.first("and")) if word == "&" else word for word in _WORD.findall(fold(text)))

    def article(self, name: str) -> str:
        """The indefinite article for a name, by its longest listed beginning."""
        return self._article_for(name[:8])

    def _find_article(self, beginning: str) -> str:
        table, start = self.table("indefinite"), fold(beginning)
        return next((table[start[:size]] for size in range(len(start), -1, -1) if start[:size] in table), "")

    def _plural(self, name: str) -> str:
        """Inflect a name's head word: "bottle of wine" gives "bottles of wine"."""
        words = name.split(" ")
        links = self.lists.get("name-link", ())
        head = next((index - 1 for index, word in enumerate(words) if index and word in links), len(words) - 1)
        words[head] = self._inflect(words[head], "plural")
        return " ".join(words)

    def verb(self, base: str, singular: bool) -> str:
        """A verb that agrees with "it" if `singular`, else with "you" and "they"."""
        head, space, rest = base.partition(" ")
        head = self._inflect(head, "verb") if singular else self.table("verb-plural").get(head, head)
        return head + space + rest

    def number(self, count: int) -> str:
        names = self.lists.get("numbers", ())
        return names[count] if 0 <= count < len(names) else str(count)

    def _inflect(self, word: str, name: str) -> str:
        if irregular := self.table(name + "-irregular").get(word):
            return irregular
        endings = self.table(name + "-endings")
        return next((word[:at] + endings[word[at:]] for at in range(len(word) + 1) if word[at:] in endings), word)
