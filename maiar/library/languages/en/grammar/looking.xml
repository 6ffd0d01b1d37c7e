<?xml version="1.0" encoding="UTF-8"?>
<library>
  <action id="look">
    <grammar>look|l|see [around|about|round|here]</grammar>
    <grammar>where am i</grammar>
    <grammar fallback="true">look|l|x|examine|describe|search [at|around] [the|this] room|area|place|surroundings|here</grammar>
    <grammar fallback="true" if="noun == actor.room">look|l|x|examine|describe [at|around] {room}</grammar>
    <grammar>take a look</grammar>
  </action>

  <action id="examine">
    <grammar>examine|x|inspect|describe|check|study|observe|regard|watch|view|see|scan|look|l {noun}</grammar>
    <grammar>look|l|peer|stare|glance|gaze at {noun}</grammar>
    <grammar>take|have a [closer|close] look at {noun}</grammar>
    <grammar>check out {noun}</grammar>
    <grammar>what|who is|are {noun}</grammar>
    <grammar>whats|whos {noun}</grammar>
    <grammar fallback="true">{noun}</grammar>
  </action>

  <action id="read">
    <grammar>read|peruse|skim|decipher {noun}</grammar>
  </action>

  <action id="search">
    <grammar>search|rummage|frisk {noun}</grammar>
    <grammar>look|l|peer|peek|search|rummage in|inside|into|through|on|within|among|out|out-of|on-top-of {noun}</grammar>
    <grammar if="is_a(noun, 'container') and not (is_a(noun, 'enterable') or is_a(noun, 'door'))">go through {noun}</grammar>
    <grammar>reach|feel in|inside|into|through {noun}</grammar>
    <grammar if="is_a(noun, 'container') and not is_planned('dig')">dig through {noun}</grammar>
    <grammar>what is in|inside|on {noun}</grammar>
    <grammar>whats in|inside|on {noun}</grammar>
  </action>

  <action id="look_under">
    <grammar>look|l|peer|peek|search|check|feel|reach under|underneath|beneath|below {noun}</grammar>
  </action>

  <action id="look_behind">
    <grammar>look|l|peer|peek|search|check|feel|reach behind {noun}</grammar>
  </action>

  <action id="look_toward">
    <grammar>look|l|x|examine [to] [the] {direction}</grammar>
  </action>

  <action id="look_into">
    <grammar fallback="true" if="is_afar(actor, noun)">examine|x|watch|look|l [at|in|into|down-at|down-into|out-at] {room}</grammar>
  </action>

  <action id="look_about">
    <grammar>feel|grope around|about</grammar>
    <grammar fallback="true">examine|x|look|l|search|touch [at] [the] floor|ground|ceiling|wall|walls|sky|air</grammar>
  </action>

  <action id="inventory">
    <grammar>inventory|inv|i</grammar>
    <grammar>take|check|show|list|view [my] inventory|inv</grammar>
    <grammar>what am i carrying|holding|wearing</grammar>
    <grammar>what do i have</grammar>
  </action>

  <action id="find">
    <grammar>find|locate|seek|wheres {known}</grammar>
    <grammar>where is|are|was|were {known}</grammar>
    <grammar>where did i leave|put|drop|see {known}</grammar>
    <grammar>look|search for {known}</grammar>
    <grammar fallback="true" if="noun != here">examine|x|look|l [at] {room}</grammar>
  </action>

  <action id="count">
    <grammar>count {noun}</grammar>
  </action>

  <action id="consult">
    <grammar>consult {noun} about|on|for {text}</grammar>
    <grammar>look up {text} in {noun}</grammar>
    <grammar>look {text} up in {noun}</grammar>
    <grammar>read about {text} in {noun}</grammar>
  </action>
</library>
