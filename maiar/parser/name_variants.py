"""Other forms of a word in a name: "lant" for a lantern, "longest" for long, or "book" for a logbook."""

from maiar.language import word_forms
from maiar.language.slips import LONGEST_WORD, one_edit_from
from maiar.parser.chains import Chain

_SHORTEST_PART = 3
_MOST_NAMES = 3


def variants(chain: Chain, at: int) -> list[str]:
    """The words, of things at hand or rooms that are known, for which the word at this place may stand."""
    situation, lexicon, word = chain.situation, chain.lexicon, chain.words[at]
    if at == chain.start or len(word) < _SHORTEST_PART or word in lexicon.vocabulary or word in lexicon.structural:
        return []
    situation.effort.spend(20)
    things, rooms = situation.matcher("").words, situation.matcher("room").words
    if word in rooms:
        return []
    stems = lexicon.language.meanings("degree-stems")
    plain = {word[:-cut] + end for cut in range(2, 6) if word[-cut:] in stems for end in stems[word[-cut:]].split("|")}
    is_followed = not (things | lexicon["one"] | lexicon["of"]).isdisjoint(chain.words[at + 1 : at + 2])
    found = {name for name in plain & things if is_followed and not _is_a_noun(chain, name)}
    found = found or _compounds(chain, word)
    if not found and word not in situation.grammar.words:
        found = {name for name in things | rooms if name[: len(word)] == word and _is_cut_short(chain, at, name)}
    found -= {word_forms.plural(lexicon.language, name) for name in found}
    return sorted(found) if len(found) <= _MOST_NAMES else []


def _compounds(chain: Chain, word: str) -> set[str]:
    """The names that end in the word; or the word as the two of a name, as "hairdryer" is a hair dryer."""
    things = chain.situation.matcher("")
    if word in chain.lexicon["compound-heads"]:
        names = things.words | chain.situation.matcher("room").words
        return {name for name in names if name.endswith(word) and len(name) - len(word) >= _SHORTEST_PART}
    halves = [(word[:at], word[at:]) for at in range(_SHORTEST_PART, min(len(word), LONGEST_WORD))]
    return {" ".join(pair) for pair in halves if pair[0] in things.words and things.match(pair)}


def _is_a_noun(chain: Chain, name: str) -> bool:
    match = chain.situation.matcher("").match((name,))
    return bool(match and match.head)


def _is_cut_short(chain: Chain, at: int, name: str) -> bool:
    """A real word is no abbreviation unless more of the name follows: "med bay" is one, but "pen" is no pencil."""
    situation, word, following = chain.situation, chain.words[at], chain.words[at + 1 : at + 2]
    situation.effort.spend(60)
    if following and any(situation.matcher(reach).match((name, *following)) for reach in ("", "room")):
        return following[0] not in chain.lexicon.structural and following[0] not in chain.lexicon.joiners
    is_a_slip = one_edit_from(word, situation.matcher("").words)
    return not is_a_slip and not chain.lexicon.language.has_word(word)
