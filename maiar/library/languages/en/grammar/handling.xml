<?xml version="1.0" encoding="UTF-8"?>
<library>
  <action id="take">
    <grammar>take|get|grab|pick|carry|hold|lift|fetch|collect|gather|steal|snatch|seize|catch|retrieve|t {noun}</grammar>
    <grammar>pick|lift|take|gather|scoop up {noun}</grammar>
    <grammar>take|get|fish out {noun}</grammar>
    <grammar if="not (is_a(noun, 'openable') and is_a(noun, 'fixed')) or is_planned('take')">pull out {noun}</grammar>
    <grammar>take|get back {noun}</grammar>
    <grammar fallback="true">have|borrow {noun}</grammar>
    <grammar>take|get|grab|catch|hook|reach|lift {noun} with|using {second}</grammar>
    <grammar fallback="true">remove|extract {noun}</grammar>
  </action>

  <action id="drop">
    <grammar>drop|discard|release|dump {noun}</grammar>
    <grammar>put|set|lay|throw down {noun}</grammar>
    <grammar>let go of {noun}</grammar>
    <grammar>throw away {noun}</grammar>
    <grammar fallback="true">put|drop|place|leave|set|lay {noun} [down] here|on-floor|on-ground|on-the-floor|on-the-ground</grammar>
  </action>

  <action id="put_in">
    <grammar>put|place|insert|drop|stick|stow|stash|store|slide|load|leave|set|hide|throw|push|fit|slot|pop {noun} [back|down] in|into|inside|within {second}</grammar>
    <grammar>load {second} with {noun}</grammar>
    <grammar if="is_a(second, 'container') and not is_a(second, 'person') and not is_planned('give')">return {noun} to {second}</grammar>
  </action>

  <action id="put_on">
    <grammar>put|place|set|lay|hang|drop|leave|rest|stand|stick {noun} [back|down|up] on|onto|upon|on-to|on-top-of|over {second}</grammar>
    <grammar>hang up {noun} on {second}</grammar>
    <grammar if="is_a(second, 'supporter') and not is_a(second, 'person') and not is_planned('give')">return {noun} to {second}</grammar>
  </action>

  <action id="put_under">
    <grammar>put|place|slide|hide|push|stick {noun} under|beneath|underneath|behind {second}</grammar>
  </action>

  <action id="empty">
    <grammar>empty|unload|upend [out] {noun}</grammar>
    <grammar>empty|unload|tip {noun} in|into|on|onto|over {second}</grammar>
  </action>

  <action id="wear">
    <grammar>wear|don {noun}</grammar>
    <grammar>put {noun} back on</grammar>
    <grammar>put|pull|slip|try on {noun}</grammar>
    <grammar if="is_a(noun, 'wearable') and not is_planned('throw')">throw on {noun}</grammar>
  </action>

  <action id="take_off">
    <grammar>take|pull|slip off {noun}</grammar>
    <grammar>doff|shed {noun}</grammar>
    <grammar if="noun.worn">remove {noun}</grammar>
    <grammar if="noun.worn and not is_planned('leave', 'drop')">get off|out-of {noun}</grammar>
  </action>

  <action id="throw">
    <grammar>throw|toss|hurl|fling|chuck|lob {noun} at|to|against|over|through|toward|towards|on|onto|across {second}</grammar>
    <grammar>throw|toss|hurl|fling|chuck|lob {noun}</grammar>
    <grammar>throw|toss|hurl|fling|chuck|lob {noun} {direction}</grammar>
    <grammar>toss|hurl|fling|chuck|lob {noun} in|into {second}</grammar>
  </action>

  <action id="eat">
    <grammar>eat|consume|devour|bite|chew|swallow|nibble {noun}</grammar>
  </action>

  <action id="drink">
    <grammar>drink|sip|quaff|gulp|swig [from|out-of] {noun}</grammar>
  </action>

  <action id="fill">
    <grammar>fill|refill [up] {noun} with|from|at|in {second}</grammar>
    <grammar if="len(supplies(noun)) &lt; 2">fill|refill [up] {noun}</grammar>
    <grammar>dip {noun} in|into {second}</grammar>
    <grammar>scoop|bail|collect [up] {second} with|in|into {noun}</grammar>
  </action>

  <action id="pour">
    <grammar>pour|spill|splash|sprinkle|tip [out|away] {noun}</grammar>
    <grammar>pour|spill|splash|sprinkle [out] {noun} on|in|into|onto|over|down|to {second}</grammar>
    <grammar>water|douse|splash {second} with {noun}</grammar>
  </action>
</library>
