<?xml version="1.0" encoding="UTF-8"?>
<!-- Noun phrases and prepositions: where a thing is, what else it is called, and the word that links it. -->
<library>
  <!-- Places -->
  <rephrase as="drop {held}">put|set|lay|place|leave {held} [down] in|at|to [the] floor|ground</rephrase>
  <rephrase as="drop {thing}" if="noun in actor" aside="true">put|set|lay|place {thing} down on|in|at {room}</rephrase>
  <rephrase as="{words} {@within} {words2}">
    {words} [,] @relatives [@postures] {@within} {words2}
    {words} @postures {@within} {words2}
    {words} @relatives over|up|down|right {@within} {words2}
  </rephrase>
  <rephrase as="{words} {@beside} {words2}">
    {words} [,] @relatives [@postures] {@beside} {words2}
    {words} @postures {@beside} {words2}
  </rephrase>
  <rephrase as="{words}">
    {words} [@relatives] [@postures] @like-in|@like-on|@like-from|at|to|by|across|around the|this|that|my @surroundings
    {words} [@relatives] [@postures] @like-in|@like-on|@like-from @surroundings
    {words} [@relatives] [@postures] @whereabouts
    {words} [that|which] i|im|i-am|ive|i-have [just|already] see|saw|can-see|have|got|found|took|picked-up|dropped|holding|carrying|wearing|hold|opened
  </rephrase>
  <rephrase as="{verb} {thing} {@weak-prepositions} {words}">
    {verb} {thing} @like-in|@like-on|@like-from the|this|my @surroundings {@weak-prepositions} {words}
    {verb} {thing} [that|which] i|im|i-am [just] have|found|took|picked-up|holding|carrying {@weak-prepositions} {words}
  </rephrase>
  <rephrase as="{command} {thing}" aside="true">
    {command} {thing} @like-in|@like-on|@like-from|@beside|at {prose}
    {command} {thing} [,] by|near|beside|next-to|close-to|nearest|in-front-of|above|opposite|adjacent-to {thing2}
    {command} {thing} [,] [to-the|on-the] left|right [side] of {thing2}
    {command} {thing} [,] to|on the|my|your left|right [side]
    {command} {thing} [that|which] someone|somebody|he|she|they|i|you|we [has|have|had] {past} {words}
    {command} {thing} [that|which] {person} {past} {words}
    {command} {thing} [that|which] {person} {past}
    {command} {thing} by|in|under the light|glow|beam of|from {thing2}
  </rephrase>
  <rephrase as="{verb} {thing}" aside="true">{verb} {thing} from under|behind|beneath|underneath|below {thing2}</rephrase>
  <rephrase as="{@list-verbs} {thing}" aside="true">{@list-verbs} {thing} under|behind|beneath|underneath|below {thing2}</rephrase>
  <rephrase as="{command} {thing} of {thing2}">
    {command} {thing} with|that-has {thing2} in|on|inside [it]
    {command} {thing} containing|holding|full-of {thing2}
  </rephrase>
  <rephrase as="{command} {@weak-prepositions} {held}">{command} {@weak-prepositions} {held} from {words}</rephrase>
  <rephrase as="{command} {person}" aside="true">{command} {person} @beside|at|with {thing}</rephrase>
  <rephrase as="{command} {person}" aside="true">{command} {person} on|in|behind|under|by|over|across [the|his|her|its] @body|@hands|chin|tail|cheek</rephrase>
  <rephrase as="{verb} {person} {@links} {thing}" aside="true">{verb} {person} on|in|over|across [the|his|her|its] @body|@hands {@links} {thing}</rephrase>
  <rephrase as="go {direction}">take|use [the] door|doorway|exit [leading|going] to|on [the] {direction}</rephrase>
  <rephrase as="{command} {direction} {door}">
    {command} [the] {door} [@relatives] [leading|leads|going|goes] [to|on|in|at] [the] {direction} [side|wall]
  </rephrase>
  <rephrase as="{command} {way} {door}">
    {command} [the] {door} [@relatives] [leading|leads|going|goes] to|into|of|for {way}
    {command} [the] {way} {door}
  </rephrase>
  <rephrase as="{command} 2 {thing}" if="len([x for x in nearby(actor) if x.name == noun.name]) > 2">{command} a|one pair-of {thing}</rephrase>
  <rephrase as="{@fetchings} {count} {thing} from {thing2}">{@fetchings} {count} of {thing} @within|@like-from|from {thing2}</rephrase>
  <rephrase as="{command} {thing}">
    {command} [the] rest-of|remainder-of|same|closest|whole-of {thing}
    {command} [a|the|that|this] pair-of|set-of {thing}
    {command} {thing} itself|themselves|thing
  </rephrase>
  <rephrase as="{command} the {words} {@within} {thing}">{command} whichever|whatever {words} is|are {@within} {thing}</rephrase>
  <rephrase as="{command} the {word} {thing}">{command} the {word} [one] of the [two|three] {thing}</rephrase>
  <rephrase as="{verb} all from {thing}" if="len(contents(noun)) == 1">{verb} the|that thing|object|item|one @like-in|@like-on|from {thing}</rephrase>
  <rephrase as="switch {switchable}" guess="true">flip|flick|press|push|hit|throw|toggle [the] [power] switch|button on|of {switchable}</rephrase>
  <rephrase as="listen to {thing}" aside="true">listen to [some|the] music|news|song on|from {thing}</rephrase>
  <rephrase as="put {edible} in {container}" guess="true">crack|break|grate|chop|slice|crumble|scrape|sprinkle {edible} in|into {container}</rephrase>
  <rephrase as="{command} {thing}" aside="true">
    {command} a|the|one [little|small|big] corner|end|piece|bit|slice|bite|sip|drink|part|top|bottom|side|front|surface|edge of {thing}
    {command} part|most|a-little|a-bit|a-few-bites [of] {thing}
  </rephrase>
  <rephrase as="{@samplings} {thing}" aside="true">{@samplings} half [of] {thing}</rephrase>
  <rephrase as="eat {thing}" aside="true">eat half [of] {thing}</rephrase>
  <rephrase as="{command} the {word2} {word}">{command} the {word} @relatives {word2}</rephrase>
  <rephrase as="{verb} it {@particles}" if="mentioned()">
    {verb} that|this|the thing {@particles}
    {verb} {@particles} that|this|the thing
  </rephrase>
  <rephrase as="{command} it" if="mentioned()">{command} that|this|the thing</rephrase>
  <rephrase as="take off {wearable}">off with {wearable}</rephrase>
  <rephrase as="take {thing}">get|grab me|myself|us {thing}</rephrase>
  <rephrase as="search {container}" aside="true">check|examine|inspect|scan {container} for {words}</rephrase>
  <rephrase as="{verb} {thing} {@links} {words}">{verb} a|an|the|one [other|loose|free] end|length of {thing} {@links} {words}</rephrase>
  <rephrase as="{verb} {liquid} {words}">{verb} all|the-rest [of] {liquid} {words}</rephrase>
  <rephrase as="drop {thing}" aside="true">put|set|lay|place|leave {thing} [down] by|near|beside|next-to|in-front-of|against {thing2}</rephrase>
  <rephrase as="{@shiftings} {thing}" aside="true">
    {@shiftings} {thing} [to-the|to-my] left|right|forward|forwards|backward|backwards|sideways|to-one-side|to-the-side|upward|upwards|downward|downwards|clockwise|anticlockwise|counterclockwise
  </rephrase>
  <rephrase as="{verb} the {@sizes} {thing}">{verb} [the] {@sizes} {thing}</rephrase>
  <rephrase as="{command} {words}" aside="true">{command} {epithet} [,|and] {words}</rephrase>
  <rephrase as="{command} the {generic}" guess="true">{command} [a|an|the|this|that|some|my] {generic}</rephrase>
  <rephrase as="{command} the {generic} {words}" guess="true">{command} a|an|the|this|that|some {generic} {words}</rephrase>
  <rephrase as="{command} the {singular}">{command} [a|an|one|the|this|that|my] {singular}</rephrase>
  <rephrase as="{command} the {singular} {words}">{command} [a|an|one|the|this|that] {singular} {words}</rephrase>
  <rephrase as="{@inspections} {thing}" guess="true">{@inspections} [the] @features|@lids|@handles on|of|in {thing}</rephrase>
  <rephrase as="{@inspections} {thing}" guess="true">{@inspections} {remark} of|on|in {thing}</rephrase>
  <rephrase as="open it" whole="true" if="is_a(mentioned(), 'openable')">lift|raise|open|remove [the|its] lid</rephrase>
  <rephrase as="close it" whole="true" if="is_a(mentioned(), 'openable')">lower|close|shut|replace [the|its] lid</rephrase>
  <rephrase as="{verb} it" whole="true" if="is_a(mentioned(), 'container') and is_a(mentioned(), 'openable') and not contents(mentioned(), 'door')">{verb} its door|doors</rephrase>
  <rephrase as="{verb} it" guess="true">{verb} the|its lid</rephrase>
  <rephrase as="{@inspections} {owner}" guess="true">{@inspections} [the] {owner} {word}</rephrase>
  <rephrase as="greet {owner}">shake [the] {owner} hand</rephrase>
  <rephrase as="greet him">shake his hand</rephrase>
  <rephrase as="greet her">shake her hand</rephrase>
  <rephrase as="{verb} {owner}" guess="true">{verb} [the] {owner} @hands|@body</rephrase>
  <rephrase as="{verb} her" guess="true">{verb} her @hands|@body|@features|cheek</rephrase>
  <rephrase as="{verb} him" guess="true">{verb} his @hands|@body|@features|cheek</rephrase>
  <rephrase as="{command} the other {door}">{command} [the] far|further|farther|opposite|next {door}</rephrase>
  <rephrase as="{@inspections} {thing}" guess="true">{@inspections} {thing} @features|@lids|@handles</rephrase>
  <rephrase as="{@inspections} it" guess="true">{@inspections} its @features|@lids|@handles</rephrase>
  <rephrase as="{verb} {container}" if="is_a(noun, 'openable')">
    {verb} {container} door|doors|lid
    {verb} up {container} door|doors|lid
    {verb} [the] door|doors of|to|on {container}
  </rephrase>
  <rephrase as="open {openable}">
    open|lift|raise|remove|take|take-off|lift-up|unscrew|pull [the] @lids of|off|on|from|off-of {openable}
    turn|try|twist|pull|use|lift [the] @handles of|on {openable}
    turn|try|twist|pull|lift|open|raise {openable} @handles|lid
  </rephrase>
  <rephrase as="{@cleanings} {thing}" aside="true">{@cleanings} {words} off|from|off-of|out-of {thing}</rephrase>
  <rephrase as="look in {thing}">look-at|examine|x|check|inspect|search|see|view|list|go-through|look-through|review [the] inside|contents|interior of {thing}</rephrase>
  <rephrase as="{@samplings} {thing}">{@samplings} whats|what-is|whatever-is|the-contents-of|the-liquid|the-stuff [@like-in] {thing}</rephrase>
  <rephrase as="{verb} all from {thing}">
    {verb} [the] contents of {thing}
    {verb} [out|up] whats|what-is|whatever-is|whatevers @like-in|@like-on {thing}
    {verb} [out|up] [all] [of] [the] things|stuff|items|objects @like-in|@like-on|from {thing}
  </rephrase>
  <rephrase as="{verb} all from it">{verb} [out] whats|what-is|whatever-is|whatevers|everything|the-contents|the-stuff|the-things|all-the-stuff there|inside|in-there</rephrase>
  <rephrase as="{command} them">{command} both|those|these things|items|objects</rephrase>
  <rephrase as="{command} all">
    {command} everything|all|anything|whatever [that] [i|you] can|can-carry|see|can-see|have|am-carrying|own|else
    {command} all|every [of] [the|my] things|items|stuff|objects|thing|item|object
    {command} it-all|the-lot|all-of-it
    {command} what|whatever|everything|all [that] i|im|i-am|ive have|got|holding|carrying
  </rephrase>
  <rephrase as="{@placings} all {@spots} {thing}">
    {@placings} what|whatever|everything|all [that] i|im|i-am|ive have|got|holding|carrying {@spots} {thing}
    {@placings} [all] [of] my things|stuff|items|belongings|possessions|inventory {@spots} {thing}
  </rephrase>
  <rephrase as="put all {@spots} {thing}">empty my pockets|inventory|hands {@spots} {thing}</rephrase>

  <rephrase as="examine {thing}" if="not is_planned('make')">cast|run|pass a|an|my|your [quick] eye|eyes|glance|gaze|look over|at|across|on|upon {thing}</rephrase>
  <rephrase as="{command}">reach|lean|bend|stretch [out|up|down] across|over|past|toward|towards|behind {thing} and|to {command}</rephrase>

  <!-- "The kitchen table", and "the desk drawer" where the world did not make it a part. -->
  <rephrase as="{command} the {thing}" if="noun == actor.room">{command} {room} {thing}</rephrase>
  <rephrase as="{command} the {thing} {words}" if="noun == actor.room">{command} {room} {thing} {words}</rephrase>
  <rephrase as="{command} the {openable}" guess="true" if="is_a(noun, 'fixed')">{command} {supporter} {openable}</rephrase>

  <!-- Odd prepositions -->
  <rephrase as="{command} on {supporter}">
    {command} in|on|at|to the [left|right|far|near|front|back|top|other] middle|centre|center|side|edge|end|corner of {supporter}
  </rephrase>
  <rephrase as="{command} in {container}">
    {command} in|at|to the [left|right|far|very] middle|centre|center|side|back|bottom|corner of {container}
  </rephrase>
  <rephrase as="look {@hiding-places} {thing}">poke|root|rummage|feel|hunt|search|nose|fish around|about {@hiding-places} {thing}</rephrase>
  <rephrase as="{command} behind {thing}">{command} in-back-of|round-the-back-of|around-the-back-of|at-the-back-of {thing}</rephrase>
  <rephrase as="{command} {@hiding-places} {thing}">{command} [up|down|in|round|around] {@hiding-places} [of] {thing}</rephrase>
  <rephrase as="{command} in {thing}">{command} @like-in [at|of|to] {thing}</rephrase>
  <rephrase as="{command} on {thing}">{command} @like-on [of|to] {thing}</rephrase>
  <rephrase as="{command} from {thing}">{command} @like-from {thing}</rephrase>
  <rephrase as="{command} with {thing}">{command} using|by-using|by-means-of|w|with-the-help-of|with-the-aid-of {thing}</rephrase>
  <rephrase as="{command} to {thing}">{command} @like-to {thing}</rephrase>
  <rephrase as="{verb} through {thing}">{verb} @like-through {thing}</rephrase>
  <rephrase as="{verb} {thing} with {held}">{verb} {thing} by|via {held}</rephrase>
  <rephrase as="hang {thing} on {thing2}">hang [up] {thing} [up] from|off {thing2}</rephrase>
  <rephrase as="{verb} {thing} on {supporter}" guess="true">{verb} {thing} [at|to|in|into|over|across|against|along] {supporter}</rephrase>
  <rephrase as="{verb} {thing} in {container}" guess="true">{verb} {thing} [at|to] {container}</rephrase>
  <rephrase as="{verb} {thing} from {person}" guess="true">{verb} {thing} {person}</rephrase>
  <rephrase as="{verb} {thing} to {person}" guess="true">{verb} {thing} [at|for|on] {person}</rephrase>

  <rephrase as="{@fetchings} {thing} from {container}">{@fetchings} {thing} out {container}</rephrase>
  <rephrase as="{verb} {thing} {@spots} {thing2}" guess="true">{verb} {@spots} {thing2} [,] {thing}</rephrase>

  <rephrase as="put {words} {@like-in} {container}">clear|sweep|scoop|gather|collect|load|shovel {words} {@like-in} {container}</rephrase>
  <rephrase as="show {thing} to {person}" guess="true">read [out] {thing} [out|aloud|out-loud] to {person}</rephrase>
  <rephrase as="offer {thing} to {person}" guess="true">see|check if|whether {person} wants|would-like|needs {thing}</rephrase>
  <rephrase as="look through {door}">@look-verbs through|in|into [the] keyhole|crack|gap of|in|on {door}</rephrase>

  <!-- Missing prepositions -->
  <rephrase as="{verb} {thing} with {held}" guess="true">{verb} {thing} {held}</rephrase>
  <rephrase as="{@tool-verbs} {thing} with {thing2}" guess="true">{@tool-verbs} {thing} {thing2}</rephrase>
  <rephrase as="{@list-verbs} {thing} in {thing2}" guess="true">{@list-verbs} {thing2} {thing}</rephrase>
  <rephrase as="{verb} {@switchings} {thing} on {supporter}" guess="true">
    {verb} {@switchings} {supporter} {thing}
    {verb} {supporter} {thing} {@switchings}
  </rephrase>
  <rephrase as="{@fastenings} {thing} to {thing2}" guess="true">{@fastenings} {thing} [with|at] {thing2}</rephrase>
  <rephrase as="{verb} {thing} at {thing2}" guess="true">{verb} {thing} {thing2}</rephrase>
  <rephrase as="{verb} {thing} on {thing2}" guess="true">{verb} {thing} {thing2}</rephrase>
  <rephrase as="{verb} {thing} in {thing2}" guess="true">{verb} {thing} {thing2}</rephrase>
  <rephrase as="go through {door}">@go-verbs [@filler-within] [to] {door}</rephrase>
  <rephrase as="go to {thing}">@go-verbs {thing}</rephrase>
  <rephrase as="{verb} at {thing}" guess="true">{verb} to|on|upon|toward|towards|over-at|up-at|down-at|back-at|out-at {thing}</rephrase>
  <rephrase as="{verb} on {thing}" guess="true" if="not is_a(noun, 'wearable')">{verb} [down|up] [at|to|in|onto] {thing}</rephrase>
  <rephrase as="{verb} to {thing}" guess="true">{verb} [at|with|on] {thing}</rephrase>
  <rephrase as="{verb} at {thing}" guess="true">{verb} {thing}</rephrase>
  <rephrase as="{verb} {thing}" guess="true">{verb} @weak-prepositions {thing}</rephrase>
  <rephrase as="{verb} in {thing}" guess="true">{verb} {thing}</rephrase>
  <rephrase as="{verb} with {thing}" guess="true">{verb} {thing}</rephrase>

  <!-- A particle that adds nothing -->
  <rephrase as="take {thing} from {thing2}">
    take|get|pick|lift|pull|bring|grab {thing} up|down|out|away|back @like-from {thing2}
    sneak|slip|slide|ease|fish|pull|tug|draw|wiggle|dig|pick-up|take-down|take-out {thing} @like-from {thing2}
  </rephrase>
  <rephrase as="replace {thing}" whole="true" if="noun and taken_from(noun)">
    put|place|set|lay|give|hand|hang|pop|stick {thing} back [in-there|on-there|there]
    lay|give|hand back {thing}
    return {thing}
  </rephrase>
  <rephrase as="put {thing} back">
    put|place|set|return|leave {thing} [back] [down] where it|they|i|you was|were|found-it|found-them|came-from|belongs|belong|got-it|goes
    put|place|set|return {thing} [back] in|to its|their [proper|original|old] place|spot|position
  </rephrase>
  <rephrase as="{verb} {thing}">{verb} {thing} back|back-up|up|over|through</rephrase>
  <rephrase as="{@cleanings} {thing}">{@cleanings} {thing} clean|dry</rephrase>
  <rephrase as="{@cleanings} {thing} with {words}">{@cleanings} {thing} clean|dry with|using {words}</rephrase>
  <rephrase as="fill {container} with {liquid}">pour|get|draw|fetch [myself|me|yourself] {container} [full] of {liquid}</rephrase>
  <rephrase as="{verb} {thing} {@particles}">{verb} {thing} back|right {@particles}</rephrase>
  <rephrase as="{verb} {thing} {@weak-prepositions} {words}">
    {verb} {thing} back|away|down|over|up|right|straight|out {@weak-prepositions} {words}
    {verb} back|away|down|over|up|out {thing} {@weak-prepositions} {words}
  </rephrase>
  <rephrase as="{@placings} {thing} {thing2}">{@placings} {thing} back {thing2}</rephrase>
  <rephrase as="{verb} {thing} {@like-in} it">{verb} {thing} {@like-in} there</rephrase>
  <rephrase as="{verb} {thing} in it" whole="true" if="is_a(mentioned(), 'container') and mentioned() != noun">{verb} {thing} inside|within</rephrase>
  <rephrase as="{command} {@dangling} it" follows="true" whole="true">{command} [on|right] {@dangling}</rephrase>
  <rephrase as="{verb} {thing}" guess="true">{verb} {thing} away|off|out|down|aside|around|about|along|together</rephrase>
  <rephrase as="{command}" guess="true" aside="true">{command} with {thing}</rephrase>
  <rephrase as="{verb} {@dangling} {thing}" guess="true">{verb} {thing} {@dangling}</rephrase>
  <rephrase as="{verb} {thing}" guess="true">{thing} [,] {verb}</rephrase>
</library>
