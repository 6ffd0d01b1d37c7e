"""The primitives behind `go`."""

from maiar.rules.mover import Mover
from maiar.rules.nesting import vehicle_around
from maiar.scene import Scene, routes
from maiar.script import Context, Footprint
from maiar.script.compiler import Primitive


def check_exit(context: Context) -> bool:
    """Refuse unless there is an exit that way whose condition holds."""
    room = context.host.service(Scene).room_of(context.actor)
    way = routes.exit_toward(context, context.actor, context.direction)
    if room is not None and way is not None:
        if way.to is not None and (way.condition is None or way.condition.run(context.owned_by(room))):
            return True
        if way.refusal is not None:
            way.refusal.run(context.owned_by(room))
            return False
    ways = routes.apparent_exits(context, room, context.actor) if room and not context.host.silent else []
    context.host.say("go.nowhere", context, ways=[way.direction for way in ways])
    return False


def travel(context: Context) -> None:
    """Move the actor, or the vehicle they are in, through the exit."""
    host, actor = context.host, context.actor
    way = routes.exit_toward(context, actor, context.direction, rolling=True)
    if way is None or way.to is None:
        return
    scene, player, mover = host.service(Scene), host.state.player, host.service(Mover)
    vehicle, origin = vehicle_around(host.state, actor), scene.room_of(actor)
    is_told = actor is not player and not host.silent
    if is_told and scene.can_see(player, actor):
        host.say("go.leaves", context, vehicle=vehicle)
    mover.direction = way.direction
    try:
        host.move(vehicle or actor, way.to)
    finally:
        mover.direction = None
    if is_told and scene.can_see(player, actor) and not host.state.encloses(vehicle or actor, player):
        back = next(
            (other.direction for other in routes.apparent_exits(context, way.to, actor) if other.to is origin), None
        )
        host.say("go.arrives", context, vehicle=vehicle, way=back)


PRIMITIVES: dict[str, tuple[Primitive, Footprint]] = {
    "exit": (check_exit, Footprint(runs="exit")),
    "travel": (travel, Footprint(runs="journey")),
}
