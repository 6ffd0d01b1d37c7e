"""Containment, reach and light in the relaxation, as conditions on the term ("placed", thing, holder)."""

from collections.abc import Iterator
from functools import cache

from maiar.analysis.cast import is_found_by_touch
from maiar.analysis.commands.forms import GroundCommand
from maiar.analysis.program import Program
from maiar.analysis.relaxation.tallies import Writers
from maiar.analysis.terms import FALSE, TRUE, Term, all_of, any_of, build, constant, equals, inside, negation, read
from maiar.analysis.units import Ask
from maiar.model import PART, Entity
from maiar.model.reads import Variable
from maiar.rules.nesting import is_somebody


class RelaxedScene:
    """If it `is_sharp`, people are only ever in what is made for them."""

    def __init__(self, program: Program, writers: Writers, *, is_sharp: bool) -> None:
        self._program, self._cast, self._writers, self._is_sharp = program, program.cast, writers, is_sharp
        self._evaluator, self._fluents = program.evaluator, program.evaluator.fluents
        self._for_player, self._is_unfollowed = self._fluents.for_player, self._cast.is_unfollowed
        self._holders = cache(self._reachable_holders)

    def plainer(self, term: Term, wanted: bool) -> Term | None:
        """Something that must hold if a term about places has this truth."""
        match term:
            case ("!=", *sides):
                return self.plainer(("==", *sides), not wanted)
            case ("==", ("const", _) as known, other) if other[0] != "const":
                return self.plainer(("==", other, known), wanted)
            case ("in", ("const", Entity() as thing), ("const", Entity() as holder)) if not wanted:
                return ("not", ("==", read("places", thing), constant(holder)))
            case ("==", ("prop", who, "room"), ("const", Entity()) as room) if not wanted:
                return ("not", ("in", who, room))
        return self._implied(term) if wanted else None

    def _implied(self, term: Term) -> Term | None:
        match term:
            case ("in", ("const", Entity() as thing), ("const", Entity() as holder)):
                return self._within(thing, holder)
            case ("==", ("read", ("places", thing)), ("const", Entity() as holder)):
                return self._placed(thing, holder)
            case ("==", ("prop", who, "room"), ("const", Entity()) as room):
                return ("in", who, room)
            case ("==", ("call", "carrier", ("const", Entity() as thing)), ("const", who)):
                return inside(thing, who) if who else self._unowned(thing)
            case ("==", ("call", "key_for", _, actor), ("const", Entity()) as key):
                return ("in", key, actor)
            case ("==", ("prop", one, "room"), ("prop", other, "room")) | ("in", one, ("prop", other, "room")):
                together = (all_of([("in", one, constant(x)), ("in", other, constant(x))]) for x in self._cast.rooms)
                return any_of(together) if term[0] == "in" or self._fluents.player in (one, other) else None
            case ("off stage", thing):
                return self._off_stage(thing)
            case ("near", actor, thing, need):
                return self._near(actor, thing, need)
            case ("exposed", actor, thing, is_lit, is_touched):
                return self._exposed(actor, thing, is_lit, is_touched)
            case ("prop", ("const", Entity() as thing), "visible" | "reachable" | "seen" | "familiar" as name):
                return self._noticed(thing, name)
        return self._by_who_is_played(term)

    def _by_who_is_played(self, term: Term) -> Term | None:
        """A comparison with the player, taken apart by who that may be. One with a constant is a literal already."""
        player, (symbol, *sides) = self._fluents.player, term
        if symbol not in ("in", "==") or player[0] != "read" or player not in sides:
            return None
        if symbol == "==" and any(x[0] == "const" for x in sides):
            return None
        return self._for_player(lambda who: build(symbol, *(constant(who) if x == player else x for x in sides)))

    def can_say(self, command: GroundCommand) -> Term:
        ask, form = command.ask, command.form
        tests = [equals(self._fluents.player, ask.player)]
        tests += [("near", ask.player, ask.actor, "heard")] if ask.ordered else []
        needs = self._program.world.rulebook.behaviour(ask.action).needs.values()
        if len(ask.things) == 2 and "held" not in needs and all(map(self._cast.code.is_local, needs)):
            rooms = [ask.room] if ask.room else self._cast.rooms
            tests.append(any_of(all_of(inside(thing, room) for thing in ask.things) for room in rooms))
        if ask.noun and ask.noun.sort == "thing" and form.reach == "known":
            tests.append(any_of([self._noticed(ask.noun, "seen"), ("near", ask.actor, ask.noun, "heard")]))
        return all_of(tests)

    def brought_together(self, ask: Ask, guard: Term) -> Term:
        """Where things must be, for a guard to hold while a request's nouns are at hand."""
        doers = self._fluents.player, constant(ask.actor)
        match guard:
            case ("in", who, ("const", Entity(sort="room") as room)) if who in doers:
                return all_of(inside(x, room) for x in ask.things if not self._cast.is_anchored(x))
            case ("prop", ("const", Entity() as thing), "visible" | "reachable"):
                return any_of(all_of(inside(x, room) for x in (thing, *ask.things)) for room in self._cast.rooms)
        return TRUE

    def side_effect(self, variable: Variable) -> Term | None:
        """What sets a variable that no effect does."""
        section, key = variable
        if section == "visited":
            return self._for_player(lambda who: inside(who, key))
        if section == "seen":
            return self._for_player(lambda who: ("near", who, key, "seen"))
        return TRUE if section in ("addressed", "trail") else None

    def leads_to(self, place: Term, holder: Entity) -> Term:
        """What must hold for a move to this place to end in this holder."""
        values = self._fluents.values(place)
        if values is not None and holder not in values:
            return FALSE
        match place:
            case ("around", ("const", thing)):
                return TRUE if thing is holder else inside(thing, holder)
            case ("prop", thing, "room"):
                return ("in", thing, constant(holder))
            case ("read", ("places", thing)):
                return self._placed(thing, holder)
            case ("call", name, ("const", thing)) if self._fluents.gives(name) == "around":
                return inside(thing, holder)
            case ("or", *options):
                return any_of(self.leads_to(option, holder) for option in options)
        return TRUE

    def _noticed(self, thing: Entity, name: str) -> Term:
        if name in ("visible", "reachable"):
            return self._for_player(lambda who: ("near", who, thing, "seen"))
        if len(self._cast.players) > 1 or thing in self._cast.players or len(self._cast.start.twins_of(thing)) > 1:
            return TRUE
        return read("visited" if thing.sort == "room" else "seen", thing)

    def _placed(self, thing: Entity, holder: Entity) -> Term:
        if self._is_unfollowed(thing) or self._is_unfollowed(holder) or holder in thing.rooms:
            return TRUE
        return ("placed", thing, holder, None)

    def _routes(self, thing: Entity, unless_held_by: Entity | None = None) -> Iterator[tuple[Entity, Term]]:
        """Each holder that it may have, and that it has it. One who has held it gains no reach by putting it down."""
        for holder in (*thing.rooms, *self._holders(thing)):
            bar = None if holder is unless_held_by else unless_held_by
            yield holder, TRUE if holder in thing.rooms else ("placed", thing, holder, bar)

    def _reachable_holders(self, thing: Entity) -> list[Entity]:
        """Where it starts, and where some effect may put it."""
        places = {effect.value for _, effect in self._writers(("places", thing))}
        start, possible = self._cast.start.location(thing), self._cast.holders_for(thing)
        found = [x for x in possible if x is start or any(self.leads_to(y, x) != FALSE for y in places)]
        if self._is_sharp and is_somebody(thing):
            found = [x for x in found if x is start or x.sort == "room" or "enterable" in x.kinds]
        return [x for x in found if x.sort != "world"]

    def _unowned(self, thing: Entity) -> Term:
        if self._is_unfollowed(thing) or thing.sort != "thing" or self._cast.is_anchored(thing):
            return TRUE
        free = (y for x, y in self._routes(thing) if "enterable" in x.kinds or not is_somebody(x))
        return any_of([*free, negation(read("places", thing))])

    def _off_stage(self, thing: Entity) -> Term:
        """At any depth."""
        inner = (all_of([placed, ("off stage", x)]) for x, placed in self._routes(thing) if x.sort != "room")
        return TRUE if self._is_unfollowed(thing) else any_of([negation(read("places", thing)), *inner])

    def _within(self, thing: Entity, outer: Entity) -> Term:
        if self._is_unfollowed(thing) or self._is_unfollowed(outer) or thing.sort == "room":
            return TRUE
        options = []
        for holder, placed in self._routes(thing):
            if holder is outer or outer in holder.regions:
                options.append(placed)
            elif holder.sort != "room":
                options.append(all_of([placed, inside(holder, outer)]))
        return any_of(options)

    def _near(self, actor: Entity, thing: Entity, need: str) -> Term:
        if thing in self._cast.phantoms:
            return read("spawned", None)
        is_far = self._cast.code.is_far_seeing and need in ("seen", "heard")
        if thing is actor or thing.sort == "room" or is_far or self._is_unfollowed(thing) or self._is_unfollowed(actor):
            return TRUE
        if need == "held":
            return TRUE if PART in thing.attributes or "liquid" in thing.kinds else self._placed(thing, actor)
        if actor not in self._cast.players:
            together = (all_of([inside(actor, room), inside(thing, room)]) for room in self._cast.rooms)
            return any_of([*together, self._off_stage(actor)])
        return self._found(actor, thing, is_touched=need == "reach")

    def _found(self, actor: Entity, thing: Entity, *, is_touched: bool) -> Term:
        """A player finds a thing by light, or else by having felt it before."""
        lit, unlit = (("exposed", actor, thing, is_lit, is_touched) for is_lit in (True, False))
        if not self._cast.has_dark_rooms or is_found_by_touch(thing):
            return unlit
        felt = TRUE if len(self._cast.players) > 1 else any_of([read("felt", thing), inside(thing, actor)])
        return any_of([lit, all_of([felt, unlit])])

    def _exposed(self, actor: Entity, thing: Entity, is_lit: bool, is_touched: bool) -> Term:
        """That nothing is shut between them, and, if it `is_lit`, that their room has light."""
        if thing is actor or self._is_unfollowed(thing):
            return TRUE
        if thing.sort == "room":
            return all_of([inside(actor, thing), self._lit(thing) if is_lit else TRUE])
        options = [inside(actor, thing)] if self._cast.takes_people(thing) else []
        for holder, placed in self._routes(thing, actor):
            is_solid = is_touched or "transparent" not in holder.kinds
            is_barred = is_solid and "openable" in holder.kinds and PART not in thing.attributes
            way_in = any_of([read("properties", (holder, "open")), inside(actor, holder)]) if is_barred else TRUE
            options.append(all_of([placed, way_in, ("exposed", actor, holder, is_lit, is_touched)]))
        if "@hidden" not in thing.props:
            return any_of(options)
        is_shown = negation(read("properties", (thing, "@hidden")))
        return any_of([all_of([is_shown, any_of(options)]), self._placed(thing, actor)])

    def _lit(self, room: Entity) -> Term:
        if "dark" not in room.parts or "light" in room.kinds:
            return TRUE
        dark = self._evaluator.term(room.parts["dark"][0], self._evaluator.idle_env(room))
        lights = [x for x in self._cast.with_phantoms if "light" in x.kinds]
        shining = [read("properties", (x, "on")) if "switchable" in x.kinds else TRUE for x in lights]
        return any_of([negation(dark), *(all_of([on, inside(x, room)]) for x, on in zip(lights, shining, strict=True))])
