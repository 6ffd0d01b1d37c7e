"""The primitives and functions behind the library's actions for crossing a grid."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from maiar.grid.access import crowds_of
from maiar.grid.columns import NOWHERE
from maiar.grid.tile_map import LONGEST_SIDE
from maiar.model import Entity, Value
from maiar.scene import Scene
from maiar.script import Context, ScriptError, function
from maiar.script.operations import as_entity

if TYPE_CHECKING:
    from maiar.grid.crowds import Crowds

_STEPS = {
    f"{north}{west}": (dx, dy)
    for north, dy in (("north", -1), ("", 0), ("south", 1))
    for west, dx in (("west", -1), ("", 0), ("east", 1))
    if dx or dy
}
_COORDINATES = re.compile(r"\s*([0-9]{1,6})[\s,]+([0-9]{1,6})\s*")
# Asked for a tile that cannot be stood on, one walks to a tile this near it.
_NEAR_ENOUGH = 3
_PAST_THE_MIDDLE = 0.55


def _grid_room(context: Context, thing: Entity) -> Entity | None:
    scene = context.host.service(Scene)
    room = scene.room_of(thing) if scene.layouts else None
    return room if room in scene.layouts else None


@function("on_grid", reads="places", only_with="grid")
def on_grid(context: Context, thing: Value) -> bool:
    """`on_grid(player)`: whether it is in a grid room."""
    return _grid_room(context, as_entity(thing)) is not None


@function("must_walk", reads="bodies places", only_with="grid")
def must_walk(context: Context, direction: Value) -> bool:
    """`must_walk('north')`: whether that exit lies on tiles, and the actor is not yet beside them."""
    room = _grid_room(context, context.actor)
    if room is None or (crowds := crowds_of(context)) is None:
        return False
    grid = crowds.floor.grids[room]
    return not crowds.floor.is_beside(context.actor, grid.exits.get(direction, []), room)


@function("is_step", reads="places", only_with="grid")
def is_step(context: Context, direction: Value) -> bool:
    """`is_step('north')`: whether going that way is a step across a grid, as the actor's room has no such exit."""
    room = _grid_room(context, context.actor)
    if room is None or direction not in _STEPS:
        return False
    return all(way.direction != direction for way in room.parts.get("exit", ()))


def _setting(context: Context) -> tuple[Crowds, Entity]:
    room, crowds = _grid_room(context, context.actor), crowds_of(context)
    if room is None or crowds is None:
        raise ScriptError(f"{context.actor.id} is not in a grid room")
    return crowds, room


def _waypoints(context: Context) -> tuple[int, ...]:
    """The way that the action asks for; none if there is no way."""
    crowds, room = _setting(context)
    errands, grid, actor = crowds.errands, crowds.floor.grids[room], context.actor
    if context.action in ("grid_step", "grid_run"):
        return _straight_on(context, crowds, room)
    if context.noun is not None:
        here = context.host.state.encloses(room, context.noun)
        return errands.way_beside(actor, crowds.floor.tiles(context.noun, room), room) if here else ()
    if context.direction in grid.exits:
        return errands.way_onto(actor, grid.exits[context.direction], room)
    written = _COORDINATES.fullmatch(context.text or "")
    tile = grid.index(int(written[1]), int(written[2])) if written else None
    if tile is None:
        return ()
    island = grid.terrain.islands.item(crowds.floor.tile(actor, room))
    closest = grid.terrain.nearest_free(tile, island) if island else tile
    close = max(abs(closest % grid.width - tile % grid.width), abs(closest // grid.width - tile // grid.width))
    return errands.way_onto(actor, [closest], room) if close <= _NEAR_ENOUGH else ()


def _straight_on(context: Context, crowds: Crowds, room: Entity) -> tuple[int, ...]:
    from maiar.grid.paths import straight_on

    floor, errand, ahead = crowds.floor, crowds.errands.of(context.actor), tuple[int, ...]()
    count = 2 * LONGEST_SIDE if context.action == "grid_run" else 1 if context.number is None else int(context.number)
    # Steps typed faster than they are walked add up.
    if errand is not None and errand.action == context.action == "grid_step":
        ahead = crowds.bodies.path(floor.row(floor.anchor(context.actor)))
    start = ahead[-1] if ahead else floor.tile(context.actor, room)
    further = straight_on(floor.grids[room].terrain, start, *_STEPS.get(context.direction or "", (0, 0)), count)
    return (*ahead, *further) if further else ()


def check_way(context: Context) -> bool:
    if _waypoints(context):
        return True
    if context.action != "grid_walk":
        context.host.say("grid_step.blocked", context)
    else:
        garbled = context.text is not None and not _COORDINATES.fullmatch(context.text)
        context.host.say("grid_walk.no_tile" if garbled else "grid_walk.no_way", context)
    return False


def set_off(context: Context) -> None:
    from maiar.grid.errands import Errand

    if waypoints := _waypoints(context):
        _setting(context)[0].errands.begin(Errand(context.actor, context.action, context.noun), waypoints)
        if context.actor is context.host.state.player and context.action == "grid_walk" and context.text is None:
            context.host.say("grid_walk.begun", context)


def stop(context: Context) -> None:
    """Finish the step being taken, and go no further."""
    from maiar.grid.errands import Errand

    crowds, room = _setting(context)
    bodies, grid = crowds.bodies, crowds.floor.grids[room]
    row = crowds.floor.row(crowds.floor.anchor(context.actor))
    tile, waypoint, x, y = (column.item(row) for column in (bodies.tile, bodies.waypoint, bodies.x, bodies.y))
    if waypoint == NOWHERE:
        return
    across, down = waypoint % grid.width + 0.5 - x, waypoint // grid.width + 0.5 - y
    share = _PAST_THE_MIDDLE / max(abs(across), abs(down), _PAST_THE_MIDDLE)
    ahead = int(y + down * share) * grid.width + int(x + across * share)
    errand = Errand(context.actor, context.action, None)
    crowds.errands.begin(errand, (ahead if grid.terrain.legs.clear(tile, ahead) else tile,))


PRIMITIVES = {"grid-way": check_way, "grid-walk": set_off, "grid-stop": stop}
