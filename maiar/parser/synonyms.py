"""Other words for a thing than its world gave it: "couch" for a sofa, or "plant" for a fern.

They come from the language's lists "synonyms" and "wider-nouns", or are `variants` of a name's own word. None stands
against a name or a description.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from maiar.language import word_forms
from maiar.model import Language
from maiar.parser.chains import Chain
from maiar.parser.lexicon import Words
from maiar.parser.name_match import Matcher
from maiar.parser.name_variants import variants

_LONGEST_SYNONYM = 3
_LONGEST_CLAUSE = 40
_MOST_SYNONYMS = 3


class Synonym(NamedTuple):
    """The words at `span` of the line may mean any of `names`, each of which is for different things."""

    span: tuple[int, int]
    typed: str
    names: list[str]


def synonyms_in(chain: Chain) -> list[Synonym]:
    """Those of the next clause, in order."""
    start, end = chain.without_filler()
    found: list[Synonym] = []
    at = start if end - start <= _LONGEST_CLAUSE else end
    while at < end and len(found) < _MOST_SYNONYMS:
        for stop in range(min(at + _LONGEST_SYNONYM, end), at, -1):
            meanings = _meanings(chain, chain.words[at:stop])
            if meanings and _is_free(chain, start, at, stop) and (names := _names(chain, meanings)):
                # "The light of the lamp" is not the lamp.
                if names[0] in chain.words[stop:end] and chain.words[stop] in chain.lexicon["of"]:
                    break
                span = chain.tokens[at].start, chain.tokens[stop - 1].end
                found.append(Synonym(span, chain.typed(at, stop), names))
                at = stop - 1
                break
        else:
            if (names := variants(chain, at)) and _is_free(chain, start, at, at + 1):
                found.append(Synonym(chain.tokens[at].span, chain.typed(at, at + 1), names))
        at += 1
    return found


def _meanings(chain: Chain, words: Words) -> list[tuple[Sequence[str], bool]]:
    """The nouns that the words may stand for, nearest first, and whether the words are a plural."""
    language, text = chain.lexicon.language, " ".join(words)
    tables, stems = _tables(language), language.table("singular-stems")
    singulars = [text[:-cut] + x for cut in (1, 2, 3) if text[-cut:] in stems for x in stems[text[-cut:]].split("|")]
    chain.situation.effort.spend(10)
    return [(table[form], form != text) for table in tables for form in (text, *singulars) if form in table]


def _is_free(chain: Chain, start: int, at: int, stop: int) -> bool:
    """Whether the words stand where a noun could, and mean nothing else here."""
    situation, words, lexicon = chain.situation, chain.words, chain.lexicon
    situation.effort.spend(100)
    if chain.tokens[at].quoted or lexicon.vocabulary.issuperset(words[at:stop]):
        return False
    if situation.grammar.is_verb(words[at]) and (stop == at + 1 or at == start):
        # As "phone" is in "maybe phone the police", and "note" in "make a note" or "light" in "to light up".
        is_object = any(map(situation.grammar.is_verb, words[start:at])) and words[at - 1] not in lexicon["any"]
        is_object &= not (words[at - 1] in lexicon["order-link"] and {*words[stop : stop + 1]} & lexicon["links"])
        if not (is_object or (at > start and words[at - 1] in lexicon["the"])):
            return False
    if word_forms.plural(lexicon.language, words[stop - 1]) in situation.matcher("").words:
        return False
    return not (situation.prose | situation.matcher("known").words).issuperset(words[at:stop])


def _names(chain: Chain, meanings: list[tuple[Sequence[str], bool]]) -> list[str]:
    """What is at hand comes before what is only known of."""
    for reach in ("", "known"):
        matcher = chain.situation.matcher(reach)
        for nouns, is_plural in meanings:
            chain.situation.effort.spend(15 * len(nouns))
            named: dict[object, str] = {}
            for name in _forms(chain.lexicon.language, nouns, matcher, is_plural=is_plural):
                if (match := matcher.match(tuple(name.split()))) and match.head:
                    named.setdefault(match.things, name)
            if named:
                return list(named.values())
    return []


def _forms(language: Language, nouns: Sequence[str], matcher: Matcher, *, is_plural: bool) -> Iterator[str]:
    """Each noun in the number that was typed, or else in the one that a name has."""
    for noun in nouns:
        forms = noun, word_forms.plural(language, noun)
        yield from [x for x in forms[:: -1 if is_plural else 1] if matcher.words.issuperset(x.split())][:1]


@lru_cache(8)
def _tables(language: Language) -> list[dict[str, list[str]]]:
    """The nouns that each word may stand for, by each list."""
    tables: list[dict[str, list[str]]] = []
    for name in ("synonyms", "wider-nouns"):
        table: dict[str, list[str]] = {}
        for entry in language.fold("\n".join(language.lists.get(name, ()))).splitlines():
            sides = [[noun.strip() for noun in side.split("|")] for side in entry.split(">")]
            table |= {word: table[word] + sides[-1] if word in table else sides[-1] for word in sides[0]}
        tables.append(table)
    return tables
