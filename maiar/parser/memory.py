"""What the parser remembers between lines."""

from typing import Any

from maiar.model import ABSENT, Entity, Journal, Request, State, Table, Value
from maiar.parser.answers import Asked
from maiar.parser.outcomes import Sentence
from maiar.parser.pronouns import PLURAL, PRONOUNS, pronoun_for, pronoun_for_several

_WHENCE = "from "


class Pronouns(Table):
    """What each pronoun may mean, likeliest first; and, under "from ID", what "back" means for a thing."""

    def __init__(self, journal: Journal) -> None:
        super().__init__(
            "pronouns", journal, lambda key, value: key in PRONOUNS or str(key).startswith(_WHENCE), quiet=True
        )

    def adopt(self, key: Any, value: Value) -> str | None:
        return super().adopt(key, _things(value))

    def mention(self, requests: list[Request], state: State, *, plural: bool) -> None:
        """Point the pronouns at a command's things."""
        second, actor, player, mean = requests[0].second, requests[0].actor, state.player, self.mean
        if requests[0].noun is None and second is None and actor is player:
            return
        nouns = tuple([x.noun for x in requests if x.noun and x.noun.sort == "thing" and x.noun is not player])
        if nouns:
            mean("that", nouns)
        self._note_places((*nouns, second) if second else nouns, state, actor)
        if state.world.language.lists["what"] and (things := _lifeless(nouns)):
            mean("what", things)
        if several := plural and nouns and pronoun_for_several(state, nouns):
            mean(several, nouns)
        singly = (*(() if nouns[1:] else nouns), second, actor)
        for pronoun, things in _by_pronoun(singly, state, player).items():
            if pronoun != several:
                mean(pronoun, things if pronoun not in PLURAL else things[:1])

    def _note_places(self, things: tuple[Entity, ...], state: State, actor: Entity | None) -> None:
        for thing in things:
            has_moved = thing in state.places.data or _WHENCE + thing.id in self.data
            if has_moved and (place := state.location(thing)) and place is not actor:
                self.mean(_WHENCE + thing.id, (place,))

    def whence(self, thing: Entity) -> Entity | None:
        """Where it lay when it was last spoken of, and not in hand."""
        places: tuple[Entity, ...] = self.get(_WHENCE + thing.id, ())
        return places[0] if places else thing.home

    def mean(self, pronoun: str, things: tuple[Entity, ...]) -> None:
        if self.get(pronoun) != things:
            self.set(pronoun, things)


class RecentLines(Table):
    """The open question ("asked"), the last line understood ("last"), and the word for `oops` ("slip").

    These are about the typing, not the story, so they are written outside the journal and undo leaves them.
    """

    def __init__(self, journal: Journal) -> None:
        super().__init__("parser", journal, lambda key, value: key in ("asked", "last", "slip"), quiet=True)

    def adopt(self, key: Any, value: Value) -> str | None:
        if key == "last":
            return super().adopt(key, _sentence(value))
        if key == "slip":
            sentence, start, end = value
            return super().adopt(key, (_sentence(sentence), int(start), int(end)))
        sentence, phrase, things, slot, links, offset = value
        asked = Asked(_sentence(sentence), str(phrase), _things(things), str(slot), tuple(map(str, links)), int(offset))
        intact = len(asked.things) == len(things) and bool(asked.things or asked.links)
        super().adopt(key, asked if intact else ABSENT)
        return None if intact else "the open question"


def _lifeless(things: tuple[Entity, ...]) -> tuple[Entity, ...]:
    return tuple(x for x in things if "person" not in x.kinds)


def _by_pronoun(mentioned: tuple[Entity | None, ...], state: State, player: Entity) -> dict[str, tuple[Entity, ...]]:
    meanings: dict[str, tuple[Entity, ...]] = {}
    for thing in mentioned:
        if thing is not None and thing.sort == "thing" and thing is not player:
            pronoun = pronoun_for(state, thing)
            meanings[pronoun] = (*meanings.get(pronoun, ()), thing)
            if "person" in thing.kinds and state.world.language.lists["whom"]:
                meanings["whom"] = (thing,)
    return meanings


def _things(value: Value) -> tuple[Entity, ...]:
    if not all(thing is None or (isinstance(thing, Entity) and "name" in thing.props) for thing in value):
        raise ValueError("a bad list of things")
    return tuple(thing for thing in value if thing is not None)


def _sentence(value: Value) -> Sentence:
    text, at, actor, choices = value
    if not isinstance(text, str) or type(at) is not int or at < 0:
        raise ValueError("a bad line")
    answers = tuple((str(key), kept) for key, things in choices if (kept := _things(things)))
    return Sentence(text, at, next(iter(_things([actor])), None), answers)
