<?xml version="1.0" encoding="UTF-8"?>
<!-- Other ways to say the actions of ../grammar/handling.xml. A verb that can mean something else has a condition. -->
<library>
  <action id="take" everyday="true">
    <grammar>pocket|nab|obtain|acquire|swipe|grasp|pluck|snag|claim|reclaim|recover|procure|nick|pilfer|filch|thieve {noun}</grammar>
    <grammar>confiscate|salvage|harvest|heft|clutch|wield|keep|bring|bag|yoink|scavenge|commandeer|appropriate {noun}</grammar>
    <grammar>regain|withdraw|accept|receive|tote|lug|scoop|unhook|unpin|unsheathe|grip|pack {noun}</grammar>
    <grammar>grab|snatch|pluck|snap|fetch|collect|hold|get up {noun}</grammar>
    <grammar>grab|snatch|pluck|pick|lift|draw|bring|whip|slide|scoop|fetch|tug|yank|ease|drag|haul out {noun}</grammar>
    <grammar>take|get|lift|fetch|grab down {noun}</grammar>
    <grammar>take|carry|snatch|whisk away {noun}</grammar>
    <grammar>take|bring|carry along {noun}</grammar>
    <grammar>take|bring|carry {noun} along</grammar>
    <grammar>pick {noun} back up</grammar>
    <grammar>take|get|grab|catch|seize|lay [a] hold|ahold|possession of {noun}</grammar>
    <grammar>grab|hold on-to|onto {noun}</grammar>
    <grammar if="not is_a(noun, 'liquid')">help myself|yourself|me to {noun}</grammar>
    <grammar>get|lay [my|your] hands on {noun}</grammar>
    <grammar>make|run|walk off|away with {noun}</grammar>
    <grammar>arm myself|yourself|me with {noun}</grammar>
    <grammar>add|store|stash|stow|slip|stuff|tuck|stick|pop {noun} in|into|to [my|the] pocket|pockets|inventory</grammar>
    <grammar if="not is_a(noun, 'wearable')">equip|ready {noun}</grammar>
    <grammar if="not (is_a(noun, 'fixed') or is_a(noun, 'person') or noun == actor)">pinch|secure|raise|hoist {noun}</grammar>
    <grammar>pick up {noun} with {second}</grammar>
    <grammar>uproot|reap|wrest|unstick|unseat|dredge {noun}</grammar>
    <grammar>bag|scoop|sweep up {noun}</grammar>
    <grammar>bring|haul|lug|smuggle back|down|off|away|over {noun}</grammar>
    <grammar>keep hold of {noun}</grammar>
    <grammar>take charge|control of {noun}</grammar>
    <grammar separable="false">cling|clutch to|at|on-to|onto {noun}</grammar>
    <grammar>smuggle|possess|retain|earn|gain {noun}</grammar>
    <grammar if="not (is_a(noun, 'fixed') or is_a(noun, 'person') or is_a(noun, 'liquid') or noun == actor or carrier(noun) or is_planned('want'))">want|need|gimme {noun}</grammar>
  </action>

  <action id="drop" everyday="true">
    <grammar>ditch|abandon|jettison|relinquish|unhand|forsake|deposit {noun}</grammar>
    <grammar if="not (is_a(noun, 'wearable') and noun.worn)">lose {noun}</grammar>
    <grammar>get rid of {noun}</grammar>
    <grammar>dispose of {noun}</grammar>
    <grammar>do away with {noun}</grammar>
    <grammar>part with {noun}</grammar>
    <grammar>let {noun} go|fall|drop</grammar>
    <grammar>let go {noun}</grammar>
    <grammar>place|plop|plonk|plunk|toss|chuck|drop|sit|rest|fling down {noun}</grammar>
    <grammar>toss|chuck|cast|fling away {noun}</grammar>
    <grammar>throw|toss|chuck out {noun}</grammar>
    <grammar>put|set|lay|toss|cast {noun} aside</grammar>
    <grammar>put|set|lay|toss|cast aside {noun}</grammar>
    <grammar>put|set|lay {noun} back down</grammar>
    <grammar if="noun in actor">leave {noun} behind</grammar>
    <grammar if="noun in actor">leave behind {noun}</grammar>
    <grammar>plop|plonk|plunk|toss|chuck|throw|dump|deposit|rest {noun} [down] on|onto|to [the] floor|ground</grammar>
    <grammar>drop off {noun}</grammar>
    <grammar if="noun in actor">lay|set out {noun}</grammar>
    <grammar>put|set|lay {noun} to|on one side</grammar>
  </action>

  <action id="put_in" everyday="true">
    <grammar>deposit|tuck|plop|plonk|plunk|stuff|cram|jam|shove|slip|pack|squeeze|wedge|thrust|plunge|lay|lower {noun} [back|down|away] in|into {second}</grammar>
    <grammar>nestle|position|install|replace|return|move|transfer|add|post|dump|bung|sink|conceal|keep|feed|rest {noun} [back] in|into {second}</grammar>
    <grammar>put|stow|pack|file|lock|shut {noun} away in|into {second}</grammar>
    <grammar>put|stow|pack|tuck away {noun} in|into {second}</grammar>
    <grammar if="is_a(second, 'container')">move|transfer|add|shift|relocate|bring|carry|take|deliver|send {noun} [back|over] to {second}</grammar>
    <grammar>stuff|pack|stock {second} with {noun}</grammar>
    <grammar>dispose of {noun} in|into {second}</grammar>
    <grammar>get rid of {noun} in|into {second}</grammar>
    <grammar>discard|ditch|bin {noun} in|into {second}</grammar>
    <grammar>throw|toss|chuck away|out {noun} in|into {second}</grammar>
    <grammar>reinsert|shelve|lodge|submit {noun} in|into {second}</grammar>
  </action>

  <action id="put_on" everyday="true">
    <grammar>deposit|plop|plonk|plunk|pop|position|perch|balance|stack|pile|prop|mount|drape|spread|lower|sit|dump {noun} [back|down|up] on|onto|on-top-of {second}</grammar>
    <grammar>replace|return|move|transfer|slide|slip|hook|install|load|store|stow|stash|lift|arrange|fit {noun} [back] on|onto|on-top-of {second}</grammar>
    <grammar>drape|spread {noun} over|across {second}</grammar>
    <grammar>put|set|lay|place down {noun} on|onto {second}</grammar>
    <grammar if="is_a(second, 'supporter') and not is_a(second, 'container')">move|transfer|add|shift|relocate|bring|carry|take|deliver {noun} [back|over] to {second}</grammar>
    <grammar if="is_a(second, 'supporter')">cover {second} with {noun}</grammar>
  </action>

  <action id="put_under" everyday="true">
    <grammar>tuck|slip|shove|stuff|stash|stow|wedge|set|lay|leave|conceal|sweep {noun} under|behind|below {second}</grammar>
  </action>

  <action id="empty" everyday="true">
    <grammar>unpack|drain|upturn {noun}</grammar>
    <grammar if="is_a(noun, 'container') or is_a(noun, 'supporter')">clear|dump|shake out|off {noun}</grammar>
    <grammar if="is_a(noun, 'container') or is_a(noun, 'supporter')">clear {noun}</grammar>
    <grammar if="is_a(noun, 'container')">turn|tip|hold {noun} upside down</grammar>
    <grammar>drain|unpack {noun} in|into|on|onto {second}</grammar>
  </action>

  <action id="wear" everyday="true">
    <grammar>strap|tug|shrug|pop|get|stick|lace|buckle|slap|fling|chuck|have on {noun}</grammar>
    <grammar if="is_a(noun, 'wearable')">slip|change|wriggle|squeeze|struggle|shrug in|into {noun}</grammar>
    <grammar>dress [up|myself|yourself] in|with {noun}</grammar>
    <grammar>get dressed in {noun}</grammar>
    <grammar if="is_a(noun, 'wearable')">wrap|clothe|cover|disguise myself|yourself in|with {noun}</grammar>
    <grammar if="is_a(noun, 'wearable')">wrap|bundle|suit up in {noun}</grammar>
    <grammar if="is_a(noun, 'wearable')">equip|sport {noun}</grammar>
    <grammar if="is_a(noun, 'wearable')">tie|button|zip|fasten on {noun}</grammar>
    <grammar if="is_a(noun, 'wearable')">lace|button|zip|do up {noun}</grammar>
    <grammar if="is_a(noun, 'wearable')">tie|wrap {noun} round|around my|your waist|middle|neck|head|shoulders</grammar>
  </action>

  <action id="take_off" everyday="true">
    <grammar if="noun.worn">shrug|kick|throw|peel|strip|tug|yank|tear|rip|whip|get|slide|cast|shake|fling off {noun}</grammar>
    <grammar if="noun.worn">slip|change|wriggle|shrug|struggle out of {noun}</grammar>
    <grammar if="noun.worn">unequip|unwear|unstrap|unlace|strip|lose {noun}</grammar>
    <grammar>take {noun} back off</grammar>
    <grammar>stop wearing {noun}</grammar>
  </action>

  <action id="throw" everyday="true">
    <grammar>pitch|heave|launch|sling|bowl|flick|hurl|toss {noun} at|to|against|over|through|toward|towards|across|out|out-of|down|off {second}</grammar>
    <grammar>throw|fling|chuck|lob {noun} out|out-of|down|off {second}</grammar>
    <grammar>pelt {second} with {noun}</grammar>
    <grammar>yeet {noun}</grammar>
  </action>

  <action id="eat" everyday="true">
    <grammar>munch|gobble|scoff|scarf|chomp|gnaw|crunch|ingest|wolf|nosh [up|down|on] {noun}</grammar>
    <grammar>eat|chew|swallow|nibble|bite up|down|on|into|at {noun}</grammar>
    <grammar separable="false">feast|snack|dine|feed|graze|gorge|lunch|sup on|upon {noun}</grammar>
    <grammar>take|have a bite|nibble|mouthful of|from|out-of {noun}</grammar>
    <grammar if="is_a(noun, 'edible')">tuck into {noun}</grammar>
    <grammar if="is_a(noun, 'edible') or is_a(noun, 'liquid')">polish|finish off {noun}</grammar>
    <grammar if="is_a(noun, 'edible') or is_a(noun, 'liquid')">finish|enjoy|savour|savor {noun}</grammar>
    <grammar if="is_a(noun, 'edible') or is_a(noun, 'liquid')">partake of {noun}</grammar>
    <grammar>eat|have|try a|some piece|slice|bit|chunk of {noun}</grammar>
    <grammar>eat some of {noun}</grammar>
    <grammar separable="false">chow down on {noun}</grammar>
    <grammar if="is_a(noun, 'edible')">finish|use up {noun}</grammar>
    <grammar if="is_a(noun, 'edible')">treat|spoil myself|yourself to|with {noun}</grammar>
    <grammar>nom [on] {noun}</grammar>
    <grammar if="is_a(noun, 'edible')">have|eat {noun} for|as [a|my] breakfast|lunch|dinner|supper|tea|dessert|pudding|snack</grammar>
  </action>

  <action id="drink" everyday="true">
    <grammar>chug|guzzle|slurp|imbibe|swill|glug|sup|lap [up|down|from] {noun}</grammar>
    <grammar>drink|gulp|swig|sip up|down|on|at {noun}</grammar>
    <grammar if="liquid_of(noun)">down {noun}</grammar>
    <grammar if="liquid_of(noun)">knock|toss back {noun}</grammar>
    <grammar>take|have a drink|sip|swig|gulp|slurp|swallow|draught of|from|out-of {noun}</grammar>
    <grammar if="liquid_of(noun)">pour|get myself|me {noun}</grammar>
    <grammar>drink|have a|some [nice|lovely|good|quick|hot|cold|little|small|big] glass|cup|mug|bit|drop|spot of {noun}</grammar>
    <grammar if="liquid_of(noun)">treat|refresh myself|yourself to|with {noun}</grammar>
    <grammar if="is_a(noun, 'liquid')">help myself|yourself|me to {noun}</grammar>
  </action>

  <action id="fill" everyday="true">
    <grammar>top|replenish [up|off] {noun} with|from|at {second}</grammar>
    <grammar>top up|off {noun}</grammar>
    <grammar>replenish {noun}</grammar>
    <grammar if="liquid_of(second)">dunk|submerge|immerse {noun} in|into {second}</grammar>
    <grammar if="liquid_of(second)">draw|ladle {second} with|in|into {noun}</grammar>
  </action>

  <action id="pour" everyday="true">
    <grammar>drizzle|dribble|trickle|decant|slosh|drip|squirt {noun} on|in|into|onto|over|down {second}</grammar>
    <grammar if="liquid_of(noun)">soak|drench|wet|moisten|dampen|sprinkle|dowse|spray {second} with|in {noun}</grammar>
  </action>
</library>
