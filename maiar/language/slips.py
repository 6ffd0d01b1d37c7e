"""Slips of the finger."""

from collections.abc import Set

LONGEST_WORD = 30


def one_edit_from(word: str, known: Set[str]) -> set[str]:
    """The known words that a letter added, dropped or changed, or two neighbours swapped, would make of it."""
    if len(word) > LONGEST_WORD:
        return set()
    letters, cuts = set("".join(known)), [(word[:at], word[at:]) for at in range(len(word) + 1)]
    edits = {start + letter + end[skip:] for start, end in cuts for letter in ("", *letters) for skip in (0, 1)}
    edits |= {start + end[1::-1] + end[2:] for start, end in cuts}
    return {edit for edit in edits - {word} if edit in known and edit[1:]}
