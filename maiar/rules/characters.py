"""`<play-as>`: the player becomes somebody else, who has memories of their own."""

from contextlib import AbstractContextManager, nullcontext
from typing import Any

from maiar.model import ABSENT, Cue, Entity, State, Table, Value
from maiar.rules.conversation import Conversation
from maiar.rules.mover import Mover
from maiar.scene import Scene
from maiar.script import Compiler, Host, Run, ScriptError, System, effect
from maiar.script.operations import as_entity
from maiar.source import Attribute, Node

# The sections that hold what the one being played has come across.
_PERSONAL = ("visited", "seen", "felt", "heard", "pronouns")
_ENTRIES_PER_STEP = 10


class _Memories(Table):
    """The personal sections of those who are not being played, by (character, section, key)."""

    def __init__(self, state: State) -> None:
        super().__init__("memories", state.journal, self._fits, quiet=True)
        self._sections = state.sections

    def adopt(self, key: Any, value: Value) -> str | None:
        _, section, subject = key
        if subject is None or (section in _PERSONAL and section not in self._sections):
            return None  # the world has been edited
        if section == "pronouns":
            value = tuple(thing for thing in value if isinstance(thing, Entity) and "name" in thing.props)
        return super().adopt(key, value)

    def _fits(self, key: Any, value: Value) -> bool:
        character, name, subject = key
        section = self._sections[name] if name in _PERSONAL and isinstance(key, tuple) else None
        return isinstance(character, Entity) and isinstance(section, Table) and section.accepts(subject, value)


class Characters(System):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._scene = host.service(Scene)
        self._memories = host.state.add(_Memories(host.state))

    def play_as(self, character: Entity) -> None:
        host, state, scene, mover = self.host, self.host.state, self._scene, self.host.service(Mover)
        if "person" not in character.kinds:
            raise ScriptError(f'{character.id} cannot be played, as it is not a person; add is="person"')
        if character is state.player:
            return
        mover.finish_arriving()
        if (room := scene.room_of(character)) is None:
            raise ScriptError(f"{character.id} cannot be played while off stage; <move> them to a room first")
        former, left = state.player, scene.room_of(state.player)
        scene.notice()
        host.service(Conversation).close()
        with self._swapping(former, character):
            self._put_away(former)
            state.progress.set("player", ABSENT if character is state.world.player else character)
            self._recall(character)
        if scene.is_hidden(character):
            state.set(character, "@hidden", None)
        host.out.append(Cue.of({"kind": "player", "id": character.id, "from": former.id}))
        mover.enter(room, left)

    def restored(self) -> None:
        """If whoever was being played has been edited out, the first character is back."""
        player = self.host.state.player
        if any(character is player for character, _, _ in self._memories.data):
            self._put_away(None)
            self._recall(player)

    def _swapping(self, *characters: Entity) -> AbstractContextManager[None]:
        """Each memory is only put somewhere else, so just those that are in use count as read."""
        if (reads := self.host.state.journal.reads) is None:
            return nullcontext()
        for name in self._personal():
            for key in reads.skim(name):
                reads.read.update([(name, key), *(("memories", (character, name, key)) for character in characters)])
        return reads.unlogged()

    def _personal(self) -> dict[str, Table]:
        sections = self.host.state.sections
        return {name: table for name in _PERSONAL if isinstance(table := sections.get(name), Table)}

    def _put_away(self, character: Entity | None) -> None:
        for name, table in self._personal().items():
            self.host.spend(len(table.data) // _ENTRIES_PER_STEP)
            for key, value in table.data.items() if character else ():
                self._memories.set((character, name, key), value)
            for key in reversed(list(table.data)):  # so that undo brings them back in order
                table.set(key, ABSENT)

    def _recall(self, character: Entity) -> None:
        tables, own = self._personal(), [key for key in self._memories.data if key[0] is character]
        for key in own:
            tables[key[1]].set(key[2], self._memories.data[key])
        for key in reversed(own):
            self._memories.set(key, ABSENT)


@effect("play-as", {"thing": Attribute("The person.", "expression", required=True)})
def play_as(node: Node, compiler: Compiler) -> Run:
    """That person becomes `player`, with their own things, facts and map. The one before stays as a person."""
    world, character = compiler.world, compiler.expression(node, "thing").run
    assert world is not None
    named = world.entities.get(node.attrs["thing"]) if node.attrs["thing"] not in compiler.locals else None
    if not world.changes_player:
        fix = "have the chart <do> an action whose rule holds the <play-as>"
        compiler.problems.error(node.where, "misplaced", "<play-as> cannot stand only in a chart's own file", fix)
    elif named is not None and "person" not in named.kinds:
        fix = f'name a person, or give {named.id} is="person"' if named.sort == "thing" else "name a person"
        compiler.problems.error(node.where, "wrong-sort", f"'{named.id}' is not a person, so cannot be played", fix)
    return lambda context: context.host.service(Characters).play_as(as_entity(character(context)))
