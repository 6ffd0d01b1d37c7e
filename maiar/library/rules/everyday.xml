<?xml version="1.0" encoding="UTF-8"?>
<!-- Actions that few stories need, and that deserve an answer. Each gives way to any of the same name that a world defines.
     An `echo` action has the typed verb as its `text`. A query takes no turn, and tells only what the player could see or try. -->
<library>
  <action id="roam" everyday="true">
    <refuse id="roam.where"/>
  </action>

  <action id="fly" everyday="true" echo="true">
    <refuse id="fly.cannot"/>
  </action>

  <action id="persuade" everyday="true" echo="true" needs="noun:heard">
    <refuse id="persuade.how"/>
  </action>

  <action id="offend" everyday="true" echo="true" needs="noun:heard">
    <refuse id="offend.cannot"/>
  </action>

  <action id="aid" everyday="true" echo="true" needs="noun:seen">
    <refuse id="aid.how"/>
  </action>

  <action id="trade" everyday="true" echo="true" needs="noun:seen second:seen">
    <refuse id="trade.cannot"/>
  </action>

  <action id="emote" everyday="true" echo="true" needs="noun:seen">
    <perform>
      <report id="emote.done"/>
    </perform>
  </action>

  <action id="bow" everyday="true" echo="true" needs="noun:seen">
    <perform><report id="bow.done"/></perform>
  </action>

  <action id="fidget" everyday="true">
    <perform><report id="fidget.done"/></perform>
  </action>

  <action id="misbehave" everyday="true" echo="true" needs="noun:seen">
    <refuse id="misbehave.cannot"/>
  </action>

  <action id="swear" everyday="true">
    <refuse id="swear.done"/>
  </action>

  <action id="despair" everyday="true">
    <refuse id="despair.cannot"/>
  </action>

  <action id="groom" everyday="true">
    <refuse id="groom.cannot"/>
  </action>

  <action id="exercise" everyday="true">
    <refuse id="exercise.cannot"/>
  </action>

  <action id="lean" everyday="true">
    <perform><report id="lean.done"/></perform>
  </action>

  <action id="ignore" everyday="true" needs="noun:seen">
    <refuse id="ignore.done"/>
  </action>

  <action id="measure" everyday="true" needs="noun:seen second:seen">
    <refuse id="measure.cannot"/>
  </action>

  <action id="memorise" everyday="true" echo="true" needs="noun:seen">
    <refuse id="memorise.cannot"/>
  </action>

  <action id="take_notes" everyday="true">
    <refuse id="take_notes.cannot"/>
  </action>

  <action id="pick_lock" everyday="true">
    <refuse id="pick_lock.cannot"/>
  </action>

  <action id="want" everyday="true" needs="noun:seen">
    <refuse id="want.what"/>
  </action>

  <action id="put_away" everyday="true">
    <refuse id="put_away.where"/>
  </action>

  <action id="put_back" everyday="true">
    <becomes action="drop" noun="noun" if="taken_from(noun) == actor.room"/>
    <becomes action="give" noun="noun" second="taken_from(noun)" if="is_a(taken_from(noun), 'person')"/>
    <becomes action="put_in" noun="noun" second="taken_from(noun)" if="is_a(taken_from(noun), 'container')"/>
    <becomes action="put_on" noun="noun" second="taken_from(noun)" if="is_a(taken_from(noun), 'supporter')"/>
    <refuse id="put_away.where"/>
  </action>

  <action id="rearrange" everyday="true">
    <refuse id="rearrange.how"/>
  </action>

  <action id="cook" everyday="true" echo="true">
    <refuse id="cook.cannot"/>
  </action>

  <action id="mark" everyday="true">
    <refuse id="mark.cannot"/>
  </action>

  <action id="dismantle" everyday="true">
    <refuse id="dismantle.cannot"/>
  </action>

  <action id="topple" everyday="true">
    <refuse id="topple.cannot"/>
  </action>

  <action id="meddle" everyday="true" echo="true">
    <refuse id="meddle.cannot"/>
  </action>

  <action id="chatter" everyday="true" meta="true">
    <refuse id="chatter.done"/>
  </action>

  <action id="cheat" everyday="true" meta="true">
    <refuse id="cheat.cannot"/>
  </action>

  <action id="begin" everyday="true" meta="true">
    <refuse id="begin.already"/>
  </action>

  <action id="query_open" everyday="true" meta="true" needs="noun:seen">
    <likely noun="noun.visible * (1 + is_a(noun, 'openable'))"/>
    <means action="ask" actor="player" noun="actor" text="noun.name" if="is_order()"/>
    <refuse id="query.unseen" if="not noun.visible"/>
    <perform>
      <report id="query_open.done"/>
    </perform>
  </action>

  <action id="query_locked" everyday="true" meta="true" needs="noun:seen">
    <likely noun="noun.visible * (1 + is_a(noun, 'openable'))"/>
    <means action="ask" actor="player" noun="actor" text="noun.name" if="is_order()"/>
    <refuse id="query.unseen" if="not noun.reachable"/>
    <perform>
      <report id="query_locked.done"/>
    </perform>
  </action>

  <action id="query_on" everyday="true" meta="true" needs="noun:seen">
    <likely noun="noun.visible * (1 + (is_a(noun, 'switchable') or is_a(noun, 'light')))"/>
    <means action="ask" actor="player" noun="actor" text="noun.name" if="is_order()"/>
    <refuse id="query.unseen" if="not noun.visible and not noun.held"/>
    <perform>
      <report id="query_on.done"/>
    </perform>
  </action>

  <action id="query_empty" everyday="true" meta="true" needs="noun:seen">
    <likely noun="noun.visible * (1 + is_a(noun, 'container'))"/>
    <means action="ask" actor="player" noun="actor" text="noun.name" if="is_order()"/>
    <refuse id="query.unseen" if="not noun.visible"/>
    <perform>
      <report id="query_empty.done"/>
    </perform>
  </action>

  <action id="query_door" everyday="true" meta="true">
    <perform>
      <report id="query_door.done"/>
    </perform>
  </action>

  <action id="query_company" everyday="true" meta="true">
    <perform>
      <report id="query_company.done"/>
    </perform>
  </action>

  <action id="query_options" everyday="true" meta="true">
    <perform>
      <report id="query_options.done"/>
    </perform>
  </action>

  <action id="query_use" everyday="true" meta="true" needs="noun:seen">
    <perform>
      <report id="query_use.done"/>
    </perform>
  </action>
</library>
