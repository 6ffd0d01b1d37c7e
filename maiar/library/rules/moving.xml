<?xml version="1.0" encoding="UTF-8"?>
<library>
  <action id="go" core="true" suggest="true">
    <means action="leave" direction="None"
           if="actor.location != actor.room and direction in ['out', 'up', 'down'] and not has_exit(direction)"/>
    <means action="grid_step" if="is_step(direction)"/>
    <means action="grid_walk" if="must_walk(direction)"/>
    <means direction="exits(actor)[0]" if="direction == 'out' and not has_exit('out') and len(exits(actor)) == 1"/>
    <primitive name="exit"/>
    <refuse id="go.tethered" if="tether(actor)"/>
    <first action="leave" noun="perch(actor)" if="perch(actor)"/>
    <first action="open" noun="barrier(vehicle_of(actor), actor.room)" if="vehicle_of(actor) and barrier(vehicle_of(actor), actor.room)"/>
    <first action="open" noun="door_to(direction)" if="door_to(direction) and not door_to(direction).open"/>
    <perform><primitive name="travel"/></perform>
  </action>

  <action id="go_to" core="true" needs="noun:known" repeat="last_seen_in(noun) != actor.room and (not can_see(actor, noun) or is_afar(actor, noun)) and not actor.walking">
    <likely noun="1 if is_a(noun, 'scenery') or noun == actor.room else 2"/>
    <means action="go" noun="None" direction="way_to(actor, last_seen_in(noun))"
           if="(not can_see(actor, noun) or is_afar(actor, noun)) and last_seen_in(noun) and way_to(actor, last_seen_in(noun))"/>
    <means action="grid_walk" if="on_grid(actor) and noun != actor.room and not noun.reachable and noun in actor.room
                                  and (can_see(actor, noun) or is_a(noun, 'fixed') and noun.seen)"/>
    <refuse id="go_to.already" moot="true" if="noun == actor.room"/>
    <refuse id="go_to.near" moot="true" if="can_see(actor, noun) and not is_afar(actor, noun)"/>
    <refuse id="go_to.gone" if="last_seen_in(noun) == actor.room"/>
    <refuse id="go_to.unknown"/>
  </action>

  <action id="go_back" core="true">
    <means action="go_to" noun="came_from(actor)" if="came_from(actor)"/>
    <refuse id="go_back.nowhere"/>
  </action>

  <action id="enter" worded="true" core="true" suggest="true">
    <means noun="mentioned()" direction="None" if="direction and not noun"/>
    <likely noun="(is_a(noun, 'enterable') and actor.location != noun) or is_a(noun, 'door')"/>
    <means noun="nearby(actor, 'enterable')[0]" if="not noun and nearby(actor, 'enterable')"/>
    <offer if="is_a(noun, 'enterable') and actor not in noun"/>
    <offer if="is_a(noun, 'door')" label="«go-through»"/>
    <refuse id="enter.nothing" if="not noun"/>
    <becomes action="go" direction="way_through(noun)" if="way_through(noun)"/>
    <refuse id="enter.already" if="actor in noun"/>
    <refuse id="enter.cannot" if="not is_a(noun, 'enterable')"/>
    <refuse id="enter.itself" if="noun == actor"/>
    <first action="drop" noun="noun" if="noun in actor"/>
    <refuse id="take.owned" if="carrier(noun)"/>
    <refuse id="enter.full" if="noun.full"/>
    <first action="leave" noun="actor.location" if="actor.location != actor.room and noun not in actor.location"/>
    <first action="enter" noun="noun.location" if="is_a(noun.location, 'enterable') and actor not in noun.location"/>
    <first action="open" noun="noun" if="is_a(noun, 'openable') and not noun.open"/>
    <perform>
      <move thing="actor" to="noun"/>
      <report id="enter.done"/>
    </perform>
  </action>

  <action id="leave" core="true" needs="noun:known">
    <likely noun="actor in noun"/>
    <means noun="None" if="noun == actor.room"/>
    <means noun="actor.location.location"
           if="not noun and direction != 'up' and is_a(actor.location, 'supporter') and is_a(actor.location.location, 'person')"/>
    <means noun="actor.location" if="not noun and actor.location != actor.room"/>
    <means action="drop" if="noun in actor"/>
    <offer if="actor.location == noun"/>
    <becomes action="go" direction="out" if="not noun and direction != 'up' and has_exit('out')"/>
    <becomes action="go" direction="exits(actor)[0]" if="not noun and not direction and len(exits(actor)) == 1"/>
    <becomes action="go" direction="way_through(noun)" if="noun and way_through(noun)"/>
    <refuse id="leave.standing" moot="true" if="not noun and direction == 'up'"/>
    <refuse id="leave.standing" if="not noun"/>
    <refuse id="leave.alone" if="noun.room == actor.room and noun != actor.room and not (is_a(noun, 'enterable') or is_a(noun, 'scenery') or actor in noun)"/>
    <refuse id="leave.outside" if="actor not in noun"/>
    <first action="leave" noun="actor.location" if="actor.location != noun"/>
    <first action="open" noun="noun" if="is_a(noun, 'openable') and not noun.open"/>
    <perform>
      <move thing="actor" to="outside_of(noun)"/>
      <report id="leave.done"/>
    </perform>
  </action>

  <action id="drive">
    <refuse id="drive.cannot" if="not is_a(noun, 'vehicle')"/>
    <first action="enter" noun="noun" if="actor not in noun"/>
    <first action="leave" noun="vehicle_of(actor)" if="vehicle_of(actor) != noun"/>
    <becomes action="go" direction="direction"/>
  </action>

  <action id="climb" core="true">
    <becomes action="enter" noun="noun" if="is_a(noun, 'enterable') or is_a(noun, 'door')"/>
    <refuse id="climb.cannot"/>
  </action>

  <action id="take_stairs">
    <becomes action="go" direction="'up' if 'up' in exits(actor) else 'down'"/>
  </action>

  <action id="follow" needs="noun:known">
    <means action="grid_walk" if="on_grid(actor) and can_see(actor, noun) and not noun.reachable"/>
    <refuse id="follow.order" if="is_order() and can_see(actor, noun)"/>
    <refuse id="follow.here" if="can_see(actor, noun) and not is_afar(actor, noun)"/>
    <becomes action="go" direction="way_to(actor, noun)" if="is_afar(actor, noun) and way_to(actor, noun)"/>
    <becomes action="go" direction="way_to(actor, came_from(noun))"
             if="is_a(noun, 'person') and last_seen_in(noun) == actor.room and came_from(noun) in [room_to(way) for way in exits(actor)]"/>
    <refuse id="follow.lost" if="not (is_a(noun, 'person') or noun == player) or came_from(noun) != actor.room or not way_to(actor, noun)"/>
    <becomes action="go" direction="way_to(actor, noun)"/>
  </action>

  <action id="wait" core="true">
    <offer/>
    <perform>
      <report id="wait.done" for="player"/>
      <report id="wait.untimed" for="player" if="text and (minutes_in(text) or 0) > 1"/>
      <report id="wait.seen" for="others"/>
    </perform>
  </action>
</library>
