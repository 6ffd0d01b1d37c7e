"""A plain search of every state that typed commands reach. It shares nothing with the solver."""

from itertools import permutations

from maiar import Game
from maiar.model import DIRECTIONS
from maiar.scene import exits_of

VERBS = {
    "openable": ("open", "close"),
    "edible": ("eat",),
    "wearable": ("wear", "take off"),
    "switchable": ("switch on", "switch off"),
}
IGNORED = ("progress", "seen", "visited", "trail", "pronouns", "parser")


def name(thing):
    return thing.props["name"]


class TooBigError(Exception):
    pass


class BruteForce:
    def __init__(self, world, extra, most_states):
        self.world, self._extra = world, extra
        game = Game(world)
        state = game.runtime.state
        start = self._key(game)
        pending, self.onward = {start: state.snapshot()}, {}
        while pending:
            key, snapshot = pending.popitem()
            self.onward[key] = set()
            if len(self.onward) + len(pending) > most_states:
                raise TooBigError
            state.restore(snapshot)
            for command in [] if state.outcome else self._commands(game):
                if game.command(command).status in ("done", "failed"):
                    self.onward[key].add(after := self._key(game))
                    if after not in self.onward and after not in pending:
                        pending[after] = state.snapshot()
                state.restore(snapshot)
        self.live = {key for key in self.onward if key[0] == "won"}
        while more := {key for key, onward in self.onward.items() if not onward.isdisjoint(self.live)} - self.live:
            self.live |= more
        self.winnable = start in self.live
        self.has_dead_end = self.winnable and any(key[0] is None for key in self.onward.keys() - self.live)

    def fate_after(self, commands):
        """won, lost, winnable or stuck."""
        game = Game(self.world)
        for command in commands:
            game.command(command)
        key = self._key(game)
        assert key in self.onward, "these commands reach a state that the brute force did not"
        return key[0] or ("winnable" if key in self.live else "stuck")

    def wander(self, dice, turns):
        """A game after some commands picked at random, or just before one that would end it."""
        game = Game(self.world)
        for _ in range(turns):
            if game.command(dice.choice(self._commands(game))).outcome:
                game.command("undo")
        return game

    def is_winnable(self, game):
        return self._key(game) in self.live

    def _key(self, game):
        state, scene = game.runtime.state, game.runtime.scene
        recalled = frozenset(
            x for x, box in scene.seen.data.items() if state.location(x) is box and scene.is_opaque(box)
        )
        return state.outcome, recalled, state.canonical(IGNORED)

    def _commands(self, game):
        scene, player = game.runtime.scene, self.world.definitions.player
        things = [*scene.perceived(player), *scene.remembered(player)]
        ways = [way.direction for way in exits_of(scene.room_of(player)) if way.direction in DIRECTIONS]
        commands = [*ways, *(f"{verb} {name(x)}" for x in things for kind in x.kinds for verb in VERBS.get(kind, ()))]
        loose = [thing for thing in things if thing.kinds.isdisjoint(("fixed", "person", "liquid"))]
        commands += [f"{verb} {name(thing)}" for thing in loose for verb in ("take", "drop")]
        for one, other in permutations(things, 2):
            if one in loose:
                links = {
                    "container": "put {} in {}",
                    "vehicle": "put {} in {}",
                    "supporter": "put {} on {}",
                    "person": "give {} to {}",
                }
                commands += [links[kind].format(name(one), name(other)) for kind in other.kinds & links.keys()]
            if other.attributes.get("key") is one:
                commands += [f"{verb} {name(other)} with {name(one)}" for verb in ("lock", "unlock")]
        for one, other in permutations(map(name, loose), 2) if "take all" in self._extra else ():
            singles = (x for x in commands if x.split()[1:2] == [one] and " and " not in x)
            commands += [command.replace(one, f"{one} and {other}", 1) for command in singles]
        for person in (thing for thing in things if "@obeys" in thing.props):
            gifts = [f"give {name(thing)} to me" for thing in loose]
            commands += [f"{name(person)}, {command}" for command in (*commands, *gifts)]
        return list(dict.fromkeys(["wait", *commands, *self._extra]))
