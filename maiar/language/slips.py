"""Slips of the finger, and spelling by ear."""

import re
from collections.abc import Mapping, Set

LONGEST_WORD = 30


def one_edit_from(word: str, known: Set[str]) -> set[str]:
    """The known words that a letter added, dropped or changed, or two neighbours swapped, would make of it."""
    if len(word) > LONGEST_WORD:
        return set()
    letters, cuts = set("".join(known)), [(word[:at], word[at:]) for at in range(len(word) + 1)]
    edits = {start + letter + end[skip:] for start, end in cuts for letter in ("", *letters) for skip in (0, 1)}
    edits |= {start + end[1::-1] + end[2:] for start, end in cuts}
    return {edit for edit in edits - {word} if edit in known and edit[1:]}


def sound_of(word: str, sounds: Mapping[str, str]) -> str:
    """What words that sound alike have in common. `sounds` respells letters, and takes each vowel to nothing."""
    spellings = "|".join(sorted(sounds, key=len, reverse=True))
    return re.sub(spellings, lambda found: sounds[found[0]], squeezed(word))


def squeezed(word: str) -> str:
    """With no letter doubled."""
    return re.sub(r"(.)\1+", r"\1", word)
