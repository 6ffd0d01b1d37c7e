<?xml version="1.0" encoding="UTF-8"?>
<!-- Verbs that few stories need, and that deserve an answer. An `echo` action has the typed verb as its `text`. -->
<library>
  <action id="emote" everyday="true">
    <grammar>smile|grin|beam|smirk|frown|scowl|glare|glower|sneer|pout|grimace|wink|blink|shrug|sigh|groan|moan|grumble|grunt|snort</grammar>
    <grammar>laugh|chuckle|giggle|snigger|snicker|cackle|cry|weep|sob|wail|whimper|gasp|wince|blush|shiver|shudder|tremble|sulk|mourn|grieve</grammar>
    <grammar>yawn|stretch|cough|sneeze|sniffle|hiccup|burp|belch|breathe|inhale|exhale|fidget|clap|applaud|cheer|rejoice|celebrate</grammar>
    <grammar>smile|grin|beam|smirk|frown|scowl|glare|glower|sneer|pout|grimace|wink|blink|shrug|sigh|nod|laugh|chuckle|giggle [back] at|to {noun}</grammar>
    <grammar>cower|cringe|flinch|squirm|sway|stagger|stumble|slouch|mope|brood|fret|fume|seethe|sweat|pant|wheeze|whine|yelp</grammar>
    <grammar>squeal|whoop|chortle|twitch|quiver|writhe|hesitate|gloat|gulp|squint|pose|frolic|prance|strut|flail|flap|wiggle</grammar>
    <grammar>wriggle</grammar>
  </action>

  <action id="bow" everyday="true">
    <grammar>bow|curtsey|curtsy|salute</grammar>
    <grammar>bow|curtsey|curtsy|salute [to|before|at] {noun}</grammar>
  </action>

  <action id="fidget" everyday="true">
    <grammar>take|draw a [deep] breath</grammar>
    <grammar>hold my|your breath</grammar>
    <grammar>breathe in|out</grammar>
    <grammar>calm down</grammar>
    <grammar>close|shut|open|rub [my|your] eyes</grammar>
    <grammar>scratch [my|your] head</grammar>
    <grammar>clear my|your throat</grammar>
    <grammar>turn|spin around|round</grammar>
    <grammar>flex|wiggle|wriggle|stretch|shake|move|raise|lower|bend|crack|snap|cross [my|your] fingers|toes|arms|legs|hands|knuckles</grammar>
    <grammar>stand|step back|aside</grammar>
    <grammar>lean in|forward|back</grammar>
    <grammar>reach up</grammar>
    <grammar>get ready</grammar>
    <grammar>brace myself|yourself</grammar>
    <grammar>slow down</grammar>
    <grammar>speed up</grammar>
  </action>

  <action id="misbehave" everyday="true">
    <grammar>bark|growl|howl|roar|hiss|snarl|meow|miaow|purr|moo|quack|oink|cluck|squawk|squeak|neigh|bleat|hoot|snore</grammar>
    <grammar>spit|vomit|puke|pee|urinate|poop|fart|drool|strip|undress|disrobe|faint|panic</grammar>
    <grammar separable="false">bark|growl|howl|roar|hiss|snarl|meow|spit|pee|vomit at|on|in {noun}</grammar>
    <grammar>strip off|naked</grammar>
    <grammar>barf|retch|rant|rave|rage|brag|boast|grovel|swoon|collapse|bleed|chirp|protest|rebel|complain</grammar>
    <grammar>throw up</grammar>
    <grammar>pass|black out</grammar>
    <grammar>fall down|over</grammar>
    <grammar>fool|mess|play around|about</grammar>
  </action>

  <action id="swear" everyday="true">
    <grammar>swear|curse|damn|dammit|darn|drat|blast|bother|bugger|crap|shit|fuck|hell|argh|aargh|ugh|grr|wtf [it|this|you|off|this-game]</grammar>
    <grammar>this [game] sucks|is-stupid|is-boring|is-hard|is-impossible</grammar>
    <grammar>screw|sod|stuff|bugger this|you|that|this-game</grammar>
  </action>

  <action id="despair" everyday="true">
    <grammar>die|drown|perish|surrender|despair|suicide</grammar>
    <grammar>give up|in</grammar>
    <grammar>commit suicide</grammar>
    <grammar>end it all</grammar>
  </action>

  <action id="groom" everyday="true">
    <grammar>shave|bathe|shower|groom|preen</grammar>
    <grammar>take|have a bath|shower|shave|wash</grammar>
    <grammar>wash|brush|comb|clean|dry|fix|shave [my|your] hands|face|hair|teeth|beard</grammar>
    <grammar>wash|freshen|clean up</grammar>
    <grammar>get dressed|changed</grammar>
    <grammar>wipe [my|your] feet|nose|brow|hands</grammar>
    <grammar>tie my|your shoes|laces|shoelaces</grammar>
    <grammar>floss</grammar>
    <grammar>floss|pick [my|your] teeth|nose</grammar>
    <grammar>dry off|myself</grammar>
    <grammar>dress|redress [myself]</grammar>
    <grammar>air|drip|towel dry</grammar>
    <grammar>dry|towel off</grammar>
  </action>

  <action id="exercise" everyday="true">
    <grammar>exercise|somersault|cartwheel|juggle|flex</grammar>
    <grammar>work out</grammar>
    <grammar>do [a|some] cartwheel|somersault|handstand|backflip|flip|pushups|push-ups|exercise|yoga</grammar>
    <grammar>roll over|around</grammar>
    <grammar>go fishing|hunting|shopping|running|jogging|skating</grammar>
    <grammar>practise|practice|rehearse|perform|act</grammar>
  </action>

  <action id="lean" everyday="true">
    <grammar separable="false">lean [back] on|against|over|out-of {noun}</grammar>
  </action>

  <action id="ignore" everyday="true">
    <grammar>ignore|shun|avoid|disregard|forget|dodge [about] {noun}</grammar>
    <grammar>leave|let {noun} alone|be</grammar>
    <grammar>step|back|move|walk|get|keep|stay|turn away from {noun}</grammar>
  </action>

  <action id="measure" everyday="true">
    <grammar>measure|weigh|gauge|test {noun}</grammar>
    <grammar>compare|match {noun} with|to|and|against {second}</grammar>
    <grammar>estimate|calculate|classify|value|validate {noun}</grammar>
  </action>

  <action id="memorise" everyday="true">
    <grammar>memorise|memorize|photograph|copy|sketch|film|transcribe {noun}</grammar>
    <grammar>take a photo|picture|photograph|note of {noun}</grammar>
  </action>

  <action id="take_notes" everyday="true">
    <grammar>take|jot-down|keep [some] notes</grammar>
    <grammar>draw|sketch a map</grammar>
  </action>

  <action id="pick_lock" everyday="true">
    <grammar>pick [the|a] lock</grammar>
    <grammar>pick [the] lock on|of {noun}</grammar>
    <grammar>pick [the] lock with {second}</grammar>
    <grammar>pick [the] lock on|of {noun} with {second}</grammar>
    <grammar>lockpick|picklock {noun}</grammar>
  </action>

  <action id="want" everyday="true">
    <grammar>want|need|choose|select|like|prefer|desire|manipulate|trigger|prepare|spot|discover {noun}</grammar>
    <grammar>deal|work with {noun}</grammar>
    <grammar>do something with|to|about {noun}</grammar>
    <grammar>require|expect|hate|dislike|fear {noun}</grammar>
    <grammar if="is_a(noun, 'edible') or is_a(noun, 'liquid')">use {noun} to cool|warm|heat|dry|calm|freshen|cheer [me|myself|yourself] down|up|off</grammar>
    <grammar if="is_a(noun, 'edible') or is_a(noun, 'liquid')">cool|warm|dry [me|myself|yourself] down|up|off with|using {noun}</grammar>
  </action>

  <action id="put_away" everyday="true">
    <grammar>put|stow|stash|pack|tuck|tidy away {noun}</grammar>
    <grammar>conceal|sheathe|holster|relocate|transfer {noun}</grammar>
    <grammar>clear|fold|hide|store|send away {noun}</grammar>
  </action>

  <action id="put_back" everyday="true">
    <grammar>replace {noun}</grammar>
    <grammar>put|set|place back {noun}</grammar>
  </action>

  <action id="rearrange" everyday="true">
    <grammar fallback="true">move|push|pull|drag|slide|shove|shift|roll {noun} to|toward|towards|against|near|beside|next-to|in-front-of|away-from {second}</grammar>
  </action>

  <action id="cook" everyday="true">
    <grammar>cook|bake</grammar>
    <grammar>cook|bake|heat|warm|reheat|boil|fry|roast|grill|toast|melt|thaw|freeze|cool|chill|stir|mix|blend|whisk|peel|season|knead [up|down] {noun}</grammar>
    <grammar>cook|bake|heat|warm|boil|fry|roast|grill|toast|melt|thaw|freeze|cool|stir|mix|blend|peel|season|dissolve [up] {noun} with|in|into|on|over {second}</grammar>
    <grammar>broil|simmer|steam|poach|saute|baste|butter|garnish|grate|defrost|sieve|sift|strain|marinate|brew|steep {noun}</grammar>
    <grammar>juice|microwave|barbecue {noun}</grammar>
  </action>

  <action id="mark" everyday="true">
    <grammar>paint|draw|doodle|scribble</grammar>
    <grammar>mark|paint|sign|stamp|label|colour|color|dye|stain|decorate|engrave|inscribe|deface|erase {noun}</grammar>
    <grammar>mark|paint|sign|stamp|colour|color|dye|decorate|engrave|erase {noun} with {second}</grammar>
    <grammar separable="false">draw|doodle|scribble|paint on|in {noun}</grammar>
    <grammar separable="false">draw|doodle|scribble|paint on|in {noun} with {second}</grammar>
  </action>

  <action id="dismantle" everyday="true">
    <grammar>dismantle|disassemble|disarm|defuse|unpick|unravel {noun}</grammar>
    <grammar>dismantle|disassemble|disarm|defuse {noun} with {second}</grammar>
    <grammar>take apart {noun}</grammar>
  </action>

  <action id="topple" everyday="true">
    <grammar>topple|overturn|upset|tilt|capsize {noun}</grammar>
    <grammar>knock|tip|kick|bowl over {noun}</grammar>
  </action>

  <action id="meddle" everyday="true">
    <grammar>fold|unfold|unroll|unfurl|crease|crumple|scrunch|bend|straighten|flatten|stretch|smooth|wring|wrap|roll|coil|spread|inflate|deflate [up|out] {noun}</grammar>
    <grammar>block|unblock|barricade|bar|jam|wedge|seal|cover|clog|unclog|prop|raise|lower|hoist|nail|pin|trap|bury|plant|sow [up] {noun}</grammar>
    <grammar>arrange|rearrange|tidy|organise|organize|sort|stack|shuffle|balance|bounce|juggle|squirt|spray|soak|wet|drain|pump|clear [up|out] {noun}</grammar>
    <grammar>oil|grease|lubricate|sharpen|drill|prick|shave|comb|iron|smoke|milk|charge|recharge|reload|reset|rewind|wire|program|calibrate {noun}</grammar>
    <grammar>change|alter|modify|improve|transform|clone|duplicate|shrink|enlarge|separate|divide|bless|enchant|draw|dim|brighten|trace|solve {noun}</grammar>
    <grammar>oil|grease|lubricate|sharpen|drill|prick|block|barricade|jam|wedge|seal|cover|wrap|prop|nail|pin|bury|plant|spray|soak|wet|dunk|charge|reload|inflate [up] {noun} with|in|on|to|under|against {second}</grammar>
    <grammar>extend|file|flood|flush|grow|inject|link|mail|name|paste|print|record|recycle|reverse|salt|scatter|shape|smear|support {noun}</grammar>
    <grammar>thread|unwind|zap|zip|lace|button|park|lead|crash|explode|detonate|stop|halt|crop|frame|sacrifice [up] {noun}</grammar>
    <grammar>link|paste|thread|smear|spread|scatter|inject {noun} with|in|on|to|over|through {second}</grammar>
    <grammar fallback="true">restart|reboot {noun}</grammar>
    <grammar>absorb|align|anoint|bait|braid|buckle|bundle|clamp|compress|configure|control|convert|curl|darken {noun}</grammar>
    <grammar>decrease|decrypt|delete|develop|dilute|discharge|disguise|dispel|distil|distill|divert|download|edit {noun}</grammar>
    <grammar>eject|elevate|embroider|encrypt|erect|exorcise|expand|filter|float|fuel|fuse|harness|increase|infect {noun}</grammar>
    <grammar>insulate|lengthen|level|levitate|lighten|magnetise|magnetize|magnify|mould|mold|muffle|neutralise {noun}</grammar>
    <grammar>neutralize|overload|pedal|pilot|plaster|plough|plow|prime|process|propel|purify|realign|redirect|reduce {noun}</grammar>
    <grammar>refresh|refuel|register|rename|repaint|replay|reprogram|resize|retract|rig|saddle|sculpt|siphon|soften {noun}</grammar>
    <grammar>staple|steady|stoke|suspend|tamp|tangle|transmit|uncoil|uncrumple|unfreeze|update|upgrade|upload|varnish {noun}</grammar>
    <grammar>verify|weaken|weed|widen {noun}</grammar>
    <grammar>adapt|amend|assign|brace|cancel|clench|cock|complete|confirm|design|disable|distribute|enclose|finish {noun}</grammar>
    <grammar>highlight|isolate|merge|mute|practise|practice|purge|regulate|reserve|rewrite|substitute|sweeten|sync {noun}</grammar>
    <grammar>target|tick|transplant|transport|unite|waste|breed|evacuate|perform|publish|surround {noun}</grammar>
    <grammar>bolt|chain|tie|hook|load|let|wind up|down {noun}</grammar>
    <grammar>sink {noun}</grammar>
  </action>
</library>
