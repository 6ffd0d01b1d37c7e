<?xml version="1.0" encoding="UTF-8"?>
<!-- Walking across a grid room. Each action only sets off; the clock does the rest. -->
<library>
  <action id="grid_step" core="true">
    <grammar if="on_grid(actor)">step {direction}</grammar>
    <grammar if="on_grid(actor)">[go|walk|run|step] {direction} {number} [tiles|tile|steps|step|paces]</grammar>
    <grammar if="on_grid(actor)">go|walk|run|step {number} [tiles|tile|steps|step|paces] {direction}</grammar>
    <means action="go" if="direction in ['up', 'down', 'in', 'out']"/>
    <refuse id="grid_step.nowhere" if="not on_grid(actor)">Nothing here is far enough off to walk to.</refuse>
    <first action="leave" noun="perch(actor)" if="perch(actor)"/>
    <primitive name="grid-way"/>
    <perform><primitive name="grid-walk"/></perform>
  </action>
  <message id="grid_step.typed">{Actor('walk')} {direction}.</message>
  <message id="grid_step.blocked">{The(actor)} can't go that way.</message>

  <action id="grid_run" core="true">
    <grammar if="on_grid(actor)">run|head {direction}</grammar>
    <means action="go" if="direction in ['up', 'down', 'in', 'out']"/>
    <refuse id="grid_run.nowhere" if="not on_grid(actor)">Nothing here is far enough off to run to.</refuse>
    <first action="leave" noun="perch(actor)" if="perch(actor)"/>
    <primitive name="grid-way"/>
    <perform><primitive name="grid-walk"/></perform>
  </action>
  <message id="grid_run.typed">{Actor('run')} {direction}.</message>

  <action id="grid_walk" core="true" needs="noun:known">
    <grammar if="on_grid(actor)">go|walk|run to tile {text}</grammar>
    <grammar if="on_grid(actor)">go|walk|run over to {noun}</grammar>
    <refuse id="grid_walk.nowhere" if="not on_grid(actor)">Nothing here is far enough off to walk to.</refuse>
    <first action="leave" noun="perch(actor)" if="perch(actor)"/>
    <primitive name="grid-way"/>
    <perform><primitive name="grid-walk"/></perform>
  </action>
  <message id="grid_walk.typed">{Actor('set')} off.</message>
  <message id="grid_walk.begun">{Actor('head')} for <if cond="noun">{noun}<else/>the way {direction}</if>.</message>
  <message id="grid_walk.no_way">{The(actor)} can't find a way <if cond="noun">to {noun}<else/>there</if>.</message>
  <message id="grid_walk.no_tile">Give the tile as two numbers: its column from the west, then its row from the north.</message>
  <message id="grid_walk.lost">{Actor('have')} lost track of {noun}.</message>
  <message id="grid_walk.apart">{The(noun)} and {second} are too far apart.</message>

  <action id="grid_stop" core="true">
    <grammar if="on_grid(actor)">stop|halt|freeze [walking|running|here]</grammar>
    <grammar if="on_grid(actor)">stand|keep still</grammar>
    <refuse id="grid_stop.nowhere" if="not on_grid(actor)">{Actor("aren't")} going anywhere.</refuse>
    <perform><primitive name="grid-stop"/></perform>
  </action>
  <message id="grid_stop.typed">{Actor('stop')}.</message>
</library>
