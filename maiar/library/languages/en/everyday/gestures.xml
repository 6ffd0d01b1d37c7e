<?xml version="1.0" encoding="UTF-8"?>
<!-- Other ways to say the actions of ../grammar/gestures.xml. -->
<library>
  <action id="touch" everyday="true">
    <grammar>scratch|caress|finger|handle|fondle|jab|massage|ruffle|palpate|pinch|flick|bump {noun}</grammar>
    <grammar separable="false">scratch|poke|prod|tap|paw|pick|jab|drum at|on {noun}</grammar>
    <grammar>scratch|jab|feel|stroke|pat|tickle|nudge {noun} with {second}</grammar>
    <grammar>fiddle|tinker|toy|mess|fidget [around|about] with {noun}</grammar>
    <grammar>run my|your hand|hands|finger|fingers over|along|across|through {noun}</grammar>
    <grammar>put|place|lay|rest my|your|a hand|hands|finger on {noun}</grammar>
    <grammar separable="false">reach out for|to {noun}</grammar>
    <grammar>give {noun} a pat|poke|prod|tap|squeeze|stroke|scratch</grammar>
    <grammar>bump into {noun}</grammar>
    <grammar>grope|clasp|cradle|nuzzle|peck|twang|rustle|fluff {noun}</grammar>
    <grammar>fool|play|tamper|meddle around|about with {noun}</grammar>
    <grammar>fool|tamper|meddle with {noun}</grammar>
    <grammar separable="false">bump|brush against {noun}</grammar>
    <grammar>plump [up] {noun}</grammar>
  </action>

  <action id="listen" everyday="true">
    <grammar>eavesdrop|hark|hearken</grammar>
    <grammar>listen in|out|around</grammar>
    <grammar>listen [out] for anything|something|sounds|noises|noise</grammar>
    <grammar>take|have a listen</grammar>
    <grammar separable="false">eavesdrop|listen-in on|at {noun}</grammar>
    <grammar>take|have a listen to|at {noun}</grammar>
    <grammar>put|press my|your|an ear to|against|on {noun}</grammar>
  </action>

  <action id="smell" everyday="true">
    <grammar>inhale|whiff|breathe-in {noun}</grammar>
    <grammar>take|have a sniff|whiff|smell</grammar>
    <grammar>take|have|get a sniff|whiff|smell of|at {noun}</grammar>
    <grammar>give {noun} a sniff</grammar>
    <grammar>smell|sniff around|the-room</grammar>
  </action>

  <action id="attack" everyday="true">
    <grammar>smack|thump|wallop|clobber|pummel|pound|batter|club|swat|spank|thrash|whip|headbutt|elbow|tackle|wrestle|ram {noun}</grammar>
    <grammar>hurt|harm|injure|wound|slay|strangle|choke|throttle|smite|slash|maim|torture|defeat|battle|bonk|hammer|bop {noun}</grammar>
    <grammar>smack|thump|wallop|clobber|pound|batter|club|swat|whip|slay|slash|smite|hammer|ram|slap|murder|bonk {noun} with {second}</grammar>
    <grammar>beat|rough|knock up|out {noun}</grammar>
    <grammar>lunge|charge|swing|lash-out|strike|shoot|fire|kick|swipe at {noun}</grammar>
    <grammar>fight|wrestle|struggle|grapple with {noun}</grammar>
    <grammar separable="false">stomp|stamp|trample|tread on {noun}</grammar>
    <grammar>give {noun} a [good] kick|punch|slap|smack|whack|thump</grammar>
    <grammar>assassinate|behead|decapitate|electrocute|impale|mutilate|smother|suffocate|stun|subdue|flog|thwack {noun}</grammar>
    <grammar>skewer|spear|claw|eliminate|exterminate|dispatch|maul|mangle|bludgeon|duel|overpower|vanquish|conquer {noun}</grammar>
    <grammar>parry|scalp|drown {noun}</grammar>
  </action>

  <action id="break" everyday="true">
    <grammar>bust|demolish|damage|ruin|shred|split|splinter|squash|squish|mash|grind|pulverise|pulverize|vandalise|vandalize|sabotage|trash|burst [open|up] {noun}</grammar>
    <grammar>bust|demolish|split|squash|mash|grind|tear|rip [open|up] {noun} with {second}</grammar>
    <grammar>kick|bash|batter|knock|ram|beat|barge|shoulder down|open {noun}</grammar>
    <grammar>kick|bash|smash|break|barge in|into|through {noun}</grammar>
    <grammar>kick|bash|smash {noun} in</grammar>
    <grammar>break|smash|tear|rip|snap|pull apart {noun}</grammar>
    <grammar>break|tear|rip|snap off {noun}</grammar>
    <grammar>break|smash|tear|rip|snap {noun} in-half|in-two|to-pieces|to-bits|into-pieces</grammar>
    <grammar>annihilate|obliterate|vaporise|vaporize|nuke|raze|dent|crumble|breach|rupture|fracture|blast|collapse {noun}</grammar>
    <grammar>scrap {noun}</grammar>
    <grammar>spoil|bruise {noun}</grammar>
    <grammar>mess up {noun}</grammar>
  </action>

  <action id="burn" everyday="true">
    <grammar>incinerate|scorch|singe|char {noun}</grammar>
    <grammar>burn up|down {noun}</grammar>
    <grammar>set {noun} ablaze|aflame</grammar>
    <grammar>light {noun} on fire</grammar>
    <grammar>set fire|light to {noun} with {second}</grammar>
    <grammar>set|light {noun} on-fire|alight|ablaze with {second}</grammar>
    <grammar>cremate|sear|scald {noun}</grammar>
  </action>

  <action id="cut" everyday="true">
    <grammar>hack|slit|dice|prune|halve|whittle|shear|mow|fell|pierce|puncture [open|down|through|at] {noun}</grammar>
    <grammar>hack|slit|dice|prune|halve|whittle|shear|pierce|puncture [open|down|through|at] {noun} with {second}</grammar>
    <grammar>cut|slice|chop|saw|carve|snip up|off|into|apart|loose {noun}</grammar>
    <grammar>cut|slice|chop|saw|carve|snip up|off|into|apart|loose {noun} with {second}</grammar>
    <grammar>cut|slice|chop|saw {noun} in-half|in-two|into-pieces</grammar>
    <grammar>cut a slice|piece of|from|off {noun}</grammar>
    <grammar>amputate|cleave|dissect|mince|pare|perforate|gouge|chisel|shorten|skin|gut {noun}</grammar>
  </action>

  <action id="pry" everyday="true">
    <grammar>jimmy|crowbar|lever [open|up|off] {noun}</grammar>
    <grammar>jimmy|wedge|wrench open {noun} with {second}</grammar>
  </action>

  <action id="dig" everyday="true">
    <grammar>excavate|burrow|tunnel</grammar>
    <grammar>excavate|unearth|shovel|exhume {noun}</grammar>
    <grammar>dig out|under|around {noun}</grammar>
    <grammar>dig [in|into|up] the ground|earth|floor|soil</grammar>
  </action>

  <action id="rub" everyday="true">
    <grammar>mop|buff|shine|rinse|dry|cleanse|sponge|sand [off|up|down] {noun}</grammar>
    <grammar>mop|buff|rinse|dry|sponge|sand [off|up|down] {noun} with {second}</grammar>
    <grammar>rub|clean|polish|wipe|dust|scrub|wash|sweep|scrape|brush off|up|down|away|out {noun}</grammar>
    <grammar>give {noun} a rub|wipe|polish|clean|wash</grammar>
    <grammar>vacuum|hoover|swab|disinfect|sanitise|sanitize|sterilise|sterilize|launder|lather|rake|wax|dab {noun}</grammar>
    <grammar>bleach|blot [down] {noun}</grammar>
  </action>

  <action id="mend" everyday="true">
    <grammar>patch|darn|sew|stitch|glue|tape|rebuild|reassemble|rewire [up] {noun}</grammar>
    <grammar>patch|darn|sew|stitch|glue|tape [up] {noun} with {second}</grammar>
    <grammar>fix up {noun}</grammar>
    <grammar>put|piece {noun} [back] together</grammar>
    <grammar>solder|weld|splice|splint|reinforce|renew|refurbish|maintain|unjam {noun}</grammar>
    <grammar>troubleshoot|renovate|service|overhaul|correct {noun}</grammar>
    <grammar>put together {noun}</grammar>
  </action>

  <action id="taste" everyday="true">
    <grammar separable="false">sample|suck [on] {noun}</grammar>
    <grammar>take|have a taste|lick of {noun}</grammar>
    <grammar>give {noun} a lick|taste</grammar>
  </action>

  <action id="shake" everyday="true">
    <grammar>wiggle|waggle|wobble|rock|jostle|agitate|jolt|swirl|jangle {noun}</grammar>
    <grammar>give {noun} a [good] shake|rattle|jiggle</grammar>
    <grammar>wag|dangle|flex|flutter|vibrate {noun}</grammar>
  </action>

  <action id="knock" everyday="true">
    <grammar separable="false">pound|hammer|thump|beat on|at {noun}</grammar>
    <grammar>give {noun} a knock</grammar>
  </action>

  <action id="ring" everyday="true">
    <grammar>toll|chime|ding|honk|toot|buzz {noun}</grammar>
  </action>

  <action id="blow" everyday="true">
    <grammar separable="false">breathe|puff on|at|into {noun}</grammar>
  </action>

  <action id="play" everyday="true">
    <grammar>strum {noun}</grammar>
    <grammar>play a|some tune|song|note|music on {noun}</grammar>
  </action>

  <action id="wave" everyday="true">
    <grammar>flourish|flap|signal|beckon|gesture|motion [at|to] {noun}</grammar>
    <grammar>wave hello|goodbye|my-hand|my-hands|my-arms</grammar>
    <grammar>wave hello|goodbye to|at {noun}</grammar>
    <grammar>wave|swing {noun} around|about</grammar>
    <grammar>wave bye [bye] [to|at] {noun}</grammar>
    <grammar>wave down {noun}</grammar>
  </action>

  <action id="point" everyday="true">
    <grammar>indicate {noun}</grammar>
    <grammar>point out|toward|towards {noun}</grammar>
    <grammar>shine|direct {noun} at|on|into|toward|towards {second}</grammar>
  </action>

  <action id="kiss" everyday="true">
    <grammar>cuddle|snuggle|smooch|marry|seduce|woo|love [with] {noun}</grammar>
    <grammar>give {noun} a [big] hug|kiss|cuddle</grammar>
    <grammar>make love|out to|with {noun}</grammar>
    <grammar>have sex with {noun}</grammar>
    <grammar>hold hands with {noun}</grammar>
  </action>

  <action id="wake" everyday="true">
    <grammar>waken {noun}</grammar>
    <grammar>shake {noun} awake</grammar>
  </action>

  <action id="buy" everyday="true">
    <grammar>pay for {noun}</grammar>
    <grammar>pay for {noun} with {second}</grammar>
    <grammar>order {noun}</grammar>
  </action>

  <action id="type" everyday="true">
    <grammar>input|key-in|punch-in {text}</grammar>
    <grammar>input|key-in|punch-in {text} on|in|into {noun}</grammar>
  </action>

  <action id="call" everyday="true">
    <grammar>holler|bellow|shriek|screech|cry-out</grammar>
    <grammar>cry|scream|holler|whistle [out] for {text}</grammar>
    <grammar>phone|telephone|text|email {text}</grammar>
    <grammar>ring for {text}</grammar>
  </action>

  <action id="make" everyday="true">
    <grammar>create|craft|construct|invent|forge|fashion|conjure|summon|assemble|brew|knit|weave|compose {text}</grammar>
  </action>

  <action id="jump" everyday="true">
    <grammar>bounce</grammar>
    <grammar>jump|hop|bounce|leap around|about|up-and-down</grammar>
  </action>

  <action id="swim" everyday="true">
    <grammar>take|have|go-for a swim|dip</grammar>
    <grammar>go swimming</grammar>
    <grammar>swim|wade|bathe|splash|plunge in|into|through|to {noun}</grammar>
  </action>

  <action id="sit" everyday="true">
    <grammar>squat|duck|stoop|bend|lay|hunker|recline [down|over]</grammar>
    <grammar>take|have a seat</grammar>
    <grammar>kneel|bow-down before|at|to {noun}</grammar>
  </action>

  <action id="hide" everyday="true">
    <grammar>take cover</grammar>
    <grammar>conceal myself|yourself</grammar>
    <grammar>duck|crouch|get|go|squeeze|slip behind|under|beneath {noun}</grammar>
    <grammar>hide from {noun}</grammar>
  </action>

  <action id="sleep" everyday="true">
    <grammar>snooze|slumber|dream</grammar>
    <grammar>take|have a nap|snooze|sleep|lie-down</grammar>
    <grammar>fall asleep</grammar>
    <grammar>doze|nod|drift off</grammar>
    <grammar>get some sleep|rest</grammar>
  </action>

  <action id="sing" everyday="true">
    <grammar>croon|yodel|warble</grammar>
    <grammar>whistle a tune|song</grammar>
  </action>

  <action id="dance" everyday="true">
    <grammar>waltz|boogie|twirl|pirouette|jig</grammar>
    <grammar>dance around|about</grammar>
    <grammar>do|dance a [little] dance|jig</grammar>
  </action>

  <action id="pray" everyday="true">
    <grammar>worship</grammar>
    <grammar>worship {text}</grammar>
    <grammar>pay my|your respects</grammar>
  </action>

  <action id="think" everyday="true">
    <grammar>reflect|muse|wonder|concentrate|reminisce|brainstorm</grammar>
    <grammar>reflect|muse|wonder|reminisce|meditate on|about {text}</grammar>
    <grammar>imagine {text}</grammar>
    <grammar>have a think</grammar>
  </action>
</library>
