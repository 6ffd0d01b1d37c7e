<?xml version="1.0" encoding="UTF-8"?>
<library>
  <action id="go">
    <grammar>go|walk|run|head|move|travel|proceed|climb|crawl|step|drive|ride|sail|row|swim {direction}</grammar>
    <grammar>{direction}</grammar>
    <grammar>go|walk|run|head to|toward|towards [the] {direction}</grammar>
    <grammar>go|walk|run|head|climb back {direction}</grammar>
    <grammar>exit|leave [to] [the] {direction}</grammar>
    <grammar if="not is_planned('make')">make my way {direction}</grammar>
    <grammar fallback="true">go|walk|run|head|climb {direction} [the] stairs|steps|staircase|ladder|path|road|passage</grammar>
    <grammar direction="up">ascend</grammar>
    <grammar direction="down">descend</grammar>
    <grammar direction="in">enter</grammar>
  </action>

  <action id="go_to">
    <grammar>go|walk|run|head|travel|return|drive|ride [back] to|into|toward|towards {known}</grammar>
    <grammar>go|walk|run|head {direction} to|into {room}</grammar>
    <grammar>go|enter|visit|goto|go-in {room}</grammar>
    <grammar>approach {noun}</grammar>
    <grammar if="not is_planned('make')">make my-way-to|for {known}</grammar>
  </action>

  <action id="go_back">
    <grammar>go|walk|run|head|turn back</grammar>
    <grammar if="came_from(actor) and actor.location == actor.room and not has_exit('out')">go|walk|run|head back out|outside</grammar>
    <grammar if="came_from(actor) and not has_exit('in')">go|walk|run|head back in|inside</grammar>
    <grammar>back|return|retreat</grammar>
  </action>

  <action id="enter">
    <grammar>enter|board|mount|ride {noun}</grammar>
    <grammar>get|go|climb|step|jump|hop|crawl|walk in|into|inside|on|onto|aboard {noun}</grammar>
    <grammar>go|walk|step|pass|climb|crawl through {noun}</grammar>
    <grammar>sit|lie|stand|ride|sleep|hide [down] on|in|inside|at|upon {noun}</grammar>
    <grammar if="len(nearby(actor, 'enterable')) == 1">sit|lie [down]</grammar>
    <grammar if="len(nearby(actor, 'enterable')) == 1">take a seat</grammar>
    <grammar if="len(nearby(actor, 'enterable')) == 1">get|climb|hop in|on|aboard</grammar>
    <grammar direction="in" if="is_a(mentioned(), 'door') and way_through(mentioned()) and not has_exit('in')">go|walk|step in|inside</grammar>
    <grammar direction="out" if="is_a(mentioned(), 'door') and way_through(mentioned()) and not has_exit('out') and actor.location == actor.room
                                 and len(exits(actor)) > 1">go|walk|step out|outside</grammar>
    <grammar if="is_a(noun, 'enterable')" separable="false">lay|rest [down] on|in {noun}</grammar>
    <grammar if="is_a(noun, 'enterable') and is_a(noun, 'fixed')">have a {noun}</grammar>
  </action>

  <action id="leave">
    <grammar>leave|exit|dismount|disembark|vacate {noun}</grammar>
    <grammar>leave|exit|disembark [the-room|room|here]</grammar>
    <grammar>get|climb|step|jump|hop out-of|off|off-of|down-from|up-from|out-from {noun}</grammar>
    <grammar>get|step|hop out</grammar>
    <grammar direction="down">get|step|hop off|down</grammar>
    <grammar direction="down">jump|climb off</grammar>
    <grammar direction="down">dismount [here]</grammar>
    <grammar fallback="true" if="noun == actor.room">leave|exit|get-out-of {room}</grammar>
    <grammar direction="up">stand|get up</grammar>
    <grammar direction="up">stand|rise</grammar>
  </action>

  <action id="drive">
    <grammar>drive|ride|row|sail|steer|paddle|fly {noun} [to] [the] {direction}</grammar>
  </action>

  <action id="climb">
    <grammar>climb|scale|ascend|descend|clamber [up|down|over] {noun}</grammar>
    <grammar>go|walk up|down|over|across {noun}</grammar>
    <grammar>cross {noun}</grammar>
  </action>

  <action id="take_stairs">
    <grammar fallback="true" if="('up' in exits(actor)) != ('down' in exits(actor))">climb|take|use [the] stairs|steps|staircase|ladder</grammar>
  </action>

  <action id="follow">
    <grammar>follow|chase|pursue {known}</grammar>
  </action>

  <action id="wait">
    <grammar>wait|z|rest|pause|stay [here|a-moment|a-while|a-bit]</grammar>
    <grammar>do nothing</grammar>
    <grammar>wait for {text}</grammar>
  </action>

  <action id="grid_step">
    <grammar if="on_grid(actor)">step {direction}</grammar>
    <grammar if="on_grid(actor)">[go|walk|run|step] {direction} {number} [tiles|tile|steps|step|paces]</grammar>
    <grammar if="on_grid(actor)">go|walk|run|step {number} [tiles|tile|steps|step|paces] {direction}</grammar>
  </action>

  <action id="grid_run">
    <grammar if="on_grid(actor)">run|head {direction}</grammar>
  </action>

  <action id="grid_walk">
    <grammar if="on_grid(actor)">go|walk|run to tile {text}</grammar>
    <grammar if="on_grid(actor)">go|walk|run over to {noun}</grammar>
  </action>

  <action id="grid_stop">
    <grammar if="on_grid(actor)">stop|halt|freeze [walking|running|here]</grammar>
    <grammar if="on_grid(actor)">stand|keep still</grammar>
  </action>
</library>
