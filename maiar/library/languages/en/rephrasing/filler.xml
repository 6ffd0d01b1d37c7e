<?xml version="1.0" encoding="UTF-8"?>
<!-- Filler, the first person, other tenses, and other ways to join two commands. -->
<library>
  <rephrase as="{words}">
    (@filler-before|@polite-before) {words}
    {words} [,] (@filler-after|@polite-after)
  </rephrase>
  <rephrase as="{command}">try {command}</rephrase>
  <rephrase as="{verb} {@determiners} {words}" guess="true">do {verb} {@determiners} {words}</rephrase>
  <rephrase as="{command}" guess="true">go|come {command}</rephrase>
  <rephrase as="{words}">no|nah|wait|never-mind|nevermind , {words}</rephrase>
  <rephrase as="{@subjects} {words}">{@subjects} @softeners {words}</rephrase>
  <rephrase as="{command} and {words}">{command} [,] as-well-as|along-with|together-with|and-also {words}</rephrase>
  <rephrase as="{verb} {words}" guess="true">{verb} myself|yourself|us {words}</rephrase>

  <rephrase as="{verb} {thing}">
    give {thing} a|an|another [good|little|quick|gentle|hard|big|firm|nice] {verb}
    make|get {thing} [to] {verb}
  </rephrase>
  <rephrase as="use {thing}">give {thing} a go|try|whirl|shot</rephrase>

  <rephrase as="{past} {words}">
    @speaker [just|then|also|now] {past} {words}
  </rephrase>
  <rephrase as="{past}">@speaker [just|then|also|now] {past}</rephrase>
  <rephrase as="{past} {@determiners} {words}">{past} {@determiners} {words}</rephrase>
  <rephrase as="{past} {@particles} {words}">{past} {@particles} {words}</rephrase>
  <rephrase as="{past} {@weak-prepositions} {words}">{past} {@weak-prepositions} {words}</rephrase>
  <rephrase as="{past} {direction}">{past} {direction}</rephrase>
  <rephrase as="{past} it">{past} it</rephrase>
  <rephrase as="{ongoing} {words}">
    @speaker|try|start|begin|keep|keep-on|continue|carry-on|be|ill-be|i-will-be|feel-like|fancy [just|now|also] {ongoing} {words}
  </rephrase>
  <rephrase as="{ongoing}">[@speaker|try|start|begin|keep|keep-on|continue|carry-on] {ongoing}</rephrase>
  <rephrase as="{ongoing} {@determiners} {words}">{ongoing} {@determiners} {words}</rephrase>
  <rephrase as="{ongoing} {@particles} {words}">{ongoing} {@particles} {words}</rephrase>
  <rephrase as="{ongoing} {@weak-prepositions} {words}">{ongoing} {@weak-prepositions} {words}</rephrase>
  <rephrase as="{ongoing} {direction}">{ongoing} {direction}</rephrase>
  <!-- With no subject or article, the first word may be an adjective, as in "locked door". -->
  <rephrase as="{ongoing} {words}" guess="true">{ongoing} {words}</rephrase>
  <rephrase as="{past} {words}" guess="true">{past} {words}</rephrase>
  <rephrase as="{habitual} {words}" guess="true">[he|she|player] {habitual} {words}</rephrase>

  <rephrase as="{command} then {@filler-before} {words}">{command} and|, {@filler-before} {words}</rephrase>
  <rephrase as="{command} then {@manners} {words}">{command} and|, {@manners} {words}</rephrase>
  <rephrase as="{command} then {adverb} {words}">{command} and|, {adverb} {words}</rephrase>
  <rephrase as="{command} then {past} {words}">{command} and|, {past} {words}</rephrase>
  <rephrase as="{command} then {ongoing} {words}">
    {command} and|before {ongoing} {words}
    after {command} , {ongoing} {words}
  </rephrase>
  <rephrase as="{ongoing} {words} then {command}">
    after {ongoing} {words} [,] [i] {command}
    {command} after {ongoing} {words}
  </rephrase>
  <rephrase as="{command} then {verb} {words}">{command} before i|you|we {verb} {words}</rephrase>
  <rephrase as="{command} then {command2}">
    after|once i|you|we {command} [,] [i] {command2}
    {command2} after i|you|we {command}
    {command2} [,] but-first {command}
  </rephrase>

  <rephrase say="remark.idle" idle="true">
    (@interjections|@exclamations) [then]
    [lets|to] see|check|find-out|watch|wait-and-see what-happens|what-it-does|if-it-works|how-it-goes
    hope for the best
    thats|that-is|this-is|its|it-is|how [so|very|really] weird|strange|odd|interesting|cool|great|nice|fun|good|funny|creepy|scary
  </rephrase>
  <rephrase say="remark.upset" whole="true">
    [oh] come on
    what
  </rephrase>
  <rephrase as="damn">fuck|damn|curse {thing}</rephrase>
  <rephrase say="remark.upset" last="true">
    this|that|it|nothing|none-of-this [game] makes|doesnt|does-not|isnt|is|works|sucks|wont {remark}
    this|that|it|nothing [game] makes-no-sense|doesnt-work|isnt-working|is-not-working|does-not-work|works|doesnt-make-sense|didnt-work
    you|youre|you-are|ur [dont|never] {remark}
    i hate|dislike|cant-stand this|you|this-game|it
    stupid|dumb|useless|bad|boring game|parser|computer
  </rephrase>
  <rephrase say="remark.feeling" idle="true">im|i-am|i-feel|im-feeling|im-getting [@degrees] @feelings</rephrase>
</library>
