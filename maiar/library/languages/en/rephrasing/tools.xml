<?xml version="1.0" encoding="UTF-8"?>
<!-- The tool named first, as in "use the key to open the door". -->
<library>
  <rephrase as="open {openable} with {thing}">use {thing} to get|break into|through|past {openable}</rephrase>
  <rephrase as="{@wanted-states} {thing2} with {thing}">use {thing} to|and get|make {thing2} {@wanted-states}</rephrase>
  <rephrase as="use {thing} on {openable}">
    put|insert|stick|try|turn|use|fit|slide {thing} in|into|on [the] keyhole|lock of|on|in {openable}
    put|insert|stick|try|turn|use|fit|slide {thing} in|into|on {openable} keyhole|lock
  </rephrase>
  <rephrase as="go through {door}">use {door} to @go-verbs|get|leave|exit|enter|reach|escape {words}</rephrase>
  <rephrase as="put {thing} in {container}">use {container} to hold|store|carry|keep|hide|contain {thing}</rephrase>
  <rephrase as="use {held} on {thing}">swipe|scan|tap|flash|insert|slide|run|present {held} on|at|in|into|through|against|across|over|to {thing}</rephrase>
  <rephrase as="put {held} in {container}" guess="true">{held} in|into {container}</rephrase>
  <rephrase as="use {held} on {openable}" guess="true">{held} {openable}</rephrase>
  <rephrase as="put {thing} on {supporter}">use {supporter} to hold|hang|rest|put|support|store [up] {thing} [up|on]</rephrase>
  <rephrase as="{@inspections} {words}" aside="true">{@inspections} {words} with|using {thing}</rephrase>
  <rephrase as="{command} with {thing}">
    use|try|apply {thing} to|and|in-order-to {command}
    using|with {thing} [,] [i] {command}
  </rephrase>
  <rephrase as="{words} with {thing}">using|with {thing} , {words}</rephrase>
  <rephrase as="{verb} {thing2} with {thing}">use|try {thing} on|in|with {thing2} to {verb} [it|them]</rephrase>
  <rephrase as="{ongoing} {words} with {thing}">use {thing} for {ongoing} {words}</rephrase>
  <rephrase as="{command}" guess="true" aside="true">use {thing} to {command}</rephrase>
  <rephrase as="use {thing}" aside="true">use {thing} to {word}</rephrase>
  <!-- To use one thing on a place for things is to put it there, which "use the oar to row the boat" does not ask. -->
  <rephrase as="use {thing} on {thing2}" guess="true" aside="true" if="not is_a(second, 'supporter') and (is_a(second, 'openable') or not is_a(second, 'container'))">
    use {thing} to {word} [@particles|@weak-prepositions] {thing2}
  </rephrase>
  <rephrase as="use {thing} on {thing2}" guess="true">use {thing} {thing2}</rephrase>
  <rephrase as="use {words}">
    make [good] use of {words}
    utilise|utilize|employ|take-advantage-of {words}
  </rephrase>
  <rephrase as="use {thing}">put {thing} to [good] use</rephrase>
  <rephrase as="use {thing} on {thing2}">
    @look-verbs|try|test [to-see] if|whether {thing} fits|opens|unlocks|works|will-fit|will-open|will-unlock [in|on|into] {thing2}
  </rephrase>
  <rephrase as="{command}" aside="true">with|wearing|holding {thing} [on|in-hand|in-my-hand] , {command}</rephrase>
  <rephrase as="use {thing}">put|insert|stick|try|turn|use {thing} in|into|on [the] keyhole|lock</rephrase>
  <!-- As verbs of the grammar, these would stand in the way of a log or a scroll. -->
  <rephrase as="use {switchable}">log|sign in|on|into|onto [to] {switchable}</rephrase>
  <rephrase as="read {thing}">scroll [up|down] through {thing}</rephrase>
</library>
