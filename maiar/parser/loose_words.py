"""The sorts of capture that a command can do without: words of English around it that tell it nothing."""

from maiar.language.slips import squeezed
from maiar.parser.capture_edges import CaptureEdges
from maiar.parser.lexicon import Words
from maiar.parser.tokens import COMMA

_LONGEST_PROSE = 4


class LooseWords(CaptureEdges):
    """Each method says whether a span is of one sort. `captures` describes them."""

    def _is_prose(self, start: int, end: int) -> bool:
        small, words = self._lexicon["small"], self._words[start:end]
        if words[-1] in small or words[-1] in self._situation.matcher("").words:
            return False
        return len(words) <= _LONGEST_PROSE and {*words} <= self._situation.prose | small

    def _is_adverb(self, start: int, end: int) -> bool:
        word, lexicon = self._words[start], self._lexicon
        if word in lexicon.vocabulary or word in lexicon["not-adverbs"] | lexicon["hedges"]:
            return False
        return word.endswith(tuple(lexicon["adverb-endings"])) and not self["verb"][start]

    def _is_epithet(self, start: int, end: int) -> bool:
        return self._words[start] in self._lexicon["epithets"] and self._words[start] not in self._lexicon.vocabulary

    def _is_remark(self, start: int, end: int) -> bool:
        return self._lexicon["qualms"].isdisjoint(self._words[start:end]) and self._names_nothing(start, end)

    def _is_chatter(self, start: int, end: int) -> bool:
        lexicon = self._lexicon
        if not start and self["verb"][0] and self._words[0] not in lexicon["chat-verbs"]:  # "take lost sheep" is none
            return False
        is_plain = (lexicon["qualms"] - lexicon["denials"]).isdisjoint(self._words[start:end])
        return is_plain and self._names_nothing(start, end)

    def _is_adjunct(self, start: int, end: int) -> bool:
        lexicon, words = self._lexicon, self._words[start:end]
        if len(words) < 2 or words[0] in lexicon["links"]:
            return False
        # "pie crust" goes on with a name, in "take the apple pie crust"; "word by word" does not.
        openers = lexicon["adjunct-words"]
        goes_on = openers and openers.isdisjoint(words[:2]) and not self._is_adverb(start, end)
        return not goes_on and self._is_remark(start, end)

    def _is_preamble(self, start: int, end: int) -> bool:
        lexicon, words = self._lexicon, self._words[start:end]
        is_apart = words[-1] not in lexicon["governors"] and lexicon["provisos"].isdisjoint(words)
        return is_apart and words[0] not in lexicon["question-words"] and self._is_remark(start, end)

    def _is_description(self, start: int, end: int) -> bool:
        lexicon, words = self._lexicon, self._words[start:end]
        if words[0] in lexicon.vocabulary or words[0] in lexicon["links"] or words[-1] in lexicon["determiners"]:
            return False
        if not (lexicon["qualms"] | lexicon["provisos"] | lexicon.joiners).isdisjoint(words):
            return False
        # The second place is no description in "drop the key hanging on my belt into the well".
        if self._words[0] in lexicon["placings"] and not lexicon["spots"].isdisjoint(words[3:]):
            return False
        is_placed = not lexicon["links"].isdisjoint(words[1:3])
        return is_placed and self._are_real(tuple(word for word in words if word not in lexicon.vocabulary))

    def _is_sequel(self, start: int, end: int) -> bool:
        lexicon, words, names = self._lexicon, self._words[start:end], self._situation.matcher("").words
        if len(words) < 2 or words[0] in names or not self._situation.grammar.plain.opens(words):
            return False
        if words[0] in lexicon["links"] | lexicon["directions"] | lexicon["question-words"]:
            return False
        # "open" is no command in "nudge the gate open with my hip".
        if words[0] in lexicon["particles"] and words[1] in lexicon["links"] - lexicon["determiners"]:
            return False
        objects = names | self._situation.matcher("room").words | lexicon["directions"] | lexicon["determiners"]
        return bool(lexicon.starts("unplacing", words)) or not objects.isdisjoint(words[1:])

    def _is_repeat(self, start: int, end: int) -> bool:
        return self._words[start] == self._words[start - 1]

    def _cry(self, start: int, end: int) -> str | None:
        word, lexicon = self._words[start], self._lexicon
        is_cry = (cry := squeezed(word)) != word and cry in lexicon["cries"] and word not in lexicon.vocabulary
        return cry if is_cry and not lexicon.language.has_word(word) else None

    def _names_nothing(self, start: int, end: int) -> bool:
        lexicon, words = self._lexicon, set(self._words[start:end]) - {COMMA}
        names = (lexicon.vocabulary | self._situation.matcher("room").words) - lexicon["small"] - lexicon["links"]
        return bool(words) and words.isdisjoint(names - lexicon["you"] - lexicon["me"]) and self._are_real((*words,))

    def _are_real(self, words: Words) -> bool:
        lexicon = self._lexicon
        self._situation.effort.spend(20 * len(words))
        known = lexicon.structural | lexicon["denials"] | lexicon["speaker"] | lexicon["exclamations"]
        return all(word in known or lexicon.language.has_word(word) for word in words)
