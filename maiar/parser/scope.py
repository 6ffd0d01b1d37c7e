"""What the player may be talking about at this moment."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property

from maiar.model import Entity, Request
from maiar.model.state import in_document_order
from maiar.parser.effort import Effort
from maiar.parser.grammar import Grammar
from maiar.parser.grammar_lines import GrammarLine
from maiar.parser.lexicon import Words
from maiar.parser.name_match import Matcher
from maiar.parser.phrases import PhraseReader
from maiar.scene import Scene, exits_of, routes
from maiar.scene.descriptions import description_text
from maiar.script import Context, Host, ScriptError

# How much an action would have to do first, or None if it would not succeed.
Rehearse = Callable[[Request], int | None]
_ONLY_LOOKS = {"description", "sprite", "costume", "portrait"}


class Scope:
    """Valid until the world changes. The host must be peeking."""

    def __init__(
        self,
        host: Host,
        grammar: Grammar,
        actor: Entity,
        pronouns: Mapping[str, tuple[Entity, ...]],
        rehearse: Rehearse,
        effort: Effort,
    ) -> None:
        self.effort = effort
        self.rehearse = rehearse
        self.host = host
        self.state = host.state
        self.grammar = grammar
        self.lexicon = grammar.lexicon
        self.actor = actor
        self.pronouns = pronouns
        self.scene = host.service(Scene)
        self._scope: tuple[Entity, ...] | None = None
        # Those of `scope`, once that is known, that are in other rooms.
        self.afar: Sequence[Entity] = ()
        self._matchers: dict[str, Matcher] = {}
        self._readers: dict[tuple[Words, str], PhraseReader] = {}

    def widened(self) -> "Scope":
        """The same moment, read with the everyday grammar too."""
        wider = copy(self)
        wider.grammar = self.grammar.everyday
        return wider

    @property
    def scope(self) -> tuple[Entity, ...]:
        """What the actor perceives, or makes out in another room, or is known to be shut away at hand."""
        if self._scope is None:
            scene, actor, player = self.scene, self.actor, self.state.player
            things = scene.perceived(actor)
            self.afar = scene.distance.perceived(actor) if scene.distance else ()
            if others := (*scene.remembered(actor), *self.afar):
                things = tuple(sorted((*things, *others), key=in_document_order))
            if actor is not player:
                things = tuple(thing for thing in things if thing in scene.seen.data or thing in scene.felt.data)
            self._scope = things
        return self._scope

    @cached_property
    def members(self) -> frozenset[Entity]:
        return frozenset(self.scope)

    def facts(self) -> Matcher:
        """Matches the names of what the actor knows."""
        known = self.grammar.rephrasings.known_facts.run(Context(self.host, self.actor))
        return Matcher(self.lexicon, self.state, known)

    def matcher(self, reach: str) -> Matcher:
        """For a slot: "room", "known", "seen" (things anywhere), "described" (scope, loosely), or scope."""
        if reach not in self._matchers:
            things = self._pool(reach)
            describe = self._words_describing if reach == "described" else None
            self._matchers[reach] = matcher = Matcher(self.lexicon, self.state, things, describe)
            if describe:
                matcher.loose_words = self.prose.union(self.lexicon.language.meanings("state-adjectives"))
            here = self.scene.room_of(self.actor)
            for way in exits_of(here) if here and here.shared else ():
                if way.door is not None:
                    matcher.add_adjective(way.door, self.lexicon.language.typed_direction(way.direction))
        return self._matchers[reach]

    def reader(self, words: Words, reach: str) -> PhraseReader:
        matcher = self.matcher(reach)
        return PhraseReader(self.lexicon, self.state, words, matcher, self.actor, self.pronouns, effort=self.effort)

    def shared_reader(self, words: Words, reach: str) -> PhraseReader:
        """One that remembers what each stage has read. Its items must not be changed."""
        if (words, reach) not in self._readers:
            self._readers[words, reach] = self.reader(words, reach)
        return self._readers[words, reach]

    def alike(self, things: Iterable[Entity]) -> list[list[Entity]]:
        """Things gathered by what could tell them apart: their words, text, rules, state, contents and fixed place."""
        state, groups = self.state, dict[object, list[Entity]]()
        for thing in things:
            inside = tuple(state.get(inner, "name") for inner in self.listed_in(thing))
            place = state.location(thing) if "fixed" in thing.kinds or "person" in thing.kinds else None
            key = self.nature(thing), str(state.get(thing, "on")), str(state.get(thing, "open")), inside, place
            groups.setdefault(key, []).append(thing)
        return list(groups.values())

    def doors_behind(self) -> list[Entity | None]:
        """Those that lead back to where the actor came from."""
        here, previous = self.scene.room_of(self.actor), self.scene.trail.get(self.actor)
        return [way.door for way in exits_of(here) if way.to is previous] if here and previous else []

    def listed_in(self, thing: Entity) -> list[Entity]:
        """What the player knows it to hold, scenery aside."""
        return [x for x in self.state.contents(thing) if x in self.members and "scenery" not in x.kinds]

    def nature(self, thing: Entity) -> Hashable:
        """Equal for identical things, wherever they are and whatever state they are in."""
        text = tuple(block.node.text.strip() for block in thing.parts.get("description", ()))
        special = thing.sort == "room" or "door" in thing.kinds or thing.parts.keys() - _ONLY_LOOKS
        words = self.state.get(thing, "name"), self.state.get(thing, "aka")
        return words, thing.kinds, text, thing.node if special else None

    def verb_of(self, line: GrammarLine) -> str:
        """The words that open the action's first grammar line."""
        parts = [*self.grammar.usages[line.action].lines[:1], line][0].wording
        first_slot = next((at for at, part in enumerate(parts) if isinstance(part, str)), len(parts))
        return " ".join(part[0] for part in parts[:first_slot])

    @cached_property
    def prose(self) -> frozenset[str]:
        """The words of the descriptions of the room and of what is in sight."""
        player = self.state.player
        if not self.scene.is_lit(player):
            return frozenset()
        ceiling = self.scene.ceiling(player)
        texts = [self.text_of(entity) for entity in (ceiling, *self.scene.visible(player))]
        texts += [way.refusal.node.text for way in exits_of(ceiling) if way.refusal]
        return frozenset(self.lexicon.language.words(" ".join([*texts, self.state.get(ceiling, "name")])))

    def _pool(self, reach: str) -> Iterable[Entity]:
        if reach == "room":
            return self._rooms()
        if reach == "seen":
            return sorted(self.scene.seen.data, key=in_document_order)
        if reach == "known":
            return dict.fromkeys((*self.scope, *self._pool("seen"), *self._rooms()))
        return self.scope

    def _rooms(self) -> list[Entity]:
        here = self.scene.room_of(self.actor)
        ways = routes.apparent_exits(Context(self.host, here), here, self.actor) if here else []
        rooms = {*self.scene.visited.data, *(way.to for way in ways if way.to)}
        rooms.update(self.scene.distance.rooms_seen(self.actor) if self.scene.distance else ())
        return sorted(rooms, key=in_document_order)

    def _words_describing(self, thing: Entity) -> frozenset[str]:
        """Its own description's words, those beside its name in the room's, and those for its state."""
        words = self.lexicon.language.words
        heads = self.lexicon.names(self.state, thing).heads
        room = words(self.text_of(self.scene.ceiling(self.state.player)))
        after = 3 * self.lexicon.head_first
        beside = [x for at, head in enumerate(room) if head in heads for x in room[max(at - 2, 0) : at + after]]
        states = self._states_of(thing)
        said = [word for word, state in self.lexicon.language.meanings("state-adjectives").items() if state in states]
        return (frozenset((*words(self.text_of(thing)), *beside)) & self.prose).union(said)

    def _states_of(self, thing: Entity) -> set[str]:
        get, kinds = self.state.get, thing.kinds
        states = set()
        if "openable" in kinds:
            states |= {"open" if get(thing, "open") else "closed", "locked" if get(thing, "locked") else "unlocked"}
        if "switchable" in kinds:
            states.add("on" if get(thing, "on") else "off")
        if "container" in kinds and not self.scene.is_opaque(thing):
            states.add("full" if self.listed_in(thing) else "empty")
        return states

    def text_of(self, entity: Entity) -> str:
        try:
            return description_text(Context(self.host, entity), entity)
        except ScriptError:  # reported when it is examined
            return ""
