<?xml version="1.0" encoding="UTF-8"?>
<!-- How and why a thing is done, and with which part of the body. -->
<library>
  <rephrase as="{verb} {@determiners} {words}" aside="true">{verb} well|better|good {@determiners} {words}</rephrase>
  <rephrase as="{words}" aside="true">
    {words} [,|and|but] [@degrees] @manners|@circumstances
    {words} [,|and|but] [@degrees] {adverb}
    [be] [@degrees] @manners|@circumstances [,|and|but] {words}
    [@degrees] {adverb} [,|and|but] {words}
    {words} [,] as {word} as possible|i-can|you-can|we-can|i-possibly-can|it-goes|it-will-go|i-dare
    {words} with|using [just] [@body-owners] [@body-adjectives] @hands|@body
    with|using [@body-owners] [@body-adjectives] @hands|@body [,] {words}
    use [@body-owners] [@body-adjectives] @hands|@body to|and {words}
  </rephrase>
  <rephrase as="{verb} {words}" aside="true">
    {verb} [@degrees] @manners {words}
    {verb} [@degrees] {adverb} {words}
  </rephrase>
  <rephrase as="{command} {@weak-prepositions} {words}" aside="true">
    {command} [@degrees] @manners|@circumstances {@weak-prepositions} {words}
    {command} [@degrees] {adverb} {@weak-prepositions} {words}
  </rephrase>
  <rephrase as="{command} {@particles}" aside="true">{command} [@degrees] @manners {@particles}</rephrase>
  <rephrase as="{words}" aside="true">
    {words} [,] @purposes {words2}
    {words} [,] [and] to @aims {words2}
    {words} [,] to {verb} {words2}
    {words} [,] to relax|rest|see|sleep|eat|drink|read|wear|check|look|explore|think|hide|wait|listen|escape|leave|keep
    because|since|as|while {words2} , {words}
    {words} without {ongoing} it|them|any|anything|a-drop
    {words} without spilling|breaking|waking|disturbing|falling|slipping|stopping|pausing|tripping
    {words} when he|she|they isnt|is-not|arent looking|watching
    {words} without {person} noticing|seeing|hearing|knowing|looking
    {words} before {person} sees|notices|returns|comes-back|wakes|wakes-up|does|can
    {words} when|while {person} isnt|is-not|arent looking|watching
    {words} when {person} looks-away|turns-away
    {words} before i|we|you forget|go|leave|move-on|do-anything-else
  </rephrase>
  <!-- Any other words that name nothing. After a preposition they may be a thing that is missing, unless they are
       indefinite and could not be where something is put. -->
  <rephrase as="{clause}" aside="true">
    {clause} [,] {adjunct}
    {clause} , {remark}
    {clause} , {ongoing} {words}
    {clause} [,] with|by a|an|some|great|much|all|one|no|little|sheer|utmost|extreme {remark}
    {remark} , {clause}
  </rephrase>
  <rephrase as="{@unplacing} {thing}" aside="true">
    {@unplacing} {thing} in|at|on|to|from|into a|an|one|two|three|some|great|small|full|high|top {remark}
  </rephrase>

  <!-- The body -->
  <rephrase as="wear {thing}">
    @put-verbs|get {thing} [back] @like-on|over|around|round|across [my|your] [@body-adjectives] @body|@hands
  </rephrase>
  <rephrase as="wear {wearable}">@put-verbs {wearable} on|over|around|round me|myself|yourself</rephrase>
  <rephrase as="wear {wearable}">@put-verbs [my|your] @body|@hands @like-in|through {wearable}</rephrase>
  <rephrase as="take off {thing}">take|remove|pull|slip|get {thing} @like-from [around|round] [my|your] @body|@hands</rephrase>
  <rephrase as="eat {edible}">@put-verbs {edible} @like-in [my|your] mouth</rephrase>
  <rephrase as="taste {thing}">@put-verbs {thing} @like-in [my|your] mouth</rephrase>
  <rephrase as="listen to {thing}">
    @put-verbs [my|your|an] ear to|against|on|up-to|near {thing}
    @put-verbs {thing} to|against|up-to|near [my|your] ear
  </rephrase>
  <rephrase as="reach in {thing}">@put-verbs|reach [my|your|a] @hands @like-in|through|out|out-of {thing}</rephrase>
  <rephrase as="look in {thing}">@put-verbs|poke [my|your] head|nose|face|eye @like-in|through|out-of|out|to {thing}</rephrase>
  <rephrase as="touch {thing}">@put-verbs|run|rest|rub|warm|wipe|dry [my|your|a] @hands|@body @like-on|over|along|across|against|to {thing}</rephrase>
  <rephrase as="{command}">
    {command} in|into [my|your|one|both] [@body-adjectives] hand|hands|arms
    {command} @like-from my|your pocket|pockets|inventory|hand|hands
  </rephrase>
  <rephrase as="{command} {held}">{command} {held} [@relatives] in my|your inventory|possession</rephrase>
  <rephrase as="inventory">
    check|search|examine|x|look-in|look-at|look-through|feel-in|open|empty|go-through my|your pocket|pockets|belongings|possessions|stuff|things
  </rephrase>
  <rephrase as="take {thing}">@put-verbs|keep|stash|tuck {thing} [away] @like-in [my|your] pocket|pockets|inventory</rephrase>
  <rephrase as="take {thing}">@put-verbs|tuck|carry {thing} under my|your|one arm</rephrase>
  <rephrase as="{verb} me" guess="true">{verb} [at|down-at] my|your [@body-adjectives] @hands|@body|clothes</rephrase>
  <rephrase as="{verb}">{verb} my|your @hands|head|feet|eyes</rephrase>
</library>
